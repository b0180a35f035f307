//! Working without Python's lock, within a time, and stopping at Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use enpitsu::Budget;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use rayon::prelude::*;

/// How often Python is asked about signals: too seldom to hold up its other threads, and too often for a person to notice.
const POLL: Duration = Duration::from_millis(50);
/// As much as the command gives each of its threads.
const STACK: usize = 16 << 20;

fn duration(seconds: f64) -> PyResult<Duration> {
    let limit = Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds <= 1e9);
    limit.ok_or_else(|| PyValueError::new_err("timeout must be a number of seconds, 0 or more, or None"))
}

/// A budget that ends `limit` from now, or never if that is 0.
fn timed(limit: Duration) -> Budget {
    let deadline = Instant::now() + limit;
    Budget::unlimited().with_stop(move || !limit.is_zero() && Instant::now() >= deadline)
}

/// Works on the caller's thread, which looks for signals whenever the budget is looked at and a while has passed.
pub fn alone<T: Send>(python: Python, seconds: f64, work: impl FnOnce(&Budget) -> T + Send) -> PyResult<T> {
    let state = Arc::new(Mutex::new((Instant::now(), Ok(()))));
    let shared = state.clone();
    let budget = timed(duration(seconds)?).with_stop(move || {
        let (last_look, signal) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
        if signal.is_ok() && last_look.elapsed() > POLL {
            (*last_look, *signal) = (Instant::now(), Python::attach(|python| python.check_signals()));
        }
        signal.is_err()
    });
    let result = python.detach(|| work(&budget));
    let (_, signal) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(signal, Ok(())).map(|()| result)
}

/// Gives each item a time of its own. The threads end with the call, so a process may fork between calls.
pub fn side_by_side<T: Sync, R: Send>(
    python: Python,
    items: &[T],
    seconds: f64,
    jobs: usize,
    work: impl Fn(&T, &Budget) -> R + Sync,
) -> PyResult<Vec<R>> {
    let (limit, is_interrupted) = (duration(seconds)?, Arc::new(AtomicBool::new(false)));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    let one = |item| {
        let flag = is_interrupted.clone();
        let budget = timed(limit).with_stop(move || flag.load(Ordering::Relaxed));
        (!budget.is_stopped() || !is_interrupted.load(Ordering::Relaxed)).then(|| work(item, &budget))
    };
    python.detach(|| {
        pool.in_place_scope(|scope| {
            let (sender, receiver) = channel();
            scope.spawn(move |_| _ = sender.send(items.par_iter().with_max_len(1).filter_map(one).collect()));
            loop {
                match receiver.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Timeout) => {}
                    results => return results.map_err(|error| PyRuntimeError::new_err(error.to_string())),
                }
                Python::attach(|python| python.check_signals())
                    .inspect_err(|_| is_interrupted.store(true, Ordering::Relaxed))?;
            }
        })
    })
}

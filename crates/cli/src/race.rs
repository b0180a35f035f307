//! Spare threads for a hard puzzle that comes alone.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use enpitsu::Budget;

use crate::args::Common;
use crate::batch::STACK;

/// Most puzzles are over by then, and any that come with this one have begun.
const HEAD_START: Duration = Duration::from_millis(20);
/// The engine has this many other ways to search.
const MOST_RIVALS: usize = 3;

/// The threads that a batch leaves idle if its first puzzle is its only one.
pub struct Spare {
    jobs: Option<u16>,
    begun: Arc<AtomicUsize>,
}

impl Spare {
    pub fn new(common: &Common) -> Spare {
        Spare { jobs: common.jobs, begun: Arc::default() }
    }

    /// The budget for a puzzle that begins now.
    pub fn lend(&self, budget: &Budget) -> Budget {
        if self.begun.fetch_add(1, Ordering::Relaxed) > 0 {
            return budget.clone();
        }
        let threads = self.jobs.map_or_else(rayon::current_num_threads, usize::from);
        let (rivals, begun) = ((threads - 1).min(MOST_RIVALS), self.begun.clone());
        budget.clone().with_track(Arc::new(move |run| race(rivals, || begun.load(Ordering::Relaxed) == 1, run)))
    }
}

fn race(rivals: usize, is_alone: impl Fn() -> bool + Sync, run: &(dyn Fn(usize) + Sync)) {
    let (is_over, ended) = (Mutex::new(false), Condvar::new());
    let lock = || is_over.lock().unwrap_or_else(PoisonError::into_inner);
    let is_slow = || ended.wait_timeout_while(lock(), HEAD_START, |over| !*over).is_ok_and(|(over, _)| !*over);
    let rival = |entrant: usize| (is_slow() && is_alone()).then(|| run(entrant));
    thread::scope(|scope| {
        for entrant in 1..=rivals {
            // A rival that gets no thread only leaves the race to the others.
            let _ = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || rival(entrant));
        }
        run(0);
        *lock() = true;
        ended.notify_all();
    });
}

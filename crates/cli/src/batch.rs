//! Working through many puzzles on all cores, with results in input order and memory that stays flat.

use std::collections::BTreeMap;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use enpitsu::Budget;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::{Value, json};

use crate::args::Common;

/// How far work may run ahead of a slow puzzle.
const WINDOW: usize = 1024;
/// Work that ends sooner shows no progress bar.
const QUIET_TIME: Duration = Duration::from_millis(400);
pub const STACK: usize = 16 << 20;

/// The exit code. A batch returns its highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    #[default]
    Fine,
    Negative,
    BadInput,
    OutOfTime,
}

impl Code {
    pub fn of(status: &Value) -> Code {
        match status.as_str() {
            Some("unique" | "valid" | "solved" | "pass" | "step" | "ok") => Code::Fine,
            Some("error") => Code::BadInput,
            Some("unknown") => Code::OutOfTime,
            _ => Code::Negative,
        }
    }
}

/// What one puzzle has to say.
#[derive(Default)]
pub struct Output {
    /// A line of JSON, which still lacks its `ms`.
    pub json: Option<Value>,
    pub text: String,
    /// For standard error.
    pub complaints: String,
    pub code: Code,
    /// The id of a puzzle that was made, if repeats are to be passed over.
    pub identity: Option<String>,
}

impl Output {
    pub fn json(response: Value) -> Output {
        Output { code: Code::of(&response["status"]), json: Some(response), ..Output::default() }
    }

    pub fn out_of_time(request: &Value, name: &str, json: bool) -> Output {
        let mut output = Output {
            code: Code::OutOfTime,
            ..Output::error(request, name, "time ran out; a longer --timeout may help", json)
        };
        output.json.iter_mut().for_each(|line| line["status"] = "unknown".into());
        output
    }

    pub fn error(request: &Value, name: &str, message: &str, json: bool) -> Output {
        if !json {
            let complaints = enpitsu::printable(&format!("error: {name}: {message}")) + "\n";
            return Output { complaints, code: Code::BadInput, ..Output::default() };
        }
        let mut response = request.get("id").map_or(json!({}), |id| json!({ "id": id }));
        (response["genre"], response["status"], response["error"]) = (Value::Null, "error".into(), message.into());
        Output::json(response).about(request)
    }

    /// Echoes what names a request's puzzle.
    pub fn about(mut self, request: &Value) -> Output {
        for field in ["id", "source"] {
            self.json.iter_mut().zip(request.get(field)).for_each(|(line, value)| line[field] = value.clone());
        }
        self
    }
}

/// Turns a panic into an error.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        anyhow!("a bug in enpitsu, please report it with this input: {}", message.unwrap_or("unknown fault"))
    })
}

/// A budget that ends `seconds` from now, or never if that is 0.
pub fn budget(seconds: f64) -> Budget {
    let deadline = Instant::now() + Duration::from_secs_f64(seconds);
    if seconds == 0.0 { Budget::unlimited() } else { Budget::unlimited().with_stop(move || Instant::now() >= deadline) }
}

/// The time since `start`, to the microsecond.
pub fn milliseconds(start: Instant) -> f64 {
    (start.elapsed().as_secs_f64() * 1e6).round() / 1e3
}

/// JSON that is safe on a terminal: serde escapes only the controls below the space.
pub fn json_line(value: &Value) -> String {
    let line = value.to_string() + "\n";
    if line.is_ascii() && !line.contains('\x7f') {
        return line;
    }
    let escaped = |c: char| c > '~' && enpitsu::printable(c.encode_utf8(&mut [0; 4])) == "\u{fffd}";
    line.chars().map(|c| if escaped(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect()
}

/// Works on each item, with a budget of its own, and prints the outputs in order as they become ready.
pub fn run<T: Send>(
    items: impl Iterator<Item = T> + Send,
    total: Option<u64>,
    common: &Common,
    work: impl Fn(T, &Budget) -> Output + Sync,
) -> Result<Code> {
    run_keeping(items, total, common, work, |_| true)
}

/// Like [`run`], but prints only the outputs that `keeps`, which sees them in order.
pub fn run_keeping<T: Send>(
    items: impl Iterator<Item = T> + Send,
    total: Option<u64>,
    common: &Common,
    work: impl Fn(T, &Budget) -> Output + Sync,
    mut keeps: impl FnMut(&Output) -> bool + Send,
) -> Result<Code> {
    let timed = |item, budget: &Budget| {
        let start = Instant::now();
        let mut output = work(item, budget);
        if let Some(mut response) = output.json.take() {
            response["ms"] = milliseconds(start).into();
            output.text = json_line(&response);
        }
        output
    };
    let mut code = Code::Fine;
    in_order(items, total, common, timed, |output: Output| {
        if !keeps(&output) {
            return Ok(());
        }
        code = code.max(output.code);
        let _ = std::io::stderr().write_all(output.complaints.as_bytes());
        let mut out = std::io::stdout().lock();
        Ok(out.write_all(output.text.as_bytes()).and_then(|()| out.flush())?)
    })?;
    Ok(code)
}

struct Queue<R, F> {
    next: usize,
    ready: BTreeMap<usize, R>,
    take: F,
    result: Result<()>,
}

/// Hands each item's result to `take`, in order. Stops at the first error that `take` returns.
pub fn in_order<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    total: Option<u64>,
    common: &Common,
    work: impl Fn(T, &Budget) -> R + Sync,
    take: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    let (start, progress) = (Instant::now(), progress(total));
    let (queue, moved) = (Mutex::new(Queue { next: 0, ready: BTreeMap::new(), take, result: Ok(()) }), Condvar::new());
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let admitted = items.enumerate().take_while(|(index, _)| {
        moved
            .wait_while(lock(), |queue| queue.result.is_ok() && *index >= queue.next + WINDOW)
            .is_ok_and(|queue| queue.result.is_ok())
    });
    let finish = |(index, item)| {
        let result = work(item, &budget(common.timeout));
        let queue = &mut *lock();
        queue.ready.insert(index, result);
        while queue.result.is_ok()
            && let Some(result) = queue.ready.remove(&queue.next)
        {
            queue.result = progress.suspend(|| (queue.take)(result));
            queue.next += 1;
        }
        if start.elapsed() > QUIET_TIME && !progress.is_hidden() {
            progress.set_position(queue.next as u64);
        }
        moved.notify_all();
    };
    std::thread::scope(|scope| {
        let (done, wait) = std::sync::mpsc::channel::<()>();
        if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            let progress = &progress;
            scope.spawn(move || {
                if wait.recv_timeout(QUIET_TIME) == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                    progress.set_draw_target(indicatif::ProgressDrawTarget::stderr());
                    progress.enable_steady_tick(Duration::from_millis(120));
                }
            });
        }
        if common.jobs == Some(1) {
            admitted.for_each(finish);
        } else {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(common.jobs.unwrap_or(0).into())
                .stack_size(STACK)
                .build()?;
            pool.install(|| admitted.par_bridge().for_each(finish));
        }
        drop(done);
        anyhow::Ok(())
    })?;
    progress.finish_and_clear();
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).result
}

fn progress(total: Option<u64>) -> ProgressBar {
    let template = if total.is_some() {
        "{bar:30} {pos}/{len} puzzles, {eta} left"
    } else {
        "{spinner} {pos} puzzles done in {elapsed}"
    };
    let bar = ProgressBar::with_draw_target(total, indicatif::ProgressDrawTarget::hidden());
    ProgressStyle::with_template(template).into_iter().for_each(|style| bar.set_style(style));
    bar
}

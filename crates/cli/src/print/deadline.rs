//! Keeping to a budget while a library draws, which cannot be interrupted.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use enpitsu::Budget;

use crate::batch;

/// How often the budget is looked at: too often for a person to notice the wait.
const POLL: Duration = Duration::from_millis(10);
/// New drawings wait while this many that were given up still run, since each may hold a quarter of a gigabyte.
const MOST_ABANDONED: usize = 2;

static ABANDONED: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

fn is_crowded() -> bool {
    let mut threads = ABANDONED.lock().unwrap_or_else(PoisonError::into_inner);
    threads.retain(|thread| !thread.is_finished());
    threads.len() >= MOST_ABANDONED
}

/// Works on a thread of its own, and gives `None` as soon as the budget ends. The work should then end at its next
/// chance, and must write no file.
pub fn within<T: Send + 'static>(
    budget: &Budget,
    work: impl FnOnce(&Budget) -> Result<T> + Send + 'static,
) -> Result<Option<T>> {
    while is_crowded() && !budget.is_stopped() {
        std::thread::sleep(POLL);
    }
    if budget.is_stopped() {
        return Ok(None);
    }
    let ((sender, receiver), own) = (channel(), budget.clone());
    let thread = std::thread::Builder::new().stack_size(batch::STACK).spawn(move || {
        let _ = sender.send(batch::guarded(|| work(&own)).flatten());
    })?;
    while !budget.is_stopped() {
        match receiver.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Err(_)) if budget.is_stopped() => {}
            result => return result?.map(Some),
        }
    }
    ABANDONED.lock().unwrap_or_else(PoisonError::into_inner).push(thread);
    Ok(None)
}

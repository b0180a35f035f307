//! How many calls run at once, and for how long.
//!
//! Calls that search have one lane and calls that only read and draw have another, so that the board still follows
//! the pen while hard puzzles take every core.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use enpitsu::Budget;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Refusal;
use crate::args::Common;
use crate::batch;

const QUICK_AT_ONCE: usize = 4;
/// How many calls may wait in a lane, and for how long.
const QUEUE: usize = 32;
const PATIENCE: Duration = Duration::from_secs(5);

struct Lane {
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

impl Lane {
    fn new(at_once: usize) -> Lane {
        Lane { admitted: Arc::new(Semaphore::new(at_once + QUEUE)), running: Arc::new(Semaphore::new(at_once)) }
    }
}

pub struct Lanes {
    quick: Lane,
    searching: Lane,
    timeout: f64,
}

impl Lanes {
    pub fn new(common: &Common) -> Lanes {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let searching = Lane::new(common.jobs.map_or(cores.max(2), usize::from));
        Lanes { quick: Lane::new(QUICK_AT_ONCE), searching, timeout: common.timeout }
    }

    /// A place in a lane's queue.
    pub(super) fn join(&self, quick: bool) -> Result<Ticket, Refusal> {
        let lane = if quick { &self.quick } else { &self.searching };
        let place = lane.admitted.clone().try_acquire_owned().map_err(|_| busy())?;
        Ok(Ticket { place, running: lane.running.clone(), timeout: self.timeout })
    }
}

fn busy() -> Refusal {
    Refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy with other puzzles; try again in a moment".into())
}

pub struct Ticket {
    place: OwnedSemaphorePermit,
    running: Arc<Semaphore>,
    timeout: f64,
}

/// Tells the work to stop when the call is dropped, which happens when its client hangs up.
struct Cancel(Arc<AtomicBool>);

impl Drop for Cancel {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Ticket {
    /// Waits for a turn, and works on a thread of its own.
    pub(super) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Ok(Ok(turn)) = tokio::time::timeout(PATIENCE, self.running.acquire_owned()).await else {
            return Err(busy());
        };
        let cancelled = Arc::new(AtomicBool::new(false));
        let _cancel = Cancel(cancelled.clone());
        let budget = batch::budget(self.timeout).with_stop(move || cancelled.load(Ordering::Relaxed));
        let task = tokio::task::spawn_blocking(move || {
            let _held = (self.place, turn);
            batch::guarded(|| work(budget))
        });
        let result = task.await.map_err(anyhow::Error::from).flatten();
        result.map_err(|fault| Refusal(StatusCode::INTERNAL_SERVER_ERROR, fault.to_string()))
    }
}

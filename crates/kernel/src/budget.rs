//! Limits on search.

use std::fmt;
use std::sync::Arc;

/// How much a computation may do before it answers "unknown".
///
/// A limit on work gives the same result on every machine. A stop function lets the caller bring a clock or a
/// cancel button.
#[derive(Clone, Default)]
pub struct Budget {
    work: Option<u64>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Budget {
    /// No limit.
    pub fn unlimited() -> Budget {
        Budget::default()
    }

    /// Also stops each search after this much work. A unit is about one propagated fact, and a core does some tens
    /// of millions a second.
    #[must_use]
    pub fn with_work(mut self, work: u64) -> Budget {
        self.work = Some(self.work.map_or(work, |old| old.min(work)));
        self
    }

    /// Also stops once `stop` returns true. It is polled often, and must stay true from then on.
    #[must_use]
    pub fn with_stop(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Budget {
        self.stop = Some(match self.stop {
            Some(old) => Arc::new(move || old() || stop()),
            None => Arc::new(stop),
        });
        self
    }

    /// Whether the stop function has asked to stop.
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// Whether a search that has done this much work must end.
    pub fn is_spent(&self, work: u64) -> bool {
        self.work.is_some_and(|limit| work > limit) || self.is_stopped()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Budget").field("work", &self.work).field("stop", &self.stop.is_some()).finish()
    }
}

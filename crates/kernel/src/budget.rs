//! Limits on search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// How much a computation may do before it answers "unknown".
///
/// A limit on work gives the same result on every machine. A stop function lets the caller bring a clock or a
/// cancel button.
#[derive(Clone, Default)]
pub struct Budget {
    work: Option<u64>,
    /// The newest pool, which leads to the older ones.
    pool: Option<Arc<Pool>>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    track: Option<Arc<Track>>,
}

/// Where searches race. It calls its argument with 0 on this thread, perhaps with 1, 2 and so on on others, and returns
/// once all those calls have.
pub type Track = dyn Fn(&(dyn Fn(usize) + Sync)) + Send + Sync;

/// Work that many searches draw on together.
#[derive(Debug)]
struct Pool {
    limit: u64,
    spent: AtomicU64,
    /// The pool of the budget that this one was derived from.
    outer: Option<Arc<Pool>>,
}

impl Pool {
    fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }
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

    /// Also stops once all searches together have done this much work, in the units of [`Budget::with_work`].
    ///
    /// The work is a pool, shared by this budget's clones and by the budgets derived from them. A budget that already
    /// has a pool draws on both. A search looks at the pool every few thousand units, so it may overdraw a little.
    #[must_use]
    pub fn with_total_work(mut self, work: u64) -> Budget {
        self.pool = Some(Arc::new(Pool { limit: work, spent: AtomicU64::new(0), outer: self.pool }));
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

    /// Lends threads to a verdict. They would draw on a pool of work too, so this is for a budget with only a clock.
    #[doc(hidden)]
    #[must_use]
    pub fn with_track(mut self, track: Arc<Track>) -> Budget {
        self.track = Some(track);
        self
    }

    #[doc(hidden)]
    pub fn track(&self) -> Option<&Track> {
        self.track.as_deref()
    }

    /// Takes work from every pool.
    #[doc(hidden)]
    #[inline]
    pub fn charge(&self, work: u64) {
        for pool in self.pools() {
            pool.spent.fetch_add(work, Ordering::Relaxed);
        }
    }

    /// The work taken from the pool of the last [`Budget::with_total_work`], or `None` if there is no pool.
    pub fn work_spent(&self) -> Option<u64> {
        self.pool.as_deref().map(Pool::spent)
    }

    #[inline]
    fn pools(&self) -> impl Iterator<Item = &Pool> {
        std::iter::successors(self.pool.as_deref(), |pool| pool.outer.as_deref())
    }

    /// Whether a pool is empty, or the stop function has asked to stop.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.pools().any(|pool| pool.spent() >= pool.limit) || self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// Whether a search that has done this much work must end.
    #[inline]
    pub fn is_spent(&self, work: u64) -> bool {
        self.work.is_some_and(|limit| work > limit) || self.is_stopped()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Budget")
            .field("work", &self.work)
            .field("pool", &self.pool)
            .field("stop", &self.stop.is_some())
            .finish()
    }
}

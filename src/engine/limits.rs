//! Limits on the time and memory that a search may use, and a flag to cancel it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long the hard level or a hint may search.
const THINKING_TIME: Duration = Duration::from_millis(1500);

/// When a search must stop, and how much memory it may use. The default has no deadline.
#[derive(Clone, Debug)]
pub struct Limits {
    /// The time at which the search stops, or `None` for no time limit.
    pub deadline: Option<Instant>,
    /// Any thread can set this flag to stop the search.
    pub cancel: Arc<AtomicBool>,
    /// The maximum size of the transposition table. A search also stops if its move lists outgrow
    /// this size or 1 MiB, whichever is larger.
    pub table_bytes: usize,
    /// If set, `are_spent` returns `false` this many more times and `true` from then on. This lets
    /// a test stop a search at a repeatable point, without depending on the clock.
    #[cfg(test)]
    pub(crate) checks_left: Option<Arc<std::sync::atomic::AtomicIsize>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            deadline: None,
            cancel: Arc::default(),
            table_bytes: 32 << 20,
            #[cfg(test)]
            checks_left: None,
        }
    }
}

impl Limits {
    /// Returns these limits with a deadline no later than `THINKING_TIME` from now, which is the
    /// time allowed for the hard level's move or for a hint.
    #[must_use]
    pub fn for_thinking(self) -> Self {
        self.within(THINKING_TIME)
    }

    /// Returns these limits with a deadline of `time` from now. An earlier deadline is kept.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: self.deadline.into_iter().chain(Instant::now().checked_add(time)).min(),
            ..self
        }
    }

    /// Whether the search must stop, because it was cancelled or its deadline has passed.
    pub(super) fn are_spent(&self) -> bool {
        #[cfg(test)]
        if let Some(left) = &self.checks_left {
            return left.fetch_sub(1, Ordering::Relaxed) <= 0;
        }
        self.cancel.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

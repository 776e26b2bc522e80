//! What a search may spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const THINKING_TIME: Duration = Duration::from_millis(1500);

/// What a search may spend.
#[derive(Clone, Debug)]
pub struct Limits {
    /// When to give up.
    pub deadline: Option<Instant>,
    /// Set from any thread to give up now.
    pub cancel: Arc<AtomicBool>,
    /// The cap on the table, and on the lists of moves.
    pub table_bytes: usize,
    /// How many more times a search may ask if it should stop, so that no test races a clock.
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
    /// These limits, with the time that the hard level and a hint may take from now.
    #[must_use]
    pub fn for_thinking(self) -> Self {
        self.within(THINKING_TIME)
    }

    /// These limits, ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: self.deadline.into_iter().chain(Instant::now().checked_add(time)).min(),
            ..self
        }
    }

    pub(super) fn are_spent(&self) -> bool {
        #[cfg(test)]
        if let Some(left) = &self.checks_left {
            return left.fetch_sub(1, Ordering::Relaxed) <= 0;
        }
        self.cancel.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

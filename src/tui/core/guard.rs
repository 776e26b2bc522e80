//! Keeps a held or doubled Enter from dismissing a result before it has been seen.

use std::time::{Duration, Instant};

/// How long a result ignores Enter. It is longer than a held key takes to start repeating.
const GUARD: Duration = Duration::from_millis(700);
/// Enter counts only after this long without one, which a held key never gives.
const RELEASE: Duration = Duration::from_millis(200);

/// The default ignores no key.
#[derive(Clone, Copy, Default)]
pub struct KeyGuard {
    until: Option<Instant>,
}

impl KeyGuard {
    pub fn for_result_shown_at(shown_at: Instant) -> Self {
        Self { until: Some(shown_at + GUARD) }
    }

    /// Takes note of a key press at `now`, and returns whether it may act.
    pub fn admits(&mut self, now: Instant) -> bool {
        self.until = self.until.filter(|&until| now < until).map(|until| until.max(now + RELEASE));
        self.until.is_none()
    }
}

//! Stops an Enter key that is held down, or pressed twice, from dismissing a result before the
//! player has seen it.

use std::time::{Duration, Instant};

/// How long Enter is ignored after a result appears. This is longer than the delay before a held
/// key starts to repeat.
const GUARD: Duration = Duration::from_millis(700);
/// After an ignored Enter, the next one is ignored too unless this much time has passed. A held key
/// repeats faster than this, so it stays ignored until it is released.
const RELEASE: Duration = Duration::from_millis(200);

/// Decides whether to ignore a key press. The default guard ignores none.
#[derive(Clone, Copy, Default)]
pub struct KeyGuard {
    /// Key presses are ignored until this time.
    until: Option<Instant>,
}

impl KeyGuard {
    pub fn for_result_shown_at(shown_at: Instant) -> Self {
        Self { until: Some(shown_at + GUARD) }
    }

    /// Records a key press at `now`. Returns `true` if the press should take effect, and `false` if
    /// it should be ignored.
    pub fn admits(&mut self, now: Instant) -> bool {
        self.until = self.until.filter(|&until| now < until).map(|until| until.max(now + RELEASE));
        self.until.is_none()
    }
}

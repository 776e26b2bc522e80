//! The timing of a falling chain, as a pure function of the time.

use std::time::{Duration, Instant};

use crate::domino::{Leg, Role};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_millis(30);

const PER_DOMINO: Duration = Duration::from_millis(85);
const LONGEST: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug)]
pub struct Fall {
    started: Instant,
    length: usize,
    duration: Duration,
}

impl Fall {
    /// A fall of `length` dominoes that is over `within` a given time, however long the chain.
    fn new(started: Instant, length: usize, within: Option<Duration>) -> Self {
        let duration = (PER_DOMINO * length as u32).min(LONGEST).min(within.unwrap_or(LONGEST));
        Self { started, length, duration }
    }

    /// The fall of the last move of `leg`.
    pub fn of(leg: &Leg, started: Instant, within: Option<Duration>) -> Option<Self> {
        let step = leg.last_step().filter(|step| step.played.role() == Role::Attacker)?;
        Some(Self::new(started, step.changed.len(), within))
    }

    /// How many of the dominoes are not down yet at `now`.
    pub fn pending(self, now: Instant) -> u32 {
        self.front(now).map_or(0, |front| (self.length - front) as u32)
    }

    /// The index of the domino that is tipping at `now`, unless all are down.
    pub fn front(self, now: Instant) -> Option<usize> {
        let elapsed = now.saturating_duration_since(self.started);
        (elapsed < self.duration)
            .then(|| (elapsed.as_nanos() * self.length as u128 / self.duration.as_nanos()) as usize)
    }

    pub fn end(self) -> Instant {
        self.started + self.duration
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dominoes_tip_in_turn() {
        let start = Instant::now();
        let fronts =
            [0, 1, 2, 3].map(|count| Fall::new(start, 3, None).front(start + PER_DOMINO * count));
        assert_eq!(fronts, [Some(0), Some(1), Some(2), None]);
    }

    #[test]
    fn the_longest_chain_is_down_within_a_second() {
        let start = Instant::now();
        assert_eq!(Fall::new(start, 1000, None).front(start + Duration::from_secs(1)), None);
    }
}

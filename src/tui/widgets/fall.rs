//! The timing of the animation of a move: a chain of dominoes falling, or one domino standing up.
//!
//! The animation keeps no changing state, as each frame is computed from the current time. Time is
//! counted in *beats*: each domino of a chain starts to tip one beat after the domino before it.

use std::time::{Duration, Instant};

use crate::domino::{Role, Step};

/// The time between frames during an animation.
pub const FRAME: Duration = Duration::from_millis(30);

/// The normal length of a beat. Beats are shorter if the animation would otherwise take too long.
const BEAT: Duration = Duration::from_millis(130);
/// The longest time that an animation may take.
const LONGEST: Duration = Duration::from_millis(1200);

/// The animation of one move.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    started: Instant,
    duration: Duration,
    /// The number of dominoes that move.
    length: usize,
    is_raise: bool,
}

impl Fall {
    /// How many beats one domino takes to tip from upright to flat.
    const TIP: f32 = 2.0;
    /// How many beats the animation lasts after the last domino starts to tip: two for it to land,
    /// and one more as a pause.
    const TAIL: u32 = 3;

    /// The animation of `step`, or `None` if the move changed nothing. If `within` is given, the
    /// animation takes no longer than that, however long the chain is.
    pub fn of(step: Step, started: Instant, within: Option<Duration>) -> Option<Self> {
        let length = step.changed.len();
        let beats = length.checked_sub(1)? as u32 + Self::TAIL;
        let duration = (BEAT * beats).min(LONGEST).min(within.unwrap_or(LONGEST));
        Some(Self { started, duration, length, is_raise: step.played.role() == Role::Defender })
    }

    /// How many beats have passed at the time `now`.
    fn beats(self, now: Instant) -> f32 {
        let elapsed = now.saturating_duration_since(self.started);
        elapsed.div_duration_f32(self.duration) * (self.length as u32 - 1 + Self::TAIL) as f32
    }

    /// How far the domino at `index` in the chain has tipped over: 0 is upright and 1 is flat.
    pub fn tilt(self, index: usize, now: Instant) -> f32 {
        let progress = ((self.beats(now) - index as f32) / Self::TIP).clamp(0.0, 1.0);
        if self.is_raise { 1.0 - progress } else { progress }
    }

    /// How many dominoes have not landed yet. The score on screen counts a domino only once it has
    /// landed. This is always 0 for a raise.
    pub fn pending(self, now: Instant) -> usize {
        let landed = (self.beats(now) - Self::TIP + 1.0) as usize;
        if self.is_raise { 0 } else { self.length.saturating_sub(landed) }
    }

    pub fn end(self) -> Instant {
        self.started + self.duration
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::{Cell, Direction, Move};

    fn fall(length: usize, start: Instant) -> Fall {
        let played = Move::Attack(Cell::default(), Direction::East);
        Fall::of(Step { played, changed: &vec![Cell::default(); length] }, start, None).unwrap()
    }

    #[test]
    fn dominoes_tip_and_land_in_turn() {
        let start = Instant::now();
        let fall = fall(3, start);
        let now = start + BEAT * 5 / 2;
        assert_eq!(
            [0, 1, 2].map(|index| (fall.tilt(index, now) * 100.0).round()),
            [100.0, 75.0, 25.0]
        );
        assert_eq!([start, now, fall.end()].map(|now| fall.pending(now)), [3, 2, 0]);
    }

    #[test]
    fn the_longest_chain_takes_little_more_than_a_second() {
        let start = Instant::now();
        assert_eq!(fall(1000, start).end(), start + LONGEST);
    }
}

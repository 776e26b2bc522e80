//! The timing of a chain that falls or a domino that stands up, as a pure function of the time.

use std::time::{Duration, Instant};

use crate::domino::{Role, Step};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_millis(30);

/// The time from one domino's start to the next one's.
const BEAT: Duration = Duration::from_millis(130);
const LONGEST: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, Debug)]
pub struct Fall {
    started: Instant,
    duration: Duration,
    length: usize,
    is_raise: bool,
}

impl Fall {
    /// The beats in which one domino tips.
    const TIP: f32 = 2.0;
    /// The beats after the last has started: it tips, and then the chain lies there for one.
    const TAIL: u32 = 3;

    /// The animation of `step`, which is over `within` a given time however long the chain.
    pub fn of(step: Step, started: Instant, within: Option<Duration>) -> Option<Self> {
        let length = step.changed.len();
        let beats = length.checked_sub(1)? as u32 + Self::TAIL;
        let duration = (BEAT * beats).min(LONGEST).min(within.unwrap_or(LONGEST));
        Some(Self { started, duration, length, is_raise: step.played.role() == Role::Defender })
    }

    fn beats(self, now: Instant) -> f32 {
        let elapsed = now.saturating_duration_since(self.started);
        elapsed.div_duration_f32(self.duration) * (self.length as u32 - 1 + Self::TAIL) as f32
    }

    /// How far over the domino with this index is: 0 while it stands, and 1 when it lies flat.
    pub fn tilt(self, index: usize, now: Instant) -> f32 {
        let progress = ((self.beats(now) - index as f32) / Self::TIP).clamp(0.0, 1.0);
        if self.is_raise { 1.0 - progress } else { progress }
    }

    /// How many of the dominoes have yet to land, and so to count.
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

//! The review of a whole game: each mistake, what each player gave away, and what decided it.

use std::cmp::Reverse;
use std::time::Duration;

use super::reason::reason;
use super::solver::Solver;
use super::verdicts::{Verdict, verdicts};
use super::{Limits, SOLVABLE_CELLS};
use crate::domino::{Level, Match, MovePlace, Record, Role};

/// Verdicts on the moves of a game, which are numbered from 0 through both legs.
#[derive(Clone, Debug)]
pub struct Review {
    /// For each leg that was begun, a verdict before each move and one after the last.
    legs: Vec<Vec<Verdict>>,
    /// The number of rounds in each leg.
    rounds: u32,
    mistakes: Vec<usize>,
    /// The same moves, in the order in which they are best looked at.
    lessons: Vec<usize>,
}

impl Review {
    /// Reviews each leg that was begun, unless `limits` cancel it.
    pub fn of(record: &Record, limits: &Limits) -> Option<Self> {
        let passing = record.terms().passing();
        let review = |leg| {
            verdicts(record.start_of(leg), record.moves_of(leg), passing, patience(record), limits)
        };
        let begun = 0..1 + usize::from(!record.moves_of(1).is_empty());
        let mut review =
            Self::new(begun.map(review).collect::<Option<_>>()?, record.board().rounds());
        review.order_lessons(record, limits);
        Some(review)
    }

    /// Puts first the mistakes of people, of those the ones that could have been seen, and of
    /// those the costliest.
    fn order_lessons(&mut self, record: &Record, limits: &Limits) {
        /// A person can be expected to look this many attacks ahead.
        const ROUNDS_IN_SIGHT: u32 = 3;
        const TIME_FOR_REASONS: Duration = Duration::from_secs(2);
        let limits = limits.clone().within(TIME_FOR_REASONS);
        let is_small = record.board().size().area() <= SOLVABLE_CELLS;
        let mut game = Match::new(record.clone().at(0));
        let mut ranked = Vec::new();
        for &index in &self.mistakes {
            game.seek(index);
            let position = game.position();
            let has_reason = || {
                let mut solver = Solver::new(position, record.terms().passing(), limits.clone());
                let best = solver.plainest_best_move(position)?;
                reason(&mut solver, position, record.moves()[index], best)
            };
            let is_proved = self.before(index).is_some_and(|verdict| verdict.proved);
            let rounds_left = self.rounds - record.place_of(index).round as u32;
            let could_be_seen = is_proved
                && (rounds_left <= ROUNDS_IN_SIGHT
                    || (is_small && !limits.are_spent() && has_reason().is_some()));
            let is_by_person = record.terms().player(game.seat_of(index)).level == Level::Human;
            ranked.push((Reverse((is_by_person, could_be_seen, self.cost(index))), index));
        }
        ranked.sort();
        self.lessons = ranked.into_iter().map(|(_, index)| index).collect();
    }

    fn new(legs: Vec<Vec<Verdict>>, rounds: u32) -> Self {
        let mut mistakes = Vec::new();
        for (leg, verdicts) in legs.iter().enumerate() {
            let numbered = (MovePlace::start_of(leg).index(rounds)..).zip(verdicts);
            mistakes.extend(numbered.filter_map(|(index, verdict)| verdict.better.map(|_| index)));
        }
        Self { legs, rounds, mistakes, lessons: Vec::new() }
    }

    /// The verdict on the position before the move with this index, or on the last position.
    pub fn before(&self, index: usize) -> Option<Verdict> {
        let leg = MovePlace::of(index, self.rounds).leg.min(self.legs.len() - 1);
        self.legs[leg].get(index - MovePlace::start_of(leg).index(self.rounds)).copied()
    }

    /// The verdict on the position before the first move of `leg`, whose value is the leg's par.
    pub fn at_start_of(&self, leg: usize) -> Option<Verdict> {
        self.before(MovePlace::start_of(leg).index(self.rounds))
    }

    /// Whether every verdict is proved.
    pub fn is_proved(&self) -> bool {
        self.legs.iter().flatten().all(|verdict| verdict.proved)
    }

    /// The moves that gave points away, in order.
    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The points that a move gave away.
    pub fn cost(&self, index: usize) -> u32 {
        self.before(index).and_then(|verdict| verdict.better).map_or(0, |(_, by)| by)
    }

    /// The points that `role` gave away in a leg, if that was begun.
    pub fn given_away(&self, leg: usize, role: Role) -> Option<u32> {
        let moves = self.legs.get(leg)?.iter().enumerate();
        let own = moves.filter(|&(index, _)| MovePlace::of(index, self.rounds).role == role);
        Some(own.filter_map(|(_, verdict)| verdict.better).map(|(_, by)| by).sum())
    }

    /// The mistakes, with those first that teach most. A mistake teaches if a person made it and
    /// could have seen it, as it has a plain reason or lies in the last three rounds of its leg.
    pub fn lessons(&self) -> &[usize] {
        &self.lessons
    }

    /// The last mistake that changed who would win with best play, if it alone cost the margin.
    pub fn deciding_move(&self) -> Option<usize> {
        let [first, second] = &self.legs[..] else { return None };
        let half_time = MovePlace::start_of(1).index(self.rounds);
        let lead = |index: usize| {
            let value =
                |leg: &[Verdict], index: usize| i64::from(leg[index.min(leg.len() - 1)].value);
            value(first, index) - value(second, index.saturating_sub(half_time))
        };
        let turns = |&index: &usize| lead(index).signum() != lead(index + 1).signum();
        let last = self.mistakes.iter().copied().rfind(turns)?;
        (i64::from(self.cost(last)) >= lead(usize::MAX).abs()).then_some(last)
    }
}

/// The time limit for solving `record`. It is short on a large board, where more would not help.
pub fn patience(record: &Record) -> Duration {
    Duration::from_secs(if record.board().size().area() <= SOLVABLE_CELLS { 10 } else { 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::{Cell, Move};

    /// A review in which the value of each leg goes through `values`.
    fn review(legs: [[u32; 5]; 2]) -> Review {
        let leg = |values: [u32; 5]| {
            let verdict = |index: usize| {
                let lost = values.get(index + 1).map_or(0, |next| next.abs_diff(values[index]));
                let better = (lost > 0).then_some((Move::Raise(Cell::default()), lost));
                Verdict { value: values[index], proved: true, better }
            };
            (0..5).map(verdict).collect()
        };
        Review::new(legs.map(leg).into(), 2)
    }

    #[test]
    fn the_deciding_move_is_the_last_to_change_the_outcome_and_not_the_worst() {
        let game = review([[9, 6, 7, 7, 7], [9, 8, 8, 6, 6]]);
        assert_eq!(game.mistakes(), [0, 1, 4, 6]);
        assert_eq!(game.deciding_move(), Some(6));
        assert_eq!(game.given_away(0, Role::Defender), Some(1));
        assert_eq!(game.given_away(1, Role::Attacker), Some(3));
        let rout = review([[9, 10, 10, 10, 10], [9, 9, 9, 2, 2]]);
        assert_eq!(rout.deciding_move(), None);
        assert_eq!(review([[9; 5], [9; 5]]).deciding_move(), None);
    }
}

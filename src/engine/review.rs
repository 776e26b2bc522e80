//! The review of a whole game: each mistake, what each player gave away, and what decided it.

use std::time::Duration;

use super::verdicts::{Verdict, verdicts};
use super::{Limits, SOLVABLE_CELLS};
use crate::domino::{Record, Role};

/// Verdicts on the moves of a game, which are numbered from 0 through both legs.
#[derive(Clone, Debug)]
pub struct Review {
    /// For each leg that was begun, a verdict before each move and one after the last.
    legs: Vec<Vec<Verdict>>,
    moves_per_leg: usize,
    mistakes: Vec<usize>,
    range: (u32, u32),
}

impl Review {
    /// Reviews each leg that was begun, unless `limits` cancel it.
    pub fn of(record: &Record, limits: &Limits) -> Option<Self> {
        Self::watched(record, limits, |_, _| ())
    }

    /// [`Review::of`], calling `estimated` with a first verdict on each move, which has no value.
    pub fn watched(
        record: &Record,
        limits: &Limits,
        mut estimated: impl FnMut(usize, Verdict),
    ) -> Option<Self> {
        let (board, passing) = (record.board(), record.terms().passing());
        let review = |leg| {
            let each = |index, verdict| estimated(leg * board.moves_per_leg() + index, verdict);
            verdicts(
                record.start_of(leg),
                record.moves_of(leg),
                passing,
                patience(record),
                limits,
                each,
            )
        };
        let begun = 0..1 + usize::from(!record.moves_of(1).is_empty());
        Some(Self::new(begun.map(review).collect::<Option<_>>()?, board.moves_per_leg()))
    }

    fn new(legs: Vec<Vec<Verdict>>, moves_per_leg: usize) -> Self {
        let values = || legs.iter().flatten().map(|verdict| verdict.value);
        let range = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let moves = legs.iter().flat_map(|leg| leg.iter().take(moves_per_leg)).enumerate();
        let mistakes = moves.filter_map(|(index, verdict)| verdict.better.map(|_| index)).collect();
        Self { legs, moves_per_leg, mistakes, range }
    }

    /// The verdict on the position before a move, or on the last position.
    pub fn before(&self, index: usize) -> Option<Verdict> {
        let leg = (index / self.moves_per_leg).min(self.legs.len() - 1);
        self.legs[leg].get(index - leg * self.moves_per_leg).copied()
    }

    /// Whether every verdict is proved.
    pub fn is_proved(&self) -> bool {
        self.legs.iter().flatten().all(|verdict| verdict.proved)
    }

    /// The moves that gave points away, in order.
    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The least and the greatest value.
    pub fn range(&self) -> (u32, u32) {
        self.range
    }

    /// The points that a move gave away.
    pub fn cost(&self, index: usize) -> u32 {
        self.before(index).and_then(|verdict| verdict.better).map_or(0, |(_, by)| by)
    }

    /// The points that `role` gave away in a leg, if that was begun.
    pub fn given_away(&self, leg: usize, role: Role) -> Option<u32> {
        let moves = self.legs.get(leg)?.iter().enumerate();
        let own = moves.filter(|&(index, _)| Role::after(index) == role);
        Some(own.filter_map(|(_, verdict)| verdict.better).map(|(_, by)| by).sum())
    }

    /// The mistake after which best play would always have led to the outcome that there was.
    /// If no mistake changed the outcome, the worst.
    pub fn deciding_move(&self) -> Option<usize> {
        let worst = || self.mistakes.iter().rev().copied().max_by_key(|&index| self.cost(index));
        let [first, second] = &self.legs[..] else { return worst() };
        let outcome = |index: usize| {
            let value = |leg: &[Verdict], index: usize| leg[index.min(leg.len() - 1)].value;
            value(first, index).cmp(&value(second, index.saturating_sub(self.moves_per_leg)))
        };
        let turns = |&index: &usize| outcome(index) != outcome(index + 1);
        self.mistakes.iter().copied().rfind(turns).or_else(worst)
    }
}

/// How long a proof about `record` is worth waiting for. Longer gets no further on a large board.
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
        Review::new(legs.map(leg).into(), 4)
    }

    #[test]
    fn the_deciding_move_is_the_last_to_change_the_outcome_and_not_the_worst() {
        let game = review([[9, 6, 7, 7, 7], [9, 8, 8, 6, 6]]);
        assert_eq!(game.mistakes(), [0, 1, 4, 6]);
        assert_eq!(game.deciding_move(), Some(6));
        assert_eq!(game.given_away(0, Role::Defender), Some(1));
        assert_eq!(game.given_away(1, Role::Attacker), Some(3));
        assert_eq!(review([[9, 8, 8, 5, 5], [9, 8, 8, 8, 8]]).deciding_move(), Some(0));
        assert_eq!(review([[9; 5], [9; 5]]).deciding_move(), None);
    }
}

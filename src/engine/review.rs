//! Reviews a whole game: its mistakes, the points that each player lost, and the deciding move.
//!
//! A *mistake* is a move that gives points away compared with the best move, and its *cost* is the
//! number of those points. The *lessons* are the mistakes, sorted with the most instructive first.

use std::cmp::Reverse;
use std::time::Duration;

use super::reason::reason;
use super::solver::Solver;
use super::verdicts::{Verdict, verdicts};
use super::{Limits, SOLVABLE_CELLS};
use crate::domino::{Level, Match, MovePlace, Record, Role};

/// A verdict on each move of a game. Moves are identified by an index that starts at 0 and
/// continues from the first leg into the second.
#[derive(Clone, Debug)]
pub struct Review {
    /// For each leg that was begun, a verdict before each move and one after the last.
    legs: Vec<Vec<Verdict>>,
    /// The number of rounds in each leg.
    rounds: u32,
    /// The indexes of the moves that gave points away, in the order of play.
    mistakes: Vec<usize>,
    /// The same indexes as `mistakes`, with the most instructive mistake first.
    lessons: Vec<usize>,
}

impl Review {
    /// Reviews each leg of `record` that was begun. Returns `None` if `limits` stop the review.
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

    /// Fills `self.lessons` by sorting the mistakes on three keys. Mistakes by humans come before
    /// the computer's, then those that the player could have foreseen come first, and then the
    /// costliest.
    fn order_lessons(&mut self, record: &Record, limits: &Limits) {
        /// How many rounds a human can be expected to look ahead.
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

    /// The verdict on the position before the move at `index`. The index after the last move gives
    /// the verdict on the final position, and any later index gives `None`.
    pub fn before(&self, index: usize) -> Option<Verdict> {
        let leg = MovePlace::of(index, self.rounds).leg.min(self.legs.len() - 1);
        self.legs[leg].get(index - MovePlace::start_of(leg).index(self.rounds)).copied()
    }

    /// The verdict on the starting position of `leg`. Its value is the leg's par, the score under
    /// perfect play.
    pub fn at_start_of(&self, leg: usize) -> Option<Verdict> {
        self.before(MovePlace::start_of(leg).index(self.rounds))
    }

    /// Whether every verdict was proved by the solver, so that none is an estimate.
    pub fn is_proved(&self) -> bool {
        self.legs.iter().flatten().all(|verdict| verdict.proved)
    }

    /// The indexes of the moves that gave points away, in the order of play.
    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The points that the move at `index` gave away, or 0 if it was not a mistake.
    pub fn cost(&self, index: usize) -> u32 {
        self.before(index).and_then(|verdict| verdict.better).map_or(0, |(_, by)| by)
    }

    /// The total points that `role` gave away in `leg`, or `None` if that leg was not begun.
    pub fn given_away(&self, leg: usize, role: Role) -> Option<u32> {
        let moves = self.legs.get(leg)?.iter().enumerate();
        let own = moves.filter(|&(index, _)| MovePlace::of(index, self.rounds).role == role);
        Some(own.filter_map(|(_, verdict)| verdict.better).map(|(_, by)| by).sum())
    }

    /// The indexes of the mistakes, most instructive first. A mistake is instructive if a human
    /// made it and could have foreseen it, because it has a simple explanation (a `Reason`) or was
    /// made in the last three rounds of its leg.
    pub fn lessons(&self) -> &[usize] {
        &self.lessons
    }

    /// The index of the move that decided the match: the last mistake that changed the result (win,
    /// draw or loss) that perfect play would give.
    ///
    /// Returns `None` if there is no such mistake, if that mistake cost less than the final margin,
    /// or if the game has no second leg.
    pub fn deciding_move(&self) -> Option<usize> {
        let [first, second] = &self.legs[..] else { return None };
        let half_time = MovePlace::start_of(1).index(self.rounds);
        // By how much the first leg's attacker would win, with perfect play from move `index` on.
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

/// The time limit for solving one leg of `record`. The limit is shorter on a large board, which is
/// unlikely to be solved even with more time.
pub fn patience(record: &Record) -> Duration {
    Duration::from_secs(if record.board().size().area() <= SOLVABLE_CELLS { 10 } else { 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::{Cell, Move};

    /// A review of two legs of two rounds each. Each array lists the value of one leg before each
    /// of its four moves and after the last.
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

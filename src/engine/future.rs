//! The principal variation: the moves of the rest of a leg when both sides play perfectly.

use super::solver::Solver;
use super::{Limits, Passing};
use crate::domino::{Move, Position, Role};

/// A sequence of moves from some position to the last attack of the leg, and what those moves
/// score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Future {
    /// The moves of both sides, in order.
    pub moves: Vec<Move>,
    /// For each attack in `moves`, the number of dominoes that it topples.
    pub gains: Vec<u32>,
    /// The attacker's final score.
    pub score: u32,
}

impl Future {
    /// Perfect play from `position`, or `None` if `limits` stop the search before that is proved.
    pub fn best(position: &Position, passing: Passing, limits: Limits) -> Option<Self> {
        Self::starting_with(None, position, &mut Solver::new(position, passing, limits))
    }

    /// Plays `first`, if it is given, and then the best moves for both sides. Returns `None` if
    /// `first` is illegal or the solver reaches its limits.
    pub(super) fn starting_with(
        mut first: Option<Move>,
        position: &Position,
        solver: &mut Solver,
    ) -> Option<Self> {
        let mut position = position.clone();
        let (mut moves, mut gains) = (Vec::new(), Vec::new());
        while position.attacks_left() > 0 {
            let next = first.take().or_else(|| solver.plainest_best_move(&position))?;
            let before = position.score();
            position.play(next).ok()?;
            moves.push(next);
            if next.role() == Role::Attacker {
                gains.push(position.score() - before);
            }
        }
        Some(Self { moves, gains, score: position.score() })
    }
}

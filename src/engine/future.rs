//! How the rest of a leg goes when both sides play perfectly.

use super::solver::Solver;
use super::{Limits, Passing};
use crate::domino::{Move, Position, Role};

/// The moves from some position to the last attack of its leg, and what they score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Future {
    /// The moves of both sides, in order.
    pub moves: Vec<Move>,
    /// How many dominoes each attack among the moves topples.
    pub gains: Vec<u32>,
    /// The attacker's final score.
    pub score: u32,
}

impl Future {
    /// Perfect play from `position`, if that is proved within `limits`.
    pub fn best(position: &Position, passing: Passing, limits: Limits) -> Option<Self> {
        Self::starting_with(None, position, &mut Solver::new(position, passing, limits))
    }

    /// The move `first`, if one is given, and perfect play after it.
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

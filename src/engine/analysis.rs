//! Analyses one position: the exact value of every move, and how play continues after the best move
//! and after one other.
//!
//! That other move is the *move in question*, such as the move that was really played.

use super::reason::reason;
use super::solver::Solver;
use super::{Future, Limits, Passing, Reason, SOLVABLE_CELLS};
use crate::domino::{Direction, Move, Position, Role};

/// One result that the analysis has proved. Each score is the attacker's final score if both sides
/// play perfectly after the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A best move, and the score after it.
    Best(Move, u32),
    /// A move, which may or may not be best, and the score after it.
    Value(Move, u32),
    /// A continuation that starts with the best move or with the move in question, and is played
    /// perfectly from there on.
    Future(Future),
    /// Why the move in question is worse than the best.
    Reason(Reason),
}

/// Analyses `position`, and passes each finding to `report` as soon as it is proved.
///
/// The findings about a best move and about the move `in_question` come first. The values of all
/// moves follow, starting with the cells nearest to `in_question`, or else to the best move.
///
/// Returns `None` if no attack is left in the leg, or if `limits` stop the analysis early.
pub fn analyse(
    position: &Position,
    in_question: Option<Move>,
    passing: Passing,
    limits: Limits,
    mut report: impl FnMut(Finding),
) -> Option<()> {
    let mut solver = Solver::new(position, passing, limits.clone());
    let best = solver.plainest_best_move(position)?;
    report(Finding::Best(best, solver.value(position)?));
    for each in [Some(best), in_question].into_iter().flatten() {
        report(Finding::Value(each, solver.value(&position.after(each)?)?));
    }
    for first in [Some(best), in_question.filter(|&played| played != best)].into_iter().flatten() {
        report(Finding::Future(Future::starting_with(Some(first), position, &mut solver)?));
    }
    // Checking a reason may solve every move. On a large board that would delay the values below.
    if position.board().size().area() <= SOLVABLE_CELLS
        && let Some(reason) =
            in_question.and_then(|played| reason(&mut solver, position, played, best))
    {
        report(Finding::Reason(reason));
    }
    let mut cells: Vec<_> = position.playable().collect();
    cells.sort_by_key(|&cell| in_question.unwrap_or(best).cell().distance(cell));
    for cell in cells {
        let moves = match best.role() {
            Role::Attacker => &Direction::ALL.map(|way| Move::Attack(cell, way))[..],
            Role::Defender => &[Move::Raise(cell)],
        };
        for &each in moves {
            report(Finding::Value(each, solver.value(&position.after(each)?)?));
        }
        if limits.are_spent() {
            return None;
        }
    }
    Some(())
}

//! The exact value of every move in a position, and what follows the best move and one other.

use super::reason::reason;
use super::solver::Solver;
use super::{Future, Limits, Passing, Reason, SOLVABLE_CELLS};
use crate::domino::{Direction, Move, Position, Role};

/// Something that has been proved of a position. A score is the attacker's final one with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A best move, and the score after it.
    Best(Move, u32),
    /// Any move, and the score after it.
    Value(Move, u32),
    /// Best play after the first move of this future, which is the best move or the move in question.
    Future(Future),
    /// Why the move in question is worse than the best.
    Reason(Reason),
}

/// Reports a best move, then on the move `in_question`, and then on every move, nearest first.
///
/// Returns `None` if `limits` end the search before all that is reported.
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
    // Testing a reason looks at every move, which would hold up the values on a large board.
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

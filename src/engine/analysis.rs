//! The exact value of every move in a position, and the plain reason why one is worse, if it has one.

use super::solver::Solver;
use super::threats::Opening;
use super::{Limits, Passing};
use crate::domino::{Direction, Move, Position, Role};

/// Something that has been proved of a position. A score is the attacker's final one with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A best move, and the score that it ends on.
    Best(Move, u32),
    /// Any move, and the score that it ends on.
    Value(Move, u32),
    /// Why the move in question is worse than the best.
    Reason(Reason),
}

/// Why a move is worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The attack allows this raise, after which no other domino can be pushed.
    Locked(Move),
    /// The attack allows a raise that holds the next chain to a length which the best one always beats.
    Steered(Move, usize),
    /// The best attack topples so many at once and the other so many, which explains the whole loss.
    Shorter(usize, usize),
    /// The best raise leaves no other domino that can be pushed.
    MissedLock,
    /// The raise allows this attack of this length, which is longer than any after the best raise.
    Handed(Move, usize),
}

/// Reports a best move, then on the move `in_question`, and then on every move, nearest first.
///
/// Returns nothing if `limits` end it before that.
pub fn analyse(
    position: &Position,
    in_question: Option<Move>,
    passing: Passing,
    limits: Limits,
    mut report: impl FnMut(Finding),
) -> Option<()> {
    let mut solver = Solver::new(position, passing, limits.clone());
    let (best, best_score) = solver.best(position)?;
    report(Finding::Best(best, best_score));
    if let Some(played) = in_question {
        let after = position.after(played)?;
        let score = solver.value(&after)?;
        report(Finding::Value(played, score));
        if score != best_score
            && let Some(reason) =
                reason(&mut solver, position, [played, best], score.abs_diff(best_score))
        {
            report(Finding::Reason(reason));
        }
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

fn reason(
    solver: &mut Solver,
    position: &Position,
    [played, best]: [Move; 2],
    cost: u32,
) -> Option<Reason> {
    let after = position.after(played)?;
    let after_best = position.after(best)?;
    let reply = solver.best(&after).map(|(reply, _)| reply);
    if played.role() == Role::Defender {
        let locks = |raise: Move| {
            Opening::of(position, raise.cell()).is_some_and(|opening| opening.locks())
        };
        if locks(best) && !locks(played) {
            return Some(Reason::MissedLock);
        }
        let length = toppled(&after, reply?);
        let longest_after_best = toppled(&after_best, solver.first_choice(&after_best));
        return (length > longest_after_best).then_some(Reason::Handed(reply?, length));
    }
    if let Some(raise) = reply
        && let Some(steer) = Opening::of(&after, raise.cell())
        && steer.cross().is_some()
    {
        let mut others = after_best.playable().filter_map(|cell| Opening::of(&after_best, cell));
        if others.all(|other| other.longest() > steer.longest()) {
            return Some(if steer.locks() {
                Reason::Locked(raise)
            } else {
                Reason::Steered(raise, steer.longest())
            });
        }
    }
    let [length, best_length] = [played, best].map(|attack| toppled(position, attack));
    (length + cost as usize <= best_length).then_some(Reason::Shorter(best_length, length))
}

fn toppled(position: &Position, played: Move) -> usize {
    match played {
        Move::Attack(from, way) => position.chain(from, way).count(),
        Move::Raise(_) => 0,
    }
}

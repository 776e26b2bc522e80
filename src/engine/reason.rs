//! The plain reason why a move is worse than the best, if it has one.

use super::solver::Solver;
use super::threats::Opening;
use crate::domino::{Direction, Move, Position, Role};

/// Why a move is worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The attack allows this raise, after which no other domino can be pushed.
    Locked(Move),
    /// The attack allows this raise, which holds the next chain to this length. After the best
    /// attack, every raise leaves a longer chain.
    Steered(Move, usize),
    /// The best attack topples the first number at once, and this attack only the second.
    Shorter(usize, usize),
    /// The best raise leaves no other domino that can be pushed.
    MissedLock,
    /// The raise allows this attack of this length, which is longer than any after the best raise.
    Handed(Move, usize),
}

/// The reason why `played` is worse than `best`.
///
/// A fault counts as the reason only if it is the cause of the loss. So there is none if another
/// move that topples at least as many is free of that fault, and still loses as much.
pub(super) fn reason(
    solver: &mut Solver,
    position: &Position,
    played: Move,
    best: Move,
) -> Option<Reason> {
    let value = solver.value(position)?;
    let cost = solver.value(&position.after(played)?)?.abs_diff(value);
    if cost == 0 {
        return None;
    }
    'faults: for fault in faults(solver, position, played, best, cost)? {
        for other in solver.moves(position) {
            if toppled(position, other) >= toppled(position, played)
                && is_free_of(fault, position, other, best)
                && solver.value(&position.after(other)?)?.abs_diff(value) >= cost
            {
                continue 'faults;
            }
        }
        return Some(fault);
    }
    None
}

/// What is plainly worse about `played` than about `best`, the most telling first.
fn faults(
    solver: &mut Solver,
    position: &Position,
    played: Move,
    best: Move,
    cost: u32,
) -> Option<Vec<Reason>> {
    let after = position.after(played)?;
    let reply = solver.plainest_best_move(&after);
    let mut faults = Vec::new();
    if played.role() == Role::Defender {
        faults.push(Reason::MissedLock);
        faults.extend(reply.map(|attack| Reason::Handed(attack, toppled(&after, attack))));
    } else {
        if let Some(raise) = reply
            && let Some(steer) = Opening::of(&after, raise.cell())
            && steer.cross().is_some()
        {
            let steered = Reason::Steered(raise, steer.longest());
            faults.push(if steer.locks() { Reason::Locked(raise) } else { steered });
        }
        let (length, best_length) = (toppled(position, played), toppled(position, best));
        if length + cost as usize <= best_length {
            faults.push(Reason::Shorter(best_length, length));
        }
    }
    let is_free = |fault, candidate| is_free_of(fault, position, candidate, best);
    faults.retain(|&fault| is_free(fault, best) && !is_free(fault, played));
    // An attack is handed over only if the best raise allows none as long.
    let longest_after_best = longest_chain(&position.after(best)?);
    faults.retain(
        |fault| !matches!(fault, &Reason::Handed(_, length) if length <= longest_after_best),
    );
    Some(faults)
}

/// Whether the move `candidate` does not have the `fault`.
fn is_free_of(fault: Reason, position: &Position, candidate: Move, best: Move) -> bool {
    let Some(after) = position.after(candidate) else { return false };
    let mut raises = after.playable().filter_map(|cell| Opening::of(&after, cell));
    match fault {
        Reason::Locked(_) => raises.all(|raise| !raise.locks()),
        Reason::Steered(_, length) => raises.all(|raise| raise.longest() > length),
        Reason::Shorter(best_length, _) => toppled(position, candidate) >= best_length,
        Reason::MissedLock => {
            Opening::of(position, candidate.cell()).is_some_and(|raise| raise.locks())
        }
        Reason::Handed(..) => position
            .after(best)
            .is_some_and(|after_best| longest_chain(&after) <= longest_chain(&after_best)),
    }
}

/// The most dominoes that the attacker can topple with one push.
pub(super) fn longest_chain(position: &Position) -> usize {
    let lengths = |cell| Direction::ALL.map(|way| position.chain(cell, way).count());
    position.playable().flat_map(lengths).max().unwrap_or(0)
}

pub(super) fn toppled(position: &Position, played: Move) -> usize {
    match played {
        Move::Attack(from, way) => position.chain(from, way).count(),
        Move::Raise(_) => 0,
    }
}

//! Finds a simple explanation, if there is one, of why a move is worse than the best move.
//!
//! A *fault* is a candidate explanation. Under the follow rule, a raise *locks* the attacker if the
//! raised domino is the only one standing in its row and column, and so the only one that can be
//! pushed.

use super::solver::Solver;
use super::threats::RaisePreview;
use crate::domino::{Direction, Move, Position, Role};

/// Why a move is worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The attack lets the defender make the given raise, after which the attacker can push only
    /// the raised domino.
    Locked(Move),
    /// The attack lets the defender make the given raise, which limits the next chain to the given
    /// length. After the best attack, every raise would allow a longer chain.
    Steered(Move, usize),
    /// The attack topples too few dominoes. The fields are the number that the best attack topples
    /// and the number that this attack topples.
    Shorter(usize, usize),
    /// The best raise would have left the attacker only the raised domino to push, and this raise
    /// does not.
    MissedLock,
    /// The raise allows the given attack, whose chain has the given length. The best raise would
    /// have allowed only shorter chains.
    Handed(Move, usize),
}

/// Explains why `played` is worse than `best`. Returns `None` if it is no worse, if no simple
/// explanation fits, or if the solver reaches its limits.
///
/// A fault is accepted only if it causes the loss of points. It is rejected if another move topples
/// at least as many dominoes as `played`, does not have the fault, and still loses at least as
/// much.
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

/// The faults that `played` has and `best` does not, with the most convincing explanation first.
/// `cost` is the number of points that `played` loses.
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
            && let Some(steer) = RaisePreview::of(&after, raise.cell())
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
    // `Reason::Handed` applies only if its attack is longer than any that the best raise allows.
    let longest_after_best = longest_chain(&position.after(best)?);
    faults.retain(
        |fault| !matches!(fault, &Reason::Handed(_, length) if length <= longest_after_best),
    );
    Some(faults)
}

/// Whether the move `candidate` does not have the `fault`.
fn is_free_of(fault: Reason, position: &Position, candidate: Move, best: Move) -> bool {
    let Some(after) = position.after(candidate) else { return false };
    let mut raises = after.playable().filter_map(|cell| RaisePreview::of(&after, cell));
    match fault {
        Reason::Locked(_) => raises.all(|raise| !raise.locks()),
        Reason::Steered(_, length) => raises.all(|raise| raise.longest() > length),
        Reason::Shorter(best_length, _) => toppled(position, candidate) >= best_length,
        Reason::MissedLock => {
            RaisePreview::of(position, candidate.cell()).is_some_and(|raise| raise.locks())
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

/// The number of dominoes that `played` topples, which is 0 for a raise.
pub(super) fn toppled(position: &Position, played: Move) -> usize {
    match played {
        Move::Attack(from, way) => position.chain(from, way).count(),
        Move::Raise(_) => 0,
    }
}

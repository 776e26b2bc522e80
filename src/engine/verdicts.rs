//! Judges each move of one leg: what the attacker could score from that point with perfect play,
//! and how many points the move gave away.

use std::time::Duration;

use super::Limits;
use super::Passing;
use super::board::SearchBoard;
use super::grid::Grid;
use super::solver::Solver;
use crate::domino::{Leg, Move, Position, Role};

/// The review's judgement of one position, and of the move that was played in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The attacker's final score with perfect play from this position. It is only an estimate
    /// unless `proved` is true.
    pub value: u32,
    /// Whether the solver proved this verdict. If not, an attack was only compared with the longest
    /// chain available, and a raise was not judged at all.
    pub proved: bool,
    /// A better move than the one played, and how many points better it is. `None` if no better
    /// move was found.
    pub better: Option<(Move, u32)>,
}

/// Reviews one leg, and returns a verdict before each of `moves` and one after the last.
///
/// Positions are solved from the last move backwards until the time `patience` runs out, and the
/// earlier positions keep an estimate. Returns `None` if `limits` stop the review or a move is
/// illegal.
pub(super) fn verdicts(
    start: Position,
    moves: &[Move],
    passing: Passing,
    patience: Duration,
    limits: &Limits,
) -> Option<Vec<Verdict>> {
    let mut leg = Leg::new(start);
    let mut verdicts = estimate(&mut leg, moves, limits)?;
    let mut solver = Solver::new(leg.position(), passing, limits.clone().within(patience));
    let mut after: Option<Verdict> = None;
    let mut solving = true;

    for verdict in verdicts.iter_mut().rev() {
        if solving {
            let position = leg.position();
            let bounds = solver.narrow(position, position.attacks_left(), &mut |_| ()).bounds;
            let proved =
                bounds.exact().and_then(|value| prove(&mut solver, position, value, after));
            *verdict = proved.unwrap_or(Verdict { value: bounds.low, ..*verdict });
            solving = proved.is_some();
            leg.undo();
        }
        if !verdict.proved
            && let Some(after) = after
        {
            // Estimate the value from that of the next position. Only attacks get an estimated
            // `better` move, so the points that were missed are always added.
            verdict.value = after.value + verdict.better.map_or(0, |(_, by)| by);
        }
        after = Some(*verdict);
    }
    (!limits.are_spent()).then_some(verdicts)
}

/// The proved verdict on `position`, whose exact value is `value`. `after` is the verdict on the
/// next position, if there is one. Returns `None` if the solver reaches its limits while it looks
/// for the better move.
fn prove(
    solver: &mut Solver,
    position: &Position,
    value: u32,
    after: Option<Verdict>,
) -> Option<Verdict> {
    let lost = match (position.turn(), after) {
        (Some(Role::Attacker), Some(after)) => value.saturating_sub(after.value),
        (Some(Role::Defender), Some(after)) => after.value.saturating_sub(value),
        _ => 0,
    };
    let better = match lost {
        0 => None,
        _ => Some((solver.move_worth(position, position.attacks_left(), value)?, lost)),
    };
    Some(Verdict { value, proved: true, better })
}

/// Plays `moves` on `leg`, and returns unproved verdicts that compare each attack with the longest
/// chain available. Their values are left at 0 for the caller to fill in. Returns `None` if
/// `limits` are reached or a move is illegal.
fn estimate(leg: &mut Leg, moves: &[Move], limits: &Limits) -> Option<Vec<Verdict>> {
    let mut grid = Grid::new(leg.position());
    let size = leg.position().board().size();
    let mut verdicts = Vec::with_capacity(moves.len() + 1);
    for &played in moves {
        if limits.are_spent() {
            return None;
        }
        let longest = match (played.role(), leg.position().cross()) {
            (Role::Attacker, None) => grid.a_longest_attack(),
            (Role::Attacker, Some(_)) => grid.permitted(leg.position(), 1).first().copied(),
            (Role::Defender, _) => None,
        };
        leg.play(played).ok()?;
        let changed = leg.last_step()?.changed;
        let better = longest.and_then(|longest| {
            let missed = grid.gain(longest).saturating_sub(changed.len() as u32);
            (missed > 0).then(|| (grid.as_move(longest), missed))
        });
        let verdict = Verdict { value: 0, proved: false, better };
        verdicts.push(verdict);
        changed.iter().for_each(|&cell| grid.flip(size.index(cell) as u32));
    }
    verdicts.push(Verdict { value: 0, proved: false, better: None });
    Some(verdicts)
}

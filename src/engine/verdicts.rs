//! The value of a leg move by move, and the moves that gave some of it away.

use std::time::Duration;

use super::Limits;
use super::Passing;
use super::board::SearchBoard;
use super::grid::Grid;
use super::solver::Solver;
use crate::domino::{Leg, Move, Position, Role};

/// What the review says of one position, and of the move made in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The attacker's final score with best play from here.
    pub value: u32,
    /// Whether this verdict is proved. If not, it only compares with the longest chain.
    pub proved: bool,
    /// A better move than the one made, and by how much.
    pub better: Option<(Move, u32)>,
}

/// Reviews one leg: a verdict before each of `moves`, and one after the last.
///
/// Positions are solved from the end back for as long as `patience` lasts, and the rest are
/// estimated. Returns nothing if it is cancelled.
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
            // Only attacks are estimated, and a better one would have added to the value.
            verdict.value = after.value + verdict.better.map_or(0, |(_, by)| by);
        }
        after = Some(*verdict);
    }
    (!limits.are_spent()).then_some(verdicts)
}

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

/// Plays `moves` on `leg`, and compares each attack with the longest chain that there was.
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

//! Values and lines of best play, from the search's yes-or-no answers.

use super::Passing;
use super::bits::Bits;
use super::grid::Grid;
use super::search::{Prover, Search};
use super::{Limits, Rng};
use crate::domino::{Cell, Direction, Move, Position, Role};

/// Boards with more cells than this are seldom solved for more than a few rounds.
pub const SOLVABLE_CELLS: usize = 64;

/// What is proved of the attacker's final score under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The attacker can force this much.
    pub low: u32,
    /// The defender can prevent more.
    pub high: u32,
}

impl Bounds {
    /// The value, if the bounds have met.
    pub fn exact(self) -> Option<u32> {
        (self.low == self.high).then_some(self.low)
    }
}

/// The outcome of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What was proved within the limits.
    pub bounds: Bounds,
    /// Best moves for both sides, as far as they were proved.
    pub line: Vec<Move>,
}

/// Solves the rest of a leg, with players who may not pass. `progress` gets each new bound.
pub fn solve(position: &Position, limits: Limits, mut progress: impl FnMut(Bounds)) -> Solution {
    let mut solver = Solver::new(position, Passing::Refused, limits);
    let bounds = solver.narrow(position, position.attacks_left(), &mut progress).bounds;
    let mut line = Vec::new();
    if let Some(value) = bounds.exact() {
        let mut position = position.clone();
        while let Some(best) = solver.move_worth(&position, position.attacks_left(), value)
            && position.play(best).is_ok()
        {
            line.push(best);
        }
    }
    Solution { bounds, line }
}

/// The attacker's final score with perfect play from `position`, if that is proved within `limits`.
pub fn value(position: &Position, passing: Passing, limits: Limits) -> Option<u32> {
    Solver::new(position, passing, limits).value(position)
}

/// Bounds, and a move with which the side to move secures its own.
pub(super) struct Narrowed {
    pub bounds: Bounds,
    pub best: Option<Move>,
}

/// Which attack a player takes, of several that are best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// One of the longest.
    Longest,
    /// Any.
    Any,
}

/// A search on one board. Its table carries over from one position to the next.
pub(super) struct Solver(Box<dyn Prover>);

impl Solver {
    pub(super) fn new(position: &Position, passing: Passing, limits: Limits) -> Self {
        match Bits::new(position.board()) {
            Some(bits) => Self(Box::new(Search::new(bits, position.rule(), passing, limits))),
            None => Self::on_grid(position, passing, limits),
        }
    }

    pub(super) fn on_grid(position: &Position, passing: Passing, limits: Limits) -> Self {
        Self(Box::new(Search::new(Grid::new(position), position.rule(), passing, limits)))
    }

    /// A sensible move, found without searching.
    pub(super) fn first_choice(&mut self, position: &Position) -> Move {
        self.0.first_choice(position).unwrap_or(FORCED_PASS)
    }

    /// Closes in on the score after `attacks` more attacks, until it is exact or time is up.
    pub(super) fn narrow(
        &mut self,
        position: &Position,
        attacks: u32,
        progress: &mut dyn FnMut(Bounds),
    ) -> Narrowed {
        let score = position.score();
        if attacks == 0 {
            return Narrowed { bounds: Bounds { low: score, high: score }, best: None };
        }
        if let Some(after) = after_forced_pass(position) {
            return Narrowed {
                best: Some(FORCED_PASS),
                ..self.narrow(&after, attacks - 1, progress)
            };
        }
        let (low, high) = self.0.quick_bounds(position, attacks);
        let mut bounds = Bounds { low: score + low, high: score + high };
        let mut best = None;
        let attacking = position.turn() == Some(Role::Attacker);
        while bounds.low < bounds.high {
            progress(bounds);
            // Targets far from the value are quick to settle, and the value tends to lie low.
            let target = bounds.low + (bounds.high - bounds.low).div_ceil(8);
            let Ok(winner) = self.0.winning_move(position, attacks, target - score) else { break };
            best = winner.or(best);
            if winner.is_some() == attacking {
                bounds.low = target
            } else {
                bounds.high = target - 1
            }
        }
        Narrowed { bounds, best }
    }

    /// The final score with best play, if that is proved.
    pub(super) fn value(&mut self, position: &Position) -> Option<u32> {
        self.narrow(position, position.attacks_left(), &mut |_| ()).bounds.exact()
    }

    /// The best move that is easiest to understand, if that is proved and an attack is left.
    ///
    /// An attack is a longest of the best, and a pass is chosen only if nothing else is as good.
    /// The choice depends on the position alone, so every screen shows the same move for it.
    pub(super) fn plainest_best_move(&mut self, position: &Position) -> Option<Move> {
        let attacks = Some(position.attacks_left()).filter(|&attacks| attacks > 0)?;
        let value = self.value(position)?;
        self.any_best_move(position, attacks, Ties::Longest, &mut Rng::new(0, 0))
            .or_else(|| self.move_worth(position, attacks, value))
    }

    /// The moves that change something.
    pub(super) fn moves(&mut self, position: &Position) -> Vec<Move> {
        self.0.moves_by_gain(position).concat()
    }

    /// A move that is best as far as `attacks` more attacks, if that is proved. `rng` picks among
    /// the moves that `ties` permits.
    pub(super) fn any_best_move(
        &mut self,
        position: &Position,
        attacks: u32,
        ties: Ties,
        rng: &mut Rng,
    ) -> Option<Move> {
        let attacks = attacks.min(position.attacks_left());
        let value = self.narrow(position, attacks, &mut |_| ()).bounds.exact()?;
        let attacking = position.turn()? == Role::Attacker;
        let (later, target) = if attacking { (attacks - 1, value) } else { (attacks, value + 1) };
        let groups = match ties {
            Ties::Longest => self.0.moves_by_gain(position),
            Ties::Any => vec![self.moves(position)],
        };
        for equals in groups {
            for next in rng.draw(equals) {
                let after = position.after(next)?;
                let rest = target.saturating_sub(after.score());
                if self.0.can_score(&after, later, rest).ok()? == attacking {
                    return Some(next);
                }
            }
        }
        None
    }

    /// A move that keeps the exact `value` of the score after `attacks` more attacks.
    pub(super) fn move_worth(
        &mut self,
        position: &Position,
        attacks: u32,
        value: u32,
    ) -> Option<Move> {
        let target = value - position.score() + u32::from(position.turn()? == Role::Defender);
        if after_forced_pass(position).is_some() {
            return Some(FORCED_PASS);
        }
        self.0.winning_move(position, attacks, target).ok().flatten()
    }
}

/// The attack of a player who has nothing left to topple.
pub(super) const FORCED_PASS: Move = Move::Attack(Cell::new(0, 0), Direction::East);

fn after_forced_pass(position: &Position) -> Option<Position> {
    if position.is_standing(FORCED_PASS.cell()) || position.is_needless_pass(FORCED_PASS) {
        return None;
    }
    position.after(FORCED_PASS)
}

//! Finds the exact value of a position, and the best moves, from the search's yes-or-no answers.
//!
//! The *value* is the attacker's final score under perfect play. As in the MTD family of
//! algorithms, such as MTD(f), the solver repeats a null-window search with different targets until
//! its lower and upper bounds on the value meet.

use super::Passing;
use super::bits::Bits;
use super::grid::Grid;
use super::search::{Prover, Search};
use super::{Limits, Rng};
use crate::domino::{Cell, Direction, Move, Position, Role};

/// The most cells that a board can have and still count as solvable. On a larger board, the solver
/// can seldom finish a leg of more than a few rounds.
pub const SOLVABLE_CELLS: usize = 64;

/// Proved bounds on the attacker's final score under perfect play. Both are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The attacker can score at least this much against any defence.
    pub low: u32,
    /// The defender can hold the attacker to at most this much.
    pub high: u32,
}

impl Bounds {
    /// The exact score if the two bounds are equal, and otherwise `None`.
    pub fn exact(self) -> Option<u32> {
        (self.low == self.high).then_some(self.low)
    }
}

/// The outcome of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The bounds on the final score that were proved within the limits.
    pub bounds: Bounds,
    /// The principal variation: the best moves of both sides in order, as far as they were proved.
    /// It is empty if the bounds did not meet.
    pub line: Vec<Move>,
}

/// Solves the rest of a leg, assuming that neither player may pass. `progress` is called with the
/// current bounds before each search that narrows them.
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

/// The attacker's final score with perfect play from `position`, or `None` if `limits` stop the
/// search before that is proved.
pub fn value(position: &Position, passing: Passing, limits: Limits) -> Option<u32> {
    Solver::new(position, passing, limits).value(position)
}

/// The result of `Solver::narrow`.
pub(super) struct Narrowed {
    pub bounds: Bounds,
    /// A move that guarantees `bounds.low` if the attacker is to move, or `bounds.high` if the
    /// defender is. It is `None` if no search improved the initial bound for the side to move.
    pub best: Option<Move>,
}

/// How a perfect player chooses among attacks that are equally good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// Picks at random among the best attacks that topple the most dominoes.
    Longest,
    /// Picks at random among all the best attacks.
    Any,
}

/// A solver for positions on one board. Its transposition table is kept from one call to the next.
pub(super) struct Solver(Box<dyn Prover>);

impl Solver {
    /// Creates a solver for the board and rule of `position`, using the bitboard if the board fits.
    pub(super) fn new(position: &Position, passing: Passing, limits: Limits) -> Self {
        match Bits::new(position.board()) {
            Some(bits) => Self(Box::new(Search::new(bits, position.rule(), passing, limits))),
            None => Self::on_grid(position, passing, limits),
        }
    }

    /// Creates a solver that uses the slower, general board, whatever the size.
    pub(super) fn on_grid(position: &Position, passing: Passing, limits: Limits) -> Self {
        Self(Box::new(Search::new(Grid::new(position), position.rule(), passing, limits)))
    }

    /// A sensible move, found without searching.
    pub(super) fn first_choice(&mut self, position: &Position) -> Move {
        self.0.first_choice(position).unwrap_or(FORCED_PASS)
    }

    /// Narrows the bounds on the attacker's total score after `attacks` more attacks, until they
    /// meet or the limits stop the search. `progress` is called with the bounds before each search.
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
            // This is a binary search, except that it splits the range an eighth of the way up. The
            // value tends to lie near the lower bound, and targets far from the value are quick to
            // settle.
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

    /// The attacker's final score with perfect play, or `None` if the limits stop the search.
    pub(super) fn value(&mut self, position: &Position) -> Option<u32> {
        self.narrow(position, position.attacks_left(), &mut |_| ()).bounds.exact()
    }

    /// Of the best moves, the one that is easiest to understand. Returns `None` if no attack is
    /// left or the limits stop the search.
    ///
    /// Among equally good attacks, one with the longest chain is chosen. A pass is chosen only if
    /// nothing else is as good. Remaining ties are broken with a fixed seed, so every screen shows
    /// the same move for the same position.
    pub(super) fn plainest_best_move(&mut self, position: &Position) -> Option<Move> {
        let attacks = Some(position.attacks_left()).filter(|&attacks| attacks > 0)?;
        let value = self.value(position)?;
        self.any_best_move(position, attacks, Ties::Longest, &mut Rng::new(0, 0))
            .or_else(|| self.move_worth(position, attacks, value))
    }

    /// The legal moves other than passes, with the longest chains first.
    pub(super) fn moves(&mut self, position: &Position) -> Vec<Move> {
        self.0.moves_by_gain(position).concat()
    }

    /// A move that is best at a search depth of `attacks` attacks. `rng` picks among the equally
    /// good moves that `ties` permits.
    ///
    /// Returns `None` if the limits stop the search, the leg is over, or only a pass is best.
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

    /// A best move, given that `value` is already known to be the exact score after `attacks` more
    /// attacks. Returns `None` if the leg is over or the limits stop the search.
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

/// The move that the attacker makes when every domino is down. It topples nothing.
pub(super) const FORCED_PASS: Move = Move::Attack(Cell::new(0, 0), Direction::East);

/// The position after `FORCED_PASS` if the attacker is to move and every domino is down, and
/// otherwise `None`.
fn after_forced_pass(position: &Position) -> Option<Position> {
    if position.is_standing(FORCED_PASS.cell()) || position.is_needless_pass(FORCED_PASS) {
        return None;
    }
    position.after(FORCED_PASS)
}

//! The classic rule and the follow rule, which differ in where the attacker may push after a raise.
//! This is the only place where the follow rule is defined.

use super::{Cell, Move};

/// Which variant of the game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The problem's own rules: the attacker pushes any domino.
    #[default]
    Classic,
    /// After a raise, the attacker must push a domino in the raised domino's row or column.
    ///
    /// This rule only forbids moves, so a game played under it is still a valid BOJ input with the
    /// same score.
    Follow,
}

impl Rule {
    pub(crate) const BOTH: [Self; 2] = [Self::Classic, Self::Follow];

    /// The row and column in which the move after `last` must start, or `None` if that move is not
    /// restricted.
    pub(crate) fn cross_after(self, last: Move) -> Option<Cross> {
        match (self, last) {
            (Self::Follow, Move::Raise(raised)) => Some(Cross { raised }),
            _ => None,
        }
    }
}

/// The row and the column of a raised domino, which form a cross on the board. Under the follow
/// rule, the next attack must start in one of these cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cross {
    pub raised: Cell,
}

impl Cross {
    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row == self.raised.row || cell.col == self.raised.col
    }
}

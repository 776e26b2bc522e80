//! Which attacks a raise permits. This is the only statement of the follow rule.

use super::{Cell, Move};

/// Which of the two games is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The problem's own rules: the attacker pushes any domino.
    #[default]
    Classic,
    /// After a raise, the attacker must push a domino in the raised one's row or column.
    ///
    /// This only forbids moves, so such a game is still a BOJ input with the same score.
    Follow,
}

impl Rule {
    pub(crate) const BOTH: [Self; 2] = [Self::Classic, Self::Follow];

    /// Where the move after `last` has to start, unless it is free.
    pub(crate) fn cross_after(self, last: Move) -> Option<Cross> {
        match (self, last) {
            (Self::Follow, Move::Raise(raised)) => Some(Cross { raised }),
            _ => None,
        }
    }
}

/// The row and the column of a raised domino.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cross {
    pub raised: Cell,
}

impl Cross {
    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row == self.raised.row || cell.col == self.raised.col
    }
}

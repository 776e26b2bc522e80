//! What a raise would hand to the attacker.

use super::board::SearchBoard;
use super::grid::Grid;
use crate::domino::{Cell, Direction, Position, Size};

/// The longest chain on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The domino to push.
    pub from: Cell,
    /// The way to push it.
    pub direction: Direction,
    /// How many would fall.
    pub length: u32,
    /// The last of them.
    pub end: Cell,
}

/// One position, prepared so that a question about it takes the time of a line, not of the board.
pub struct Threats(Grid, Size);

impl Threats {
    /// Prepares `position`.
    pub fn new(position: &Position) -> Self {
        Self(Grid::new(position), position.board().size())
    }

    /// The longest chain that there would be once the fallen domino at `cell` stood. Of several,
    /// one in its row or column is preferred.
    pub fn after_raising(&mut self, cell: Cell) -> Option<Threat> {
        let index = self.1.index(cell) as u32;
        self.0.flip(index);
        let threat = self.0.threat(index);
        self.0.flip(index);
        threat
    }
}

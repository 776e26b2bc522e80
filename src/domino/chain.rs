//! How far a push carries.

use super::{Board, Cell, Direction, Size};

/// The front of a falling chain. The same walk previews a chain and topples it.
pub(super) struct Front {
    cell: Cell,
    direction: Direction,
    /// How many cells there are from `cell` to the edge.
    room: u16,
    /// How many cells, from `cell` on, the dominoes that fell so far still cover.
    reach: u8,
}

impl Front {
    #[inline]
    pub(super) fn new(size: Size, from: Cell, direction: Direction) -> Self {
        let room = match direction {
            _ if !size.contains(from) => 0,
            Direction::East => size.cols() - from.col,
            Direction::West => from.col + 1,
            Direction::South => size.rows() - from.row,
            Direction::North => from.row + 1,
        };
        Self { cell: from, direction, room, reach: 1 }
    }

    /// The cell that the chain has come to, unless it has stopped.
    #[inline]
    pub(super) fn cell(&self) -> Option<Cell> {
        (self.room.min(self.reach.into()) > 0).then_some(self.cell)
    }

    /// Moves past a domino of `height`, which falls if it was `standing`.
    #[inline]
    pub(super) fn pass(&mut self, height: u8, standing: bool) {
        self.reach = self.reach.max(height * u8::from(standing)) - 1;
        self.room -= 1;
        self.cell = self.cell.step(self.direction);
    }
}

/// Why a chain ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Edge,
    /// The domino that reached furthest, `by`, did not reach `short_of`.
    Reach {
        by: Cell,
        short_of: Cell,
    },
}

impl Stop {
    /// Explains the end of `chain`, unless nothing fell.
    pub(crate) fn of(board: &Board, chain: &[Cell], direction: Direction) -> Option<Self> {
        let first = *chain.first()?;
        let reach = |cell: Cell| u16::from(board.height(cell)) - 1;
        let by = chain.iter().copied().max_by_key(|&cell| first.distance(cell) + reach(cell))?;
        let covered = board.size().slide(by, direction, reach(by));
        let beyond = board.size().neighbour(covered, direction);
        Some(beyond.map_or(Self::Edge, |short_of| Self::Reach { by, short_of }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::Position;

    fn stop(heights: &[u8]) -> Option<Stop> {
        let size = Size::new(1, heights.len() as u16).unwrap();
        let board = Board::new(size, 1, heights.to_vec()).unwrap();
        let position = Position::new(board.clone());
        let chain: Vec<_> = position.chain(Cell::default(), Direction::East).collect();
        Stop::of(&board, &chain, Direction::East)
    }

    #[test]
    fn a_chain_that_covers_the_last_cell_stops_at_the_edge() {
        assert_eq!(stop(&[2, 1]), Some(Stop::Edge));
        assert_eq!(stop(&[5, 1]), Some(Stop::Edge));
    }

    #[test]
    fn a_short_chain_names_the_domino_that_reached_furthest() {
        let reach = Stop::Reach { by: Cell::new(0, 2), short_of: Cell::new(0, 3) };
        assert_eq!(stop(&[3, 1, 1, 5]), Some(reach));
    }
}

//! How far a push carries.

use super::{Board, Cell, Direction, Position};

/// The front of a falling chain.
///
/// It borrows the position only while it advances, so the same walk previews and topples.
pub(super) struct Front {
    next: Option<Cell>,
    direction: Direction,
    /// How many cells, from `next` on, the dominoes that fell so far still cover.
    reach: u8,
}

impl Front {
    pub(super) fn new(from: Cell, direction: Direction) -> Self {
        Self { next: Some(from), direction, reach: 1 }
    }

    /// The next domino to fall.
    #[inline]
    pub(super) fn advance(&mut self, position: &Position) -> Option<Cell> {
        let board = position.board();
        while self.reach > 0 {
            let cell = self.next?;
            self.next = board.size().neighbour(cell, self.direction);
            self.reach -= 1;
            if position.is_standing(cell) {
                self.reach = self.reach.max(board.height(cell) - 1);
                return Some(cell);
            }
        }
        None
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
    use crate::domino::Size;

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

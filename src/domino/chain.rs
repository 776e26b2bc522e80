//! Works out which dominoes a push topples.
//!
//! A domino of height K knocks over whatever stands in the next K - 1 cells, and each of those does
//! the same. The dominoes that fall are the *chain*. Its *reach* is the number of cells ahead that
//! the dominoes toppled so far still cover.

use std::iter;

use super::{Cell, Direction, Position, Size};

/// The chain rule: how many more cells a chain covers after it has crossed the current cell.
///
/// `reach` includes the current cell, so a push starts with 1, and the chain stops when the result
/// is 0. `height` is the height of the domino that falls in this cell, or 0 if it was already down.
#[inline]
pub(crate) fn reach_after(reach: u8, height: u8) -> u8 {
    reach.max(height) - 1
}

/// The leading edge of a chain, which advances one cell at a time. Previewing a chain and toppling
/// it both use this type, so they always agree.
pub(super) struct Front {
    cell: Cell,
    direction: Direction,
    /// The number of cells from `cell` to the edge of the board, including `cell`.
    room: u16,
    /// The number of cells, starting with `cell`, that the chain still covers.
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

    /// The cell that the chain has come to, or `None` if it has run out of reach or left the board.
    #[inline]
    pub(super) fn cell(&self) -> Option<Cell> {
        (self.room.min(self.reach.into()) > 0).then_some(self.cell)
    }

    pub(super) fn reach(&self) -> u8 {
        self.reach
    }

    /// Advances past the current cell, whose domino has this `height`. The domino can extend the
    /// chain's reach only if it was `standing`.
    #[inline]
    pub(super) fn pass(&mut self, height: u8, standing: bool) {
        self.reach = reach_after(self.reach, height * u8::from(standing));
        self.room -= 1;
        self.cell = self.cell.step(self.direction);
    }
}

/// A cell that a push would reach, whether its domino stands or is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Covered {
    pub cell: Cell,
    /// Whether this cell's domino would fall and extend the chain, by reaching further along the
    /// board than any domino before it.
    pub carries: bool,
}

impl Position {
    /// Each cell that a push would reach, starting with the cell that is pushed.
    pub(crate) fn covered(&self, from: Cell, way: Direction) -> impl Iterator<Item = Covered> {
        let mut front = Front::new(self.board().size(), from, way);
        iter::from_fn(move || {
            let cell = front.cell()?;
            let (height, is_standing) = (self.board().height(cell), self.is_standing(cell));
            // If the chain already reaches the edge of the board, a taller domino cannot extend it.
            let is_room_beyond = front.room > front.reach.into();
            let carries = is_standing && height > front.reach && is_room_beyond;
            front.pass(height, is_standing);
            Some(Covered { cell, carries })
        })
    }
}

/// Why a chain ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The last domino to fall was at the edge.
    Edge,
    /// Every domino between the last one to fall and the edge was already down.
    NothingLeft,
    /// The chain ran out of reach. `by` is the domino that reached furthest, and `short_of` is the
    /// next standing domino, which it did not reach.
    Reach { by: Cell, short_of: Cell },
}

impl Stop {
    /// Explains why `chain` ended. `chain` lists the dominoes that have just fallen, and `position`
    /// is the position after their fall. Returns `None` if `chain` is empty.
    pub(crate) fn of(position: &Position, chain: &[Cell], direction: Direction) -> Option<Self> {
        let board = position.board();
        let first = *chain.first()?;
        let last = *chain.last()?;
        let reach = |&cell: &Cell| first.distance(cell) + u16::from(board.height(cell));
        let by = chain.iter().copied().max_by_key(reach)?;
        let next = |&cell: &Cell| board.size().neighbour(cell, direction);
        let standing = iter::successors(next(&last), next).find(|&cell| position.is_standing(cell));
        Some(match standing {
            Some(short_of) => Self::Reach { by, short_of },
            None if next(&last).is_some() => Self::NothingLeft,
            None => Self::Edge,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::{Board, Leg, Move};

    /// Pushes the first domino of a row east, and returns why the chain stopped. If `down` is
    /// given, the domino in that column is toppled on its own first.
    fn stop(heights: &[u8], down: Option<u16>) -> Option<Stop> {
        let size = Size::new(1, heights.len() as u16).unwrap();
        let mut leg = Leg::new(Position::new(Board::new(size, 2, heights.to_vec()).unwrap()));
        if let Some(col) = down {
            leg.play(Move::Attack(Cell::new(0, col), Direction::North)).unwrap();
            leg.play(Move::Raise(Cell::default())).unwrap();
        }
        leg.play(Move::Attack(Cell::default(), Direction::East)).unwrap();
        Stop::of(leg.position(), leg.last_step()?.changed, Direction::East)
    }

    fn reach(by: u16, short_of: u16) -> Option<Stop> {
        Some(Stop::Reach { by: Cell::new(0, by), short_of: Cell::new(0, short_of) })
    }

    #[test]
    fn a_chain_that_covers_the_last_cell_stops_at_the_edge() {
        assert_eq!(stop(&[2, 1], None), Some(Stop::Edge));
        assert_eq!(stop(&[5, 1], None), Some(Stop::Edge));
    }

    #[test]
    fn a_short_chain_names_the_domino_that_reached_furthest() {
        assert_eq!(stop(&[3, 1, 1, 5], None), reach(2, 3));
    }

    #[test]
    fn only_a_domino_that_reaches_further_carries_the_chain() {
        let board = Board::new(Size::new(1, 7).unwrap(), 1, vec![3, 2, 3, 1, 1, 5, 5]).unwrap();
        let position = Position::new(board);
        let carries = |col| -> Vec<bool> {
            position.covered(Cell::new(0, col), Direction::East).map(|cell| cell.carries).collect()
        };
        assert_eq!(carries(0), [true, false, true, false, false]);
        assert_eq!(carries(5), [true, false]);
    }

    #[test]
    fn a_domino_that_was_down_is_never_named() {
        assert_eq!(stop(&[1, 1, 1], Some(1)), reach(0, 2));
        assert_eq!(stop(&[1, 1], Some(1)), Some(Stop::NothingLeft));
    }
}

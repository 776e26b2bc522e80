//! How far a push carries.

use std::iter;

use super::{Cell, Direction, Position, Size};

/// The chain rule: how many cells a chain still covers after it has crossed one.
///
/// `reach` counts the cell being crossed, so a push starts with 1 and the chain stops at 0.
/// `height` is that of the domino that falls there, or 0 if it was down already.
#[inline]
pub(crate) fn reach_after(reach: u8, height: u8) -> u8 {
    reach.max(height) - 1
}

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

    pub(super) fn reach(&self) -> u8 {
        self.reach
    }

    /// Moves past a domino of `height`, which falls if it was `standing`.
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
    /// Whether its domino would fall and reach further than any before it, and so carry the chain on.
    pub carries: bool,
}

impl Position {
    /// Each cell that a push would reach, starting with the cell that is pushed.
    pub(crate) fn covered(&self, from: Cell, way: Direction) -> impl Iterator<Item = Covered> {
        let mut front = Front::new(self.board().size(), from, way);
        iter::from_fn(move || {
            let cell = front.cell()?;
            let (height, is_standing) = (self.board().height(cell), self.is_standing(cell));
            // Reach that lies beyond the edge of the board carries the chain nowhere.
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
    /// Everything between it and the edge was down already.
    NothingLeft,
    /// The domino that reached furthest, `by`, did not reach the next that stands.
    Reach { by: Cell, short_of: Cell },
}

impl Stop {
    /// Explains the end of `chain`, which has just fallen, unless nothing did.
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

    /// Pushes the first of a row east, after the one in column `down` has fallen alone.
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

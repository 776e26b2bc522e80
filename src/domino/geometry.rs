//! Cells, directions and board sizes.

use std::fmt;

use super::InvalidBoard;
use crate::text::number_pair;

/// A place on the board. The fields count from 0; people, files and `Display` count from 1.
///
/// It displays as `4,7`, or with the `#` flag as `(4, 7)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: u16,
    /// The column, counted from 0 at the left.
    pub col: u16,
}

impl Cell {
    /// The cell at a row and column counted from 0.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The adjacent cell in `direction`, with no bounds check. A step up from row 0 or left from
    /// column 0 wraps round to a cell that is off every board.
    #[inline]
    pub(super) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The Manhattan distance to `other`.
    pub(crate) fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The direction in which `other` lies, or `None` unless it is another cell of the same row or
    /// column.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Equal, Greater) => Some(Direction::East),
            (Equal, Less) => Some(Direction::West),
            (Greater, Equal) => Some(Direction::South),
            (Less, Equal) => Some(Direction::North),
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (u32::from(self.row) + 1, u32::from(self.col) + 1);
        if f.alternate() { write!(f, "({row}, {col})") } else { write!(f, "{row},{col}") }
    }
}

/// The way a domino falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the right.
    East,
    /// To the left.
    West,
    /// Down.
    South,
    /// Up.
    North,
}

impl Direction {
    /// All four directions, in the order in which the problem statement lists them.
    pub const ALL: [Self; 4] = [Self::East, Self::West, Self::South, Self::North];

    /// The letter that files use.
    pub const fn letter(self) -> char {
        match self {
            Self::East => 'E',
            Self::West => 'W',
            Self::South => 'S',
            Self::North => 'N',
        }
    }

    /// The change of row and column in one step.
    pub(crate) const fn delta(self) -> (i16, i16) {
        match self {
            Self::East => (0, 1),
            Self::West => (0, -1),
            Self::South => (1, 0),
            Self::North => (-1, 0),
        }
    }
}

/// The rows and columns of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: u16 = 1000;

    /// Creates a size. Returns an error if `rows` or `cols` is 0 or above the limit.
    pub fn new(rows: u16, cols: u16) -> Result<Self, InvalidBoard> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        if fits(rows) && fits(cols) { Ok(Self { rows, cols }) } else { Err(InvalidBoard::Size) }
    }

    /// Reads a size as people type it, such as `6x8`.
    pub(crate) fn typed(text: &str) -> Option<Self> {
        let (rows, cols) = number_pair(text)?;
        Self::new(rows, cols).ok()
    }

    /// The number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    pub(crate) const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The index of `cell` in a list of all the cells, row by row.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// The inverse of [`Size::index`].
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.cols as usize) as u16, (index % self.cols as usize) as u16)
    }

    /// The adjacent cell in `direction`, or `None` if that would be off the board.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.step(direction)).filter(|&next| self.contains(next))
    }

    /// The cell `steps` away in a direction, or the one at the edge if that comes first.
    pub(crate) fn slide(self, cell: Cell, direction: Direction, steps: u16) -> Cell {
        let (down, right) = direction.delta();
        let steps = steps.min(Self::MAX_SIDE) as i16;
        self.clamp(Cell::new(
            cell.row.saturating_add_signed(down * steps),
            cell.col.saturating_add_signed(right * steps),
        ))
    }

    /// The cell of the board that is nearest to `cell`.
    pub(crate) fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.row.min(self.rows - 1), cell.col.min(self.cols - 1))
    }

    /// The default number of rounds for a board of this size: two more than its shorter side. With
    /// no more rounds than that side, both players just topple whole lines and the match is drawn.
    pub(crate) fn default_rounds(self) -> u32 {
        u32::from(self.rows.min(self.cols)) + 2
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 6, cols: 6 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

//! Works out which cells of a board are in view, and where on the screen each of them is drawn.

use ratatui::layout::Rect;
use ratatui::layout::Size as Extent;

use super::zoom::Zoom;
use crate::domino::{Cell, Size};
use crate::tui::core::area::middle;

/// The rectangle of cells that is in view, and its place on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub zoom: Zoom,
    /// The cell at the top left of the view.
    pub first: Cell,
    pub rows: u16,
    pub cols: u16,
    /// The screen area of the cells in view, including the row and column numbers.
    pub area: Rect,
    /// The width of the row numbers at the left, including the space after them.
    pub margin: u16,
}

/// What scrolling keeps in view: always `cell`, and as much as fits of the straight line from
/// `cell` to `towards`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    pub cell: Cell,
    pub towards: Cell,
}

impl Viewport {
    /// Lays out a board of `size` in `room`, at the zoom that the player has `chosen`. A smaller
    /// zoom is used if not even one cell fits at the chosen zoom.
    ///
    /// If `chosen` is `None`, this uses the largest zoom that shows the whole board. If no zoom
    /// does, it uses the smallest zoom, which shows the most cells.
    pub fn new(size: Size, room: Rect, chosen: Option<Zoom>) -> Self {
        let will_do = |viewport: &Self| match chosen {
            Some(chosen) => viewport.zoom <= chosen && viewport.rows > 0 && viewport.cols > 0,
            None => viewport.shows_all(size),
        };
        let mut largest_first = Zoom::all().rev().map(|zoom| Self::at_zoom(size, room, zoom));
        largest_first.find(will_do).unwrap_or_else(|| Self::at_zoom(size, room, Zoom::Compact))
    }

    fn at_zoom(size: Size, room: Rect, zoom: Zoom) -> Self {
        let Extent { width, height } = zoom.extent();
        let margin = size.rows().ilog10() as u16 + 2;
        // One row is reserved for the column numbers. One column is reserved at the right, for a
        // note such as a chain's length beside the last domino.
        let rows = (room.height.saturating_sub(1) / height).min(size.rows());
        let cols = (room.width.saturating_sub(margin + 1) / width).min(size.cols());
        let area = middle(room, margin + cols * width + 1, rows * height + 1);
        Self { zoom, first: Cell::default(), rows, cols, area, margin }
    }

    /// Returns this viewport scrolled so that `focus` is in view. `first` is the cell that was at
    /// the top left before, and it stays there if possible.
    pub fn scrolled(self, size: Size, first: Cell, focus: Focus) -> Self {
        let Focus { cell, towards } = focus;
        let row = scroll(first.row, cell.row, towards.row, self.rows);
        let col = scroll(first.col, cell.col, towards.col, self.cols);
        let first = Cell::new(row.min(size.rows() - self.rows), col.min(size.cols() - self.cols));
        Self { first, ..self }
    }

    pub fn shows_all(self, size: Size) -> bool {
        (self.rows, self.cols) == (size.rows(), size.cols())
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            (0..self.cols).map(move |col| Cell::new(self.first.row + row, self.first.col + col))
        })
    }

    /// The screen area of `cell`, or `None` if the cell is out of view.
    pub fn tile(self, cell: Cell) -> Option<Rect> {
        let row = cell.row.checked_sub(self.first.row).filter(|&row| row < self.rows)?;
        let col = cell.col.checked_sub(self.first.col).filter(|&col| col < self.cols)?;
        let Extent { width, height } = self.zoom.extent();
        Some(Rect::new(
            self.area.x + self.margin + col * width,
            self.area.y + 1 + row * height,
            width,
            height,
        ))
    }
}

/// Scrolls along one axis, and returns the index of the first row (or column) to show. `shown` rows
/// fit in the view. They always include the row `must`, and as many as possible of the rows from
/// there to `wanted`.
///
/// Scrolling redraws the whole board, so it should be rare. The view stays at `first` if those rows
/// are already in view, and otherwise jumps far enough to centre them.
fn scroll(first: u16, must: u16, wanted: u16, shown: u16) -> u16 {
    let furthest = shown.saturating_sub(1);
    let wanted = wanted.clamp(must.saturating_sub(furthest), must + furthest);
    let (low, high) = (must.min(wanted), must.max(wanted));
    if first <= low && high < first + shown {
        return first;
    }
    let spare = furthest - (high - low);
    low.saturating_sub(spare.div_ceil(2))
}

//! Which part of a board is on screen, and where.

use ratatui::layout::Rect;
use ratatui::layout::Size as Extent;

use super::tile::{MAX_ZOOM, extent};
use crate::domino::{Cell, Size};
use crate::tui::core::area::middle;

/// The cells in view and their place on screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub zoom: usize,
    pub first: Cell,
    pub rows: u16,
    pub cols: u16,
    /// The tiles with their coordinates.
    pub area: Rect,
    /// The width of the row numbers.
    pub margin: u16,
}

impl Viewport {
    /// Lays a board out in `room`. Without a `zoom`, the tiles are the largest at which it fits,
    /// from the zoom `least` up.
    pub fn new(size: Size, room: Rect, zoom: Option<usize>, least: usize) -> Self {
        let at = |zoom: usize| {
            let Extent { width, height } = extent(zoom);
            let margin = size.rows().ilog10() as u16 + 2;
            // One row for the column numbers, and one column for a count beside the last domino.
            let rows = (room.height.saturating_sub(1) / height).min(size.rows());
            let cols = (room.width.saturating_sub(margin + 1) / width).min(size.cols());
            let area = middle(room, margin + cols * width + 1, rows * height + 1);
            Self { zoom, first: Cell::default(), rows, cols, area, margin }
        };
        let fitting = || (least..=MAX_ZOOM).rev().map(at).find(|viewport| viewport.shows_all(size));
        match zoom {
            Some(zoom) => (0..=zoom)
                .rev()
                .map(at)
                .find(|viewport| viewport.rows > 0 && viewport.cols > 0)
                .unwrap_or_else(|| at(0)),
            None => fitting().unwrap_or_else(|| at(1)),
        }
    }

    /// Starts at `first` if that shows `focus`, or else centres on it.
    ///
    /// A jump redraws the whole board, so it had better be rare than small.
    pub fn scrolled(self, size: Size, first: Cell, focus: Cell) -> Self {
        let start = |first: u16, focus: u16, shown: u16, all: u16| {
            let start = if (first..first + shown).contains(&focus) {
                first
            } else {
                focus.saturating_sub(shown / 2)
            };
            start.min(all - shown)
        };
        let first = Cell::new(
            start(first.row, focus.row, self.rows, size.rows()),
            start(first.col, focus.col, self.cols, size.cols()),
        );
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

    /// Where `cell` is drawn, if it is in view.
    pub fn tile(self, cell: Cell) -> Option<Rect> {
        let row = cell.row.checked_sub(self.first.row).filter(|&row| row < self.rows)?;
        let col = cell.col.checked_sub(self.first.col).filter(|&col| col < self.cols)?;
        let Extent { width, height } = extent(self.zoom);
        Some(Rect::new(
            self.area.x + self.margin + col * width,
            self.area.y + 1 + row * height,
            width,
            height,
        ))
    }
}

//! Helpers for dividing the screen into rectangles.
//!
//! `stacked` and `side_by_side` divide an area by constraints. `take_top` and `take_left` cut
//! pieces off an area one at a time, which suits text that is laid out in sequence.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::text;

/// The width of `text` in terminal columns.
pub fn width(text: &str) -> u16 {
    text::width(text).try_into().unwrap_or(u16::MAX)
}

/// Divides `area` into parts with the given `heights`, from the top down.
pub fn stacked<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}

/// Divides `area` into parts with the given `widths`, from left to right.
pub fn side_by_side<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::horizontal(widths))
}

/// The row of `area` at `index`, or a rectangle of height 0 if `area` has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// Cuts up to `rows` off the top of `area`, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y = taken.bottom();
    area.height -= taken.height;
    taken
}

/// Cuts up to `columns` off the left of `area`, and returns them.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    area.x = taken.right();
    area.width -= taken.width;
    taken
}

/// A rectangle of at most `width` by `height`, centred in `area`. If the spare room is odd, the
/// extra column or row is left on the right or below.
///
/// `Rect::centered` is avoided because it runs the layout solver, and this function is called for
/// every cell of a board.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

//! Places on the screen. A layout divides an area, and text flows through one by `take_`.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::text;

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    text::width(text).try_into().unwrap_or(u16::MAX)
}

/// `area` divided from the top down.
pub fn stacked<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}

/// `area` divided from left to right.
pub fn side_by_side<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::horizontal(widths))
}

/// Row `index` of `area`, or nothing if it has no such row.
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

/// The middle of `area`, at most `width` by `height`. An odd cell goes to the right or below.
///
/// This runs for every cell of a board, and `Rect::centered` would run the layout solver.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

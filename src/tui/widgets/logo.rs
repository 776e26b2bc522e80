//! The name of the game, on a row of dominoes.

use ratatui::layout::Rect;

use super::tile::Tile;
use crate::tui::core::Canvas;
use crate::tui::core::area::{middle, take_left};

/// Draws the logo in the middle of `room`, as large as fits.
pub fn draw(canvas: &mut Canvas, room: Rect) {
    let rows = room.height.saturating_sub(1).clamp(2, 7);
    let pitch = rows + 3 + rows % 2;
    let mut area = middle(room, pitch * 6, rows);
    for (letter, height) in [("T", 5), ("O", 4), ("P", 3), ("P", 2), ("L", 2), ("E", 1)] {
        Tile::standing(height).draw_upright(canvas, take_left(&mut area, pitch), letter);
    }
}

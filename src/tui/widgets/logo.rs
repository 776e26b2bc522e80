//! The name of the game, as a row of dominoes whose first ones are already going over.

use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, middle};
use crate::tui::theme::Tone;

/// Draws the logo in the middle of `room`, as large as fits.
pub fn draw(canvas: &mut Canvas, room: Rect) {
    let (face, rows) =
        if room.height >= 6 && room.width >= 66 { (7, 6) } else { (5, room.height.min(3)) };
    let pitch = face + rows / 3 + 1;
    let area = middle(room, pitch * 6, rows);
    for (index, letter) in (0_u16..).zip(["T", "O", "P", "P", "L", "E"]) {
        let style = canvas.fill(Tone::Height([5, 4, 3, 2, 2, 1][usize::from(index)]));
        for (row, line) in (0..).zip(area.rows()) {
            let lean = (rows - 1 - row) * 3_u16.saturating_sub(index) / 3;
            let line =
                Rect { x: line.x + index * pitch + lean, width: face, ..line }.intersection(room);
            let style = if row + 1 == rows.div_ceil(2) { style.underlined() } else { style };
            canvas.flood(line, " ", style);
            if row == (rows - 1) / 3 {
                canvas.centred(line, letter, style.bold());
            } else if row == rows - 1 - rows / 6 {
                canvas.centred(line, canvas.glyphs.pip, style);
            }
        }
    }
}

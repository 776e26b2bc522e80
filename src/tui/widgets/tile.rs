//! One domino, at any size: upright and as tall as its height, tipping, or a flat slab.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size as Extent};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;

use crate::domino::Direction;
use crate::store::settings::Settings;
use crate::tui::core::Glyphs;
use crate::tui::core::area::{middle, width};

pub const MAX_ZOOM: usize = 12;
/// The tilt from which a domino has the width and the label of a fallen one.
pub const NEARLY_FLAT: f32 = 0.6;

/// The columns and rows of a tile. Above zoom 0, its first column is a gutter for the cursor.
pub fn extent(zoom: usize) -> Extent {
    match zoom as u16 {
        0 => Extent::new(3, 1),
        1 => Extent::new(6, 1),
        2 => Extent::new(7, 2),
        rows => Extent::new(2 * rows + 2, rows),
    }
}

#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub height: u8,
    /// What is written at its foot.
    pub label: &'a str,
    /// How far over it is: 0 while it stands, and 1 when it lies flat.
    pub tilt: f32,
    pub way: Direction,
    pub fill: Style,
    pub glyphs: &'static Glyphs,
}

/// The whole rows that a standing domino of `height` covers in a tile of several rows.
pub fn upright_body(height: u8, area: Rect) -> Rect {
    let glyphs = Glyphs::get(Settings::default());
    Tile { height, label: "", tilt: 0.0, way: Direction::North, fill: Style::new(), glyphs }
        .body(area)
}

impl Tile<'_> {
    /// The whole rows that the domino covers in `area`. The last has the label.
    pub fn body(self, area: Rect) -> Rect {
        if area.height == 1 {
            let gutter = u16::from(area.width > extent(0).width);
            return Rect { x: area.x + gutter, width: width(self.label), ..area };
        }
        let rows = self.eighths(area) / 8;
        let room = Rect::new(area.x + 1, area.bottom() - rows, area.width - 1, rows);
        let upright = 5 + area.height.saturating_sub(2) / 2 * 2;
        middle(room, if self.tilt < NEARLY_FLAT { upright } else { room.width }, rows)
    }

    /// How tall it is, in eighths of a row. The tallest stops short of the tile above.
    fn eighths(self, area: Rect) -> u16 {
        let shortest = area.height.div_ceil(2) * 8;
        let tallest = (area.height * 8 - 3).max(shortest);
        let upright = shortest + (tallest - shortest) * u16::from(self.height - 1) / 4;
        let flat = 8 + area.height.saturating_sub(3).min(4);
        // It falls slowly at first.
        upright - (f32::from(upright - flat) * self.tilt * self.tilt) as u16
    }

    /// The row that is so many above the foot. It is shifted if the domino is tipping sideways.
    fn row(self, area: Rect, above: u16) -> Rect {
        let body = self.body(area);
        let lean =
            if self.tilt < 1.0 { (f32::from(above) * self.tilt * 3.0).ceil() as u16 } else { 0 };
        let x = match self.way {
            Direction::East => body.x + lean.min(area.width / 2),
            Direction::West => body.x.saturating_sub(lean.min(area.width / 2)),
            Direction::North | Direction::South => body.x,
        };
        Rect::new(x, area.bottom() - 1 - above, body.width, 1)
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = self.body(area).height;
        // Tiles of one row touch, so a line parts them.
        let foot = if area.height == 1 { self.fill.underlined() } else { self.fill };
        let foot = if self.tilt < 1.0 { foot.bold() } else { foot };
        fill_row(buffer, self.row(area, 0), self.label, foot);

        let has_divider = area.height >= 6 && rows >= 3;
        let face = pips(self.height, rows - 1 - u16::from(has_divider));
        let blank_rows =
            usize::from(rows - 1 - u16::from(has_divider)).saturating_sub(face.len()) / 2;
        let mut face = std::iter::repeat_n(&"", blank_rows).chain(face.iter().rev());
        for above in 1..rows {
            let row = self.row(area, above);
            let text = if above == 1 && has_divider {
                self.glyphs.frame.horizontal_top.repeat(usize::from(row.width - 2))
            } else {
                face.next()
                    .unwrap_or(&"")
                    .replace('o', self.glyphs.pips[usize::from(area.height < 5)])
            };
            fill_row(buffer, row, &text, self.fill);
        }
        if let eighths @ 1.. = self.eighths(area) % 8
            && area.height > 1
        {
            for place in self.row(area, rows).intersection(buffer.area).positions() {
                buffer[place].set_symbol(self.glyphs.eighths[usize::from(eighths)]);
                buffer[place].set_fg(self.fill.bg.unwrap_or(Color::Reset));
                buffer[place].modifier = Modifier::empty();
            }
        }
    }
}

/// Fills `row` with `style`, and writes `text` in its middle. Each character of `text` is one column.
pub fn fill_row(buffer: &mut Buffer, row: Rect, text: &str, style: Style) {
    let indent = usize::from(row.width).saturating_sub(text.chars().count()) / 2;
    let characters =
        std::iter::repeat_n(' ', indent).chain(text.chars()).chain(std::iter::repeat(' '));
    for (place, character) in row.positions().zip(characters) {
        if let Some(cell) = buffer.cell_mut(place) {
            cell.modifier = Modifier::empty();
            cell.set_char(character).set_style(style);
        }
    }
}

/// A die's face, in as many rows as there is room for.
fn pips(height: u8, rows: u16) -> &'static [&'static str] {
    match (height, rows) {
        (1, _) => &["o"],
        (2, ..=1) => &["o o"],
        (2, _) => &["o  ", "  o"],
        (3, ..=1) => &["ooo"],
        (3, 2) => &["o", "o o"],
        (3, _) => &["o    ", "o", "    o"],
        (4, ..=1) => &["oo oo"],
        (4, _) => &["o o", "o o"],
        (_, ..=1) => &["ooooo"],
        (_, 2) => &["o o o", "o o"],
        _ => &["o   o", "o", "o   o"],
    }
}

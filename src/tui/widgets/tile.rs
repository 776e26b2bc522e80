//! Draws the picture of one domino: upright (a greater height is drawn taller), tipping over, or
//! lying flat as a slab.
//!
//! The *body* is the whole rows that the domino fills. Its lowest row, the *foot*, holds the label.
//! The rows above are the *face*, which shows the height as *pips*, like the dots of a die. The
//! *cap* is a partly filled row on top of the body, which lets heights differ by eighths of a row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;

use crate::domino::Direction;
use crate::tui::core::Glyphs;
use crate::tui::core::area::{middle, width};

/// From this tilt on, a domino has the label of a fallen one. Unless it is still tipping north or
/// south, it has the width of a fallen one too.
pub const NEARLY_FLAT: f32 = 0.6;
/// The smallest height of a cap, in eighths of a row. In common fonts, a thinner block character
/// looks like a line that is detached from the body.
const THINNEST_CAP: u16 = 3;

/// A domino to draw in an area of two rows or more.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub height: u8,
    /// The text on the domino's lowest row.
    pub label: &'a str,
    /// Text to show on the face in place of the pips.
    pub caption: Option<&'a str>,
    /// How far the domino has tipped over: 0 is upright and 1 is flat.
    pub tilt: f32,
    /// The direction in which the domino falls.
    pub way: Direction,
    /// Whether a further domino falls after this one in the chain. If not, this one stays inside
    /// its own cell as it tips, so that it does not seem to hit a neighbour that stays standing.
    pub topples_another: bool,
    pub fill: Style,
    pub glyphs: &'static Glyphs,
}

impl<'a> Tile<'a> {
    pub fn upright(height: u8, label: &'a str, fill: Style, glyphs: &'static Glyphs) -> Self {
        let way = Direction::East;
        Self { height, label, caption: None, tilt: 0.0, way, topples_another: false, fill, glyphs }
    }

    /// The rectangle of whole rows that the domino fills in `area`, without the cap.
    pub fn body(self, area: Rect) -> Rect {
        let rows = self.eighths(area) / 8;
        let room = Rect::new(area.x + 1, area.bottom() - rows, area.width - 1, rows);
        let upright = 5 + area.height.saturating_sub(2) / 2 * 2;
        let is_slab = self.tilt >= NEARLY_FLAT && !self.is_falling_vertically();
        middle(room, if is_slab { room.width } else { upright }, rows)
    }

    fn is_falling_vertically(self) -> bool {
        let is_vertical = matches!(self.way, Direction::North | Direction::South);
        is_vertical && 0.0 < self.tilt && self.tilt < 1.0
    }

    /// How tall the domino is drawn, in eighths of a row. Even a domino of height 5 is a little
    /// shorter than `area`, so that it does not touch the domino above it.
    fn eighths(self, area: Rect) -> u16 {
        let of_a_one = area.height.div_ceil(2) * 8;
        let (of_a_two, of_a_five) = (of_a_one + THINNEST_CAP, area.height * 8 - 2);
        let upright = match u16::from(self.height) {
            1 => of_a_one,
            height => of_a_two + (of_a_five - of_a_two) * (height - 2) / 3,
        };
        let flat = if area.height < 6 { 8 } else { 12 };
        // How far the drawn height has gone from upright (0) to flat (1).
        let sunk = match self.way {
            // Falling south, the top swings down the screen past the foot, so the height is lost in
            // the first half of the fall.
            Direction::South => (self.tilt * 2.0).min(1.0),
            // Falling north, the top swings up the screen, so the domino looks tall until just
            // before it lands.
            Direction::North => self.tilt.powi(8),
            Direction::East | Direction::West => self.tilt.powi(2),
        };
        let eighths = upright - (f32::from(upright - flat) * sunk) as u16;
        match eighths % 8 {
            cap @ 1..THINNEST_CAP => eighths - cap + THINNEST_CAP,
            _ => eighths,
        }
    }

    /// The row of the domino that is `above` rows above its foot. While the domino tips east or
    /// west, higher rows are shifted further that way, so that it leans.
    fn row(self, area: Rect, above: u16) -> Rect {
        let body = self.body(area);
        let lean = if self.tilt < 1.0 { f32::from(above) * self.tilt * 3.0 } else { 0.0 };
        let room_in_own_cell = match self.way {
            Direction::West => body.x - (area.x + 1),
            _ => area.right() - body.right(),
        };
        let most = if self.topples_another { area.width / 2 } else { room_in_own_cell };
        let lean = (lean.ceil() as u16).min(most);
        let x = match self.way {
            Direction::East => body.x + lean,
            Direction::West => body.x.saturating_sub(lean),
            Direction::North | Direction::South => body.x,
        };
        Rect::new(x, area.bottom() - 1 - above, body.width, 1)
    }

    /// Draws the top of a domino that is falling north or south, where it swings out of its body to
    /// strike the next domino. This may overlap a neighbouring cell, so it must be called after all
    /// the dominoes have been drawn.
    pub fn render_swing(self, area: Rect, buffer: &mut Buffer) {
        if !self.is_falling_vertically() || !self.topples_another || self.tilt < 0.2 {
            return;
        }
        let body = self.body(area);
        // The swing is at full length at a tilt of 0.5, when the next domino starts to tip.
        let extended = |rows: u16| (f32::from(rows) * (self.tilt * 2.0).min(1.0)).ceil() as u16;
        let rows = match self.way {
            Direction::South => body.bottom()..body.bottom() + extended(area.height / 2),
            _ => body.y - extended(body.y - area.y)..body.y,
        };
        for y in rows {
            fill_row(buffer, Rect { y, height: 1, ..body }, self.glyphs.arrow(self.way), self.fill);
        }
    }

    /// The text of each row above the label, from the lowest up.
    fn face(self, area: Rect) -> Vec<String> {
        let body = self.body(area);
        let mut rows = Vec::new();
        if area.height >= 6 && body.height >= 3 {
            rows.push(self.glyphs.frame.horizontal_top.repeat(usize::from(body.width - 2)));
        }
        let room = usize::from(body.height - 1) - rows.len();
        let pip = self.glyphs.pips[usize::from(area.height < 5)];
        let face: Vec<String> = match self.caption {
            Some(caption) => vec![caption.into()],
            None if self.is_falling_vertically() => vec![self.glyphs.arrow(self.way).into()],
            None => pips(self.height, room).iter().rev().map(|row| row.replace('o', pip)).collect(),
        };
        rows.extend(vec![String::new(); room.saturating_sub(face.len()) / 2]);
        rows.extend(face);
        rows
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = self.body(area).height;
        let foot = if self.tilt < 1.0 { self.fill.bold() } else { self.fill };
        fill_row(buffer, self.row(area, 0), self.label, foot);

        let face = self.face(area);
        let style = if self.caption.is_some() { self.fill.bold() } else { self.fill };
        for above in 1..rows {
            let text = face.get(usize::from(above - 1)).map_or("", String::as_str);
            fill_row(buffer, self.row(area, above), text, style);
        }
        // A theme without colours may draw a domino as plain text with no background. A cap would
        // then float above nothing, so it is drawn only on a filled body.
        let is_filled =
            self.fill.bg.is_some() || self.fill.add_modifier.contains(Modifier::REVERSED);
        if let cap @ 1.. = self.eighths(area) % 8
            && is_filled
        {
            for place in self.row(area, rows).intersection(buffer.area).positions() {
                buffer[place].set_symbol(self.glyphs.eighths[usize::from(cap)]);
                buffer[place].set_fg(self.fill.bg.unwrap_or(Color::Reset));
                buffer[place].modifier = Modifier::empty();
            }
        }
    }
}

/// Fills `row` with `style`, and writes `text` centred in it. Text that does not fit is cut off.
pub fn fill_row(buffer: &mut Buffer, row: Rect, text: &str, style: Style) {
    let visible = row.intersection(buffer.area);
    for place in visible.positions() {
        buffer[place].modifier = Modifier::empty();
        buffer[place].set_char(' ').set_style(style);
    }
    if text.is_empty() {
        return;
    }
    let x = row.x + row.width.saturating_sub(width(text)) / 2;
    if !visible.is_empty() && x < visible.right() {
        buffer.set_stringn(x, row.y, text, (visible.right() - x).into(), style);
    }
}

/// The pips for `height`, laid out like the face of a die for a face that is `rows` rows tall. Each
/// string is one row, from the top down, and each `o` is a pip.
fn pips(height: u8, rows: usize) -> &'static [&'static str] {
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

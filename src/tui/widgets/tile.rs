//! One domino, at any size: upright and as tall as its height, tipping, or a quiet line of text.

use ratatui::layout::Rect;
use ratatui::layout::Size as Extent;
use ratatui::style::Style;

use crate::domino::Direction;
use crate::tui::core::area::middle;
use crate::tui::core::{Canvas, Tone};

/// The columns and rows of a tile at each zoom. From [`LABELLED`] on, a tile's first column is a
/// gutter for the cursor.
pub const SIZES: [Extent; 10] = [
    Extent::new(1, 1),
    Extent::new(2, 1),
    Extent::new(5, 1),
    Extent::new(6, 2),
    Extent::new(8, 3),
    Extent::new(10, 4),
    Extent::new(12, 5),
    Extent::new(14, 6),
    Extent::new(16, 7),
    Extent::new(18, 8),
];
/// The first zoom with room for a height, `S` or `F`, and an arrow.
pub const LABELLED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    /// Standing, in the path of a chain that is being considered.
    Threatened(Direction),
    Tipping(Direction),
    Fallen(Direction),
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub height: u8,
    pub pose: Pose,
    /// Sets the tile apart: the foot of one that is threatened, and all of any other.
    pub highlight: Option<Tone>,
    /// Whether it is outside the row and the column that an attack has to start in.
    pub is_barred: bool,
}

impl Tile {
    pub fn standing(height: u8) -> Self {
        Self { height, pose: Pose::Standing, highlight: None, is_barred: false }
    }

    /// The part of `area` that the domino covers. Its last row has the label, whatever the pose.
    pub fn body(self, area: Rect) -> Rect {
        if area.width < SIZES[LABELLED].width {
            return area;
        }
        let rows = if matches!(self.pose, Pose::Fallen(_)) { 1 } else { self.eighths(area) / 8 };
        let room = Rect::new(area.x + 1, area.bottom() - rows, area.width - 1, rows);
        middle(room, 5 + area.height.saturating_sub(3) / 2 * 2, rows)
    }

    /// How tall it stands, in eighths of a row. The tallest stops short of the tile above.
    fn eighths(self, area: Rect) -> u16 {
        let shortest = area.height.div_ceil(2) * 8;
        let tallest = (area.height * 8 - 3).max(shortest);
        let upright = shortest + (tallest - shortest) * u16::from(self.height - 1) / 4;
        match self.pose {
            Pose::Tipping(Direction::North | Direction::South) => (upright * 2 / 3).max(8),
            _ => upright,
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (body, height, arrow) = (self.body(area), self.height, self.arrow(canvas));
        match self.pose {
            _ if area.width < SIZES[LABELLED].width => self.draw_dense(canvas, area),
            Pose::Fallen(_) => {
                let gap = if body.width > 4 { " " } else { "" };
                canvas.flood(body, " ", self.style(canvas));
                canvas.centred(body, &format!("{gap}{height} F{arrow}"), self.style(canvas));
            }
            _ if area.height == 1 => self.draw_low(canvas, body),
            _ => self.draw_upright(canvas, area, &format!(" {height} S{arrow}")),
        }
    }

    fn style(self, canvas: &Canvas) -> Style {
        match (self.pose, self.highlight) {
            (Pose::Fallen(_), None) => canvas.ink(Tone::Faint),
            (Pose::Fallen(_), Some(tone)) => canvas.ink(tone).bold(),
            (_, tone) => canvas.fill(tone.unwrap_or(Tone::Height(self.height))).bold(),
        }
    }

    fn arrow(self, canvas: &Canvas) -> &'static str {
        match self.pose {
            Pose::Standing => " ",
            Pose::Threatened(way) | Pose::Tipping(way) | Pose::Fallen(way) => {
                canvas.glyphs.arrow(way)
            }
        }
    }

    fn draw_dense(self, canvas: &mut Canvas, area: Rect) {
        // There is no room for a lane, so only the dominoes in it are filled.
        let style = if self.is_barred { canvas.ink(Tone::Faint) } else { self.style(canvas) };
        canvas.text(area, &self.height.to_string(), style);
        if area.width > 1 || matches!(self.pose, Pose::Fallen(_)) {
            canvas.glyph(area.right() - 1, area.y, self.arrow(canvas), style);
        }
    }

    /// In one row, a bar beside the label stands for the height.
    fn draw_low(self, canvas: &mut Canvas, mut line: Rect) {
        if self.highlight.is_some() {
            canvas.text(
                line,
                &format!("{} S{}", self.height, self.arrow(canvas)),
                self.style(canvas),
            );
            return;
        }
        // One row leaves the lane little room, so what is outside it steps back.
        let (words, bar) = if self.is_barred {
            (canvas.ink(Tone::Faint), canvas.ink(Tone::Faint))
        } else {
            (canvas.ink(Tone::Text).bold(), canvas.ink(Tone::Height(self.height)))
        };
        canvas.write(&mut line, &format!("{} S", self.height), words);
        canvas.text(
            line,
            canvas.glyphs.eighths[[1, 2, 4, 5, 7][usize::from(self.height - 1)]],
            bar,
        );
    }

    pub fn draw_upright(self, canvas: &mut Canvas, area: Rect, label: &str) {
        let body = self.body(area);
        // The row so many above the foot, which leans if the domino is tipping.
        let above = |rows: u16| {
            let (line, by) = (
                Rect { y: body.bottom() - 1 - rows, height: 1, ..body },
                rows.min(body.x - area.x),
            );
            match self.pose {
                Pose::Tipping(Direction::East) => Rect { x: line.x + by, ..line },
                Pose::Tipping(Direction::West) => Rect { x: line.x - by, ..line },
                _ => line,
            }
        };
        canvas.flood(above(0), " ", self.style(canvas));
        canvas.centred(above(0), label, self.style(canvas));

        let whole = self.highlight.filter(|_| !matches!(self.pose, Pose::Threatened(_)));
        let tone = whole.unwrap_or(Tone::Height(self.height));
        if let eighths @ 1.. = usize::from(self.eighths(area) % 8) {
            canvas.flood(above(body.height), canvas.glyphs.eighths[eighths], canvas.ink(tone));
        }
        // A large domino has a row for its divider. A small one has an underline, and small pips.
        let is_large = area.height >= 6 && body.height >= 3;
        let face = pips(self.height, (body.height - 1).saturating_sub(is_large.into()));
        let mut face = face.iter().rev();
        for rows in 1..body.height {
            let (line, style) = (above(rows), canvas.fill(tone));
            if rows == 1 && is_large {
                canvas.flood(line, canvas.glyphs.frame.horizontal_top, style);
                continue;
            }
            let style = if rows == 1 { style.underlined() } else { style };
            let pip = canvas.glyphs.pips[usize::from(!is_large)];
            canvas.flood(line, " ", style);
            canvas.centred(line, &face.next().unwrap_or(&"").replace('o', pip), style);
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

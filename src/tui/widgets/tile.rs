//! One domino, at any size: upright and as tall as its height, tipping, or flat on the table.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::domino::Direction;
use crate::tui::core::area::{middle, row, take_bottom, take_left, take_top};
use crate::tui::core::{Canvas, Tone};

/// The columns and rows of a tile at each zoom. From [`LABELLED`] on, a tile's first column is a
/// gutter for the cursor.
pub const SIZES: [(u16, u16); 10] =
    [(1, 1), (2, 1), (5, 1), (6, 2), (8, 3), (10, 4), (12, 5), (14, 6), (16, 7), (18, 8)];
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
    /// Sets the tile apart from the rest.
    pub highlight: Option<Highlight>,
    /// Whether it is outside the row and the column that an attack has to start in.
    pub is_barred: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub tone: Tone,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// The foot of a standing domino, or the letters of a fallen one.
    Light,
    /// All of it.
    Full,
}

impl Tile {
    pub fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        if area.width < SIZES[LABELLED].0 {
            return self.draw_dense(canvas, area);
        }
        take_left(&mut area, 1);
        match self.pose {
            Pose::Fallen(direction) => self.draw_flat(canvas, area, direction),
            Pose::Standing if area.height == 1 && self.highlight.is_none() => {
                // One row leaves the lane little room, so what is outside it steps back.
                let (words, tone) = if self.is_barred {
                    (canvas.ink(Tone::Faint), Tone::Faint)
                } else {
                    (canvas.ink(Tone::Text).bold(), self.tone())
                };
                canvas.write(&mut area, &format!("{} S", self.height), words);
                let bar = canvas.glyphs.eighths[[1, 2, 4, 5, 7][usize::from(self.height - 1)]];
                canvas.text(area, bar, canvas.ink(tone));
            }
            _ if area.height == 1 => drop(canvas.text(
                area,
                &format!("{} S{}", self.height, self.arrow(canvas)),
                self.style(canvas),
            )),
            Pose::Standing => self.draw_upright(canvas, area, &format!("{} S", self.height)),
            _ => self.draw_upright(
                canvas,
                area,
                &format!(" {} S{}", self.height, self.arrow(canvas)),
            ),
        }
    }

    fn tone(self) -> Tone {
        self.highlight.map_or(Tone::Height(self.height), |highlight| highlight.tone)
    }

    fn style(self, canvas: &Canvas) -> Style {
        match (self.pose, self.highlight) {
            (Pose::Fallen(_), None) => canvas.ink(Tone::Faint),
            (Pose::Fallen(_), Some(Highlight { tone, weight: Weight::Light })) => {
                canvas.ink(tone).bold()
            }
            _ => canvas.fill(self.tone()),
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
        let digit = ["1", "2", "3", "4", "5"][usize::from(self.height - 1)];
        let arrow = self.arrow(canvas);
        // There is no room for a lane, so only the dominoes in it are filled.
        let style = if self.is_barred { canvas.ink(Tone::Faint) } else { self.style(canvas) };
        canvas.glyph(area.x, area.y, digit, style);
        if area.width > 1 || self.pose != Pose::Standing {
            canvas.glyph(area.right() - 1, area.y, arrow, style);
        }
    }

    fn draw_flat(self, canvas: &mut Canvas, mut area: Rect, direction: Direction) {
        let (arrow, line) = (
            canvas.glyphs.arrow(direction),
            self.highlight.map_or(canvas.ink(Tone::Faint), |lit| canvas.ink(lit.tone).bold()),
        );
        let words =
            if self.highlight.is_some() { self.style(canvas) } else { canvas.ink(Tone::Dim) };
        if area.height < 5 {
            let slab = take_bottom(&mut area, 1);
            if slab.width < 7 {
                let words = if area.height == 0 { self.style(canvas) } else { words };
                canvas.text(middle(slab, 4, 1), &format!("{} F{arrow}", self.height), words);
                return;
            }
            canvas.flood(take_bottom(&mut area, 1), canvas.glyphs.eighths[1], line);
            canvas.flood(slab, " ", words.underlined());
            canvas.centred(slab, &format!("{} F {arrow}", self.height), words.underlined());
            return;
        }
        let slab = take_bottom(&mut area, 3);
        canvas.outline(slab, canvas.glyphs.frame, line);
        canvas.flood(slab.inner(Margin::new(1, 1)), " ", words);
        let divider = slab.x + slab.width / 2;
        for (y, glyph) in (slab.y..).zip([
            canvas.glyphs.tees[0],
            canvas.glyphs.frame.vertical_left,
            canvas.glyphs.tees[1],
        ]) {
            canvas.glyph(divider, y, glyph, line);
        }
        let half = |x| Rect::new(x + 1, slab.y + 1, slab.width / 2 - 1, 1);
        canvas.centred(half(slab.x), &format!("{} F", self.height), words);
        canvas.centred(half(divider), arrow, words.bold());
    }

    pub fn draw_upright(self, canvas: &mut Canvas, area: Rect, label: &str) {
        // In eighths of a row. The tallest stops short of the tile above.
        let (shortest, tallest) = (area.height.div_ceil(2) * 8, area.height * 8 - 3);
        let mut eighths = shortest + (tallest - shortest) * u16::from(self.height - 1) / 4;
        if matches!(self.pose, Pose::Tipping(Direction::North | Direction::South)) {
            eighths = (eighths * 2 / 3).max(8);
        }
        let mut room = middle(area, 5 + area.height.saturating_sub(3) / 2 * 2, area.height);
        let mut top = take_bottom(&mut room, eighths / 8);
        let base = top.bottom();
        let lean = |line: Rect| {
            let by = (base - 1 - line.y).min(room.x - area.x + 1);
            match self.pose {
                Pose::Tipping(Direction::East) => Rect { x: line.x + by, ..line },
                Pose::Tipping(Direction::West) => Rect { x: line.x.saturating_sub(by), ..line },
                _ => line,
            }
        };
        let (style, cap) = (self.style(canvas), canvas.glyphs.eighths[usize::from(eighths % 8)]);
        let is_light = self.highlight.is_some_and(|lit| lit.weight == Weight::Light);
        let head = if is_light { Tone::Height(self.height) } else { self.tone() };
        let mut above = room;
        canvas.flood(lean(take_bottom(&mut above, 1)), cap, canvas.ink(head));

        let rows = (top.height / 2).max(1);
        let bottom = take_bottom(&mut top, rows);
        bottom.rows().for_each(|line| canvas.flood(lean(line), " ", style));
        canvas.centred(lean(row(bottom, (bottom.height - 1) / 2)), label, style.bold());

        // The underline of the upper half is the line across a domino's middle.
        let face = pips(self.height, top.height);
        let pip = canvas.glyphs.pips[usize::from(top.height < 2)];
        let blank = top.height.saturating_sub(face.len() as u16).div_ceil(2);
        for index in 0..top.height {
            let line = lean(take_top(&mut top, 1));
            let style =
                if top.height == 0 { canvas.fill(head).underlined() } else { canvas.fill(head) };
            canvas.flood(line, " ", style);
            if let Some(pips) =
                index.checked_sub(blank).and_then(|index| face.get(usize::from(index)))
            {
                canvas.centred(line, &pips.replace('o', pip), style);
            }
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

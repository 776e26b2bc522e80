//! An announcement beside the board, and confetti for a win.

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::fall::FRAME;
use crate::domino::{BySeat, Seat};
use crate::text::wrap;
use crate::tui::core::area::{middle, side_by_side, take_top, width};
use crate::tui::core::keys::Key;
use crate::tui::core::{Canvas, Target, Tone, keys};

const CONFETTI: Duration = Duration::from_millis(1500);

pub struct Banner {
    pub title: String,
    pub tone: Tone,
    /// What heads each player's column.
    pub names: BySeat<String>,
    /// Figures about both players, under their labels.
    pub figures: Vec<(String, BySeat<String>)>,
    pub lines: Vec<String>,
    pub buttons: Vec<(Key, String)>,
    pub celebrates: bool,
}

impl Banner {
    pub fn new(title: impl Into<String>, tone: Tone) -> Self {
        Self {
            title: title.into(),
            tone,
            names: BySeat::default(),
            figures: Vec::new(),

            lines: Vec::new(),
            buttons: Vec::new(),
            celebrates: false,
        }
    }

    /// The next frame of confetti that began at `since`.
    pub fn due(since: Instant, now: Instant) -> Option<Instant> {
        (now < since + CONFETTI).then(|| now + FRAME * 2)
    }

    /// The rows that show everything in `columns`, without gaps.
    fn height(&self, columns: u16) -> u16 {
        let lines: usize = self.lines.iter().map(|line| wrap(line, columns.into()).len()).sum();
        let figures = self.figures.len() + usize::from(!self.figures.is_empty());
        (1 + figures + lines + self.buttons.len()) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let needed = self.height(area.width);
        let gap = u16::from(area.height >= needed + 3);
        area = middle(area, area.width, needed + gap * 3);
        let star = if self.celebrates { canvas.glyphs.star } else { " " };
        let (title, style) = (take_top(&mut area, 1), canvas.fill(self.tone).bold());
        let starred = format!("{star} {} {star}", self.title);
        canvas.flood(title, " ", style);
        canvas.centred(
            title,
            if width(&starred) <= title.width { &starred } else { &self.title },
            style,
        );
        canvas.target(title, Target::Key(keys::ACCEPT));
        take_top(&mut area, gap);

        if !self.figures.is_empty() {
            draw_pair(canvas, take_top(&mut area, 1), "", &self.names);
            for (label, values) in &self.figures {
                draw_pair(canvas, take_top(&mut area, 1), label, values);
            }
            take_top(&mut area, gap);
        }
        for line in &self.lines {
            canvas.paragraph(&mut area, line, canvas.ink(Tone::Text));
        }
        take_top(&mut area, gap);
        for (key, word) in &self.buttons {
            canvas.button(*key, word, |width| middle(take_top(&mut area, 1), width, 1));
        }
    }
}

/// A label in the middle of `line`, and each player's value at their end of it.
fn draw_pair(canvas: &mut Canvas, line: Rect, label: &str, values: &BySeat<String>) {
    canvas.centred(line, label, canvas.ink(Tone::Dim));
    let [left, _, mut right] = side_by_side(line, [Fill(1), Length(1), Fill(1)]);
    canvas.text(left, &values.one, canvas.ink(Tone::Player(Seat::One)).bold());
    canvas.write_right(&mut right, &values.two, canvas.ink(Tone::Player(Seat::Two)).bold());
}

/// Scatters confetti over what is blank.
pub fn confetti(canvas: &mut Canvas, elapsed: Duration) {
    let (area, glyphs) = (canvas.area(), canvas.glyphs);
    let progress = elapsed.as_secs_f32() / CONFETTI.as_secs_f32();
    let tones = [Tone::Accent, Tone::Player(Seat::One), Tone::Player(Seat::Two), Tone::Good];
    for piece in (0..area.area() / 10).take_while(|_| progress < 1.0) {
        // Multiples of irrational numbers spread evenly without any state.
        let spread = |step: f32| (piece as f32 * step).fract();
        let fallen = progress * (2.0 + spread(0.414_213)) - spread(0.754_877);
        let (x, y) = (
            (spread(0.569_84) * f32::from(area.width)) as u16,
            (fallen * f32::from(area.height)) as u16,
        );
        if (1..area.height - 1).contains(&y) && canvas.is_blank(x, y) {
            let glyph =
                [glyphs.star, glyphs.knob, "+", glyphs.pips[0], glyphs.dot][piece as usize % 5];
            canvas.glyph(x, y, glyph, canvas.ink(tones[piece as usize % 4]));
        }
    }
}

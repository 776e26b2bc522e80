//! An announcement over the board, and confetti for a win.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::fall::FRAME;
use crate::domino::Seat;
use crate::text::wrap;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_top};
use crate::tui::keymap::table;
use crate::tui::theme::Tone;

const CONFETTI: Duration = Duration::from_millis(1500);

pub struct Banner {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<String>,
    /// What going on leads to.
    pub button: &'static str,
    pub celebrates: bool,
}

impl Banner {
    /// The next frame of confetti that began at `since`.
    pub fn due(since: Instant, now: Instant) -> Option<Instant> {
        (now < since + CONFETTI).then(|| now + FRAME * 2)
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, confetti_since: Option<Instant>) {
        if let Some(since) = confetti_since.filter(|_| self.celebrates) {
            confetti(canvas, canvas.now.saturating_duration_since(since));
        }
        let width = room.width.min(46);
        let lines: Vec<&str> =
            self.lines.iter().flat_map(|line| wrap(line, width.saturating_sub(4).into())).collect();
        let gap = u16::from(usize::from(room.height) >= lines.len() + 8);
        let area = middle(room, width, lines.len() as u16 + 4 + gap * 4);
        let mut inside = canvas.window(area, "", self.tone);
        canvas.outline(area, canvas.glyphs.heavy, canvas.ink(self.tone));
        take_top(&mut inside, gap);
        take_bottom(&mut inside, gap);

        let star = if self.celebrates { canvas.glyphs.star } else { " " };
        let title = take_top(&mut inside, 1 + gap);
        canvas.centred(
            title,
            &format!(" {star} {} {star} ", self.title),
            canvas.fill(self.tone).bold(),
        );
        canvas.button(table::ACCEPT, self.button, |width| {
            middle(take_bottom(&mut inside, 1), width, 1)
        });
        for line in lines {
            canvas.centred(take_top(&mut inside, 1), line, canvas.ink(Tone::Text));
        }
    }
}

fn confetti(canvas: &mut Canvas, elapsed: Duration) {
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

//! One frame: the bars, the screen, its dialogs and the notice.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position};

use super::App;
use crate::tui::canvas::{Canvas, Drawn, middle, take_bottom, take_top};
use crate::tui::keymap::table;
use crate::tui::source::Source;
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome;

/// The smallest terminal that can be played in.
const SMALLEST: (u16, u16) = (40, 12);

impl App {
    /// Draws into `buffer`, notes what can be clicked, and returns where the text cursor goes.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Option<Position> {
        let mut canvas = Canvas::new(buffer, self.cx.settings, now);
        self.paint(&mut canvas);
        self.targets = canvas.drawn.targets;
        canvas.drawn.caret
    }

    fn paint(&self, canvas: &mut Canvas) {
        let whole = canvas.area();
        if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
            let words = canvas.lang.too_small(SMALLEST.0, SMALLEST.1, table::QUIT);
            return canvas.paragraph(&mut middle(whole, 30, 6), &words, canvas.ink(Tone::Text));
        }
        let mut body = whole.inner(Margin::new(u16::from(whole.width >= 60), 0));
        let (screen, top) = (&self.stack().showing().screen, &self.stack().top().screen);
        chrome::title_bar(
            canvas,
            take_top(&mut body, 1),
            self.cx.tab,
            &screen.headlines(canvas.lang),
            self.stack().showing().source.as_ref().map(Source::title),
        );
        let hints = take_bottom(&mut body, 1);
        screen.draw(canvas, body);
        if top.is_dialog() {
            canvas.drawn = Drawn::default();
            canvas.fade();
            top.draw(canvas, body);
        }
        if let Some(notice) = &self.notice {
            chrome::notice(canvas, body, notice);
        }
        chrome::hint_bar(canvas, hints, &top.bindings());
    }
}

//! One frame: the bars, the screen, its dialogs and the notice.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Position, Rect, Size};

use super::App;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Canvas, Tone, keys};
use crate::tui::widgets::chrome;

/// The smallest terminal that can be played in.
const SMALLEST: Size = Size::new(40, 12);

impl App {
    /// Draws into `buffer`, notes what can be clicked, and returns where the text cursor goes.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Option<Position> {
        let whole = buffer.area;
        let mut canvas = Canvas::new(buffer, self.cx.settings, now);
        if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
            let words = canvas.lang.too_small(SMALLEST.width, SMALLEST.height, keys::QUIT);
            canvas.paragraph(&mut middle(whole, 30, 6), &words, canvas.ink(Tone::Text));
        } else {
            let inside = whole.inner(Margin::new(u16::from(whole.width >= 60), 0));
            let [title, body, hints] = stacked(inside, [Length(1), Fill(1), Length(1)]);
            self.cx.now = now;
            self.body = Some(body);
            self.lay_out();
            self.paint(&mut canvas, title, body, hints);
        }
        self.targets = canvas.drawn.targets;
        canvas.drawn.caret
    }

    /// Fits what scrolls into the window. A key that comes before the next frame acts on the result.
    pub(super) fn lay_out(&mut self) {
        let Some(body) = self.body else { return };
        let (screen, cx) = self.screen_mut();
        screen.lay_out(body, cx);
        if let Some(overlay) = self.overlays.last_mut() {
            overlay.lay_out(body);
        }
    }

    fn paint(&self, canvas: &mut Canvas, title: Rect, body: Rect, hints: Rect) {
        let screen = self.screen();
        let headlines = screen.headlines(canvas.lang);
        chrome::title_bar(canvas, title, self.tab, &headlines, screen.document());
        screen.draw(canvas, body, &self.cx.store);
        if let Some(overlay) = self.overlays.last() {
            overlay.draw(canvas, body);
        }
        if let Some(notice) = &self.cx.notice {
            chrome::notice(canvas, body, notice);
        }
        chrome::hint_bar(canvas, hints, &self.bindings().list);
    }
}

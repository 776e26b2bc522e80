//! One frame: the bars, the screen, its dialogs and the notice.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Position, Rect, Size};

use super::state::App;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Canvas, Drawn, Tone, keys};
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
        for id in [self.stack().showing().id, self.stack().top().id] {
            self.with(id, |screen, cx| screen.lay_out(body, cx));
        }
    }

    fn paint(&self, canvas: &mut Canvas, title: Rect, body: Rect, hints: Rect) {
        let (showing, top) = (self.stack().showing(), &self.stack().top().screen);
        let headlines = showing.screen.headlines(canvas.lang);
        chrome::title_bar(canvas, title, self.tab, &headlines, showing.source());
        showing.screen.draw(canvas, body);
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

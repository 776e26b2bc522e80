//! Draws one frame: the title bar, the current screen, any dialog, the notice (a short message to
//! the player) and the hint bar, which lists keys on the bottom row.

use std::time::Instant;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Clear;
use unicode_normalization::UnicodeNormalization;

use super::App;
use crate::text::width;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Ui, keys};
use crate::tui::widgets::board_view::ZoomKey;
use crate::tui::widgets::chrome;
use crate::tui::widgets::lines::wrapped;

/// The smallest terminal, in columns and rows, that the game can be played in.
const SMALLEST: Size = Size::new(40, 12);

impl App {
    /// Draws a frame into `buffer` and records its clickable areas. Returns the position of the
    /// text cursor, or `None` if the cursor should be hidden.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Option<Position> {
        let whole = buffer.area;
        let theme = self.cx.theme;
        let mut ui = Ui::new(buffer, &theme, self.cx.settings, now);
        if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
            let words = ui.lang.too_small(SMALLEST.width, SMALLEST.height, keys::QUIT);
            let place = middle(whole, 30, 6);
            ui.render(wrapped(&words, place.width), place);
        } else {
            let inside = whole.inner(Margin::new(u16::from(whole.width >= 60), 0));
            let [title, body, hints] = stacked(inside, [Length(1), Fill(1), Length(1)]);
            self.cx.now = now;
            self.body = Some(body);
            self.lay_out();
            self.paint(&mut ui, title, body, hints);
        }
        // Many terminals show bold black as grey, so black text is never made bold.
        for cell in ui.buffer.content.iter_mut().filter(|cell| cell.fg == Color::Black) {
            cell.modifier.remove(Modifier::BOLD);
        }
        if self.has_wide_marks {
            ui.buffer.content.iter_mut().for_each(replace_with_ascii);
        }
        self.targets = ui.targets;
        ui.caret
    }

    /// Updates the zoom and scroll positions of the current screen and the top overlay to fit the
    /// window. This runs after every update as well as before drawing, because several keys may be
    /// handled between two frames, and each must act on an up-to-date layout.
    pub(super) fn lay_out(&mut self) {
        let Some(body) = self.body else { return };
        let (screen, cx) = self.screen_mut();
        screen.lay_out(body, cx);
        if let Some(overlay) = self.overlays.last_mut() {
            overlay.lay_out(body);
        }
    }

    fn paint(&self, ui: &mut Ui, title: Rect, body: Rect, hints: Rect) {
        let screen = self.screen();
        let headlines = screen.headlines(ui.lang);
        chrome::title_bar(ui, title, self.tab, &headlines, screen.document());
        screen.draw(ui, body, &self.cx.store);
        if let Some(overlay) = self.overlays.last() {
            overlay.draw(ui, body);
        }
        if let Some(notice) = &self.cx.notice {
            chrome::notice(ui, body, notice);
        }
        ui.render(Clear, hints);
        ui.buffer.set_style(hints, ui.theme.table);
        let mut bindings = self.bindings();
        if screen.hides_part_of_board() {
            bindings.hint_early(ZoomKey::IN);
        }
        chrome::hint_bar(ui, hints, &bindings.list);
    }
}

/// Replaces a non-ASCII character that should be one cell wide with an ASCII one: `é` becomes `e`,
/// and `★` becomes `?`. Such characters can occur in a player's name, for example. A terminal that
/// drew one in two cells would shift the rest of the row.
fn replace_with_ascii(cell: &mut Cell) {
    if !cell.symbol().is_ascii() && width(cell.symbol()) == 1 {
        let base_letter = cell.symbol().nfkd().find(char::is_ascii_graphic);
        cell.set_char(base_letter.unwrap_or('?'));
    }
}

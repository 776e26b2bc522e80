//! The line under a board: whose turn it is, and what to do.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::board_view::BoardView;
use super::lines::wrapped;
use crate::domino::Seat;
use crate::text::shorten;
use crate::tui::core::area::{middle, row, stacked, width};
use crate::tui::core::{Tone, Ui};

/// In a window of this width, the line is centred under the board.
const WIDE: u16 = 100;
/// In a window under this width, each row that the line takes is one that the board needs.
const NARROW: u16 = 58;

pub struct StatusLine {
    pub who: Option<(String, Seat)>,
    pub text: String,
    /// A sentence after the text, which a narrow window leaves out.
    pub detail: String,
    pub tone: Tone,
    /// The cursor's cell, which is shown if there is room.
    pub cell: String,
}

impl StatusLine {
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { who: None, text: text.into(), detail: String::new(), tone, cell: String::new() }
    }

    fn badge(&self, columns: u16) -> Option<(String, Seat)> {
        let (name, seat) = self.who.as_ref()?;
        Some((format!(" {} ", shorten(name, usize::from(columns / 4))), *seat))
    }

    /// The text, which starts with a filler where the player's name goes.
    fn lines(&self, columns: u16) -> Text<'static> {
        let filler = self.badge(columns).map(|(badge, _)| "_".repeat(width(&badge).into()) + " ");
        let detail = if columns >= NARROW { &self.detail } else { "" };
        wrapped(&format!("{}{} {detail}", filler.unwrap_or_default(), self.text), columns)
    }

    /// The rows that it takes in `area`. Beside a panel that is constant, so the board stays still.
    pub fn rows(&self, area: Rect) -> u16 {
        let least = if BoardView::is_wide(area) { 2 } else { 1 };
        (self.lines(area.width).height() as u16).clamp(least, 4)
    }

    /// The room above this line in `area`, and its own.
    pub fn divide(&self, area: Rect) -> [Rect; 2] {
        stacked(area, [Fill(1), Length(self.rows(area))])
    }

    /// Draws it in the last rows of `area`.
    pub fn draw_low(&self, ui: &mut Ui, area: Rect) {
        let [_, low] = stacked(area, [Fill(1), Length(self.lines(area.width).height() as u16)]);
        self.draw(ui, low);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let text = self.lines(area.width).style(ui.theme.ink(self.tone));
        let needed = text.width() as u16 + width(&self.cell) + 2;
        let place = if area.width < WIDE {
            area
        } else {
            let [_, low] = stacked(area, [Fill(1), Length(text.height() as u16)]);
            middle(low, needed, low.height)
        };
        let last = text.lines.last().map_or(0, Line::width) as u16;
        let fits_after_text = last + width(&self.cell) < place.width;
        let corner = row(place, (text.height() as u16).saturating_sub(fits_after_text.into()));
        ui.render(Line::styled(&self.cell, ui.theme.muted).right_aligned(), corner);
        ui.render(text, place);
        if let Some((badge, seat)) = self.badge(area.width) {
            ui.render(Span::styled(badge, ui.theme.players[seat].solid.bold()), place);
        }
    }
}

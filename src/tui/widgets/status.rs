//! The status line under a board, which says whose turn it is and what to do. Long text wraps onto
//! further rows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::board_view::BoardView;
use super::lines::wrapped;
use crate::domino::Seat;
use crate::text::shorten;
use crate::tui::core::area::{middle, row, stacked, width};
use crate::tui::core::{Tone, Ui};

/// From this width up, the status line is centred under the board.
const WIDE: u16 = 100;
/// Below this width the detail is left out, because any extra row of text would be taken from the
/// board.
const NARROW: u16 = 58;

pub struct StatusLine {
    /// A player's name and seat, shown before the text as a badge in that player's colour.
    pub who: Option<(String, Seat)>,
    pub text: String,
    /// An extra sentence after the text, which is left out in a narrow window.
    pub detail: String,
    pub tone: Tone,
    /// The coordinates of the cursor, which are shown at the right if there is room.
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

    /// The text, wrapped to `columns`. It starts with underscores that reserve room for the badge
    /// with the player's name, which `draw` paints over them.
    fn lines(&self, columns: u16) -> Text<'static> {
        let filler = self.badge(columns).map(|(badge, _)| "_".repeat(width(&badge).into()) + " ");
        let detail = if columns >= NARROW { &self.detail } else { "" };
        wrapped(&format!("{}{} {detail}", filler.unwrap_or_default(), self.text), columns)
    }

    /// How many rows to give the status line in `area`, at most four. A window that is wide enough
    /// for a panel gives it at least two, so that the board does not jump when the text changes
    /// between one row and two.
    pub fn rows(&self, area: Rect) -> u16 {
        let least = if BoardView::is_wide(area) { 2 } else { 1 };
        (self.lines(area.width).height() as u16).clamp(least, 4)
    }

    /// Splits `area` into the part above the status line, and the status line's own rows.
    pub fn divide(&self, area: Rect) -> [Rect; 2] {
        stacked(area, [Fill(1), Length(self.rows(area))])
    }

    /// Draws the status line in the bottom rows of `area`.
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

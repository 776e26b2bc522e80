//! Draws the border and title that every dialog has.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Clear, Padding};

use crate::text::{printable, shorten};
use crate::tui::core::area::width;
use crate::tui::core::{Tone, Ui};

/// Draws an empty dialog with a border and `title` in `area`, and returns the area inside it.
/// Everything that was drawn before is dimmed and stops being clickable.
pub fn window(ui: &mut Ui, area: Rect, title: &str, tone: Tone) -> Rect {
    ui.targets.clear();
    ui.caret = None;
    ui.buffer.set_style(ui.buffer.area, Style::reset().patch(ui.theme.dimmed));
    // A double-width character just left of the dialog would overlap its border, so it is blanked.
    for y in area.top()..area.bottom() {
        let before = area.x.checked_sub(1).and_then(|x| ui.buffer.cell_mut((x, y)));
        if let Some(cut) = before.filter(|cell| width(cell.symbol()) > 1) {
            cut.set_symbol(" ");
        }
    }
    let title = format!(" {} ", shorten(&printable(title), area.width.saturating_sub(6).into()));
    let block = Block::bordered()
        .border_set(ui.glyphs.frame)
        .border_style(ui.theme.muted)
        .title(vec![
            ui.glyphs.frame.horizontal_top.into(),
            Span::styled(title, ui.theme.ink(tone).bold()),
        ])
        .padding(Padding::horizontal(1))
        .style(ui.theme.table);
    let inside = block.inner(area);
    ui.render(Clear, area);
    ui.render(block, area);
    inside
}

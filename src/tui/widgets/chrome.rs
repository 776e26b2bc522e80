//! The parts that surround every screen: the title bar at the top, the hint bar that lists keys at
//! the bottom, and notices (short messages that are shown just above the hint bar).

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear};

use super::status::StatusLine;
use crate::session::Document;
use crate::text::{printable, shorten};
use crate::tui::core::area::{side_by_side, stacked, take_left, width};
use crate::tui::core::{Binding, Global, Notice, Tab, Target, Ui, keys};

/// Draws the title bar: the program's name if there is room, the two tabs, the name of the open
/// file and a headline. `headlines` are wordings of the same headline from the longest to the
/// shortest, and the first that fits is used.
pub fn title_bar(
    ui: &mut Ui,
    mut row: Rect,
    current: Tab,
    headlines: &[String],
    document: Option<&Document>,
) {
    let file = document.and_then(file_name);
    if row.width >= if file.is_some() { 90 } else { 58 } {
        ui.render(Span::styled("topple", ui.theme.warm.ink.bold()), take_left(&mut row, 8));
    }
    for (tab, name) in [(Tab::Dominoes, ui.lang.dominoes()), (Tab::Combo, ui.lang.combo())] {
        let style = if tab == current { ui.theme.selected } else { ui.theme.muted };
        ui.link(Span::styled(format!(" {name} "), style), &mut row, Target::Tab(tab));
    }
    // Up to 18 columns of the file's name are reserved before a headline is chosen. If no headline
    // fits beside them, the shortest headline is still shown, and the name is cut to make room.
    let wanted = file.as_ref().map_or(0, |(name, case)| width(name).min(18) + width(case) + 3);
    let fitting =
        headlines.iter().find(|headline| width(headline) < row.width.saturating_sub(wanted));
    let shortest = headlines.last().filter(|headline| width(headline) < row.width);
    if let Some(headline) = fitting.or(shortest) {
        ui.render(Line::styled(headline, ui.theme.muted).right_aligned(), row);
        row.width -= width(headline);
    }
    if let Some((name, case)) = file {
        let name = printable(name);
        let name = shorten(&name, row.width.saturating_sub(width(&case) + 2).into());
        ui.link(format!(" {name}{case}"), &mut row, Target::Key(keys::CASES));
    }
}

/// The name of `document`'s file, and a suffix such as `2/5` (the second of five) if the file holds
/// several cases. Returns `None` if the document was neither opened from a file or a paste, nor
/// saved.
fn file_name(document: &Document) -> Option<(&str, String)> {
    if let Some(name) = &document.saved_as {
        return Some((name, String::new()));
    }
    let source = document.source.as_ref()?;
    let case = match source.count() {
        1 => String::new(),
        count => format!(" {}/{count}", source.index + 1),
    };
    Some((source.short_name(), case))
}

/// Draws `notice` over the bottom rows of `body`, where a screen has its status line.
pub fn notice(ui: &mut Ui, body: Rect, notice: &Notice) {
    let status = StatusLine::new(&notice.text, notice.tone);
    let [_, area] = stacked(body, [Fill(1), Length(status.rows(body).clamp(2, 4))]);
    ui.render(Clear, area);
    ui.render(Block::new().style(ui.theme.table.bold()), area);
    status.draw(ui, area);
}

/// Draws the hint bar: as many of `bindings` as fit, in order. Room for the help key is always
/// reserved at the right.
pub fn hint_bar(ui: &mut Ui, row: Rect, bindings: &[Binding]) {
    let hinted = bindings.iter().filter(|binding| !binding.hinted.is_empty());
    let (help, others): (Vec<_>, Vec<_>) =
        hinted.partition(|binding| binding.global == Some(Global::Help));
    let help_width = help.first().map_or(0, |help| hint(ui, help).width() as u16);
    let [row, _, corner] = side_by_side(row, [Fill(1), Length(1), Length(help_width)]);
    for (bindings, mut row) in [(others, row), (help, corner)] {
        for binding in bindings {
            let label = hint(ui, binding);
            if label.width() > row.width.into() {
                break;
            }
            let place = take_left(&mut row, label.width() as u16 + 3);
            ui.render(label, place);
            if let [key] = binding.hinted[..] {
                ui.on_click(place, Target::Key(key));
            }
        }
    }
}

fn hint(ui: &Ui, binding: &Binding) -> Line<'static> {
    let what = Span::styled((binding.what)(ui.lang), ui.theme.muted);
    Line::from(vec![keys::label(&binding.hinted, ui.glyphs).bold(), " ".into(), what])
}

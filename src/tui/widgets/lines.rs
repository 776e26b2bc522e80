//! Lines of text that several screens build alike.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders};

use crate::text::{printable, shorten, width, wrap};
use crate::tui::core::Ui;
use crate::tui::core::area::take_top;
use crate::tui::core::keys::Key;

/// `text` broken into lines of at most `columns`. Unlike a wrapping `Paragraph`, it knows its height.
pub fn wrapped(text: &str, columns: u16) -> Text<'static> {
    wrap(&printable(text), columns.into()).into_iter().map(String::from).collect()
}

/// Renders `text` at the top of `area`, and cuts its rows off that.
pub fn paragraph(ui: &mut Ui, area: &mut Rect, text: &str, style: Style) {
    let text = wrapped(text, area.width).style(style);
    let place = take_top(area, text.height() as u16);
    ui.render(text, place);
}

/// `left` and `right` at the two ends of so many `columns`, shortened to keep them apart.
pub fn spread<'a>(left: Span, right: Span, columns: u16) -> Line<'a> {
    const GAP: usize = 2;
    let columns = usize::from(columns);
    let right_room = columns.saturating_sub(left.width() + GAP).max(columns / 3);
    let right =
        Span::styled(shorten(&printable(&right.content), right_room).into_owned(), right.style);
    let left_room = columns.saturating_sub(right.width() + GAP * usize::from(right.width() > 0));
    let left = Span::styled(shorten(&printable(&left.content), left_room).into_owned(), left.style);
    let gap = " ".repeat(columns.saturating_sub(left.width() + right.width()));
    Line::from(vec![left, gap.into(), right])
}

/// A title and a rule at the top of `area`, which are cut off it.
pub fn heading(ui: &mut Ui, area: &mut Rect, title: &str) {
    let title = Span::styled(format!("{} ", printable(title)), ui.theme.muted.not_dim());
    let rule =
        Block::new().borders(Borders::TOP).border_set(ui.glyphs.frame).border_style(ui.theme.line);
    ui.render(rule.title(title), take_top(area, 1));
}

/// A key and what it does.
pub fn button(ui: &Ui, key: Key, what: &str) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!(" {key} "), ui.theme.selected),
        format!(" {what}  ").into(),
    ])
}

/// Like [`paragraph`], but a line ends only after a comma, unless a phrase is too long for a line.
pub fn phrases(ui: &mut Ui, area: &mut Rect, text: &str, style: Style) {
    let mut line = String::new();
    for phrase in text.split_inclusive(", ") {
        if width(&line) + width(phrase.trim_end()) > area.width.into() {
            paragraph(ui, area, &line, style);
            line.clear();
        }
        line += phrase;
    }
    paragraph(ui, area, &line, style);
}

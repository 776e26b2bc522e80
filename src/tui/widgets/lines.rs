//! Helpers for laying out text that several screens share: paragraphs, headings and buttons.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Padding, Paragraph};

use crate::text::{printable, shorten, width, wrap};
use crate::tui::core::area::take_top;
use crate::tui::core::keys::Key;
use crate::tui::core::{Target, Ui};

/// Wraps `text` into lines that are at most `columns` wide. Unlike with a wrapping `Paragraph`, the
/// caller can find the height of the result before drawing it.
pub fn wrapped(text: &str, columns: u16) -> Text<'static> {
    wrap(&printable(text), columns.into()).into_iter().map(String::from).collect()
}

/// Draws `text`, wrapped, at the top of `area`, and shrinks `area` to the rows below the text.
pub fn paragraph(ui: &mut Ui, area: &mut Rect, text: &str, style: Style) {
    let text = wrapped(text, area.width).style(style);
    let place = take_top(area, text.height() as u16);
    ui.render(text, place);
}

/// A line that is `columns` wide, with `left` at its left end and `right` at its right end. If they
/// do not fit with a gap between them, `right` is shortened first, down to a third of the line, and
/// then `left`.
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

/// Draws `title` and a horizontal line in the top row of `area`, and removes that row from `area`.
pub fn heading(ui: &mut Ui, area: &mut Rect, title: &str) {
    let title = Span::styled(format!("{} ", printable(title)), ui.theme.muted.not_dim());
    let rule =
        Block::new().borders(Borders::TOP).border_set(ui.glyphs.frame).border_style(ui.theme.line);
    ui.render(rule.title(title), take_top(area, 1));
}

/// Draws `title` centred on a band of colour, with `padding` empty rows above and below it. Removes
/// the band from the top of `area`, and returns the band's place.
pub fn banner(ui: &mut Ui, area: &mut Rect, title: &str, style: Style, padding: u16) -> Rect {
    let place = take_top(area, 1 + 2 * padding);
    let title = Paragraph::new(shorten(title, area.width.into())).centered().style(style.bold());
    ui.render(title.block(Block::new().padding(Padding::vertical(padding))), place);
    place
}

/// Draws the name of `key` and `what` it does in the top row of `area`, and removes that row from
/// `area`. A click on the text presses the key.
pub fn offer(ui: &mut Ui, area: &mut Rect, key: Key, what: &str) {
    let label = vec![format!("{:7}", key.to_string()).bold(), what.into()];
    ui.link(label, &mut take_top(area, 1), Target::Key(key));
}

/// A line that looks like a button: the highlighted name of `key`, followed by `what` it does.
pub fn button(ui: &Ui, key: Key, what: &str) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!(" {key} "), ui.theme.selected),
        format!(" {what}  ").into(),
    ])
}

/// Like [`paragraph`], but breaks lines only after commas. A phrase between two commas is itself
/// wrapped only if it is too long for a line.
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

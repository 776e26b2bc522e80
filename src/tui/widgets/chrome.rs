//! What surrounds every screen: the title bar, notices and the hint bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::session::Document;
use crate::text::{printable, shorten, wrap};
use crate::tui::core::area::{side_by_side, stacked, take_left, width};
use crate::tui::core::{Binding, Canvas, Global, Notice, Tab, Target, Tone, keys};

pub fn title_bar(
    canvas: &mut Canvas,
    mut line: Rect,
    current: Tab,
    headlines: &[String],
    document: Option<&Document>,
) {
    let source = document.and_then(file_name);
    let source = source.as_ref();
    if line.width >= if source.is_some() { 90 } else { 58 } {
        canvas.write(&mut line, "topple  ", canvas.ink(Tone::Accent).bold());
    }
    for (tab, name) in [(Tab::Dominoes, canvas.lang.dominoes()), (Tab::Combo, canvas.lang.combo())]
    {
        let style =
            if tab == current { canvas.fill(Tone::Text).bold() } else { canvas.ink(Tone::Dim) };
        let place = canvas.write(&mut line, &format!(" {name} "), style);
        canvas.target(place, Target::Tab(tab));
    }
    // The file's name gets room before a longer headline does, but never all of it.
    let wanted = source.map_or(0, |(name, case)| width(name).min(18) + width(case) + 3);
    let fitting = |room: u16| headlines.iter().find(|headline| width(headline) < room);
    let shortest = || headlines.last().filter(|headline| width(headline) < line.width);
    if let Some(headline) = fitting(line.width.saturating_sub(wanted)).or_else(shortest) {
        canvas.write_right(&mut line, headline, canvas.ink(Tone::Text).bold());
    }
    if let Some((name, case)) = source {
        take_left(&mut line, 1);
        let name = shorten(name, line.width.saturating_sub(width(case) + 1).into());
        let place = canvas.text(line, &format!("{name}{case}"), canvas.ink(Tone::Accent));
        canvas.target(place, Target::Key(keys::CASES));
    }
}

/// The name of the file that `document` is in, and which of its cases it is if there are several.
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

/// Covers the bottom of `body` with `notice`.
pub fn notice(canvas: &mut Canvas, body: Rect, notice: &Notice) {
    let rows =
        wrap(&printable(&notice.text), body.width.saturating_sub(2).into()).len().clamp(2, 4);
    let [_, area] = stacked(body, [Fill(1), Length(rows as u16)]);
    canvas.clear(area);
    let [bar, _, mut area] = side_by_side(area, [Length(1), Length(1), Fill(1)]);
    canvas.flood(bar, canvas.glyphs.heavy.vertical_left, canvas.ink(notice.tone));
    canvas.paragraph(&mut area, &notice.text, canvas.ink(notice.tone).bold());
}

/// Names as many of the keys as fit. Help always fits, at the right.
pub fn hint_bar(canvas: &mut Canvas, line: Rect, bindings: &[Binding]) {
    let (lang, glyphs) = (canvas.lang, canvas.glyphs);
    let needed = |binding: &Binding| {
        width(&keys::label(&binding.hinted, glyphs)) + 1 + width((binding.what)(lang))
    };
    let hinted = bindings.iter().filter(|binding| !binding.hinted.is_empty());
    let (help, others): (Vec<_>, Vec<_>) =
        hinted.partition(|binding| binding.global == Some(Global::Help));
    let help_width = help.first().map_or(0, |help| needed(help));
    let [mut line, corner] = side_by_side(line, [Fill(1), Length(help_width)]);
    for binding in help {
        hint(canvas, corner, binding);
    }
    for binding in others {
        if needed(binding) >= line.width {
            break;
        }
        hint(canvas, take_left(&mut line, needed(binding) + 2), binding);
    }
}

fn hint(canvas: &mut Canvas, mut place: Rect, binding: &Binding) {
    if let [key] = binding.hinted[..] {
        canvas.target(place, Target::Key(key));
    }
    let (names, what) = (keys::label(&binding.hinted, canvas.glyphs), (binding.what)(canvas.lang));
    canvas.write(&mut place, &names, canvas.ink(Tone::Accent).bold());
    canvas.write(&mut place, &format!(" {what}"), canvas.ink(Tone::Dim));
}

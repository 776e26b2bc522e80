//! What surrounds every screen: the title bar, notices and the hint bar.

use ratatui::layout::Rect;

use crate::text::{printable, shorten, wrap};
use crate::tui::canvas::{Canvas, Target, take_bottom, take_left, take_right, width};
use crate::tui::context::{Notice, Tab};
use crate::tui::keymap::{Binding, Global, label, table};
use crate::tui::theme::Tone;

pub fn title_bar(
    canvas: &mut Canvas,
    mut line: Rect,
    current: Tab,
    headlines: &[String],
    source: Option<[String; 2]>,
) {
    if line.width >= if source.is_some() { 90 } else { 58 } {
        canvas.write(&mut line, "topple  ", canvas.ink(Tone::Accent).bold());
    }
    for (tab, name) in [(Tab::Dominoes, canvas.lang.dominoes()), (Tab::Combo, canvas.lang.combo())]
    {
        let place = match tab == current {
            true => canvas.write(&mut line, &format!(" {name} "), canvas.fill(Tone::Text).bold()),
            false => canvas.write(&mut line, &format!(" {name} "), canvas.ink(Tone::Dim)),
        };
        canvas.target(place, Target::Tab(tab));
    }
    // The file's name gets room before a longer headline does, but never all of it.
    let wanted = source.as_ref().map_or(0, |[name, case]| width(name).min(18) + width(case) + 3);
    let fitting = |room: u16| headlines.iter().find(|headline| width(headline) < room);
    let shortest = || headlines.last().filter(|headline| width(headline) < line.width);
    if let Some(headline) = fitting(line.width.saturating_sub(wanted)).or_else(shortest) {
        canvas.write_right(&mut line, headline, canvas.ink(Tone::Text).bold());
    }
    if let Some([name, case]) = source {
        take_left(&mut line, 1);
        let name = shorten(&name, line.width.saturating_sub(width(&case) + 1).into());
        let place = canvas.text(line, &format!("{name}{case}"), canvas.ink(Tone::Accent));
        canvas.target(place, Target::Key(table::CASES));
    }
}

/// Covers the bottom of `body` with `notice`.
pub fn notice(canvas: &mut Canvas, mut body: Rect, notice: &Notice) {
    let rows =
        wrap(&printable(&notice.text), body.width.saturating_sub(2).into()).len().clamp(2, 4);
    let mut area = take_bottom(&mut body, rows as u16);
    canvas.clear(area);
    let bar = take_left(&mut area, 2);
    canvas.flood(
        Rect { width: 1, ..bar },
        canvas.glyphs.heavy.vertical_left,
        canvas.ink(notice.tone),
    );
    canvas.paragraph(&mut area, &notice.text, canvas.ink(notice.tone).bold());
}

/// Names as many of the keys as fit. Help always fits, at the right.
pub fn hint_bar(canvas: &mut Canvas, mut line: Rect, bindings: &[Binding]) {
    let is_help = |binding: &Binding| binding.global == Some(Global::Help);
    let mut hinted: Vec<&Binding> = bindings.iter().filter(|binding| binding.hinted > 0).collect();
    hinted.sort_by_key(|binding| !is_help(binding));
    for binding in hinted {
        let (keys, what) = (&binding.keys[..binding.hinted], (binding.what)(canvas.lang));
        let names = label(keys, canvas.glyphs);
        let needed = width(&names) + 1 + width(what);
        if needed + 1 > line.width {
            break;
        }
        let mut place = if is_help(binding) {
            take_right(&mut line, needed)
        } else {
            take_left(&mut line, needed + 2)
        };
        if let [key] = *keys {
            canvas.target(place, Target::Key(key));
        }
        canvas.write(&mut place, &names, canvas.ink(Tone::Accent).bold());
        canvas.write(&mut place, &format!(" {what}"), canvas.ink(Tone::Dim));
    }
}

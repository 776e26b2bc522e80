//! What surrounds every screen: the title bar, notices and the hint bar.

use ratatui::layout::Rect;

use crate::text::{printable, wrap};
use crate::tui::action::{Action, Tab};
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_right, width};
use crate::tui::keymap::{self, Binding, Mode};
use crate::tui::screen::Notice;
use crate::tui::theme::Tone;

pub fn title_bar(canvas: &mut Canvas, mut line: Rect, current: Tab, headlines: &[String]) {
    if line.width >= 58 {
        canvas.write(&mut line, "topple  ", canvas.ink(Tone::Accent).bold());
    }
    for (tab, name) in [(Tab::Dominoes, canvas.lang.dominoes()), (Tab::Combo, canvas.lang.combo())]
    {
        let place = match tab == current {
            true => canvas.write(&mut line, &format!(" {name} "), canvas.fill(Tone::Text).bold()),
            false => canvas.write(&mut line, &format!(" {name} "), canvas.ink(Tone::Dim)),
        };
        canvas.target(place, Action::Show(tab));
    }
    if let Some(headline) = headlines.iter().find(|headline| width(headline) < line.width) {
        canvas.write_right(&mut line, headline, canvas.ink(Tone::Text).bold());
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

/// Names as many of the mode's keys as fit. Help always fits, at the right.
pub fn hint_bar(canvas: &mut Canvas, mut line: Rect, mode: Mode) {
    let hint = |binding: &'static Binding| {
        Some((binding, binding.hint(canvas.glyphs)?, (binding.what)(canvas.lang)))
    };
    let (help, others): (Vec<_>, Vec<_>) = keymap::bindings(mode)
        .filter_map(hint)
        .partition(|(binding, ..)| binding.action() == Some(&Action::Help));
    let hints = help
        .into_iter()
        .map(|hint| (hint, true))
        .chain(others.into_iter().map(|hint| (hint, false)));
    for ((binding, keys, what), at_right) in hints {
        let needed = width(&keys) + 1 + width(what);
        if needed + 1 > line.width {
            break;
        }
        let mut place =
            if at_right { take_right(&mut line, needed) } else { take_left(&mut line, needed + 2) };
        if let Some(action) = binding.action() {
            canvas.target(place, action.clone());
        }
        canvas.write(&mut place, &keys, canvas.ink(Tone::Accent).bold());
        canvas.write(&mut place, &format!(" {what}"), canvas.ink(Tone::Dim));
    }
}

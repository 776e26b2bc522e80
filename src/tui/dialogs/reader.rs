//! Text that scrolls: the help page, and diagnostics.

use std::cell::Cell;

use ratatui::layout::Rect;

use crate::text::wrap;
use crate::tui::canvas::{Canvas, middle, take_left, take_right, take_top, width};
use crate::tui::context::Context;
use crate::tui::glyphs::Glyphs;
use crate::tui::keymap::{Binding, Keymap, Motion, label, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::theme::Tone;
use crate::tui::widgets::panel::heading;

enum Block {
    Heading(&'static str),
    Text(String),
    Keys(String, &'static str),
}

/// One row of a block, once it is wrapped.
enum Line<'a> {
    Heading(&'a str),
    Text(&'a str),
    Keys(&'a str, &'a str),
}

struct Reader {
    title: &'static str,
    tone: Tone,
    blocks: Vec<Block>,
    /// The first line shown. Drawing keeps it within the text, as only drawing knows the wrapping.
    top: Cell<usize>,
}

pub fn problem(text: String, cx: &mut Context) {
    let (title, blocks) = (cx.lang.cannot_open(), vec![Block::Text(text)]);
    cx.open(Reader { title, tone: Tone::Bad, blocks, top: Cell::new(0) });
}

/// Shows the keys that apply `here`, the rules, and then the keys of the other screens.
pub fn help(here: Vec<Binding>, cx: &mut Context) {
    let (lang, glyphs) = (cx.lang, Glyphs::get(cx.settings));
    let keys = |binding: Binding| Block::Keys(label(&binding.keys, glyphs), (binding.what)(lang));
    let mut blocks = vec![Block::Heading(lang.help_keys_here())];
    blocks.extend(here.into_iter().map(keys));
    blocks.extend([Block::Heading(lang.dominoes()), Block::Text(lang.rules_domino().into())]);
    blocks.extend([Block::Heading(lang.combo()), Block::Text(lang.rules_combo().into())]);
    blocks.extend([Block::Heading(lang.mouse()), Block::Text(lang.help_mouse().into())]);
    for (title, bindings) in table::chapters() {
        blocks.push(Block::Heading(title(lang)));
        blocks.extend(bindings.into_iter().filter(|binding| binding.global.is_none()).map(keys));
    }
    cx.open(Reader { title: lang.help_title(), tone: Tone::Accent, blocks, top: Cell::new(0) });
}

impl Reader {
    fn scroll(&self, by: isize) {
        self.top.set(self.top.get().saturating_add_signed(by));
    }

    fn lines(&self, columns: u16) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for block in &self.blocks {
            match block {
                Block::Heading(title) => {
                    lines.extend((!lines.is_empty()).then_some(Line::Text("")));
                    lines.push(Line::Heading(title));
                }
                Block::Text(text) => {
                    lines.extend(wrap(text, columns.into()).into_iter().map(Line::Text))
                }
                Block::Keys(keys, what) if KEYS_WIDTH + width(what) > columns => {
                    lines.extend([Line::Keys(keys, ""), Line::Text(what)])
                }
                Block::Keys(keys, what) => lines.push(Line::Keys(keys, what)),
            }
        }
        lines
    }
}

const KEYS_WIDTH: u16 = 14;

impl Controls for Reader {
    type Action = Motion;

    fn keys(&self) -> Keymap<Motion> {
        table::reader()
    }

    fn act(&mut self, motion: Motion, _: &mut Context) {
        self.scroll(match motion {
            Motion::Go(direction) => direction.delta().0.into(),
            Motion::PageUp => -8,
            Motion::PageDown => 8,
            Motion::Home => isize::MIN,
            Motion::End => isize::MAX,
        });
    }
}

impl Screen for Reader {
    fn is_dialog(&self) -> bool {
        true
    }

    fn point(&mut self, gesture: Gesture, _: &mut Context) {
        if let Gesture::Wheel(direction) = gesture {
            self.scroll(3 * isize::from(direction.delta().0));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = area.width.min(76);
        let lines = self.lines(width.saturating_sub(6));
        let mut inside =
            canvas.window(middle(area, width, lines.len() as u16 + 2), self.title, self.tone);
        let room = usize::from(inside.height);
        self.top.set(self.top.get().min(lines.len().saturating_sub(room)));
        let track = take_right(&mut inside, 1);
        if lines.len() > room {
            canvas.scroll_bar(track, self.top.get(), lines.len());
        }
        take_right(&mut inside, 1);
        for line in lines.iter().skip(self.top.get()).take(room) {
            let mut place = take_top(&mut inside, 1);
            let text = match *line {
                Line::Heading(title) => {
                    heading(canvas, &mut place, title);
                    continue;
                }
                Line::Keys(keys, what) => {
                    canvas.text(
                        take_left(&mut place, KEYS_WIDTH),
                        keys,
                        canvas.ink(Tone::Accent).bold(),
                    );
                    what
                }
                Line::Text(text) => text,
            };
            canvas.text(place, text, canvas.ink(Tone::Text));
        }
    }
}

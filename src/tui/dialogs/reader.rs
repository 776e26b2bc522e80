//! Text that scrolls: the help page, and diagnostics.

use std::cell::Cell;

use ratatui::layout::Rect;

use crate::domino::Direction;
use crate::text::wrap;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle, take_left, take_right, take_top, width};
use crate::tui::glyphs::Glyphs;
use crate::tui::keymap::{self, Binding, Mode};
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::scroll_bar;
use crate::tui::widgets::panel::heading;
use crate::words::Lang;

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

pub struct Reader {
    title: &'static str,
    tone: Tone,
    blocks: Vec<Block>,
    /// The first line shown. Drawing keeps it within the text, as only drawing knows the wrapping.
    top: Cell<usize>,
}

impl Reader {
    pub fn problem(text: String, lang: Lang) -> Self {
        Self {
            title: lang.cannot_open(),
            tone: Tone::Bad,
            blocks: vec![Block::Text(text)],
            top: Cell::new(0),
        }
    }

    /// The keys of `mode`, the rules, and then the keys of the other screens.
    pub fn help(mode: Mode, lang: Lang, glyphs: &Glyphs) -> Self {
        let keys = |binding: &Binding| Block::Keys(binding.all_keys(glyphs), (binding.what)(lang));
        let mut blocks = vec![Block::Heading(lang.help_keys_here())];
        blocks.extend(keymap::bindings(mode).map(keys));
        blocks.extend([Block::Heading(lang.dominoes()), Block::Text(lang.rules_domino().into())]);
        blocks.extend([Block::Heading(lang.combo()), Block::Text(lang.rules_combo().into())]);
        blocks.extend([Block::Heading(lang.mouse()), Block::Text(lang.help_mouse().into())]);
        let sections: [(_, &[Mode]); 4] = [
            (lang.help_playing(), &[Mode::Attack, Mode::Aim, Mode::Defend, Mode::Wait]),
            (lang.help_replay(), &[Mode::Review]),
            (lang.combo(), &[Mode::Combo]),
            (lang.editor(), &[Mode::Editor]),
        ];
        for (title, modes) in sections {
            let own = |binding: &&Binding| {
                modes.iter().any(|&mode| binding.applies_in(mode))
                    && !binding.applies_in(Mode::Start)
            };
            blocks.push(Block::Heading(title));
            blocks.extend(keymap::all_bindings().filter(own).map(keys));
        }
        Self { title: lang.help_title(), tone: Tone::Accent, blocks, top: Cell::new(0) }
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

impl Screen for Reader {
    fn mode(&self) -> Mode {
        Mode::Reader
    }

    fn act(&mut self, action: Action, _: &mut Context) {
        let by = match action {
            Action::Go(Direction::North) => -1,
            Action::Go(Direction::South) => 1,
            Action::Wheel(direction) => 3 * isize::from(direction.delta().0),
            Action::PageUp => -8,
            Action::PageDown => 8,
            Action::Home => isize::MIN,
            Action::End => isize::MAX,
            _ => 0,
        };
        self.top.set(self.top.get().saturating_add_signed(by));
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
            scroll_bar(canvas, track, self.top.get(), lines.len());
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

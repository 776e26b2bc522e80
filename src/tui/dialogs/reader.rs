//! Text that scrolls: the help page, and diagnostics.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::domino::Direction;
use crate::text::wrap;
use crate::tui::core::area::{middle, side_by_side, take_left, take_top, width};
use crate::tui::core::{
    Binding, Canvas, Context, Controls, Gesture, Global, Glyphs, Keymap, Motion, Screen, Tone, keys,
};
use crate::words::{Lang, Phrase};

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
    /// The first line shown.
    top: usize,
}

pub fn problem(text: String, cx: &mut Context) {
    let (title, blocks) = (cx.lang.cannot_open(), vec![Block::Text(text)]);
    cx.push(Reader { title, tone: Tone::Bad, blocks, top: 0 });
}

/// Shows the keys that apply `here`, the rules, and then the keys of the other screens.
pub fn help(here: Vec<Binding>, chapters: Vec<(Phrase, Vec<Binding>)>, cx: &mut Context) {
    let (lang, glyphs) = (cx.lang, Glyphs::get(cx.settings));
    let keys =
        |binding: Binding| Block::Keys(keys::label(&binding.keys, glyphs), (binding.what)(lang));
    let mut blocks = vec![Block::Heading(lang.help_keys_here())];
    blocks.extend(here.into_iter().map(keys));
    blocks.extend([Block::Heading(lang.dominoes()), Block::Text(lang.rules_domino().into())]);
    blocks.extend([Block::Heading(lang.combo()), Block::Text(lang.rules_combo().into())]);
    blocks.extend([Block::Heading(lang.mouse()), Block::Text(lang.help_mouse().into())]);
    for (title, bindings) in chapters {
        blocks.push(Block::Heading(title(lang)));
        blocks.extend(bindings.into_iter().filter(|binding| binding.global.is_none()).map(keys));
    }
    cx.push(Reader { title: lang.help_title(), tone: Tone::Accent, blocks, top: 0 });
}

impl Reader {
    fn scroll(&mut self, way: Direction, lines: usize) {
        self.top = match way {
            Direction::North => self.top.saturating_sub(lines),
            Direction::South => self.top.saturating_add(lines),
            Direction::East | Direction::West => self.top,
        };
    }

    /// The window in `area`, and the lines as they wrap in it.
    fn page(&self, area: Rect) -> (Rect, Vec<Line<'_>>) {
        let width = area.width.min(76);
        let lines = self.lines(width.saturating_sub(6));
        (middle(area, width, lines.len() as u16 + 2), lines)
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
        let mut keys = Keymap::new();
        keys.steer(&[Direction::North, Direction::South], Motion::Go, Lang::key_scroll);
        keys.pages(|motion| motion);
        keys.global(keys::BACK, Global::Back, Lang::key_close);
        keys.global(keys::ACCEPT, Global::Back, Lang::key_close).unhinted();
        keys.global(keys::HELP, Global::Back, Lang::key_close).unhinted();
        keys.global(keys::QUIT, Global::Quit, Lang::key_quit).unhinted();
        keys.signals(Global::Quit)
    }

    fn act(&mut self, motion: Motion, _: &mut Context) {
        match motion {
            Motion::Go(way) => self.scroll(way, 1),
            Motion::PageUp => self.scroll(Direction::North, 8),
            Motion::PageDown => self.scroll(Direction::South, 8),
            Motion::Home => self.top = 0,
            Motion::End => self.top = usize::MAX,
        }
    }
}

impl Screen for Reader {
    fn is_dialog(&self) -> bool {
        true
    }

    fn point(&mut self, gesture: Gesture, _: &mut Context) {
        if let Gesture::Wheel(direction) = gesture {
            self.scroll(direction, 3);
        }
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let (window, lines) = self.page(area);
        self.top = self.top.min((lines.len() + 2).saturating_sub(window.height.into()));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (window, lines) = self.page(area);
        let inside = canvas.window(window, self.title, self.tone);
        let [mut text, _, track] = side_by_side(inside, [Fill(1), Length(1), Length(1)]);
        if lines.len() > inside.height.into() {
            canvas.scroll_bar(track, self.top, lines.len());
        }
        for line in lines.iter().skip(self.top).take(inside.height.into()) {
            let mut place = take_top(&mut text, 1);
            match *line {
                Line::Heading(title) => canvas.heading(&mut place, title),
                Line::Keys(keys, what) => {
                    canvas.text(
                        take_left(&mut place, KEYS_WIDTH),
                        keys,
                        canvas.ink(Tone::Accent).bold(),
                    );
                    canvas.text(place, what, canvas.ink(Tone::Text));
                }
                Line::Text(text) => {
                    canvas.text(place, text, canvas.ink(Tone::Text));
                }
            }
        }
    }
}

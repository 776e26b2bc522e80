//! Text that scrolls: the help page, and diagnostics.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::domino::Direction;
use crate::text::wrap;
use crate::tui::core::area::{middle, side_by_side, take_left, take_top, width};
use crate::tui::core::{
    Binding, Canvas, Context, Event, Gesture, Global, Glyphs, Keymap, Motion, Next, Tone, keys,
};
use crate::words::{Lang, Phrase};

const KEYS_WIDTH: u16 = 14;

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
    /// The first line shown.
    top: usize,
}

impl Reader {
    pub fn problem(text: String, lang: Lang) -> Self {
        Self { title: lang.cannot_open(), tone: Tone::Bad, blocks: vec![Block::Text(text)], top: 0 }
    }

    /// Shows the keys that apply `here`, the rules, and then the keys of the other screens.
    pub fn help(here: Vec<Binding>, chapters: Vec<(Phrase, Vec<Binding>)>, cx: &Context) -> Self {
        let lang = cx.lang;
        let glyphs = Glyphs::get(cx.settings);
        let keys = |binding: Binding| {
            Block::Keys(keys::label(&binding.keys, glyphs), (binding.what)(lang))
        };
        let mut blocks = vec![Block::Heading(lang.help_keys_here())];
        blocks.extend(here.into_iter().map(keys));
        blocks.extend([Block::Heading(lang.dominoes()), Block::Text(lang.rules_domino().into())]);
        blocks.extend([Block::Heading(lang.combo()), Block::Text(lang.rules_combo().into())]);
        blocks.extend([Block::Heading(lang.mouse()), Block::Text(lang.help_mouse().into())]);
        for (title, bindings) in chapters {
            blocks.push(Block::Heading(title(lang)));
            blocks
                .extend(bindings.into_iter().filter(|binding| binding.global.is_none()).map(keys));
        }
        Self { title: lang.help_title(), tone: Tone::Accent, blocks, top: 0 }
    }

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

    pub fn keys() -> Keymap<Motion> {
        let mut keys = Keymap::new();
        keys.steer(&[Direction::North, Direction::South], Motion::Go, Lang::key_scroll);
        keys.pages(|motion| motion);
        keys.global(keys::BACK, Global::Back, Lang::key_close);
        keys.global(keys::ACCEPT, Global::Back, Lang::key_close).unhinted();
        keys.global(keys::HELP, Global::Back, Lang::key_close).unhinted();
        keys.global(keys::QUIT, Global::Quit, Lang::key_quit).unhinted();
        keys.signals(Global::Quit)
    }

    pub fn update(&mut self, event: &Event) -> Next {
        match (Self::keys().action_for(event), event) {
            (Some(Motion::Go(way)), _) => self.scroll(way, 1),
            (Some(Motion::PageUp), _) => self.scroll(Direction::North, 8),
            (Some(Motion::PageDown), _) => self.scroll(Direction::South, 8),
            (Some(Motion::Home), _) => self.top = 0,
            (Some(Motion::End), _) => self.top = usize::MAX,
            (None, Event::Mouse(Gesture::Wheel(way))) => self.scroll(*way, 3),
            (None, _) => {}
        }
        Next::Stay
    }

    pub fn lay_out(&mut self, area: Rect) {
        let (window, lines) = self.page(area);
        self.top = self.top.min((lines.len() + 2).saturating_sub(window.height.into()));
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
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

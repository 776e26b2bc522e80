//! A dialog with read-only text that scrolls. It shows the help page, and errors in files.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::window::window;
use crate::domino::Direction;
use crate::tui::core::area::middle;
use crate::tui::core::{Event, Gesture, Global, Keymap, Motion, Next, Tone, Ui, keys};
use crate::tui::widgets::lines::wrapped;
use crate::tui::widgets::menu::scroll_bar;
use crate::words::Lang;

pub enum Part {
    Heading(&'static str),
    Text(String),
    /// A row in two columns: a key's name or a sample symbol, and its meaning.
    Entry(Span<'static>, &'static str),
}

pub struct Reader {
    title: &'static str,
    tone: Tone,
    parts: Vec<Part>,
    /// The index of the first visible line, after wrapping.
    top: usize,
}

impl Reader {
    pub fn new(title: &'static str, tone: Tone, parts: Vec<Part>) -> Self {
        Self { title, tone, parts, top: 0 }
    }

    pub fn problem(text: &str, lang: Lang) -> Self {
        Self::new(
            lang.cannot_open(),
            Tone::Bad,
            text.lines().map(|line| Part::Text(line.into())).collect(),
        )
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

    fn scroll(&mut self, way: Direction, lines: usize) {
        self.top = match way {
            Direction::North => self.top.saturating_sub(lines),
            Direction::South => self.top.saturating_add(lines),
            Direction::East | Direction::West => self.top,
        };
    }

    /// Returns the dialog's rectangle within `area`, and all the text wrapped to fit its width.
    fn page(&self, area: Rect) -> (Rect, Vec<Line<'static>>) {
        const INDENT: u16 = 14;
        let width = area.width.min(78);
        let columns = width.saturating_sub(6);
        let mut lines = Vec::new();
        for part in &self.parts {
            match part {
                Part::Heading(title) => lines.extend([Line::default(), Line::from(title.bold())]),
                Part::Text(text) => lines.extend(wrapped(text, columns)),
                Part::Entry(label, meaning) => {
                    let mut label = label.clone();
                    for rest in wrapped(meaning, columns.saturating_sub(INDENT)) {
                        let gap =
                            " ".repeat(usize::from(INDENT).saturating_sub(label.width()).max(1));
                        lines.push(Line::from(vec![
                            std::mem::take(&mut label),
                            (gap + &rest.to_string()).into(),
                        ]));
                    }
                }
            }
        }
        (middle(area, width, lines.len() as u16 + 2), lines)
    }

    pub fn lay_out(&mut self, area: Rect) {
        let (frame, lines) = self.page(area);
        self.top = self.top.min((lines.len() + 2).saturating_sub(frame.height.into()));
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let (frame, lines) = self.page(area);
        let inside = window(ui, frame, self.title, self.tone);
        let inside = scroll_bar(ui, inside, self.top, lines.len());
        ui.render(Paragraph::new(lines).scroll((self.top as u16, 0)), inside);
    }
}

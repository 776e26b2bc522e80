//! A dialog in which the player types one line of text, such as a cell, a number or a path.

use std::path::PathBuf;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Position as Point;
use ratatui::layout::Rect;
use ratatui::text::Line;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::window::window;
use crate::domino::{Board, Cell, Rule, Size};
use crate::scenario::Deal;
use crate::store::paths;
use crate::text::{self, printable};
use crate::tui::core::area::{middle, stacked, width};
use crate::tui::core::{Event, Global, Keymap, TextInput, Tone, Ui, keys};
use crate::tui::widgets::lines::wrapped;
use crate::words::Lang;

/// The most characters that are taken from one paste. This is enough for any path.
const LONGEST: usize = 4096;

/// A function that parses the typed text. It returns `None` if the text is not acceptable.
type Reading<T> = Box<dyn Fn(&str) -> Option<T>>;

pub struct Prompt<T> {
    title: &'static str,
    /// The instruction under the text field, which says what to type.
    wanted: String,
    input: Input,
    /// Whether the text was submitted and rejected. The next typed key clears this.
    refused: bool,
    read: Reading<T>,
}

/// The state of a prompt after it has handled an event.
pub enum Outcome<T> {
    Open,
    Cancelled,
    Chosen(T),
}

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Cancel,
}

/// The constructors, one for each kind of question. Their `action` argument wraps the parsed value
/// in the caller's action type, and is usually an enum variant such as `Action::SetSize`.
impl<T: 'static> Prompt<T> {
    fn new(
        title: &'static str,
        wanted: impl Into<String>,
        read: impl Fn(&str) -> Option<T> + 'static,
    ) -> Self {
        let input = Input::default();
        Self { title, wanted: wanted.into(), input, refused: false, read: Box::new(read) }
    }

    pub fn cell(size: Size, action: fn(Cell) -> T, lang: Lang) -> Self {
        Self::new(lang.go_to_cell(), lang.ask_cell(size.rows(), size.cols()), move |text| {
            let (row, col) = text::number_pair(text)?;
            let cell = Cell::new(row.checked_sub(1)?, col.checked_sub(1)?);
            size.contains(cell).then(|| action(cell))
        })
    }

    pub fn step(last: usize, action: fn(usize) -> T, lang: Lang) -> Self {
        Self::new(lang.go_to_step(), lang.ask_number(0, last), move |text| {
            text.parse().ok().filter(|&step| step <= last).map(action)
        })
    }

    pub fn deal(rule: Rule, action: fn(Deal) -> T, lang: Lang) -> Self {
        Self::new(lang.deal_number(), lang.ask_number(1, Deal::COUNT), move |text| {
            Deal::numbered(rule, text.parse().ok()?).map(action)
        })
    }

    pub fn size(action: fn(Size) -> T, lang: Lang) -> Self {
        Self::new(lang.size(), lang.ask_size(Size::MAX_SIDE), move |text| {
            Size::typed(text).map(action)
        })
    }

    pub fn rounds(action: fn(u32) -> T, lang: Lang) -> Self {
        Self::new(lang.rounds(), lang.ask_number(1, Board::MAX_ROUNDS), move |text| {
            text.parse().ok().filter(|rounds| (1..=Board::MAX_ROUNDS).contains(rounds)).map(action)
        })
    }

    pub fn name(current: &str, action: fn(String) -> T, lang: Lang) -> Self {
        let prompt = Self::new(lang.name(), lang.ask_name(), move |text| Some(action(text.into())));
        Self { input: current.into(), ..prompt }
    }

    pub fn path(title: &'static str, wanted: &str, action: fn(PathBuf) -> T) -> Self {
        Self::new(title, wanted, move |text| (!text.is_empty()).then(|| action(paths::typed(text))))
    }
}

impl<T> Prompt<T> {
    pub fn keys() -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.key(keys::ACCEPT, Action::Done, Lang::key_done);
        keys.key(keys::BACK, Action::Cancel, Lang::key_close);
        keys.bindings.text = TextInput::TypedOrPasted;
        keys.signals(Global::Quit)
    }

    pub fn update(&mut self, event: &Event) -> Outcome<T> {
        match (Self::keys().action_for(event), event) {
            (Some(Action::Cancel), _) => return Outcome::Cancelled,
            (Some(Action::Done), _) => match (self.read)(self.input.value().trim()) {
                Some(value) => return Outcome::Chosen(value),
                None => self.refused = true,
            },
            (None, Event::Typed(key)) => {
                self.refused = false;
                if let Some(request) = to_input_request(&crossterm::event::Event::Key(*key)) {
                    self.input.handle(request);
                }
            }
            (None, Event::Paste(text)) => self.paste(text),
            (None, _) => {}
        }
        Outcome::Open
    }

    fn paste(&mut self, text: &str) {
        let line =
            text.trim().chars().take(LONGEST).map(|c| if c.is_whitespace() { ' ' } else { c });
        for c in printable(&line.collect::<String>()).chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let inside = window(ui, middle(area, 56, 6), self.title, Tone::Text);
        let [field, _, help] = stacked(inside, [Length(1), Length(1), Fill(1)]);
        let value = self.input.value();
        let caret = value.char_indices().nth(self.input.cursor()).map_or(value.len(), |(at, _)| at);
        let (before, after) = value.split_at(caret);
        let before = printable(before);
        let before = text::suffix(&before, field.width.saturating_sub(3).into());
        ui.caret = Some(Point::new(field.x + 2 + width(before), field.y));
        let line = format!("{} {before}{}", ui.glyphs.pointer, printable(after));
        ui.render(Line::styled(line, ui.theme.slab), field);
        let help_text = if self.refused {
            wrapped(&ui.lang.refused(&self.wanted), help.width).style(ui.theme.bad.ink)
        } else {
            wrapped(&self.wanted, help.width).style(ui.theme.muted)
        };
        ui.render(help_text, help);
    }
}

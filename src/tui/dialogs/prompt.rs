//! One line of typed text, and the questions that are asked with it.

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::{Position, Rect};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::domino::{Board, Cell, Seat, Size};
use crate::scenario::Scenario;
use crate::store::typed_path;
use crate::text::{self, printable};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle, take_top, width};
use crate::tui::effect::Effect;
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::theme::Tone;
use crate::words::Lang;

/// More characters than any path has.
const LONGEST: usize = 4096;

/// Turns the text into a request, if it is acceptable.
type Reading = Box<dyn Fn(&str) -> Option<Request>>;

pub struct Prompt {
    title: &'static str,
    /// What to type.
    wanted: String,
    input: Input,
    refused: bool,
    read: Reading,
}

impl Prompt {
    fn new(
        title: &'static str,
        wanted: impl Into<String>,
        read: impl Fn(&str) -> Option<Request> + 'static,
    ) -> Self {
        Self {
            title,
            wanted: wanted.into(),
            input: Input::default(),
            refused: false,
            read: Box::new(read),
        }
    }
}

pub fn cell(size: Size, lang: Lang) -> Prompt {
    Prompt::new(lang.go_to_cell(), lang.ask_cell(size.rows(), size.cols()), move |text| {
        let (row, col) = text::number_pair(text)?;
        let cell = Cell::new(row.checked_sub(1)?, col.checked_sub(1)?);
        size.contains(cell).then_some(Request::Act(Action::Focus(cell)))
    })
}

pub fn step(last: usize, lang: Lang) -> Prompt {
    Prompt::new(lang.go_to_step(), lang.ask_number(0, last), move |text| {
        text.parse().ok().filter(|&step| step <= last).map(|step| Request::Act(Action::Seek(step)))
    })
}

pub fn size(lang: Lang) -> Prompt {
    Prompt::new(lang.size(), lang.ask_size(Size::MAX_SIDE), |text| {
        Size::typed(text).map(|size| Request::Act(Action::SetSize(size)))
    })
}

pub fn rounds(lang: Lang) -> Prompt {
    Prompt::new(lang.rounds(), lang.ask_number(1, Board::MAX_ROUNDS), |text| {
        let rounds = text.parse().ok().filter(|rounds| (1..=Board::MAX_ROUNDS).contains(rounds))?;
        Some(Request::Act(Action::SetRounds(rounds)))
    })
}

pub fn name(seat: Seat, current: &str, lang: Lang) -> Prompt {
    let read = move |text: &str| Some(Request::Act(Action::SetName(seat, text.into())));
    Prompt { input: current.into(), ..Prompt::new(lang.name(), lang.ask_name(), read) }
}

pub fn open(lang: Lang) -> Prompt {
    Prompt::new(lang.open_title(), lang.ask_path(), |text| {
        (!text.is_empty()).then(|| Request::Effect(Effect::Load(typed_path(text))))
    })
}

pub fn save(scenario: Scenario, lang: Lang) -> Prompt {
    Prompt::new(lang.save_as(), lang.ask_file_name(), move |text| {
        let save =
            || Effect::Save { path: typed_path(text), scenario: scenario.clone(), replace: false };
        (!text.is_empty()).then(|| Request::Effect(save()))
    })
}

impl Screen for Prompt {
    fn mode(&self) -> Mode {
        Mode::Prompt
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Accept {
            match (self.read)(self.input.value().trim()) {
                Some(request) => cx.requests.extend([Request::CloseDialog, request]),
                None => self.refused = true,
            }
        }
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut Context) {
        self.refused = false;
        if let Some(request) = to_input_request(&Event::Key(key)) {
            self.input.handle(request);
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> bool {
        let line =
            text.trim().chars().take(LONGEST).map(|c| if c.is_whitespace() { ' ' } else { c });
        for c in printable(&line.collect::<String>()).chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut inside = canvas.window(middle(area, 56, 6), self.title, Tone::Accent);
        let mut field = take_top(&mut inside, 1);
        canvas.write(&mut field, &format!("{} ", canvas.glyphs.pointer), canvas.ink(Tone::Accent));
        let style = canvas.ink(Tone::Text).underlined();
        canvas.flood(field, " ", style);

        let value = self.input.value();
        let (before, after) = value.split_at(
            value.char_indices().nth(self.input.cursor()).map_or(value.len(), |(at, _)| at),
        );
        let before = printable(before);
        let before = text::suffix(&before, field.width.saturating_sub(1).into());
        canvas.drawn.caret = Some(Position::new(field.x + width(before), field.y));
        canvas.write(&mut field, before, style);
        canvas.text(field, text::prefix(after, field.width.into()), style);

        take_top(&mut inside, 1);
        match self.refused {
            true => canvas.paragraph(
                &mut inside,
                &canvas.lang.refused(&self.wanted),
                canvas.ink(Tone::Bad).bold(),
            ),
            false => canvas.paragraph(&mut inside, &self.wanted, canvas.ink(Tone::Dim)),
        }
    }
}

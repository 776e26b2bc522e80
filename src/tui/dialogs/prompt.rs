//! One line of typed text, and the questions that are asked with it.

use std::path::PathBuf;

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Position as Point;
use ratatui::layout::Rect;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::domino::{Board, Cell, Rule, Size};
use crate::scenario::Deal;
use crate::store::paths;
use crate::text::{self, printable};
use crate::tui::core::area::{middle, stacked, width};
use crate::tui::core::{
    Canvas, Context, Controls, Global, Keymap, Reply, Request, Screen, Tone, keys,
};
use crate::words::Lang;

/// More characters than any path has.
const LONGEST: usize = 4096;

/// Turns the text into a value, if it is acceptable.
type Reading<T> = Box<dyn Fn(&str) -> Option<T>>;

struct Prompt<T> {
    title: &'static str,
    /// What to type.
    wanted: String,
    input: Input,
    refused: bool,
    read: Reading<T>,
    reply: Option<Reply<T>>,
}

#[derive(Clone, Copy)]
struct Done;

impl<T> Prompt<T> {
    fn new(
        title: &'static str,
        wanted: impl Into<String>,
        reply: Reply<T>,
        read: impl Fn(&str) -> Option<T> + 'static,
    ) -> Self {
        let (wanted, read) = (wanted.into(), Box::new(read));
        Self { title, wanted, input: Input::default(), refused: false, read, reply: Some(reply) }
    }
}

pub fn cell(size: Size, reply: Reply<Cell>, cx: &mut Context) {
    let wanted = cx.lang.ask_cell(size.rows(), size.cols());
    cx.push(Prompt::new(cx.lang.go_to_cell(), wanted, reply, move |text| {
        let (row, col) = text::number_pair(text)?;
        Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?))
            .filter(|&cell| size.contains(cell))
    }));
}

pub fn step(last: usize, reply: Reply<usize>, cx: &mut Context) {
    let read = move |text: &str| text.parse().ok().filter(|&step| step <= last);
    cx.push(Prompt::new(cx.lang.go_to_step(), cx.lang.ask_number(0, last), reply, read));
}

pub fn deal(rule: Rule, reply: Reply<Deal>, cx: &mut Context) {
    let read = move |text: &str| Deal::numbered(rule, text.parse().ok()?);
    cx.push(Prompt::new(cx.lang.deal_number(), cx.lang.ask_number(1, Deal::COUNT), reply, read));
}

pub fn size(reply: Reply<Size>, cx: &mut Context) {
    cx.push(Prompt::new(cx.lang.size(), cx.lang.ask_size(Size::MAX_SIDE), reply, Size::typed));
}

pub fn rounds(reply: Reply<u32>, cx: &mut Context) {
    let read =
        |text: &str| text.parse().ok().filter(|rounds| (1..=Board::MAX_ROUNDS).contains(rounds));
    cx.push(Prompt::new(cx.lang.rounds(), cx.lang.ask_number(1, Board::MAX_ROUNDS), reply, read));
}

pub fn name(current: &str, reply: Reply<String>, cx: &mut Context) {
    let prompt = Prompt::new(cx.lang.name(), cx.lang.ask_name(), reply, |text| Some(text.into()));
    cx.push(Prompt { input: current.into(), ..prompt });
}

pub fn path(title: &'static str, wanted: &str, reply: Reply<PathBuf>, cx: &mut Context) {
    cx.push(Prompt::new(title, wanted, reply, |text| {
        (!text.is_empty()).then(|| paths::typed(text))
    }));
}

impl<T: Send + 'static> Controls for Prompt<T> {
    type Action = Done;

    fn keys(&self) -> Keymap<Done> {
        let mut keys = Keymap::new();
        keys.key(keys::ACCEPT, Done, Lang::key_done);
        keys.global(keys::BACK, Global::Back, Lang::key_close);
        keys.signals(Global::Quit)
    }

    fn act(&mut self, Done: Done, cx: &mut Context) {
        let Some(value) = (self.read)(self.input.value().trim()) else {
            self.refused = true;
            return;
        };
        cx.ask(Request::Close);
        cx.requests.extend(self.reply.take().map(|reply| Request::Deliver(reply.with(value))));
    }
}

impl<T: Send + 'static> Screen for Prompt<T> {
    fn is_dialog(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut Context) {
        self.refused = false;
        if let Some(request) = to_input_request(&Event::Key(key)) {
            self.input.handle(request);
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        let line =
            text.trim().chars().take(LONGEST).map(|c| if c.is_whitespace() { ' ' } else { c });
        for c in printable(&line.collect::<String>()).chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.window(middle(area, 56, 6), self.title, Tone::Accent);
        let [mut field, _, mut help] = stacked(inside, [Length(1), Length(1), Fill(1)]);
        canvas.write(&mut field, &format!("{} ", canvas.glyphs.pointer), canvas.ink(Tone::Accent));
        let style = canvas.ink(Tone::Text).underlined();
        canvas.flood(field, " ", style);

        let value = self.input.value();
        let (before, after) = value.split_at(
            value.char_indices().nth(self.input.cursor()).map_or(value.len(), |(at, _)| at),
        );
        let before = printable(before);
        let before = text::suffix(&before, field.width.saturating_sub(1).into());
        canvas.drawn.caret = Some(Point::new(field.x + width(before), field.y));
        canvas.write(&mut field, before, style);
        canvas.text(field, text::prefix(after, field.width.into()), style);

        if self.refused {
            canvas.paragraph(
                &mut help,
                &canvas.lang.refused(&self.wanted),
                canvas.ink(Tone::Bad).bold(),
            );
        } else {
            canvas.paragraph(&mut help, &self.wanted, canvas.ink(Tone::Dim));
        }
    }
}

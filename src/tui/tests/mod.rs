//! Tests of the app without a terminal: events in, frames and effects out, on a clock of our own.

mod combo;
mod duel;
mod editor;
mod follow;
mod monkey;
mod opening;
mod play;
mod replay;
mod screens;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::effect::{Effect, Event, Loaded};
use super::reply::{Answer, Job};
use super::{Launch, Place};
use crate::engine::Limits;
use crate::scenario::{self, Game, Needs, Scenario};
use crate::store::file::FileError;
use crate::store::games::SavedGame;
use crate::store::listing::Listing;
use crate::store::settings::Settings;
use crate::text::width;

/// A board for two legs of two rounds.
const MATCH: &str = "3 4 2\n2 1 3 1\n1 2 1 4\n3 1 1 2\n# topple-format: 1\n# legs: 2\n";
/// A finished leg that scores 8.
const FINISHED: &str = "3 4 3\n2 1 3 1\n1 2 1 4\n3 1 1 2\n3 1 E\n3 2\n2 4 W\n2 2\n1 3 S\n1 3\n";

fn scenario(text: &str) -> Scenario {
    Scenario::parse(text.as_bytes()).unwrap()
}

fn game(text: &str) -> Game {
    scenario(text).into_game().unwrap()
}

/// The app, with the world around it played by the test.
struct Driver {
    app: App,
    now: Instant,
    size: (u16, u16),
    /// The jobs that the app has asked for, oldest first.
    jobs: Vec<Job>,
    /// The files that it has read to describe them.
    peeked: Vec<PathBuf>,
    /// Every effect so far that the driver does not play itself.
    effects: Vec<Effect>,
}

impl Driver {
    fn with(place: Place, settings: Settings) -> Self {
        let now = Instant::now();
        let app = Launch {
            place,
            source: None,
            habits: Default::default(),
            warnings: Vec::new(),
            seed: 7,
        }
        .app(settings, now);
        let mut driver = Self {
            app,
            now,
            size: (80, 24),
            jobs: Vec::new(),
            peeked: Vec::new(),
            effects: Vec::new(),
        };
        driver.send(Event::Tick);
        driver
    }

    fn open(text: &str) -> Self {
        Self::with(Place::Open(scenario(text)), Settings::default())
    }

    fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Think(job) => self.jobs.push(job),
                Effect::Exists(_, reply) => self.answer(reply.with(false)),
                Effect::ListSolved(reply) => self.answer(reply.with(["learn-reach".into()].into())),
                Effect::Load(path, reply) => {
                    let problem = Scenario::parse(b"1 2 1\n1 1\n0 1 E").unwrap_err();
                    self.answer(reply.with(Loaded::Invalid(FileError::Invalid(path, problem))));
                }
                Effect::List(reply) => self.answer(reply.with(Listing {
                    folder: "/games".into(),
                    folders: vec!["/games/old".into()],
                    files: vec!["/games/예제 입력 1.txt".into(), "/games/\x1b[2J.txt".into()],
                    games: Some(vec![SavedGame {
                        path: "saved.txt".into(),
                        is_finished: true,
                        date: "2026-01-02 03:04".into(),
                    }]),
                })),
                Effect::Peek(path, reply) => {
                    let text =
                        if path == Path::new("saved.txt") { FINISHED } else { "2\nLR\n2\nSK" };
                    self.peeked.push(path);
                    self.answer(
                        reply.with(Ok(scenario::read(text.as_bytes(), Needs::Board).unwrap())),
                    );
                }
                other => self.effects.push(other),
            }
        }
        self.frame();
        self
    }

    fn answer(&mut self, answer: Answer) {
        self.send(Event::Answer(answer));
    }

    fn input(&mut self, input: event::Event) -> &mut Self {
        self.send(Event::Input(input))
    }

    /// Presses keys. Named ones go in angle brackets, as in `<Enter>` and `<S-Left>`.
    fn keys(&mut self, mut keys: &str) -> &mut Self {
        while let Some(first) = keys.chars().next() {
            let (key, rest) = match keys.strip_prefix('<').and_then(|named| named.split_once('>')) {
                Some((name, rest)) => (named_key(name), rest),
                None => (KeyCode::Char(first).into(), &keys[first.len_utf8()..]),
            };
            self.input(event::Event::Key(key));
            keys = rest;
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.input(event::Event::Paste(text.into()))
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.input(event::Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Where `text` first is on screen.
    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(row, line)| Some((width(&line[..line.find(text)?]) as u16, row)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let point = self.find(text);
        self.mouse(MouseEventKind::Down(MouseButton::Left), point)
            .mouse(MouseEventKind::Up(MouseButton::Left), point)
    }

    /// Runs the jobs that the app has asked for, and gives it the answers.
    fn think(&mut self) -> &mut Self {
        self.think_within(Limits::default())
    }

    fn think_within(&mut self, limits: Limits) -> &mut Self {
        for Job { work, cancel, .. } in std::mem::take(&mut self.jobs) {
            self.answer(work(Limits { cancel, ..limits.clone() }));
        }
        self
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while let Some(due) = self.app.due(self.now).filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.send(Event::Tick);
        }
        self.now = end;
        self
    }

    /// Waits for everything that moves, and checks that the app then sleeps.
    fn rest(&mut self) -> &mut Self {
        self.wait(Duration::from_secs(60));
        assert_eq!(self.app.due(self.now), None);
        self
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer, self.now);
        buffer
    }

    /// The frame as a terminal would show it.
    fn screen(&mut self) -> String {
        let frame = self.frame();
        let mut screen = String::new();
        for cells in frame.content.chunks(usize::from(self.size.0).max(1)) {
            let mut line = String::new();
            while let Some(cell) = cells.get(width(&line)) {
                line += cell.symbol();
            }
            screen += line.trim_end();
            screen.push('\n');
        }
        screen
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    fn latest_autosave(&self) -> Game {
        let latest = self.effects.iter().rev().find_map(|effect| {
            if let Effect::Autosave(_, game, _) = effect { Some(game.clone()) } else { None }
        });
        latest.expect("nothing was autosaved")
    }

    /// The moves of the latest autosave.
    fn autosaved(&self) -> String {
        let game = self.latest_autosave();
        game.record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
    }

    fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }
}

fn named_key(name: &str) -> KeyEvent {
    use KeyCode::*;
    let codes =
        [Enter, Esc, Tab, Left, Right, Up, Down, Home, End, Backspace, Delete, PageUp, PageDown];
    match name.split_once('-') {
        Some(("S", name)) => KeyEvent::new(named_key(name).code, KeyModifiers::SHIFT),
        Some((_, letter)) => KeyEvent::new(Char(letter.parse().unwrap()), KeyModifiers::CONTROL),
        None => codes.into_iter().find(|code| format!("{code:?}") == name).unwrap().into(),
    }
}

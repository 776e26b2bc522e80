//! Tests of the app without a terminal: events in, frames and effects out, on a clock of our own.

mod combo;
mod documents;
mod duel;
mod editor;
mod follow;
mod imports;
mod learning;
mod monkey;
mod opening;
mod play;
mod replay;
mod screens;

use std::fs;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use tempfile::TempDir;

use super::app::App;
use super::core::{Answer, Chore, Effect, Event, Job, Loaded};
use super::runtime::Disk;
use super::{Launch, Place};
use crate::engine::Limits;
use crate::scenario::{Game, Scenario};
use crate::store::Folders;
use crate::store::autosave::Saved;
use crate::store::file::FileError;
use crate::store::habits::Habits;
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

fn play(game: Game) -> Place {
    Place::Play { game, recording: None, deal: None }
}

/// A folder for all that topple stores, which several windows may share.
type Home = Rc<TempDir>;

/// The app, with the world around it played by the test. Only its own folders are real.
struct Driver {
    app: App,
    now: Instant,
    size: (u16, u16),
    home: Home,
    disk: Disk,
    /// The jobs that the app has asked for, oldest first.
    jobs: Vec<Job>,
    /// The autosaves that have yet to be written, which waits until something may read them.
    unwritten: Vec<Chore>,
    autosaves: Vec<Scenario>,
    /// What the user last saved to a file.
    saved: String,
    has_quit: bool,
    draws_after_events: bool,
}

impl Driver {
    fn at(home: &Home, place: Place, settings: Settings) -> Self {
        let (now, state) = (Instant::now(), home.path().join("state"));
        let habits = Habits::load(&state);
        let launch = Launch { place, source: None, habits, warnings: Vec::new(), seed: 7 };
        let mut driver = Self {
            app: launch.app(settings, now),
            now,
            size: (80, 24),
            home: home.clone(),
            disk: Disk::new(Some(Folders { config: home.path().into(), state })),
            jobs: Vec::new(),
            unwritten: Vec::new(),
            autosaves: Vec::new(),
            saved: String::new(),
            has_quit: false,
            draws_after_events: true,
        };
        driver.send(Event::Tick);
        driver
    }

    fn with(place: Place, settings: Settings) -> Self {
        Self::at(&tempfile::tempdir().unwrap().into(), place, settings)
    }

    fn start() -> Self {
        Self::with(Place::Start, Settings::default())
    }

    fn open(text: &str) -> Self {
        Self::with(Place::Open(scenario(text)), Settings::default())
    }

    /// Opens a second window.
    fn beside(&mut self, place: Place) -> Self {
        self.flush();
        Self::at(&self.home, place, Settings::default())
    }

    /// Closes the window, and opens another.
    fn restart(mut self, place: Place) -> Self {
        self.flush();
        let home = self.home.clone();
        drop(self);
        Self::at(&home, place, Settings::default())
    }

    fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Think(job) => self.jobs.push(job),
                Effect::Disk(chore) => self.chore(*chore),
                Effect::Quit => self.has_quit = true,
                Effect::Suspend | Effect::Redraw => {}
            }
        }
        if self.draws_after_events {
            self.frame();
        }
        self
    }

    fn chore(&mut self, chore: Chore) {
        match chore {
            Chore::Exists(_, reply) => self.answer(reply.with(false)),
            Chore::Save(_, scenario, reply) => {
                self.saved = scenario.to_string();
                self.answer(reply.with(scenario));
            }
            Chore::Load(path, reply) => {
                let problem = Scenario::parse(b"1 2 1\n1 1\n0 1 E").unwrap_err();
                self.answer(reply.with(Loaded::Invalid(FileError::Invalid(path, problem))));
            }
            Chore::List(reply) => {
                let listing = self.flush().listing();
                self.answer(reply.with(listing));
            }
            Chore::Autosave(snapshot) => {
                self.autosaves.extend(snapshot.scenario.clone());
                self.unwritten.retain(
                    |old| !matches!(old, Chore::Autosave(old) if old.autosave == snapshot.autosave),
                );
                self.unwritten.push(Chore::Autosave(snapshot));
            }
            other => {
                self.unwritten.push(other);
                self.flush();
            }
        }
    }

    fn flush(&mut self) -> &mut Self {
        let chores = std::mem::take(&mut self.unwritten).into_iter();
        let events: Vec<Event> = chores.flat_map(|chore| self.disk.perform(chore)).collect();
        for event in events {
            self.send(event);
        }
        self
    }

    /// The real autosaves, a finished game, and two files of two combos.
    fn listing(&self) -> Listing {
        let file = |name, text| {
            let path = self.home.path().join(name);
            fs::write(&path, text).unwrap();
            path
        };
        let mut saved = Saved::list(&self.home.path().join("state"));
        saved.push(Saved {
            path: file("saved.txt", FINISHED),
            unfinished: None,
            date: "2026-01-02 03:04".into(),
        });
        Listing {
            folder: "/games".into(),
            folders: vec!["/games/old".into()],
            files: vec![file("예제 입력 1.txt", "2\nLR\n2\nSK"), "/games/\x1b[2J.txt".into()],
            saved: Some(saved),
        }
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
            let last = work(Limits { cancel, ..limits.clone() }, &mut |news| self.answer(news));
            self.answer(last);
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
        self.autosaves.last().expect("nothing was autosaved").clone().into_game().unwrap()
    }

    /// The moves of the latest autosave.
    fn autosaved(&self) -> String {
        let game = self.latest_autosave();
        game.record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
    }
}

fn named_key(name: &str) -> KeyEvent {
    use KeyCode::*;
    let codes =
        [Enter, Esc, Tab, Left, Right, Up, Down, Home, End, Backspace, Delete, PageUp, PageDown];
    match name.split_once('-') {
        Some(("S", name)) => KeyEvent::new(named_key(name).code, KeyModifiers::SHIFT),
        Some(("A", letter)) => KeyEvent::new(Char(letter.parse().unwrap()), KeyModifiers::ALT),
        Some((_, letter)) => KeyEvent::new(Char(letter.parse().unwrap()), KeyModifiers::CONTROL),
        None => codes.into_iter().find(|code| format!("{code:?}") == name).unwrap().into(),
    }
}

//! Tests of the app without a terminal: events in, frames out, on a clock of our own.

mod analysis;
mod boards;
mod combo;
mod counting;
mod documents;
mod duel;
mod editor;
mod follow;
mod imports;
mod learning;
mod monkey;
mod opening;
mod play;
mod puzzles;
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

use super::app::{App, Flow};
use super::{Launch, Place, Tab};
use crate::engine::Limits;
use crate::scenario::{Game, Scenario};
use crate::session::{Held, Workers};
use crate::store::autosave::Saved;
use crate::store::listing::Listing;
use crate::store::settings::Settings;
use crate::store::{Folders, Store};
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

const START: Place = Place::Tab(Tab::Dominoes);

fn open(scenario: Scenario) -> Place {
    Place::Scenario(scenario, None)
}

fn editor_with(text: &str) -> Place {
    Place::edit(game(text), None)
}

/// A folder for all that topple stores, which several windows may share.
type Home = Rc<TempDir>;

/// The app, on a clock that the test moves and with tasks that the test runs. Its files are real.
struct Driver {
    app: App,
    now: Instant,
    size: (u16, u16),
    tasks: Held,
    has_quit: bool,
    draws_after_events: bool,
    home: Home,
}

impl Driver {
    fn at(home: &Home, place: Place, settings: Settings) -> Self {
        let now = Instant::now();
        let folders = Folders { config: home.path().into(), state: home.path().join("state") };
        let store = Store::open(Some(folders));
        let launch = Launch { place, source: None, warnings: Vec::new(), settings, store, seed: 7 };
        let tasks = Held::default();
        let mut driver = Self {
            app: App::new(launch, Workers::Held(tasks.clone()), now),
            now,
            size: (80, 24),
            tasks,
            has_quit: false,
            draws_after_events: true,
            home: home.clone(),
        };
        driver.tick();
        driver
    }

    fn with(place: Place, settings: Settings) -> Self {
        Self::at(&tempfile::tempdir().unwrap().into(), place, settings)
    }

    fn new(place: Place) -> Self {
        Self::with(place, Settings::default())
    }

    fn start() -> Self {
        Self::new(START)
    }

    fn open(text: &str) -> Self {
        Self::new(open(scenario(text)))
    }

    /// Opens a second window.
    fn beside(&mut self, place: Place) -> Self {
        self.flush();
        Self::at(&self.home, place, Settings::default())
    }

    /// Closes the window, and opens another.
    fn restart(self, place: Place) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::at(&home, place, Settings::default())
    }

    fn tick(&mut self) -> &mut Self {
        self.app.tick(self.now);
        self.draw()
    }

    fn input(&mut self, input: event::Event) -> &mut Self {
        self.has_quit |= self.app.update(input, self.now) == Flow::Quit;
        self.draw()
    }

    fn draw(&mut self) -> &mut Self {
        if self.draws_after_events {
            self.frame();
        }
        self
    }

    /// Writes the autosaves that wait.
    fn flush(&mut self) -> &mut Self {
        self.app.cx.store.writer.flush();
        self.tick()
    }

    /// Presses `key` for Save as, and gives a file of that `name` in the home folder.
    fn save_as(&mut self, key: &str, name: &str) -> &mut Self {
        let path = self.home.path().join(name);
        fs::remove_file(&path).ok();
        self.keys(key).paste(path.to_str().unwrap()).keys("<Enter>")
    }

    /// Opens the picker on a finished game and on two files, of which one has two combos.
    fn pick_from_examples(&mut self) -> &mut Self {
        let file = |name, text| {
            let path = self.home.path().join(name);
            fs::write(&path, text).unwrap();
            path
        };
        let local_time: jiff::civil::DateTime = "2026-01-02 03:04".parse().unwrap();
        let modified = local_time.to_zoned_datetime(jiff::tz::TimeZone::system()).unwrap();
        let modified = modified.timestamp().try_into().unwrap();
        let listing = Listing {
            folder: "/games".into(),
            folders: vec!["/games/old".into()],
            files: vec![file("예제 입력 1.txt", "2\nLR\n2\nSK"), "/games/\x1b[2J.txt".into()],
            saved: Some(vec![Saved {
                path: file("saved.txt", FINISHED),
                unfinished: None,
                modified,
            }]),
        };
        self.app.open(Place::Folder(listing));
        self.tick()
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

    /// Runs the tasks that the app has started.
    fn think(&mut self) -> &mut Self {
        self.think_within(&Limits::default())
    }

    fn think_within(&mut self, limits: &Limits) -> &mut Self {
        self.tasks.run(limits);
        self.tick()
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while let Some(due) = self.app.due(self.now).filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.tick();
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

    /// The autosaves on the disk, newest first.
    fn autosaves(&mut self) -> Vec<Scenario> {
        self.flush();
        let state = self.home.path().join("state");
        let folders = [state.join("games"), state.join("finished"), state];
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.retain(|path| !path.ends_with("solved-puzzles.txt"));
        paths.sort_by(|one, other| other.file_name().cmp(&one.file_name()));
        paths.iter().map(|path| scenario(&fs::read_to_string(path).unwrap())).collect()
    }

    fn latest_autosave(&mut self) -> Game {
        self.autosaves().into_iter().find_map(Scenario::into_game).expect("nothing was autosaved")
    }

    /// The moves of the latest autosave.
    fn autosaved(&mut self) -> String {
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

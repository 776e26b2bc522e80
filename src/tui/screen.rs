//! What every screen and dialog is, and how it asks for things.

use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::action::Action;
use super::canvas::Canvas;
use super::effect::Effect;
use super::jobs::{Answer, Job};
use super::keymap::Mode;
use super::theme::Tone;
use crate::domino::Board;
use crate::scenario::{Game, Scenario};
use crate::store::settings::{Setting, Settings};
use crate::words::Lang;

/// A screen or a dialog. It changes only itself, and asks for the rest through [`Context`].
pub trait Screen {
    fn mode(&self) -> Mode;

    fn act(&mut self, action: Action, cx: &mut Context);

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// What the title bar says, fullest first. It shows the first that fits.
    fn headlines(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// Takes a key that has no action.
    fn type_key(&mut self, _key: KeyEvent, _cx: &mut Context) {}

    /// Takes pasted text, or returns false to have it opened as a scenario.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// The screen has come into view.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Takes the answer to the latest [`Request::Think`].
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) {}

    /// When the screen next changes by itself. An idle one never does.
    fn due(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Time has passed.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Ends any animation, because the player has done something.
    fn settle(&mut self) {}
}

/// A line for the player, shown until the next key.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

/// Something that only the app can do.
pub enum Request {
    Effect(Effect),
    /// Does an action as if the player had asked for it.
    Act(Action),
    Notice(Notice),
    Dialog(Box<dyn Screen>),
    CloseDialog,
    /// Starts a background job. It replaces the one before, and `None` just cancels that.
    Think(Option<Job>),
    Set(Setting),
    Go(Place),
}

/// Somewhere to go.
pub enum Place {
    Start,
    /// The screen that this one was reached from.
    Back,
    /// The screen that suits a scenario.
    Open(Scenario),
    Play(Game),
    /// A new match on a board, on the start screen's terms.
    PlayBoard(Board),
    Replay(Game),
    Review(Game),
    /// The game in progress, or else the newest one saved.
    Continue,
    /// The editor, on a game or else as it was left.
    Editor(Option<Game>),
}

/// The world as a screen sees it while it updates.
pub struct Context {
    pub now: Instant,
    pub settings: Settings,
    pub lang: Lang,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn new(now: Instant, settings: Settings) -> Self {
        Self { now, settings, lang: settings.lang, requests: Vec::new() }
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn go(&mut self, place: Place) {
        self.ask(Request::Go(place));
    }

    pub fn effect(&mut self, effect: Effect) {
        self.ask(Request::Effect(effect));
    }

    pub fn dialog(&mut self, dialog: impl Screen + 'static) {
        self.ask(Request::Dialog(Box::new(dialog)));
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.ask(Request::Notice(Notice { text: text.into(), tone: Tone::Accent }));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.ask(Request::Notice(Notice { text: text.into(), tone: Tone::Bad }));
    }
}

//! The app: a stack of screens for each tab, and the way that events and requests pass among them.

mod draw;
mod input;
mod stack;

use std::collections::VecDeque;
use std::mem;
use std::time::Instant;

use ratatui::layout::Rect;

use super::canvas::Target;
use super::context::{Context, Notice, Request, Tab};
use super::effect::{Effect, Event, Failure};
use super::reply::ScreenId;
use super::screen::Screen;
use crate::store::settings::Settings;
use stack::{Layer, Stack};

pub struct App {
    /// What screens see. Requests wait in it until the app meets them.
    cx: Context,
    dominoes: Stack,
    combo: Stack,
    newest: ScreenId,
    notice: Option<Notice>,
    autosave_is_off: bool,
    /// Whether anything has changed since the user last saved to a file.
    has_unsaved_work: bool,
    /// What the last frame made clickable.
    targets: Vec<(Rect, Target)>,
    /// The target on which the mouse button went down.
    pressed: Option<(Rect, Target)>,
}

impl App {
    /// Takes the root of each tab, and what the one for dominoes does with the first event.
    pub(super) fn new<S: Screen>(
        dominoes: S,
        combo: impl Screen,
        settings: Settings,
        now: Instant,
        first: impl FnOnce(&mut S, &mut Context) + Send + 'static,
    ) -> Self {
        let (tab, lang) = (Tab::Dominoes, settings.lang);
        let mut cx = Context { now, settings, lang, tab, screen: tab.root(), requests: Vec::new() };
        cx.at_root(tab, first);
        Self {
            cx,
            dominoes: Stack::new(Tab::Dominoes.root(), dominoes),
            combo: Stack::new(Tab::Combo.root(), combo),
            newest: Tab::Combo.root(),
            notice: None,
            autosave_is_off: false,
            has_unsaved_work: false,
            targets: Vec::new(),
            pressed: None,
        }
    }

    pub fn settings(&self) -> Settings {
        self.cx.settings
    }

    /// Takes in what happened, and returns what must be done about it.
    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        let mut effects = self.fulfil();
        match event {
            Event::Input(input) => {
                for input in self.spelled_out(input) {
                    self.take_input(input);
                    effects.extend(self.fulfil());
                }
            }
            Event::Answer(answer) => self.cx.ask(Request::Deliver(answer)),
            Event::Failed(failure) => {
                self.autosave_is_off |= matches!(failure, Failure::Autosave(_));
                self.cx.warn(failure.describe(self.cx.lang));
            }
            Event::AutosaveWorks => self.autosave_is_off = false,
            Event::Tick => {}
        }
        effects.extend(self.fulfil());
        // Only the top hears of time, so a game that is covered waits.
        self.with_top(|screen, cx| screen.tick(cx));
        effects.extend(self.fulfil());
        effects
    }

    /// When to send [`Event::Tick`]. With `None` the app has nothing to do until the next event.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.stack().top().screen.due(now)
    }

    fn stack(&self) -> &Stack {
        match self.cx.tab {
            Tab::Dominoes => &self.dominoes,
            Tab::Combo => &self.combo,
        }
    }

    fn stack_mut(&mut self) -> &mut Stack {
        match self.cx.tab {
            Tab::Dominoes => &mut self.dominoes,
            Tab::Combo => &mut self.combo,
        }
    }

    /// Lets the screen called `id` update, if it is still open.
    fn with<T>(
        &mut self,
        id: ScreenId,
        update: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> Option<T> {
        let mut layers = self.dominoes.layers_mut().chain(self.combo.layers_mut());
        self.cx.screen = id;
        layers.find(|layer| layer.id == id).map(|layer| update(layer.screen.as_mut(), &mut self.cx))
    }

    fn with_top<T>(
        &mut self,
        update: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> Option<T> {
        self.with(self.stack().top().id, update)
    }

    /// Meets the requests that wait, each followed at once by those that it gives rise to.
    fn fulfil(&mut self) -> Vec<Effect> {
        let (mut queue, mut effects) =
            (VecDeque::from(mem::take(&mut self.cx.requests)), Vec::new());
        while let Some(request) = queue.pop_front() {
            match request {
                Request::Effect(effect) => {
                    self.has_unsaved_work |=
                        matches!(effect, Effect::Autosave(..) | Effect::KeepDraft(_, Some(_)));
                    effects.push(effect);
                }
                Request::Saved => self.has_unsaved_work = false,
                Request::Notice(notice) => self.notify(notice),
                Request::Open(tab, screen) => self.open(tab, screen),
                Request::Name(source) => {
                    let showing =
                        self.stack_mut().layers_mut().find(|layer| !layer.screen.is_dialog());
                    showing.into_iter().for_each(|layer| layer.source = source.clone());
                }
                Request::Close => self.close(),
                Request::Show(tab) => {
                    self.turn_to(tab);
                    self.enter();
                }
                Request::Set(new) => {
                    effects.push(Effect::SaveSettings { old: self.cx.settings, new });
                    (self.cx.settings, self.cx.lang) = (new, new.lang);
                }
                Request::Deliver(answer) => {
                    self.with(answer.to, |screen, cx| (answer.handler)(screen, (), cx));
                }
            }
            self.cx.requests.drain(..).rev().for_each(|request| queue.push_front(request));
        }
        effects
    }

    fn notify(&mut self, notice: Notice) {
        match &mut self.notice {
            None => self.notice = Some(notice),
            Some(unread) if unread.text.contains(&notice.text) => {}
            // No key has been pressed since the one showing, so it may not have been read.
            Some(unread) => unread.text += &format!(" {}", notice.text),
        }
    }

    fn open(&mut self, tab: Tab, screen: Box<dyn Screen>) {
        if !screen.is_dialog() {
            self.turn_to(tab);
        }
        self.newest.0 += 1;
        let layer = Layer { id: self.newest, screen, source: None };
        self.stack_mut().push(layer);
        self.enter();
    }

    /// Back from the root of a tab is to the first tab.
    fn close(&mut self) {
        let was_dialog = self.stack().top().screen.is_dialog();
        if !self.stack_mut().pop() {
            self.turn_to(Tab::Dominoes);
        }
        if !was_dialog {
            self.enter();
        }
    }

    fn turn_to(&mut self, tab: Tab) {
        self.stack_mut().close_dialogs();
        self.cx.tab = tab;
    }

    fn enter(&mut self) {
        self.with_top(|screen, cx| screen.enter(cx));
    }
}

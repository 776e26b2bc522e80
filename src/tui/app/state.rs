//! What the app holds, and how it meets the requests of its screens.

use std::collections::VecDeque;
use std::mem::{self, Discriminant};
use std::time::Instant;

use ratatui::layout::Rect;

use super::open;
use super::stack::{COMBO, START, Stack};
use crate::engine::Review;
use crate::store::results::Results;
use crate::store::settings::{self, Settings};
use crate::tui::core::{
    Context, Document, Effect, Event, Failure, Notice, Request, Screen, ScreenId, Tab, Target,
};
use crate::tui::dialogs::confirm;
use crate::tui::screens::combo::Combo;
use crate::tui::screens::start::Start;

pub struct App {
    /// What screens see. Requests wait in it until the app meets them.
    pub(super) cx: Context,
    pub(super) tab: Tab,
    pub(super) dominoes: Stack,
    pub(super) combo: Stack,
    newest: ScreenId,
    pub(super) notice: Option<Notice>,
    /// The kinds of recurring failure that the user has been told of.
    told: Vec<Discriminant<Failure>>,
    /// The room that the last frame gave its screen.
    pub(super) body: Option<Rect>,
    /// What the last frame made clickable.
    pub(super) targets: Vec<(Rect, Target)>,
    /// The target on which the mouse button went down.
    pub(super) pressed: Option<(Rect, Target)>,
}

impl App {
    /// The requests in `cx` are met with the first event.
    pub(super) fn new(cx: Context) -> Self {
        Self {
            dominoes: Stack::new(START, Start::new(&cx)),
            combo: Stack::new(COMBO, Combo::new()),
            cx,
            tab: Tab::Dominoes,
            newest: COMBO,
            notice: None,
            told: Vec::new(),
            body: None,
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
                if let Some(words) = self.news_of(&failure) {
                    self.cx.warn(words);
                }
            }
            Event::Tick => {}
        }
        effects.extend(self.fulfil());
        self.review_for_record();
        // Only the top hears of time, so a game that is covered waits.
        self.with_top(|screen, cx| screen.tick(cx));
        effects.extend(self.fulfil());
        self.lay_out();
        effects
    }

    /// Starts on the oldest match whose par and points given away are not in the record yet.
    fn review_for_record(&mut self) {
        if self.cx.reviewing.is_some() {
            return;
        }
        let Some(unreviewed) = self.cx.results.unreviewed() else { return };
        let work = move |limits| Some((Review::of(&unreviewed.game.record, &limits)?, unreviewed));
        self.cx.screen = START;
        self.cx.reviewing = Some(self.cx.think(work, |_: &mut Start, reviewed, cx| {
            if let Some((review, unreviewed)) = reviewed {
                cx.results = Results::default();
                cx.reviewing = None;
                cx.update_record(move |state| Results::add_review(state, &unreviewed, &review));
            }
        }));
    }

    /// The words for `failure`, unless the user has been told of it.
    pub fn news_of(&mut self, failure: &Failure) -> Option<String> {
        if self.told.contains(&mem::discriminant(failure)) {
            return None;
        }
        if failure.recurs() {
            self.told.push(mem::discriminant(failure));
        }
        Some(failure.describe(self.cx.lang))
    }

    /// When to send [`Event::Tick`]. With `None` the app has nothing to do until the next event.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.stack().top().screen.due(now)
    }

    pub(super) fn stack(&self) -> &Stack {
        match self.tab {
            Tab::Dominoes => &self.dominoes,
            Tab::Combo => &self.combo,
        }
    }

    fn stack_mut(&mut self) -> &mut Stack {
        match self.tab {
            Tab::Dominoes => &mut self.dominoes,
            Tab::Combo => &mut self.combo,
        }
    }

    /// Lets the screen called `id` update, if it is still open.
    pub(super) fn with<T>(
        &mut self,
        id: ScreenId,
        update: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> Option<T> {
        let mut layers = self.dominoes.layers_mut().chain(self.combo.layers_mut());
        self.cx.screen = id;
        layers.find(|layer| layer.id == id).map(|layer| update(layer.screen.as_mut(), &mut self.cx))
    }

    pub(super) fn with_top<T>(
        &mut self,
        update: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> Option<T> {
        self.with(self.stack().top().id, update)
    }

    /// Meets the requests that wait, each followed at once by those that it gives rise to.
    fn fulfil(&mut self) -> Vec<Effect> {
        let mut queue = VecDeque::from(mem::take(&mut self.cx.requests));
        let mut effects = Vec::new();
        while let Some(request) = queue.pop_front() {
            match request {
                Request::Effect(effect) => effects.push(effect),
                Request::Notice(notice) => self.notify(notice),
                Request::Open(subject) => {
                    self.with_top(|_, cx| open::subject(*subject, cx));
                }
                Request::Push(screen) => self.push(screen),
                Request::Close => self.close(),
                Request::Quit => self.quit(),
                Request::Show(tab) => {
                    self.turn_to(tab);
                    self.enter();
                }
                Request::Set(new) => self.set(new),
                Request::Deliver(answer) => {
                    self.with(answer.to, |screen, cx| (answer.handler)(screen, (), cx));
                }
            }
            for request in self.cx.requests.drain(..).rev() {
                queue.push_front(request);
            }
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

    fn set(&mut self, new: Settings) {
        let old = mem::replace(&mut self.cx.settings, new);
        self.cx.lang = new.lang;
        self.cx.store(move |folders| {
            settings::save(&folders.config, old, new).map_err(Failure::Settings)
        });
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        if !screen.is_dialog() {
            self.turn_to(Tab::Dominoes);
        }
        self.newest = ScreenId(self.newest.0 + 1);
        let id = self.newest;
        self.stack_mut().push(id, screen);
        self.enter();
    }

    /// Back from the root of a tab is to the first tab.
    fn close(&mut self) {
        if self.stack_mut().pop().is_none() {
            self.turn_to(Tab::Dominoes);
        }
        self.enter();
    }

    fn quit(&mut self) {
        let screens =
            || self.dominoes.layers().chain(self.combo.layers()).map(|layer| &layer.screen);
        let question = if screens().any(|screen| screen.is_at_risk()) {
            self.cx.lang.quit_not_autosaved()
        } else if screens().filter_map(|screen| screen.document()).any(Document::is_unsaved_board) {
            self.cx.lang.quit_unsaved()
        } else {
            self.cx.effect(Effect::Quit);
            return;
        };
        confirm::ask(question, self.cx.then(|(), cx| cx.effect(Effect::Quit)), &mut self.cx);
    }

    fn turn_to(&mut self, tab: Tab) {
        self.stack_mut().close_dialogs();
        self.tab = tab;
    }

    fn enter(&mut self) {
        self.with_top(|screen, cx| screen.enter(cx));
    }
}

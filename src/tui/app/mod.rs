//! The app: which screen is showing, the dialogs over it, and the way events reach them.

mod draw;
mod input;
mod navigate;
mod outcomes;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Rect;

pub use navigate::{Launch, Recording};

use super::action::{Action, Tab};
use super::dialogs::confirm::Confirm;
use super::dialogs::reader::Reader;
use super::dialogs::settings::SettingsDialog;
use super::effect::{Effect, Event};
use super::glyphs::Glyphs;
use super::jobs::Ticket;
use super::keymap::Mode;
use super::screen::{Context, Notice, Place, Request, Screen};
use super::screens::combo::Combo;
use super::screens::editor::Editor;
use super::screens::play::Play;
use super::screens::replay::Replay;
use super::screens::start::Start;
use crate::store::settings::Settings;

/// The screens of the domino tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    Start,
    Play,
    Replay,
    Editor,
}

pub struct App {
    settings: Settings,
    tab: Tab,
    /// The domino screens that Esc leads back through, the one showing last.
    trail: Vec<View>,
    start: Start,
    play: Option<Play>,
    replay: Option<Replay>,
    editor: Option<Editor>,
    combo: Combo,
    dialogs: Vec<Box<dyn Screen>>,
    notice: Option<Notice>,
    /// The only job whose answer is wanted.
    ticket: Ticket,
    /// What the last frame made clickable.
    targets: Vec<(Rect, Action)>,
    /// The target on which the mouse button went down.
    pressed: Option<(Rect, Action)>,
    /// What the launch asked for, to be done with the first event.
    backlog: Vec<Request>,
}

impl App {
    /// `seed` deals the boards.
    pub fn new(launch: Launch, settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            tab: Tab::Dominoes,
            trail: Vec::new(),
            start: Start::new(seed),
            play: None,
            replay: None,
            editor: None,
            combo: Combo::default(),
            dialogs: Vec::new(),
            notice: None,
            ticket: Ticket::default(),
            targets: Vec::new(),
            pressed: None,
            backlog: launch.requests(settings.lang),
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Takes in what happened, and returns what must be done about it.
    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        let mut cx = Context::new(now, self.settings);
        let mut effects = Vec::new();
        cx.requests = std::mem::take(&mut self.backlog);
        self.fulfil(&mut cx, &mut effects);
        self.take_event(event, &mut cx);
        self.fulfil(&mut cx, &mut effects);
        // A game that is covered by a dialog waits for it.
        if self.dialogs.is_empty() {
            self.screen_mut().tick(&mut cx);
            self.fulfil(&mut cx, &mut effects);
        }
        effects
    }

    /// When to send [`Event::Tick`]. With `None` the app has nothing to do until the next event.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.front().due(now)
    }

    fn view(&self) -> View {
        self.trail.last().copied().unwrap_or(View::Start)
    }

    fn screen(&self) -> &dyn Screen {
        match (self.tab, self.view(), self) {
            (Tab::Combo, ..) => &self.combo,
            (_, View::Play, Self { play: Some(play), .. }) => play,
            (_, View::Replay, Self { replay: Some(replay), .. }) => replay,
            (_, View::Editor, Self { editor: Some(editor), .. }) => editor,
            _ => &self.start,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        if self.tab == Tab::Combo { &mut self.combo } else { self.domino_screen() }
    }

    fn domino_screen(&mut self) -> &mut dyn Screen {
        match (self.view(), self) {
            (View::Play, Self { play: Some(play), .. }) => play,
            (View::Replay, Self { replay: Some(replay), .. }) => replay,
            (View::Editor, Self { editor: Some(editor), .. }) => editor,
            (_, Self { start, .. }) => start,
        }
    }

    /// Whatever has the keys: the top dialog, or else the screen.
    fn front(&self) -> &dyn Screen {
        self.dialogs.last().map_or(self.screen(), |dialog| dialog.as_ref())
    }

    fn front_mut(&mut self) -> &mut dyn Screen {
        match self.dialogs.len().checked_sub(1) {
            Some(top) => self.dialogs[top].as_mut(),
            None => self.screen_mut(),
        }
    }

    /// Does an action that means the same everywhere, or else passes it on.
    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Quit
                if self.front().mode() != Mode::Confirm
                    && self.editor.as_ref().is_some_and(Editor::has_unsaved_work) =>
            {
                cx.dialog(Confirm::new(cx.lang.quit_unsaved(), [Request::Effect(Effect::Quit)]));
            }
            Action::Quit => cx.effect(Effect::Quit),
            Action::Suspend => cx.effect(Effect::Suspend),
            Action::SwitchTab if self.tab == Tab::Combo => {
                self.act(Action::Show(Tab::Dominoes), cx)
            }
            Action::SwitchTab | Action::Show(Tab::Combo) => self.tab = Tab::Combo,
            Action::Show(Tab::Dominoes) if self.view() == View::Start => cx.go(Place::Start),
            Action::Show(Tab::Dominoes) => self.tab = Tab::Dominoes,
            Action::Open => cx.effect(Effect::List),
            Action::Help => cx.dialog(Reader::help(
                self.front().mode(),
                cx.lang,
                Glyphs::get(cx.settings.ascii),
            )),
            Action::Settings => cx.dialog(SettingsDialog::default()),
            Action::Back if !self.dialogs.is_empty() => cx.ask(Request::CloseDialog),
            other => self.front_mut().act(other, cx),
        }
    }

    /// Meets the requests in `cx`, each followed at once by those that it gives rise to.
    fn fulfil(&mut self, cx: &mut Context, effects: &mut Vec<Effect>) {
        let mut queue = VecDeque::from(std::mem::take(&mut cx.requests));
        while let Some(request) = queue.pop_front() {
            match request {
                Request::Effect(effect) => effects.push(effect),
                Request::Act(action) => self.act(action, cx),
                Request::Notice(notice) => match &mut self.notice {
                    // No key has been pressed since the one showing, so it may not have been read.
                    Some(unread) if !unread.text.contains(&notice.text) => {
                        unread.text += &format!(" {}", notice.text)
                    }
                    _ => self.notice = self.notice.take().or(Some(notice)),
                },
                Request::Dialog(dialog) => self.dialogs.push(dialog),
                Request::CloseDialog => drop(self.dialogs.pop()),
                Request::Think(job) => {
                    self.ticket.0 += 1;
                    effects.push(Effect::Think(self.ticket, job));
                }
                Request::Set(setting) => {
                    self.settings.set(setting);
                    *cx = Context::new(cx.now, self.settings);
                    effects.push(Effect::SaveSetting(setting));
                }
                Request::Go(place) => self.go(place, cx),
            }
            cx.requests.drain(..).rev().for_each(|request| queue.push_front(request));
        }
    }
}

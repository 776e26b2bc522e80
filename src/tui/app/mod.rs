//! The app: the screens of the two tabs, the dialogs over them, and the way from one to the next.

mod draw;
mod input;
mod open;
mod overlay;

use std::time::Instant;

use ratatui::layout::Rect;

use super::core::{Bindings, Context, Event, Next, Place, Tab, Target};
use super::dialogs::{Confirm, Dialog, cases};
use super::screens::{Combo, Screen, Start};
use crate::session::{Backlog, Document, Source, Workers};
use crate::store::Store;
use crate::store::file::shown;
use crate::store::settings::Settings;
use overlay::{Answer, Overlay};

/// What the command line asked to see.
pub struct Launch {
    pub place: Place,
    /// The file that it comes from.
    pub source: Option<Source>,
    /// What went wrong on the way, without stopping the launch.
    pub warnings: Vec<String>,
    pub settings: Settings,
    pub store: Store,
    /// Picks the boards.
    pub seed: u64,
}

/// What the main loop is to do after an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
    Suspend,
    Redraw,
}

pub struct App {
    pub(super) cx: Context,
    tab: Tab,
    /// The start screen, and over it each screen that was opened from the one below.
    dominoes: Vec<Screen>,
    combo: Screen,
    /// The dialogs that belong to no screen. Only the last is shown.
    overlays: Vec<Overlay>,
    backlog: Backlog,
    flow: Flow,
    /// Whether the terminal gives two cells to characters of ambiguous width.
    has_wide_marks: bool,
    /// The room that the last frame gave its screen.
    body: Option<Rect>,
    /// What the last frame made clickable.
    targets: Vec<(Rect, Target)>,
    /// The target on which the mouse button went down.
    pressed: Option<(Rect, Target)>,
}

impl App {
    pub fn new(launch: Launch, workers: Workers, now: Instant) -> Self {
        let Launch { place, source, warnings, settings, store, seed } = launch;
        let mut cx = Context::new(settings, store, workers, seed, now);
        if let Some(source) = &source {
            if let Some(guide) = cases::guide(source, cx.lang) {
                cx.tell(guide);
            }
            cx.tell_warnings(source);
        }
        let mut app = Self {
            tab: Tab::Dominoes,
            dominoes: vec![Screen::Start(Start::new(&cx).into())],
            combo: Screen::Combo(Combo::new().into()),
            overlays: Vec::new(),
            backlog: Backlog::default(),
            flow: Flow::Continue,
            has_wide_marks: false,
            body: None,
            targets: Vec::new(),
            pressed: None,
            cx,
        };
        app.open(place);
        for warning in warnings {
            app.cx.warn(warning);
        }
        app.tick(now);
        app
    }

    pub fn settings(&self) -> Settings {
        self.cx.settings
    }

    /// Draws in ASCII for the rest of this run. The next run may be in another terminal, so the
    /// settings file is not changed.
    pub fn use_ascii(&mut self) {
        self.cx.settings.ascii = true;
        self.has_wide_marks = true;
    }

    /// Takes a key, a click or a paste.
    pub fn update(&mut self, input: crossterm::event::Event, now: Instant) -> Flow {
        self.cx.now = now;
        self.flow = Flow::Continue;
        for input in self.split_keys(input) {
            self.take_input(input);
        }
        // After the last frame, `close` reports a failed write.
        if self.flow != Flow::Quit {
            self.tick(now);
        }
        self.flow
    }

    /// Lets time pass, and collects the results of tasks. A screen under a dialog waits.
    pub fn tick(&mut self, now: Instant) {
        self.cx.now = now;
        for error in self.cx.store.writer.take_errors() {
            self.cx.warn(error.describe(self.cx.lang));
        }
        self.send(&Event::Tick);
        let polled = self.backlog.poll(&mut self.cx.store, &self.cx.workers);
        self.cx.warn_if_failed(polled);
        self.lay_out();
    }

    /// When to call [`App::tick`]. With `None` the app has nothing to do until it is woken.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match self.overlays.last() {
            Some(overlay) => overlay.due(now),
            None => self.screen().due(now),
        }
    }

    pub fn report_panic(&mut self, text: &str) {
        self.cx.warn(self.cx.lang.worker_died(text));
    }

    /// Waits for the last autosave, and returns the warnings that have not been shown.
    pub fn close(self) -> Vec<String> {
        self.cx.store.writer.flush();
        let errors = self.cx.store.writer.take_errors();
        errors.iter().map(|error| error.describe(self.cx.lang)).collect()
    }

    /// The keys that apply now.
    pub(super) fn bindings(&self) -> Bindings {
        self.overlays
            .last()
            .map_or_else(|| self.screen().bindings(self.cx.settings), Overlay::bindings)
    }

    fn screen(&self) -> &Screen {
        match self.tab {
            Tab::Dominoes => self.dominoes.last().expect("the start screen is never closed"),
            Tab::Combo => &self.combo,
        }
    }

    /// The screen in view, and the context that it is updated with.
    fn screen_mut(&mut self) -> (&mut Screen, &mut Context) {
        let screen = match self.tab {
            Tab::Dominoes => self.dominoes.last_mut().expect("the start screen is never closed"),
            Tab::Combo => &mut self.combo,
        };
        (screen, &mut self.cx)
    }

    /// Gives `event` to the top dialog or else the screen, and goes where that says.
    fn send(&mut self, event: &Event) {
        let next = match self.overlays.last_mut() {
            Some(Overlay::Question(dialog)) => {
                let answer = dialog.update(event, self.cx.lang);
                if !dialog.is_open() {
                    self.back();
                }
                if let Some(answer) = answer {
                    self.carry_out(answer);
                }
                Next::Stay
            }
            Some(Overlay::Cases(list)) => list.update(event),
            Some(Overlay::Picker(picker)) => picker.update(event, &mut self.cx),
            Some(Overlay::Reader(reader)) => reader.update(event),
            Some(Overlay::Settings(settings)) => settings.update(event, &mut self.cx),
            None => {
                let (screen, cx) = self.screen_mut();
                screen.update(event, cx)
            }
        };
        match next {
            Next::Stay => {}
            Next::Open(place) => self.open(*place),
            Next::Back => self.back(),
            Next::SwitchMatchScreen => {
                let old = self.dominoes.pop().expect("a match is on top");
                self.dominoes.push(old.switch(&mut self.cx));
            }
        }
    }

    fn carry_out(&mut self, answer: Answer) {
        match answer {
            Answer::Quit => self.flow = Flow::Quit,
            Answer::Leave => self.back(),
            Answer::Record(recording) => self.record_to(recording),
            Answer::SaveAs(path) => {
                let (screen, cx) = self.screen_mut();
                let Some((scenario, document)) = screen.work() else { return };
                match document.save_as(&path, scenario, &cx.store) {
                    Ok(()) => cx.tell(cx.lang.saved_to(shown(&path))),
                    Err(error) => cx.warn(error.summary(cx.lang)),
                }
            }
        }
    }

    /// Closes the top dialog, or else the screen. From the combo tab it leads to the first tab.
    fn back(&mut self) {
        if self.overlays.pop().is_none() {
            if self.tab == Tab::Dominoes && self.dominoes.len() > 1 {
                self.dominoes.pop();
            }
            self.tab = Tab::Dominoes;
        }
        self.send(&Event::Shown);
    }

    /// Goes back, after asking if that would lose work.
    fn leave(&mut self) {
        let closes_screen = self.overlays.is_empty() && self.tab == Tab::Dominoes;
        if closes_screen {
            self.cx.store.writer.flush();
        }
        if closes_screen && self.screen().is_at_risk() {
            self.ask(self.cx.lang.leave_not_autosaved(), Answer::Leave);
        } else {
            self.back();
        }
    }

    /// Quits, after asking if that would lose work.
    fn quit(&mut self) {
        self.cx.store.writer.flush();
        let screens = || self.dominoes.iter().chain([&self.combo]);
        if screens().any(Screen::is_at_risk) {
            self.ask(self.cx.lang.quit_not_autosaved(), Answer::Quit);
        } else if screens().filter_map(Screen::document).any(Document::is_unsaved_board) {
            self.ask(self.cx.lang.quit_unsaved(), Answer::Quit);
        } else {
            self.flow = Flow::Quit;
        }
    }

    fn ask(&mut self, question: impl Into<String>, on_yes: Answer) {
        self.open_overlay(Overlay::Question(Dialog::Confirm(Confirm::new(question, on_yes))));
    }

    /// Shows a dialog, in place of one of its own kind if that is on top.
    fn open_overlay(&mut self, overlay: Overlay) {
        self.overlays.pop_if(|top| top.is_same_kind(&overlay));
        self.overlays.push(overlay);
    }

    /// Shows a screen of the first tab, in place of one of its own kind unless that would lose work.
    fn push(&mut self, screen: Screen) {
        self.dominoes.pop_if(|top| screen.replaces(top) && !top.is_at_risk());
        self.dominoes.push(screen);
        self.show_tab(Tab::Dominoes);
    }

    fn show_tab(&mut self, tab: Tab) {
        self.overlays.clear();
        self.tab = tab;
        self.send(&Event::Shown);
    }
}

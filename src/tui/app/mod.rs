//! The state of the whole interface, and the navigation between its screens.
//!
//! There are two tabs. The dominoes tab has a stack of screens, and the combo tab has a single
//! screen. Above both is a stack of overlays: dialogs that belong to the app and not to one screen,
//! such as help and settings.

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

/// Everything that the command line passes to the app at start-up.
pub struct Launch {
    /// The screen or dialog to open first.
    pub place: Place,
    /// The file that `place` was read from, if any. Its warnings are shown at start-up.
    pub source: Option<Source>,
    /// Messages about problems during start-up that were not serious enough to stop it.
    pub warnings: Vec<String>,
    pub settings: Settings,
    pub store: Store,
    /// The random seed from which this run's boards and puzzles are chosen.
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

/// The whole interface, without the terminal. It takes input events and draws into a buffer.
pub struct App {
    pub(super) cx: Context,
    tab: Tab,
    /// The stack of screens in the dominoes tab. The start screen is always at the bottom, and only
    /// the last screen is shown.
    dominoes: Vec<Screen>,
    combo: Screen,
    /// The stack of dialogs that belong to no screen. Only the last is shown.
    overlays: Vec<Overlay>,
    /// Reviews finished matches in the background, to add their mistakes to the player's results.
    backlog: Backlog,
    /// What the current call of `update` will return.
    flow: Flow,
    /// Whether the terminal gives two cells to characters of ambiguous width.
    has_wide_marks: bool,
    /// The area between the title bar and the hint bar, as last drawn. `None` until a frame has
    /// been drawn in a large enough terminal.
    body: Option<Rect>,
    /// The clickable areas of the last frame, and what a click on each does.
    targets: Vec<(Rect, Target)>,
    /// The clickable area in which the left mouse button was pressed, kept to recognise a drag.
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

    /// Switches to ASCII for the rest of this run, because the terminal draws characters of
    /// ambiguous width in two cells. The next run may be in another terminal, so the settings file
    /// is not changed.
    pub fn use_ascii(&mut self) {
        self.cx.settings.ascii = true;
        self.has_wide_marks = true;
    }

    /// Handles a key, a mouse event or a paste, and returns what the main loop should do next.
    pub fn update(&mut self, input: crossterm::event::Event, now: Instant) -> Flow {
        self.cx.now = now;
        self.flow = Flow::Continue;
        for input in self.split_keys(input) {
            self.take_input(input);
        }
        // `tick` turns failed autosaves into notices on the screen, but no frame is drawn after
        // quitting. So the errors are left for `close` to report.
        if self.flow != Flow::Quit {
            self.tick(now);
        }
        self.flow
    }

    /// Advances timers and animations to `now`, and collects the results of background tasks. While
    /// an overlay is open, it gets the tick, and the screen under it is paused.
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

    /// When [`App::tick`] must next be called. `None` means that the app has nothing to do until
    /// input arrives or a background task wakes it.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match self.overlays.last() {
            Some(overlay) => overlay.due(now),
            None => self.screen().due(now),
        }
    }

    pub fn report_panic(&mut self, text: &str) {
        self.cx.warn(self.cx.lang.worker_died(text));
    }

    /// Waits for the queued autosaves to be written, and returns a message for each failed write
    /// that has not been shown on the screen.
    pub fn close(self) -> Vec<String> {
        self.cx.store.writer.flush();
        let errors = self.cx.store.writer.take_errors();
        errors.iter().map(|error| error.describe(self.cx.lang)).collect()
    }

    /// The key bindings of the top overlay, or of the current screen if no overlay is open.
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

    /// The current screen and the context. They are returned together so that the caller can borrow
    /// both mutably.
    fn screen_mut(&mut self) -> (&mut Screen, &mut Context) {
        let screen = match self.tab {
            Tab::Dominoes => self.dominoes.last_mut().expect("the start screen is never closed"),
            Tab::Combo => &mut self.combo,
        };
        (screen, &mut self.cx)
    }

    /// Passes `event` to the top overlay, or to the current screen if no overlay is open. Then does
    /// what the receiver asks for, such as opening another screen or going back.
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

    /// Closes the top overlay or, if there is none, the current screen. The start screen and the
    /// combo screen are never closed: going back from the combo screen switches to the dominoes
    /// tab.
    fn back(&mut self) {
        if self.overlays.pop().is_none() {
            if self.tab == Tab::Dominoes && self.dominoes.len() > 1 {
                self.dominoes.pop();
            }
            self.tab = Tab::Dominoes;
        }
        self.send(&Event::Shown);
    }

    /// Goes back, but asks first if that would close a screen whose changes could not be autosaved.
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

    /// Quits, but asks first if any screen has changes that could not be autosaved, or an edited
    /// board that has not been saved to a file.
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

    /// Opens a yes-or-no question. `on_yes` is carried out if the player agrees.
    fn ask(&mut self, question: impl Into<String>, on_yes: Answer) {
        self.open_overlay(Overlay::Question(Dialog::Confirm(Confirm::new(question, on_yes))));
    }

    /// Opens `overlay`. If the top overlay is of the same kind, the new one replaces it.
    fn open_overlay(&mut self, overlay: Overlay) {
        self.overlays.pop_if(|top| top.is_same_kind(&overlay));
        self.overlays.push(overlay);
    }

    /// Opens `screen` in the dominoes tab. If the top screen is of the same kind (see
    /// `Screen::replaces`), the new one replaces it, unless closing it would lose work.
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

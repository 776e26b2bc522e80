//! The world as a screen sees it while it updates, and the things that it can ask for.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::effect::{Chore, Effect, Failure};
use super::reply::{Answer, Job, Reply, ScreenId, Thinking};
use super::screen::Screen;
use super::source::Source;
use super::theme::Tone;
use crate::engine::Limits;
use crate::scenario::{Game, Scenario};
use crate::store::Folders;
use crate::store::autosave::Resumed;
use crate::store::file::FileError;
use crate::store::habits::Habits;
use crate::store::results::Results;
use crate::store::settings::Settings;
use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Dominoes,
    Combo,
}

/// A line for the player, shown until the next key.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

/// Something to open. The app knows which screen suits it.
pub enum Subject {
    Scenario(Scenario),
    /// One case of a text.
    Case(Source),
    Pasted(String),
    /// A file or a folder.
    Path(PathBuf),
    Resumed(Resumed),
    /// A game to go on with, even if it is finished.
    Game(Game),
    /// A game in which to look for a better move than the next one.
    Retry(Game),
}

/// Something that only the app can do.
pub enum Request {
    Effect(Effect),
    Notice(Notice),
    Open(Box<Subject>),
    Push(Box<dyn Screen>),
    /// Closes the top screen or dialog.
    Close,
    /// Asks first if work would be lost.
    Quit,
    Show(Tab),
    Set(Settings),
    Deliver(Answer),
}

pub struct Context {
    pub now: Instant,
    pub settings: Settings,
    pub lang: Lang,
    pub habits: Habits,
    /// The player's record, as it was last read.
    pub results: Results,
    /// The review of a match for the record, which goes on whatever screen is open.
    pub reviewing: Option<Thinking>,
    /// Picks the next board.
    pub seed: u64,
    /// The screen that is updating.
    pub screen: ScreenId,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.ask(Request::Effect(effect));
    }

    pub fn chore(&mut self, chore: Chore) {
        self.effect(Effect::Disk(chore.into()));
    }

    pub fn open(&mut self, subject: Subject) {
        self.ask(Request::Open(subject.into()));
    }

    /// Puts a dialog on top, or a screen on top of the domino tab. It takes the place of one of
    /// its own kind there, and a screen also closes any dialogs.
    pub fn push(&mut self, screen: impl Screen) {
        self.ask(Request::Push(Box::new(screen)));
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.ask(Request::Notice(Notice { text: text.into(), tone: Tone::Accent }));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.ask(Request::Notice(Notice { text: text.into(), tone: Tone::Bad }));
    }

    /// A seed that has not been used in this run.
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    /// A reply to the screen that is updating, which is an `S`.
    pub fn reply<S: Screen, T>(
        &self,
        then: impl FnOnce(&mut S, T, &mut Self) + Send + 'static,
    ) -> Reply<T> {
        Reply::to(self.screen, then)
    }

    /// A reply that needs nothing of the screen, except that it is still open.
    pub fn then<T>(&self, then: impl FnOnce(T, &mut Self) + Send + 'static) -> Reply<T> {
        Reply { to: self.screen, handler: Box::new(|_, value, cx| then(value, cx)) }
    }

    /// Has `work` done in topple's own folders. With no home, the reply gets the default.
    pub fn fetch<T: Default + Send + 'static>(
        &mut self,
        reply: Reply<T>,
        work: impl FnOnce(&Folders, &mut Vec<Failure>) -> T + Send + 'static,
    ) {
        self.chore(Chore::Errand(Box::new(|folders, failures| {
            reply.with(folders.map(|folders| work(folders, failures)).unwrap_or_default())
        })));
    }

    /// Has something written in topple's own folders, and hears only if that fails.
    pub fn store(&mut self, work: impl FnOnce(&Folders) -> Result<(), Failure> + Send + 'static) {
        self.fetch(self.then(|(), _| ()), |folders, failures| failures.extend(work(folders).err()));
    }

    /// Has the record changed on the disk, and takes note of what it then holds.
    pub fn update_record(
        &mut self,
        update: impl FnOnce(&Path) -> Result<Results, FileError> + Send + 'static,
    ) {
        self.fetch(self.then(|results, cx| cx.results = results), |folders, failures| {
            let updated = update(&folders.state);
            updated.map_err(|error| failures.push(Failure::File(error))).unwrap_or_default()
        });
    }

    /// Changes the habits, both here and as other windows have left them on the disk.
    pub fn remember(&mut self, change: impl Fn(&mut Habits) + Send + 'static) {
        change(&mut self.habits);
        self.store(move |folders| {
            // If this folder cannot be written, the first autosave says so.
            Habits::update(&folders.state, change).ok();
            Ok(())
        });
    }

    /// Starts `work` in the background. `then` gets its outcome, or `None` if it died.
    pub fn think<S: Screen, T: Send + 'static>(
        &mut self,
        work: impl FnOnce(Limits) -> Option<T> + Send + 'static,
        then: fn(&mut S, Option<T>, &mut Self),
    ) -> Thinking {
        self.think_aloud(|limits, _| work(limits), |_, (), _| (), then)
    }

    /// [`Context::think`], for work that reports its progress to `hear` on the way.
    pub fn think_aloud<S: Screen, P: Send + 'static, T: Send + 'static>(
        &mut self,
        work: impl FnOnce(Limits, &mut dyn FnMut(P)) -> Option<T> + Send + 'static,
        hear: fn(&mut S, P, &mut Self),
        then: fn(&mut S, Option<T>, &mut Self),
    ) -> Thinking {
        let (to, cancel) = (self.screen, Arc::default());
        let done = unless_cancelled(to, &cancel, then);
        let failed = unless_cancelled(to, &cancel, then).with(None);
        let work = move |limits: Limits, send: &mut dyn FnMut(Answer)| {
            let cancel = limits.cancel.clone();
            done.with(work(limits, &mut |news| {
                send(unless_cancelled(to, &cancel, hear).with(news))
            }))
        };
        self.effect(Effect::Think(Job { cancel: cancel.clone(), work: Box::new(work), failed }));
        Thinking { cancel }
    }
}

fn unless_cancelled<S: Screen, T: 'static>(
    to: ScreenId,
    cancel: &Arc<AtomicBool>,
    then: fn(&mut S, T, &mut Context),
) -> Reply<T> {
    let cancel = cancel.clone();
    Reply::to(to, move |screen, value, cx| {
        if !cancel.load(Ordering::Relaxed) {
            then(screen, value, cx);
        }
    })
}

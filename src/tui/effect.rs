//! What passes between the app and the world: events in, effects out.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::keymap::table;
use super::reply::{Answer, Job, Reply};
use crate::scenario::{Cases, Game, Scenario};
use crate::store::drafts::Draft;
use crate::store::file::FileError;
use crate::store::games::{Autosave, AutosaveError, Resumed, SavedGame};
use crate::store::habits::Habits;
use crate::store::listing::Listing;
use crate::store::settings::{Settings, SettingsError};
use crate::words::Lang;

/// Something that the app wants done. If it fails, there is a [`Failure`] instead of the reply.
pub enum Effect {
    Quit,
    Suspend,
    Redraw,
    Think(Job),
    Load(PathBuf, Reply<Loaded>),
    /// Lists the working folder and the saved games.
    List(Reply<Listing>),
    /// Reads a file to describe it, and never makes a key wait.
    Peek(PathBuf, Reply<Result<Cases, FileError>>),
    Delete(SavedGame, Reply<()>),
    ListSolved(Reply<BTreeSet<String>>),
    FindNewestGame(Reply<Option<(PathBuf, Game)>>),
    /// Takes over an autosave.
    Resume(PathBuf, Reply<Resumed>),
    /// With the file that the game is recorded to, if any.
    Autosave(Autosave, Game, Option<PathBuf>),
    /// Writes in the background, without asking.
    Record(PathBuf, Scenario),
    Exists(PathBuf, Reply<bool>),
    Save(PathBuf, Scenario, Reply<()>),
    SaveSettings {
        old: Settings,
        new: Settings,
    },
    SaveSolved(&'static str),
    Remember(Habits),
    /// Autosaves a draft, or forgets it.
    KeepDraft(Draft, Option<Scenario>),
    RecallDraft(Draft, Reply<Option<Scenario>>),
}

/// What was found at a path.
pub enum Loaded {
    Folder(Listing),
    Cases(Cases),
    Invalid(FileError),
}

/// Something that has happened.
pub enum Event {
    Input(crossterm::event::Event),
    /// The time that the app asked for has come.
    Tick,
    Answer(Answer),
    Failed(Failure),
    /// An autosave has been written, after one that failed.
    AutosaveWorks,
}

#[derive(Debug)]
pub enum Failure {
    File(FileError),
    Autosave(AutosaveError),
    SavedGame(AutosaveError),
    Settings(SettingsError),
    /// A background thread panicked with this message.
    Worker(String),
}

impl Failure {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.summary(lang),
            Self::Autosave(error) => lang.not_autosaved(error.describe(lang), table::SAVE),
            Self::SavedGame(error) => error.describe(lang),
            Self::Settings(error) => error.describe(lang),
            Self::Worker(message) => lang.worker_died(message),
        }
    }
}

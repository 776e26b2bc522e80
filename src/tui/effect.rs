//! What passes between the app and the world: events in, effects out.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::jobs::{Answer, Job, Ticket};
use crate::scenario::{Game, Scenario};
use crate::store::file::FileError;
use crate::store::games::Trouble;
use crate::store::settings::{Setting, SettingsError};
use crate::words::Lang;

/// Something that the app wants done.
#[derive(Debug)]
pub enum Effect {
    Quit,
    Suspend,
    Think(Ticket, Option<Job>),
    /// Opens a file, or lists a folder.
    Load(PathBuf),
    /// Lists the working folder and the saved games.
    List,
    ListPuzzles,
    FindNewestGame,
    /// Takes over an autosave.
    Resume(PathBuf),
    /// The autosaves that follow are of another game.
    NewGame,
    Autosave(Game),
    /// Writes in the background, without asking.
    Record(PathBuf, Scenario),
    Save {
        path: PathBuf,
        scenario: Scenario,
        replace: bool,
    },
    SaveSetting(Setting),
    SaveSolved(&'static str),
}

/// What a folder holds.
#[derive(Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    /// Only on the picker's first page.
    pub library: Option<Library>,
}

#[derive(Debug, Default)]
pub struct Library {
    pub unfinished: Vec<(PathBuf, Game)>,
    pub finished: Option<PathBuf>,
}

/// Something that has happened.
#[derive(Debug)]
pub enum Event {
    Input(crossterm::event::Event),
    /// The time that the app asked for has come.
    Tick,
    Answer(Ticket, Answer),
    Loaded(PathBuf, Scenario),
    Listed(Listing),
    Puzzles(BTreeSet<String>),
    NewestGame(Option<(PathBuf, Game)>),
    Resumed(Game),
    Saved(PathBuf, Scenario),
    /// A save was held back because the file exists.
    Exists(PathBuf, Scenario),
    Failed(Failure),
}

#[derive(Debug)]
pub enum Failure {
    File(FileError),
    /// Autosaves cannot be written; `None` if there is no home folder.
    Autosave(Option<Trouble>),
    SavedGame(Trouble),
    Settings(SettingsError),
    /// A background thread panicked with this message.
    Worker(String),
}

impl Failure {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.summary(lang),
            Self::Autosave(trouble) => lang.not_autosaved(
                trouble.as_ref().map_or(lang.no_home().into(), |trouble| trouble.describe(lang)),
            ),
            Self::SavedGame(trouble) => trouble.describe(lang),
            Self::Settings(error) => error.describe(lang),
            Self::Worker(message) => lang.worker_died(message),
        }
    }
}

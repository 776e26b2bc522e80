//! What passes between the app and the world: events in, effects out.

use std::path::PathBuf;

use super::reply::{Answer, Job, Reply};
use crate::scenario::{Cases, Scenario};
use crate::store::Folders;
use crate::store::autosave::{Autosave, AutosaveError};
use crate::store::file::FileError;
use crate::store::listing::Listing;
use crate::store::settings::SettingsError;
use crate::words::Lang;

/// Something that the app wants done.
pub enum Effect {
    Quit,
    Suspend,
    Redraw,
    Think(Job),
    Disk(Box<Chore>),
}

/// Work on the disk, which is done in the order that it is asked for. If it fails, there is a
/// [`Failure`] instead of the reply.
pub enum Chore {
    Load(PathBuf, Reply<Loaded>),
    /// Lists the working folder and the autosaves.
    List(Reply<Listing>),
    Exists(PathBuf, Reply<bool>),
    /// Writes a file of the user's, and hands back what it wrote.
    Save(PathBuf, Scenario, Reply<Scenario>),
    /// Writes a recording that has no autosave yet.
    Record(PathBuf, Scenario),
    Autosave(Snapshot),
    /// Anything in topple's own folders.
    Errand(Errand),
}

pub type Errand = Box<dyn FnOnce(Option<&Folders>, &mut Vec<Failure>) -> Answer + Send>;

/// A document as it is now.
pub struct Snapshot {
    pub autosave: Autosave,
    /// With none, the autosave is no longer needed.
    pub scenario: Option<Scenario>,
    pub recording: Option<PathBuf>,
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
}

#[derive(Debug)]
pub enum Failure {
    File(FileError),
    /// An autosave cannot be written.
    Autosave(AutosaveError),
    /// One cannot be read or deleted.
    Saved(AutosaveError),
    Settings(SettingsError),
    /// A background thread panicked with this message.
    Worker(String),
}

impl Failure {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.summary(lang),
            Self::Autosave(error) => lang.not_autosaved(error.describe(lang)),
            Self::Saved(error) => error.describe(lang),
            Self::Settings(error) => error.describe(lang),
            Self::Worker(message) => lang.worker_died(message),
        }
    }

    /// Whether it would come again with every change, so that once is enough to say it.
    pub fn recurs(&self) -> bool {
        matches!(self, Self::Autosave(_) | Self::Settings(_))
    }
}

//! Carries out the app's effects.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

use super::inbox::{Inbox, Message};
use super::scribe::{Scribe, Task};
use crate::engine::Limits;
use crate::scenario::{Game, Scenario};
use crate::store::file::{self, FileError};
use crate::store::games::{self, Slot};
use crate::store::{Folders, progress, settings};
use crate::tui::effect::{Effect, Event, Failure, Library, Listing};
use crate::tui::jobs::{Job, Ticket};

pub struct Services {
    inbox: Inbox,
    folders: Option<Folders>,
    scribe: Scribe,
    /// Cancels the job that is running.
    cancel: Arc<AtomicBool>,
    warned_of_settings: bool,
}

impl Services {
    pub fn start(inbox: Inbox, folders: Option<Folders>) -> io::Result<Self> {
        let scribe = Scribe::start(&inbox, folders.as_ref().map(|folders| folders.state.clone()))?;
        Ok(Self { inbox, folders, scribe, cancel: Arc::default(), warned_of_settings: false })
    }

    /// Does `effect`, and returns what the app must hear before it takes another key.
    pub fn perform(&mut self, effect: Effect) -> Option<Event> {
        self.try_perform(effect).unwrap_or_else(|failure| Some(Event::Failed(failure)))
    }

    fn try_perform(&mut self, effect: Effect) -> Result<Option<Event>, Failure> {
        match effect {
            Effect::Load(path) if path.is_dir() => {
                let listing = list_folder(&path)
                    .map_err(|error| Failure::File(FileError::Read(path, error)))?;
                return Ok(Some(Event::Listed(listing)));
            }
            Effect::Load(path) => {
                let bytes = file::read(&path).map_err(Failure::File)?;
                let scenario = Scenario::parse(&bytes)
                    .map_err(|error| Failure::File(FileError::Invalid(path.clone(), error)))?;
                return Ok(Some(Event::Loaded(path, scenario)));
            }
            Effect::List => return Ok(Some(Event::Listed(self.first_page()))),
            Effect::ListPuzzles => {
                // Unreadable progress is reported when a solution cannot be added to it.
                let solved = self.state().and_then(|state| progress::load(state).ok());
                return Ok(Some(Event::Puzzles(solved.unwrap_or_default())));
            }
            Effect::FindNewestGame => return Ok(Some(Event::NewestGame(self.unfinished().next()))),
            Effect::Resume(path) => {
                let (slot, game) = Slot::resume(&path).map_err(Failure::SavedGame)?;
                self.scribe.send(Task::Switch(Some(slot)));
                return Ok(Some(Event::Resumed(game)));
            }
            Effect::Save { path, scenario, replace: false } if path.is_file() => {
                return Ok(Some(Event::Exists(path, scenario)));
            }
            Effect::Save { path, scenario, .. } => {
                file::save(&path, &scenario).map_err(Failure::File)?;
                return Ok(Some(Event::Saved(path, scenario)));
            }
            Effect::SaveSetting(setting) => {
                let save = |folders: &Folders| settings::save(&folders.config, setting);
                let saved = self.folders.as_ref().map_or(Ok(()), save);
                if !std::mem::replace(&mut self.warned_of_settings, saved.is_err()) {
                    saved.map_err(Failure::Settings)?;
                }
            }
            Effect::SaveSolved(name) => self
                .state()
                .map_or(Ok(()), |state| progress::add(state, name))
                .map_err(Failure::File)?,
            Effect::Think(ticket, job) => {
                self.think(ticket, job).map_err(|error| Failure::Worker(error.to_string()))?
            }
            Effect::NewGame => self.scribe.send(Task::Switch(None)),
            Effect::Autosave(game) => self.scribe.send(Task::Autosave(game)),
            Effect::Record(path, scenario) => self.scribe.send(Task::Record(path, scenario)),
            Effect::Suspend => self.inbox.send(Message::Suspend),
            Effect::Quit => {}
        }
        Ok(None)
    }

    fn state(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.state.as_path())
    }

    fn think(&mut self, ticket: Ticket, job: Option<Job>) -> io::Result<()> {
        std::mem::take(&mut self.cancel).store(true, Ordering::Relaxed);
        let Some(job) = job else { return Ok(()) };
        let limits = Limits { cancel: self.cancel.clone(), ..Limits::default() };
        let work = move |inbox: &Inbox| {
            if let Some(answer) = job.run(limits) {
                inbox.send(Message::Event(Event::Answer(ticket, answer)));
            }
        };
        self.inbox.spawn(work).map(drop)
    }

    fn unfinished(&self) -> impl Iterator<Item = (PathBuf, Game)> {
        let found = self.state().into_iter().flat_map(games::unfinished);
        found.filter_map(|game| {
            game.map_err(|trouble| self.inbox.fail(Failure::SavedGame(trouble))).ok()
        })
    }

    fn first_page(&self) -> Listing {
        let library = Library {
            unfinished: self.unfinished().collect(),
            finished: self.state().and_then(games::finished_folder),
        };
        // The bundled scenarios are worth showing even if the working folder is gone.
        let here = env::current_dir().and_then(|here| list_folder(&here)).unwrap_or_default();
        Listing { library: Some(library), ..here }
    }
}

fn list_folder(folder: &Path) -> io::Result<Listing> {
    let folder = fs::canonicalize(folder)?;
    let visible = fs::read_dir(&folder)?
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    let (folders, files) = paths.into_iter().partition(|path| path.is_dir());
    Ok(Listing { folder, folders, files, library: None })
}

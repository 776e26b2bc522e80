//! Carries out the app's effects.

use std::io;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::inbox::{Inbox, Message};
use super::writer::{BackgroundWriter, Task};
use crate::engine::Limits;
use crate::scenario::{Game, Scenario};
use crate::store::file::{self, FileError};
use crate::store::games::{self, Autosave};
use crate::store::{Folders, progress, settings};
use crate::tui::effect::{Effect, Event, Failure, Library, Listing, Loaded};
use crate::tui::reply::{Answer, Job};

pub struct Services {
    inbox: Inbox,
    folders: Option<Folders>,
    writer: BackgroundWriter,
    warned_of_settings: bool,
}

impl Services {
    pub fn start(inbox: Inbox, folders: Option<Folders>) -> io::Result<Self> {
        let writer =
            BackgroundWriter::start(&inbox, folders.as_ref().map(|folders| folders.state.clone()))?;
        Ok(Self { inbox, folders, writer, warned_of_settings: false })
    }

    /// Does `effect`, and returns what the app must hear before it takes another key.
    pub fn perform(&mut self, effect: Effect) -> Option<Event> {
        self.try_perform(effect)
            .transpose()
            .map(|outcome| outcome.map_or_else(Event::Failed, Event::Answer))
    }

    fn try_perform(&mut self, effect: Effect) -> Result<Option<Answer>, Failure> {
        match effect {
            Effect::Load(path, reply) => {
                return Ok(Some(reply.with(load(path).map_err(Failure::File)?)));
            }
            Effect::List(reply) => return Ok(Some(reply.with(self.first_page()))),
            Effect::ListSolved(reply) => {
                // Unreadable progress is reported when a solution cannot be added to it.
                let solved = self.state().and_then(|state| progress::load(state).ok());
                return Ok(Some(reply.with(solved.unwrap_or_default())));
            }
            Effect::FindNewestGame(reply) => return Ok(Some(reply.with(self.unfinished().next()))),
            Effect::Resume(path, reply) => {
                return Ok(Some(reply.with(Autosave::resume(&path).map_err(Failure::SavedGame)?)));
            }
            Effect::Exists(path, reply) => return Ok(Some(reply.with(path.is_file()))),
            Effect::Save(path, scenario, saved) => {
                return file::save(&path, &scenario).map(|()| Some(saved)).map_err(Failure::File);
            }
            Effect::SaveSettings { old, new } => {
                let save = |folders: &Folders| settings::save(&folders.config, old, new);
                let saved = self.folders.as_ref().map_or(Ok(()), save);
                if !std::mem::replace(&mut self.warned_of_settings, saved.is_err()) {
                    saved.map_err(Failure::Settings)?;
                }
            }
            Effect::SaveSolved(name) => self
                .state()
                .map_or(Ok(()), |state| progress::add(state, name))
                .map_err(Failure::File)?,
            Effect::Think(job) => {
                self.think(job).map_err(|error| Failure::Worker(error.to_string()))?
            }
            Effect::Autosave(place, game) => self.writer.send(Task::Autosave(place, game)),
            Effect::Record(path, scenario) => self.writer.send(Task::Record(path, scenario)),
            Effect::Remember(habits) => self.writer.send(Task::Remember(habits)),
            Effect::Suspend => self.inbox.send(Message::Suspend),
            Effect::Quit => {}
        }
        Ok(None)
    }

    fn state(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.state.as_path())
    }

    fn think(&self, Job { cancel, work, failed }: Job) -> io::Result<()> {
        let think = |inbox: &Inbox| {
            let answer = inbox.attempt(|| work(Limits { cancel, ..Limits::default() }));
            inbox.send(Message::Event(Event::Answer(answer.unwrap_or(failed))));
        };
        self.inbox.spawn(think).map(drop)
    }

    fn unfinished(&self) -> impl Iterator<Item = (PathBuf, Game)> {
        let found = self.state().into_iter().flat_map(games::unfinished);
        found.filter_map(|game| {
            game.map_err(|error| self.inbox.fail(Failure::SavedGame(error))).ok()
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

fn load(path: PathBuf) -> Result<Loaded, FileError> {
    if path.is_dir() {
        return list_folder(&path)
            .map(Loaded::Folder)
            .map_err(|error| FileError::Read(path, error));
    }
    let parsed = Scenario::parse(&file::read(&path)?).map(Box::new);
    Ok(parsed
        .map_or_else(|error| Loaded::Invalid(FileError::Invalid(path, error)), Loaded::Scenario))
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

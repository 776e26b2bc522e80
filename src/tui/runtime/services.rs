//! Carries out the app's effects.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SendError};
use std::time::Duration;

use super::inbox::{Inbox, Message};
use super::writer::{BackgroundWriter, Task};
use crate::engine::Limits;
use crate::scenario::{self, Cases, Game, Needs};
use crate::store::file::{self, FileError};
use crate::store::games::{self, Autosave};
use crate::store::listing::Listing;
use crate::store::{Folders, progress, settings};
use crate::tui::effect::{Effect, Event, Failure, Loaded};
use crate::tui::reply::{Answer, Job};

/// The longest that a key waits for the disk.
const PATIENCE: Duration = Duration::from_millis(200);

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
                return self.in_background(PATIENCE, || {
                    Ok(reply.with(load(path).map_err(Failure::File)?))
                });
            }
            Effect::List(reply) => {
                let state = self.state().map(PathBuf::from);
                return self.in_background(PATIENCE, move || {
                    Ok(reply.with(Listing::first_page(state.as_deref())))
                });
            }
            Effect::Peek(path, reply) => {
                return self
                    .in_background(Duration::ZERO, move || Ok(reply.with(read_cases(&path))));
            }
            Effect::Delete(game, deleted) => {
                return games::delete(&game).map(|()| Some(deleted)).map_err(Failure::SavedGame);
            }
            Effect::ListSolved(reply) => {
                // Unreadable progress is reported when a solution cannot be added to it.
                let solved = self.state().and_then(|state| progress::load(state).ok());
                return Ok(Some(reply.with(solved.unwrap_or_default())));
            }
            Effect::FindNewestGame(reply) => return Ok(Some(reply.with(self.unfinished().next()))),
            Effect::Resume(path, reply) => {
                return self.in_background(PATIENCE, move || {
                    Ok(reply.with(Autosave::resume(&path).map_err(Failure::SavedGame)?))
                });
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
            Effect::Autosave(place, game, recording) => {
                self.writer.send(Task::Autosave(place, game, recording))
            }
            Effect::Record(path, scenario) => self.writer.send(Task::Record(path, scenario)),
            Effect::Remember(habits) => self.writer.send(Task::Remember(habits)),
            Effect::KeepDraft(draft, scenario) => self.writer.send(Task::Draft(draft, scenario)),
            Effect::RecallDraft(draft, reply) => {
                let state = self.state().map(PathBuf::from);
                let load = move || {
                    state.map_or(Ok(None), |state| draft.load(&state)).map_err(Failure::File)
                };
                return self.in_background(PATIENCE, move || Ok(reply.with(load()?)));
            }
            Effect::Suspend => self.inbox.send(Message::Suspend),
            Effect::Redraw => self.inbox.send(Message::Redraw),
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

    /// Does `work` on another thread. If that ends within `patience`, the outcome is returned, so
    /// that keys typed ahead reach the screen that it opens. Otherwise it comes as a message.
    fn in_background(
        &self,
        patience: Duration,
        work: impl FnOnce() -> Result<Answer, Failure> + Send + 'static,
    ) -> Result<Option<Answer>, Failure> {
        // With no room in the channel, a send fails exactly when nobody is waiting any more.
        let (sender, outcome) = mpsc::sync_channel(0);
        let spawned = self.inbox.spawn(move |inbox| {
            if let Err(SendError(late)) = sender.send(work()) {
                inbox.send(Message::Event(late.map_or_else(Event::Failed, Event::Answer)));
            }
        });
        spawned.map_err(|error| Failure::Worker(error.to_string()))?;
        outcome.recv_timeout(patience).ok().transpose()
    }
}

fn read_cases(path: &Path) -> Result<Cases, FileError> {
    scenario::read(&file::read(path)?, Needs::Board)
        .map_err(|error| FileError::Invalid(path.into(), error))
}

fn load(path: PathBuf) -> Result<Loaded, FileError> {
    if path.is_dir() {
        return Listing::of(&path)
            .map(Loaded::Folder)
            .map_err(|error| FileError::Read(path, error));
    }
    match read_cases(&path) {
        Err(error @ FileError::Invalid(..)) => Ok(Loaded::Invalid(error)),
        other => other.map(Loaded::Cases),
    }
}

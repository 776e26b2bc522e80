//! Everything that touches the disk: single files, autosaves, settings, habits, results and progress.
//!
//! A [`Store`] is called directly, and only autosaves are written on a thread.

pub mod autosave;
pub mod file;
pub mod habits;
pub mod listing;
mod lock;
pub mod paths;
pub mod progress;
pub mod recording;
pub mod results;
pub mod settings;
pub mod streak;
mod uncounted;
pub mod writer;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::engine::Review;
use crate::scenario::Game;
use autosave::{AutosaveError, Kind, Resumed, Saved};
use file::FileError;
use habits::Habits;
use listing::Listing;
use progress::{Progress, Solved};
use results::{Results, Unreviewed};
use settings::{Settings, SettingsError};
use streak::Streak;
use writer::Writer;

/// Where topple keeps things for this user.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub state: PathBuf,
}

impl Folders {
    /// The platform's folders, unless the user has no home.
    pub fn find() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        let state = base.state_dir().unwrap_or_else(|| base.data_dir());
        Some(Self { config: base.config_dir().join("topple"), state: state.join("topple") })
    }
}

/// What topple keeps for the user. With no folders, the first autosave reports an error.
pub struct Store {
    folders: Option<Folders>,
    pub habits: Habits,
    /// The player's record, as it was last read or written.
    pub results: Results,
    pub writer: Writer,
}

impl Store {
    pub fn open(folders: Option<Folders>) -> Self {
        let state = folders.as_ref().map(|folders| folders.state.clone());
        let habits = state.as_deref().map(Habits::load).unwrap_or_default();
        Self { folders, habits, results: Results::default(), writer: Writer::new(state) }
    }

    pub fn state(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.state.as_path())
    }

    pub fn save_settings(&self, old: Settings, new: Settings) -> Result<(), SettingsError> {
        self.folders.as_ref().map_or(Ok(()), |folders| settings::save(&folders.config, old, new))
    }

    /// Changes the habits, both here and as other windows have left them on the disk.
    pub fn remember(&mut self, change: impl Fn(&mut Habits)) {
        change(&mut self.habits);
        if let Some(state) = self.state() {
            // If this folder cannot be written, the first autosave says so.
            Habits::update(state, change).ok();
        }
    }

    /// A record that cannot be read is reported when a match cannot be added to it.
    pub fn reload_results(&mut self) {
        if let Some(state) = self.state() {
            uncounted::count_all(state).ok();
        }
        self.results = self.state().and_then(|state| Results::load(state).ok()).unwrap_or_default();
    }

    /// Counts a finished match, and returns whether it was new to the record. After an error the
    /// match waits on the disk, and is counted when the record is next read or added to.
    pub fn add_match(&mut self, game: &Game) -> Result<bool, FileError> {
        let Some(state) = self.state() else { return Ok(true) };
        match uncounted::count_all(state).and_then(|()| Results::add_match(state, game)) {
            Ok((results, is_new)) => {
                self.results = results;
                Ok(is_new)
            }
            Err(error) => {
                // If the folder cannot be written at all, the autosave has said so.
                uncounted::keep(state, game).ok();
                Err(error)
            }
        }
    }

    pub fn add_review(
        &mut self,
        of: &Unreviewed,
        review: Option<&Review>,
    ) -> Result<(), FileError> {
        if let Some(state) = self.state() {
            self.results = Results::add_review(state, of, review)?;
        }
        Ok(())
    }

    /// Progress that cannot be read is reported when a solution cannot be added to it.
    pub fn progress(&self) -> Progress {
        self.state().and_then(|state| Progress::load(state).ok()).unwrap_or_default()
    }

    pub fn add_solved(&self, puzzle: &str, way: Solved) -> Result<(), FileError> {
        self.state().map_or(Ok(()), |state| Progress::add(state, puzzle, way))
    }

    /// A streak that cannot be read is reported when a puzzle cannot be added to it.
    pub fn streak(&self) -> Streak {
        self.state().and_then(|state| Streak::load(state).ok()).unwrap_or_default()
    }

    /// Adds a puzzle to `streak`, and to the streak on the disk if that can be written.
    pub fn add_to_streak(&self, streak: &mut Streak, is_solved: bool) -> Result<(), FileError> {
        streak.add(is_solved);
        if let Some(state) = self.state() {
            *streak = Streak::add_to_file(state, is_solved)?;
        }
        Ok(())
    }

    /// Takes over the newest work of `kind` that no window has. Unreadable ones go to `report`.
    pub fn newest(&self, kind: Kind, report: impl FnMut(AutosaveError)) -> Option<Resumed> {
        self.writer.flush();
        autosave::newest(self.state()?, kind, report)
    }

    /// Takes over the autosave of the match that `game` is a copy of, if no window has it.
    pub fn autosave_of(&self, game: &Game) -> Option<Resumed> {
        self.writer.flush();
        autosave::of_same_match(self.state()?, game)
    }

    /// The finished games, newest first.
    pub fn finished_games(&self) -> Vec<Saved> {
        self.writer.flush();
        self.state().map(Saved::finished).unwrap_or_default()
    }

    /// The working folder and the autosaves.
    pub fn listing(&self) -> Listing {
        self.writer.flush();
        Listing::first_page(self.state())
    }
}

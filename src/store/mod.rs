//! Everything that topple reads from or keeps on the disk: single files, autosaves, recordings,
//! settings, habits (remembered choices), match results and puzzle progress.
//!
//! The methods of [`Store`] do their I/O on the calling thread. Only autosaves and recordings are
//! written on a background thread, by `writer`.
//!
//! Several topple processes may share these files. Throughout this module, a parameter called
//! `state` is the path of the state folder.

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

/// The folders in which topple keeps this user's files.
#[derive(Clone, Debug)]
pub struct Folders {
    /// The folder of the settings file.
    pub config: PathBuf,
    /// The folder of everything else, such as autosaves and results.
    pub state: PathBuf,
}

impl Folders {
    /// The platform's standard folders, or `None` if the user has no home folder.
    pub fn find() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        let state = base.state_dir().unwrap_or_else(|| base.data_dir());
        Some(Self { config: base.config_dir().join("topple"), state: state.join("topple") })
    }
}

/// Access to everything that topple keeps for the user. With no folders, nothing is kept on the
/// disk, and the user learns of that from the error that the first autosave reports.
pub struct Store {
    folders: Option<Folders>,
    pub habits: Habits,
    /// The player's record of wins, draws and losses, as it was last read or written. `open` does
    /// not read it, so it starts empty.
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

    /// Applies `change` to the habits in memory, and separately to the habits on the disk, which
    /// other topple processes may have changed.
    pub fn remember(&mut self, change: impl Fn(&mut Habits)) {
        change(&mut self.habits);
        if let Some(state) = self.state() {
            // The error is ignored: if the state folder is unwritable, the first autosave reports
            // that.
            Habits::update(state, change).ok();
        }
    }

    /// Rereads the player's record, after adding any matches that could not be added earlier.
    ///
    /// An unreadable record is treated as empty. The error is reported later, when `add_match`
    /// fails.
    pub fn reload_results(&mut self) {
        if let Some(state) = self.state() {
            uncounted::count_all(state).ok();
        }
        self.results = self.state().and_then(|state| Results::load(state).ok()).unwrap_or_default();
    }

    /// Adds a finished match to the player's record. Returns `false` if the record had already
    /// counted that match.
    ///
    /// After an error, a copy of the match is kept on the disk if possible. That copy is counted by
    /// the next `reload_results` or `add_match` that can write the record.
    pub fn add_match(&mut self, game: &Game) -> Result<bool, FileError> {
        let Some(state) = self.state() else { return Ok(true) };
        match uncounted::count_all(state).and_then(|()| Results::add_match(state, game)) {
            Ok((results, is_new)) => {
                self.results = results;
                Ok(is_new)
            }
            Err(error) => {
                // A second error is ignored: if the whole state folder is unwritable, the autosave
                // has already reported that.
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

    /// Reads which puzzles have been solved. An unreadable file is treated as empty. The error is
    /// reported later, when `add_solved` fails.
    pub fn progress(&self) -> Progress {
        self.state().and_then(|state| Progress::load(state).ok()).unwrap_or_default()
    }

    pub fn add_solved(&self, puzzle: &str, way: Solved) -> Result<(), FileError> {
        self.state().map_or(Ok(()), |state| Progress::add(state, puzzle, way))
    }

    /// Reads the streak of the endless puzzles. An unreadable file gives a new streak. The error is
    /// reported later, when `add_to_streak` fails.
    pub fn streak(&self) -> Streak {
        self.state().and_then(|state| Streak::load(state).ok()).unwrap_or_default()
    }

    /// Adds a solved or missed puzzle to the streak on the disk, and sets `streak` to the result.
    /// If the file cannot be updated, the puzzle is still added to `streak` in memory.
    pub fn add_to_streak(&self, streak: &mut Streak, is_solved: bool) -> Result<(), FileError> {
        streak.add(is_solved);
        if let Some(state) = self.state() {
            *streak = Streak::add_to_file(state, is_solved)?;
        }
        Ok(())
    }

    /// Locks and loads the newest unfinished autosave of `kind` that is not in use (see
    /// `autosave::newest`). `report` is called for each autosave that is tried and cannot be read.
    pub fn newest(&self, kind: Kind, report: impl FnMut(AutosaveError)) -> Option<Resumed> {
        self.writer.flush();
        autosave::newest(self.state()?, kind, report)
    }

    /// Locks and loads the autosave of the unfinished match that `game` is a copy of. Returns
    /// `None` if there is no such autosave, if it is in use, or if it has moves that `game` lacks.
    pub fn autosave_of(&self, game: &Game) -> Option<Resumed> {
        self.writer.flush();
        autosave::of_same_match(self.state()?, game)
    }

    /// The finished games, newest first.
    pub fn finished_games(&self) -> Vec<Saved> {
        self.writer.flush();
        self.state().map(Saved::finished).unwrap_or_default()
    }

    /// The first page of the file picker: the contents of the working directory, and the autosaves.
    pub fn listing(&self) -> Listing {
        self.writer.flush();
        Listing::first_page(self.state())
    }
}

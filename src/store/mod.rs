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
pub mod writer;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::domino::Legs;
use crate::engine::Review;
use crate::scenario::{Game, Scenario};
use autosave::{AutosaveError, Kind, Resumed, Saved};
use file::FileError;
use habits::Habits;
use listing::Listing;
use progress::{Progress, Solved};
use results::{Results, Unreviewed};
use settings::{Settings, SettingsError};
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
        self.results = self.state().and_then(|state| Results::load(state).ok()).unwrap_or_default();
    }

    pub fn add_match(&mut self, game: &Game) -> Result<(), FileError> {
        if let Some(state) = self.state() {
            self.results = Results::add_match(state, game)?;
        }
        Ok(())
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

    /// Takes over the newest work of `kind` that no window has. Unreadable ones go to `report`.
    pub fn newest(&self, kind: Kind, report: impl FnMut(AutosaveError)) -> Option<Resumed> {
        self.writer.flush();
        autosave::newest(self.state()?, kind, report)
    }

    /// The finished matches that are kept, newest first, each with its date.
    pub fn past_matches(&self) -> Vec<(Game, String)> {
        self.writer.flush();
        let saved = self.state().map(Saved::list).unwrap_or_default();
        let read = |saved: Saved| {
            let game = Scenario::parse(&file::read(&saved.path).ok()?).ok()?.into_game()?;
            (game.record.terms().legs == Legs::Two).then_some((game, saved.date))
        };
        saved.into_iter().filter(|saved| saved.unfinished.is_none()).filter_map(read).collect()
    }

    /// The working folder and the autosaves.
    pub fn listing(&self) -> Listing {
        self.writer.flush();
        Listing::first_page(self.state())
    }
}

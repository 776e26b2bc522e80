//! The combo and the board that were being worked on, kept for the next run.

use std::path::{Path, PathBuf};

use super::file::{self, FileError};
use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draft {
    Combo,
    Board,
}

impl Draft {
    fn path(self, state: &Path) -> PathBuf {
        state.join(match self {
            Self::Combo => "draft-combo.txt",
            Self::Board => "draft-board.txt",
        })
    }

    pub fn load(self, state: &Path) -> Result<Option<Scenario>, FileError> {
        let path = self.path(state);
        let parse = |bytes: Vec<u8>| {
            Scenario::parse(&bytes).map_err(|error| FileError::Invalid(path.clone(), error))
        };
        path.is_file().then(|| file::read(&path).and_then(parse)).transpose()
    }

    /// Keeps `scenario`, or with none, forgets the draft.
    pub fn save(self, state: &Path, scenario: Option<&Scenario>) -> Result<(), FileError> {
        let path = self.path(state);
        match scenario {
            Some(scenario) => file::save_in_new_folder(&path, scenario),
            None => file::remove(&path),
        }
    }
}

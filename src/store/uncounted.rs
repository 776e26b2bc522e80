//! Finished matches that could not be added to the record, and wait until it can be written.

use std::path::Path;

use super::file::{self, FileError};
use super::listing::newest_first;
use super::results::Results;
use crate::scenario::{Game, Scenario};

const FOLDER: &str = "uncounted";

/// Keeps a copy of `game`. The file is named after the match, so no match waits twice.
pub(super) fn keep(state: &Path, game: &Game) -> Result<(), FileError> {
    let name = format!("{}.txt", game.notes.match_id.unwrap_or_default());
    file::save_in_new_folder(&state.join(FOLDER).join(name), &Scenario::from(game.clone()))
}

/// Adds the matches that wait to the record, oldest first, and stops if it cannot be written.
pub(super) fn count_all(state: &Path) -> Result<(), FileError> {
    for (path, _) in newest_first(&state.join(FOLDER), "").into_iter().rev() {
        if let Some(game) = file::read_game(&path) {
            Results::add_match(state, &game)?;
            file::remove(&path)?;
        }
    }
    Ok(())
}

//! Finished matches that could not be added to the player's record because `record.json` could not
//! be updated. Each is kept as a file in the `uncounted` folder until it can be added.

use std::path::Path;

use super::file::{self, FileError};
use super::listing::newest_first;
use super::results::Results;
use crate::scenario::{Game, Scenario};

const FOLDER: &str = "uncounted";

/// Saves a copy of `game` to be counted later. The file is named after the match id, so saving the
/// same match again replaces the earlier copy.
pub(super) fn keep(state: &Path, game: &Game) -> Result<(), FileError> {
    let name = format!("{}.txt", game.notes.match_id.unwrap_or_default());
    file::save_in_new_folder(&state.join(FOLDER).join(name), &Scenario::from(game.clone()))
}

/// Adds the waiting matches to the record, oldest first, and deletes the file of each. Files that
/// cannot be read are skipped. Stops at the first other error, and leaves the remaining matches.
pub(super) fn count_all(state: &Path) -> Result<(), FileError> {
    for (path, _) in newest_first(&state.join(FOLDER), "").into_iter().rev() {
        if let Some(game) = file::read_game(&path) {
            Results::add_match(state, &game)?;
            file::remove(&path)?;
        }
    }
    Ok(())
}

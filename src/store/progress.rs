//! Which puzzles have been solved: one name on each line of a file.

use std::collections::BTreeSet;
use std::path::Path;

use super::file::{self, FileError};
use super::lock::Lock;

const FILE: &str = "solved-puzzles.txt";

pub fn load(state: &Path) -> Result<BTreeSet<String>, FileError> {
    let bytes = file::read_own(&state.join(FILE))?;
    Ok(String::from_utf8_lossy(&bytes).lines().map(String::from).collect())
}

/// Adds to what the file holds now, which another instance may have changed.
pub fn add(state: &Path, name: &str) -> Result<(), FileError> {
    let _ours = Lock::on_shared(&state.join(FILE))?;
    let mut solved = load(state)?;
    solved.insert(name.into());
    file::save_in_new_folder(
        &state.join(FILE),
        &solved.into_iter().map(|name| name + "\n").collect::<String>(),
    )
}

//! Which puzzles have been solved: one name on each line of a file.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::file::{self, FileError};

const FILE: &str = "solved-puzzles.txt";

pub fn load(state: &Path) -> Result<BTreeSet<String>, FileError> {
    let path = state.join(FILE);
    match fs::read(&path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).lines().map(String::from).collect()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeSet::new()),
        Err(error) => Err(FileError::Read(path, error)),
    }
}

/// Adds to what the file holds now, which another instance may have changed.
pub fn add(state: &Path, name: &str) -> Result<(), FileError> {
    let mut solved = load(state)?;
    solved.insert(name.into());
    file::save_in_new_folder(
        &state.join(FILE),
        &solved.into_iter().map(|name| name + "\n").collect::<String>(),
    )
}

//! What a folder holds, found without opening any file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::games::{self, SavedGame};

#[derive(Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    /// The saved games, newest first. Only the first page has them.
    pub games: Option<Vec<SavedGame>>,
}

impl Listing {
    pub fn of(folder: &Path) -> io::Result<Self> {
        let folder = dunce::canonicalize(folder)?;
        let is_visible =
            |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut paths: Vec<PathBuf> =
            fs::read_dir(&folder)?.flatten().filter(is_visible).map(|entry| entry.path()).collect();
        paths.sort();
        let (folders, files) = paths.into_iter().partition(|path| path.is_dir());
        Ok(Self { folder, folders, files, games: None })
    }

    /// The working folder and the saved games. The games are worth showing even if it is gone.
    pub fn first_page(state: Option<&Path>) -> Self {
        let here = env::current_dir().and_then(|here| Self::of(&here)).unwrap_or_default();
        Self { games: Some(state.map(games::saved).unwrap_or_default()), ..here }
    }
}

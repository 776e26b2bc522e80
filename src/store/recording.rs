//! The file that `--record` writes after every move.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{self, FileError};
use super::lock::Lock;
use crate::scenario::{Content, Scenario};

#[derive(Clone, Debug)]
pub struct Recording {
    pub path: PathBuf,
    /// Whether it holds something that the game would replace.
    pub occupied: bool,
    /// Keeps other windows from recording there. There is none if the state folder is unwritable.
    lock: Option<Arc<Lock>>,
}

impl Recording {
    /// A recording to `path`, which is free if all that it holds is also in `known`.
    pub fn to(path: PathBuf, known: Option<&Scenario>) -> Self {
        let occupied = match (file::read(&path), known) {
            (Ok(bytes), Some(known)) if is_part_of(&bytes, known) => false,
            (Ok(bytes), _) => !bytes.is_empty(),
            (Err(_), _) => path.is_file(),
        };
        Self { path, occupied, lock: None }
    }

    /// Takes the file for this window, unless another has it.
    ///
    /// The lock is in the state folder, so that nothing is left beside the user's file.
    pub fn claim(&mut self, state: Option<&Path>) -> Result<(), FileError> {
        let Some(state) = state else { return Ok(()) };
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(real_path(&self.path));
        let name = format!("recording-{hash:x}.lock");
        match file::make_folder(state).and_then(|()| Lock::take(&state.join(name))) {
            Ok(None) => Err(FileError::Write(self.path.clone(), ErrorKind::ResourceBusy.into())),
            taken => {
                self.lock = taken.ok().flatten().map(Arc::new);
                Ok(())
            }
        }
    }
}

/// The one name of a file that may not exist yet.
fn real_path(path: &Path) -> Option<PathBuf> {
    dunce::canonicalize(path).ok().or_else(|| {
        let folder = dunce::canonicalize(std::path::absolute(path).ok()?.parent()?).ok()?;
        Some(folder.join(path.file_name()?))
    })
}

/// Whether `file` is the game `whole` at some move, with no other words. A recording is written
/// after the autosave, so it is behind that if topple was killed in between.
fn is_part_of(file: &[u8], whole: &Scenario) -> bool {
    let Ok(part) = Scenario::parse(file) else { return false };
    let (Content::Domino(earlier), Content::Domino(later)) = (part.content(), whole.content())
    else {
        return false;
    };
    // The file may be of an older format, which differs only in the number that it gives.
    let words = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.starts_with("# topple-format:"));
        lines.flat_map(str::split_whitespace).map(String::from).collect()
    };
    words(&String::from_utf8_lossy(file)) == words(&part.to_string())
        && (earlier.board(), earlier.second_board()) == (later.board(), later.second_board())
        && later.all_moves().starts_with(earlier.moves())
}

//! Recordings. A recording is the file, named with `--record`, that is rewritten with the whole
//! game after every move.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{self, FileError};
use super::lock::Lock;
use crate::scenario::{Content, Scenario};

/// A file that a game is, or is about to be, recorded to.
#[derive(Clone, Debug)]
pub struct Recording {
    pub path: PathBuf,
    /// Whether the file already has content that recording would destroy, in which case the user is
    /// asked first.
    pub occupied: bool,
    /// Stops other topple processes from recording to the same file. It is `None` before `claim`,
    /// and also if the state folder is missing or unwritable.
    lock: Option<Arc<Lock>>,
}

impl Recording {
    /// Prepares a recording to `path`, without writing anything. An existing file counts as
    /// `occupied` unless it is empty, or holds only the game `known` at the same or an earlier
    /// move.
    pub fn to(path: PathBuf, known: Option<&Scenario>) -> Self {
        let occupied = match (file::read(&path), known) {
            (Ok(bytes), Some(known)) if is_part_of(&bytes, known) => false,
            (Ok(bytes), _) => !bytes.is_empty(),
            (Err(_), _) => path.is_file(),
        };
        Self { path, occupied, lock: None }
    }

    /// Reserves the file for this process. Fails only if another recording has already reserved it.
    /// If no lock can be created, recording goes ahead without one.
    ///
    /// The lock file is in the state folder, so that nothing is left beside the user's file.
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

/// The canonical form of `path`, so that different spellings of one path share one lock. The file
/// need not exist yet, but the result is `None` if its folder does not exist.
fn real_path(path: &Path) -> Option<PathBuf> {
    dunce::canonicalize(path).ok().or_else(|| {
        let folder = dunce::canonicalize(std::path::absolute(path).ok()?.parent()?).ok()?;
        Some(folder.join(path.file_name()?))
    })
}

/// Whether `file` holds the game `whole` at the same or an earlier move, and no other text, such as
/// the user's comments, that overwriting it would lose.
///
/// An earlier move is accepted because a recording is written after the autosave. If topple was
/// killed between the two writes, the recording is behind the game that is resumed.
fn is_part_of(file: &[u8], whole: &Scenario) -> bool {
    let Ok(part) = Scenario::parse(file) else { return false };
    let (Content::Domino(earlier), Content::Domino(later)) = (part.content(), whole.content())
    else {
        return false;
    };
    // Compare the file, word by word, with what topple would write for the game in it. The
    // `topple-format` line is skipped, because a file in an older format differs only there.
    let words = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.starts_with("# topple-format:"));
        lines.flat_map(str::split_whitespace).map(String::from).collect()
    };
    words(&String::from_utf8_lossy(file)) == words(&part.to_string())
        && (earlier.board(), earlier.second_board()) == (later.board(), later.second_board())
        && later.all_moves().starts_with(earlier.moves())
}

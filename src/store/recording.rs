//! The file that `--record` writes after every move.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::scenario::{Content, Scenario};

#[derive(Clone, Debug)]
pub struct Recording {
    pub path: PathBuf,
    /// Whether it holds something that the game would replace.
    pub occupied: bool,
}

impl Recording {
    /// A recording to `path`, which is free if all that it holds is also in `known`.
    pub fn to(path: PathBuf, known: Option<&Scenario>) -> Self {
        let occupied = match (file::read(&path), known) {
            (Ok(bytes), Some(known)) if is_part_of(&bytes, known) => false,
            (Ok(bytes), _) => !bytes.is_empty(),
            (Err(_), _) => path.is_file(),
        };
        Self { path, occupied }
    }
}

/// Whether `file` is the game `whole` at some move, with no other words. A recording is written
/// after the autosave, so it is behind that if topple was killed in between.
fn is_part_of(file: &[u8], whole: &Scenario) -> bool {
    let Ok(part) = Scenario::parse(file) else { return false };
    let (Content::Domino(earlier), Content::Domino(later)) = (part.content(), whole.content())
    else {
        return false;
    };
    let words = |text| <[u8]>::split(text, u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let written = part.to_string();
    words(file).eq(words(written.as_bytes()))
        && (earlier.board(), earlier.second_board()) == (later.board(), later.second_board())
        && [later.moves(), later.undone()].concat().starts_with(earlier.moves())
}

/// Writes recordings, and keeps each to one window.
#[derive(Default)]
pub struct Recorder(HashMap<PathBuf, Claim>);

enum Claim {
    /// There is no lock where the state folder cannot be written.
    Ours {
        _lock: Option<Lock>,
    },
    Theirs,
}

impl Recorder {
    /// Returns whether it wrote `path`. If another window has that, the first call is an error.
    pub fn write(
        &mut self,
        state: Option<&Path>,
        path: &Path,
        scenario: &Scenario,
    ) -> Result<bool, FileError> {
        let is_new = !self.0.contains_key(path);
        match self.0.entry(path.into()).or_insert_with(|| claim(state, path)) {
            Claim::Ours { .. } => file::save(path, scenario).map(|()| true),
            Claim::Theirs if is_new => {
                Err(FileError::Write(path.into(), ErrorKind::ResourceBusy.into()))
            }
            Claim::Theirs => Ok(false),
        }
    }
}

/// The lock is in the state folder, so that nothing is left beside the user's file.
fn claim(state: Option<&Path>, path: &Path) -> Claim {
    let in_real_folder = || {
        Some(
            dunce::canonicalize(std::path::absolute(path).ok()?.parent()?)
                .ok()?
                .join(path.file_name()?),
        )
    };
    let real = dunce::canonicalize(path).ok().or_else(in_real_folder);
    let name =
        format!("recording-{:x}.lock", BuildHasherDefault::<DefaultHasher>::new().hash_one(real));
    match state.map(|state| file::make_folder(state).and_then(|()| Lock::take(&state.join(name)))) {
        Some(Ok(None)) => Claim::Theirs,
        taken => Claim::Ours { _lock: taken.and_then(Result::ok).flatten() },
    }
}

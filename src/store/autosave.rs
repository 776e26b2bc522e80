//! Autosaves: one scenario file for each game, each board in the editor and each combo.
//!
//! The window that works on one holds a lock on a file beside it, which the system releases however
//! the process ends, so no other window offers it or writes to it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{SystemTime, UNIX_EPOCH};

use super::file::{self, FileError};
use super::listing::newest_first;
use super::lock::{self, Lock};
use super::recording::Recording;
use crate::scenario::{Content, Game, Scenario, bundled};
use crate::text::printable_json;
use crate::words::Lang;

const UNFINISHED: &str = "games";
const FINISHED: &str = "finished";
const DAMAGED: &str = "damaged";
/// A game cut short after any move is still a scenario, so an autosave says where it ends.
const LAST_LINE: &str = "# end of autosave";
/// Only an autosave is believed about this, so no file that is opened can have another written.
const RECORDED_TO: &str = "# recorded to ";

/// What a piece of work is. A board or a combo that is in no file yet is called a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Board,
    Combo,
}

impl Kind {
    fn folder(self, state: &Path) -> PathBuf {
        match self {
            Self::Game => state.join(UNFINISHED),
            Self::Board | Self::Combo => state.into(),
        }
    }

    /// How the names of its files start. A draft of format 2 has just this name.
    fn prefix(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::Board => "draft-board",
            Self::Combo => "draft-combo",
        }
    }

    fn files(self, state: &Path) -> Vec<(PathBuf, SystemTime)> {
        newest_first(&self.folder(state), self.prefix())
    }

    fn accepts(self, scenario: &Scenario, bytes: &[u8]) -> bool {
        match (self, scenario.content()) {
            (Self::Game, Content::Domino(_)) => {
                bytes.trim_ascii_end().ends_with(LAST_LINE.as_bytes())
            }
            (Self::Board, Content::Domino(_)) | (Self::Combo, Content::Combo(_)) => true,
            _ => false,
        }
    }
}

/// Why an autosave cannot be read or written.
#[derive(Debug)]
pub enum AutosaveError {
    NoHome,
    InUse,
    SetAside(PathBuf),
    File(FileError),
}

impl From<FileError> for AutosaveError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl AutosaveError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::NoHome => lang.no_home().into(),
            Self::InUse => lang.game_in_use().into(),
            Self::SetAside(path) => lang.autosave_set_aside(file::shown(path)),
            Self::File(error) => error.summary(lang),
        }
    }
}

/// Where one piece of work is autosaved. Clones share it, and dropping the last gives it up.
#[derive(Clone, Debug)]
pub struct Autosave {
    pub kind: Kind,
    /// Empty until the first save.
    slot: Arc<OnceLock<Slot>>,
    has_failed: Arc<AtomicBool>,
}

/// A file, and the lock that makes it ours.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    _lock: Lock,
}

/// Work that has been taken over.
pub struct Resumed {
    pub autosave: Autosave,
    pub scenario: Scenario,
    pub recording: Option<Recording>,
}

impl Autosave {
    pub fn new(kind: Kind) -> Self {
        Self { kind, slot: Arc::default(), has_failed: Arc::default() }
    }

    /// Takes over the autosave at `path`. A damaged one is moved out of the way.
    fn resume(state: &Path, kind: Kind, path: &Path) -> Result<Resumed, AutosaveError> {
        let slot = Slot::lock(path.into())?;
        let bytes = file::read(path)?;
        let scenario = match Scenario::parse(&bytes) {
            Ok(scenario) if kind.accepts(&scenario, &bytes) => scenario,
            Err(error) if error.is_newer_format() => {
                return Err(FileError::Invalid(path.into(), error).into());
            }
            _ => return Err(AutosaveError::SetAside(slot.set_aside(state)?)),
        };
        let recording = recorded_to(&bytes).map(|path| Recording::to(path, Some(&scenario)));
        let autosave = Self { slot: Arc::new(slot.into()), ..Self::new(kind) };
        Ok(Resumed { autosave, scenario, recording })
    }

    /// Whether this has been written before, or was taken over from a file.
    pub fn has_file(&self) -> bool {
        self.slot.get().is_some()
    }

    /// Notes that the work is in its recording, so that a failed autosave loses nothing.
    pub fn note_recorded(&self) {
        self.has_failed.store(false, Ordering::Relaxed);
    }

    /// Whether the latest change is neither in the autosave nor in a recording.
    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    /// Writes `scenario`, and notes the file that it is recorded to, if there is one.
    pub fn save(
        &self,
        state: Option<&Path>,
        scenario: &Scenario,
        recording: Option<&Path>,
    ) -> Result<(), AutosaveError> {
        let saved = match state {
            Some(state) => self.write(state, scenario, recording),
            None => Err(AutosaveError::NoHome),
        };
        self.has_failed.store(saved.is_err(), Ordering::Relaxed);
        saved
    }

    fn write(
        &self,
        state: &Path,
        scenario: &Scenario,
        recording: Option<&Path>,
    ) -> Result<(), AutosaveError> {
        let slot = match self.slot.get() {
            Some(slot) => slot,
            None => {
                let slot = Slot::create(state, self.kind)?;
                self.slot.get_or_init(|| slot)
            }
        };
        let recording = recording.and_then(recording_line).unwrap_or_default();
        let text = format_args!("{scenario}{recording}{LAST_LINE}\n");

        let finished = slot.name_in(&state.join(FINISHED));
        let is_over = matches!(scenario.content(), Content::Domino(game) if game.is_finished());
        if self.kind != Kind::Game || !is_over {
            file::save_in_new_folder(&slot.path, &text)?;
            return Ok(file::remove(&finished)?);
        }
        file::save_in_new_folder(&finished, &text)?;
        Ok(file::remove(&slot.path)?)
    }

    /// Removes the file, as the work is safe without it.
    pub fn discard(&self) -> Result<(), AutosaveError> {
        Ok(self.slot.get().map_or(Ok(()), |slot| file::remove(&slot.path))?)
    }
}

impl PartialEq for Autosave {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.slot, &other.slot)
    }
}

/// The line that names `path` as a JSON string, with no character that could end a line.
fn recording_line(path: &Path) -> Option<String> {
    let json = serde_json::to_value(std::path::absolute(path).ok()?).ok()?;
    Some(format!("{RECORDED_TO}{}\n", printable_json(&json)))
}

fn recorded_to(autosave: &[u8]) -> Option<PathBuf> {
    let mut last_lines = autosave.rsplit(|&byte| byte == b'\n').take(3);
    let path = last_lines.find_map(|line| line.strip_prefix(RECORDED_TO.as_bytes()))?;
    serde_json::from_slice(path).ok()
}

impl Slot {
    fn create(state: &Path, kind: Kind) -> Result<Self, AutosaveError> {
        let folder = kind.folder(state);
        file::make_folder(&folder)?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let name = format!("{}{}-{}.txt", kind.prefix(), now.as_micros(), std::process::id());
        Self::lock(folder.join(name))
    }

    fn lock(path: PathBuf) -> Result<Self, AutosaveError> {
        let lock = Lock::take(&path.with_extension("lock"))?;
        Ok(Self { path, _lock: lock.ok_or(AutosaveError::InUse)? })
    }

    /// Whether a window has the autosave at `path`. Trying a lock writes to the disk, so that is
    /// done only where there is a lock file.
    fn is_taken(path: &Path) -> bool {
        path.with_extension("lock").exists()
            && matches!(Self::lock(path.into()), Err(AutosaveError::InUse))
    }

    fn name_in(&self, folder: &Path) -> PathBuf {
        folder.join(self.path.file_name().unwrap_or_default())
    }

    fn set_aside(&self, state: &Path) -> Result<PathBuf, FileError> {
        file::make_folder(&state.join(DAMAGED))?;
        let aside = self.name_in(&state.join(DAMAGED));
        fs::rename(&self.path, &aside).map_err(|error| FileError::Write(aside.clone(), error))?;
        Ok(aside)
    }
}

/// Takes over the newest work of `kind` that no window has. A match comes before any bundled
/// lesson or puzzle, and other puzzles are passed over. `report` is called for each autosave that cannot be read.
pub fn newest(state: &Path, kind: Kind, mut report: impl FnMut(AutosaveError)) -> Option<Resumed> {
    for folder in [state, &state.join(UNFINISHED), &state.join(FINISHED)] {
        lock::sweep(folder);
    }
    let mut newest_puzzle = None;
    for (path, _) in kind.files(state) {
        match Autosave::resume(state, kind, &path) {
            Ok(resumed) if kind == Kind::Game && resumed.scenario.notes.goal.is_some() => {
                let game = resumed.scenario.clone().into_game();
                if newest_puzzle.is_none() && game.as_ref().and_then(bundled::puzzle_name).is_some()
                {
                    newest_puzzle = Some(resumed);
                }
            }
            Ok(resumed) => return Some(resumed),
            Err(AutosaveError::InUse) => {}
            Err(error) => report(error),
        }
    }
    newest_puzzle
}

/// Takes over the autosave of the unfinished match that `game` is a copy of, if `game` has all its
/// moves.
pub fn of_same_match(state: &Path, game: &Game) -> Option<Resumed> {
    let mut paths = Kind::Game.files(state).into_iter().map(|(path, _)| path);
    paths.find_map(|path| {
        file::read_game(&path).filter(|saved| game.continues(saved))?;
        Autosave::resume(state, Kind::Game, &path).ok()
    })
}

/// An autosave that has not been read.
#[derive(Clone, Debug)]
pub struct Saved {
    pub path: PathBuf,
    /// What there is to go on with, which is nothing for a finished game.
    pub unfinished: Option<Kind>,
    pub modified: SystemTime,
}

impl Saved {
    /// The autosaves that no window has, newest first. Finished lessons and puzzles are left out.
    pub fn list(state: &Path) -> Vec<Self> {
        let mut list = Self::finished(state);
        list.retain(|saved| !is_puzzle(&saved.path));
        for kind in [Kind::Game, Kind::Board, Kind::Combo] {
            let free = kind.files(state).into_iter().filter(|(path, _)| !Slot::is_taken(path));
            list.extend(free.map(|(path, modified)| Self {
                path,
                unfinished: Some(kind),
                modified,
            }));
        }
        list.sort_by_key(|saved| Reverse(saved.modified));
        list
    }

    /// The finished games, newest first.
    pub fn finished(state: &Path) -> Vec<Self> {
        let files = newest_first(&state.join(FINISHED), "").into_iter();
        files.map(|(path, modified)| Self { path, unfinished: None, modified }).collect()
    }

    /// When the file was last changed, in local time.
    pub fn date(&self) -> String {
        let date = jiff::ZonedDateTime::try_from(self.modified);
        date.map(|date| date.strftime("%F %R").to_string()).unwrap_or_default()
    }

    /// Takes it over, unless it is a finished game.
    pub fn resume(&self, state: Option<&Path>) -> Option<Result<Resumed, AutosaveError>> {
        Some(Autosave::resume(state?, self.unfinished?, &self.path))
    }

    /// Deletes it, unless a window has it.
    pub fn delete(&self) -> Result<(), AutosaveError> {
        let _ours = self.unfinished.map(|_| Slot::lock(self.path.clone())).transpose()?;
        Ok(file::remove(&self.path)?)
    }
}

/// Whether the autosave at `path` is of a lesson or a puzzle. There may be thousands of files to
/// ask this of, so none is parsed, and only the start of a large one is read.
fn is_puzzle(path: &Path) -> bool {
    let mut start = Vec::with_capacity(4096);
    let read = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    read.is_ok() && start.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"# given: "))
}

#[cfg(test)]
mod tests;

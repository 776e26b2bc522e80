//! Autosaves. Each game, each board in the editor and each combo (a "piece of work") is saved to
//! its own scenario file in the state folder.
//!
//! The topple process that is using an autosave holds a lock on a `.lock` file beside it, so no
//! other process offers that autosave or writes to it. The operating system releases the lock
//! however the process ends. To "resume" an autosave is to take its lock and load it.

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
/// The last line of every autosave. A game file that is cut short after any move still parses, so
/// this line is needed to tell a complete autosave from a truncated one.
const LAST_LINE: &str = "# end of autosave";
/// The start of the line that names the file which a game is being recorded to (see `--record`).
///
/// This line is honoured only in autosaves. If it were honoured in any file that the user opens,
/// such a file could make topple overwrite another file.
const RECORDED_TO: &str = "# recorded to ";

/// What an autosave holds. The autosave of a board or a combo is called a draft, and is kept only
/// until the user saves the work to a file of their own or deletes the draft.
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

    /// The start of the file names for this kind. A timestamp and a process id normally follow, but
    /// a draft of format 2 is named with the prefix alone, as in `draft-board.txt`.
    fn prefix(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::Board => "draft-board",
            Self::Combo => "draft-combo",
        }
    }

    /// The unfinished autosaves of this kind with their modification times, newest first.
    fn files(self, state: &Path) -> Vec<(PathBuf, SystemTime)> {
        newest_first(&self.folder(state), self.prefix())
    }

    /// Whether `scenario`, parsed from `bytes`, is a valid autosave of this kind. A game must also
    /// end with `LAST_LINE`.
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
    /// The user has no home folder, so there is nowhere to save.
    NoHome,
    /// The autosave's lock is already held, usually by another topple process.
    InUse,
    /// The autosave was damaged, and has been moved to this path.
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

/// A handle to the autosave of one piece of work. Clones share the same file and lock, and compare
/// equal. Dropping the last clone releases the lock and leaves the autosave on the disk.
#[derive(Clone, Debug)]
pub struct Autosave {
    pub kind: Kind,
    /// The file and its lock. For new work, this is empty until the first save.
    slot: Arc<OnceLock<Slot>>,
    has_failed: Arc<AtomicBool>,
}

/// The path of an autosave, and the lock that reserves it for this process.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    _lock: Lock,
}

/// An autosave that this process has locked and loaded.
pub struct Resumed {
    pub autosave: Autosave,
    pub scenario: Scenario,
    /// The file that the game was being recorded to, if any.
    pub recording: Option<Recording>,
}

impl Autosave {
    pub fn new(kind: Kind) -> Self {
        Self { kind, slot: Arc::default(), has_failed: Arc::default() }
    }

    /// Locks and loads the autosave at `path`. A damaged autosave is moved to the `damaged` folder
    /// and reported as `SetAside`. One in a newer format is also an error, but stays where it is.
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

    /// Whether this autosave has been given a file, either by a save or by being resumed.
    pub fn has_file(&self) -> bool {
        self.slot.get().is_some()
    }

    /// Clears `has_failed` after the work has been written to its recording (the `--record` file).
    /// The work is then safe even if the autosave itself could not be written.
    pub fn note_recorded(&self) {
        self.has_failed.store(false, Ordering::Relaxed);
    }

    /// Whether the latest attempt to save the work reached neither the autosave nor a recording.
    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    /// Writes `scenario` to the autosave, and updates `has_failed`. `state` is the state folder, or
    /// `None` if the user has no home. `recording` is the file that the game is being recorded to.
    /// Its path is stored in the autosave, so that a resumed game goes on recording.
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

    /// Writes the autosave, and chooses its file name on the first call. A game moves to the
    /// `finished` folder when it ends, and moves back if an undo makes it unfinished again.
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

    /// Deletes the autosave's file, if it has one. This is for work that no longer needs an
    /// autosave, such as a board that the user has saved.
    pub fn discard(&self) -> Result<(), AutosaveError> {
        Ok(self.slot.get().map_or(Ok(()), |slot| file::remove(&slot.path))?)
    }
}

impl PartialEq for Autosave {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.slot, &other.slot)
    }
}

/// The `RECORDED_TO` line for `path`. The absolute path is written as a JSON string, in which every
/// character that could end a line is escaped. Returns `None` if the path cannot be made absolute
/// or is not valid UTF-8.
fn recording_line(path: &Path) -> Option<String> {
    let json = serde_json::to_value(std::path::absolute(path).ok()?).ok()?;
    Some(format!("{RECORDED_TO}{}\n", printable_json(&json)))
}

/// The path in the `RECORDED_TO` line at the end of an autosave, if there is such a line.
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

    /// Whether some topple process holds the lock of the autosave at `path`. Trying a lock creates
    /// a file on the disk, so the lock is tried only if its file already exists.
    fn is_in_use(path: &Path) -> bool {
        path.with_extension("lock").exists()
            && matches!(Self::lock(path.into()), Err(AutosaveError::InUse))
    }

    fn name_in(&self, folder: &Path) -> PathBuf {
        folder.join(self.path.file_name().unwrap_or_default())
    }

    /// Moves the autosave to the `damaged` folder, and returns its new path.
    fn set_aside(&self, state: &Path) -> Result<PathBuf, FileError> {
        file::make_folder(&state.join(DAMAGED))?;
        let aside = self.name_in(&state.join(DAMAGED));
        fs::rename(&self.path, &aside).map_err(|error| FileError::Write(aside.clone(), error))?;
        Ok(aside)
    }
}

/// Resumes the newest unfinished autosave of `kind` that is not in use, or returns `None` if there
/// is none.
///
/// Among games, any ordinary game is preferred to a puzzle, even if the puzzle is newer. A puzzle
/// is resumed only if it is one of the lessons or puzzles bundled with topple. `report` is called
/// for each autosave that is tried and cannot be read.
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

/// Resumes the autosave of the unfinished match that `game` is a copy of. Returns `None` if there
/// is no such autosave, if it is in use, or if it has moves that `game` lacks.
pub fn of_same_match(state: &Path, game: &Game) -> Option<Resumed> {
    let mut paths = Kind::Game.files(state).into_iter().map(|(path, _)| path);
    paths.find_map(|path| {
        file::read_game(&path).filter(|saved| game.continues(saved))?;
        Autosave::resume(state, Kind::Game, &path).ok()
    })
}

/// An entry in a list of autosaves. Its file has not been loaded or locked.
#[derive(Clone, Debug)]
pub struct Saved {
    pub path: PathBuf,
    /// The kind of work that can be resumed from the file, or `None` for a finished game.
    pub unfinished: Option<Kind>,
    pub modified: SystemTime,
}

impl Saved {
    /// Lists the autosaves, newest first. Unfinished work that is in use is left out, and so are
    /// finished lessons and puzzles.
    pub fn list(state: &Path) -> Vec<Self> {
        let mut list = Self::finished(state);
        list.retain(|saved| !is_puzzle(&saved.path));
        for kind in [Kind::Game, Kind::Board, Kind::Combo] {
            let free = kind.files(state).into_iter().filter(|(path, _)| !Slot::is_in_use(path));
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

    /// Locks and loads this autosave. Returns `None` if it is a finished game, which cannot be
    /// resumed, or if there is no state folder.
    pub fn resume(&self, state: Option<&Path>) -> Option<Result<Resumed, AutosaveError>> {
        Some(Autosave::resume(state?, self.unfinished?, &self.path))
    }

    /// Deletes this autosave. Fails with `InUse` if it is unfinished and a topple process is using
    /// it.
    pub fn delete(&self) -> Result<(), AutosaveError> {
        let _ours = self.unfinished.map(|_| Slot::lock(self.path.clone())).transpose()?;
        Ok(file::remove(&self.path)?)
    }
}

/// Whether the autosave at `path` holds a lesson or a puzzle, the only games that are saved with a
/// `# given:` line. There may be thousands of files to check, so the file is not parsed and only
/// its first 4096 bytes are searched.
fn is_puzzle(path: &Path) -> bool {
    let mut start = Vec::with_capacity(4096);
    let read = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    read.is_ok() && start.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"# given: "))
}

#[cfg(test)]
mod tests;

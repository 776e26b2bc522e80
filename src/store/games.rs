//! Autosaves: one scenario file for each game.
//!
//! A game is in `games/` until it ends, and then in `finished/`. The instance that plays it holds
//! a lock on a file beside it, which the system releases however the process ends, so no other
//! instance offers that game or writes to it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{SystemTime, UNIX_EPOCH};

use super::file::{self, FileError};
use super::lock::{self, Lock};
use super::recording::Recording;
use crate::scenario::{Game, Scenario};
use crate::words::Lang;

const UNFINISHED: &str = "games";
const FINISHED: &str = "finished";
const DAMAGED: &str = "damaged";
/// How many finished games are kept. Unfinished ones are never removed.
const KEPT: usize = 50;
/// A game cut short after any move is still a scenario, so an autosave says where it ends.
const LAST_LINE: &str = "# end of autosave";
/// Only an autosave is believed about this, so no file that is opened can have another written.
const RECORDED_TO: &str = "# recorded to ";

/// An unfinished game that has been taken over.
pub struct Resumed {
    pub autosave: Autosave,
    pub game: Game,
    pub recording: Option<Recording>,
}

/// Where one game is autosaved. Clones share it, and dropping the last gives it up.
///
/// A new one has no file until the first save.
#[derive(Clone, Debug, Default)]
pub struct Autosave(Arc<OnceLock<Slot>>);

impl Autosave {
    /// Takes over the unfinished game at `path`. A damaged one is moved out of the way.
    pub fn resume(path: &Path) -> Result<Resumed, AutosaveError> {
        let (slot, game, recording) = Slot::resume(path)?;
        let recording = recording.map(|path| Recording::to(path, Some(&game.clone().into())));
        Ok(Resumed { autosave: Self(Arc::new(slot.into())), game, recording })
    }

    pub fn save(
        &self,
        state: Option<&Path>,
        game: Game,
        recording: Option<&Path>,
    ) -> Result<(), AutosaveError> {
        let slot = match self.0.get() {
            Some(slot) => slot,
            None => {
                let slot = Slot::create(state.ok_or(AutosaveError::NoHome)?)?;
                self.0.get_or_init(|| slot)
            }
        };
        slot.save(game, recording).map_err(AutosaveError::File)
    }
}

impl PartialEq for Autosave {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A file for a game, and the lock that makes it ours.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    _lock: Lock,
}

/// Why an autosave cannot be read or written.
#[derive(Debug)]
pub enum AutosaveError {
    NoHome,
    InUse,
    SetAside(PathBuf),
    File(FileError),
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

impl Slot {
    fn create(state: &Path) -> Result<Self, AutosaveError> {
        let folder = state.join(UNFINISHED);
        file::make_folder(&folder)
            .map_err(|error| AutosaveError::File(FileError::Write(folder.clone(), error)))?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self::lock(folder.join(format!("{}-{}.txt", now.as_micros(), std::process::id())))
    }

    /// Also returns the file that the game was being recorded to.
    fn resume(path: &Path) -> Result<(Self, Game, Option<PathBuf>), AutosaveError> {
        let slot = Self::lock(path.into())?;
        let bytes = file::read(path).map_err(AutosaveError::File)?;
        match Scenario::parse(&bytes).map(Scenario::into_game) {
            Ok(Some(game)) if bytes.trim_ascii_end().ends_with(LAST_LINE.as_bytes()) => {
                let last_lines = bytes.rsplit(|&byte| byte == b'\n').take(3);
                let recording =
                    last_lines.filter_map(|line| line.strip_prefix(RECORDED_TO.as_bytes())).last();
                Ok((slot, game, recording.and_then(|path| serde_json::from_slice(path).ok())))
            }
            Err(error) if error.is_newer_format() => {
                Err(AutosaveError::File(FileError::Invalid(path.into(), error)))
            }
            _ => {
                let aside = slot.in_folder(DAMAGED);
                let moved = file::make_folder(&aside.with_file_name(""))
                    .and_then(|()| fs::rename(path, &aside));
                moved
                    .map_err(|error| AutosaveError::File(FileError::Write(aside.clone(), error)))?;
                Err(AutosaveError::SetAside(aside))
            }
        }
    }

    fn lock(path: PathBuf) -> Result<Self, AutosaveError> {
        let lock_path = path.with_extension("lock");
        let lock = Lock::take(&lock_path)
            .map_err(|error| AutosaveError::File(FileError::Write(lock_path, error)))?;
        Ok(Self { path, _lock: lock.ok_or(AutosaveError::InUse)? })
    }

    fn in_folder(&self, folder: &str) -> PathBuf {
        let mut path = self.path.with_file_name("").with_file_name(folder);
        path.extend(self.path.file_name());
        path
    }

    fn save(&self, game: Game, recording: Option<&Path>) -> Result<(), FileError> {
        let (finished, scenario) = (game.record.is_finished(), Scenario::from(game));
        let (mut here, mut there) = (self.path.clone(), self.in_folder(FINISHED));
        if finished {
            (here, there) = (there, here);
        }
        let recording =
            recording.and_then(|path| serde_json::to_string(&std::path::absolute(path).ok()?).ok());
        let recording = recording.map(|path| format!("{RECORDED_TO}{path}\n")).unwrap_or_default();
        file::save_in_new_folder(&here, &format_args!("{scenario}{recording}{LAST_LINE}\n"))?;
        let old = finished
            .then(|| newest_first(&here.with_file_name("")))
            .into_iter()
            .flatten()
            .skip(KEPT);
        old.chain([there]).try_for_each(|path| file::remove(&path))
    }
}

/// The unfinished games that nobody is playing, newest first, and the errors met among them.
pub fn unfinished(state: &Path) -> impl Iterator<Item = Result<(PathBuf, Game), AutosaveError>> {
    [state.into(), state.join(UNFINISHED), state.join(FINISHED)]
        .iter()
        .for_each(|folder: &PathBuf| lock::sweep(folder));
    newest_first(&state.join(UNFINISHED)).into_iter().filter_map(|path| match Slot::resume(&path) {
        Ok((_, game, _)) => Some(Ok((path, game))),
        Err(AutosaveError::InUse) => None,
        Err(error) => Some(Err(error)),
    })
}

/// An autosave that has not been read.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub path: PathBuf,
    pub is_finished: bool,
    /// When it was last played, in local time.
    pub date: String,
}

/// The games that nobody is playing, newest first.
pub fn saved(state: &Path) -> Vec<SavedGame> {
    let is_free = |path: &PathBuf| !matches!(Slot::lock(path.clone()), Err(AutosaveError::InUse));
    let unfinished =
        newest_first(&state.join(UNFINISHED)).into_iter().filter(is_free).map(|path| (path, false));
    let finished = newest_first(&state.join(FINISHED)).into_iter().map(|path| (path, true));
    let mut games: Vec<_> = unfinished
        .chain(finished)
        .map(|(path, is_finished)| (modified(&path), path, is_finished))
        .collect();
    games.sort_by(|one, other| other.cmp(one));
    let dated = |(time, path, is_finished): (Option<SystemTime>, _, _)| {
        let date = time.and_then(|time| jiff::ZonedDateTime::try_from(time).ok());
        SavedGame {
            path,
            is_finished,
            date: date.map(|date| date.strftime("%F %R").to_string()).unwrap_or_default(),
        }
    };
    games.into_iter().map(dated).collect()
}

/// Deletes a saved game, unless someone is playing it.
pub fn delete(game: &SavedGame) -> Result<(), AutosaveError> {
    let _ours = (!game.is_finished).then(|| Slot::lock(game.path.clone())).transpose()?;
    fs::remove_file(&game.path)
        .map_err(|error| AutosaveError::File(FileError::Write(game.path.clone(), error)))
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|found| found.modified()).ok()
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some("txt".as_ref()))
        .collect();
    paths.sort_by_cached_key(|path| (modified(path), path.clone()));
    paths.reverse();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    const STARTED: &[u8] = b"1 2 1\n2 1\n1 1 E\n";

    fn game(text: &[u8]) -> Game {
        Scenario::parse(text).unwrap().into_game().unwrap()
    }

    fn saved(state: &Path, text: &[u8]) -> Slot {
        let slot = Slot::create(state).unwrap();
        slot.save(game(text), None).unwrap();
        slot
    }

    #[test]
    fn a_game_is_offered_only_once_its_player_has_gone() {
        let state = tempfile::tempdir().unwrap();
        let slot = saved(state.path(), STARTED);
        assert_eq!(unfinished(state.path()).count(), 0);
        drop(slot);
        let (_, offered) = unfinished(state.path()).next().unwrap().unwrap();
        assert_eq!(offered, game(STARTED));
    }

    #[test]
    fn a_game_moves_to_finished_and_back_when_undone() {
        let state = tempfile::tempdir().unwrap();
        let count = |folder| newest_first(&state.path().join(folder)).len();
        let slot = saved(state.path(), b"1 2 1\n2 1\n1 1 E\n1 1\n");
        assert_eq!((count(UNFINISHED), count(FINISHED)), (0, 1));
        slot.save(game(STARTED), None).unwrap();
        assert_eq!((count(UNFINISHED), count(FINISHED)), (1, 0));
    }

    #[test]
    fn only_the_oldest_finished_games_are_pruned() {
        let state = tempfile::tempdir().unwrap();
        let finish = |age| {
            let path = saved(state.path(), b"1 1 1\n1\n1 1 E\n1 1\n").in_folder(FINISHED);
            let file = fs::File::options().write(true).open(&path).unwrap();
            file.set_modified(UNIX_EPOCH + std::time::Duration::from_secs(age)).unwrap();
            path
        };
        let unfinished = saved(state.path(), STARTED).path.clone();
        let finished: Vec<PathBuf> = (0..KEPT as u64 + 2).map(finish).collect();
        let gone: Vec<_> = finished.iter().filter(|path| !path.exists()).collect();
        assert_eq!(gone, [&finished[0], &finished[1]]);
        assert!(unfinished.exists());
    }

    #[test]
    fn an_autosave_cut_short_anywhere_is_set_aside_whole() {
        let state = tempfile::tempdir().unwrap();
        let path = saved(state.path(), STARTED).path.clone();
        let whole = fs::read(&path).unwrap();
        for length in 0..whole.len() - 1 {
            fs::write(&path, &whole[..length]).unwrap();
            let Some(Err(AutosaveError::SetAside(aside))) = unfinished(state.path()).next() else {
                panic!("kept {length} bytes")
            };
            assert_eq!(fs::read(aside).unwrap(), whole[..length]);
            assert!(!path.exists());
        }
    }

    #[test]
    fn an_autosave_of_a_newer_format_is_reported_and_left_alone() {
        let state = tempfile::tempdir().unwrap();
        let path = saved(state.path(), STARTED).path.clone();
        fs::write(&path, "anything\n# topple-format: 4\n").unwrap();
        let error = unfinished(state.path()).next().unwrap().unwrap_err();
        assert!(error.describe(Lang::En).contains("has format 4"));
        assert!(path.exists());
    }
}

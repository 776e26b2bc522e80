//! Lock files, which stop two topple processes from using the same file at once.
//!
//! A lock is the operating system's lock on the open lock file, not the mere existence of that
//! file. It is therefore released however the process ends, even in a crash.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use same_file::Handle;

use super::file::{self, FileError};

/// A held lock. Dropping it deletes the lock file and releases the lock.
#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Takes the lock whose lock file is `path`. Returns `Ok(None)` if the lock is already held.
    pub(super) fn take(path: &Path) -> Result<Option<Self>, FileError> {
        Self::try_take(path).map_err(|error| FileError::Write(path.into(), error))
    }

    /// Takes the lock that guards `path`, a file that all topple processes update, such as
    /// `record.json`. Each process holds such a lock only briefly, so this waits for it, and fails
    /// with `ResourceBusy` only after a few seconds.
    pub(super) fn wait_for(path: &Path) -> Result<Self, FileError> {
        const TRIES: usize = 500;
        file::make_folder(path.parent().unwrap_or(path))?;
        for _ in 0..TRIES {
            if let Some(lock) = Self::take(&path.with_extension("lock"))? {
                return Ok(lock);
            }
        }
        Err(FileError::Write(path.into(), io::ErrorKind::ResourceBusy.into()))
    }

    fn try_take(path: &Path) -> io::Result<Option<Self>> {
        // Try three times, because another process may be holding the lock for a moment, only to
        // test whether it is free.
        for pause in [0, 2, 5].map(Duration::from_millis) {
            thread::sleep(pause);
            let file = File::options().write(true).create(true).truncate(false).open(path)?;
            // Only `WouldBlock` counts as taken. On a file system that has no locks, going on
            // without one is better than failing.
            let is_in_use = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            let file = Handle::from_file(file)?;
            // The last holder may have removed the file between our opening and locking it.
            if !is_in_use && Handle::from_path(path).is_ok_and(|current| current == file) {
                return Ok(Some(Self { path: path.into(), _file: file }));
            }
        }
        Ok(None)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// Cleans up `folder` after processes that have died. Removes the lock files that nobody holds, and
/// the temporary files left by atomic writes of `.txt` files. A temporary file must be over a
/// minute old, as a newer one may still be being written.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if name.ends_with(".lock") {
            // If the lock is free, taking it and dropping it at once deletes its file.
            Lock::take(&path).ok();
        } else if name.starts_with('.')
            && name.contains(".txt.")
            && age() > Some(Duration::from_secs(60))
        {
            fs::remove_file(path).ok();
        }
    }
}

//! A claim that other instances respect, and that the system drops however this one ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use same_file::Handle;

use super::file::{self, FileError};

/// Dropping this removes its file.
#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Takes the lock at `path`, unless another instance has it.
    pub(super) fn take(path: &Path) -> Result<Option<Self>, FileError> {
        Self::try_take(path).map_err(|error| FileError::Write(path.into(), error))
    }

    /// Waits for the lock on a file that all windows add to, each in a moment.
    pub(super) fn on_shared(path: &Path) -> Result<Self, FileError> {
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
        // Another instance may hold it for a moment, only to see whether it is free.
        for pause in [0, 2, 5].map(Duration::from_millis) {
            thread::sleep(pause);
            let file = File::options().write(true).create(true).truncate(false).open(path)?;
            // Where the file system has no locks, going on without one is better than failing.
            let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            let file = Handle::from_file(file)?;
            // The last holder may have removed the file between our opening and locking it.
            if !is_taken && Handle::from_path(path).is_ok_and(|current| current == file) {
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

/// Removes from `folder` the locks of dead processes, and the files that they were writing.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if name.ends_with(".lock") {
            Lock::take(&path).ok();
        } else if name.starts_with('.')
            && name.contains(".txt.")
            && age() > Some(Duration::from_secs(60))
        {
            fs::remove_file(path).ok();
        }
    }
}

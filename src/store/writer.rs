//! Writes autosaves and recordings (the files of `--record`) on a background thread, so that a slow
//! disk never delays a move.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use super::autosave::{Autosave, AutosaveError};
use super::file;
use super::recording::Recording;
use crate::scenario::Scenario;
use crate::words::Lang;

/// A request to save the current state of one game, board or combo.
pub struct Snapshot {
    pub autosave: Autosave,
    /// The content to write. `None` means that the autosave is no longer needed and is to be
    /// deleted.
    pub scenario: Option<Scenario>,
    pub recording: Option<Recording>,
}

#[derive(Debug)]
pub enum WriteError {
    /// An autosave could not be written. A `Writer` reports only its first such failure, because
    /// otherwise every later change would repeat the message.
    NotAutosaved(AutosaveError),
    /// An autosave that was no longer needed could not be deleted, or a recording could not be
    /// written.
    File(AutosaveError),
}

impl WriteError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::NotAutosaved(error) => lang.not_autosaved(error.describe(lang)),
            Self::File(error) => error.describe(lang),
        }
    }
}

/// The queue of snapshots to write, and the handle to the thread that writes them. Dropping the
/// writer writes everything that is still queued, so that even a panic loses no move.
pub struct Writer {
    queue: Arc<Queue>,
    /// Wakes the background thread. It is `None` until `start` is called, and until then only
    /// `flush` writes snapshots.
    wake: Option<Sender<()>>,
    errors: Receiver<WriteError>,
}

/// The state that the `Writer` shares with its thread.
struct Queue {
    state: Option<PathBuf>,
    snapshots: Mutex<VecDeque<Snapshot>>,
    /// Whether a failed autosave has already been reported. This mutex is also held throughout
    /// `write_all`, so the background thread and `flush` never write at the same time.
    has_failed: Mutex<bool>,
    errors: Sender<WriteError>,
}

impl Writer {
    pub(super) fn new(state: Option<PathBuf>) -> Self {
        let (sender, errors) = mpsc::channel();
        let queue =
            Queue { state, snapshots: Mutex::default(), has_failed: false.into(), errors: sender };
        Self { queue: queue.into(), wake: None, errors }
    }

    /// Starts the background thread. That thread calls `on_error` whenever it has left a new error
    /// for `take_errors` to collect.
    pub fn start(&mut self, on_error: impl Fn() + Send + 'static) -> io::Result<()> {
        let (wake, wakings) = mpsc::channel();
        let queue = self.queue.clone();
        thread::Builder::new().spawn(move || {
            for () in wakings {
                queue.write_all(&on_error);
            }
        })?;
        self.wake = Some(wake);
        Ok(())
    }

    /// Queues `snapshot` to be written, and returns without waiting for the disk.
    pub fn queue(&self, snapshot: Snapshot) {
        let mut snapshots = lock(&self.queue.snapshots);
        // A snapshot can take megabytes, so only the newest one for each autosave is kept.
        snapshots.retain(|older| older.autosave != snapshot.autosave);
        snapshots.push_back(snapshot);
        if let Some(wake) = &self.wake {
            wake.send(()).ok();
        }
    }

    /// Blocks until everything queued has been written, or has failed. The calling thread writes
    /// whatever the background thread has not taken.
    pub fn flush(&self) {
        self.queue.write_all(&|| ());
    }

    pub fn take_errors(&self) -> Vec<WriteError> {
        self.errors.try_iter().collect()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Queue {
    fn write_all(&self, on_error: &dyn Fn()) {
        let mut has_failed = lock(&self.has_failed);
        let report = |error| {
            self.errors.send(error).ok();
            on_error();
        };
        while let Some(Snapshot { autosave, scenario, recording }) = self.next() {
            let Some(scenario) = scenario else {
                autosave.discard().unwrap_or_else(|error| report(WriteError::File(error)));
                continue;
            };
            let path = recording.as_ref().map(|recording| recording.path.as_path());
            if let Err(error) = autosave.save(self.state.as_deref(), &scenario, path)
                && !*has_failed
            {
                *has_failed = true;
                report(WriteError::NotAutosaved(error));
            }
            match path.map(|path| file::save(path, &scenario)) {
                Some(Ok(())) => autosave.note_recorded(),
                Some(Err(error)) => report(WriteError::File(error.into())),
                None => {}
            }
        }
    }

    fn next(&self) -> Option<Snapshot> {
        lock(&self.snapshots).pop_front()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::autosave::{Kind, Saved};

    #[test]
    fn the_last_move_of_each_game_is_saved_even_if_the_screen_panics() {
        let state = tempfile::tempdir().unwrap();
        let outcome = std::panic::catch_unwind(|| {
            let mut writer = Writer::new(Some(state.path().into()));
            writer.start(|| ()).unwrap();
            let [first, second] = [Kind::Game; 2].map(Autosave::new);
            for (autosave, moves) in
                [(first.clone(), "1 1 E"), (first, "1 1 E 1 1"), (second, "1 2 W")]
            {
                let scenario = Scenario::parse(format!("1 2 9 1 1 {moves}").as_bytes()).ok();
                writer.queue(Snapshot { autosave, scenario, recording: None });
            }
            panic!("while drawing");
        });
        assert!(outcome.is_err());
        let read = |saved: Saved| std::fs::read_to_string(saved.path).unwrap();
        let mut saved: Vec<String> = Saved::list(state.path()).into_iter().map(read).collect();
        saved.sort();
        assert!(saved[0].contains("1 1 E\n1 1\n#") && saved[1].contains("1 2 W\n#"), "{saved:?}");
    }
}

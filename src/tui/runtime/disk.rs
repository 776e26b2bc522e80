//! The thread that does all work on the disk, so that a slow one never holds up a frame.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, SendError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::inbox::{Inbox, Message};

use crate::store::Folders;
use crate::store::file::{self, FileError};
use crate::store::listing::Listing;
use crate::store::recording::Recorder;
use crate::tui::core::{Answer, Chore, Event, Failure, Loaded, Snapshot};

/// The longest that a key waits for the disk.
const PATIENCE: Duration = Duration::from_millis(200);

/// Does chores, one at a time.
pub struct Disk {
    folders: Option<Folders>,
    recorder: Recorder,
}

impl Disk {
    pub fn new(folders: Option<Folders>) -> Self {
        Self { folders, recorder: Recorder::default() }
    }

    /// Does `chore`, and returns what the app must hear of it.
    pub fn perform(&mut self, chore: Chore) -> Vec<Event> {
        let mut failures = Vec::new();
        let answer = self.attempt(chore, &mut failures).unwrap_or_else(|error| {
            failures.push(Failure::File(error));
            None
        });
        answer
            .map(Event::Answer)
            .into_iter()
            .chain(failures.into_iter().map(Event::Failed))
            .collect()
    }

    fn attempt(
        &mut self,
        chore: Chore,
        failures: &mut Vec<Failure>,
    ) -> Result<Option<Answer>, FileError> {
        let state = self.folders.as_ref().map(|folders| folders.state.as_path());
        Ok(match chore {
            Chore::Load(path, reply) => Some(reply.with(load(path)?)),
            Chore::List(reply) => Some(reply.with(Listing::first_page(state))),
            Chore::Exists(path, reply) => Some(reply.with(path.is_file())),
            Chore::Save(path, scenario, reply) => {
                file::save(&path, &scenario)?;
                Some(reply.with(scenario))
            }
            Chore::Errand(errand) => Some(errand(self.folders.as_ref(), failures)),
            Chore::Record(path, scenario) => {
                self.recorder.write(state, &path, &scenario)?;
                None
            }
            Chore::Autosave(Snapshot { autosave, scenario: None, .. }) => {
                failures.extend(autosave.discard().err().map(Failure::Saved));
                None
            }
            Chore::Autosave(Snapshot { autosave, scenario: Some(scenario), recording }) => {
                let saved = autosave.save(state, &scenario, recording.as_deref());
                failures.extend(saved.err().map(Failure::Autosave));
                if let Some(path) = recording
                    && self.recorder.write(state, &path, &scenario)?
                {
                    autosave.note_recorded();
                }
                None
            }
        })
    }
}

fn load(path: PathBuf) -> Result<Loaded, FileError> {
    if path.is_dir() {
        let listing = Listing::of(&path).map_err(|error| FileError::Read(path, error))?;
        return Ok(Loaded::Folder(listing));
    }
    match file::read_cases(&path) {
        Err(error @ FileError::Invalid(..)) => Ok(Loaded::Invalid(error)),
        other => other.map(Loaded::Cases),
    }
}

struct Task {
    chore: Chore,
    /// With no room in this channel, a send fails exactly when nobody is waiting any more.
    outcome: SyncSender<Vec<Event>>,
}

/// Dropping this waits until everything queued is on the disk, so that even a panic loses no move.
pub struct DiskThread {
    queue: Arc<Mutex<VecDeque<Task>>>,
    /// A way to wake the thread, and the thread.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

impl DiskThread {
    pub fn start(inbox: &Inbox, mut disk: Disk) -> io::Result<Self> {
        let queue = Arc::new(Mutex::new(VecDeque::new()));
        let (wake, calls) = mpsc::channel();
        let tasks = queue.clone();
        let next = move |()| tasks.lock().unwrap_or_else(PoisonError::into_inner).pop_front();
        let thread = inbox.spawn(move |inbox| {
            for Task { chore, outcome } in calls.iter().filter_map(next) {
                let events = inbox.attempt(|| disk.perform(chore)).unwrap_or_default();
                if let Err(SendError(late)) = outcome.send(events) {
                    late.into_iter().for_each(|event| inbox.send(Message::Event(event)));
                }
            }
        })?;
        Ok(Self { queue, thread: Some((wake, thread)) })
    }

    /// Queues `chore`. If it is done in a moment its outcome is returned, so that keys typed ahead
    /// reach the screen that it opens. Otherwise that comes as messages, as an autosave's always does.
    pub fn perform(&self, chore: Chore) -> Vec<Event> {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let mut patience = PATIENCE;
        if let Chore::Autosave(new) = &chore {
            // One can be as large as a file, so a newer one replaces it at once.
            queue.retain(
                |task| !matches!(&task.chore, Chore::Autosave(old) if old.autosave == new.autosave),
            );
            patience = Duration::ZERO;
        }
        let (outcome, events) = mpsc::sync_channel(0);
        queue.push_back(Task { chore, outcome });
        drop(queue);
        if let Some((wake, _)) = &self.thread {
            wake.send(()).ok();
        }
        events.recv_timeout(patience).unwrap_or_default()
    }
}

impl Drop for DiskThread {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.thread.take() {
            drop(wake);
            thread.join().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;
    use crate::store::autosave::{Autosave, Kind, Saved};

    #[test]
    fn the_last_move_of_each_game_is_saved_even_if_the_screen_panics() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders { config: home.path().into(), state: home.path().into() };
        let outcome = std::panic::catch_unwind(|| {
            let disk =
                DiskThread::start(&Inbox(mpsc::channel().0), Disk::new(Some(folders))).unwrap();
            let [first, second] = [Kind::Game; 2].map(Autosave::new);
            for (autosave, moves) in
                [(first.clone(), "1 1 E"), (first, "1 1 E 1 1"), (second, "1 2 W")]
            {
                let scenario = Scenario::parse(format!("1 2 9 1 1 {moves}").as_bytes()).ok();
                disk.perform(Chore::Autosave(Snapshot { autosave, scenario, recording: None }));
            }
            panic!("while drawing");
        });
        assert!(outcome.is_err());
        let read = |saved: Saved| std::fs::read_to_string(saved.path).unwrap();
        let mut saved: Vec<String> = Saved::list(home.path()).into_iter().map(read).collect();
        saved.sort();
        assert!(saved[0].contains("1 1 E\n1 1\n#") && saved[1].contains("1 2 W\n#"), "{saved:?}");
    }
}

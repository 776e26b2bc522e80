//! The thread that saves every move, so that a slow disk never holds up a frame.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use super::inbox::{Inbox, Message};
use crate::scenario::{Game, Scenario};
use crate::store::drafts::Draft;
use crate::store::games::{Autosave, AutosaveError};
use crate::store::habits::Habits;
use crate::store::recording::Recorder;
use crate::tui::effect::{Event, Failure};

pub enum Task {
    Autosave(Autosave, Game, Option<PathBuf>),
    Record(PathBuf, Scenario),
    Remember(Habits),
    Draft(Draft, Option<Scenario>),
}

impl Task {
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Autosave(place, ..), Self::Autosave(other, ..)) => place == other,
            (Self::Record(path, _), Self::Record(other, _)) => path == other,
            (Self::Remember(_), Self::Remember(_)) => true,
            (Self::Draft(draft, _), Self::Draft(other, _)) => draft == other,
            _ => false,
        }
    }
}

/// The tasks that wait. One can be as large as a file, so a newer one replaces it at once.
type Queue = Arc<Mutex<Vec<Task>>>;

/// Dropping this waits until everything queued is on the disk, so that even a panic loses no move.
pub struct BackgroundWriter {
    queue: Queue,
    /// A way to wake the thread, and the thread.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

impl BackgroundWriter {
    pub fn start(inbox: &Inbox, state: Option<PathBuf>) -> io::Result<Self> {
        let (queue, (wake, calls)) = (Queue::default(), mpsc::channel());
        let tasks = queue.clone();
        let next =
            move |()| std::mem::take(&mut *tasks.lock().unwrap_or_else(PoisonError::into_inner));
        let thread = inbox.spawn(move |inbox| work(calls.iter().flat_map(next), state, inbox))?;
        Ok(Self { queue, thread: Some((wake, thread)) })
    }

    /// Queues `task`. If the thread has died, that was reported.
    pub fn send(&self, task: Task) {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.retain(|earlier| !task.replaces(earlier));
        queue.push(task);
        if let Some((wake, _)) = &self.thread {
            wake.send(()).ok();
        }
    }
}

impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.thread.take() {
            drop(wake);
            thread.join().ok();
        }
    }
}

fn work(tasks: impl Iterator<Item = Task>, state: Option<PathBuf>, inbox: &Inbox) {
    let (mut warned, mut recorder) = (false, Recorder::default());
    let mut autosaved = |saved: Result<(), AutosaveError>| match (
        std::mem::replace(&mut warned, saved.is_err()),
        saved,
    ) {
        (false, Err(error)) => inbox.fail(Failure::Autosave(error)),
        (true, Ok(())) => inbox.send(Message::Event(Event::AutosaveWorks)),
        _ => {}
    };
    for task in tasks {
        match task {
            Task::Record(path, scenario) => recorder
                .write(state.as_deref(), &path, &scenario)
                .unwrap_or_else(|error| inbox.fail(Failure::File(error))),
            // If this folder cannot be written, the first autosave says so.
            Task::Remember(habits) => _ = state.as_deref().map(|state| habits.save(state)),
            Task::Autosave(place, game, recording) => {
                autosaved(place.save(state.as_deref(), game, recording.as_deref()))
            }
            Task::Draft(draft, scenario) => {
                let state = state.as_deref().ok_or(AutosaveError::NoHome);
                autosaved(state.and_then(|state| {
                    draft.save(state, scenario.as_ref()).map_err(AutosaveError::File)
                }));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::games::unfinished;

    #[test]
    fn the_last_move_of_each_game_is_saved_even_if_the_screen_panics() {
        let state = tempfile::tempdir().unwrap();
        let game = |moves| {
            Scenario::parse(format!("1 2 9 1 1 {moves}").as_bytes()).unwrap().into_game().unwrap()
        };
        let outcome = std::panic::catch_unwind(|| {
            let writer =
                BackgroundWriter::start(&Inbox(mpsc::channel().0), Some(state.path().into()))
                    .unwrap();
            let first = Autosave::default();
            writer.send(Task::Autosave(first.clone(), game("1 1 E"), None));
            writer.send(Task::Autosave(first, game("1 1 E 1 1"), None));
            writer.send(Task::Autosave(Autosave::default(), game("1 2 W 1 2 1 1 S"), None));
            panic!("while drawing");
        });
        assert!(outcome.is_err());
        let mut lengths: Vec<usize> =
            unfinished(state.path()).map(|saved| saved.unwrap().1.record.moves().len()).collect();
        lengths.sort_unstable();
        assert_eq!(lengths, [2, 3]);
    }
}

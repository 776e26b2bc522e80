//! The thread that saves every move, so that a slow disk never holds up a frame.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::inbox::Inbox;
use crate::scenario::{Game, Scenario};
use crate::store::file;
use crate::store::games::{Slot, Trouble};
use crate::tui::effect::Failure;

pub enum Task {
    /// Autosaves go to this slot from now on, or to a new one.
    Switch(Option<Slot>),
    Autosave(Game),
    Record(PathBuf, Scenario),
}

/// Dropping this waits until everything queued is on the disk, so that even a panic loses no move.
pub struct Scribe(Option<(Sender<Task>, JoinHandle<()>)>);

impl Scribe {
    pub fn start(inbox: &Inbox, state: Option<PathBuf>) -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel();
        Ok(Self(Some((tasks, inbox.spawn(move |inbox| work(&queue, state, inbox))?))))
    }

    /// Queues `task`. If the thread has died, that was reported.
    pub fn send(&self, task: Task) {
        if let Some((tasks, _)) = &self.0 {
            tasks.send(task).ok();
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.0.take() {
            drop(tasks);
            thread.join().ok();
        }
    }
}

fn work(queue: &Receiver<Task>, state: Option<PathBuf>, inbox: &Inbox) {
    let mut slot = None;
    let mut warned = false;
    while let Ok(first) = queue.recv() {
        for task in newest_only([first].into_iter().chain(queue.try_iter())) {
            match task {
                Task::Switch(next) => slot = next,
                Task::Record(path, scenario) => file::save(&path, &scenario)
                    .unwrap_or_else(|error| inbox.fail(Failure::File(error))),
                Task::Autosave(game) => {
                    let saved = autosave(&mut slot, state.as_ref(), game);
                    if !std::mem::replace(&mut warned, saved.is_err()) {
                        saved.unwrap_or_else(|trouble| inbox.fail(Failure::Autosave(trouble)));
                    }
                }
            }
        }
    }
}

fn autosave(
    slot: &mut Option<Slot>,
    state: Option<&PathBuf>,
    game: Game,
) -> Result<(), Option<Trouble>> {
    let slot = match slot {
        Some(slot) => slot,
        None => slot.insert(Slot::create(state.ok_or(None)?)?),
    };
    Ok(slot.save(game).map_err(Trouble::File)?)
}

/// Drops each save that a later one of the same game would replace at once.
fn newest_only(tasks: impl Iterator<Item = Task>) -> Vec<Task> {
    let mut kept: Vec<Task> = Vec::new();
    for task in tasks {
        let same_kind = |old: &Task| std::mem::discriminant(old) == std::mem::discriminant(&task);
        let game_start = kept
            .iter()
            .rposition(|old| matches!(old, Task::Switch(_)))
            .map_or(0, |switch| switch + 1);
        if let Some(stale) = kept[game_start..].iter().position(same_kind) {
            kept.remove(game_start + stale);
        }
        kept.push(task);
    }
    kept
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
            let scribe =
                Scribe::start(&Inbox(mpsc::channel().0), Some(state.path().into())).unwrap();
            scribe.send(Task::Autosave(game("1 1 E")));
            scribe.send(Task::Autosave(game("1 1 E 1 1")));
            scribe.send(Task::Switch(None));
            scribe.send(Task::Autosave(game("1 2 W 1 2 1 1 S")));
            panic!("while drawing");
        });
        assert!(outcome.is_err());
        let mut lengths: Vec<usize> =
            unfinished(state.path()).map(|saved| saved.unwrap().1.record.moves().len()).collect();
        lengths.sort_unstable();
        assert_eq!(lengths, [2, 3]);
    }
}

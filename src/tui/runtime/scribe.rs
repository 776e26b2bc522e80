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

pub struct Scribe {
    tasks: Sender<Task>,
    thread: JoinHandle<()>,
}

impl Scribe {
    pub fn start(inbox: &Inbox, state: Option<PathBuf>) -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel();
        Ok(Self { tasks, thread: inbox.spawn(move |inbox| work(&queue, state, inbox))? })
    }

    /// Queues `task`. If the thread has died, that was reported.
    pub fn send(&self, task: Task) {
        self.tasks.send(task).ok();
    }

    /// Waits until everything queued is on the disk.
    pub fn finish(self) {
        drop(self.tasks);
        self.thread.join().ok();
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

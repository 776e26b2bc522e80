//! The one channel that the main loop sleeps on, and the threads that feed it.

use std::any::Any;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use crossterm::event::MouseEventKind;

use crate::engine::Limits;
use crate::tui::core::{Event, Failure, Job};

pub enum Message {
    Event(Event),
    /// Ctrl-Z was pressed.
    Suspend,
    /// The job is being suspended.
    Stop,
    /// What is on the terminal is not to be trusted.
    Redraw,
    /// No more keys can come, or a signal ends the game.
    Closed,
}

impl Message {
    pub fn is_click(&self) -> bool {
        let Self::Event(Event::Input(input)) = self else { return false };
        input.as_mouse_event().is_some_and(|mouse| matches!(mouse.kind, MouseEventKind::Down(_)))
    }
}

/// A way into the main loop.
#[derive(Clone)]
pub struct Inbox(pub Sender<Message>);

impl Inbox {
    /// Sends `message`. Once the loop has ended there is nobody to tell, which is fine.
    pub fn send(&self, message: Message) {
        self.0.send(message).ok();
    }

    fn fail(&self, failure: Failure) {
        self.send(Message::Event(Event::Failed(failure)));
    }

    /// Runs `work` on a thread. If it panics, the loop hears of it instead of waiting for it.
    pub fn spawn(&self, work: impl FnOnce(&Self) + Send + 'static) -> io::Result<JoinHandle<()>> {
        let inbox = self.clone();
        thread::Builder::new().spawn(move || {
            inbox.attempt(|| work(&inbox));
        })
    }

    /// Does `work`, or reports that it panicked.
    pub fn attempt<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let report = |payload: Box<dyn Any + Send>| {
            let message = payload.downcast_ref::<&str>().copied();
            let message = message.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
            self.fail(Failure::Worker(message.unwrap_or_default().into()));
        };
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(report).ok()
    }

    /// Does `job` on a thread of its own, and sends on its answers.
    pub fn think(&self, Job { cancel, work, failed }: Job) {
        let spawned = self.spawn(|inbox| {
            let mut send = |answer| inbox.send(Message::Event(Event::Answer(answer)));
            let answer = inbox.attempt(|| work(Limits { cancel, ..Limits::default() }, &mut send));
            send(answer.unwrap_or(failed));
        });
        if let Err(error) = spawned {
            self.fail(Failure::Worker(error.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_dead_worker_is_reported() {
        let (sender, receiver) = mpsc::channel();
        Inbox(sender).spawn(|_| panic!("out of {}", "ideas")).unwrap();
        let Message::Event(Event::Failed(Failure::Worker(message))) = receiver.recv().unwrap()
        else {
            panic!("no report")
        };
        assert_eq!(message, "out of ideas");
    }
}

//! The one channel that the main loop sleeps on.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event, MouseEventKind};

pub enum Message {
    Input(Event),
    /// A task has ended, an autosave has failed, or the window has another size.
    Wake,
    /// The terminal has said where its cursor is. Columns count from 0.
    CursorColumn(u16),
    /// Another thread panicked with this text.
    Panicked(String),
    /// The process is being suspended.
    Stop,
    /// Another program may have written to the terminal.
    #[cfg(unix)]
    Redraw,
    /// No more keys can come, or a signal ends the game.
    Closed,
}

impl Message {
    pub fn is_click(&self) -> bool {
        let Self::Input(Event::Mouse(mouse)) = self else { return false };
        matches!(mouse.kind, MouseEventKind::Down(_))
    }
}

/// A way into the main loop.
#[derive(Clone)]
pub struct Inbox(pub Sender<Message>);

impl Inbox {
    /// Does nothing once the loop has ended.
    pub fn send(&self, message: Message) {
        self.0.send(message).ok();
    }

    /// Runs `work` on a thread that is never joined.
    pub fn spawn(&self, name: &str, work: impl FnOnce(&Self) + Send + 'static) -> io::Result<()> {
        let inbox = self.clone();
        thread::Builder::new().name(name.into()).spawn(move || work(&inbox)).map(drop)
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let inbox = self.clone();
        move || inbox.send(Message::Wake)
    }
}

//! The channel through which other threads send messages to the main loop.
//!
//! Input, signals and finished background tasks all arrive on this one channel, so the loop can
//! sleep on it without polling anything else.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event, MouseEventKind};

/// Something that the main loop has to handle.
pub enum Message {
    /// A key press, a mouse event or a paste.
    Input(Event),
    /// The app should tick and redraw, because a background task has ended, an autosave has failed,
    /// the window has been resized or a timer has run out.
    Wake,
    /// The terminal's reply to the question of where its cursor is. Columns count from 0.
    CursorColumn(u16),
    /// A background thread panicked with this message.
    Panicked(String),
    /// The process has been asked to suspend itself (SIGTSTP on Unix). The loop restores the
    /// terminal before it stops.
    Stop,
    /// The process has been continued (SIGCONT). Another program may have used the terminal in the
    /// meantime, so the terminal must be set up again and fully redrawn.
    #[cfg(unix)]
    Redraw,
    /// The loop must end, because the input has closed or a signal such as SIGTERM has arrived.
    Closed,
}

impl Message {
    pub fn is_click(&self) -> bool {
        let Self::Input(Event::Mouse(mouse)) = self else { return false };
        matches!(mouse.kind, MouseEventKind::Down(_))
    }
}

/// The sending end of the main loop's channel. Each thread has its own clone.
#[derive(Clone)]
pub struct Inbox(pub Sender<Message>);

impl Inbox {
    /// Sends `message` to the main loop. If the loop has ended, the message is dropped.
    pub fn send(&self, message: Message) {
        self.0.send(message).ok();
    }

    /// Runs `work` on a new detached thread called `name`, and gives it a clone of this inbox.
    pub fn spawn(&self, name: &str, work: impl FnOnce(&Self) + Send + 'static) -> io::Result<()> {
        let inbox = self.clone();
        thread::Builder::new().name(name.into()).spawn(move || work(&inbox)).map(drop)
    }

    /// A callback that wakes the main loop, for the layers that do not know about `Message`.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let inbox = self.clone();
        move || inbox.send(Message::Wake)
    }
}

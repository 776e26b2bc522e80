//! The main loop: sleep until something happens, update the app, do what it asks, and draw.

mod disk;
mod inbox;
mod system;
mod terminal;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::app::App;
use super::core::{Effect, Event};
use crate::store::Folders;
pub(super) use disk::Disk;
use disk::DiskThread;
use inbox::{Inbox, Message};
use terminal::Terminal;

/// In a burst of keys, the longest that the screen goes without a frame.
const BURST: Duration = Duration::from_millis(16);

/// Runs `app` until it quits. Returns what it could no longer say on the screen.
pub fn run(mut app: App, folders: Option<Folders>) -> io::Result<Vec<String>> {
    let (sender, messages) = mpsc::channel();
    let inbox = Inbox(sender);
    system::watch_signals(&inbox)?;
    let disk = DiskThread::start(&inbox, Disk::new(folders))?;
    let ended = Terminal::take().and_then(|mut terminal| {
        read_input(&inbox)?;
        serve(&mut app, &mut terminal, &disk, &inbox, &messages)
    });
    // This waits for the last move to be saved, which a signal would not.
    drop(disk);

    if let Some(signal) = ended? {
        system::die_of(signal)?;
    }
    let unsaid = messages.try_iter().filter_map(|message| match message {
        Message::Event(Event::Failed(failure)) => app.news_of(&failure),
        _ => None,
    });
    Ok(unsaid.collect())
}

/// Starts forwarding keys, clicks and pastes. The thread is never joined, as it waits for one.
fn read_input(inbox: &Inbox) -> io::Result<()> {
    let read = |inbox: &Inbox| {
        inbox.attempt(|| system::read_input(inbox));
        inbox.send(Message::Closed);
    };
    inbox.spawn(read).map(drop)
}

/// Returns the signal that ended the game, if one did.
fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    disk: &DiskThread,
    inbox: &Inbox,
    messages: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let mut message = Message::Event(Event::Tick);
    let mut drawn_at = Instant::now();
    loop {
        let is_input = matches!(message, Message::Event(Event::Input(_)));
        match message {
            Message::Event(event) => {
                if deliver(app, disk, inbox, event).is_break() {
                    return Ok(None);
                }
            }
            Message::Terminate(signal) => return Ok(Some(signal)),
            Message::Closed => return Ok(None),
            Message::Suspend => {
                terminal::restore();
                system::suspend(inbox)?;
            }
            Message::Stop => {
                terminal::restore();
                system::stop().and_then(|()| terminal.retake())?;
            }
            Message::Redraw => terminal.retake()?,
        }
        // A click is aimed at what is drawn, so only keys may go without their own frame.
        let next = messages.try_recv().ok();
        let is_key =
            matches!(next, Some(Message::Event(Event::Input(crossterm::event::Event::Key(_)))));
        if !(is_input && is_key && drawn_at.elapsed() < BURST) {
            drawn_at = Instant::now();
            draw(app, terminal, drawn_at)?;
        }
        message = next.unwrap_or_else(|| wait(messages, app.due(drawn_at)));
    }
}

fn draw(app: &mut App, terminal: &mut Terminal, now: Instant) -> io::Result<()> {
    terminal.draw(app.settings().mouse, |frame| {
        if let Some(caret) = app.draw(frame.buffer_mut(), now) {
            frame.set_cursor_position(caret);
        }
    })
}

/// Sleeps until there is a message, or until the time that is `due`.
fn wait(messages: &Receiver<Message>, due: Option<Instant>) -> Message {
    match due {
        Some(due) => messages
            .recv_timeout(due.saturating_duration_since(Instant::now()))
            .unwrap_or(Message::Event(Event::Tick)),
        None => messages.recv().unwrap_or(Message::Closed),
    }
}

/// Gives `event` to the app, and then the outcome of each effect, until it wants nothing more.
fn deliver(app: &mut App, disk: &DiskThread, inbox: &Inbox, event: Event) -> ControlFlow<()> {
    let mut events = VecDeque::from([event]);
    while let Some(event) = events.pop_front() {
        for effect in app.update(event, Instant::now()) {
            match effect {
                Effect::Quit => return ControlFlow::Break(()),
                Effect::Suspend => inbox.send(Message::Suspend),
                Effect::Redraw => inbox.send(Message::Redraw),
                Effect::Think(job) => inbox.think(job),
                Effect::Disk(chore) => events.extend(disk.perform(*chore)),
            }
        }
    }
    ControlFlow::Continue(())
}

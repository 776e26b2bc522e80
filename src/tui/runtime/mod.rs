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

/// While input never stops coming, the longest that the screen goes without a frame.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// On quitting, input is discarded until it has paused for this long.
const QUIET: Duration = Duration::from_millis(40);
/// The longest that quitting waits for such a pause.
const LONGEST_DISCARD: Duration = Duration::from_millis(400);

/// Runs `app` until it quits. Returns what it could no longer say on the screen.
pub fn run(mut app: App, folders: Option<Folders>) -> io::Result<Vec<String>> {
    let (sender, messages) = mpsc::channel();
    let inbox = Inbox(sender);
    system::watch_signals(&inbox)?;
    let disk = DiskThread::start(&inbox, Disk::new(folders))?;
    let mut late = Vec::new();
    let ended = Terminal::take().and_then(|mut terminal| {
        read_input(&inbox)?;
        serve(&mut app, &mut terminal, &disk, &inbox, &messages)?;
        terminal.report_mouse(false).ok();
        late = discard_input(&messages);
        Ok(())
    });
    // This waits for the last move to be saved, which a signal would not.
    drop(disk);

    if let Some(signal) = system::ending_signal() {
        system::die_of(signal)?;
    }
    ended?;
    let unsaid = late.into_iter().chain(messages.try_iter()).filter_map(|message| match message {
        Message::Event(Event::Failed(failure)) => app.news_of(&failure),
        _ => None,
    });
    Ok(unsaid.collect())
}

/// Drops what the terminal is still sending, which would reach the shell. Returns other messages.
fn discard_input(messages: &Receiver<Message>) -> Vec<Message> {
    let start = Instant::now();
    let mut others = Vec::new();
    while start.elapsed() < LONGEST_DISCARD
        && let Ok(message) = messages.recv_timeout(QUIET)
    {
        if !matches!(message, Message::Event(Event::Input(_))) {
            others.push(message);
        }
    }
    others
}

/// Starts forwarding keys, clicks and pastes. The thread is never joined, as it waits for one.
fn read_input(inbox: &Inbox) -> io::Result<()> {
    let read = |inbox: &Inbox| {
        inbox.attempt(|| system::read_input(inbox));
        inbox.send(Message::Closed);
    };
    inbox.spawn(read).map(drop)
}

/// Handles all the messages that are waiting, draws once, and sleeps, until the game ends.
fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    disk: &DiskThread,
    inbox: &Inbox,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let mut message = Message::Event(Event::Tick);
    // The first frame is drawn before any input is handled.
    let mut frame_due = Instant::now();
    while system::ending_signal().is_none() {
        match message {
            Message::Event(event) => {
                if deliver(app, disk, inbox, event).is_break() {
                    break;
                }
            }
            Message::Closed => break,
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
        let now = Instant::now();
        let next = messages.try_recv().ok();
        // A click is aimed at what is drawn.
        if next.as_ref().is_none_or(Message::is_click) || now >= frame_due {
            draw(app, terminal, now)?;
            frame_due = Instant::now() + LONGEST_GAP;
        }
        message = match next {
            Some(next) => next,
            None => {
                let woken_by = wait(messages, app.due(now));
                frame_due = Instant::now() + LONGEST_GAP;
                woken_by
            }
        };
    }
    Ok(())
}

fn draw(app: &mut App, terminal: &mut Terminal, now: Instant) -> io::Result<()> {
    terminal.report_mouse(app.settings().mouse)?;
    terminal.draw(|frame| {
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

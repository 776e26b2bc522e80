//! The main loop: sleep until something happens, update the app, do what it asks, and draw.

mod inbox;
mod services;
mod system;
mod terminal;
mod writer;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::app::App;
use super::effect::{Effect, Event};
use crate::store::Folders;
use inbox::{Inbox, Message};
use services::Services;
use terminal::Terminal;

/// In a burst of keys, the longest that the screen goes without a frame.
const BURST: Duration = Duration::from_millis(16);

/// Runs `app` until it quits. Returns what it could no longer say on the screen.
pub fn run(mut app: App, folders: Option<Folders>) -> io::Result<Vec<String>> {
    let (sender, messages) = mpsc::channel();
    let inbox = Inbox(sender);
    system::watch_signals(&inbox)?;
    let mut services = Services::start(inbox.clone(), folders)?;
    let ended = Terminal::take().and_then(|mut terminal| {
        inbox.read_input()?;
        serve(&mut app, &mut terminal, &mut services, &inbox, &messages)
    });
    // This waits for the last move to be saved, which a signal would not.
    drop(services);

    if let Some(signal) = ended? {
        system::die_of(signal)?;
    }
    let unsaid = messages.try_iter().filter_map(|message| match message {
        Message::Event(Event::Failed(failure)) => Some(failure.describe(app.settings().lang)),
        _ => None,
    });
    Ok(unsaid.collect())
}

/// Returns the signal that ended the game, if one did.
fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    services: &mut Services,
    inbox: &Inbox,
    messages: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let mut message = Message::Event(Event::Tick);
    let mut drawn_at = Instant::now();
    loop {
        let is_input = matches!(message, Message::Event(Event::Input(_)));
        match message {
            Message::Event(event) => {
                if deliver(app, services, event).is_break() {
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
fn deliver(app: &mut App, services: &mut Services, event: Event) -> ControlFlow<()> {
    let mut events = VecDeque::from([event]);
    while let Some(event) = events.pop_front() {
        for effect in app.update(event, Instant::now()) {
            if matches!(effect, Effect::Quit) {
                return ControlFlow::Break(());
            }
            events.extend(services.perform(effect));
        }
    }
    ControlFlow::Continue(())
}

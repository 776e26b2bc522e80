//! The main loop: sleep until something happens, update the app, do what it asks, and draw.

mod inbox;
mod scribe;
mod services;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod terminal;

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
    signals::watch(&inbox)?;
    let mut services = Services::start(inbox.clone(), folders)?;
    let ended = Terminal::take().and_then(|mut terminal| {
        inbox.read_input()?;
        serve(&mut app, &mut terminal, &mut services, &messages)
    });
    services.finish();

    if let Some(signal) = ended? {
        signals::die_of(signal)?;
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
    messages: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let mut message = Message::Event(Event::Tick);
    let mut woke_at = Instant::now();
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
            Message::Suspend => signals::suspend().and_then(|()| terminal.retake())?,
            Message::Resume => terminal.retake()?,
        }
        if is_input
            && woke_at.elapsed() < BURST
            && let Ok(next) = messages.try_recv()
        {
            message = next;
            continue;
        }

        let now = Instant::now();
        terminal.draw(app.settings().mouse, |frame| {
            if let Some(caret) = app.draw(frame.buffer_mut(), now) {
                frame.set_cursor_position(caret);
            }
        })?;
        message = match app.due(now) {
            Some(due) => messages
                .recv_timeout(due.saturating_duration_since(Instant::now()))
                .unwrap_or(Message::Event(Event::Tick)),
            None => messages.recv().unwrap_or(Message::Closed),
        };
        woke_at = Instant::now();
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

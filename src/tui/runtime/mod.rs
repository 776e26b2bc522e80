//! The main loop: sleep until something happens, update the app, and draw.

mod inbox;
mod system;
mod terminal;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, panic};

use super::app::{App, Flow, Launch};
use crate::session::Workers;
use inbox::{Inbox, Message};
use terminal::{INPUT_THREAD, MarkWidth, Terminal};

/// While input never stops coming, the longest that the screen goes without a frame.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// On quitting, input is discarded until it has paused for this long.
const QUIET: Duration = Duration::from_millis(40);
/// The longest that quitting waits for such a pause.
const LONGEST_DISCARD: Duration = Duration::from_millis(400);

/// Runs the app until it quits. Returns the warnings that came too late for the screen.
///
/// With `measures_width`, the app changes to ASCII if the terminal draws its marks too wide.
pub fn run(mut launch: Launch, measures_width: bool) -> io::Result<Vec<String>> {
    let (sender, messages) = mpsc::channel();
    let inbox = Inbox(sender);
    system::watch_signals(&inbox)?;
    launch.store.writer.start(inbox.waker())?;
    let workers = Workers::Threads(Arc::new(inbox.waker()));
    let mut app = App::new(launch, workers, Instant::now());
    let ended = Terminal::take(&inbox).and_then(|mut terminal| {
        if measures_width {
            terminal.measure_width(&inbox)?;
        }
        read_input(&inbox, measures_width)?;
        serve(&mut app, &mut terminal, &inbox, &messages)?;
        terminal.report_mouse(false).ok();
        discard_input(&messages, terminal.is_measuring());
        Ok(())
    });
    let warnings = app.close();
    if let Some(signal) = system::ending_signal() {
        system::die_of(signal)?;
    }
    ended.map(|()| warnings)
}

/// Drops what the terminal is still sending, which would reach the shell. That includes its reply
/// to the measuring of a width, if the player has quit before it came.
fn discard_input(messages: &Receiver<Message>, mut awaits_reply: bool) {
    let start = Instant::now();
    while let Some(time_left) = LONGEST_DISCARD.checked_sub(start.elapsed()) {
        match messages.recv_timeout(if awaits_reply { time_left } else { QUIET }) {
            Ok(Message::CursorColumn(_)) => awaits_reply = false,
            Ok(_) => {}
            Err(_) => break,
        }
    }
}

/// Starts forwarding keys, clicks and pastes.
fn read_input(inbox: &Inbox, awaits_cursor_report: bool) -> io::Result<()> {
    inbox.spawn(INPUT_THREAD, move |inbox| {
        let _ended = panic::catch_unwind(|| system::read_input(inbox, awaits_cursor_report));
        inbox.send(Message::Closed);
    })
}

/// Handles all the messages that are waiting, draws once, and sleeps, until the game ends.
fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    inbox: &Inbox,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let mut message = Message::Wake;
    // The first frame is drawn before any input is handled.
    let mut frame_due = Instant::now();
    while system::ending_signal().is_none() {
        let was_input = matches!(message, Message::Input(_));
        match message {
            Message::Input(input) => match app.update(input, Instant::now()) {
                Flow::Continue => {}
                Flow::Quit => break,
                Flow::Redraw => terminal.retake()?,
                Flow::Suspend => {
                    if terminal.is_measuring() {
                        await_width(app, terminal, messages)?;
                    }
                    terminal::restore();
                    system::suspend(inbox)?;
                }
            },
            Message::Wake => app.tick(Instant::now()),
            Message::CursorColumn(column) => take_width(app, terminal, column)?,
            Message::Panicked(text) => app.report_panic(&text),
            Message::Stop => {
                terminal::restore();
                system::stop().and_then(|()| terminal.retake())?;
            }
            #[cfg(unix)]
            Message::Redraw => terminal.retake()?,
            Message::Closed => break,
        }
        let now = Instant::now();
        let next = messages.try_recv().ok();
        // A click is aimed at what is drawn. A search may send wake-ups without end, so the frame
        // of a key does not wait for those either.
        let is_last_key = was_input && matches!(next, Some(Message::Wake));
        if next.as_ref().is_none_or(Message::is_click) || is_last_key || now >= frame_due {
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

/// Takes the terminal's reply to the measuring of a width.
fn take_width(app: &mut App, terminal: &mut Terminal, cursor_column: u16) -> io::Result<()> {
    if terminal.finish_measuring(cursor_column)? == MarkWidth::Wide {
        app.use_ascii();
    }
    Ok(())
}

/// Waits a moment for that reply before the game is suspended, as it would then reach the shell.
fn await_width(
    app: &mut App,
    terminal: &mut Terminal,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let deadline = Instant::now() + LONGEST_DISCARD;
    while let Ok(message) =
        messages.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        if let Message::CursorColumn(column) = message {
            return take_width(app, terminal, column);
        }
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
            .unwrap_or(Message::Wake),
        None => messages.recv().unwrap_or(Message::Closed),
    }
}

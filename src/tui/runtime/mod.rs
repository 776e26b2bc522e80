//! The main loop, which sleeps until something happens, updates the app and draws a frame.
//!
//! At start-up the runtime may also measure how wide the terminal draws "marks": the arrows, blocks
//! and box lines whose width Unicode calls ambiguous. It prints one mark and asks the terminal
//! where the cursor is. The reply, called the cursor report, arrives later among the key presses.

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

/// The longest time between two frames while messages keep arriving without a pause.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// On quitting, input is discarded until none has arrived for this long.
const QUIET: Duration = Duration::from_millis(40);
/// The most time that is spent on discarding input when quitting, or on waiting for the cursor
/// report before suspending.
const LONGEST_DISCARD: Duration = Duration::from_millis(400);

/// Runs the app until it quits. Returns the warnings that arose too late to be shown on the screen,
/// for the caller to print.
///
/// If `measures_width` is true, the width of marks is measured, and the app switches to ASCII if
/// the terminal draws them two cells wide.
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

/// Discards the input that the terminal is still sending, which the shell would otherwise read as
/// typing after topple has exited.
///
/// `awaits_reply` is true if the player quit before the cursor report arrived. The report is then
/// waited for, so that it is discarded too.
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

/// Starts the thread that reads keys, clicks and pastes and sends them to the main loop. However
/// the reading ends, even by an error or a panic, the thread then sends `Message::Closed`.
fn read_input(inbox: &Inbox, awaits_cursor_report: bool) -> io::Result<()> {
    inbox.spawn(INPUT_THREAD, move |inbox| {
        let _ended = panic::catch_unwind(|| system::read_input(inbox, awaits_cursor_report));
        inbox.send(Message::Closed);
    })
}

/// Runs the main loop until the app quits. The loop normally handles all the messages that are
/// waiting, draws one frame, and then sleeps.
fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    inbox: &Inbox,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let mut message = Message::Wake;
    // The loop starts with a wake-up and with a frame already due, so that the first frame is drawn
    // before any input is handled.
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
            Message::CursorColumn(column) => handle_cursor_report(app, terminal, column)?,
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
        // Drawing is normally put off while more messages are waiting, with three exceptions. A
        // frame is drawn before a click, because a click is looked up in the last frame's clickable
        // areas. A frame is drawn after input that a wake-up follows, because a search may send
        // wake-ups continuously and would delay the response to the key. And a frame is drawn once
        // `LONGEST_GAP` has passed.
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

/// Handles the terminal's report of its cursor column. If that shows that the terminal draws
/// symbols such as `◆` two cells wide, which would misalign the board, the app switches to ASCII.
fn handle_cursor_report(
    app: &mut App,
    terminal: &mut Terminal,
    cursor_column: u16,
) -> io::Result<()> {
    if terminal.finish_measuring(cursor_column)? == MarkWidth::Wide {
        app.use_ascii();
    }
    Ok(())
}

/// Waits briefly for the cursor report before the process is suspended. A report that arrived
/// during the suspension would be read by the shell as typing. Other messages that arrive during
/// this wait are dropped.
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
            return handle_cursor_report(app, terminal, column);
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

/// Sleeps until a message arrives, and returns it. If the time `due` comes first, returns
/// `Message::Wake`. With `None` there is no time limit.
fn wait(messages: &Receiver<Message>, due: Option<Instant>) -> Message {
    match due {
        Some(due) => messages
            .recv_timeout(due.saturating_duration_since(Instant::now()))
            .unwrap_or(Message::Wake),
        None => messages.recv().unwrap_or(Message::Closed),
    }
}

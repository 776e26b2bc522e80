//! Input and output for the Windows console.
//!
//! Windows has no signals and no job control, so the functions for those do next to nothing. They
//! exist so that this module has the same interface as `unix`.

use std::io;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, MouseEventKind};
use crossterm::execute;

use super::bursts::{Bursts, asks_to_paste};
use crate::tui::runtime::inbox::{Inbox, Message};

pub type Output = io::Stdout;

pub fn output() -> Output {
    io::stdout()
}

pub fn ending_signal() -> Option<i32> {
    None
}

pub fn watch_signals(_: &Inbox) -> io::Result<()> {
    Ok(())
}

pub fn suspend(inbox: &Inbox) -> io::Result<()> {
    inbox.send(Message::Stop);
    Ok(())
}

pub fn stop() -> io::Result<()> {
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}

pub fn die_of(_signal: i32) -> io::Result<()> {
    Ok(())
}

pub fn report_mouse(is_wanted: bool) -> io::Result<()> {
    if is_wanted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Sends [`Message::CursorColumn`] at once, since the console's API returns the cursor's position
/// directly.
pub fn ask_for_cursor(inbox: &Inbox) -> io::Result<()> {
    let (column, _) = crossterm::cursor::position()?;
    inbox.send(Message::CursorColumn(column));
    Ok(())
}

/// Reads keys, clicks and pastes and sends them to the main loop, until the console closes. Unlike
/// on Unix, the cursor's position never arrives as input, so the second argument is unused.
pub fn read_input(inbox: &Inbox, _awaits_cursor_report: bool) -> io::Result<()> {
    let next = |patience| event::poll(patience)?.then(event::read).transpose();
    let mut bursts = Bursts::default();
    loop {
        for input in bursts.gather(event::read()?, next)? {
            let input = match input {
                event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => continue,
                // The legacy console does not paste on Ctrl-V. It passes the key on, and the
                // program has to read the clipboard itself.
                event::Event::Key(key) if asks_to_paste(key) => {
                    event::Event::Paste(clipboard_win::get_clipboard_string().unwrap_or_default())
                }
                other => other,
            };
            inbox.send(Message::Input(input));
        }
    }
}

//! Signals, job control and the terminal's bytes, on Linux and macOS.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Instant;

use filedescriptor::{POLLIN, pollfd};
use nix::sys::signal::{SigSet, Signal, raise};
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::sequences::Sequences;
use crate::tui::effect::Event;
use crate::tui::runtime::inbox::{Inbox, Message};

/// Turns signals into messages. No other thread may have been started.
pub fn watch_signals(inbox: &Inbox) -> io::Result<()> {
    // SIGTSTP is waited for and not handled, so that it keeps its default action for `stop`.
    let suspend = SigSet::from(Signal::SIGTSTP);
    suspend.thread_block()?;
    inbox.spawn(move |inbox| {
        while suspend.wait().is_ok() {
            inbox.send(Message::Stop);
        }
    })?;
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH])?;
    inbox.spawn(move |inbox| {
        for signal in &mut signals {
            inbox.send(match signal {
                SIGCONT => Message::Redraw,
                SIGWINCH => Message::Event(Event::Tick),
                _ => Message::Terminate(signal),
            });
        }
    })?;
    Ok(())
}

/// Signals the whole job, as the terminal would for Ctrl-Z. It comes back as [`Message::Stop`].
pub fn suspend(_: &Inbox) -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::TSTP)?)
}

/// Stops until the shell continues us. With no shell to do that, the system does not stop us.
pub fn stop() -> io::Result<()> {
    let suspend = SigSet::from(Signal::SIGTSTP);
    raise(Signal::SIGTSTP)?;
    suspend.thread_unblock()?;
    Ok(suspend.thread_block()?)
}

/// Whether another job has the terminal, as after `bg` or `kill %1`.
pub fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != process::getpgrp())
}

/// Ends the process as `signal` would have, so that the shell sees why.
pub fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}

/// Asks for clicks and drags, or for nothing. crossterm would ask for every motion too.
pub fn report_mouse(is_wanted: bool) -> io::Result<()> {
    let modes = if is_wanted {
        "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    };
    io::stdout().write_all(modes.as_bytes()).and_then(|()| io::stdout().flush())
}

/// Forwards keys, clicks and pastes until the terminal closes, which SIGHUP does not always tell.
pub fn read_input(inbox: &Inbox) -> io::Result<()> {
    let mut terminal = match io::stdin().is_terminal() {
        true => io::stdin().as_fd().try_clone_to_owned()?.into(),
        false => File::open("/dev/tty")?,
    };
    let (mut sequences, mut buffer) = (Sequences::default(), vec![0; 1 << 16]);
    loop {
        let patience =
            sequences.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        // On macOS `poll` does not work on a terminal, and this one uses `select`.
        let mut watched = [pollfd { fd: terminal.as_raw_fd(), events: POLLIN, revents: 0 }];
        let count = match filedescriptor::poll(&mut watched, patience) {
            Ok(0) => 0,
            Ok(_) => match terminal.read(&mut buffer) {
                Ok(0) => return Ok(()),
                Err(error)
                    if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
                {
                    0
                }
                count => count?,
            },
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == ErrorKind::Interrupted =>
            {
                0
            }
            Err(error) => return Err(io::Error::other(error)),
        };
        for event in sequences.feed(&buffer[..count], Instant::now()) {
            inbox.send(Message::Event(Event::Input(event)));
        }
    }
}

//! Signals, job control and the terminal's bytes, on Linux and macOS.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::time::Instant;

use nix::sys::select::{FdSet, select};
use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::sys::time::{TimeVal, TimeValLike};
use nix::unistd::{getpgrp, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::sequences::Sequences;
use crate::tui::core::Event;
use crate::tui::runtime::inbox::{Inbox, Message};

/// Turns signals into messages. No other thread may have been started.
pub fn watch_signals(inbox: &Inbox) -> io::Result<()> {
    // SIGTSTP is only waited for here, so that `stop` can still stop us with it.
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
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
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
    tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != getpgrp())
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
    let mut terminal = if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    let (mut sequences, mut buffer) = (Sequences::default(), vec![0; 1 << 16]);
    loop {
        let count = match read_by(sequences.deadline, &mut terminal, &mut buffer) {
            Ok(0) => return Ok(()),
            Ok(count) => count,
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
            {
                0
            }
            Err(error) => return Err(error),
        };
        for event in sequences.feed(&buffer[..count], Instant::now()) {
            inbox.send(Message::Event(Event::Input(event)));
        }
    }
}

/// Reads what comes by `deadline`. This uses `select`, as `poll` fails on a terminal on macOS.
fn read_by(deadline: Option<Instant>, terminal: &mut File, buffer: &mut [u8]) -> io::Result<usize> {
    let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let mut timeout = left.map(|left| TimeVal::microseconds(left.as_micros() as i64));
    let mut watched = FdSet::new();
    watched.insert(terminal.as_fd());
    match select(None, &mut watched, None, None, &mut timeout)? {
        0 => Err(ErrorKind::WouldBlock.into()),
        _ => terminal.read(buffer),
    }
}

//! Signals, job control and the terminal's bytes, on Linux and macOS.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::OnceLock;
use std::time::Instant;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::select::{FdSet, select};
use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::sys::termios::{FlushArg, tcflush};
use nix::sys::time::{TimeVal, TimeValLike};
use nix::unistd::{getpgrp, tcgetpgrp, write};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::sequences::Sequences;
use crate::tui::runtime::inbox::{Inbox, Message};

static ENDING_SIGNAL: OnceLock<i32> = OnceLock::new();

/// The signal that has asked the process to end. It is no message, so that it waits behind none.
pub fn ending_signal() -> Option<i32> {
    ENDING_SIGNAL.get().copied()
}

/// Turns signals into messages. No other thread may have been started.
pub fn watch_signals(inbox: &Inbox) -> io::Result<()> {
    // SIGTSTP is only waited for here, so that `stop` can still stop us with it.
    let suspend = SigSet::from(Signal::SIGTSTP);
    suspend.thread_block()?;
    inbox.spawn("signals", move |inbox| {
        while suspend.wait().is_ok() {
            inbox.send(Message::Stop);
        }
    })?;
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH])?;
    inbox.spawn("signals", move |inbox| {
        for signal in &mut signals {
            match signal {
                SIGCONT => inbox.send(Message::Redraw),
                SIGWINCH => inbox.send(Message::Wake),
                _ => {
                    ENDING_SIGNAL.get_or_init(|| signal);
                    inbox.send(Message::Closed);
                }
            }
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
    output().write_all(modes.as_bytes())
}

/// Asks where the cursor is. [`read_input`] turns the reply into [`Message::CursorColumn`].
pub fn ask_for_cursor(_: &Inbox) -> io::Result<()> {
    output().write_all(b"\x1b[6n")
}

/// Standard output, which waits for a terminal that is not reading only until a signal ends the game.
pub struct Output;

pub fn output() -> Output {
    Output
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let stdout = io::stdout();
        loop {
            // The shell shares these flags, so they are changed for no longer than one write.
            let flags = OFlag::from_bits_retain(fcntl(&stdout, FcntlArg::F_GETFL)?);
            fcntl(&stdout, FcntlArg::F_SETFL(flags | OFlag::O_NONBLOCK))?;
            let written = write(&stdout, bytes);
            fcntl(&stdout, FcntlArg::F_SETFL(flags))?;
            if written != Err(Errno::EAGAIN) {
                return Ok(written?);
            }
            let mut watched = FdSet::new();
            watched.insert(stdout.as_fd());
            let ready = select(None, None, &mut watched, None, &mut TimeVal::milliseconds(100));
            if ready == Ok(0) && ending_signal().is_some() {
                // Dropping the unread frames makes room for the codes that restore the terminal.
                tcflush(&stdout, FlushArg::TCOFLUSH)?;
                return Err(ErrorKind::TimedOut.into());
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Forwards keys, clicks and pastes until the terminal closes, which SIGHUP does not always tell.
pub fn read_input(inbox: &Inbox, awaits_cursor_report: bool) -> io::Result<()> {
    let mut terminal = if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    let (mut sequences, mut buffer) = (Sequences::new(awaits_cursor_report), vec![0; 1 << 16]);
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
            inbox.send(Message::Input(event));
        }
        if let Some(column) = sequences.take_reported_column() {
            inbox.send(Message::CursorColumn(column));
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

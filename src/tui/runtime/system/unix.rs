//! Signals, job control and terminal input and output on Linux and macOS.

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

/// The first signal, such as SIGTERM, that asked the process to end, or `None` if none has arrived.
///
/// The signal is kept in a static, and not only sent to the main loop as a message, so that it
/// takes effect at once even if many messages are queued.
pub fn ending_signal() -> Option<i32> {
    ENDING_SIGNAL.get().copied()
}

/// Starts the threads that turn signals into messages for the main loop.
///
/// This must be called before any other thread is started. It blocks SIGTSTP, and only threads that
/// are started afterwards inherit the blocked signal mask.
pub fn watch_signals(inbox: &Inbox) -> io::Result<()> {
    // SIGTSTP is blocked and received with `sigwait`, instead of being given a handler. It thus
    // keeps its default action, which `stop` needs in order to stop the process.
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

/// Sends SIGTSTP to the whole process group, as the terminal would for Ctrl-Z outside raw mode.
/// This process receives the signal as [`Message::Stop`].
pub fn suspend(_: &Inbox) -> io::Result<()> {
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
}

/// Stops the process, and returns when the shell continues it. If there is no shell that could do
/// so (the process group is orphaned), the system discards the signal and this returns at once.
pub fn stop() -> io::Result<()> {
    let suspend = SigSet::from(Signal::SIGTSTP);
    // The signal is blocked, so it stays pending. The process stops when the signal is unblocked.
    raise(Signal::SIGTSTP)?;
    suspend.thread_unblock()?;
    Ok(suspend.thread_block()?)
}

/// Whether another job is in the terminal's foreground. That is so when the shell continues this
/// process with `bg`, or in order to deliver the signal of `kill %1`.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != getpgrp())
}

/// Ends the process by the default action of `signal`, so that the shell can tell from the exit
/// status which signal ended it.
pub fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}

/// Switches the terminal's reporting of clicks and drags on or off. crossterm's own command is not
/// used, because it also asks for every movement of the mouse.
pub fn report_mouse(is_wanted: bool) -> io::Result<()> {
    let modes = if is_wanted {
        "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    };
    output().write_all(modes.as_bytes())
}

/// Asks the terminal where its cursor is. [`read_input`] turns the reply into
/// [`Message::CursorColumn`].
pub fn ask_for_cursor(_: &Inbox) -> io::Result<()> {
    output().write_all(b"\x1b[6n")
}

/// An unbuffered writer to standard output that cannot keep the process from ending.
///
/// If the terminal has stopped reading, an ordinary write blocks indefinitely. This writer waits
/// too, but fails with `TimedOut` once a signal has asked the process to end.
pub struct Output;

pub fn output() -> Output {
    Output
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let stdout = io::stdout();
        loop {
            // The shell shares the file status flags of standard output with this process, so
            // `O_NONBLOCK` is set only for the duration of one write.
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
                // Discard the output that the terminal has not read. This makes room in the buffer
                // for the escape sequences that restore the terminal.
                tcflush(&stdout, FlushArg::TCOFLUSH)?;
                return Err(ErrorKind::TimedOut.into());
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Reads keys, clicks and pastes and sends them to the main loop. Returns when the terminal closes,
/// which has to be noticed here because a closing terminal does not always send SIGHUP.
///
/// `awaits_cursor_report` is true if the terminal has been asked where its cursor is.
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

/// Reads from `terminal`, and fails with `WouldBlock` if nothing arrives by `deadline`. With `None`
/// it waits indefinitely. It uses `select` because `poll` does not work on terminals on macOS.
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

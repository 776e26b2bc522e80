//! Signals and hang-ups, which only Unix has.

use std::io;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::inbox::{Inbox, Message};

/// Turns signals, and the closing of the terminal, into messages.
pub fn watch(inbox: &Inbox) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
    inbox.spawn(move |inbox| {
        for signal in &mut signals {
            inbox.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Resume,
                _ => Message::Terminate(signal),
            });
        }
    })?;
    // SIGHUP does not come to every process whose terminal closes. Asked for no events, `poll`
    // sleeps until just that.
    inbox.spawn(|inbox| {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            inbox.send(Message::Closed);
        }
    })?;
    Ok(())
}

/// Stops the process, and returns when it is continued.
pub fn suspend() -> io::Result<()> {
    super::terminal::restore();
    emulate_default_handler(SIGTSTP)
}

/// Ends the process as `signal` would have, so that the shell sees why.
pub fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}

//! What the process starts in: the terminal, the locale and the settings.

use std::fs::File;
use std::io;

use crossterm::tty::IsTty;

use super::args::Look;
use super::defaults::Environment;
use crate::store::Folders;
use crate::store::settings::{self, Choices, Settings, SettingsError};
use crate::words::Lang;

/// The value of a variable, if it is set to something.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether keys can reach a screen. They come from the terminal itself if input is piped in.
pub fn has_keyboard() -> bool {
    if cfg!(windows) {
        // Git Bash without ConPTY passes for a terminal, but is no console.
        io::stdout().is_tty()
    } else {
        io::stdin().is_tty() || File::open("/dev/tty").is_ok()
    }
}

/// Undoes the non-blocking mode that an earlier program may have left the standard streams in.
#[cfg(unix)]
pub fn make_streams_blocking() {
    use std::os::fd::AsFd;

    use nix::fcntl::{FcntlArg, OFlag, fcntl};

    for stream in [io::stdin().as_fd(), io::stdout().as_fd(), io::stderr().as_fd()] {
        let flags = OFlag::from_bits_retain(fcntl(stream, FcntlArg::F_GETFL).unwrap_or(0));
        if flags.contains(OFlag::O_NONBLOCK) {
            fcntl(stream, FcntlArg::F_SETFL(flags - OFlag::O_NONBLOCK)).ok();
        }
    }
}

/// The settings that a run starts with, and what else was learned in finding them.
pub struct Startup {
    pub settings: Settings,
    /// What could not be used of the settings file.
    pub errors: Vec<SettingsError>,
    /// Whether to ask the terminal how wide it draws arrows and lines.
    pub measures_width: bool,
}

/// Takes the settings from, weakest first: the environment, the file, and the flags.
pub fn startup(look: Look, folders: Option<&Folders>) -> Startup {
    let environment = Environment { variable: &variable, system_locale: &sys_locale::get_locale };
    let (stored, errors) =
        folders.map(|folders| settings::load(&folders.config)).unwrap_or_default();
    let flags = Choices {
        theme: look.theme,
        lang: look.lang,
        speed: None,
        previews: None,
        mouse: look.no_mouse.then_some(false),
        ascii: look.ascii.then_some(true),
        animation: look.reduced_motion.then_some(false),
    };
    let settings = environment.defaults().with(stored).with(flags);
    let is_ascii_decided = settings.ascii || stored.ascii.is_some();
    let is_east_asian = settings.lang == Lang::Ko || environment.has_east_asian_locale();
    Startup { settings, errors, measures_width: is_east_asian && !is_ascii_decided }
}

/// The language of messages. It costs a file read, so ask only when there is one to give.
pub fn lang(look: Look) -> Lang {
    look.lang.unwrap_or_else(|| startup(look, Folders::find().as_ref()).settings.lang)
}

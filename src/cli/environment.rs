//! Inspects the environment that topple starts in, and works out the settings for this run.

use std::fs::File;
use std::io;

use crossterm::tty::IsTty;

use super::args::Look;
use super::defaults::Environment;
use crate::store::Folders;
use crate::store::settings::{self, Choices, Settings, SettingsError};
use crate::words::Lang;

/// The value of an environment variable, or `None` if it is unset, empty or not Unicode.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether a full-screen view would be able to read key presses. If standard input is a pipe, keys
/// are read from the controlling terminal instead.
pub fn has_keyboard() -> bool {
    if cfg!(windows) {
        // The standard library counts Git Bash without ConPTY as a terminal, but it is not a
        // Windows console. crossterm's `is_tty` accepts only a real console.
        io::stdout().is_tty()
    } else {
        io::stdin().is_tty() || File::open("/dev/tty").is_ok()
    }
}

/// Switches the standard streams to blocking mode, in case an earlier program left them
/// non-blocking.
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

/// The settings that a run starts with, and other results of working them out.
pub struct Startup {
    pub settings: Settings,
    /// The problems that were found in the settings file.
    pub errors: Vec<SettingsError>,
    /// Whether to ask the terminal how wide it draws arrows and lines. East Asian terminals may
    /// draw them two columns wide, and topple then switches to ASCII.
    pub measures_width: bool,
}

/// Works out the settings. The settings file overrides the defaults for the environment, and the
/// command-line flags override both.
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

/// The language for messages. Without `--lang` this reads the settings file, so call it only when
/// there is a message to print.
pub fn lang(look: Look) -> Lang {
    look.lang.unwrap_or_else(|| startup(look, Folders::find().as_ref()).settings.lang)
}

//! What the process starts in: the terminal, the locale and the settings.

use std::fs::File;
use std::io;

use crossterm::tty::IsTty;

use super::args::Look;
use crate::store::Folders;
use crate::store::settings::{self, Choices, Settings, SettingsError, ThemeName};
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

/// The settings from, weakest first: the environment, the file, and the flags.
pub fn settings(look: Look, folders: Option<&Folders>) -> (Settings, Option<SettingsError>) {
    let defaults = defaults(variable, sys_locale::get_locale);
    let stored = folders.map_or(Ok(Choices::default()), |folders| settings::load(&folders.config));
    let flags = Choices {
        theme: look.theme,
        lang: look.lang,
        speed: None,
        previews: None,
        mouse: look.no_mouse.then_some(false),
        ascii: look.ascii.then_some(true),
        animation: look.reduced_motion.then_some(false),
    };
    (defaults.with(stored.as_ref().copied().unwrap_or_default()).with(flags), stored.err())
}

/// The language of messages. It costs a file read, so ask only when there is one to give.
pub fn lang(look: Look) -> Lang {
    look.lang.unwrap_or_else(|| settings(look, Folders::find().as_ref()).0.lang)
}

/// The defaults, given how to look up a variable and the system's own locale.
fn defaults(
    variable: impl Fn(&str) -> Option<String>,
    system_locale: impl Fn() -> Option<String>,
) -> Settings {
    let locale = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(&variable);
    let term = variable("TERM").unwrap_or_default();
    let (is_console, is_vt) =
        (term.starts_with("linux"), term.starts_with("vt") && !term.starts_with("vte"));
    let has_many_colours =
        term.contains("256color") || variable("COLORTERM").is_some() || cfg!(windows);
    let theme = match (is_vt || variable("NO_COLOR").is_some(), has_many_colours && !is_console) {
        (true, _) => ThemeName::Mono,
        (false, true) => ThemeName::Dark,
        (false, false) => ThemeName::Terminal,
    };
    let charset = locale("LC_CTYPE")
        .and_then(|locale| Some(locale.split_once('.')?.1.to_lowercase().replace('-', "")));
    let ascii = is_console || is_vt || charset.is_some_and(|charset| !charset.starts_with("utf8"));

    // As in gettext, `LANGUAGE` lists languages by preference, and the C locale overrules it.
    let messages = locale("LC_MESSAGES").or_else(system_locale).unwrap_or_default();
    let is_c_locale = messages == "C" || messages == "POSIX";
    let preferred =
        if is_c_locale { String::new() } else { variable("LANGUAGE").unwrap_or_default() };
    let lang = preferred.split(':').chain([messages.as_str()]).find_map(Lang::of_locale);
    Settings {
        theme,
        ascii,
        has_rgb: variable("COLORTERM")
            .is_some_and(|offer| offer == "truecolor" || offer == "24bit"),
        lang: if ascii { Lang::En } else { lang.unwrap_or_default() },
        ..Settings::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn under(variables: &str) -> Settings {
        let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
        defaults(
            |name| pairs().find(|&(key, _)| key == name).map(|(_, value)| value.into()),
            || None,
        )
    }

    #[test]
    fn a_plain_terminal_or_another_charset_gets_ascii_in_english() {
        for variables in [
            "TERM=linux LANG=ko_KR.UTF-8",
            "TERM=vt100",
            "LANG=ko_KR.EUC-KR",
            "LC_CTYPE=de_DE.ISO-8859-1 LANG=C.UTF-8",
        ] {
            assert_eq!(
                (under(variables).ascii, under(variables).lang),
                (true, Lang::En),
                "{variables}"
            );
        }
        assert!(!under("LANG=C").ascii && !under("LANG=de_DE.utf8@euro TERM=vte-256color").ascii);
        assert_eq!(under("TERM=linux COLORTERM=1").theme, ThemeName::Terminal);
        assert!(under("COLORTERM=truecolor").has_rgb && !under("COLORTERM=1").has_rgb);
        assert_eq!(under("TERM=vt220").theme, ThemeName::Mono);
    }

    #[test]
    fn language_counts_as_it_does_for_gettext() {
        assert_eq!(under("LANGUAGE=fr:ko:en LANG=en_US.UTF-8").lang, Lang::Ko);
        assert_eq!(under("LANGUAGE=en LC_ALL=ko_KR.UTF-8").lang, Lang::En);
        assert_eq!(under("LANGUAGE=fr LANG=ko_KR.UTF-8").lang, Lang::Ko);
        assert_eq!(under("LANGUAGE=ko LC_ALL=C").lang, Lang::En);
    }
}

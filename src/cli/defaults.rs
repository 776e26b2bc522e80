//! Chooses default settings that suit the terminal and the locale. The settings file and the flags
//! override them.

use crate::store::settings::{Settings, ThemeName};
use crate::words::Lang;

/// Words in `TERM` that identify a terminal with 24-bit colour. These are needed because ssh
/// forwards `TERM` but not `COLORTERM`.
const RGB_TERMINALS: [&str; 6] = ["kitty", "alacritty", "ghostty", "foot", "wezterm", "direct"];

/// Access to the environment variables and the system locale, through functions that tests can
/// replace.
pub struct Environment<'a> {
    pub variable: &'a dyn Fn(&str) -> Option<String>,
    /// Returns the locale from the system's settings, which Windows and macOS keep outside the
    /// environment variables.
    pub system_locale: &'a dyn Fn() -> Option<String>,
}

impl Environment<'_> {
    pub fn defaults(&self) -> Settings {
        let ascii = self.is_linux_console() || self.is_dec_terminal() || self.has_other_charset();
        Settings {
            theme: self.theme(),
            ascii,
            has_rgb: self.has_rgb(),
            lang: if ascii { Lang::En } else { self.lang() },
            ..Settings::default()
        }
    }

    /// Whether the locale for messages or for characters (`LC_CTYPE`) is Korean, Japanese or
    /// Chinese.
    pub fn has_east_asian_locale(&self) -> bool {
        let mut locales = self.preferred_locales();
        locales.extend(self.locale("LC_CTYPE"));
        let mut languages = locales.iter().filter_map(|name| name.split(['_', '-', '.']).next());
        languages.any(|language| matches!(language, "ko" | "ja" | "zh"))
    }

    fn is_set(&self, name: &str) -> bool {
        (self.variable)(name).is_some()
    }

    fn term(&self) -> String {
        (self.variable)("TERM").unwrap_or_default()
    }

    fn is_linux_console(&self) -> bool {
        self.term().starts_with("linux")
    }

    /// Whether `TERM` names an old DEC terminal such as `vt100`. `vte` also starts with `vt`, but
    /// is GNOME's modern terminal.
    fn is_dec_terminal(&self) -> bool {
        self.term().starts_with("vt") && !self.term().starts_with("vte")
    }

    fn theme(&self) -> ThemeName {
        let has_256_colours = self.term().contains("256color")
            || self.is_set("COLORTERM")
            || self.is_offered_rgb()
            || cfg!(windows);
        if self.is_dec_terminal() || self.is_set("NO_COLOR") {
            ThemeName::Mono
        } else if has_256_colours && !self.is_linux_console() {
            ThemeName::Dark
        } else {
            ThemeName::Terminal
        }
    }

    fn has_rgb(&self) -> bool {
        // GNU screen inherits variables such as `COLORTERM` from the terminal that it runs in, but
        // garbles 24-bit colour.
        let is_in_gnu_screen = self.is_set("STY");
        self.is_offered_rgb() && !is_in_gnu_screen
    }

    fn is_offered_rgb(&self) -> bool {
        let says_so =
            matches!((self.variable)("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let is_windows_terminal = self.is_set("WT_SESSION");
        let is_known = self.term().split('-').any(|part| RGB_TERMINALS.contains(&part));
        says_so || is_windows_terminal || is_known
    }

    /// The locale for a category such as `LC_CTYPE`.
    fn locale(&self, category: &str) -> Option<String> {
        ["LC_ALL", category, "LANG"].into_iter().find_map(self.variable)
    }

    /// Whether the locale names a charset other than UTF-8, as `ko_KR.EUC-KR` does.
    fn has_other_charset(&self) -> bool {
        let locale = self.locale("LC_CTYPE").unwrap_or_default().to_lowercase().replace('-', "");
        locale.split_once('.').is_some_and(|(_, charset)| !charset.starts_with("utf8"))
    }

    /// The locales for messages, in order of preference. As in gettext, the entries of `LANGUAGE`
    /// come before the locale itself, but `LANGUAGE` is ignored if the locale is `C` or `POSIX`.
    fn preferred_locales(&self) -> Vec<String> {
        let messages = self.locale("LC_MESSAGES").or_else(self.system_locale).unwrap_or_default();
        if messages == "C" || messages == "POSIX" {
            return Vec::new();
        }
        let listed = (self.variable)("LANGUAGE").unwrap_or_default();
        listed.split(':').map(String::from).chain([messages]).collect()
    }

    fn lang(&self) -> Lang {
        let locales = self.preferred_locales();
        locales.iter().find_map(|locale| Lang::of_locale(locale)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Calls `question` with a fake environment, whose `variables` are written as
    /// `NAME=value NAME=value`.
    fn ask<T>(variables: &str, question: impl Fn(&Environment) -> T) -> T {
        let variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(key, _)| key == name).map(|(_, value)| value.into())
        };
        question(&Environment { variable: &variable, system_locale: &|| None })
    }

    fn under(variables: &str) -> Settings {
        ask(variables, |environment| environment.defaults())
    }

    #[test]
    fn a_plain_terminal_or_another_charset_gets_ascii_in_english() {
        for variables in [
            "TERM=linux LANG=ko_KR.UTF-8",
            "TERM=vt100",
            "LANG=ko_KR.EUC-KR",
            "LC_CTYPE=de_DE.ISO-8859-1 LANG=C.UTF-8",
        ] {
            let settings = under(variables);
            assert_eq!((settings.ascii, settings.lang), (true, Lang::En), "{variables}");
        }
        assert!(!under("LANG=C").ascii && !under("LANG=de_DE.utf8@euro TERM=vte-256color").ascii);
        assert_eq!(under("TERM=linux COLORTERM=1").theme, ThemeName::Terminal);
        assert_eq!(under("TERM=vt220").theme, ThemeName::Mono);
    }

    #[test]
    fn rgb_is_used_where_it_is_known_to_work() {
        for (variables, has_rgb) in [
            ("COLORTERM=truecolor", true),
            ("WT_SESSION=1", true),
            ("TERM=xterm-kitty", true),
            ("TERM=alacritty", true),
            ("TERM=xterm-ghostty", true),
            ("TERM=foot-extra", true),
            ("COLORTERM=1", false),
            ("TERM=xterm-256color", false),
            ("TERM=screen COLORTERM=truecolor STY=1.pts-0", false),
            ("TERM=screen WT_SESSION=1 STY=1.pts-0", false),
        ] {
            let settings = under(variables);
            assert_eq!(
                (settings.theme, settings.has_rgb),
                (ThemeName::Dark, has_rgb),
                "{variables}"
            );
        }
    }

    #[test]
    fn language_counts_as_it_does_for_gettext() {
        assert_eq!(under("LANGUAGE=fr:ko:en LANG=en_US.UTF-8").lang, Lang::Ko);
        assert_eq!(under("LANGUAGE=en LC_ALL=ko_KR.UTF-8").lang, Lang::En);
        assert_eq!(under("LANGUAGE=fr LANG=ko_KR.UTF-8").lang, Lang::Ko);
        assert_eq!(under("LANGUAGE=ko LC_ALL=C").lang, Lang::En);
    }

    #[test]
    fn a_locale_is_east_asian_by_its_characters_or_its_messages() {
        for (variables, expected) in [
            ("LANG=ja_JP.UTF-8", true),
            ("LC_CTYPE=zh_TW.UTF-8 LANG=en_US.UTF-8", true),
            ("LC_MESSAGES=C LANG=ko_KR.UTF-8", true),
            ("LC_ALL=C LANG=ko_KR.UTF-8", false),
            ("LANG=kok_IN.UTF-8", false),
        ] {
            let found = ask(variables, |environment| environment.has_east_asian_locale());
            assert_eq!(found, expected, "{variables}");
        }
    }
}

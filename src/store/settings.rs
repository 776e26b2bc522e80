//! The user's choices, kept in a TOML file.
//!
//! Only the key that changed is written, so flags never leak into the file and comments survive.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use toml_edit::{Document, Item, Value};

use super::file::{self, FileError};
use crate::text::printable;
use crate::words::Lang;

const FILE: &str = "settings.toml";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ThemeName {
    /// The terminal's own sixteen colours and background
    #[default]
    Terminal,
    /// Ivory dominoes on a dark table
    Dark,
    /// For a light table
    Light,
    /// Dark, without relying on red and green
    #[value(alias = "color-blind", alias = "colourblind", alias = "colorblind")]
    ColourBlind,
    /// No colours at all
    #[value(alias = "monochrome")]
    Mono,
}

/// The steps a second that autoplay can run at.
pub const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 64, 512, 4096];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub lang: Lang,
    /// Autoplay's steps a second.
    pub speed: u32,
    pub mouse: bool,
    pub ascii: bool,
    pub animation: bool,
}

/// One choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(ThemeName),
    Lang(Lang),
    Speed(u32),
    Mouse(bool),
    Ascii(bool),
    Animation(bool),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            lang: Lang::default(),
            speed: 2,
            mouse: true,
            ascii: false,
            animation: true,
        }
    }
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Lang(lang) => self.lang = lang,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Mouse(on) => self.mouse = on,
            Setting::Ascii(on) => self.ascii = on,
            Setting::Animation(on) => self.animation = on,
        }
    }
}

impl Setting {
    fn entry(self) -> (&'static str, Value) {
        match self {
            Self::Theme(theme) => ("theme", name(&theme).into()),
            Self::Lang(lang) => ("lang", name(&lang).into()),
            Self::Speed(speed) => ("speed", i64::from(speed).into()),
            Self::Mouse(on) => ("mouse", on.into()),
            Self::Ascii(on) => ("ascii", on.into()),
            Self::Animation(on) => ("animation", on.into()),
        }
    }

    /// Reads an entry, or says what would have been right.
    fn parse(key: &str, item: &Item) -> Result<Self, String> {
        let switch = || item.as_bool().ok_or("true, false");
        Ok(match key {
            "theme" => Self::Theme(named(item)?),
            "lang" => Self::Lang(named(item)?),
            "speed" => {
                let known =
                    SPEEDS.into_iter().find(|&speed| item.as_integer() == Some(speed.into()));
                Self::Speed(known.ok_or_else(|| SPEEDS.map(|speed| speed.to_string()).join(", "))?)
            }
            "mouse" => Self::Mouse(switch()?),
            "ascii" => Self::Ascii(switch()?),
            "animation" => Self::Animation(switch()?),
            _ => return Err("theme, lang, speed, mouse, ascii, animation".into()),
        })
    }
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

fn named<T: ValueEnum>(item: &Item) -> Result<T, String> {
    let value = item.as_str().and_then(|text| T::from_str(text, true).ok());
    value.ok_or_else(|| T::value_variants().iter().map(name).collect::<Vec<_>>().join(", "))
}

/// Why the settings file is left alone.
#[derive(Debug)]
pub enum SettingsError {
    File(FileError),
    Syntax { path: PathBuf, line: usize, message: String },
    Entry { path: PathBuf, line: usize, key: String, choices: String },
}

impl SettingsError {
    pub fn describe(&self, lang: Lang) -> String {
        let place = |path, line| format!("{}:{line}", file::shown(path));
        lang.settings_left_alone(match self {
            Self::File(error) => error.summary(lang),
            Self::Syntax { path, line, message } => {
                lang.not_toml(place(path, line), printable(message))
            }
            Self::Entry { path, line, key, choices } => {
                lang.bad_setting(place(path, line), printable(key), choices)
            }
        })
    }
}

/// The choices in the file, in order.
pub fn load(config: &Path) -> Result<Vec<Setting>, SettingsError> {
    read(&config.join(FILE)).map(|(_, settings)| settings)
}

/// Writes one choice, unless the file is bad or read-only.
pub fn save(config: &Path, setting: Setting) -> Result<(), SettingsError> {
    let path = config.join(FILE);
    let mut document = read(&path)?.0.into_mut();
    let (key, mut value) = setting.entry();
    if let Some(old) = document.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[key] = value.into();
    file::save_in_new_folder(&path, &document).map_err(SettingsError::File)
}

fn read(path: &Path) -> Result<(Document<String>, Vec<Setting>), SettingsError> {
    let bytes = match file::read(path) {
        Err(FileError::Read(_, error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Vec::new()
        }
        other => other.map_err(SettingsError::File)?,
    };
    let text = crate::scenario::decode(&bytes);
    let line = |span: Option<std::ops::Range<usize>>| {
        1 + text
            .bytes()
            .take(span.map_or(0, |span| span.start))
            .filter(|&byte| byte == b'\n')
            .count()
    };
    let document = Document::parse(text.to_string()).map_err(|error| SettingsError::Syntax {
        path: path.into(),
        line: line(error.span()),
        message: error.message().into(),
    })?;
    let settings = document.iter().map(|(key, item)| {
        Setting::parse(key, item).map_err(|choices| SettingsError::Entry {
            path: path.into(),
            line: line(item.span()),
            key: key.into(),
            choices,
        })
    });
    let settings = settings.collect::<Result<_, _>>()?;
    Ok((document, settings))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saving_changes_one_key_and_keeps_comments() {
        let config = tempfile::tempdir().unwrap();
        let path = config.path().join(FILE);
        fs::write(&path, "# mine\ntheme = \"light\" # for daytime\nmouse = false\n").unwrap();
        save(config.path(), Setting::Theme(ThemeName::ColourBlind)).unwrap();
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            "# mine\ntheme = \"colour-blind\" # for daytime\nmouse = false\n"
        );
        assert_eq!(
            load(config.path()).unwrap(),
            [Setting::Theme(ThemeName::ColourBlind), Setting::Mouse(false)]
        );
    }

    #[test]
    fn a_bad_file_names_its_line_and_is_never_overwritten() {
        for bad in
            ["mouse = true\ntheme = \"pink\"\n", "\ncolour = 1\n", "\nspeed = 3\n", "\ntheme = \n"]
        {
            let config = tempfile::tempdir().unwrap();
            let path = config.path().join(FILE);
            fs::write(&path, bad).unwrap();
            let message =
                save(config.path(), Setting::Mouse(false)).unwrap_err().describe(Lang::En);
            assert!(message.contains("settings.toml:2"), "{message}");
            assert_eq!(fs::read_to_string(path).unwrap(), bad);
        }
    }
}

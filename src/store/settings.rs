//! The user's settings, kept in `settings.toml`.
//!
//! Saving writes only the keys that have changed. Values that came from command-line flags
//! therefore never end up in the file, and the user's comments in it are preserved.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::{Deserialize, Deserializer, Serialize, de};
use toml_edit::{Document, DocumentMut, Item, Key};

use super::file::{self, FileError};
use crate::text::printable;
use crate::words::Lang;

const FILE: &str = "settings.toml";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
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

/// The speeds that autoplay can run at, in steps per second.
pub const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 64, 512, 4096];

/// The settings in effect, with a value for every key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    pub theme: ThemeName,
    pub lang: Lang,
    /// The speed of autoplay in steps per second, which is one of `SPEEDS`.
    pub speed: u32,
    pub mouse: bool,
    pub ascii: bool,
    pub animation: bool,
    /// Whether the board previews the chains of falling dominoes that the move under the cursor
    /// would cause (for a push) or allow (for a raise).
    pub previews: bool,
    /// Whether the terminal supports 24-bit colour. This is detected at each start, and never
    /// saved.
    #[serde(skip)]
    pub has_rgb: bool,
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
            previews: true,
            has_rgb: false,
        }
    }
}

impl Settings {
    /// These settings, overridden by every value that is set in `choices`.
    pub fn with(self, choices: Choices) -> Self {
        Self {
            theme: choices.theme.unwrap_or(self.theme),
            lang: choices.lang.unwrap_or(self.lang),
            speed: choices.speed.unwrap_or(self.speed),
            mouse: choices.mouse.unwrap_or(self.mouse),
            ascii: choices.ascii.unwrap_or(self.ascii),
            animation: choices.animation.unwrap_or(self.animation),
            previews: choices.previews.unwrap_or(self.previews),
            has_rgb: self.has_rgb,
        }
    }
}

/// The settings given by one source, either the file or the command line. `None` means that the
/// source does not set that key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    #[serde(deserialize_with = "as_flag")]
    pub theme: Option<ThemeName>,
    #[serde(deserialize_with = "as_flag")]
    pub lang: Option<Lang>,
    #[serde(deserialize_with = "speed")]
    pub speed: Option<u32>,
    pub mouse: Option<bool>,
    pub ascii: Option<bool>,
    pub animation: Option<bool>,
    pub previews: Option<bool>,
}

/// Deserialises a value as its command-line flag would parse it, so the same names and aliases are
/// accepted. Letter case is ignored.
fn as_flag<'de, D: Deserializer<'de>, T: ValueEnum>(text: D) -> Result<Option<T>, D::Error> {
    let names = T::value_variants().iter().filter_map(T::to_possible_value);
    let ignore_case = true;
    let value = T::from_str(&String::deserialize(text)?, ignore_case);
    value.map(Some).map_err(|_| not_one_of(names.map(|value| value.get_name().to_owned())))
}

fn speed<'de, D: Deserializer<'de>>(number: D) -> Result<Option<u32>, D::Error> {
    let known = Some(u32::deserialize(number)?).filter(|speed| SPEEDS.contains(speed));
    known.map(Some).ok_or_else(|| not_one_of(SPEEDS.iter().map(u32::to_string)))
}

fn not_one_of<E: de::Error>(values: impl Iterator<Item = String>) -> E {
    E::custom(format!("expected one of: {}", values.collect::<Vec<_>>().join(", ")))
}

/// Why the settings file, or one key in it, could not be used or saved.
#[derive(Debug)]
pub enum SettingsError {
    File(FileError),
    /// The file is not valid TOML, so it is neither used nor overwritten. `save` also returns this
    /// for a file that is not valid UTF-8.
    Invalid {
        path: PathBuf,
        line: usize,
        message: String,
    },
    /// One key is unknown or has an invalid value. The other keys still apply.
    BadKey {
        path: PathBuf,
        line: usize,
        key: String,
        message: String,
    },
}

impl SettingsError {
    pub fn describe(&self, lang: Lang) -> String {
        let place = |path, line| format!("{}:{line}", file::shown(path));
        match self {
            Self::File(error) => lang.settings_left_alone(error.summary(lang)),
            Self::Invalid { path, line, message } => {
                lang.settings_left_alone(format!("{}: {}", place(path, line), printable(message)))
            }
            Self::BadKey { path, line, key, message } => {
                lang.setting_ignored(printable(key), place(path, line), printable(message))
            }
        }
    }
}

/// Reads the settings file in the folder `config`. Returns the valid settings in it, and an error
/// to show as a warning for each part that cannot be used. A missing file is not an error.
pub fn load(config: &Path) -> (Choices, Vec<SettingsError>) {
    let path = config.join(FILE);
    let document = match read(&path) {
        Ok(document) => document,
        Err(error) => return (Choices::default(), vec![error]),
    };
    let mut usable = DocumentMut::new();
    let mut choices = Choices::default();
    let mut errors = Vec::new();
    // Add the keys one at a time and deserialise after each, so that a bad key can be reported and
    // dropped without losing the others.
    for (key, item) in document.iter() {
        usable.insert(key, item.clone());
        match toml_edit::de::from_document(usable.clone()) {
            Ok(so_far) => choices = so_far,
            Err(error) => {
                usable.remove(key);
                errors.push(SettingsError::BadKey {
                    path: path.clone(),
                    line: line_at(document.raw(), document.key(key).and_then(Key::span)),
                    key: key.into(),
                    message: error.message().into(),
                });
            }
        }
    }
    (choices, errors)
}

/// The number, from 1, of the line of `text` on which `span` starts. Without a span, this is 1.
fn line_at(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text[..span.map_or(0, |span| span.start)].matches('\n').count()
}

/// Writes to the file only the settings that differ between `old` and `new`. Fails, and leaves the
/// file unchanged, if it is not valid TOML, is not UTF-8 or cannot be written.
pub fn save(config: &Path, old: Settings, new: Settings) -> Result<(), SettingsError> {
    let path = config.join(FILE);
    let document = read(&path)?;
    // `read` turns bytes that are not UTF-8 into replacement characters. Writing those back would
    // destroy, for example, a comment that the user wrote in another encoding.
    if let Some(at) = document.raw().find(char::REPLACEMENT_CHARACTER) {
        let line = line_at(document.raw(), Some(at..at));
        return Err(SettingsError::Invalid { path, line, message: new.lang.not_utf8().into() });
    }
    let mut document = document.into_mut();
    let [old, new] = [old, new]
        .map(|settings| toml_edit::ser::to_document(&settings).expect("settings are a flat table"));
    for (key, item) in new.iter().filter(|(key, item)| old[key].to_string() != item.to_string()) {
        let mut item = item.clone();
        if let Some((value, old)) =
            item.as_value_mut().zip(document.get(key).and_then(Item::as_value))
        {
            *value.decor_mut() = old.decor().clone();
        }
        document[key] = item;
    }
    file::save_in_new_folder(&path, &document).map_err(SettingsError::File)
}

/// Parses the settings file. A missing file gives an empty document.
fn read(path: &Path) -> Result<Document<String>, SettingsError> {
    let bytes = match file::read(path) {
        Err(FileError::Read(_, error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Vec::new()
        }
        other => other.map_err(SettingsError::File)?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Document::parse(text.to_string()).map_err(|error| SettingsError::Invalid {
        path: path.into(),
        line: line_at(&text, error.span()),
        message: error.message().into(),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saving_changes_one_key_and_keeps_comments() {
        let config = tempfile::tempdir().unwrap();
        let path = config.path().join(FILE);
        fs::write(&path, "# mine\ntheme = \"Monochrome\" # for daytime\nmouse = false\n").unwrap();
        let old = Settings::default();
        save(config.path(), old, Settings { theme: ThemeName::ColourBlind, ..old }).unwrap();
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            "# mine\ntheme = \"colour-blind\" # for daytime\nmouse = false\n"
        );
        assert_eq!(
            load(config.path()).0,
            Choices {
                theme: Some(ThemeName::ColourBlind),
                mouse: Some(false),
                ..Choices::default()
            }
        );
    }

    #[test]
    fn a_bad_key_is_named_and_the_others_hold() {
        for (bad, key) in [("colour = 1", "colour"), ("speed = 3", "speed"), ("[keys]", "keys")] {
            let config = tempfile::tempdir().unwrap();
            let path = config.path().join(FILE);
            fs::write(&path, format!("mouse = false\n{bad}\n")).unwrap();
            let old = Settings::default();
            let (choices, errors) = load(config.path());
            assert_eq!((choices.mouse, errors.len()), (Some(false), 1));
            let message = errors[0].describe(Lang::En);
            assert!(
                message.contains(&format!("`{key}`")) && message.contains(".toml:2"),
                "{message}"
            );

            save(config.path(), old, Settings { ascii: true, ..old }).unwrap();
            assert_eq!(load(config.path()).0.ascii, Some(true));
            assert!(fs::read_to_string(path).unwrap().contains(bad));
        }
    }

    #[test]
    fn a_file_that_is_not_toml_names_its_line_and_is_never_overwritten() {
        let config = tempfile::tempdir().unwrap();
        let path = config.path().join(FILE);
        fs::write(&path, "\ntheme = \n").unwrap();
        let old = Settings::default();
        let error = save(config.path(), old, Settings { mouse: false, ..old }).unwrap_err();
        assert!(error.describe(Lang::En).contains("settings.toml:2"));
        assert_eq!(fs::read_to_string(path).unwrap(), "\ntheme = \n");
    }
}

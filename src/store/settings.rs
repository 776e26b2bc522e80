//! The user's choices, kept in a TOML file.
//!
//! Only the key that changed is written, so flags never leak into the file and comments survive.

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

/// The steps a second that autoplay can run at.
pub const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 64, 512, 4096];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    pub theme: ThemeName,
    pub lang: Lang,
    /// Autoplay's steps a second.
    pub speed: u32,
    pub mouse: bool,
    pub ascii: bool,
    pub animation: bool,
    /// Whether the cursor shows the chains that a move would make or allow.
    pub previews: bool,
    /// Whether the terminal offers RGB. It is found out at each start, and never stored.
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
    /// These settings, except where `choices` has its own.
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

/// The settings that the file, or the command line, has something to say about.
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

/// Takes any name that the flag takes, in either case.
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

/// Why the settings file, or one key of it, is not used.
#[derive(Debug)]
pub enum SettingsError {
    File(FileError),
    /// The file is not TOML, so it is neither used nor written.
    Invalid {
        path: PathBuf,
        line: usize,
        message: String,
    },
    /// One key is unknown or has a wrong value. The other keys hold.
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

/// Returns what the file chooses, and a warning for each part of it that cannot be used.
pub fn load(config: &Path) -> (Choices, Vec<SettingsError>) {
    let path = config.join(FILE);
    let document = match read(&path) {
        Ok(document) => document,
        Err(error) => return (Choices::default(), vec![error]),
    };
    let mut usable = DocumentMut::new();
    let mut choices = Choices::default();
    let mut errors = Vec::new();
    // The keys are added one at a time, so that a bad one takes no other with it.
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

/// The number of the line of `text` on which `span` starts.
fn line_at(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text[..span.map_or(0, |span| span.start)].matches('\n').count()
}

/// Writes the settings in which `new` differs from `old`, unless the file is not TOML or is
/// read-only.
pub fn save(config: &Path, old: Settings, new: Settings) -> Result<(), SettingsError> {
    let path = config.join(FILE);
    let document = read(&path)?;
    // Writing it back would destroy a comment in another encoding.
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

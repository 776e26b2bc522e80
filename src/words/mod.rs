//! The text of every screen and message, in English and Korean.
//!
//! Each entry is a method of [`Lang`] and lists one text for each language, so an entry with a
//! missing translation, or with a wrong `{placeholder}`, does not compile.
//!
//! Some Korean particles change form with the sound before them, which is not known for a name or a
//! number that is filled in later. So the Korean texts either avoid such a particle straight after
//! a placeholder, or give both of its forms. They format a board cell with the `#` flag, as
//! `(4, 7)`.

use std::fmt::Display;

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English
    #[default]
    En,
    /// Korean
    Ko,
}

impl Lang {
    /// The language of a locale such as `ko_KR.UTF-8`, or `None` if it is neither English nor
    /// Korean.
    pub fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['_', '-', '.']).next()? {
            "en" => Some(Self::En),
            "ko" => Some(Self::Ko),
            _ => None,
        }
    }
}

/// The Korean particle that marks `noun` as the subject: 이 after a consonant, and 가 after a
/// vowel. A remark in brackets at the end, as in `높이(1부터 5까지)`, is not read aloud, so it is
/// ignored.
pub fn subject_particle(noun: &str) -> &'static str {
    /// Unicode orders the Hangul syllables in groups of 28 that differ only in their final
    /// consonant. The first syllable of each group has no final consonant.
    const FINALS: u32 = 28;
    let spoken = noun
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        .map_or(noun, |(spoken, _)| spoken);
    let last = spoken.chars().rfind(|c| ('가'..='힣').contains(c)).unwrap_or('가');
    if (u32::from(last) - u32::from('가')).is_multiple_of(FINALS) { "가" } else { "이" }
}

/// An entry that has no placeholders, as a function from the language to the text.
pub type Phrase = fn(Lang) -> &'static str;

/// Defines a method of `Lang` for each entry. An entry is written as
/// `name => "English", "Korean";`, or with placeholders as `name(a, b) => "{a} {b}", "{b} {a}";`.
macro_rules! catalogue {
    ($($name:ident $(($($argument:ident),+))? => $en:literal, $ko:literal;)*) => {
        impl super::Lang {
            $(catalogue!(@entry $name $(($($argument),+))? $en $ko);)*
        }
    };
    (@entry $name:ident $en:literal $ko:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::En => $en,
                Self::Ko => $ko,
            }
        }
    };
    (@entry $name:ident ($($argument:ident),+) $en:literal $ko:literal) => {
        pub fn $name(self, $($argument: impl super::Display),+) -> String {
            match self {
                Self::En => format!($en),
                Self::Ko => format!($ko),
            }
        }
    };
}

mod check;
mod combo;
mod commands;
mod files;
mod game;
mod keys;
mod lessons;
mod menus;

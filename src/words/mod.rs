//! Every word that people read, in English and Korean.
//!
//! Each entry is a method of [`Lang`] and lists one text for each language, so an entry with a
//! translation missing, or with a wrong `{placeholder}`, does not compile.
//!
//! A Korean particle depends on the sound before it, so the Korean texts never put one that
//! varies straight after a name or a number, or else give both forms. They write a cell with the
//! `#` flag, as `(4, 7)`.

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
    /// The language of a locale such as `ko_KR.UTF-8`, if we have it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['_', '-', '.']).next()? {
            "en" => Some(Self::En),
            "ko" => Some(Self::Ko),
            _ => None,
        }
    }
}

/// An entry with nothing to fill in.
pub type Phrase = fn(Lang) -> &'static str;

/// Declares entries: `name => "English", "Korean";` or `name(a, b) => "{a} {b}", "{b} {a}";`.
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

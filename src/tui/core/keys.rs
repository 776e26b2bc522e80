//! The `Key` type, the names under which keys are shown, and constants for the keys that mean the
//! same thing on every screen that binds them.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::glyphs::Glyphs;
use super::layouts::keystrokes;
use crate::domino::Direction::{self, East, North, South, West};
use crate::words::Lang;

pub const ACCEPT: Key = Key::Plain(KeyCode::Enter);
pub const BACK: Key = Key::Plain(KeyCode::Esc);
pub const SPACE: Key = letter(' ');
pub const OPEN: Key = letter('o');
pub const QUIT: Key = letter('q');
pub const SAVE: Key = letter('s');
pub const UNDO: Key = letter('u');
pub const REDO: Key = letter('r');
pub const ANALYSE: Key = letter('v');
pub const PLAY_ON: Key = letter('p');
pub const GO_TO: Key = letter('g');
pub const PREVIOUS_CASE: Key = letter('[');
pub const NEXT_CASE: Key = letter(']');
pub const CASES: Key = letter('t');
pub const HELP: Key = letter('?');

/// The four directions in the order in which their keys are shown, which is that of vi's `hjkl`.
pub const WAYS: [Direction; 4] = [West, North, South, East];

pub const fn letter(letter: char) -> Key {
    Key::Plain(KeyCode::Char(letter))
}

const fn arrow_code(way: Direction) -> KeyCode {
    match way {
        East => KeyCode::Right,
        West => KeyCode::Left,
        South => KeyCode::Down,
        North => KeyCode::Up,
    }
}

pub const fn arrow(way: Direction) -> Key {
    Key::Plain(arrow_code(way))
}

pub const fn shifted(way: Direction) -> Key {
    Key::Shift(arrow_code(way))
}

pub const fn vi(way: Direction) -> Key {
    letter(match way {
        East => 'l',
        West => 'h',
        South => 'j',
        North => 'k',
    })
}

/// A key press as keymaps see it. `Display` gives the key's name, and spells out the arrow keys in
/// English, such as `Left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

impl Key {
    /// Converts a key event from the terminal. A letter becomes lower case, and a Korean or Russian
    /// letter becomes the QWERTY key that types it. Returns `None` for a character with Alt, and
    /// for a Hangul character that takes several keys to type.
    pub fn of(event: KeyEvent) -> Option<Self> {
        let shifted = event.modifiers.contains(KeyModifiers::SHIFT);
        Some(match event.code {
            KeyCode::Char(typed) => {
                let keys = keystrokes(typed);
                let &[key] = keys.as_slice() else { return None };
                match event.modifiers - KeyModifiers::SHIFT {
                    KeyModifiers::CONTROL => Self::Ctrl(key),
                    KeyModifiers::ALT => return None,
                    _ => Self::Plain(KeyCode::Char(key)),
                }
            }
            arrow @ (KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right) if shifted => {
                Self::Shift(arrow)
            }
            KeyCode::BackTab => Self::Plain(KeyCode::Tab),
            code => Self::Plain(code),
        })
    }

    pub fn is_ascii(self) -> bool {
        !matches!(self, Self::Plain(KeyCode::Char(typed)) if !typed.is_ascii())
    }

    /// The direction of an arrow key, with or without Shift, or `None` for any other key.
    fn way(self) -> Option<Direction> {
        WAYS.into_iter().find(|&way| self == arrow(way) || self == shifted(way))
    }

    /// The key's name for use in a sentence. Only the right arrow's name is translated.
    pub fn spoken(self, lang: Lang) -> String {
        if self == Self::Plain(KeyCode::Right) {
            lang.right_arrow().into()
        } else {
            self.to_string()
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Shift(code) => write!(f, "Shift+{}", Self::Plain(code)),
            Self::Plain(KeyCode::PageUp) => f.write_str("PgUp"),
            Self::Plain(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Plain(key @ KeyCode::Char(_)) => key.fmt(f),
            // `Debug` is used because crossterm's `Display` renames some keys on macOS, and topple
            // shows the same names on every system.
            Self::Plain(code) => write!(f, "{code:?}"),
        }
    }
}

/// The names of `keys`, separated by spaces. Consecutive arrow keys are joined, as in `←↑↓→`, and
/// consecutive digits become a range, as in `1-6`.
pub fn label(keys: &[Key], glyphs: &Glyphs) -> String {
    let is_digit = |key: &Key| matches!(key, Key::Plain(KeyCode::Char('0'..='9')));
    let runs = keys.chunk_by(|one, next| {
        one.way().and(next.way()).is_some() || (is_digit(one) && is_digit(next))
    });
    let name = |run: &[Key]| {
        let arrows: String = run.iter().filter_map(|key| Some(glyphs.arrow(key.way()?))).collect();
        match run[0] {
            key if is_digit(&key)
                && let [_, .., last] = run =>
            {
                format!("{key}-{last}")
            }
            key if arrows.is_empty() => key.to_string(),
            Key::Shift(_) => format!("Shift+{arrows}"),
            _ => arrows,
        }
    };
    runs.map(name).collect::<Vec<_>>().join(" ")
}

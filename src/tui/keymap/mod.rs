//! Keys to actions. One table drives dispatch, the hint bar and the help page.

mod hangul;
mod table;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub use hangul::keystrokes;

use super::action::Action;
use super::glyphs::Glyphs;
use crate::domino::Direction;
use crate::words::Phrase;

/// A situation with its own keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Start,
    Attack,
    Aim,
    Defend,
    /// The computer is to move.
    Wait,
    /// A banner waits for Enter.
    Banner,
    Replay,
    Review,
    Combo,
    /// Skills are being typed.
    Skills,
    Editor,
    Picker,
    Settings,
    Reader,
    Prompt,
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

impl Key {
    fn of(event: KeyEvent) -> Option<Self> {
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

    fn name(self, glyphs: &Glyphs) -> String {
        match self {
            Self::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Shift(code) => format!("Shift+{}", Self::Plain(code).name(glyphs)),
            Self::Plain(KeyCode::Up) => glyphs.arrow(Direction::North).into(),
            Self::Plain(KeyCode::Down) => glyphs.arrow(Direction::South).into(),
            Self::Plain(KeyCode::Left) => glyphs.arrow(Direction::West).into(),
            Self::Plain(KeyCode::Right) => glyphs.arrow(Direction::East).into(),
            Self::Plain(KeyCode::PageUp) => "PgUp".into(),
            Self::Plain(KeyCode::PageDown) => "PgDn".into(),
            Self::Plain(key @ KeyCode::Char(_)) => key.to_string(),
            // `Display` renames some keys on macOS, and the screens call them the same everywhere.
            Self::Plain(code) => format!("{code:?}"),
        }
    }
}

/// Keys that belong together, and what they do.
pub struct Binding {
    modes: &'static [Mode],
    keys: &'static [(Key, Action)],
    /// How many of the keys the hint bar names; with 0, only help lists them.
    hinted: usize,
    pub what: Phrase,
}

impl Binding {
    /// The keys for the hint bar, unless it leaves this binding out.
    pub fn hint(&self, glyphs: &Glyphs) -> Option<String> {
        (self.hinted > 0).then(|| label(&self.keys[..self.hinted], glyphs))
    }

    pub fn all_keys(&self, glyphs: &Glyphs) -> String {
        label(self.keys, glyphs)
    }

    /// What a click on the hint does, if it names a single key.
    pub fn action(&self) -> Option<&Action> {
        self.keys.first().filter(|_| self.hinted == 1).map(|(_, action)| action)
    }

    pub fn applies_in(&self, mode: Mode) -> bool {
        self.modes.contains(&mode)
    }
}

fn label(keys: &[(Key, Action)], glyphs: &Glyphs) -> String {
    let is_arrow = |key: Key| {
        matches!(key, Key::Plain(KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right))
    };
    let mut label = String::new();
    let mut previous = None;
    for &(key, _) in keys {
        match (previous, key) {
            (Some(Key::Shift(_)), Key::Shift(code)) => label += &Key::Plain(code).name(glyphs),
            (None, _) => label += &key.name(glyphs),
            (Some(previous), _) if is_arrow(previous) && is_arrow(key) => {
                label += &key.name(glyphs)
            }
            _ => label += &format!(" {}", key.name(glyphs)),
        }
        previous = Some(key);
    }
    label
}

/// The bindings of `mode`, most important first.
pub fn bindings(mode: Mode) -> impl Iterator<Item = &'static Binding> {
    all_bindings().filter(move |binding| binding.applies_in(mode))
}

pub fn all_bindings() -> impl Iterator<Item = &'static Binding> {
    table::BINDINGS.iter()
}

pub fn action(mode: Mode, event: KeyEvent) -> Option<Action> {
    let key = Key::of(event)?;
    let bound =
        |wanted| bindings(mode).flat_map(|binding| binding.keys).find(|(key, _)| *key == wanted);
    let unshifted = || if let Key::Shift(code) = key { bound(Key::Plain(code)) } else { None };
    bound(key).or_else(unshifted).map(|(_, action)| action.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        for &mode in table::ALL {
            let keys: Vec<Key> =
                bindings(mode).flat_map(|binding| binding.keys).map(|(key, _)| *key).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?} twice in {mode:?}");
            }
        }
    }

    #[test]
    fn letters_work_in_either_case_and_on_a_korean_layout() {
        for typed in ['q', 'Q', 'ㅂ', 'ㅃ'] {
            assert_eq!(action(Mode::Attack, KeyCode::Char(typed).into()), Some(Action::Quit));
            assert_eq!(action(Mode::Prompt, KeyCode::Char(typed).into()), None);
        }
    }
}

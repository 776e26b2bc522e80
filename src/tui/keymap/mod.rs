//! Keys to actions. One table drives dispatch, the hint bar and the help page.

mod layouts;
pub mod table;

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub use layouts::keystrokes;

use super::glyphs::Glyphs;
use crate::domino::Direction;
use crate::words::{Lang, Phrase};

/// What a key can mean on any screen. The app does these itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Global {
    /// Asks first if work would be lost.
    Quit,
    QuitAtOnce,
    Suspend,
    Redraw,
    SwitchTab,
    Back,
    Open,
    PreviousCase,
    NextCase,
    ListCases,
    Help,
    Settings,
}

/// The keys that move through anything: a board, a list, a text or a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Go(Direction),
    PageUp,
    PageDown,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning<A> {
    Own(A),
    Global(Global),
}

/// `Display` gives the name, with arrows in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

impl Key {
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

    fn arrow(self) -> Option<Direction> {
        match self {
            Self::Plain(KeyCode::Up) | Self::Shift(KeyCode::Up) => Some(Direction::North),
            Self::Plain(KeyCode::Down) | Self::Shift(KeyCode::Down) => Some(Direction::South),
            Self::Plain(KeyCode::Left) | Self::Shift(KeyCode::Left) => Some(Direction::West),
            Self::Plain(KeyCode::Right) | Self::Shift(KeyCode::Right) => Some(Direction::East),
            _ => None,
        }
    }

    /// The name in a sentence.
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
            // `Display` renames some keys on macOS, and the screens call them the same everywhere.
            Self::Plain(code) => write!(f, "{code:?}"),
        }
    }
}

/// Keys that belong together, and the words for what they do.
#[derive(Clone)]
pub struct Binding {
    pub keys: Vec<Key>,
    /// How many of the keys the hint bar names; with 0, only help lists them.
    pub hinted: usize,
    pub what: Phrase,
    pub global: Option<Global>,
}

/// The names of `keys`, with arrows run together and digits as a range.
pub fn label(keys: &[Key], glyphs: &Glyphs) -> String {
    let is_digit = |key: &Key| matches!(key, Key::Plain(KeyCode::Char('0'..='9')));
    let runs = keys.chunk_by(|one, next| {
        one.arrow().and(next.arrow()).is_some() || (is_digit(one) && is_digit(next))
    });
    let name = |run: &[Key]| {
        let arrows: String =
            run.iter().filter_map(|key| Some(glyphs.arrow(key.arrow()?))).collect();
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

/// The keys of one screen in one mode, most important first.
pub struct Keymap<A> {
    bindings: Vec<Binding>,
    meanings: Vec<(Key, Meaning<A>)>,
}

impl<A: Copy + PartialEq> Keymap<A> {
    fn new() -> Self {
        Self { bindings: Vec::new(), meanings: Vec::new() }
    }

    fn bind(
        mut self,
        keys: impl IntoIterator<Item = (Key, A)>,
        hinted: usize,
        what: Phrase,
    ) -> Self {
        let own = |(key, action)| (key, Meaning::Own(action));
        let first = self.meanings.len();
        self.meanings.extend(keys.into_iter().map(own));
        let keys = self.meanings[first..].iter().map(|&(key, _)| key).collect();
        self.bindings.push(Binding { keys, hinted, what, global: None });
        self
    }

    /// [`Keymap::bind`], in the modes for which `applies` holds.
    fn bind_if(
        self,
        applies: bool,
        keys: impl IntoIterator<Item = (Key, A)>,
        hinted: usize,
        what: Phrase,
    ) -> Self {
        if applies { self.bind(keys, hinted, what) } else { self }
    }

    /// Binds `keys` to something that the app does, unless the screen has its own use for them.
    fn global(mut self, keys: &[Key], global: Global, hinted: usize, what: Phrase) -> Self {
        if keys.iter().all(|&key| self.meaning(key).is_none()) {
            self.meanings.extend(keys.iter().map(|&key| (key, Meaning::Global(global))));
            self.bindings.push(Binding { keys: keys.into(), hinted, what, global: Some(global) });
        }
        self
    }

    /// Shift is ignored where it has no meaning of its own.
    pub fn meaning(&self, key: Key) -> Option<Meaning<A>> {
        let bound = |wanted| self.meanings.iter().find(|&&(key, _)| key == wanted);
        let unshifted = || if let Key::Shift(code) = key { bound(Key::Plain(code)) } else { None };
        bound(key).or_else(unshifted).map(|&(_, meaning)| meaning)
    }

    pub fn into_bindings(self) -> Vec<Binding> {
        self.bindings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_work_in_either_case_and_on_a_korean_layout() {
        for typed in ['q', 'Q', 'ㅂ', 'ㅃ'] {
            let key = Key::of(KeyCode::Char(typed).into()).unwrap();
            assert!(table::start().meaning(key) == Some(Meaning::Global(Global::Quit)));
            assert!(table::prompt().meaning(key).is_none());
        }
    }
}

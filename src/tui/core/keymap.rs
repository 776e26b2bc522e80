//! Maps keys to actions.
//!
//! Each screen or dialog builds a keymap. The same keymap decides what a key press does, fills the
//! *hint bar* (the row of keys at the bottom of the window) and fills the help page.

use crossterm::event::KeyCode;

use super::event::Event;
use super::keys::{self, Key};
use crate::domino::Direction;
use crate::words::{Lang, Phrase};

/// An action that means the same on every screen. The app carries these out itself, and does not
/// send their keys to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Global {
    /// Quits, but asks first if work would be lost.
    Quit,
    /// Quits without asking.
    QuitAtOnce,
    Suspend,
    Redraw,
    SwitchTab,
    /// Closes the top dialog, or leaves the screen if no dialog is open.
    Back,
    Open,
    SaveAs,
    /// Opens the previous case. A case is one of the games or combos in a file that holds several.
    PreviousCase,
    NextCase,
    ListCases,
    Help,
    Settings,
}

/// A movement by the arrow, page, Home or End keys, in a board, a list, a text or a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Go(Direction),
    PageUp,
    PageDown,
    Home,
    End,
}

/// Which kinds of text input a screen or a dialog takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextInput {
    /// Letter keys are commands. Pasted text goes to the app, which opens it like a file.
    #[default]
    None,
    /// Letter keys are commands, but pasted text is sent as `Event::Paste`.
    Pasted,
    /// Pasted text is sent as `Event::Paste`, and keys that are not bound as `Event::Typed`.
    TypedOrPasted,
}

/// A group of related keys, such as the four arrows, with one description of what they do.
#[derive(Clone)]
pub struct Binding {
    pub keys: Vec<Key>,
    /// The subset of `keys` that the hint bar shows. The help page lists all of `keys`.
    pub hinted: Vec<Key>,
    pub what: Phrase,
    /// The action, if the app handles these keys itself. `None` if they go to the screen or dialog.
    pub global: Option<Global>,
}

/// The keys that are bound at the moment, without their actions. The hint bar shows as many of them
/// as fit, in the order of `list`.
#[derive(Default)]
pub struct Bindings {
    pub list: Vec<Binding>,
    pub text: TextInput,
}

impl Bindings {
    /// Makes the hint bar show all the keys of `key`'s binding, no later than in third place. The
    /// first two bindings are the ones that are needed most, so they keep their places.
    pub fn hint_early(&mut self, key: Key) {
        if let Some(index) = self.list.iter().position(|binding| binding.keys.contains(&key)) {
            let binding = self.list.remove(index);
            self.list.insert(index.min(2), Binding { hinted: binding.keys.clone(), ..binding });
        }
    }

    /// Looks up `key`, and returns its binding and the key that matched. A shifted key that has no
    /// binding of its own matches the same key without Shift.
    pub fn find(&self, key: Key) -> Option<(&Binding, Key)> {
        let bound =
            |key| Some((self.list.iter().find(|binding| binding.keys.contains(&key))?, key));
        match key {
            Key::Shift(code) => bound(key).or_else(|| bound(Key::Plain(code))),
            _ => bound(key),
        }
    }
}

/// The keys of one screen in one mode, each with the action of type `A` that it stands for.
pub struct Keymap<A> {
    pub bindings: Bindings,
    actions: Vec<(Key, A)>,
}

impl<A: Clone> Keymap<A> {
    pub fn new() -> Self {
        Self { bindings: Bindings::default(), actions: Vec::new() }
    }

    /// The action that `event` stands for, or `None` if it is not the press of a key with an
    /// action.
    pub fn action_for(&self, event: &Event) -> Option<A> {
        match event {
            Event::Key(key) => self.action(*key),
            _ => None,
        }
    }

    fn action(&self, key: Key) -> Option<A> {
        self.actions.iter().find(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    }

    pub fn key(&mut self, key: Key, action: A, what: Phrase) -> &mut Self {
        self.group([(key, action)], what)
    }

    /// Binds several keys under one description.
    pub fn group(&mut self, keys: impl IntoIterator<Item = (Key, A)>, what: Phrase) -> &mut Self {
        self.bindings.list.push(Binding {
            keys: Vec::new(),
            hinted: Vec::new(),
            what,
            global: None,
        });
        for (key, action) in keys {
            self.or(key, action).last().hinted.push(key);
        }
        self
    }

    /// Adds `key` to the most recent binding as an alternative. The help page lists this key, but
    /// the hint bar does not.
    pub fn or(&mut self, key: Key, action: A) -> &mut Self {
        self.check_free(key);
        self.actions.push((key, action));
        self.last().keys.push(key);
        self
    }

    /// Hides the most recent binding from the hint bar, so that only the help page lists it.
    pub fn unhinted(&mut self) {
        self.last().hinted.clear();
    }

    pub fn save_as(&mut self, key: Key) {
        self.global(key, Global::SaveAs, Lang::key_save).unhinted();
    }

    /// Binds Enter to `action`, with Space as an alternative.
    pub fn accept(&mut self, action: A, what: Phrase) -> &mut Self {
        self.key(keys::ACCEPT, action.clone(), what).or(keys::SPACE, action)
    }

    /// Binds the arrow key for each of `ways`, with vi's `h`, `j`, `k` or `l` as an alternative.
    pub fn steer(
        &mut self,
        ways: &[Direction],
        action: impl Fn(Direction) -> A,
        what: Phrase,
    ) -> &mut Self {
        self.group(ways.iter().map(|&way| (keys::arrow(way), action(way))), what);
        for &way in ways {
            self.or(keys::vi(way), action(way));
        }
        self
    }

    /// Binds Page Up, Page Down, Home and End, without showing them in the hint bar.
    pub fn pages(&mut self, action: impl Fn(Motion) -> A) {
        let bind = |(code, motion)| (Key::Plain(code), action(motion));
        let pages = [(KeyCode::PageUp, Motion::PageUp), (KeyCode::PageDown, Motion::PageDown)];
        let ends = [(KeyCode::Home, Motion::Home), (KeyCode::End, Motion::End)];
        self.group(pages.map(bind), Lang::key_page).unhinted();
        self.group(ends.map(bind), Lang::key_ends).unhinted();
    }

    pub fn global(&mut self, key: Key, global: Global, what: Phrase) -> &mut Self {
        self.check_free(key);
        self.bindings.list.push(Binding {
            keys: vec![key],
            hinted: vec![key],
            what,
            global: Some(global),
        });
        self
    }

    /// Adds the global keys that every screen has. A screen may already have bound `Esc` to an
    /// action of its own, which is then kept, but it must not have bound any of the others.
    pub fn screen(mut self) -> Self {
        self.global(keys::OPEN, Global::Open, Lang::key_open).unhinted();
        self.global(keys::PREVIOUS_CASE, Global::PreviousCase, Lang::key_previous_case).unhinted();
        self.global(keys::NEXT_CASE, Global::NextCase, Lang::key_next_case).unhinted();
        self.global(keys::CASES, Global::ListCases, Lang::key_list_cases).unhinted();
        self.global(Key::Plain(KeyCode::Tab), Global::SwitchTab, Lang::key_tab).unhinted();
        self.global(keys::letter(','), Global::Settings, Lang::key_settings).unhinted();
        if self.action(keys::BACK).is_none() {
            self.global(keys::BACK, Global::Back, Lang::key_back).unhinted();
        }
        self.global(keys::QUIT, Global::Quit, Lang::key_quit);
        self.global(keys::HELP, Global::Help, Lang::key_help);
        self.signals(Global::Quit)
    }

    /// Adds the global keys for a dialog that takes no typed text.
    pub fn dialog(mut self) -> Self {
        self.global(keys::BACK, Global::Back, Lang::key_close);
        self.global(keys::QUIT, Global::Quit, Lang::key_quit).unhinted();
        self.global(keys::HELP, Global::Help, Lang::key_help).unhinted();
        self.signals(Global::Quit)
    }

    /// Adds `Ctrl-C`, `Ctrl-Z` and `Ctrl-L`, which work even while text is being typed. `quit` is
    /// the action of `Ctrl-C`.
    pub fn signals(mut self, quit: Global) -> Self {
        self.global(Key::Ctrl('c'), quit, Lang::key_quit).unhinted();
        self.global(Key::Ctrl('z'), Global::Suspend, Lang::key_suspend).unhinted();
        self.global(Key::Ctrl('l'), Global::Redraw, Lang::key_redraw).unhinted();
        self
    }

    /// Panics in a debug build if `key` is already bound. The keymap is rebuilt for every frame, so
    /// a key that is bound twice fails any test that reaches the screen.
    fn check_free(&self, key: Key) {
        let is_bound = |binding: &Binding| binding.keys.contains(&key);
        debug_assert!(!self.bindings.list.iter().any(is_bound), "{key} is bound twice");
    }

    fn last(&mut self) -> &mut Binding {
        self.bindings.list.last_mut().expect("a key has just been bound")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_work_in_either_case_and_on_a_korean_layout() {
        for typed in ['q', 'Q', 'ㅂ', 'ㅃ'] {
            let key = Key::of(KeyCode::Char(typed).into()).unwrap();
            let bindings = Keymap::<()>::new().screen().bindings;
            assert_eq!(bindings.find(key).unwrap().0.global, Some(Global::Quit));
        }
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic = "t is bound twice"]
    fn a_screen_cannot_hide_a_global_key() {
        let mut keys = Keymap::new();
        keys.key(keys::CASES, (), Lang::key_rounds);
        keys.screen();
    }
}

//! Keys to actions. A screen's keymap drives dispatch, the hint bar and the help page.

use crossterm::event::KeyCode;

use super::event::Event;
use super::keys::{self, Key};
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
    /// Closes the dialog that has the keys, or else the screen.
    Back,
    Open,
    SaveAs,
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

/// What a screen or a dialog does with text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextInput {
    /// Letters are commands, and the app opens what is pasted.
    #[default]
    None,
    Pasted,
    TypedOrPasted,
}

/// Keys that belong together, and the words for what they do.
#[derive(Clone)]
pub struct Binding {
    pub keys: Vec<Key>,
    /// Those of the keys that the hint bar names. Help lists them all.
    pub hinted: Vec<Key>,
    pub what: Phrase,
    pub global: Option<Global>,
}

/// The keys that apply now, without their actions. The hint bar shows as many as fit, in order.
#[derive(Default)]
pub struct Bindings {
    pub list: Vec<Binding>,
    pub text: TextInput,
}

impl Bindings {
    /// Has the hint bar name the binding of `key` right after the two keys that are needed most.
    pub fn hint_early(&mut self, key: Key) {
        if let Some(index) = self.list.iter().position(|binding| binding.keys.contains(&key)) {
            let binding = self.list.remove(index);
            self.list.insert(index.min(2), Binding { hinted: binding.keys.clone(), ..binding });
        }
    }

    /// The binding of `key`, and the key as it is bound. Shift is ignored where it has no meaning.
    pub fn find(&self, key: Key) -> Option<(&Binding, Key)> {
        let bound =
            |key| Some((self.list.iter().find(|binding| binding.keys.contains(&key))?, key));
        match key {
            Key::Shift(code) => bound(key).or_else(|| bound(Key::Plain(code))),
            _ => bound(key),
        }
    }
}

/// The keys of one screen in one mode, with the action of each.
pub struct Keymap<A> {
    pub bindings: Bindings,
    actions: Vec<(Key, A)>,
}

impl<A: Clone> Keymap<A> {
    pub fn new() -> Self {
        Self { bindings: Bindings::default(), actions: Vec::new() }
    }

    /// The action of `event`, if that is a key.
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

    /// Adds a key to the last binding, which the hint bar does not name.
    pub fn or(&mut self, key: Key, action: A) -> &mut Self {
        self.check_free(key);
        self.actions.push((key, action));
        self.last().keys.push(key);
        self
    }

    /// Leaves the last binding to the help page.
    pub fn unhinted(&mut self) {
        self.last().hinted.clear();
    }

    pub fn save_as(&mut self, key: Key) {
        self.global(key, Global::SaveAs, Lang::key_save).unhinted();
    }

    pub fn accept(&mut self, action: A, what: Phrase) -> &mut Self {
        self.key(keys::ACCEPT, action.clone(), what).or(keys::SPACE, action)
    }

    /// Binds the arrows for `ways`, and vi's letters for them.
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

    /// Adds the keys that every screen has. Only `Esc` may have been given another use.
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

    /// Adds the keys of a dialog in which nothing is typed.
    pub fn dialog(mut self) -> Self {
        self.global(keys::BACK, Global::Back, Lang::key_close);
        self.global(keys::QUIT, Global::Quit, Lang::key_quit).unhinted();
        self.global(keys::HELP, Global::Help, Lang::key_help).unhinted();
        self.signals(Global::Quit)
    }

    /// Adds the keys that work even while text is typed.
    pub fn signals(mut self, quit: Global) -> Self {
        self.global(Key::Ctrl('c'), quit, Lang::key_quit).unhinted();
        self.global(Key::Ctrl('z'), Global::Suspend, Lang::key_suspend).unhinted();
        self.global(Key::Ctrl('l'), Global::Redraw, Lang::key_redraw).unhinted();
        self
    }

    /// Every frame builds its keymap, so a clash fails any test that comes to that screen.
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

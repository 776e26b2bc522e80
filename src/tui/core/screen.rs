//! What every screen and dialog is.

use std::any::Any;
use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::context::{Context, Subject};
use super::document::Document;
use super::keymap::{Binding, Keymap, Meaning};
use super::keys::Key;
use crate::domino::{Cell, Direction};
use crate::words::Lang;

/// What keys do on a screen. It has its own actions, so a key that is bound must be handled.
pub trait Controls {
    type Action: Copy;

    /// The keys that apply now.
    fn keys(&self) -> Keymap<Self::Action>;

    fn act(&mut self, action: Self::Action, cx: &mut Context);
}

/// [`Controls`] without its type of action, so that different screens can share a stack.
pub trait Keyboard {
    fn bindings(&self) -> Vec<Binding>;

    /// Does what `key` means here, if that is the screen's to do, and returns the meaning.
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Meaning<()>>;
}

impl<S: Controls> Keyboard for S {
    fn bindings(&self) -> Vec<Binding> {
        self.keys().into_bindings()
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Meaning<()>> {
        Some(match self.keys().meaning(key)? {
            Meaning::Global(global) => Meaning::Global(global),
            Meaning::Own(action) => {
                self.act(action, cx);
                Meaning::Own(())
            }
        })
    }
}

/// What the mouse did, in terms of what was drawn under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Cell(Cell),
    /// A drag that left the cell it began on.
    Drag(Direction),
    Wheel(Direction),
    /// A place on the map of a board.
    Map(Cell),
    /// One of several things side by side.
    Card(usize),
    Row(usize),
    /// One of the arrows beside a row's value.
    Adjust(usize, Direction),
    Step(usize),
}

/// A screen or a dialog. It changes only itself, and asks for the rest through [`Context`].
pub trait Screen: Keyboard + Any {
    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// Fits what scrolls into the `area` that is about to be drawn.
    fn lay_out(&mut self, _area: Rect, _cx: &Context) {}

    /// The work that the screen holds.
    fn document(&self) -> Option<&Document> {
        None
    }

    /// Whether closing the screen would lose work.
    fn is_at_risk(&self) -> bool {
        self.document().is_some_and(Document::is_at_risk)
    }

    /// Whether the screen below shows around this one.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Whether it takes the place of a screen of its own kind, and does not cover that.
    fn replaces_its_kind(&self) -> bool {
        true
    }

    /// What the title bar says, fullest first. It shows the first that fits.
    fn headlines(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    fn point(&mut self, _gesture: Gesture, _cx: &mut Context) {}

    /// Takes a key that is not bound, if the screen takes text.
    fn type_key(&mut self, _key: KeyEvent, _cx: &mut Context) {}

    /// Whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Takes pasted text, which by default is opened as a scenario.
    fn paste(&mut self, text: &str, cx: &mut Context) {
        cx.open(Subject::Pasted(text.into()));
    }

    /// The screen has come to the top, or back to it.
    fn enter(&mut self, _cx: &mut Context) {}

    /// When the screen next changes by itself. An idle one never does.
    fn due(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Time has passed.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Ends any animation, because the player has done something.
    fn settle(&mut self) {}
}

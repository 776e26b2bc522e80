//! The yes-or-no dialog that is shown before something is lost or overwritten.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::window::window;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::keys::Key;
use crate::tui::core::{Event, Global, Keymap, Target, TextInput, Tone, Ui, keys};
use crate::tui::widgets::lines::{button, wrapped};
use crate::words::Lang;

const YES: Key = keys::letter('y');
const NO: Key = keys::letter('n');

/// A yes-or-no question, with the action to carry out if the answer is yes.
pub struct Confirm<A> {
    question: String,
    pub on_yes: A,
}

impl<A> Confirm<A> {
    pub fn new(question: impl Into<String>, on_yes: A) -> Self {
        Self { question: question.into(), on_yes }
    }

    pub fn keys() -> Keymap<bool> {
        let mut keys = Keymap::new();
        keys.key(YES, true, Lang::key_yes);
        keys.key(NO, false, Lang::key_no).or(keys::BACK, false).or(keys::ACCEPT, false);
        keys.bindings.text = TextInput::Pasted;
        keys.signals(Global::QuitAtOnce)
    }

    /// Returns `Some(true)` if `event` answers yes, `Some(false)` if it answers no, and `None` if
    /// it is not an answer.
    pub fn answer(event: &Event) -> Option<bool> {
        Self::keys().action_for(event)
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let width = area.width.min(56);
        let question = wrapped(&self.question, width.saturating_sub(4));
        let frame = middle(area, width, question.height() as u16 + 4);
        let inside = window(ui, frame, ui.lang.are_you_sure(), Tone::Bad);
        let [text, mut buttons] = stacked(inside, [Fill(1), Length(1)]);
        ui.render(question, text);
        for (key, word) in [(YES, ui.lang.key_yes()), (NO, ui.lang.key_no())] {
            ui.link(button(ui, key, word), &mut buttons, Target::Key(key));
        }
    }
}

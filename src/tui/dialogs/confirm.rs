//! A question before something is lost.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::text::wrap;
use crate::tui::core::area::{middle, stacked, take_left};
use crate::tui::core::keys::Key;
use crate::tui::core::{Canvas, Event, Global, Keymap, TextInput, Tone, keys};
use crate::words::Lang;

const YES: Key = keys::letter('y');
const NO: Key = keys::letter('n');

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

    /// Whether `event` says yes, if it is an answer.
    pub fn answer(event: &Event) -> Option<bool> {
        Self::keys().action_for(event)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, width) = (canvas.lang, area.width.min(56));
        let rows = wrap(&self.question, width.saturating_sub(4).into()).len() as u16;
        let inside = canvas.window(middle(area, width, rows + 4), lang.are_you_sure(), Tone::Bad);
        let [mut text, mut buttons] = stacked(inside, [Fill(1), Length(1)]);
        canvas.paragraph(&mut text, &self.question, canvas.ink(Tone::Text));
        for (key, word) in [(YES, lang.key_yes()), (NO, lang.key_no())] {
            canvas.button(key, word, |width| take_left(&mut buttons, width + 2));
        }
    }
}

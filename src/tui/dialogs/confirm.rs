//! A question before something is lost.

use ratatui::layout::Rect;

use crate::text::wrap;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_left};
use crate::tui::context::{Context, Request};
use crate::tui::keymap::{Keymap, table};
use crate::tui::reply::Answer;
use crate::tui::screen::{Controls, Screen};
use crate::tui::theme::Tone;

struct Confirm {
    question: String,
    on_yes: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Yes;

pub fn ask(question: impl Into<String>, on_yes: Answer, cx: &mut Context) {
    cx.open(Confirm { question: question.into(), on_yes: Some(on_yes) });
}

impl Controls for Confirm {
    type Action = Yes;

    fn keys(&self) -> Keymap<Yes> {
        table::confirm()
    }

    fn act(&mut self, Yes: Yes, cx: &mut Context) {
        cx.ask(Request::Close);
        cx.requests.extend(self.on_yes.take().map(Request::Deliver));
    }
}

impl Screen for Confirm {
    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, width) = (canvas.lang, area.width.min(56));
        let rows = wrap(&self.question, width.saturating_sub(4).into()).len() as u16;
        let mut inside =
            canvas.window(middle(area, width, rows + 4), lang.are_you_sure(), Tone::Bad);
        let mut buttons = take_bottom(&mut inside, 1);
        canvas.paragraph(&mut inside, &self.question, canvas.ink(Tone::Text));
        for (key, word) in [(table::YES, lang.key_yes()), (table::NO, lang.key_no())] {
            canvas.button(key, word, |width| take_left(&mut buttons, width + 2));
        }
    }
}

//! A question before something is lost.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::text::wrap;
use crate::tui::core::area::{middle, stacked, take_left};
use crate::tui::core::keys::Key;
use crate::tui::core::{
    Answer, Canvas, Context, Controls, Global, Keymap, Request, Screen, Tone, keys,
};
use crate::words::Lang;

const YES: Key = keys::letter('y');
const NO: Key = keys::letter('n');

struct Confirm {
    question: String,
    on_yes: Option<Answer>,
}

#[derive(Clone, Copy)]
struct Yes;

pub fn ask(question: impl Into<String>, on_yes: Answer, cx: &mut Context) {
    cx.push(Confirm { question: question.into(), on_yes: Some(on_yes) });
}

impl Controls for Confirm {
    type Action = Yes;

    fn keys(&self) -> Keymap<Yes> {
        let mut keys = Keymap::new();
        keys.key(YES, Yes, Lang::key_yes);
        keys.global(NO, Global::Back, Lang::key_no);
        keys.global(keys::BACK, Global::Back, Lang::key_no).unhinted();
        keys.global(keys::ACCEPT, Global::Back, Lang::key_no).unhinted();
        keys.signals(Global::QuitAtOnce)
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
        let inside = canvas.window(middle(area, width, rows + 4), lang.are_you_sure(), Tone::Bad);
        let [mut text, mut buttons] = stacked(inside, [Fill(1), Length(1)]);
        canvas.paragraph(&mut text, &self.question, canvas.ink(Tone::Text));
        for (key, word) in [(YES, lang.key_yes()), (NO, lang.key_no())] {
            canvas.button(key, word, |width| take_left(&mut buttons, width + 2));
        }
    }
}

//! A question before something is lost.

use ratatui::layout::Rect;

use crate::text::wrap;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_left};
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::theme::Tone;

pub struct Confirm {
    question: String,
    on_yes: Vec<Request>,
}

impl Confirm {
    pub fn new(question: impl Into<String>, on_yes: impl Into<Vec<Request>>) -> Self {
        Self { question: question.into(), on_yes: on_yes.into() }
    }
}

impl Screen for Confirm {
    fn mode(&self) -> Mode {
        Mode::Confirm
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Accept {
            cx.ask(Request::CloseDialog);
            cx.requests.append(&mut self.on_yes);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, width) = (canvas.lang, area.width.min(56));
        let rows = wrap(&self.question, width.saturating_sub(4).into()).len() as u16;
        let mut inside =
            canvas.window(middle(area, width, rows + 4), lang.are_you_sure(), Tone::Bad);
        let mut buttons = take_bottom(&mut inside, 1);
        canvas.paragraph(&mut inside, &self.question, canvas.ink(Tone::Text));
        for (key, word, action) in
            [('y', lang.key_yes(), Action::Accept), ('n', lang.key_no(), Action::Back)]
        {
            let button = canvas.write(
                &mut buttons,
                &format!("[ {key}: {word} ]"),
                canvas.ink(Tone::Accent).bold(),
            );
            canvas.target(button, action);
            take_left(&mut buttons, 2);
        }
    }
}

//! The combo screen's typing mode, in which the sequence is edited at a caret like a line of text.

use super::script::Script;
use super::{Combo, Typing};
use crate::combo::Sequence;
use crate::scenario::{Content, Notes};
use crate::session::Document;
use crate::store::autosave::Kind;
use crate::tui::core::Context;
use crate::tui::widgets::stepper::Stepper;

impl Combo {
    pub(super) fn start_typing(&mut self) {
        let step = self.stepper.at();
        self.typing =
            Some(Typing { caret: self.len(), replaces: self.len() > 0, changed: false, step });
        self.stepper.seek(usize::MAX);
    }

    /// Stops typing, and restores the sequence and the step from before the typing began. This is
    /// done as an undo, so redo brings back what was typed.
    pub(super) fn cancel_typing(&mut self, cx: &mut Context) {
        let Some(typing) = self.typing.take() else { return };
        if typing.changed {
            // Autosaving an empty sequence removes the autosave of what was typed.
            self.script.document.change(Content::Combo(Sequence::default()).into(), &cx.store);
            self.undo(cx);
        }
        self.stepper = Stepper::new(self.len());
        self.stepper.seek(typing.step);
    }

    pub(super) fn insert(&mut self, skills: &Sequence, cx: &mut Context) {
        self.splice(0, 0, skills, cx);
    }

    pub(super) fn erase(&mut self, before: usize, after: usize, cx: &mut Context) {
        self.put_caret(|caret| caret);
        self.splice(before, after, &Sequence::default(), cx);
    }

    /// Moves the caret to the position that `place` computes from the current one. After this,
    /// typing inserts at the caret instead of replacing the whole sequence.
    pub(super) fn put_caret(&mut self, place: impl FnOnce(usize) -> usize) {
        let len = self.len();
        self.typing = self.typing.map(|typing| Typing {
            caret: place(typing.caret).min(len),
            replaces: false,
            ..typing
        });
    }

    /// Deletes up to `before` skills before the caret and up to `after` skills after it, and
    /// inserts `skills` there. If `Typing::replaces` is set, `skills` starts a new sequence
    /// instead.
    fn splice(&mut self, before: usize, after: usize, skills: &Sequence, cx: &mut Context) {
        let Some(Typing { caret, replaces, changed, step }) = self.typing else { return };
        let range = if replaces {
            0..0
        } else {
            caret.saturating_sub(before)..caret.saturating_add(after).min(self.len())
        };
        if !replaces && self.len() - range.len() + skills.len() > Sequence::MAX_LEN {
            cx.warn(cx.lang.too_many_skills(Sequence::MAX_LEN));
            return;
        }
        if replaces {
            let fresh =
                Script::new(Sequence::default(), Notes::default(), Document::new(Kind::Combo));
            self.history.make(fresh, &mut self.script);
        } else if !changed {
            self.history.make(self.script.clone(), &mut self.script);
        }
        self.typing = Some(Typing {
            caret: range.start + skills.len(),
            replaces: false,
            changed: true,
            step,
        });
        self.script.splice(range, skills);
        self.stepper = Stepper::new(self.len());
        self.stepper.seek(usize::MAX);
        self.autosave(cx);
    }
}

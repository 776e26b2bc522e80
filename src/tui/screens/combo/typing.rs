//! Typing skills, with a caret.

use super::Combo;
use super::script::Script;
use crate::combo::Sequence;
use crate::scenario::{Content, Scenario};
use crate::tui::context::{Context, Request};
use crate::tui::widgets::stepper::Stepper;

#[derive(Clone, Copy, Debug)]
pub(super) struct Typing {
    /// How many skills are before the caret.
    pub caret: usize,
    /// Whether the first thing typed replaces the whole sequence.
    pub replaces: bool,
    /// Whether the sequence from before the typing has been put in the history.
    changed: bool,
}

impl Combo {
    pub(super) fn start_typing(&mut self) {
        self.typing = Some(Typing { caret: self.len(), replaces: self.len() > 0, changed: false });
        self.stepper.seek(usize::MAX);
    }

    pub(super) fn insert(&mut self, skills: &Sequence, cx: &mut Context) {
        self.splice(0, 0, skills, cx);
    }

    pub(super) fn erase(&mut self, before: usize, after: usize, cx: &mut Context) {
        self.put_caret(|caret| caret);
        self.splice(before, after, &Sequence::default(), cx);
    }

    /// Puts the caret where `place` says. From then on, typing edits instead of replacing.
    pub(super) fn put_caret(&mut self, place: impl FnOnce(usize) -> usize) {
        let len = self.len();
        self.typing = self.typing.map(|typing| Typing {
            caret: place(typing.caret).min(len),
            replaces: false,
            ..typing
        });
    }

    /// Replaces `before` skills before the caret and `after` after it with `skills`.
    fn splice(&mut self, before: usize, after: usize, skills: &Sequence, cx: &mut Context) {
        let Some(Typing { caret, replaces, changed }) = self.typing else { return };
        let range = if replaces {
            0..0
        } else {
            caret.saturating_sub(before)..caret.saturating_add(after).min(self.len())
        };
        if !replaces && self.len() - range.len() + skills.len() > Sequence::MAX_LEN {
            return cx.warn(cx.lang.too_many_skills(Sequence::MAX_LEN));
        }
        if replaces {
            self.replace(Script::default());
            cx.ask(Request::Name(None));
        } else if !changed {
            self.replace(self.script.clone());
        }
        self.typing =
            Some(Typing { caret: range.start + skills.len(), replaces: false, changed: true });
        self.script.splice(range, skills);
        self.stepper = Stepper::new(self.len());
        self.stepper.seek(usize::MAX);
        self.autosave(cx);
    }
}

/// Whether `text`, which reads as `skills`, may also be a scenario with a count or a header.
///
/// One word is always skills here, even if it is all digits.
pub(super) fn has_another_reading(text: &str, skills: &Sequence) -> bool {
    let is_bare = |scenario: Scenario| {
        scenario.warning().is_none()
            && matches!(scenario.content(), Content::Combo(read) if read == skills)
    };
    text.split_whitespace().nth(1).is_some() && !Scenario::parse(text.as_bytes()).is_ok_and(is_bare)
}

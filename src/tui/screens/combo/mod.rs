//! The combo screen: stepping through a sequence, typing one, and repairing a broken one.

mod view;

use std::time::Instant;

use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use crate::combo::{Sequence, Trace};
use crate::domino::Direction;
use crate::scenario::{Content, Notes, Scenario, bare_skills};
use crate::tui::action::{Action, Tab};
use crate::tui::canvas::Canvas;
use crate::tui::dialogs::prompt;
use crate::tui::keymap::{Mode, keystrokes};
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::widgets::stepper::Stepper;
use crate::words::Lang;

/// The state of typing.
#[derive(Clone, Copy, Debug)]
struct Typing {
    /// How many skills are before the caret.
    caret: usize,
    /// Whether the first thing typed replaces the whole sequence.
    replaces: bool,
    /// Whether the sequence from before the typing has been put in the history.
    changed: bool,
}

/// What repairing a broken sequence would do.
#[derive(Clone, Copy, Debug)]
struct Repair {
    inserted: usize,
    score: usize,
}

#[derive(Default)]
pub struct Combo {
    trace: Trace,
    repair: Option<Repair>,
    notes: Notes,
    stepper: Stepper,
    typing: Option<Typing>,
    undone: Vec<(Sequence, Notes)>,
    history: Vec<(Sequence, Notes)>,
}

impl Combo {
    /// Shows another sequence from before its first skill. Undo brings the old one back.
    pub fn load(&mut self, sequence: Sequence, notes: Notes) {
        self.remember();
        (self.notes, self.typing) = (notes, None);
        self.show(sequence);
    }

    fn len(&self) -> usize {
        self.trace.sequence().len()
    }

    fn snapshot(&mut self) -> (Sequence, Notes) {
        (self.trace.sequence().clone(), std::mem::take(&mut self.notes))
    }

    fn remember(&mut self) {
        let snapshot = self.snapshot();
        self.history.extend((!snapshot.0.is_empty()).then_some(snapshot));
        self.undone.clear();
    }

    fn show(&mut self, sequence: Sequence) {
        self.trace = Trace::new(sequence);
        self.stepper = Stepper::new(self.len());
        self.repair = self.trace.break_index().map(|_| {
            let repaired = self.trace.sequence().repaired();
            Repair { inserted: repaired.len() - self.len(), score: repaired.score() }
        });
    }

    fn travel(&mut self, back: bool, cx: &mut Context) {
        let Some((sequence, notes)) = (if back { self.history.pop() } else { self.undone.pop() })
        else {
            return cx.tell(if back {
                cx.lang.nothing_to_undo()
            } else {
                cx.lang.nothing_to_redo()
            });
        };
        let current = self.snapshot();
        if back {
            self.undone.push(current)
        } else {
            self.history.push(current)
        }
        self.notes = notes;
        self.show(sequence);
        self.stepper.seek(self.trace.live() + 1);
    }

    fn apply_repair(&mut self, cx: &mut Context) {
        match self.repair {
            None => cx.tell(cx.lang.no_break()),
            Some(repair) if self.len() + repair.inserted > Sequence::MAX_LEN => {
                cx.warn(cx.lang.too_many_skills(Sequence::MAX_LEN))
            }
            Some(repair) => {
                let mended = self.trace.live();
                self.load(self.trace.sequence().repaired(), Notes::default());
                self.stepper.seek(mended + 2);
                cx.tell(cx.lang.repaired(repair.inserted, repair.score));
            }
        }
    }

    /// Replaces `before` skills before the caret and `after` after it with `skills`.
    fn splice(&mut self, before: usize, after: usize, skills: &Sequence, cx: &mut Context) {
        let Some(Typing { caret, replaces, changed }) = self.typing else { return };
        let range = if replaces {
            0..self.len()
        } else {
            caret.saturating_sub(before)..caret.saturating_add(after).min(self.len())
        };
        if self.len() - range.len() + skills.len() > Sequence::MAX_LEN {
            return cx.warn(cx.lang.too_many_skills(Sequence::MAX_LEN));
        }
        if !changed {
            self.remember();
        }
        let mut sequence = self.trace.sequence().clone();
        self.typing =
            Some(Typing { caret: range.start + skills.len(), replaces: false, changed: true });
        sequence.splice(range, skills);
        self.show(sequence);
        self.stepper.seek(usize::MAX);
    }

    fn act_typing(&mut self, typing: Typing, action: &Action, cx: &mut Context) {
        const PAGE: usize = 10;
        self.typing = Some(Typing { replaces: false, ..typing });
        let caret = match *action {
            Action::Accept | Action::Back => {
                self.typing = None;
                return self.stepper.seek(0);
            }
            Action::EraseBefore => return self.splice(1, 0, &Sequence::default(), cx),
            Action::EraseAfter => return self.splice(0, 1, &Sequence::default(), cx),
            Action::EraseAll => {
                return self.splice(usize::MAX, usize::MAX, &Sequence::default(), cx);
            }
            Action::Go(Direction::East) | Action::Wheel(Direction::South) => typing.caret + 1,
            Action::Go(_) | Action::Wheel(_) => typing.caret.saturating_sub(1),
            Action::PageUp => typing.caret.saturating_sub(PAGE),
            Action::PageDown => typing.caret + PAGE,
            Action::Home => 0,
            Action::End => usize::MAX,
            Action::Seek(step) => step,
            _ => typing.caret,
        };
        self.typing = Some(Typing { caret: caret.min(self.len()), replaces: false, ..typing });
    }
}

/// Whether `text`, which reads as `skills`, may also be a scenario with a count or a header.
///
/// One word is always skills here, even if it is all digits.
fn starts_with_count(text: &str, skills: &Sequence) -> bool {
    let is_bare =
        |scenario: Scenario| matches!(scenario.content(), Content::Combo(read) if read == skills);
    text.split_whitespace().nth(1).is_some() && !Scenario::parse(text.as_bytes()).is_ok_and(is_bare)
}

impl Screen for Combo {
    fn mode(&self) -> Mode {
        if self.typing.is_some() { Mode::Skills } else { Mode::Combo }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Some(typing) = self.typing {
            return self.act_typing(typing, &action, cx);
        }
        match action {
            Action::Type => {
                self.typing =
                    Some(Typing { caret: self.len(), replaces: self.len() > 0, changed: false });
                self.stepper.seek(usize::MAX);
            }
            Action::ToBreak if self.repair.is_some() => self.stepper.seek(self.trace.live() + 1),
            Action::ToBreak => cx.tell(cx.lang.no_break()),
            Action::Repair => self.apply_repair(cx),
            Action::Undo => self.travel(true, cx),
            Action::Redo => self.travel(false, cx),
            Action::Save if self.len() > 0 => {
                let content = Content::Combo(self.trace.sequence().clone());
                cx.dialog(prompt::save(
                    Scenario { notes: self.notes.clone(), ..content.into() },
                    cx.lang,
                ));
            }
            Action::Back => cx.ask(Request::Act(Action::Show(Tab::Dominoes))),
            other => self.stepper.act(&other, cx),
        }
    }

    fn type_key(&mut self, key: KeyEvent, cx: &mut Context) {
        let is_text = self.typing.is_some() && !key.modifiers.contains(KeyModifiers::CONTROL);
        let Some(typed) = key.code.as_char().filter(|_| is_text) else { return };
        match bare_skills(&String::from_iter(keystrokes(typed))) {
            Ok(skills) if skills.is_empty() => {}
            Ok(skills) => self.splice(0, 0, &skills, cx),
            Err(problem) => cx.warn(problem.message(cx.lang)),
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        let is_typing = self.typing.is_some();
        match bare_skills(text) {
            Ok(skills) if !skills.is_empty() && !starts_with_count(text, &skills) => {
                match is_typing {
                    true => self.splice(0, 0, &skills, cx),
                    false => self.load(skills, Notes::default()),
                }
            }
            _ => return false,
        }
        true
    }

    fn due(&self, _: Instant) -> Option<Instant> {
        self.stepper.due()
    }

    fn tick(&mut self, cx: &mut Context) {
        let before = self.stepper.at();
        self.stepper.tick(cx);
        // Autoplay halts at the break, which is what there is to see.
        if self.repair.is_some() && (before..self.stepper.at()).contains(&self.trace.live()) {
            self.stepper.seek(self.trace.live() + 1);
        }
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        if self.len() == 0 { Vec::new() } else { self.stepper.headlines(lang) }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

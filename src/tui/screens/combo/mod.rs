//! The combo screen: stepping through a sequence, typing one, and repairing a broken one.

mod view;

use std::mem;
use std::time::Instant;

use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use crate::combo::{Sequence, Trace};
use crate::scenario::{Content, Notes, Scenario, bare_skills};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::{prompt, save};
use crate::tui::history::{Change, History, Travel};
use crate::tui::keymap::{Keymap, Motion, keystrokes, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::widgets::stepper::{self, StepAction, Stepper};
use crate::words::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Step(StepAction),
    AskStep,
    ToBreak,
    Repair,
    History(Travel),
    Save,
    Type,
    Caret(Motion),
    EraseBefore,
    EraseAfter,
    EraseAll,
    Done,
}

/// A sequence and what its file said of it. As a change, it takes the place of another.
#[derive(Default)]
struct Script(Sequence, Notes);

impl Change for Script {
    type Target = Self;

    fn swap(&mut self, target: &mut Self) {
        mem::swap(self, target);
    }

    fn heap_bytes(&self) -> usize {
        self.0.len()
    }
}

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
    history: History<Script>,
}

impl Combo {
    /// Shows another sequence from before its first skill. Undo brings the old one back.
    pub fn load(&mut self, sequence: Sequence, notes: Notes) {
        let mut script = self.take();
        match script.0.is_empty() {
            true => script = Script(sequence, notes),
            false => self.history.make(Script(sequence, notes), &mut script),
        }
        self.typing = None;
        self.show(script);
    }

    pub fn seek(&mut self, step: usize) {
        self.stepper.seek(step);
    }

    fn len(&self) -> usize {
        self.trace.sequence().len()
    }

    /// Takes the script off the screen, which frees its trace before the next is made.
    fn take(&mut self) -> Script {
        Script(mem::take(&mut self.trace).into_sequence(), mem::take(&mut self.notes))
    }

    fn show(&mut self, Script(sequence, notes): Script) {
        (self.trace, self.notes) = (Trace::new(sequence), notes);
        self.stepper = Stepper::new(self.len());
        self.repair = self.trace.break_index().map(|_| {
            let repaired = self.trace.sequence().repaired();
            Repair { inserted: repaired.len() - self.len(), score: repaired.score() }
        });
    }

    fn travel(&mut self, way: Travel, cx: &mut Context) {
        let (at, mut script) = (self.stepper.at(), self.take());
        let travelled = self.history.travel(way, &mut script).is_some();
        self.show(script);
        self.stepper.seek(if travelled { self.trace.live() + 1 } else { at });
        if !travelled {
            cx.tell(way.nothing_there(cx.lang));
        }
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
                cx.tell(cx.lang.repaired(repair.inserted, repair.score, table::UNDO));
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
            self.load(self.trace.sequence().clone(), Notes::default());
        }
        let Script(mut sequence, notes) = self.take();
        self.typing =
            Some(Typing { caret: range.start + skills.len(), replaces: false, changed: true });
        sequence.splice(range, skills);
        self.show(Script(sequence, notes));
        self.stepper.seek(usize::MAX);
    }

    /// Puts the caret where `place` says. From then on, typing edits instead of replacing.
    fn put_caret(&mut self, place: impl FnOnce(usize) -> usize) {
        let len = self.len();
        self.typing = self.typing.map(|typing| Typing {
            caret: place(typing.caret).min(len),
            replaces: false,
            ..typing
        });
    }

    fn erase(&mut self, before: usize, after: usize, cx: &mut Context) {
        self.put_caret(|caret| caret);
        self.splice(before, after, &Sequence::default(), cx);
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

impl Controls for Combo {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        if self.typing.is_some() { table::combo_typing() } else { table::combo() }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Step(action) => self.stepper.act(action, cx),
            Action::AskStep => prompt::step(
                self.len(),
                cx.reply(|combo: &mut Self, step, _| combo.stepper.seek(step)),
                cx,
            ),
            Action::ToBreak if self.repair.is_some() => self.stepper.seek(self.trace.live() + 1),
            Action::ToBreak => cx.tell(cx.lang.no_break()),
            Action::Repair => self.apply_repair(cx),
            Action::History(way) => self.travel(way, cx),
            Action::Save if self.len() == 0 => {}
            Action::Save => {
                let content = Content::Combo(self.trace.sequence().clone());
                save::ask(Scenario { notes: self.notes.clone(), ..content.into() }, cx);
            }
            Action::Type => {
                self.typing =
                    Some(Typing { caret: self.len(), replaces: self.len() > 0, changed: false });
                self.stepper.seek(usize::MAX);
            }
            Action::Caret(motion) => self.put_caret(|caret| stepper::moved(caret, motion, 10)),
            Action::EraseBefore => self.erase(1, 0, cx),
            Action::EraseAfter => self.erase(0, 1, cx),
            Action::EraseAll => self.erase(usize::MAX, usize::MAX, cx),
            Action::Done => {
                self.typing = None;
                self.stepper.seek(0);
            }
        }
    }
}

impl Screen for Combo {
    fn point(&mut self, gesture: Gesture, _: &mut Context) {
        match (self.typing, gesture) {
            (Some(_), Gesture::Step(step)) => self.put_caret(|_| step),
            (Some(_), Gesture::Wheel(way)) => {
                self.put_caret(|caret| stepper::moved(caret, Motion::Go(way), 1))
            }
            _ => self.stepper.point(gesture),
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

    fn paste(&mut self, text: &str, cx: &mut Context) {
        let is_typing = self.typing.is_some();
        match bare_skills(text) {
            Ok(skills) if !skills.is_empty() && !starts_with_count(text, &skills) => {
                match is_typing {
                    true => self.splice(0, 0, &skills, cx),
                    false => self.load(skills, Notes::default()),
                }
            }
            _ => super::open_pasted(text, cx),
        }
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

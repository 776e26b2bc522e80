//! The combo screen: stepping through a sequence, typing one, and repairing a broken one.

mod card;
mod overview;
mod script;
mod tape;
mod typing;
mod view;

use std::cell::Cell as Memory;
use std::time::Instant;

use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use crate::combo::{Fate, Sequence, Trace};
use crate::domino::Direction;
use crate::scenario::{Content, Notes, Scenario, bare_skills};
use crate::store::drafts::Draft;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Request};
use crate::tui::dialogs::{prompt, save};
use crate::tui::effect::Effect;
use crate::tui::history::{History, Travel};
use crate::tui::keymap::{Keymap, Motion, keystrokes, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::widgets::board::Zoom;
use crate::tui::widgets::stepper::{self, StepAction, Stepper};
use crate::words::Lang;
use script::Script;
use tape::Layout;
use typing::Typing;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Step(StepAction),
    /// To the skill above or below.
    Row(Direction),
    View(Zoom),
    AskStep,
    ToBreak,
    ToNextBreak,
    ToPartner,
    Repair,
    History(Travel),
    Save,
    Type,
    /// Starts typing, with this skill.
    TypeFrom(char),
    Caret(Motion),
    EraseBefore,
    EraseAfter,
    EraseAll,
    Done,
}

#[derive(Default)]
pub struct Combo {
    script: Script,
    stepper: Stepper,
    typing: Option<Typing>,
    history: History<Script>,
    zoom: Option<usize>,
    overview_only: bool,
    /// Only drawing knows how much fits, so it leaves the layout here for the keys.
    layout: Memory<Layout>,
    /// Whether it is too late to bring back the sequence of the last run.
    has_begun: bool,
}

impl Combo {
    /// Shows another sequence from before its first skill. Undo brings the old one back.
    pub fn load(&mut self, sequence: Sequence, notes: Notes) {
        if !sequence.is_empty() {
            self.replace(Script::new(sequence, notes));
        }
    }

    pub fn seek(&mut self, step: usize) {
        self.stepper.seek(step);
    }

    fn replace(&mut self, script: Script) {
        match self.len() {
            0 => self.script = script,
            _ => self.history.make(script, &mut self.script),
        }
        (self.stepper, self.typing, self.has_begun) = (Stepper::new(self.len()), None, true);
    }

    fn trace(&self) -> &Trace {
        self.script.trace()
    }

    fn len(&self) -> usize {
        self.trace().len()
    }

    /// Autosaves what the user has made.
    fn autosave(&mut self, cx: &mut Context) {
        self.has_begun = true;
        cx.effect(Effect::KeepDraft(
            Draft::Combo,
            (self.len() > 0).then(|| self.script.scenario()),
        ));
    }

    fn travel(&mut self, way: Travel, cx: &mut Context) {
        if self.history.travel(way, &mut self.script).is_none() {
            return cx.tell(way.nothing_there(cx.lang));
        }
        self.stepper = Stepper::new(self.len());
        self.seek(self.trace().live() + 1);
        self.autosave(cx);
    }

    fn repair(&mut self, cx: &mut Context) {
        match self.trace().break_index() {
            None => cx.tell(cx.lang.no_break()),
            Some(_) if self.len() + self.trace().repair().0 > Sequence::MAX_LEN => {
                cx.warn(cx.lang.too_many_skills(Sequence::MAX_LEN))
            }
            Some(mended) => {
                self.replace(self.script.repaired());
                self.seek(mended + 2);
                self.autosave(cx);
            }
        }
    }

    /// The other half of the current skill's pair, or for the break, the finisher that took it.
    fn partner(&self) -> Option<usize> {
        match self.trace().get(self.stepper.at().checked_sub(1)?)?.1 {
            Fate::Serves(partner) | Fate::Uses(partner) => Some(partner),
            Fate::Breaks => self.script.culprit,
            Fate::Fires | Fate::Unused | Fate::Dead => None,
        }
    }

    fn jump(&mut self, index: Option<usize>, otherwise: &str, cx: &mut Context) {
        match index {
            Some(index) => self.seek(index + 1),
            None => cx.tell(otherwise),
        }
    }

    /// Where `motion` leads from place `at`, with rows as they are drawn.
    fn moved(&self, at: usize, motion: Motion) -> usize {
        let Layout { per_band, bands, .. } = self.layout.get();
        match motion {
            Motion::Go(Direction::North) => at.saturating_sub(per_band),
            Motion::Go(Direction::South) => at + per_band,
            _ => stepper::moved(at, motion, (per_band * bands).max(1)),
        }
    }

    fn type_text(&mut self, typed: char, cx: &mut Context) {
        match bare_skills(&String::from_iter(keystrokes(typed))) {
            Ok(skills) if skills.is_empty() => {}
            Ok(skills) => self.insert(&skills, cx),
            Err(problem) => cx.warn(problem.message(cx.lang)),
        }
    }
}

impl Controls for Combo {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        match self.typing {
            Some(_) => table::combo_typing(),
            None if self.len() == 0 => table::combo_empty(),
            None => table::combo(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (at, lang) = (self.stepper.at(), cx.lang);
        match action {
            Action::Step(action) => self.stepper.act(action, cx),
            Action::Row(way) => self.seek(self.moved(at, Motion::Go(way))),
            Action::View(Zoom::Map) => self.overview_only ^= true,
            Action::View(Zoom::In) => self.zoom = Some(self.layout.get().zoom + 1),
            Action::View(Zoom::Out) => self.zoom = Some(self.layout.get().zoom.saturating_sub(1)),
            Action::AskStep => {
                prompt::step(self.len(), cx.reply(|combo: &mut Self, step, _| combo.seek(step)), cx)
            }
            Action::ToBreak => self.jump(self.trace().break_index(), lang.no_break(), cx),
            Action::ToNextBreak => {
                self.jump(self.trace().next_break(at), lang.no_later_break(), cx)
            }
            Action::ToPartner => self.jump(self.partner(), lang.no_partner(), cx),
            Action::Repair => self.repair(cx),
            Action::History(way) => self.travel(way, cx),
            Action::Save => save::ask(self.script.scenario(), cx),
            Action::Type => self.start_typing(),
            Action::TypeFrom(skill) => {
                self.start_typing();
                self.type_text(skill, cx);
            }
            Action::Caret(motion) => {
                let caret = self.moved(self.typing.map_or(0, |typing| typing.caret), motion);
                self.put_caret(|_| caret);
            }
            Action::EraseBefore => self.erase(1, 0, cx),
            Action::EraseAfter => self.erase(0, 1, cx),
            Action::EraseAll => self.erase(usize::MAX, usize::MAX, cx),
            Action::Done => {
                self.typing = None;
                self.seek(0);
            }
        }
    }
}

impl Screen for Combo {
    fn enter(&mut self, cx: &mut Context) {
        let recalled = |combo: &mut Self, draft: Option<Scenario>, _: &mut _| {
            if let Some(Scenario { content: Content::Combo(sequence), notes, .. }) =
                draft.filter(|_| !combo.has_begun)
            {
                combo.load(sequence, notes);
            }
        };
        if !self.has_begun {
            cx.effect(Effect::RecallDraft(Draft::Combo, cx.reply(recalled)));
        }
    }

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
        if let Some(typed) = key.code.as_char().filter(|_| is_text) {
            self.type_text(typed, cx);
        }
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        let skills = bare_skills(text)
            .ok()
            .filter(|skills| !skills.is_empty() && !typing::has_another_reading(text, skills));
        match skills {
            Some(skills) if self.typing.is_some() => self.insert(&skills, cx),
            Some(skills) => {
                self.load(skills, Notes::default());
                cx.ask(Request::Name(None));
                self.autosave(cx);
            }
            None => super::open_pasted(text, cx),
        }
    }

    fn due(&self, _: Instant) -> Option<Instant> {
        self.stepper.due()
    }

    fn tick(&mut self, cx: &mut Context) {
        let before = self.stepper.at();
        self.stepper.tick(cx);
        // Autoplay halts at the break, which is what there is to see.
        if let Some(index) =
            self.trace().break_index().filter(|index| (before..self.stepper.at()).contains(index))
        {
            self.seek(index + 1);
        }
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        if self.len() == 0 { Vec::new() } else { self.stepper.headlines(lang) }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

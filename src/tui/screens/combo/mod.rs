//! The combo screen: stepping through a sequence, typing one, and repairing a broken one.

mod actions;
mod layout;
mod overview;
mod script;
mod tape;
mod typing;
mod view;

use std::time::Instant;

use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use crate::combo::{Fate, Sequence, Trace};
use crate::domino::Direction;
use crate::scenario::{Content, Notes, Scenario, bare_skills};
use crate::session::Document;
use crate::store::autosave::{Kind, Resumed};
use crate::text::printable;
use crate::tui::core::{
    Bindings, Context, Event, Gesture, History, Keymap, Motion, Next, Place, TextInput, keystrokes,
};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::ZoomKey;
use crate::tui::widgets::stepper::{self, Stepper};
use crate::words::Lang;
use actions::Action;
use layout::Layout;
use script::Script;

pub struct Combo {
    script: Script,
    stepper: Stepper,
    typing: Option<Typing>,
    history: History<Script>,
    zoom: Option<usize>,
    overview_only: bool,
    layout: Layout,
    dialog: Dialog<Action>,
}

#[derive(Clone, Copy, Debug)]
struct Typing {
    /// How many skills are before the caret.
    caret: usize,
    /// Whether the first thing typed replaces the whole sequence.
    replaces: bool,
    /// Whether the sequence from before the typing has been put in the history.
    changed: bool,
    /// The step that was shown when the typing began.
    step: usize,
}

impl Combo {
    pub fn new() -> Self {
        let script = Script::example();
        Self {
            stepper: Stepper::new(script.trace().len()),
            script,
            typing: None,
            history: History::default(),
            zoom: None,
            overview_only: false,
            layout: Layout::default(),
            dialog: Dialog::Closed,
        }
    }

    /// Shows another sequence from before its first skill. Undo brings the old one back.
    pub fn load(&mut self, sequence: Sequence, notes: Notes, document: Document) {
        if !sequence.is_empty() {
            self.replace(Script::new(sequence, notes, document));
        }
    }

    /// What the user types or pastes is a new draft, so the one before is kept.
    fn start_afresh(&mut self, sequence: Sequence) {
        self.replace(Script::new(sequence, Notes::default(), Document::new(Kind::Combo)));
    }

    pub fn seek(&mut self, step: usize) {
        self.stepper.seek(step);
    }

    fn replace(&mut self, script: Script) {
        self.typing = None;
        if self.len() == 0 || self.script.is_example && script.repair.is_none() {
            self.script = script;
        } else {
            self.history.make(script, &mut self.script);
        }
        self.stepper = Stepper::new(self.len());
    }

    fn trace(&self) -> &Trace {
        self.script.trace()
    }

    fn len(&self) -> usize {
        self.trace().len()
    }

    fn autosave(&mut self, cx: &mut Context) {
        let scenario = self.script.scenario();
        self.script.document.change(scenario, &cx.store);
    }

    fn undo(&mut self, cx: &mut Context) {
        if self.history.undo(&mut self.script) {
            self.show_restored(cx);
        } else {
            cx.tell(cx.lang.nothing_to_undo());
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        if self.history.redo(&mut self.script) {
            self.show_restored(cx);
        } else {
            cx.tell(cx.lang.nothing_to_redo());
        }
    }

    fn show_restored(&mut self, cx: &mut Context) {
        self.stepper = Stepper::new(self.len());
        self.seek(self.trace().live() + 1);
        self.autosave(cx);
    }

    fn repair(&mut self, cx: &mut Context) {
        let (inserted, _) = self.trace().repair();
        match self.trace().break_index() {
            None => cx.tell(cx.lang.no_break()),
            Some(_) if self.len() + inserted > Sequence::MAX_LEN => {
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
        let (_, fate) = self.trace().get(self.stepper.at().checked_sub(1)?)?;
        match fate {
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
        let Layout { per_band, bands, .. } = self.layout;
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

    fn keys(&self) -> Keymap<Action> {
        match self.typing {
            Some(_) => actions::typing(),
            None => actions::stepping(),
        }
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (self.script.scenario(), &mut self.script.document)
    }

    pub fn bindings(&self) -> Bindings {
        let text = if self.typing.is_some() { TextInput::TypedOrPasted } else { TextInput::Pasted };
        self.dialog.bindings().unwrap_or_else(|| Bindings { text, ..self.keys().bindings })
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let mut action = None;
        match event {
            _ if self.dialog.is_open() => action = self.dialog.update(event, cx.lang),
            Event::Key(_) => action = self.keys().action_for(event),
            Event::Typed(key) => self.type_key(*key, cx),
            Event::Paste(text) => return self.paste(text, cx),
            Event::Mouse(gesture) => self.on_mouse(*gesture),
            Event::Shown => self.resume_draft(cx),
            Event::Tick => self.tick(cx),
        }
        if let Some(action) = action {
            self.act(action, cx);
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let at = self.stepper.at();
        let lang = cx.lang;
        match action {
            Action::Seek(step) => self.seek(step),
            Action::Step(action) => self.stepper.act(action, cx),
            Action::Row(way) => self.seek(self.moved(at, Motion::Go(way))),
            Action::View(ZoomKey::Map) => self.overview_only = !self.overview_only,
            Action::View(ZoomKey::In) => self.zoom = Some(self.layout.zoom + 1),
            Action::View(ZoomKey::Out) => self.zoom = Some(self.layout.zoom.saturating_sub(1)),
            Action::AskStep => {
                self.dialog = Dialog::Prompt(Prompt::step(self.len(), Action::Seek, lang));
            }
            Action::ToBreak => self.jump(self.trace().break_index(), lang.no_break(), cx),
            Action::ToNextBreak => {
                self.jump(self.trace().next_break(at), lang.no_later_break(), cx)
            }
            Action::ToPartner => self.jump(self.partner(), lang.no_partner(), cx),
            Action::Repair => self.repair(cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.redo(cx),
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
            Action::Done if self.len() == 0 => self.replace(Script::example()),
            Action::Done => {
                self.typing = None;
                self.seek(0);
            }
            Action::Cancel => self.cancel_typing(cx),
        }
    }

    pub fn document(&self) -> &Document {
        &self.script.document
    }

    pub fn is_at_risk(&self) -> bool {
        self.history
            .changes()
            .filter(|earlier| !earlier.document.is_same_as(&self.script.document))
            .chain([&self.script])
            .any(|script| script.document.is_at_risk())
    }

    fn resume_draft(&mut self, cx: &mut Context) {
        if self.script.is_example
            && self.typing.is_none()
            && let Some(Resumed { autosave, scenario, .. }) = cx.resume_newest(Kind::Combo)
            && let Content::Combo(sequence) = scenario.content
        {
            self.load(sequence, scenario.notes, Document::resumed(autosave));
        }
    }

    fn on_mouse(&mut self, gesture: Gesture) {
        match (self.typing, gesture) {
            (Some(_), Gesture::Step(step)) => self.put_caret(|_| step),
            (Some(_), Gesture::Wheel(way)) => {
                self.put_caret(|caret| stepper::moved(caret, Motion::Go(way), 1))
            }
            _ => self.stepper.on_mouse(gesture),
        }
    }

    fn type_key(&mut self, key: KeyEvent, cx: &mut Context) {
        if let Some(typed) = key.code.as_char()
            && !key.modifiers.contains(KeyModifiers::CONTROL)
        {
            self.type_text(typed, cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Next {
        let skills = bare_skills(text)
            .ok()
            .filter(|skills| !skills.is_empty() && !has_another_reading(text, skills));
        match skills {
            Some(skills) if self.typing.is_some() => self.insert(&skills, cx),
            Some(skills) => {
                self.start_afresh(skills);
                self.autosave(cx);
            }
            None => return Place::Pasted(text.into()).into(),
        }
        Next::Stay
    }

    pub fn due(&self) -> Option<Instant> {
        if self.dialog.is_open() { None } else { self.stepper.due() }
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

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let steps = self.stepper.headlines(lang);
        let titled = self
            .script
            .notes
            .title
            .get(lang)
            .map(|title| format!("{}   {}", printable(title), steps[0]));
        titled.into_iter().chain(steps).collect()
    }

    pub fn lay_out(&mut self, area: Rect) {
        if !self.overview_only {
            self.layout = Layout::new(self.len(), self.places(area).tape, self.zoom);
        }
    }
}

/// Whether `text`, which reads as `skills`, may also be a scenario with a count or a header.
///
/// One word is always skills here, even if it is all digits.
fn has_another_reading(text: &str, skills: &Sequence) -> bool {
    let is_bare = |scenario: Scenario| {
        scenario.warning().is_none()
            && matches!(scenario.content(), Content::Combo(read) if read == skills)
    };
    text.split_whitespace().nth(1).is_some() && !Scenario::parse(text.as_bytes()).is_ok_and(is_bare)
}

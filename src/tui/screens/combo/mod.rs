//! The combo screen, for stepping through a sequence of skills, typing one, and repairing one.
//!
//! A skill is a digit, a "lead-in" (`L` or `S`) or a "finisher" (`R` or `K`). Each `R` uses up one
//! waiting `L`, and each `K` one waiting `S`. The first finisher that finds no lead-in waiting is
//! the "break", and nothing fires from there on. A repair inserts the lead-ins that are missing.
//!
//! A "step" is the number of skills that have been tried, so the current skill has index
//! `step - 1`.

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
use layout::{CardZoom, Layout};
use script::Script;

pub struct Combo {
    script: Script,
    stepper: Stepper,
    /// `Some` while the player is typing, and `None` while stepping.
    typing: Option<Typing>,
    history: History<Script>,
    /// The card size that the player has chosen, or `None` to choose one automatically.
    zoom: Option<CardZoom>,
    /// Whether the cards are hidden, so that the overview charts take their space.
    overview_only: bool,
    layout: Layout,
    dialog: Dialog<Action>,
}

/// The state of one spell of typing, which is undone as a single change.
#[derive(Clone, Copy, Debug)]
struct Typing {
    /// How many skills are before the caret.
    caret: usize,
    /// Whether the next skill typed replaces the whole sequence, as if it were all selected.
    /// Typing, erasing or moving the caret clears this.
    replaces: bool,
    /// Whether the sequence has been edited since the typing began. The first edit saves the old
    /// sequence in the undo history.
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

    /// Replaces the sequence and goes to step 0. An empty `sequence` is ignored. Undo brings the
    /// old sequence back, unless that was empty or the built-in example.
    pub fn load(&mut self, sequence: Sequence, notes: Notes, document: Document) {
        if !sequence.is_empty() {
            self.replace(Script::new(sequence, notes, document));
        }
    }

    /// Replaces the sequence with a pasted one. It gets a new `Document`, so that its autosave does
    /// not overwrite that of the previous sequence.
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

    /// After an undo or redo, goes to the break (or to the end if there is none) and autosaves.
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

    /// The index of the skill that is paired with the current one: a lead-in's finisher, or a
    /// finisher's lead-in. For the break, it is the earlier finisher that used up the last lead-in.
    /// Returns `None` if there is no such skill.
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

    /// The step or caret position that `motion` leads to from `at`. Up and down move by one row of
    /// cards, and a page is all the cards in view.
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
            Action::View(ZoomKey::In) => self.zoom = Some(self.layout.zoom.larger()),
            Action::View(ZoomKey::Out) => self.zoom = Some(self.layout.zoom.smaller()),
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

    /// Whether the current sequence, or a separate one in the undo history, has changes that could
    /// not be autosaved.
    pub fn is_at_risk(&self) -> bool {
        self.history
            .changes()
            .filter(|earlier| !earlier.document.is_same_as(&self.script.document))
            .chain([&self.script])
            .any(|script| script.document.is_at_risk())
    }

    /// Replaces the built-in example with the newest autosaved sequence, if there is one.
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
        // Autoplay stops on the break, since that is the skill that the player most needs to see.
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

/// Whether pasted `text`, which parses as the plain list `skills`, could also be the contents of a
/// file, with a count or a header. For example, `3` and `1LR` on two lines could be four skills, or
/// a count and three skills. Such text is left to the file reader.
///
/// Text that is a single word is always taken as skills, even if it is all digits.
fn has_another_reading(text: &str, skills: &Sequence) -> bool {
    let is_bare = |scenario: Scenario| {
        scenario.warning().is_none()
            && matches!(scenario.content(), Content::Combo(read) if read == skills)
    };
    text.split_whitespace().nth(1).is_some() && !Scenario::parse(text.as_bytes()).is_ok_and(is_bare)
}

//! What can be done with a sequence, and the keys for it.

use crossterm::event::KeyCode;

use crate::domino::Direction;
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Binding, Global, Keymap, Motion, Travel, keys};
use crate::tui::widgets::board::Zoom;
use crate::tui::widgets::stepper::{AUTOPLAY, StepAction};
use crate::words::Lang;

pub(super) const TYPE: Key = letter('e');
pub(super) const REPAIR: Key = letter('f');
pub(super) const PARTNER: Key = letter('p');

#[derive(Clone, Copy)]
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

pub(super) fn stepping() -> Keymap<Action> {
    let step = |way| Action::Step(StepAction::Move(Motion::Go(way)));
    let mut keys = Keymap::new();
    keys.steer(&[Direction::West, Direction::East], step, Lang::key_step);
    keys.key(AUTOPLAY, Action::Step(StepAction::Autoplay), Lang::key_autoplay);
    keys.key(letter('b'), Action::ToBreak, Lang::key_break);
    keys.key(TYPE, Action::Type, Lang::key_type);
    keys.key(REPAIR, Action::Repair, Lang::key_repair);
    keys.key(PARTNER, Action::ToPartner, Lang::key_partner);
    keys.key(letter('n'), Action::ToNextBreak, Lang::key_next_break);
    Zoom::bind(&mut keys, Action::View);
    keys.steer(&[Direction::North, Direction::South], Action::Row, Lang::key_row).unhinted();
    let digits = ('1'..='9').map(|skill| (letter(skill), Action::TypeFrom(skill)));
    keys.group(digits, Lang::key_start_typing).unhinted();
    keys.key(keys::GO_TO, Action::AskStep, Lang::key_go_to_step);
    StepAction::bind(&mut keys, Action::Step);
    keys.key(keys::UNDO, Action::History(Travel::Undo), Lang::key_undo);
    keys.key(keys::REDO, Action::History(Travel::Redo), Lang::key_redo).unhinted();
    keys.key(keys::SAVE, Action::Save, Lang::key_save);
    keys.screen()
}

/// With nothing to step through, every skill starts typing.
pub(super) fn empty() -> Keymap<Action> {
    let skills = "123456789lrsk".chars().map(|skill| (letter(skill), Action::TypeFrom(skill)));
    let mut keys = Keymap::new();
    keys.group(skills, Lang::type_skills);
    keys.key(TYPE, Action::Type, Lang::key_type).unhinted();
    keys.key(keys::UNDO, Action::History(Travel::Undo), Lang::key_undo).unhinted();
    keys.screen()
}

pub(super) fn typing() -> Keymap<Action> {
    let mut keys = Keymap::new();
    keys.key(keys::ACCEPT, Action::Done, Lang::key_done).or(keys::BACK, Action::Done);
    keys.group(
        keys::WAYS.map(|way| (keys::arrow(way), Action::Caret(Motion::Go(way)))),
        Lang::key_move,
    );
    keys.key(Key::Plain(KeyCode::Backspace), Action::EraseBefore, Lang::key_erase)
        .or(Key::Ctrl('h'), Action::EraseBefore)
        .or(Key::Plain(KeyCode::Delete), Action::EraseAfter);
    keys.key(Key::Ctrl('u'), Action::EraseAll, Lang::key_clear);
    keys.pages(Action::Caret);
    keys.global(Key::Plain(KeyCode::Tab), Global::SwitchTab, Lang::key_tab).unhinted();
    keys.global(keys::HELP, Global::Help, Lang::key_help).unhinted();
    keys.signals(Global::Quit)
}

pub fn chapter() -> Vec<Binding> {
    stepping().into_bindings()
}

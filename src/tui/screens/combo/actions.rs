//! The actions of the combo screen, and their keys while stepping and while typing.

use crossterm::event::KeyCode;

use crate::domino::Direction;
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Global, Keymap, Motion, keys};
use crate::tui::widgets::board_view::ZoomKey;
use crate::tui::widgets::stepper::{AUTOPLAY, StepAction};
use crate::words::Lang;

const TYPE: Key = letter('e');
pub(super) const REPAIR: Key = letter('f');
pub(super) const PARTNER: Key = letter('p');

#[derive(Clone)]
pub(super) enum Action {
    Seek(usize),
    Step(StepAction),
    /// Go to the skill in the row of cards above or below.
    Row(Direction),
    View(ZoomKey),
    AskStep,
    ToBreak,
    ToNextBreak,
    ToPartner,
    Repair,
    Undo,
    Redo,
    Type,
    /// Start typing, and enter this skill as the first.
    TypeFrom(char),
    Caret(Motion),
    EraseBefore,
    EraseAfter,
    EraseAll,
    Done,
    Cancel,
}

/// Binds the key of each skill to start typing with that skill. No other command on this screen can
/// therefore use these keys.
fn skills() -> impl Iterator<Item = (Key, Action)> {
    "123456789lrsk".chars().map(|skill| (letter(skill), Action::TypeFrom(skill)))
}

pub(super) fn stepping() -> Keymap<Action> {
    let step = |way| (keys::arrow(way), Action::Step(StepAction::Move(Motion::Go(way))));
    let mut keys = Keymap::new();
    keys.group([Direction::West, Direction::East].map(step), Lang::key_step);
    keys.key(AUTOPLAY, Action::Step(StepAction::Autoplay), Lang::key_autoplay);
    keys.key(letter('b'), Action::ToBreak, Lang::key_break);
    keys.key(TYPE, Action::Type, Lang::key_type);
    keys.key(REPAIR, Action::Repair, Lang::key_repair);
    keys.key(PARTNER, Action::ToPartner, Lang::key_partner).unhinted();
    keys.key(letter('n'), Action::ToNextBreak, Lang::key_next_break).unhinted();
    ZoomKey::bind(&mut keys, Action::View);
    let rows = [Direction::North, Direction::South].map(|way| (keys::arrow(way), Action::Row(way)));
    keys.group(rows, Lang::key_row).unhinted();
    keys.group(skills(), Lang::key_start_typing).unhinted();
    keys.key(keys::GO_TO, Action::AskStep, Lang::key_go_to_step).unhinted();
    StepAction::bind(&mut keys, Action::Step);
    keys.key(keys::UNDO, Action::Undo, Lang::key_undo);
    keys.key(letter('y'), Action::Redo, Lang::key_redo).unhinted();
    keys.save_as(letter('w'));
    keys.screen()
}

pub(super) fn typing() -> Keymap<Action> {
    let mut keys = Keymap::new();
    keys.key(keys::ACCEPT, Action::Done, Lang::key_done);
    keys.key(keys::BACK, Action::Cancel, Lang::key_cancel);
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

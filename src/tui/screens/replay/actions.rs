//! What can be done in a replay, and the keys for it.

use crate::domino::{Cell, Direction};
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Gesture, Keymap, Motion, keys};
use crate::tui::widgets::board::Zoom;
use crate::tui::widgets::comparison::FLIP;
use crate::tui::widgets::stepper::{AUTOPLAY, StepAction};
use crate::words::Lang;

pub(super) const PLAY: Key = letter('p');

#[derive(Clone)]
pub(super) enum Action {
    Mouse(Gesture),
    Seek(usize),
    Focus(Cell),
    Step(StepAction),
    AskStep,
    AskCell,
    Pan(Direction),
    View(Zoom),
    PlayOn,
    Review,
    NextMistake,
    PreviousMistake,
    Retry,
    Flip,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Plain,
    /// The review is being made.
    Waiting,
    Review,
}

pub(super) fn keymap(mode: Mode) -> Keymap<Action> {
    let step = |way| Action::Step(StepAction::Move(Motion::Go(way)));
    let mut keys = Keymap::new();
    keys.steer(&[Direction::West, Direction::East], step, Lang::key_step);
    if mode == Mode::Waiting {
        keys.key(keys::BACK, Action::Review, Lang::key_cancel);
    }
    if mode != Mode::Plain {
        let mistakes = [(letter('b'), Action::PreviousMistake), (letter('n'), Action::NextMistake)];
        keys.group(mistakes, Lang::key_mistakes);
        keys.key(FLIP, Action::Flip, Lang::key_flip);
        keys.key(letter('r'), Action::Retry, Lang::key_retry);
    }
    keys.key(AUTOPLAY, Action::Step(StepAction::Autoplay), Lang::key_autoplay);
    keys.key(PLAY, Action::PlayOn, Lang::key_play_on);
    keys.key(letter('v'), Action::Review, Lang::key_review);
    keys.key(keys::GO_TO, Action::AskStep, Lang::key_go_to_step).unhinted();
    StepAction::bind(&mut keys, Action::Step);
    keys.key(letter('c'), Action::AskCell, Lang::key_go_to_cell).unhinted();
    keys.group(keys::WAYS.map(|way| (keys::shifted(way), Action::Pan(way))), Lang::key_pan)
        .unhinted();
    keys.steer(&[Direction::North, Direction::South], Action::Pan, Lang::key_pan).unhinted();
    keys.save_as(keys::SAVE);
    Zoom::bind(&mut keys, Action::View);
    keys.screen()
}

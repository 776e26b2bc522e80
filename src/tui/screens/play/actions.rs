//! What a player can do, and the keys for it.

use crate::domino::{Direction, Size};
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Binding, Keymap, Motion, keys};
use crate::tui::widgets::board::Zoom;
use crate::tui::widgets::comparison::FLIP;
use crate::words::Lang;

pub(super) const REVIEW: Key = letter('v');
pub(super) const REMATCH: Key = letter('a');
pub(super) const LEARN: Key = letter('l');
pub(super) const HARDER: Key = letter('+');
pub(super) const HINT: Key = letter('i');
const NEXT: Key = letter('n');
pub(super) const FOLLOW: Key = letter('f');

#[derive(Clone, Copy)]
pub enum Action {
    Cursor(Motion),
    /// A row, or the column after it, counted from 0.
    Digit(u16),
    NextCell,
    PreviousCell,
    /// Picks the domino under the cursor, or stands it up.
    Choose,
    Unpick,
    Topple(Direction),
    GoOn,
    Rematch,
    PlayFollow,
    PlayHarder,
    Learn,
    Flip,
    TryAgain,
    NextExercise,
    Pause,
    Review,
    Undo,
    Redo,
    Hint,
    Save,
    AskCell,
    View(Zoom),
}

/// A situation with its own keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Attack,
    Aim,
    Defend,
    Wait,
    /// Between the legs, or after a puzzle.
    Banner,
    Result,
    /// A move in an exercise has been judged, and the player has yet to see a best one.
    Wrong,
    Answered,
}

/// The keys of `mode`, on a board of `size`.
pub(super) fn keymap(mode: Mode, size: Size) -> Keymap<Action> {
    let mut keys = Keymap::new();
    match mode {
        Mode::Wrong | Mode::Answered => return judged(mode),
        Mode::Banner | Mode::Result => bind_ending(&mut keys, mode),
        Mode::Attack | Mode::Aim | Mode::Defend | Mode::Wait => bind_turn(&mut keys, mode, size),
    }
    keys.key(keys::REDO, Action::Redo, Lang::key_redo);
    keys.key(keys::SAVE, Action::Save, Lang::key_save);
    if matches!(mode, Mode::Attack | Mode::Defend | Mode::Wait) {
        keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell);
        keys.pages(Action::Cursor);
    }
    Zoom::bind(&mut keys, Action::View);
    keys.screen()
}

fn bind_turn(keys: &mut Keymap<Action>, mode: Mode, size: Size) {
    if mode == Mode::Aim {
        keys.steer(&keys::WAYS, Action::Topple, Lang::key_topple);
        keys.key(keys::BACK, Action::Unpick, Lang::key_cancel);
        keys.accept(Action::Unpick, Lang::key_unpick).unhinted();
    } else {
        keys.steer(&keys::WAYS, |way| Action::Cursor(Motion::Go(way)), Lang::key_move);
    }
    if mode == Mode::Attack {
        keys.accept(Action::Choose, Lang::key_pick);
        let pushes = keys::WAYS.map(|way| (keys::shifted(way), Action::Topple(way)));
        keys.group(pushes, Lang::key_topple_at_once).unhinted();
    }
    if mode == Mode::Defend {
        keys.accept(Action::Choose, Lang::key_raise);
    }
    if mode == Mode::Wait {
        keys.accept(Action::Pause, Lang::key_pause).unhinted();
    }
    if let side @ ..=9 = size.rows().max(size.cols()) {
        let digits = ('1'..='9').map(letter).zip((0..side).map(Action::Digit));
        keys.group(digits, Lang::key_digits);
        if mode == Mode::Aim {
            keys.unhinted();
        }
    }
    if matches!(mode, Mode::Attack | Mode::Defend) {
        keys.key(NEXT, Action::NextCell, Lang::key_next_cell).or(letter('b'), Action::PreviousCell);
    }
    keys.key(keys::UNDO, Action::Undo, Lang::key_undo);
    if mode != Mode::Wait {
        keys.key(HINT, Action::Hint, Lang::key_hint);
    }
}

fn bind_ending(keys: &mut Keymap<Action>, mode: Mode) {
    keys.accept(Action::GoOn, Lang::key_go_on);
    if mode == Mode::Result {
        keys.key(LEARN, Action::Learn, Lang::key_learn);
    }
    keys.key(REVIEW, Action::Review, Lang::key_review);
    if mode == Mode::Result {
        keys.key(REMATCH, Action::Rematch, Lang::rematch);
        keys.key(FOLLOW, Action::PlayFollow, Lang::play_follow).unhinted();
        keys.key(HARDER, Action::PlayHarder, Lang::key_harder).unhinted();
    }
    keys.key(keys::UNDO, Action::Undo, Lang::key_undo);
}

fn judged(mode: Mode) -> Keymap<Action> {
    let mut keys = Keymap::new();
    if mode == Mode::Wrong {
        keys.accept(Action::TryAgain, Lang::key_retry).or(keys::UNDO, Action::TryAgain);
        keys.key(FLIP, Action::Flip, Lang::key_answer);
        keys.key(NEXT, Action::NextExercise, Lang::key_next_exercise);
    } else {
        keys.accept(Action::NextExercise, Lang::key_next_exercise).or(NEXT, Action::NextExercise);
        keys.key(FLIP, Action::Flip, Lang::key_flip);
        keys.key(keys::UNDO, Action::TryAgain, Lang::key_retry);
    }

    Zoom::bind(&mut keys, Action::View);
    keys.screen()
}

pub fn chapter() -> Vec<Binding> {
    keymap(Mode::Attack, Size::default()).into_bindings()
}

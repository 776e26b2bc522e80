//! Every key. The hint bar shows them in this order, as far as they fit.

use crossterm::event::KeyCode::{self, Backspace, Delete, Down, Enter, Esc, Left, Right, Up};

use super::Key::{self, Ctrl, Plain, Shift};
use super::{Binding, Mode, Mode::*};
use crate::domino::Direction::{East, North, South, West};
use crate::tui::action::Action::{self, Accept, Go, Height, Shove};
use crate::words::{Lang, Phrase};

pub(super) const ALL: &[Mode] = &[
    Start, Attack, Aim, Defend, Wait, Banner, Replay, Review, Combo, Skills, Editor, Picker,
    Settings, Reader, Prompt, Confirm,
];
const SCREENS: &[Mode] = &[Start, Attack, Aim, Defend, Wait, Banner, Replay, Review, Combo, Editor];
const PLAYING: &[Mode] = &[Attack, Aim, Defend, Wait, Banner];
const CURSOR: &[Mode] = &[Attack, Defend, Wait, Editor];
const BOARDS: &[Mode] = &[Attack, Aim, Defend, Wait, Replay, Review, Editor];
const STEPPING: &[Mode] = &[Replay, Review, Combo];
const MENUS: &[Mode] = &[Start, Picker, Settings];

const fn letter(letter: char) -> Key {
    Plain(KeyCode::Char(letter))
}

const fn bind(
    modes: &'static [Mode],
    keys: &'static [(Key, Action)],
    hinted: usize,
    what: Phrase,
) -> Binding {
    Binding { modes, keys, hinted, what }
}

#[rustfmt::skip]
const ARROWS: &[(Key, Action)] = &[
    (Plain(Left), Go(West)), (Plain(Up), Go(North)), (Plain(Down), Go(South)), (Plain(Right), Go(East)),
    (letter('h'), Go(West)), (letter('j'), Go(South)), (letter('k'), Go(North)), (letter('l'), Go(East)),
];
#[rustfmt::skip]
const SHIFTED: &[(Key, Action)] = &[
    (Shift(Left), Shove(West)), (Shift(Up), Shove(North)), (Shift(Down), Shove(South)), (Shift(Right), Shove(East)),
];
const ACROSS: &[(Key, Action)] = &[
    (Plain(Left), Go(West)),
    (Plain(Right), Go(East)),
    (letter('h'), Go(West)),
    (letter('l'), Go(East)),
];
const UP_DOWN: &[(Key, Action)] = &[
    (Plain(Up), Go(North)),
    (Plain(Down), Go(South)),
    (letter('k'), Go(North)),
    (letter('j'), Go(South)),
];
const ACCEPT: &[(Key, Action)] = &[(Plain(Enter), Accept), (letter(' '), Accept)];
const PAGES: &[(Key, Action)] =
    &[(Plain(KeyCode::PageUp), Action::PageUp), (Plain(KeyCode::PageDown), Action::PageDown)];
const ENDS: &[(Key, Action)] =
    &[(Plain(KeyCode::Home), Action::Home), (Plain(KeyCode::End), Action::End)];
const ESCAPE: &[(Key, Action)] = &[(Plain(Esc), Action::Back)];

#[rustfmt::skip]
pub(super) static BINDINGS: &[Binding] = &[
    bind(&[Editor], &[(letter('1'), Height(1)), (letter('2'), Height(2)), (letter('3'), Height(3)), (letter('4'), Height(4)), (letter('5'), Height(5))], 5, Lang::key_height),
    bind(&[Attack, Defend, Wait], ARROWS, 4, Lang::key_move),
    bind(&[Editor], ARROWS, 0, Lang::key_move),
    bind(&[Attack], ACCEPT, 1, Lang::key_pick),
    bind(&[Aim], ARROWS, 4, Lang::key_topple),
    bind(&[Aim], ACCEPT, 0, Lang::key_unpick),
    bind(&[Attack, Aim], SHIFTED, 0, Lang::key_shove),
    bind(&[Defend], ACCEPT, 1, Lang::key_raise),
    bind(&[Banner], ACCEPT, 1, Lang::key_go_on),
    bind(&[Wait], ACCEPT, 0, Lang::key_pause),
    bind(&[Aim], ESCAPE, 1, Lang::key_cancel),

    bind(MENUS, UP_DOWN, 2, Lang::key_choose),
    bind(&[Start, Settings], ACROSS, 2, Lang::key_change),
    bind(MENUS, ACCEPT, 1, Lang::key_select),
    bind(&[Start], &[(letter('c'), Action::Continue)], 0, Lang::key_continue),
    bind(&[Picker], &[(letter('/'), Action::AskPath)], 1, Lang::key_path),
    bind(&[Reader], UP_DOWN, 2, Lang::key_scroll),
    bind(&[Reader], &[(Plain(Enter), Action::Back), (letter('?'), Action::Back)], 0, Lang::key_close),
    bind(&[Prompt, Skills], &[(Plain(Enter), Accept)], 1, Lang::key_done),
    bind(&[Skills], &[(Plain(Left), Go(West)), (Plain(Right), Go(East))], 2, Lang::key_move),
    bind(&[Skills], &[(Plain(Backspace), Action::EraseBefore), (Plain(Delete), Action::EraseAfter)], 1, Lang::key_erase),
    bind(&[Skills], &[(Ctrl('u'), Action::EraseAll)], 1, Lang::key_clear),
    bind(&[Confirm], &[(letter('y'), Accept)], 1, Lang::key_yes),
    bind(&[Confirm], &[(letter('n'), Action::Back), (Plain(Esc), Action::Back), (Plain(Enter), Action::Back)], 1, Lang::key_no),

    bind(STEPPING, ACROSS, 2, Lang::key_step),
    bind(&[Review], &[(letter('b'), Action::PreviousMistake), (letter('n'), Action::NextMistake)], 2, Lang::key_mistakes),
    bind(&[Review], &[(letter('r'), Action::Retry)], 1, Lang::key_retry),
    bind(STEPPING, &[(letter(' '), Action::Autoplay)], 1, Lang::key_autoplay),
    bind(&[Combo], &[(letter('b'), Action::ToBreak)], 1, Lang::key_break),
    bind(&[Combo], &[(letter('e'), Action::Type)], 1, Lang::key_type),
    bind(&[Combo], &[(letter('f'), Action::Repair)], 1, Lang::key_repair),
    bind(&[Replay, Review], &[(letter('p'), Action::Play)], 1, Lang::key_play_on),
    bind(&[Editor], &[(letter('p'), Action::Play)], 1, Lang::key_play),
    bind(&[Banner, Replay, Review], &[(letter('v'), Action::Review)], 1, Lang::key_review),
    bind(STEPPING, &[(letter('g'), Action::AskStep)], 1, Lang::key_go_to_step),
    bind(STEPPING, &[(letter('+'), Action::Faster), (letter('-'), Action::Slower), (letter('='), Action::Faster)], 2, Lang::key_speed),
    bind(&[Replay, Review], &[(letter('c'), Action::AskCell)], 0, Lang::key_go_to_cell),
    bind(&[Replay, Review], SHIFTED, 0, Lang::key_pan),
    bind(&[Replay, Review], UP_DOWN, 0, Lang::key_pan),

    bind(&[Editor], &[(letter('n'), Action::AskSize)], 1, Lang::key_size),
    bind(&[Editor], &[(letter('t'), Action::AskRounds)], 1, Lang::key_rounds),
    bind(&[Editor], &[(letter('d'), Action::Randomise)], 1, Lang::key_randomise),
    bind(&[Attack, Aim, Defend, Wait, Banner, Combo, Editor], &[(letter('u'), Action::Undo)], 1, Lang::key_undo),
    bind(&[Attack, Aim, Defend], &[(letter('i'), Action::Hint)], 1, Lang::key_hint),
    bind(PLAYING, &[(letter('r'), Action::Redo)], 1, Lang::key_redo),
    bind(&[Combo, Editor], &[(letter('r'), Action::Redo)], 0, Lang::key_redo),
    bind(&[Attack, Aim, Defend, Wait, Banner, Replay, Review, Combo, Editor], &[(letter('s'), Action::Save)], 1, Lang::key_save),
    bind(CURSOR, &[(letter('g'), Action::AskCell)], 1, Lang::key_go_to_cell),
    bind(BOARDS, &[(letter('z'), Action::ZoomIn), (letter('x'), Action::ZoomOut)], 2, Lang::key_zoom),
    bind(BOARDS, &[(letter('m'), Action::Overview)], 1, Lang::key_overview),
    bind(&[Start, Attack, Defend, Wait, Replay, Review, Combo, Skills, Editor, Picker, Reader], PAGES, 0, Lang::key_page),
    bind(&[Start, Attack, Defend, Wait, Replay, Review, Combo, Skills, Editor, Picker, Reader], ENDS, 0, Lang::key_ends),

    bind(SCREENS, &[(letter('o'), Action::Open)], 1, Lang::key_open),
    bind(&[Start, Attack, Aim, Defend, Wait, Banner, Replay, Review, Combo, Skills, Editor], &[(Plain(KeyCode::Tab), Action::SwitchTab)], 0, Lang::key_tab),
    bind(SCREENS, &[(letter(','), Action::Settings)], 0, Lang::key_settings),
    bind(&[Attack, Defend, Wait, Banner, Replay, Review, Combo, Skills, Editor], ESCAPE, 0, Lang::key_back),
    bind(&[Picker, Settings, Reader, Prompt], ESCAPE, 1, Lang::key_close),
    bind(SCREENS, &[(letter('q'), Action::Quit)], 1, Lang::key_quit),
    bind(&[Picker, Settings, Reader], &[(letter('q'), Action::Quit)], 0, Lang::key_quit),
    bind(ALL, &[(Ctrl('c'), Action::Quit)], 0, Lang::key_quit),
    bind(ALL, &[(Ctrl('z'), Action::Suspend)], 0, Lang::key_suspend),
    bind(&[Picker, Settings, Skills], &[(letter('?'), Action::Help)], 0, Lang::key_help),
    bind(SCREENS, &[(letter('?'), Action::Help)], 1, Lang::key_help),
];

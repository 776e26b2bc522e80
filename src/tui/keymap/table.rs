//! Every key. The hint bar shows a screen's in this order, as far as they fit.
//!
//! A row is the keys with their actions, how many of them the hint bar names, and the words. Keys
//! that buttons and sentences name too are constants.

use crossterm::event::KeyCode::{self, Backspace, Down, Left, Right, Up};

use super::Key::{self, Ctrl, Plain, Shift};
use super::{Binding, Global, Keymap, Motion};
use crate::domino::Direction::{self, East, North, South, West};
use crate::domino::Size;
use crate::tui::dialogs::{confirm, picker, prompt};
use crate::tui::history::Travel;
use crate::tui::screens::{combo, editor, play, replay, start};
use crate::tui::widgets::board::Zoom;
use crate::tui::widgets::menu::MenuAction;
use crate::tui::widgets::stepper::StepAction;
use crate::words::{Lang, Phrase};

const fn letter(letter: char) -> Key {
    Plain(KeyCode::Char(letter))
}

pub const ACCEPT: Key = Plain(KeyCode::Enter);
pub const BACK: Key = Plain(KeyCode::Esc);
pub const FORWARD: Key = Plain(Right);
pub const AUTOPLAY: Key = letter(' ');
pub const OPEN: Key = letter('o');
pub const PLAY: Key = letter('p');
pub const QUIT: Key = letter('q');
pub const SAVE: Key = letter('s');
pub const UNDO: Key = letter('u');
pub const YES: Key = letter('y');
pub const NO: Key = letter('n');
pub const TYPE: Key = letter('e');
pub const REPAIR: Key = letter('f');
pub const SIZE: Key = letter('n');
pub const ROUNDS: Key = letter('t');
pub const RANDOMISE: Key = letter('d');
pub const REVIEW: Key = letter('v');
pub const REMATCH: Key = letter('a');
pub const FOLLOW: Key = letter('f');
pub const NEXT: Key = letter('n');
pub const PREVIOUS_CASE: Key = letter('[');
pub const NEXT_CASE: Key = letter(']');
pub const CASES: Key = letter('t');
pub const PARTNER: Key = letter('p');
const HELP: Key = letter('?');

const ARROWS: [(Key, Direction); 4] =
    [(Plain(Left), West), (Plain(Up), North), (Plain(Down), South), (Plain(Right), East)];
const VI: [(Key, Direction); 4] =
    [(letter('h'), West), (letter('j'), South), (letter('k'), North), (letter('l'), East)];
pub const SHIFTED: [(Key, Direction); 4] =
    [(Shift(Left), West), (Shift(Up), North), (Shift(Down), South), (Shift(Right), East)];
const ACROSS: [(Key, Direction); 4] = [ARROWS[0], ARROWS[3], VI[0], VI[3]];
const UP_DOWN: [(Key, Direction); 4] = [ARROWS[1], ARROWS[2], VI[2], VI[1]];

fn each<A>(
    keys: impl IntoIterator<Item = (Key, Direction)>,
    action: impl Fn(Direction) -> A,
) -> Vec<(Key, A)> {
    keys.into_iter().map(|(key, way)| (key, action(way))).collect()
}

fn arrows<A>(action: impl Fn(Direction) -> A) -> Vec<(Key, A)> {
    each([ARROWS, VI].concat(), action)
}

fn accept<A: Copy>(action: A) -> [(Key, A); 2] {
    [(ACCEPT, action), (letter(' '), action)]
}

#[rustfmt::skip]
impl<A: Copy + PartialEq> Keymap<A> {
    fn pages_if(self, applies: bool, motion: impl Fn(Motion) -> A) -> Self {
        self.bind_if(applies, [(Plain(KeyCode::PageUp), motion(Motion::PageUp)), (Plain(KeyCode::PageDown), motion(Motion::PageDown))], 0, Lang::key_page)
            .bind_if(applies, [(Plain(KeyCode::Home), motion(Motion::Home)), (Plain(KeyCode::End), motion(Motion::End))], 0, Lang::key_ends)
    }

    fn pages(self, motion: impl Fn(Motion) -> A) -> Self {
        self.pages_if(true, motion)
    }

    fn zoom(self, zoom: impl Fn(Zoom) -> A) -> Self {
        self.bind([(letter('z'), zoom(Zoom::In)), (letter('x'), zoom(Zoom::Out))], 2, Lang::key_zoom)
            .bind([(letter('m'), zoom(Zoom::Map))], 1, Lang::key_overview)
    }

    fn go_to_and_speed(self, ask: A, step: impl Fn(StepAction) -> A) -> Self {
        self.bind([(letter('g'), ask)], 1, Lang::key_go_to_step)
            .bind([(letter('+'), step(StepAction::Faster)), (letter('-'), step(StepAction::Slower)), (letter('='), step(StepAction::Faster))], 2, Lang::key_speed)
    }

    fn list(self, menu: impl Fn(MenuAction) -> A + Copy, across: &[(Key, Direction)]) -> Self {
        let go = |way| menu(MenuAction::Move(Motion::Go(way)));
        self.bind(each(UP_DOWN, go), 2, Lang::key_choose)
            .bind_if(!across.is_empty(), each(across.to_vec(), go), 2, Lang::key_change)
            .bind(accept(menu(MenuAction::Accept)), 1, Lang::key_select)
    }

    fn tab(self) -> Self {
        self.global(&[Plain(KeyCode::Tab)], Global::SwitchTab, 0, Lang::key_tab)
    }

    fn signals(self, quit: Global) -> Self {
        self.global(&[Ctrl('c')], quit, 0, Lang::key_quit).global(&[Ctrl('z')], Global::Suspend, 0, Lang::key_suspend)
            .global(&[Ctrl('l')], Global::Redraw, 0, Lang::key_redraw)
    }

    /// Ends the keys of a screen with those that all have.
    fn screen(self) -> Self {
        self.global(&[OPEN], Global::Open, 1, Lang::key_open)
            .global(&[PREVIOUS_CASE], Global::PreviousCase, 0, Lang::key_previous_case)
            .global(&[NEXT_CASE], Global::NextCase, 0, Lang::key_next_case)
            .global(&[CASES], Global::ListCases, 0, Lang::key_list_cases)
            .tab()
            .global(&[letter(',')], Global::Settings, 0, Lang::key_settings)
            .global(&[BACK], Global::Back, 0, Lang::key_back)
            .global(&[QUIT], Global::Quit, 1, Lang::key_quit)
            .signals(Global::Quit)
            .global(&[HELP], Global::Help, 1, Lang::key_help)
    }

    /// Likewise for a dialog in which nothing is typed.
    fn dialog(self) -> Self {
        self.global(&[BACK], Global::Back, 1, Lang::key_close)
            .global(&[QUIT], Global::Quit, 0, Lang::key_quit)
            .signals(Global::Quit)
            .global(&[HELP], Global::Help, 0, Lang::key_help)
    }
}

#[rustfmt::skip]
pub fn start() -> Keymap<start::Action> {
    use start::Action::*;
    Keymap::new()
        .list(Menu, &ACROSS)
        .bind([(letter('c'), Continue)], 0, Lang::key_continue)
        .pages(|motion| Menu(MenuAction::Move(motion)))
        .screen()
}

/// The keys of any of `modes`, on a board of `size`.
#[rustfmt::skip]
pub fn play(modes: &[play::Mode], size: Size) -> Keymap<play::Action> {
    use play::{Action::*, Mode::*};
    let on = |these: &[play::Mode]| these.iter().any(|mode| modes.contains(mode));
    let (cursor, person, banner) = (on(&[Attack, Defend, Wait]), on(&[Attack, Aim, Defend]), on(&[Banner, Result]));
    let side = size.rows().max(size.cols());
    let digits = ('1'..='9').map(letter).zip((0..side).map(Digit));
    let keys = Keymap::new()
        .bind_if(cursor, arrows(|way| Cursor(Motion::Go(way))), 4, Lang::key_move)
        .bind_if(on(&[Attack]), accept(Choose), 1, Lang::key_pick)
        .bind_if(on(&[Aim]), arrows(Topple), 4, Lang::key_topple)
        .bind_if(on(&[Aim]), accept(Unpick), 0, Lang::key_unpick)
        .bind_if(on(&[Attack, Aim]), each(SHIFTED, Topple), 0, Lang::key_topple_at_once)
        .bind_if(on(&[Defend]), accept(Choose), 1, Lang::key_raise)
        .bind_if(!banner && side <= 9, digits, if on(&[Aim]) { 0 } else { side.into() }, Lang::key_digits)
        .bind_if(on(&[Attack, Defend]), [(NEXT, NextCell), (letter('b'), PreviousCell)], 1, Lang::key_next_cell)
        .bind_if(banner, accept(GoOn), 1, Lang::key_go_on)
        .bind_if(on(&[Wait]), accept(Pause), 0, Lang::key_pause)
        .bind_if(on(&[Aim]), [(BACK, Unpick)], 1, Lang::key_cancel)
        .bind_if(banner, [(REVIEW, Review)], 1, Lang::key_review)
        .bind_if(on(&[Result]), [(REMATCH, Rematch)], 1, Lang::rematch)
        .bind_if(on(&[Result]), [(NEXT, NextDeal)], 0, Lang::next_deal)
        .bind_if(on(&[Result]), [(FOLLOW, PlayFollow)], 1, Lang::play_follow)
        .bind([(UNDO, Undo)], 1, Lang::key_undo)
        .bind_if(person, [(letter('i'), Hint)], 1, Lang::key_hint)
        .bind([(letter('r'), Redo)], 1, Lang::key_redo)
        .bind([(SAVE, Save)], 1, Lang::key_save)
        .bind_if(cursor, [(letter('g'), AskCell)], 1, Lang::key_go_to_cell);
    if banner { keys } else { keys.zoom(View) }.pages_if(cursor, Cursor).screen()
}

#[rustfmt::skip]
pub fn replay(mode: replay::Mode, is_waiting: bool) -> Keymap<replay::Action> {
    use replay::Action::*;
    let reviewing = mode == replay::Mode::Review;
    Keymap::new()
        .bind(each(ACROSS, |way| Step(StepAction::Move(Motion::Go(way)))), 2, Lang::key_step)
        .bind_if(is_waiting, [(BACK, Review)], 1, Lang::key_cancel)
        .bind_if(reviewing, [(letter('b'), PreviousMistake), (letter('n'), NextMistake)], 2, Lang::key_mistakes)
        .bind_if(reviewing, [(letter('r'), Retry)], 1, Lang::key_retry)
        .bind([(AUTOPLAY, Step(StepAction::Autoplay))], 1, Lang::key_autoplay)
        .bind([(PLAY, PlayOn)], 1, Lang::key_play_on)
        .bind([(REVIEW, Review)], 1, Lang::key_review)
        .go_to_and_speed(AskStep, Step)
        .bind([(letter('c'), AskCell)], 0, Lang::key_go_to_cell)
        .bind(each(SHIFTED, Pan), 0, Lang::key_pan)
        .bind(each(UP_DOWN, Pan), 0, Lang::key_pan)
        .bind([(SAVE, Save)], 1, Lang::key_save)
        .zoom(View)
        .pages(|motion| Step(StepAction::Move(motion)))
        .screen()
}

#[rustfmt::skip]
pub fn combo() -> Keymap<combo::Action> {
    use combo::Action::*;
    Keymap::new()
        .bind(each(ACROSS, |way| Step(StepAction::Move(Motion::Go(way)))), 2, Lang::key_step)
        .bind([(AUTOPLAY, Step(StepAction::Autoplay))], 1, Lang::key_autoplay)
        .bind([(letter('b'), ToBreak)], 1, Lang::key_break)
        .bind([(TYPE, Type)], 1, Lang::key_type)
        .bind([(REPAIR, Repair)], 1, Lang::key_repair)
        .bind([(PARTNER, ToPartner)], 1, Lang::key_partner)
        .bind([(NEXT, ToNextBreak)], 1, Lang::key_next_break)
        .zoom(View)
        .bind(each(UP_DOWN, Row), 0, Lang::key_row)
        .bind(('1'..='9').map(|skill| (letter(skill), TypeFrom(skill))), 0, Lang::key_start_typing)
        .go_to_and_speed(AskStep, Step)
        .bind([(UNDO, History(Travel::Undo))], 1, Lang::key_undo)
        .bind([(letter('r'), History(Travel::Redo))], 0, Lang::key_redo)
        .bind([(SAVE, Save)], 1, Lang::key_save)
        .pages(|motion| Step(StepAction::Move(motion)))
        .screen()
}

/// With nothing to step through, every skill starts typing.
#[rustfmt::skip]
pub fn combo_empty() -> Keymap<combo::Action> {
    use combo::Action::*;
    Keymap::new()
        .bind("123456789lrsk".chars().map(|skill| (letter(skill), TypeFrom(skill))), 13, Lang::type_skills)
        .bind([(TYPE, Type)], 0, Lang::key_type)
        .bind([(UNDO, History(Travel::Undo))], 0, Lang::key_undo)
        .screen()
}

#[rustfmt::skip]
pub fn combo_typing() -> Keymap<combo::Action> {
    use combo::Action::*;
    Keymap::new()
        .bind([(ACCEPT, Done)], 1, Lang::key_done)
        .bind(each(ARROWS, |way| Caret(Motion::Go(way))), 4, Lang::key_move)
        .bind([(Plain(Backspace), EraseBefore), (Ctrl('h'), EraseBefore), (Plain(KeyCode::Delete), EraseAfter)], 1, Lang::key_erase)
        .bind([(Ctrl('u'), EraseAll)], 1, Lang::key_clear)
        .pages(Caret)
        .tab()
        .bind([(BACK, Done)], 0, Lang::key_back)
        .signals(Global::Quit)
        .global(&[HELP], Global::Help, 0, Lang::key_help)
}

#[rustfmt::skip]
pub fn editor() -> Keymap<editor::Action> {
    use editor::Action::*;
    Keymap::new()
        .bind(('1'..='5').map(letter).zip((1..).map(Height)), 5, Lang::key_height)
        .bind(arrows(|way| Cursor(Motion::Go(way))), 0, Lang::key_move)
        .bind([(PLAY, Play)], 1, Lang::key_play)
        .bind([(SIZE, AskSize)], 1, Lang::key_size)
        .bind([(ROUNDS, AskRounds)], 1, Lang::key_rounds)
        .bind([(FOLLOW, SwitchRule)], 0, Lang::key_rule)
        .bind([(RANDOMISE, Randomise)], 1, Lang::key_randomise)
        .bind([(UNDO, History(Travel::Undo))], 1, Lang::key_undo)
        .bind([(letter('r'), History(Travel::Redo))], 0, Lang::key_redo)
        .bind([(SAVE, Save)], 1, Lang::key_save)
        .bind([(letter('g'), AskCell)], 1, Lang::key_go_to_cell)
        .zoom(View)
        .pages(Cursor)
        .screen()
}

#[rustfmt::skip]
pub fn picker() -> Keymap<picker::Action> {
    use picker::Action::*;
    Keymap::new()
        .list(Menu, &[])
        .bind([(letter('/'), AskPath)], 1, Lang::key_path)
        .bind([(letter('d'), Delete), (Plain(KeyCode::Delete), Delete)], 1, Lang::key_delete)
        .pages(|motion| Menu(MenuAction::Move(motion)))
        .dialog()
}

pub fn cases() -> Keymap<MenuAction> {
    Keymap::new().list(|action| action, &[]).pages(MenuAction::Move).dialog()
}

pub fn settings() -> Keymap<MenuAction> {
    Keymap::new().list(|action| action, &ACROSS).dialog()
}

#[rustfmt::skip]
pub fn reader() -> Keymap<Motion> {
    Keymap::new()
        .bind(each(UP_DOWN, Motion::Go), 2, Lang::key_scroll)
        .global(&[ACCEPT, HELP], Global::Back, 0, Lang::key_close)
        .pages(|motion| motion)
        .dialog()
}

#[rustfmt::skip]
pub fn prompt() -> Keymap<prompt::Done> {
    Keymap::new()
        .bind([(ACCEPT, prompt::Done)], 1, Lang::key_done)
        .global(&[BACK], Global::Back, 1, Lang::key_close)
        .signals(Global::Quit)
}

#[rustfmt::skip]
pub fn confirm() -> Keymap<confirm::Yes> {
    Keymap::new()
        .bind([(YES, confirm::Yes)], 1, Lang::key_yes)
        .global(&[NO, BACK, ACCEPT], Global::Back, 1, Lang::key_no)
        .signals(Global::QuitAtOnce)
}

/// The screens whose keys the help page lists wherever it is opened.
pub fn chapters() -> [(Phrase, Vec<Binding>); 4] {
    use play::Mode::*;
    [
        (Lang::help_playing, play(&[Attack, Aim, Defend, Wait], Size::default()).into_bindings()),
        (Lang::help_replay, replay(replay::Mode::Review, false).into_bindings()),
        (Lang::combo, combo().into_bindings()),
        (Lang::editor, editor().into_bindings()),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        use play::Mode::*;
        let playing = [Attack, Aim, Defend, Wait, Banner, Result]
            .map(|mode| play(&[mode], Size::default()).into_bindings());
        let others = chapters().into_iter().skip(1).map(|(_, bindings)| bindings);
        let more =
            [start().into_bindings(), combo_typing().into_bindings(), picker().into_bindings()];
        for bindings in playing.into_iter().chain(others).chain(more) {
            let keys: Vec<Key> = bindings.into_iter().flat_map(|binding| binding.keys).collect();
            assert!((0..keys.len()).all(|index| !keys[..index].contains(&keys[index])), "{keys:?}");
        }
    }
}

//! The start screen: the terms of a new match, and the way to everything else.

mod view;

use std::any::Any;
use std::path::PathBuf;

use ratatui::layout::Rect;

use super::editor::Editor;
use super::play::Play;
use crate::domino::{Board, Legs, Level, Position, Record, Seat, Size, Terms};
use crate::scenario::Game;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Request, Tab};
use crate::tui::dialogs::{picker, prompt, settings};
use crate::tui::effect::Effect;
use crate::tui::keymap::{Keymap, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, cycle};
use crate::words::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Menu(MenuAction),
    Continue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Play,
    Continue,
    Open,
    Puzzles,
    Combo,
    Editor,
    Settings,
    Size,
    Rounds,
    Legs,
    Level(Seat),
    Name(Seat),
}

/// A game that Continue would return to.
enum Unfinished {
    /// One that was left in this run. It is kept whole, as it may not have been autosaved.
    Left(Box<Play>),
    Saved(PathBuf, Record),
}

pub struct Start {
    menu: Menu,
    terms: Terms,
    /// Follows the size until the player sets it.
    rounds: Option<u32>,
    /// The board that Play starts on.
    next: Position,
    view: BoardView,
    unfinished: Option<Unfinished>,
    /// The editor as it was left.
    editor: Option<Box<Editor>>,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        let next = generate(Size::default(), None, seed);
        let terms = Terms { legs: Legs::Two, seed, ..Terms::default() };
        Self {
            menu: Menu::default(),
            terms,
            rounds: None,
            view: BoardView::new(&next),
            next,
            unfinished: None,
            editor: None,
        }
    }

    /// Starts a match on `board`, on the terms that are set.
    pub fn play(&self, board: Board, cx: &mut Context) {
        cx.open(Play::new(Record::new(board, self.terms.clone()).into()));
    }

    pub fn edit(&mut self, cx: &mut Context) {
        let left = self.editor.take().map(|editor| *editor);
        let fresh = || {
            Editor::new(Record::new(self.board().clone(), Terms::default()).into(), self.terms.seed)
        };
        cx.open(left.unwrap_or_else(fresh));
    }

    fn resume(&mut self, cx: &mut Context) {
        match self.unfinished.take() {
            Some(Unfinished::Left(play)) => cx.open(*play),
            Some(Unfinished::Saved(path, _)) => super::resume(path, cx),
            None => cx.tell(cx.lang.nothing_to_continue()),
        }
        self.menu = Menu::default();
    }

    fn follow(&mut self, choice: Option<Choice>, cx: &mut Context) {
        let item = self.items()[self.menu.selected];
        match choice {
            Some(Choice::Accept) => self.accept(item, cx),
            Some(Choice::Adjust(by)) => self.adjust(item, by),
            None => {}
        }
    }

    fn board(&self) -> &Board {
        self.next.board()
    }

    fn items(&self) -> Vec<Item> {
        let mut items = vec![Item::Play];
        items.extend(self.unfinished.as_ref().map(|_| Item::Continue));
        items.extend([
            Item::Open,
            Item::Puzzles,
            Item::Combo,
            Item::Editor,
            Item::Settings,
            Item::Size,
            Item::Rounds,
            Item::Legs,
        ]);
        items.extend(Seat::BOTH.into_iter().flat_map(|seat| [Item::Level(seat), Item::Name(seat)]));
        items
    }

    fn regenerate(&mut self, size: Size) {
        self.next = generate(size, self.rounds, self.terms.seed);
        self.view.update(&self.next);
    }

    fn set_rounds(&mut self, rounds: u32) {
        self.rounds = Some(rounds.clamp(1, Board::MAX_ROUNDS));
        self.regenerate(self.board().size());
    }

    fn accept(&mut self, item: Item, cx: &mut Context) {
        match item {
            Item::Play => {
                self.play(self.board().clone(), cx);
                self.terms.seed = self.terms.seed.wrapping_add(1);
                self.regenerate(self.board().size());
            }
            Item::Continue => self.resume(cx),
            Item::Open => picker::files(cx),
            Item::Puzzles => picker::puzzles(cx),
            Item::Combo => cx.ask(Request::Show(Tab::Combo)),
            Item::Editor => self.edit(cx),
            Item::Settings => settings::open(cx),
            Item::Size => {
                prompt::size(cx.reply(|start: &mut Self, size, _| start.regenerate(size)), cx)
            }
            Item::Rounds => {
                prompt::rounds(cx.reply(|start: &mut Self, rounds, _| start.set_rounds(rounds)), cx)
            }
            Item::Name(seat) => {
                let rename = move |start: &mut Self, name, _: &mut _| {
                    start.terms.player_mut(seat).name = name
                };
                prompt::name(&self.terms.player(seat).name, cx.reply(rename), cx);
            }
            Item::Legs | Item::Level(_) => self.adjust(item, 1),
        }
    }

    fn adjust(&mut self, item: Item, by: isize) {
        let size = self.board().size();
        match item {
            Item::Size => {
                let side = |side: u16| side.saturating_add_signed(by as i16);
                self.regenerate(Size::new(side(size.rows()), side(size.cols())).unwrap_or(size));
            }
            Item::Rounds => self.set_rounds(self.board().rounds().saturating_add_signed(by as i32)),
            Item::Legs => self.terms.legs = cycle(&[Legs::One, Legs::Two], self.terms.legs, by),
            Item::Level(seat) => {
                let player = self.terms.player_mut(seat);
                player.level = cycle(&Level::ALL, player.level, by);
            }
            _ => {}
        }
    }
}

fn generate(size: Size, rounds: Option<u32>, seed: u64) -> Position {
    let board = Board::generate(size, rounds.unwrap_or(size.default_rounds()), seed);
    Position::new(board.expect("the rounds are kept in range"))
}

impl Controls for Start {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::start()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Continue => self.resume(cx),
            Action::Menu(action) => {
                let choice = self.menu.act(action, self.items().len());
                self.follow(choice, cx);
            }
        }
    }
}

impl Screen for Start {
    fn enter(&mut self, cx: &mut Context) {
        self.menu = Menu::default();
        if !matches!(self.unfinished, Some(Unfinished::Left(_))) {
            cx.effect(Effect::FindNewestGame(cx.reply(
                |start: &mut Self, newest: Option<(_, Game)>, _| {
                    start.unfinished =
                        newest.map(|(path, game)| Unfinished::Saved(path, game.record));
                },
            )));
        }
    }

    fn keep(&mut self, closed: Box<dyn Screen>) {
        match (closed as Box<dyn Any>).downcast::<Play>() {
            Ok(play) if play.is_under_way() => self.unfinished = Some(Unfinished::Left(play)),
            Ok(_) => {}
            Err(other) => self.editor = other.downcast().ok().or(self.editor.take()),
        }
    }

    fn unsaved(&self, lang: Lang) -> Option<&'static str> {
        self.editor.as_ref()?.unsaved(lang)
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        let choice = self.menu.point(gesture, self.items().len());
        self.follow(choice, cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

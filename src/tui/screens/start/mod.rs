//! The start screen: the terms of a new match, and the way to everything else.

mod view;

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::domino::{Board, Legs, Level, Position, Record, Seat, Size, Terms};
use crate::tui::action::{Action, Tab};
use crate::tui::canvas::Canvas;
use crate::tui::dialogs::prompt;
use crate::tui::effect::Effect;
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Place, Request, Screen};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::menu::{Choice, Menu, cycle};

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
pub struct Unfinished {
    /// Its autosave, unless it is the game in memory.
    pub path: Option<PathBuf>,
    pub record: Record,
}

pub struct Start {
    menu: Menu,
    terms: Terms,
    /// Follows the size until the player sets it.
    rounds: Option<u32>,
    /// The board that Play starts on.
    next: Position,
    view: BoardView,
    pub unfinished: Option<Unfinished>,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        let next = deal(Size::default(), None, seed);
        let terms = Terms { legs: Legs::Two, seed, ..Terms::default() };
        Self {
            menu: Menu::default(),
            terms,
            rounds: None,
            view: BoardView::new(&next),
            next,
            unfinished: None,
        }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn board(&self) -> &Board {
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

    fn deal(&mut self, size: Size) {
        self.next = deal(size, self.rounds, self.terms.seed);
        self.view.update(&self.next);
    }

    fn accept(&mut self, item: Item, cx: &mut Context) {
        match item {
            Item::Play => {
                cx.go(Place::Play(Record::new(self.board().clone(), self.terms.clone()).into()));
                self.terms.seed = self.terms.seed.wrapping_add(1);
                self.deal(self.board().size());
            }
            Item::Continue => cx.go(Place::Continue),
            Item::Open => cx.effect(Effect::List),
            Item::Puzzles => cx.effect(Effect::ListPuzzles),
            Item::Combo => cx.ask(Request::Act(Action::Show(Tab::Combo))),
            Item::Editor => cx.go(Place::Editor(None)),
            Item::Settings => cx.ask(Request::Act(Action::Settings)),
            Item::Size => cx.dialog(prompt::size(cx.lang)),
            Item::Rounds => cx.dialog(prompt::rounds(cx.lang)),
            Item::Name(seat) => {
                cx.dialog(prompt::name(seat, &self.terms.player(seat).name, cx.lang))
            }
            Item::Legs | Item::Level(_) => self.adjust(item, 1),
        }
    }

    fn adjust(&mut self, item: Item, by: isize) {
        let size = self.board().size();
        match item {
            Item::Size => {
                let side = |side: u16| side.saturating_add_signed(by as i16);
                self.deal(Size::new(side(size.rows()), side(size.cols())).unwrap_or(size));
            }
            Item::Rounds => {
                self.rounds = Some(
                    self.board()
                        .rounds()
                        .saturating_add_signed(by as i32)
                        .clamp(1, Board::MAX_ROUNDS),
                );
                self.deal(size);
            }
            Item::Legs => self.terms.legs = cycle(&[Legs::One, Legs::Two], self.terms.legs, by),
            Item::Level(seat) => {
                let player = &mut self.terms.players[seat as usize];
                player.level = cycle(&Level::ALL, player.level, by);
            }
            _ => {}
        }
    }
}

fn deal(size: Size, rounds: Option<u32>, seed: u64) -> Position {
    let board = Board::generate(size, rounds.unwrap_or(size.default_rounds()), seed);
    Position::new(board.expect("the rounds are kept in range"))
}

impl Screen for Start {
    fn mode(&self) -> Mode {
        Mode::Start
    }

    fn enter(&mut self, cx: &mut Context) {
        self.menu = Menu::default();
        if self.unfinished.is_none() {
            cx.effect(Effect::FindNewestGame);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let items = self.items();
        match (self.menu.act(&action, items.len()), action) {
            (Some(Choice::Accept), _) => self.accept(items[self.menu.selected], cx),
            (Some(Choice::Adjust(by)), _) => self.adjust(items[self.menu.selected], by),
            (None, Action::Continue) => cx.go(Place::Continue),
            (None, Action::SetSize(size)) => self.deal(size),
            (None, Action::SetRounds(rounds)) => {
                self.rounds = Some(rounds);
                self.deal(self.board().size());
            }
            (None, Action::SetName(seat, name)) => self.terms.players[seat as usize].name = name,
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

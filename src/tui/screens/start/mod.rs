//! The start screen: the terms of a new match, and the way to everything else.

mod view;

use std::any::Any;
use std::path::PathBuf;

use ratatui::layout::Rect;

use super::editor::Editor;
use super::play::{Play, Series};
use crate::domino::{Board, Legs, Level, Player, Record, Rule, Seat, Size, Terms};
use crate::scenario::{Deal, Game};
use crate::store::habits::Habits;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Request, Tab};
use crate::tui::dialogs::{picker, prompt, settings};
use crate::tui::effect::Effect;
use crate::tui::keymap::{Keymap, table};
use crate::tui::screen::{Controls, Gesture, Screen};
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
    Board,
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
    habits: Habits,
    /// The deal that comes next.
    deal: Deal,
    /// Whether Play starts on a random board instead.
    is_random: bool,
    size: Size,
    /// Follows the size until the player sets it.
    rounds: Option<u32>,
    unfinished: Option<Unfinished>,
    /// The editor as it was left.
    editor: Option<Box<Editor>>,
}

impl Start {
    pub fn new(habits: Habits, seed: u64) -> Self {
        Self {
            menu: Menu::default(),
            terms: Terms {
                legs: Legs::Two,
                rule: habits.rule(),
                seed,
                players: habits.players(),
                ..Terms::default()
            },
            deal: habits.fresh_deal(habits.rule(), seed),
            habits,
            is_random: false,
            size: Size::default(),
            rounds: None,
            unfinished: None,
            editor: None,
        }
    }

    /// Starts a match on `board`, on the terms that are set.
    pub fn play(&mut self, board: Board, rule: Rule, cx: &mut Context) {
        cx.open(Play::new(Record::new(board, Terms { rule, ..self.terms.clone() }).into()));
        self.terms.seed = self.terms.seed.wrapping_add(1);
    }

    /// Starts the next deal, as a match of `series`.
    pub fn deal(&mut self, terms: Terms, series: Series, cx: &mut Context) {
        self.choose_rule(terms.rule, cx);
        let seed = self.terms.seed.wrapping_add(1);
        cx.open(Play::new(self.deal.record(Terms { seed, ..terms }).into()).in_series(series));
        self.habits.note_deal(self.deal);
        (self.deal, self.terms.seed) = (self.habits.fresh_deal(self.terms.rule, seed), seed);
        self.remember(cx);
    }

    pub fn remember(&self, cx: &mut Context) {
        cx.effect(Effect::Remember(self.habits.clone()));
    }

    fn choose_rule(&mut self, rule: Rule, cx: &mut Context) {
        if rule != self.terms.rule {
            (self.terms.rule, self.deal) = (rule, self.habits.fresh_deal(rule, self.terms.seed));
            self.habits.note_rule(rule);
            self.remember(cx);
        }
    }

    fn change_player(&mut self, seat: Seat, change: impl FnOnce(&mut Player), cx: &mut Context) {
        change(self.terms.player_mut(seat));
        self.habits.note_players(&self.terms);
        self.remember(cx);
    }

    pub fn edit(&mut self, cx: &mut Context) {
        let left = self.editor.take().map(|editor| *editor);
        let fresh = || {
            Editor::resuming(
                Record::new(
                    self.random_board(),
                    Terms { rule: self.terms.rule, ..Terms::default() },
                )
                .into(),
                self.terms.seed,
            )
        };
        cx.open(left.unwrap_or_else(fresh));
    }

    /// Finds what Continue would return to, unless a game was left in this run.
    pub fn look_for_game(&mut self, cx: &mut Context) {
        if !matches!(self.unfinished, Some(Unfinished::Left(_))) {
            cx.effect(Effect::FindNewestGame(cx.reply(
                |start: &mut Self, newest: Option<(_, Game)>, _| {
                    start.unfinished =
                        newest.map(|(path, game)| Unfinished::Saved(path, game.record));
                    start.menu.selected = start.menu.selected.min(start.items().len() - 1);
                },
            )));
        }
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
            Some(Choice::Adjust(by)) => self.adjust(item, by, cx),
            None => {}
        }
    }

    fn random_board(&self) -> Board {
        Board::generate(self.size, self.random_rounds(), self.terms.seed)
            .expect("the rounds are kept in range")
    }

    fn random_rounds(&self) -> u32 {
        self.rounds.unwrap_or(self.size.default_rounds())
    }

    /// The size and the rounds of the match that Play starts.
    fn shape(&self) -> (Size, u32) {
        let board = self.deal.board(0);
        if self.is_random {
            (self.size, self.random_rounds())
        } else {
            (board.size(), board.rounds())
        }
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
            Item::Board,
            Item::Size,
            Item::Rounds,
            Item::Legs,
        ]);
        items.extend(Seat::BOTH.into_iter().flat_map(|seat| [Item::Level(seat), Item::Name(seat)]));
        items
    }

    /// Only a random board has a size to choose.
    fn set_size(&mut self, size: Size) {
        (self.size, self.is_random) = (size, true);
    }

    fn set_rounds(&mut self, rounds: u32) {
        self.set_size(self.shape().0);
        self.rounds = Some(rounds.clamp(1, Board::MAX_ROUNDS));
    }

    fn accept(&mut self, item: Item, cx: &mut Context) {
        match item {
            Item::Play if self.is_random => self.play(self.random_board(), self.terms.rule, cx),
            Item::Play => self.deal(self.terms.clone(), Series::default(), cx),
            Item::Continue => self.resume(cx),
            Item::Open => picker::files(cx),
            Item::Puzzles => picker::puzzles(cx),
            Item::Combo => cx.ask(Request::Show(Tab::Combo)),
            Item::Editor => self.edit(cx),
            Item::Settings => settings::open(cx),
            Item::Board => {
                let choose = |start: &mut Self, deal, _: &mut _| {
                    (start.deal, start.is_random) = (deal, false)
                };
                prompt::deal(self.terms.rule, cx.reply(choose), cx);
            }
            Item::Size => {
                prompt::size(cx.reply(|start: &mut Self, size, _| start.set_size(size)), cx)
            }
            Item::Rounds => {
                prompt::rounds(cx.reply(|start: &mut Self, rounds, _| start.set_rounds(rounds)), cx)
            }
            Item::Name(seat) => {
                let rename = move |start: &mut Self, name, cx: &mut _| {
                    start.change_player(seat, |player| player.name = name, cx)
                };
                prompt::name(&self.terms.player(seat).name, cx.reply(rename), cx);
            }
            Item::Legs | Item::Level(_) => self.adjust(item, 1, cx),
        }
    }

    fn adjust(&mut self, item: Item, by: isize, cx: &mut Context) {
        let (size, rounds) = self.shape();
        match item {
            Item::Play => self.choose_rule(cycle(&Rule::BOTH, self.terms.rule, by), cx),
            Item::Board => self.is_random ^= true,
            Item::Size => {
                let side = |side: u16| side.saturating_add_signed(by as i16);
                self.set_size(Size::new(side(size.rows()), side(size.cols())).unwrap_or(size));
            }
            Item::Rounds => self.set_rounds(rounds.saturating_add_signed(by as i32)),
            Item::Legs => self.terms.legs = cycle(&[Legs::One, Legs::Two], self.terms.legs, by),
            Item::Level(seat) => self.change_player(
                seat,
                |player| player.level = cycle(&Level::ALL, player.level, by),
                cx,
            ),
            _ => {}
        }
    }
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
        self.look_for_game(cx);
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
        if let Gesture::Game(rule) = gesture {
            if rule == self.terms.rule {
                return self.accept(Item::Play, cx);
            }
            return self.choose_rule(rule, cx);
        }
        let choice = self.menu.point(gesture, self.items().len());
        self.follow(choice, cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

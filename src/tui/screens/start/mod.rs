//! The start screen: the terms of a new match, and the way to everything else.

mod view;

use ratatui::layout::Rect;

use super::editor::Editor;
use super::play::Play;
use crate::domino::{Board, Direction, Legs, Level, Player, Record, Rule, Seat, Size, Terms};
use crate::scenario::{Deal, Game, Series};
use crate::store::autosave::{self, Kind};
use crate::store::results::{Pairing, Results};
use crate::tui::core::{
    Canvas, Context, Controls, Document, Failure, Gesture, Keymap, Request, Screen, Subject, Tab,
    keys,
};
use crate::tui::dialogs::{picker, prompt, settings};
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, cycle};
use crate::words::Lang;

#[derive(Clone, Copy)]
pub enum Action {
    Menu(MenuAction),
    Continue,
    LeaveOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    Opponent,
    Puzzles,
    Options,
    Open,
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

pub struct Start {
    selected: Item,
    /// Whether the options of a match are shown in place of the main menu.
    shows_options: bool,
    results: Results,
    terms: Terms,
    /// The players in the habits when they were last looked at. Two computers never get there.
    remembered: [Player; 2],
    /// The deal that comes next.
    deal: Deal,
    /// Whether Play starts on a random board instead.
    is_random: bool,
    size: Size,
    /// Follows the size until the player sets it.
    rounds: Option<u32>,
    /// The game that Continue would return to.
    unfinished: Option<Game>,
}

impl Start {
    pub fn new(cx: &Context) -> Self {
        Self {
            selected: Item::Play,
            shows_options: false,
            results: Results::default(),
            terms: cx.habits.terms(cx.seed),
            remembered: cx.habits.terms(0).players,
            deal: cx.habits.fresh_deal(cx.habits.rule(), cx.seed),
            is_random: false,
            size: Size::default(),
            rounds: None,
            unfinished: None,
        }
    }

    fn play(&mut self, cx: &mut Context) {
        self.show_options(false);
        if self.is_random {
            let seed = cx.next_seed();
            let board = Board::generate(self.size, self.random_rounds(), seed);
            let terms = Terms { seed, ..self.terms.clone() };
            Play::start(
                Record::new(board.expect("the rounds are kept in range"), terms).into(),
                cx,
            );
        } else {
            Play::deal(self.deal, self.terms.clone(), Series::default(), cx);
        }
    }

    fn choose_rule(&mut self, rule: Rule, cx: &mut Context) {
        (self.terms.rule, self.deal) = (rule, cx.habits.fresh_deal(rule, cx.seed));
        cx.remember(move |habits| habits.note_rule(rule));
    }

    fn change_player(&mut self, seat: Seat, change: impl FnOnce(&mut Player), cx: &mut Context) {
        change(self.terms.player_mut(seat));
        let (before, now) = (cx.habits.terms(0), self.terms.clone());
        cx.remember(move |habits| habits.note_players(&before, &now));
        self.remembered = cx.habits.terms(0).players;
    }

    /// Looks again, as another window may have let a game go.
    fn resume(&mut self, cx: &mut Context) {
        let open = cx.then(|game, cx| match game {
            Some(game) => cx.open(Subject::Resumed(game)),
            None => cx.tell(cx.lang.nothing_to_continue()),
        });
        Document::recall(Kind::Game, open, cx);
        self.selected = Item::Play;
    }

    fn menu(&self) -> Menu {
        Menu { selected: self.items().iter().position(|&item| item == self.selected).unwrap_or(0) }
    }

    /// Moves in the menu, and does what is chosen in it.
    fn follow(
        &mut self,
        choose: impl FnOnce(&mut Menu, usize) -> Option<Choice>,
        cx: &mut Context,
    ) {
        let (mut menu, items) = (self.menu(), self.items());
        let choice = choose(&mut menu, items.len());
        self.selected = items[menu.selected];
        match choice {
            Some(Choice::Accept) => self.accept(self.selected, cx),
            Some(Choice::Adjust(by)) => self.adjust(self.selected, by, cx),
            None => {}
        }
    }

    fn show_options(&mut self, shows_options: bool) {
        self.shows_options = shows_options;
        self.selected = if shows_options { Item::Board } else { Item::Play };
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
        use Item::*;
        if self.shows_options {
            let [one, two] = Seat::BOTH;
            return vec![
                Play,
                Board,
                Size,
                Rounds,
                Legs,
                Level(one),
                Name(one),
                Level(two),
                Name(two),
            ];
        }
        let first = self.unfinished.as_ref().map(|_| Continue);
        first
            .into_iter()
            .chain([Play, Opponent, Puzzles, Options, Open, Combo, Editor, Settings])
            .collect()
    }

    /// Only a random board has a size to choose.
    fn set_size(&mut self, size: Size) {
        (self.size, self.is_random) = (size, true);
    }

    fn set_rounds(&mut self, rounds: u32) {
        let (size, _) = self.shape();
        self.set_size(size);
        self.rounds = Some(rounds.clamp(1, Board::MAX_ROUNDS));
    }

    fn accept(&mut self, item: Item, cx: &mut Context) {
        match item {
            Item::Play | Item::Opponent => self.play(cx),
            Item::Options => self.show_options(true),
            Item::Continue => self.resume(cx),
            Item::Open => picker::files(cx),
            Item::Puzzles => picker::puzzles(cx),
            Item::Combo => cx.ask(Request::Show(Tab::Combo)),
            Item::Editor => Editor::open_draft(cx),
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
            Item::Opponent => self.adjust(Item::Level(Pairing::seat(&self.terms).other()), by, cx),
            Item::Board => self.is_random = !self.is_random,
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
        let is_setting = self.shows_options && self.selected != Item::Play;
        let enter = if is_setting { Lang::key_change } else { Lang::key_select };
        let mut keys = MenuAction::keys(true, enter, Action::Menu);
        if self.shows_options {
            keys.key(keys::BACK, Action::LeaveOptions, Lang::key_back);
        }
        keys.key(keys::letter('c'), Action::Continue, Lang::key_continue).unhinted();
        keys.screen()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Continue => self.resume(cx),
            Action::LeaveOptions => self.show_options(false),
            Action::Menu(action) => self.follow(|menu, rows| menu.act(action, rows), cx),
        }
    }
}

impl Screen for Start {
    fn enter(&mut self, cx: &mut Context) {
        // A game may have dealt since, or the command line.
        if cx.habits.has_played(self.deal) || cx.habits.rule() != self.terms.rule {
            self.terms.rule = cx.habits.rule();
            self.deal = cx.habits.fresh_deal(self.terms.rule, cx.seed);
        }
        let remembered = cx.habits.terms(0).players;
        if remembered != self.remembered {
            self.terms.players.clone_from(&remembered);
            self.remembered = remembered;
        }
        let keep = cx.then(|results, cx| cx.results = results);
        // A record that cannot be read is reported when a match cannot be added to it.
        cx.fetch(keep, |folders, _| Results::load(&folders.state).unwrap_or_default());
        let found = cx.reply(|start: &mut Self, game, _| start.unfinished = game);
        cx.fetch(found, |folders, failures| {
            let report = |error| failures.push(Failure::Saved(error));
            autosave::newest(&folders.state, Kind::Game, report)?.scenario.into_game()
        });
    }

    fn tick(&mut self, cx: &mut Context) {
        self.results.clone_from(&cx.results);
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        match gesture {
            Gesture::Card(index) if Rule::BOTH[index] == self.terms.rule => self.play(cx),
            Gesture::Card(index) => self.choose_rule(Rule::BOTH[index], cx),
            Gesture::Row(index) if self.items().get(index) == Some(&Item::Opponent) => {
                self.point(Gesture::Adjust(index, Direction::East), cx);
            }
            _ => self.follow(|menu, rows| menu.point(gesture, rows), cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_all(canvas, area);
    }
}

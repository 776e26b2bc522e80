//! The start screen: the main menu, and the options for a new match.
//!
//! A match is played on a random board or on a "deal", one of the numbered pairs of boards that
//! come with topple. The "habits" are the choices that are remembered between runs, such as the
//! players, the rule and the deals played lately.

mod view;

use crate::domino::{
    Board, Direction, Legs, Level, Player, PuzzleLevel, Record, Rule, Seat, Size, Terms,
};
use crate::scenario::{Deal, Game};
use crate::session::start_deal;
use crate::store::autosave::Kind;
use crate::store::results::Pairing;
use crate::tui::core::{Bindings, Context, Event, Gesture, Keymap, Next, Place, Tab, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, cycle};
use crate::words::Lang;

#[derive(Clone)]
enum Action {
    Menu(MenuAction),
    Continue,
    LeaveOptions,
    SetDeal(Deal),
    SetSize(Size),
    SetRounds(u32),
    SetName(String),
}

/// A row of the main menu or of the match options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    Opponent,
    Rule,
    Puzzles,
    Lessons,
    Options,
    PastMatches,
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

impl Item {
    /// Whether Left and Right change the value in this row.
    fn is_adjustable(self) -> bool {
        use Item::*;
        matches!(self, Opponent | Rule | Board | Size | Rounds | Legs | Level(_))
    }
}

pub struct Start {
    selected: Item,
    /// Whether the options of a match are shown in place of the main menu.
    shows_options: bool,
    terms: Terms,
    /// The players that the habits held when this screen last read them. `refresh` compares the
    /// habits with this to notice a change made elsewhere. It cannot compare them with `terms`,
    /// which may have two computer players, a choice that the habits never store.
    remembered: [Player; 2],
    /// The deal that the next match will use, unless `is_random` is set.
    deal: Deal,
    /// Whether the next match uses a random board instead of `deal`.
    is_random: bool,
    size: Size,
    /// The number of rounds for a random board. `None` means the default for `size`.
    rounds: Option<u32>,
    /// The autosaved game that the menu's Continue row describes and would resume.
    unfinished: Option<Game>,
    puzzle_level: PuzzleLevel,
    dialog: Dialog<Action>,
}

impl Start {
    pub fn new(cx: &Context) -> Self {
        Self {
            selected: Item::Play,
            shows_options: false,
            terms: cx.store.habits.terms(cx.seed),
            remembered: cx.store.habits.terms(0).players,
            deal: cx.store.habits.fresh_deal(cx.store.habits.rule(), cx.seed),
            is_random: false,
            size: Size::default(),
            rounds: None,
            unfinished: None,
            puzzle_level: PuzzleLevel::default(),
            dialog: Dialog::Closed,
        }
    }

    fn play(&mut self, cx: &mut Context) -> Next {
        self.show_options(false);
        let terms = Terms { seed: cx.next_seed(), ..self.terms.clone() };
        let record = if self.is_random {
            let board = Board::generate(self.size, self.random_rounds(), terms.seed);
            Record::new(board.expect("the rounds are kept in range"), terms)
        } else {
            start_deal(self.deal, terms, &mut cx.store)
        };
        Place::play(record.into()).into()
    }

    fn choose_rule(&mut self, rule: Rule, cx: &mut Context) {
        self.terms.rule = rule;
        self.deal = cx.store.habits.fresh_deal(rule, cx.seed);
        cx.store.remember(|habits| habits.note_rule(rule));
    }

    fn change_player(&mut self, seat: Seat, change: impl FnOnce(&mut Player), cx: &mut Context) {
        change(self.terms.player_mut(seat));
        let before = cx.store.habits.terms(0);
        cx.store.remember(|habits| habits.note_players(&before, &self.terms));
        self.remembered = cx.store.habits.terms(0).players;
    }

    /// Resumes an unfinished game. The autosaves are read again instead of using `unfinished`,
    /// because another topple process may have closed its game since, which makes that game
    /// available.
    fn resume(&mut self, cx: &mut Context) -> Next {
        self.selected = Item::Play;
        let Some(game) = cx.resume_newest(Kind::Game) else {
            cx.tell(cx.lang.nothing_to_continue());
            return Next::Stay;
        };
        Place::Resumed(game).into()
    }

    fn menu(&self) -> Menu {
        Menu { selected: self.items().iter().position(|&item| item == self.selected).unwrap_or(0) }
    }

    fn show_options(&mut self, shows_options: bool) {
        self.shows_options = shows_options;
        self.selected = if shows_options { Item::Board } else { Item::Play };
    }

    fn random_rounds(&self) -> u32 {
        self.rounds.unwrap_or(self.size.default_rounds())
    }

    /// The board size and the number of rounds that the next match will have.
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
                Rule,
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
            .chain([
                Play,
                Opponent,
                Rule,
                Puzzles,
                Lessons,
                Options,
                PastMatches,
                Open,
                Combo,
                Editor,
                Settings,
            ])
            .collect()
    }

    /// Sets the board size, and switches to a random board because a deal's size is fixed.
    fn set_size(&mut self, size: Size) {
        self.size = size;
        self.is_random = true;
    }

    fn set_rounds(&mut self, rounds: u32) {
        let (size, _) = self.shape();
        self.set_size(size);
        self.rounds = Some(rounds.clamp(1, Board::MAX_ROUNDS));
    }

    fn accept(&mut self, item: Item, cx: &mut Context) -> Next {
        let lang = cx.lang;
        match item {
            Item::Rule if self.shows_options => self.adjust(item, 1, cx),
            Item::Play | Item::Opponent | Item::Rule => return self.play(cx),
            Item::Continue => return self.resume(cx),
            Item::Open => return Place::Folder(cx.store.listing()).into(),
            Item::Puzzles => return Place::Puzzles.into(),
            Item::Lessons => return Place::Lessons.into(),
            Item::PastMatches => return Place::PastMatches.into(),
            Item::Combo => return Place::Tab(Tab::Combo).into(),
            Item::Editor => return Place::Draft.into(),
            Item::Settings => return Place::Settings.into(),
            Item::Options => self.show_options(true),
            Item::Board => {
                self.dialog = Dialog::Prompt(Prompt::deal(self.terms.rule, Action::SetDeal, lang));
            }
            Item::Size => self.dialog = Dialog::Prompt(Prompt::size(Action::SetSize, lang)),
            Item::Rounds => self.dialog = Dialog::Prompt(Prompt::rounds(Action::SetRounds, lang)),
            Item::Name(seat) => {
                let name = &self.terms.player(seat).name;
                self.dialog = Dialog::Prompt(Prompt::name(name, Action::SetName, lang));
            }
            Item::Legs | Item::Level(_) => self.adjust(item, 1, cx),
        }
        Next::Stay
    }

    fn adjust(&mut self, item: Item, by: isize, cx: &mut Context) {
        let (size, rounds) = self.shape();
        match item {
            Item::Rule => self.choose_rule(cycle(&Rule::BOTH, self.terms.rule, by), cx),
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

    fn keys(&self) -> Keymap<Action> {
        let is_setting = self.shows_options && self.selected != Item::Play;
        let enter = if is_setting { Lang::key_change } else { Lang::key_select };
        let mut keys = MenuAction::keys(self.selected.is_adjustable(), enter, Action::Menu);
        if self.shows_options {
            keys.key(keys::BACK, Action::LeaveOptions, Lang::key_back);
        }
        keys.key(keys::letter('c'), Action::Continue, Lang::key_continue).unhinted();
        keys.screen()
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| self.keys().bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let action = match *event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Shown => {
                self.refresh(cx);
                None
            }
            Event::Mouse(Gesture::Row(index))
                if matches!(self.items().get(index), Some(Item::Opponent | Item::Rule)) =>
            {
                Some(Action::Menu(MenuAction::Mouse(Gesture::Adjust(index, Direction::East))))
            }
            Event::Mouse(gesture) => Some(Action::Menu(MenuAction::Mouse(gesture))),
            _ => self.keys().action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Menu(action) => {
                let mut menu = self.menu();
                let items = self.items();
                let choice = menu.act(action, items.len());
                self.selected = items[menu.selected];
                match choice {
                    Some(Choice::Accept) => return self.accept(self.selected, cx),
                    Some(Choice::Adjust(by)) => self.adjust(self.selected, by, cx),
                    None => {}
                }
            }
            Action::Continue => return self.resume(cx),
            Action::LeaveOptions => self.show_options(false),
            Action::SetDeal(deal) => {
                self.deal = deal;
                self.is_random = false;
            }
            Action::SetSize(size) => self.set_size(size),
            Action::SetRounds(rounds) => self.set_rounds(rounds),
            Action::SetName(name) => {
                if let Item::Name(seat) = self.selected {
                    self.change_player(seat, |player| player.name = name, cx);
                }
            }
        }
        Next::Stay
    }

    /// Updates the menu from the store, which other screens and other topple processes may have
    /// changed since this screen was last shown.
    fn refresh(&mut self, cx: &mut Context) {
        // Choose a new deal if the current one has been played, or the rule has been changed, since
        // this screen was last shown.
        if cx.store.habits.has_played(self.deal) || cx.store.habits.rule() != self.terms.rule {
            self.terms.rule = cx.store.habits.rule();
            self.deal = cx.store.habits.fresh_deal(self.terms.rule, cx.seed);
        }
        let remembered = cx.store.habits.terms(0).players;
        if remembered != self.remembered {
            self.terms.players.clone_from(&remembered);
            self.remembered = remembered;
        }
        cx.store.reload_results();
        self.puzzle_level = cx.store.streak().level();
        self.unfinished = cx.resume_newest(Kind::Game).and_then(|game| game.scenario.into_game());
    }
}

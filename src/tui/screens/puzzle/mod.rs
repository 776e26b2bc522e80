//! The puzzle screen. A puzzle is a position from which the player must reach a target score, or
//! hold the attacker to it.
//!
//! A puzzle is generated, bundled with topple (a "lesson"), read from a file, or made from one of
//! the player's mistakes in a match (an "exercise"). The "script" is the queue of moves that are
//! played automatically, such as the opponent's reply or the revealed answer.

mod source;
mod view;

use std::time::Instant;

use crate::scenario::{Game, Goal, Scenario, bundled};
use crate::session::{
    AnalysisStart, Demand, Document, Ending, Endless, Exercise, PAUSE_BEFORE_REPLY, Puzzle,
};
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Bindings, Context, Event, KeyGuard, Keymap, Next, Place, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::{BoardView, ZoomKey};
use crate::tui::widgets::cursor::{Cursor, CursorAction, HINT, Mode, NEXT};
use crate::words::Lang;
use source::PuzzleSource;

const ANSWER: Key = letter('a');

pub struct PuzzleScreen {
    puzzle: Puzzle,
    source: PuzzleSource,
    pub document: Document,
    pub view: BoardView,
    cursor: Cursor,
    /// When the last move's animation ends, which may be in the past or the future.
    shown_at: Instant,
    /// Keeps the Enter that made a move from also going on to the next puzzle, if the key is held
    /// or pressed twice.
    guard: KeyGuard,
    dialog: Dialog<Action>,
}

#[derive(Clone, Copy)]
enum Action {
    Cursor(CursorAction),
    AskCell,
    Hint,
    TakeBack,
    ShowAnswer,
    Analyse,
    GoOn,
    View(ZoomKey),
}

impl PuzzleScreen {
    /// A screen that goes through `exercises` in order, or `None` if the list is empty.
    pub fn of_exercises(exercises: Vec<Exercise>, cx: &Context) -> Option<Self> {
        let first = exercises.first()?.puzzle.clone();
        let source = PuzzleSource::Exercises { exercises, current: 0 };
        Some(Self::new(source.start(first, cx), source, Document::default(), cx))
    }

    pub fn of_game(game: Game, goal: Goal, document: Document, cx: &Context) -> Self {
        let source = PuzzleSource::Single { bundled: bundled::puzzle_name(&game) };
        let puzzle = Puzzle::new(game, goal, Demand::EveryMove, &cx.workers);
        Self::new(puzzle, source, document, cx)
    }

    /// A screen with an endless series of generated puzzles, starting at the difficulty level that
    /// the player has reached. These puzzles are never autosaved.
    pub fn endless(cx: &mut Context) -> Self {
        // Each puzzle of a series uses the previous puzzle's seed plus 1, and `next_seed` also
        // counts up by 1. Multiplying puts the series of one run far apart, so that a second series
        // does not repeat the puzzles of the first.
        let seed = cx.next_seed().wrapping_mul(1_000_003);
        let mut endless = Endless::new(cx.store.streak(), seed, &cx.workers);
        let first = endless.next_puzzle();
        let source = PuzzleSource::Endless(endless.into());
        Self::new(source.start(first, cx), source, Document::default(), cx)
    }

    pub fn has_exercises(&self) -> bool {
        self.source.exercise().is_some()
    }

    fn new(puzzle: Puzzle, source: PuzzleSource, document: Document, cx: &Context) -> Self {
        let mut screen = Self {
            puzzle,
            source,
            document,
            view: BoardView::default(),
            cursor: Cursor::default(),
            shown_at: cx.now,
            guard: KeyGuard::default(),
            dialog: Dialog::Closed,
        };
        screen.show_start();
        screen
    }

    /// Shows a new puzzle, with the cursor on the first playable cell. The cursor's usual place,
    /// near the last move, would often give the answer away.
    fn show_start(&mut self) {
        let first = self.puzzle.game().position().playable().next();
        self.cursor = Cursor { cell: first.unwrap_or_default(), ..Cursor::default() };
        self.show_position();
        self.view.focus(self.cursor.cell);
    }

    /// Brings the board and the cursor up to date with the puzzle.
    fn show_position(&mut self) {
        self.view.update(self.puzzle.game().position());
        self.show_turn();
    }

    fn show_turn(&mut self) {
        if self.puzzle.is_choosing() {
            self.cursor.begin_turn(self.puzzle.game(), &mut self.view);
        } else {
            self.cursor.wait();
        }
    }

    /// Shows the move that has just been made, and starts its animation.
    fn show_move(&mut self, cx: &Context) {
        self.show_position();
        self.view.follow(self.puzzle.game().leg(0), None, cx);
        self.shown_at = self.view.falls_until(cx.now).unwrap_or(cx.now);
    }

    fn keys(&self) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match self.puzzle.ending() {
            Some(Ending::Missed { .. } | Ending::OutOfReach(_)) => {
                keys.key(keys::UNDO, Action::TakeBack, Lang::try_again);
                if self.enter_tries_again() {
                    keys.or(keys::ACCEPT, Action::TakeBack).or(keys::SPACE, Action::TakeBack);
                    keys.key(NEXT, Action::GoOn, Lang::key_next_puzzle);
                } else {
                    keys.accept(Action::GoOn, Lang::key_next_puzzle).or(NEXT, Action::GoOn);
                }
                keys.key(ANSWER, Action::ShowAnswer, Lang::key_answer);
                keys.key(keys::ANALYSE, Action::Analyse, Lang::key_analyse).unhinted();
            }
            Some(Ending::Solved(_) | Ending::Revealed { .. }) => {
                keys.accept(Action::GoOn, Lang::key_next_puzzle).or(NEXT, Action::GoOn);
                keys.key(keys::UNDO, Action::TakeBack, Lang::try_again);
                keys.key(keys::ANALYSE, Action::Analyse, Lang::key_analyse);
            }
            None => self.bind_keys_of_play(&mut keys),
        }
        keys.save_as(keys::SAVE);
        ZoomKey::bind(&mut keys, Action::View);
        keys.screen()
    }

    /// Whether Enter retries the puzzle instead of going on. It does after a failed attempt at a
    /// lesson or at a puzzle from a file, because these are not part of a series with a next
    /// puzzle.
    fn enter_tries_again(&self) -> bool {
        let is_missed = self.puzzle.ending().is_some_and(Ending::is_failure);
        is_missed && matches!(self.source, PuzzleSource::Single { .. })
    }

    fn bind_keys_of_play(&self, keys: &mut Keymap<Action>) {
        let mode = self.cursor.mode;
        mode.bind(keys, self.puzzle.game().record().board().size(), Action::Cursor);
        if mode != Mode::Wait {
            keys.key(HINT, Action::Hint, Lang::key_hint);
            keys.key(ANSWER, Action::ShowAnswer, Lang::key_answer);
        }
        keys.key(keys::UNDO, Action::TakeBack, Lang::key_undo);
        if mode != Mode::Aim {
            keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell).unhinted();
            keys.pages(|motion| Action::Cursor(CursorAction::Move(motion)));
        }
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| self.keys().bindings)
    }

    /// The scenario that "Save as" would write, and the screen's `Document`. A generated puzzle or
    /// an exercise is written without the player's moves, so that it can be given to someone else
    /// to solve.
    pub fn work(&mut self) -> (Scenario, &mut Document) {
        let mut game = self.puzzle.to_game();
        if !matches!(self.source, PuzzleSource::Single { .. }) {
            game = Game { record: game.record.afresh(), notes: game.notes.afresh() };
        }
        (game.into(), &mut self.document)
    }

    /// Autosaves the puzzle if any move has been made in it, and records its outcome in the
    /// player's progress or streak.
    fn save_and_count(&mut self, cx: &mut Context) {
        if self.puzzle.game().known() > self.puzzle.game().record().given() {
            self.document.change(self.puzzle.to_game().into(), &cx.store);
        }
        let counted = self.source.count(&self.puzzle, &cx.store);
        cx.warn_if_failed(counted);
    }

    /// When the next move of the script is to be played, or `None` if the script is empty.
    fn script_due(&self) -> Option<Instant> {
        self.puzzle.has_script().then(|| self.shown_at + PAUSE_BEFORE_REPLY)
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        let due = self.view.due(now).into_iter().chain(self.script_due()).min();
        due.filter(|_| !self.dialog.is_open())
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Tick => {
                self.tick(cx);
                None
            }
            Event::Shown => {
                self.cursor.typed_row = None;
                None
            }
            Event::Mouse(gesture) => Some(Action::Cursor(CursorAction::Mouse(*gesture))),
            _ => self.keys().action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(advice) = self.puzzle.poll_hint() {
            self.view.focus(advice.best.cell());
            self.save_and_count(cx);
        }
        if self.puzzle.poll() {
            if self.puzzle.is_choosing() {
                cx.warn(cx.lang.not_judged());
                self.show_position();
            }
            self.show_turn();
            self.save_and_count(cx);
        }
        if self.script_due().is_some_and(|due| due <= cx.now) && self.puzzle.advance() {
            self.show_move(cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if !matches!(action, Action::Cursor(_)) {
            self.cursor.typed_row = None;
        }
        let game = self.puzzle.game();
        match action {
            Action::Cursor(action) => {
                if let Some(tried) = self.cursor.act(action, game, &mut self.view, cx) {
                    self.puzzle.play(tried);
                    self.save_and_count(cx);
                    self.show_move(cx);
                    if matches!(action, CursorAction::Choose) {
                        self.guard = KeyGuard::for_result_shown_at(cx.now);
                    }
                }
            }
            Action::AskCell => {
                let go_to = |cell| Action::Cursor(CursorAction::GoTo(cell));
                let size = game.record().board().size();
                self.dialog = Dialog::Prompt(Prompt::cell(size, go_to, cx.lang));
            }
            Action::Hint => self.puzzle.ask_for_hint(),
            Action::TakeBack => {
                if !self.puzzle.take_back() {
                    cx.tell(cx.lang.nothing_to_undo());
                }
                self.save_and_count(cx);
                self.show_position();
            }
            Action::ShowAnswer => {
                self.puzzle.show_answer();
                self.shown_at = cx.now;
                self.show_position();
            }
            Action::Analyse => {
                let Game { mut record, notes } = self.puzzle.to_game();
                // If the answer was revealed, the moves on the board are the engine's and not the
                // player's, so they are left out of the analysis.
                if matches!(self.puzzle.ending(), Some(Ending::Revealed { .. })) {
                    record = record.afresh();
                }
                let given = record.given();
                let record = record.without_undone().at(given);
                return Place::Analysis(Game { record, notes }, AnalysisStart::Here).into();
            }
            Action::GoOn => return self.go_on(cx),
            Action::View(zoom) => self.view.zoom(zoom),
        }
        Next::Stay
    }

    fn go_on(&mut self, cx: &mut Context) -> Next {
        if !self.guard.admits(cx.now) {
            return Next::Stay;
        }
        let Some(game) = self.source.next() else {
            return self.source.leave(cx);
        };
        self.puzzle = self.source.start(game, cx);
        self.document = Document::default();
        self.show_start();
        Next::Stay
    }
}

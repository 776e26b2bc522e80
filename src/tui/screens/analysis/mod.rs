//! The analysis screen, which compares the move that was played with a best move at any position of
//! a game. The player may also try other moves, which branch off without changing the game.
//!
//! A move's "cost" is how many points it gives away compared with a best move. The "review" is a
//! background search of the whole game for mistakes, and its "lessons" are those mistakes with the
//! most instructive first. A "future" is the rest of a leg under best play after a given move.

mod futures;
mod marks;
mod sentences;
mod view;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::engine::Review;
use crate::scenario::{Deal, Game, Notes, Scenario};
use crate::session::{Analysis, AnalysisStart, Document};
use crate::tui::core::keys::Key;
use crate::tui::core::{Bindings, Context, Event, Gesture, Keymap, Next, Place, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::{BoardView, ZoomKey};
use crate::tui::widgets::cursor::{Cursor, CursorAction, HINT, Mode};
use crate::tui::widgets::menu::cycle;
use crate::tui::widgets::narration;
use crate::words::Lang;
use futures::Visit;

/// The longest that a move's animation lasts on this screen, where many moves are often stepped
/// through in a row.
const FALL: Duration = Duration::from_millis(600);

/// A key that is pressed again within this time is taken to be held down.
const REPEAT: Duration = Duration::from_millis(100);
const ALL_COSTS: Key = keys::letter('c');

pub struct AnalysisBoard {
    analysis: Analysis,
    notes: Notes,
    pub document: Document,
    deal: Option<Deal>,
    pub view: BoardView,
    cursor: Cursor,
    /// Whether to jump to the most instructive mistake when the review finishes. Any action by the
    /// player cancels the jump.
    seeks_key_move: bool,
    /// Whether the player has asked for the best move, which is played once the search has found
    /// it.
    awaits_best_move: bool,
    /// When the key for the best move was last pressed, which tells whether it is being held down.
    best_asked_at: Option<Instant>,
    shows_all_costs: bool,
    /// The round that the player has clicked on in the table of futures. Any other action, except a
    /// change of zoom, clears this.
    visit: Option<Visit>,
    dialog: Dialog<Action>,
}

#[derive(Clone, Copy)]
enum Action {
    Cursor(CursorAction),
    AskCell,
    Best,
    ToggleCosts,
    Visit {
        column: usize,
        round: usize,
    },
    Step(isize),
    /// Go to the position after this many moves of the original game.
    Seek(usize),
    NextMistake,
    PreviousMistake,
    PlayOn,
    View(ZoomKey),
}

impl AnalysisBoard {
    pub fn new(Game { record, notes }: Game, start: AnalysisStart, cx: &Context) -> Self {
        let mut board = Self {
            deal: Deal::of(&record),
            seeks_key_move: matches!(start, AnalysisStart::KeyMove(_)),
            analysis: Analysis::new(record, start, &cx.workers),
            notes,
            document: Document::default(),
            view: BoardView::default(),
            cursor: Cursor::default(),
            awaits_best_move: false,
            best_asked_at: None,
            shows_all_costs: cx.store.habits.shows_all_costs,
            visit: None,
            dialog: Dialog::Closed,
        };
        board.show_position();
        board.seek_key_move();
        board
    }

    fn keys(&self) -> Keymap<Action> {
        let mode = self.cursor.mode;
        let mut keys = Keymap::new();
        let size = self.analysis.game().board().size();
        // The hint bar lists keys in the order in which they are bound, and has room for only the
        // first few. So the cursor's keys come first while a push is being aimed, and later
        // otherwise.
        if mode == Mode::Aim {
            mode.bind(&mut keys, size, Action::Cursor);
        } else if let Some(branch) = self.analysis.branch() {
            keys.key(keys::BACK, Action::Seek(branch), Lang::key_to_game);
        }
        keys.key(keys::ANALYSE, Action::NextMistake, Lang::key_next_mistake)
            .or(Key::Plain(KeyCode::PageDown), Action::NextMistake);
        keys.key(HINT, Action::Best, Lang::key_best);
        let costs = if self.shows_all_costs { Lang::key_hide_costs } else { Lang::key_all_costs };
        keys.key(ALL_COSTS, Action::ToggleCosts, costs);
        keys.group(
            [(keys::UNDO, Action::Step(-1)), (keys::REDO, Action::Step(1))],
            Lang::key_back_on,
        )
        .or(Key::Plain(KeyCode::Backspace), Action::Step(-1));
        if mode != Mode::Aim {
            mode.bind(&mut keys, size, Action::Cursor);
        }
        keys.key(Key::Plain(KeyCode::PageUp), Action::PreviousMistake, Lang::key_previous_mistake)
            .unhinted();
        let ends = [
            (Key::Plain(KeyCode::Home), Action::Seek(0)),
            (Key::Plain(KeyCode::End), Action::Seek(usize::MAX)),
        ];
        keys.group(ends, Lang::key_ends).unhinted();
        keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell).unhinted();
        keys.key(keys::PLAY_ON, Action::PlayOn, Lang::key_play_on).unhinted();
        keys.save_as(keys::SAVE);
        ZoomKey::bind(&mut keys, Action::View);
        keys.screen()
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| self.keys().bindings)
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        let game = Game { record: self.analysis.game().clone(), notes: self.notes.clone() };
        (game.into(), &mut self.document)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let action = match *event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Mouse(Gesture::Step(played) | Gesture::Row(played)) => {
                Some(Action::Seek(played))
            }
            Event::Mouse(Gesture::Future { column, round }) => {
                Some(Action::Visit { column, round })
            }
            Event::Shown => {
                self.cursor.typed_row = None;
                None
            }
            Event::Mouse(gesture) => Some(Action::Cursor(CursorAction::Mouse(gesture))),
            Event::Tick => {
                self.tick(cx);
                None
            }
            _ => self.keys().action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.seeks_key_move = false;
        if !matches!(action, Action::Best) {
            self.awaits_best_move = false;
            self.view.end_animation();
        }
        if !matches!(action, Action::Cursor(_)) {
            self.cursor.typed_row = None;
        }
        if !matches!(action, Action::Visit { .. } | Action::View(_)) {
            self.visit = None;
        }
        let line = self.analysis.line();
        match action {
            Action::Cursor(action) => {
                if let Some(chosen) = self.cursor.act(action, line, &mut self.view, cx) {
                    self.analysis.play(chosen);
                    self.show_move(cx);
                }
            }
            Action::AskCell => {
                let go_to = |cell| Action::Cursor(CursorAction::GoTo(cell));
                self.dialog =
                    Dialog::Prompt(Prompt::cell(line.record().board().size(), go_to, cx.lang));
            }
            Action::Best if self.analysis.is_withheld() => cx.tell(cx.lang.kept_secret()),
            Action::Best => self.ask_for_best_move(cx.now),
            Action::ToggleCosts => {
                let shows_all_costs = !self.shows_all_costs;
                self.shows_all_costs = shows_all_costs;
                cx.store.remember(|habits| habits.shows_all_costs = shows_all_costs);
            }
            Action::Visit { column, round } => self.visit(column, round, cx),
            Action::Step(by) => {
                let before = line.played();
                self.analysis.step(by);
                if self.analysis.line().played() > before {
                    self.show_move(cx)
                } else {
                    self.show_position()
                }
            }
            Action::Seek(played) => self.seek(played),
            Action::NextMistake => self.go_to_mistake(1, cx),
            Action::PreviousMistake => self.go_to_mistake(-1, cx),
            Action::PlayOn => {
                // The player has seen the engine's evaluations, so the new game is marked as aided,
                // in the same way as a game in which a move was undone.
                let notes = Notes { has_undone: true, ..self.notes.clone() };
                let position = Game { record: line.record().clone(), notes };
                return Place::play_on(position, self.analysis.game()).into();
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
        Next::Stay
    }

    /// Handles the key that plays the best move.
    ///
    /// While the key is held down, a repeat is ignored unless the previous move's animation has
    /// ended and the next best move is known. The moves thus play one after another, and none is
    /// left queued when the key is released.
    fn ask_for_best_move(&mut self, now: Instant) {
        let is_held = self.best_asked_at.replace(now).is_some_and(|before| now < before + REPEAT);
        let is_ready = self.view.falls_until(now).is_none() && self.analysis.best_move().is_some();
        if !is_held || is_ready {
            self.view.end_animation();
            self.awaits_best_move = true;
        }
    }

    /// The index, in the review's lessons, of the mistake that was made in the current position. On
    /// a branch, the position where the branch left the game is used. Returns `None` if no mistake
    /// was made there, or if the review has not finished.
    fn lesson_number(&self) -> Option<usize> {
        let here = self.analysis.branch().unwrap_or(self.analysis.line().played());
        self.analysis.review()?.lessons().iter().position(|&index| index == here)
    }

    /// Goes to the next mistake (`by` is 1) or the previous one (`by` is -1) in the review's
    /// lessons, wrapping round at the ends. From a position with no mistake, it goes to the first
    /// lesson.
    fn go_to_mistake(&mut self, by: isize, cx: &mut Context) {
        match self.analysis.review().map(Review::lessons) {
            None => cx.tell(cx.lang.still_reviewing()),
            Some([]) => cx.tell(cx.lang.no_mistakes()),
            Some(lessons) => self.seek(match self.lesson_number() {
                Some(number) => cycle(lessons, lessons[number], by),
                None => lessons[0],
            }),
        }
    }

    /// Shows the position after the attack in `round` of the future in `column`. The panel keeps
    /// the table that was clicked on, instead of showing the futures of the new position.
    fn visit(&mut self, column: usize, round: usize, cx: &Context) {
        let futures = self.visit.take().map_or_else(|| self.futures(), |visit| visit.futures);
        let Some(moves) = futures.moves_up_to(column, round) else { return };
        self.analysis.play_line(futures.start, moves);
        self.visit = Some(Visit { futures, column, round });
        self.show_move(cx);
    }

    /// Jumps to the most instructive mistake, if that jump is pending and the review has finished.
    fn seek_key_move(&mut self) {
        if let Some(review) = self.analysis.review()
            && std::mem::take(&mut self.seeks_key_move)
            && let Some(&index) = review.lessons().first()
        {
            self.seek(index);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.analysis.poll();
        self.seek_key_move();
        if !self.awaits_best_move {
            return;
        }
        match self.analysis.best_move() {
            Some(best) => {
                self.awaits_best_move = false;
                self.analysis.play(best);
                self.show_move(cx);
            }
            None if self.analysis.values.is_searching() => {}
            None => {
                self.awaits_best_move = false;
                if !self.analysis.is_leg_over() {
                    cx.tell(cx.lang.no_best_move());
                }
            }
        }
    }

    fn seek(&mut self, played: usize) {
        self.analysis.seek(played);
        self.show_position();
    }

    /// Updates the board to the current position, and puts the cursor on the move that the game
    /// made from this position, if any.
    fn show_position(&mut self) {
        let line = self.analysis.line();
        self.view.update(line.position());
        self.cursor.typed_row = None;
        if self.analysis.is_leg_over() {
            self.cursor.wait();
            return;
        }
        self.cursor.begin_turn(line, &mut self.view);
        if let Some(played) = self.analysis.played() {
            self.cursor.put(played.cell(), line, &mut self.view);
        }
    }

    fn show_move(&mut self, cx: &Context) {
        self.show_position();
        let line = self.analysis.line();
        self.view.follow(line.leg(line.next_leg()), Some(FALL), cx);
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        if self.dialog.is_open() { None } else { self.view.due(now) }
    }

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let line = self.analysis.line();
        let progress = narration::progress(line, self.deal, line.next_leg(), line.played(), lang);
        let state = match (self.lesson_number(), self.analysis.review()) {
            _ if self.analysis.branch().is_some() => lang.what_if().into(),
            (Some(number), Some(review)) => lang.mistake_of(number + 1, review.lessons().len()),
            _ => lang.analysis().to_owned(),
        };
        progress.iter().map(|round| format!("{state}   {round}")).chain([state.clone()]).collect()
    }
}

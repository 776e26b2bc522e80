//! The analysis board: the value of every move, at any position of a game or off its line.

mod graph;
mod view;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::scenario::{Deal, Game, Notes, Scenario};
use crate::session::{Analysis, Document, Start};
use crate::tui::core::keys::Key;
use crate::tui::core::{Bindings, Context, Event, Gesture, Keymap, Next, Place, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::{BoardView, ZoomKey};
use crate::tui::widgets::cursor::{Cursor, CursorAction, HINT, Mode};
use crate::tui::widgets::narration;
use crate::words::Lang;

/// The longest that a move takes to fall here, where many follow each other.
const FALL: Duration = Duration::from_millis(600);

pub struct AnalysisBoard {
    analysis: Analysis,
    notes: Notes,
    pub document: Document,
    deal: Option<Deal>,
    pub view: BoardView,
    cursor: Cursor,
    /// Whether to go to the move that mattered most when the review ends. Any key cancels this.
    seeks_key_move: bool,
    /// The best moves that have been asked for. Each waits for its proof, and for the one before to fall.
    best_moves_wanted: usize,
    dialog: Dialog<Action>,
}

#[derive(Clone, Copy)]
enum Action {
    Cursor(CursorAction),
    AskCell,
    Best,
    Step(isize),
    /// To the position of the game after so many moves.
    Seek(usize),
    NextMistake,
    PreviousMistake,
    PlayOn,
    View(ZoomKey),
}

impl AnalysisBoard {
    pub fn new(Game { record, notes }: Game, start: Start, cx: &Context) -> Self {
        let mut board = Self {
            deal: Deal::of(&record),
            seeks_key_move: matches!(start, Start::KeyMove(_)),
            analysis: Analysis::new(record, start, &cx.workers),
            notes,
            document: Document::default(),
            view: BoardView::default(),
            cursor: Cursor::default(),
            best_moves_wanted: 0,
            dialog: Dialog::Closed,
        };
        board.show_position();
        board.seek_key_move();
        board
    }

    fn keys(&self) -> Keymap<Action> {
        let mode = self.cursor.mode;
        let mut keys = Keymap::new();
        if let Some(branch) = self.analysis.branch()
            && mode != Mode::Aim
        {
            keys.key(keys::BACK, Action::Seek(branch), Lang::key_to_game);
        }
        keys.group(
            [(keys::UNDO, Action::Step(-1)), (keys::REDO, Action::Step(1))],
            Lang::key_back_on,
        )
        .or(Key::Plain(KeyCode::Backspace), Action::Step(-1));
        keys.key(HINT, Action::Best, Lang::key_best);
        keys.key(keys::ANALYSE, Action::NextMistake, Lang::key_next_mistake)
            .or(Key::Plain(KeyCode::PageDown), Action::NextMistake);
        mode.bind(&mut keys, self.analysis.game().board().size(), Action::Cursor);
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
            self.best_moves_wanted = 0;
            self.view.end_animation();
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
            Action::Best => self.best_moves_wanted += 1,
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
            Action::NextMistake | Action::PreviousMistake => {
                let Some(review) = self.analysis.review() else {
                    cx.tell(cx.lang.still_reviewing());
                    return Next::Stay;
                };
                let here = self.analysis.branch().unwrap_or(line.played());
                let mistakes = review.mistakes();
                // Both go round at the ends.
                let found = match action {
                    Action::NextMistake => {
                        mistakes.iter().find(|&&index| index > here).or(mistakes.first())
                    }
                    _ => mistakes.iter().rfind(|&&index| index < here).or(mistakes.last()),
                };
                match found {
                    Some(&index) => self.seek(index),
                    None => cx.tell(cx.lang.no_mistakes()),
                }
            }
            Action::PlayOn => {
                // The values have been seen, so the new game counts as aided.
                let notes = Notes { has_undone: true, ..self.notes.clone() };
                let position = Game { record: line.record().clone(), notes };
                return Place::play_on(position, self.analysis.game()).into();
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
        Next::Stay
    }

    fn seek_key_move(&mut self) {
        if let Some(review) = self.analysis.review()
            && std::mem::take(&mut self.seeks_key_move)
            && let Some(index) = review.key_move()
        {
            self.seek(index);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.analysis.poll();
        self.seek_key_move();
        if self.best_moves_wanted == 0 || self.view.falls_until(cx.now).is_some() {
            return;
        }
        match self.analysis.best_move() {
            Some(best) => {
                self.best_moves_wanted -= 1;
                self.analysis.play(best);
                self.show_move(cx);
            }
            None if self.analysis.values.is_searching() => {}
            None => {
                self.best_moves_wanted = 0;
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

    /// Shows the position, with the cursor on the move that was played in it.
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
        let state = if self.analysis.branch().is_some() { lang.what_if() } else { lang.analysis() };
        progress.iter().map(|round| format!("{state}   {round}")).chain([state.into()]).collect()
    }
}

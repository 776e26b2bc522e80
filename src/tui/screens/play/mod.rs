//! Live play, between people, against the computer, or as a puzzle.

mod turns;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::domino::{Cell, Direction, Match, Move, Record, Role};
use crate::engine::Advice;
use crate::scenario::{Game, Notes};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::dialogs::prompt;
use crate::tui::jobs::{Answer, Job};
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Place, Request, Screen};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::narration;
use crate::words::Lang;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// A person to choose a cell.
    Choosing,
    /// The attacker to choose a direction.
    Aiming,
    Thinking,
    /// The moment to make the computer's move, so that the one before can be seen first.
    Decided(Move),
    /// Enter, before the computer goes on.
    Paused,
    /// Enter, before the second leg.
    HandOver,
    Over,
}

#[derive(Clone, Copy, Debug)]
enum Hint {
    Pending,
    Given(Advice),
}

pub struct Play {
    game: Match,
    notes: Notes,
    view: BoardView,
    cursor: Cell,
    phase: Phase,
    /// When the last move finished showing.
    shown_at: Option<Instant>,
    hint: Option<Hint>,
    /// Whether confetti may still be falling.
    celebrating: bool,
    record_to: Option<PathBuf>,
}

impl Play {
    pub fn new(Game { record, notes }: Game) -> Self {
        let game = Match::new(record);
        let view = BoardView::new(game.position());
        let phase = if game.is_between_legs() { Phase::HandOver } else { Phase::Choosing };
        Self {
            game,
            notes,
            view,
            cursor: Cell::default(),
            phase,
            shown_at: None,
            hint: None,
            celebrating: false,
            record_to: None,
        }
    }

    pub fn record(&self) -> &Record {
        self.game.record()
    }

    fn snapshot(&self) -> Game {
        Game { record: self.record().clone(), notes: self.notes.clone() }
    }

    /// The leg on the table.
    fn leg(&self) -> usize {
        if self.phase == Phase::HandOver { self.game.last_leg() } else { self.game.next_leg() }
    }

    fn attack(&mut self, direction: Direction, cx: &mut Context) {
        self.make(Move::Attack(self.cursor, direction), cx);
    }

    /// Enter on the cell under the cursor.
    fn choose(&mut self, cx: &mut Context) {
        self.view.focus(self.cursor);
        let attack = Move::Attack(self.cursor, Direction::East);
        if self.game.position().turn() == Some(Role::Defender) {
            self.make(Move::Raise(self.cursor), cx);
        } else if self.game.allows(attack).is_ok() {
            self.phase = Phase::Aiming;
        } else {
            cx.warn(cx.lang.already_down(self.cursor));
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.hint.is_none() {
            self.hint = Some(Hint::Pending);
            cx.ask(Request::Think(Some(Job::Hint(self.game.position().clone()))));
        }
    }

    fn move_cursor(&mut self, action: &Action) {
        if let Some(cell) = self.view.moved(self.cursor, action) {
            self.cursor = cell;
            self.view.focus(cell);
        }
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        match self.phase {
            Phase::Choosing if self.game.position().turn() == Some(Role::Defender) => Mode::Defend,
            Phase::Choosing => Mode::Attack,
            Phase::Aiming => Mode::Aim,
            Phase::Thinking | Phase::Decided(_) | Phase::Paused => Mode::Wait,
            Phase::HandOver | Phase::Over => Mode::Banner,
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.begin_turn(self.phase == Phase::HandOver, cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.view.act(&action);
        match (self.mode(), action) {
            (_, Action::Undo) => self.undo(cx),
            (_, Action::Redo) => self.redo(cx),
            (_, Action::Save) => cx.dialog(prompt::save(self.snapshot().into(), cx.lang)),
            (_, Action::AskCell) => cx.dialog(prompt::cell(self.record().board().size(), cx.lang)),
            (_, Action::RecordTo(path)) => self.start_recording(path, cx),
            (Mode::Banner, Action::Accept) => self.go_on(cx),
            (Mode::Banner, Action::Review) => cx.go(Place::Review(self.snapshot())),
            (Mode::Wait, Action::Accept) => self.pause_or_resume(cx),
            (Mode::Attack | Mode::Aim | Mode::Defend, Action::Hint) => self.ask_for_hint(cx),
            (Mode::Attack | Mode::Defend, Action::Accept) => self.choose(cx),
            (Mode::Attack | Mode::Aim, Action::Shove(direction))
            | (Mode::Aim, Action::Go(direction) | Action::Drag(direction)) => {
                self.attack(direction, cx)
            }
            (Mode::Aim, Action::Back | Action::Accept) => self.phase = Phase::Choosing,
            (Mode::Aim, Action::Point(cell))
                if let Some(direction) = self.cursor.direction_to(cell) =>
            {
                self.attack(direction, cx)
            }
            (Mode::Attack | Mode::Aim | Mode::Defend, Action::Point(cell)) => {
                (self.cursor, self.phase) = (cell, Phase::Choosing);
                self.choose(cx);
            }
            (_, Action::Back) => cx.go(Place::Back),
            (Mode::Aim | Mode::Banner, _) => {}
            (_, action) => self.move_cursor(&action),
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Move(decided) if self.phase == Phase::Thinking => {
                self.phase = Phase::Decided(decided)
            }
            Answer::Hint(advice) => {
                self.hint = Some(Hint::Given(advice));
                self.view.focus(advice.best.cell());
            }
            Answer::Failed if self.phase == Phase::Thinking => self.phase = Phase::Paused,
            _ => self.hint = None,
        }
    }

    fn due(&self, now: Instant) -> Option<Instant> {
        let confetti =
            self.shown_at.filter(|_| self.celebrating).and_then(|since| Banner::due(since, now));
        [self.view.due(now), self.acts_at(now), confetti].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.acts_at(cx.now).is_some_and(|moment| moment <= cx.now) {
            match self.phase {
                Phase::Decided(decided) => self.make(decided, cx),
                _ => self.go_on(cx),
            }
        }
    }

    fn settle(&mut self) {
        self.view.settle();
        self.celebrating = false;
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        narration::progress(&self.game, self.leg(), self.game.played(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

//! Live play, between people, against the computer, or as a puzzle.

mod actions;
mod aids;
mod ending;
mod exercise;
mod phase;
mod record;
mod result;
mod status;
mod turns;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use crate::domino::{Cell, Direction, Leg, Match, Move, Record, Role, Seat};
use crate::engine::Review;
use crate::scenario::{Deal, Game, Notes};
use crate::tui::core::{
    Canvas, Context, Controls, Document, Gesture, Keymap, Screen, Thinking, Travel,
};
use crate::tui::dialogs::{prompt, save};
use crate::tui::screens::replay::Replay;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::narration;
use crate::words::Lang;
use actions::{Action, Mode};
use phase::Phase;

pub use actions::chapter;

pub struct Play {
    game: Match,
    notes: Notes,
    document: Document,
    deal: Option<Deal>,
    pars: Pars,
    view: BoardView,
    cursor: Cell,
    /// The first of the two digits that name a cell.
    typed_row: Option<u16>,
    phase: Phase,
    exercises: Option<Exercises>,
}

/// Positions of a game in which to find a better move than was played.
struct Exercises {
    /// The numbers of those moves.
    moves: Vec<usize>,
    current: usize,
    review: Option<Review>,
}

/// The par of each leg, once the search for them has ended.
#[derive(Default)]
struct Pars {
    of_leg: [Option<u32>; 2],
    search: Option<Thinking>,
}

impl Play {
    pub fn new(Game { record, notes }: Game, document: Document) -> Self {
        let mut game = Match::new(record);
        game.seek(game.played().max(game.record().given()));
        Self {
            deal: Deal::of(game.record()),
            view: BoardView::new(game.position()),
            game,
            notes,
            document,
            pars: Pars::default(),
            cursor: Cell::default(),
            typed_row: None,
            phase: Phase::New,
            exercises: None,
        }
    }

    fn record(&self) -> &Record {
        self.game.record()
    }

    fn snapshot(&self) -> Game {
        Game { record: self.record().clone(), notes: self.notes.clone() }
    }

    /// The number of the leg on the table.
    fn leg(&self) -> usize {
        if self.phase.ending().is_some() { self.game.last_leg() } else { self.game.next_leg() }
    }

    fn table(&self) -> &Leg {
        self.phase.table(&self.game)
    }

    fn review(&self) -> Option<&Review> {
        self.phase.ending()?.review.as_ref()
    }

    fn mover(&self) -> Seat {
        self.game.seat_of(self.game.played())
    }

    fn attack(&mut self, direction: Direction, cx: &mut Context) {
        self.make(Move::Attack(self.cursor, direction), cx);
    }

    fn choose(&mut self, cx: &mut Context) {
        self.view.focus(self.cursor);
        let attack = Move::Attack(self.cursor, Direction::East);
        if self.game.position().turn() == Some(Role::Defender) {
            self.make(Move::Raise(self.cursor), cx);
        } else if self.game.allows(attack).is_err() {
            self.refuse(attack, cx);
        } else if self.forced_attack().is_some() {
            self.make(attack, cx);
        } else {
            self.phase.aim(true);
        }
    }

    fn mode(&self) -> Mode {
        match &self.phase {
            Phase::Person(turn) if turn.is_aiming => Mode::Aim,
            Phase::Person(_) if self.game.position().turn() == Some(Role::Defender) => Mode::Defend,
            Phase::Person(_) => Mode::Attack,
            Phase::New | Phase::Computer { .. } | Phase::Paused | Phase::Judging { .. } => {
                Mode::Wait
            }
            Phase::Judged(judged) if judged.explanation.cost() > 0 && !judged.is_revealed => {
                Mode::Wrong
            }
            Phase::Judged(_) => Mode::Answered,
            Phase::Ended(_) if self.record().is_finished() && self.notes.goal.is_none() => {
                Mode::Result
            }
            Phase::Ended(_) => Mode::Banner,
        }
    }
}

impl Controls for Play {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        actions::keymap(self.mode(), self.record().board().size())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let row = self.typed_row.take();
        match action {
            Action::Digit(digit) => self.type_digit(row, digit, cx),
            Action::NextCell => self.go_to_playable(Direction::East),
            Action::PreviousCell => self.go_to_playable(Direction::West),
            Action::Rematch => self.rematch(cx),
            Action::PlayFollow => self.play_follow(cx),
            Action::PlayHarder => self.play_harder(cx),
            Action::Learn => self.learn(cx),
            Action::Flip => self.flip(),
            Action::TryAgain => self.begin_turn(cx),
            Action::NextExercise => self.next_exercise(cx),
            Action::Undo | Action::Redo if self.exercises.is_some() => self.begin_turn(cx),
            Action::Cursor(motion) => self.put_cursor(self.view.moved(self.cursor, motion)),
            Action::Choose => {
                self.cursor = self.forced_attack().map_or(self.cursor, Move::cell);
                self.choose(cx);
            }
            Action::Unpick => self.phase.aim(false),
            Action::Topple(direction) => self.attack(direction, cx),
            Action::GoOn => self.go_on(cx),
            Action::Pause => self.pause_or_resume(cx),
            Action::Review => cx.push(Replay::reviewing(self.snapshot(), self.review().cloned())),
            Action::Undo => self.undo(cx),
            Action::Redo => self.redo(cx),
            Action::Hint => self.ask_for_hint(cx),
            Action::Save => {
                save::ask(self, |play| (play.snapshot().into(), &mut play.document), cx)
            }
            Action::AskCell => {
                let reply = cx.reply(|play: &mut Self, cell, _| play.put_cursor(cell));
                prompt::cell(self.record().board().size(), reply, cx);
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
    }
}

impl Screen for Play {
    fn document(&self) -> Option<&Document> {
        Some(&self.document)
    }

    fn replaces_its_kind(&self) -> bool {
        self.exercises.is_none()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.typed_row = None;
        if matches!(self.phase, Phase::New) {
            self.move_on(Travel::Redo, cx);
            self.start_recording(cx);
        }
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        self.typed_row = None;
        match (self.mode(), gesture) {
            (Mode::Aim, Gesture::Drag(way)) => self.attack(way, cx),
            (Mode::Aim, Gesture::Cell(cell)) if let Some(way) = self.cursor.direction_to(cell) => {
                self.attack(way, cx)
            }
            (Mode::Attack | Mode::Aim | Mode::Defend, Gesture::Cell(cell)) => {
                self.phase.aim(false);
                self.put_cursor(cell);
                self.choose(cx);
            }

            (Mode::Attack | Mode::Defend | Mode::Wait, _) => {
                self.put_cursor(self.view.pointed(self.cursor, gesture))
            }
            _ => {}
        }
    }

    fn due(&self, now: Instant) -> Option<Instant> {
        let celebration = self.phase.ending().filter(|ending| ending.celebrates);
        let confetti = celebration.and_then(|ending| Banner::due(ending.shown_at, now));
        [self.view.due(now), self.acts_at(), confetti].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Phase::Ended(ending) = &mut self.phase
            && ending.is_counted
        {
            ending.results.clone_from(&cx.results);
        }
        if self.acts_at().is_some_and(|moment| moment <= cx.now) {
            match self.phase {
                Phase::Computer { decided: Some(decided), .. } => self.make(decided, cx),
                _ => self.go_on(cx),
            }
        }
    }

    fn settle(&mut self) {
        self.view.settle();
        if let Phase::Ended(ending) = &mut self.phase {
            ending.celebrates = false;
        }
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        let progress =
            narration::progress(&self.game, self.deal, self.leg(), self.game.played(), lang);
        let Some(Exercises { moves, current, .. }) = &self.exercises else { return progress };
        let exercise = lang.exercise(current + 1, moves.len());
        progress
            .iter()
            .map(|round| format!("{exercise}   {round}"))
            .chain([exercise.clone()])
            .collect()
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.places(area, cx.lang);
        self.view.lay_out(table, self.phase.table(&self.game).last_step(), cx.now);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_table(canvas, area);
    }
}

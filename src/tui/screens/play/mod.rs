//! Live play, between people, against the computer, or as a puzzle.

mod aids;
mod analysis;
mod ending;
mod result;
mod turns;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use crate::domino::{Cell, Direction, Leg, Match, Move, Record, Role, Rule};
use crate::scenario::{Deal, Game, Notes};
use crate::store::games::Autosave;
use crate::store::recording::Recording;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::{prompt, save};
use crate::tui::history::Travel;
use crate::tui::keymap::{Keymap, Motion, table};
use crate::tui::reply::Thinking;
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::screens::replay::Replay;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::board::{BoardView, Zoom};
use crate::tui::widgets::narration;
use crate::words::Lang;
use aids::Aids;
use analysis::Analysis;
pub use ending::Series;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Cursor(Motion),
    /// A row, or the column after it, counted from 0.
    Digit(u16),
    NextCell,
    PreviousCell,
    /// Picks the domino under the cursor, or stands it up.
    Choose,
    Unpick,
    Topple(Direction),
    GoOn,
    Rematch,
    NextDeal,
    PlayFollow,
    Pause,
    Review,
    Undo,
    Redo,
    Hint,
    Save,
    AskCell,
    View(Zoom),
}

/// A situation with its own keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Attack,
    Aim,
    Defend,
    Wait,
    /// Between the legs, or after a puzzle.
    Banner,
    Result,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The screen to come into view.
    New,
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

pub struct Play {
    game: Match,
    notes: Notes,
    deal: Option<Deal>,
    /// The matches before this one.
    series: Series,
    view: BoardView,
    /// A leg that is over, as its last attack left it.
    ended_leg: Option<Leg>,
    cursor: Cell,
    aids: Aids,
    analysis: Analysis,
    phase: Phase,
    /// When the last move finished showing.
    shown_at: Option<Instant>,
    /// Until when Enter may be left over from the last move, and so leaves the result alone.
    guarded_until: Option<Instant>,
    /// Whether confetti may still be falling.
    celebrating: bool,
    /// The job for the computer's move, or for the hint.
    thinking: Option<Thinking>,
    autosave: Autosave,
    /// A file to write after every move, once the player has agreed to replace what it holds.
    recording: Option<Recording>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self::resumed(game, Autosave::default())
    }

    pub fn resumed(Game { record, notes }: Game, autosave: Autosave) -> Self {
        let mut game = Match::new(record);
        game.seek(game.played().max(game.record().given()));
        let view = BoardView::new(game.position());
        Self {
            deal: Deal::of(game.record()),
            game,
            notes,
            series: Series::default(),
            view,
            ended_leg: None,
            aids: Aids::default(),
            analysis: Analysis::default(),
            cursor: Cell::default(),
            phase: Phase::New,
            shown_at: None,
            guarded_until: None,
            celebrating: false,
            thinking: None,
            autosave,
            recording: None,
        }
    }

    pub fn record(&self) -> &Record {
        self.game.record()
    }

    pub fn recorded(self, recording: Option<Recording>) -> Self {
        Self { recording, ..self }
    }

    pub fn in_series(self, series: Series) -> Self {
        Self { series, ..self }
    }

    pub fn is_under_way(&self) -> bool {
        !self.record().is_finished() && self.game.known() > 0
    }

    fn snapshot(&self) -> Game {
        Game { record: self.record().clone(), notes: self.notes.clone() }
    }

    /// The leg on the table.
    fn leg(&self) -> usize {
        if self.phase == Phase::HandOver { self.game.last_leg() } else { self.game.next_leg() }
    }

    fn table(&self) -> &Leg {
        self.ended_leg.as_ref().unwrap_or(self.game.leg(self.leg()))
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
            self.phase = Phase::Aiming;
        }
    }

    fn mode(&self) -> Mode {
        match self.phase {
            Phase::Choosing if self.game.position().turn() == Some(Role::Defender) => Mode::Defend,
            Phase::New | Phase::Choosing => Mode::Attack,
            Phase::Aiming => Mode::Aim,
            Phase::Thinking | Phase::Decided(_) | Phase::Paused => Mode::Wait,
            Phase::Over if self.notes.goal.is_none() => Mode::Result,
            Phase::HandOver | Phase::Over => Mode::Banner,
        }
    }
}

impl Controls for Play {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::play(&[self.mode()], self.record().board().size())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let row = self.aids.typed_row.take();
        match action {
            Action::Digit(digit) => self.type_digit(row, digit, cx),
            Action::NextCell => self.go_to_playable(Direction::East),
            Action::PreviousCell => self.go_to_playable(Direction::West),
            Action::Rematch => self.rematch(cx),
            Action::NextDeal => self.next_deal(self.record().terms().rule, cx),
            Action::PlayFollow => self.next_deal(Rule::Follow, cx),
            Action::Cursor(motion) => self.put_cursor(self.view.moved(self.cursor, motion)),
            Action::Choose => {
                self.cursor = self.forced_attack().map_or(self.cursor, Move::cell);
                self.choose(cx);
            }
            Action::Unpick => self.phase = Phase::Choosing,
            Action::Topple(direction) => self.attack(direction, cx),
            Action::GoOn => self.go_on(cx),
            Action::Pause => self.pause_or_resume(cx),
            Action::Review => {
                cx.open(Replay::reviewing(self.snapshot(), self.analysis.review.clone()))
            }
            Action::Undo => self.undo(cx),
            Action::Redo => self.redo(cx),
            Action::Hint => self.ask_for_hint(cx),
            Action::Save => save::ask(self.snapshot().into(), cx),
            Action::AskCell => {
                let reply = cx.reply(|play: &mut Self, cell, _| play.put_cursor(cell));
                prompt::cell(self.record().board().size(), reply, cx);
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
    }
}

impl Screen for Play {
    fn enter(&mut self, cx: &mut Context) {
        // An answer that came while the game was put aside has been missed.
        self.analysis.forget_jobs();
        match self.phase {
            Phase::New => self.move_on(Travel::Redo, cx),
            Phase::Choosing | Phase::Thinking => self.begin_turn(cx),
            _ => self.analyse(cx),
        }
        self.write_recording(cx);
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        match (self.mode(), gesture) {
            (Mode::Aim, Gesture::Drag(way)) => self.attack(way, cx),
            (Mode::Aim, Gesture::Cell(cell)) if let Some(way) = self.cursor.direction_to(cell) => {
                self.attack(way, cx)
            }
            (Mode::Attack | Mode::Aim | Mode::Defend, Gesture::Cell(cell)) => {
                self.phase = Phase::Choosing;
                self.put_cursor(cell);
                self.choose(cx);
            }
            (Mode::Aim | Mode::Banner | Mode::Result, _) => {}
            (Mode::Attack | Mode::Defend | Mode::Wait, _) => {
                self.put_cursor(self.view.pointed(self.cursor, gesture))
            }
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
        narration::progress(&self.game, self.deal, self.leg(), self.game.played(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

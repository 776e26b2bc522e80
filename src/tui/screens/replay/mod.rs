//! Stepping through a game that was played, with the engine's review if it is asked for.

mod review;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use super::play::Play;
use crate::domino::{Direction, Match};
use crate::scenario::{Game, Notes};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::{prompt, save};
use crate::tui::keymap::{Keymap, table};
use crate::tui::reply::Thinking;
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::widgets::board::{BoardView, Zoom};
use crate::tui::widgets::narration;
use crate::tui::widgets::stepper::{StepAction, Stepper};
use crate::words::Lang;
use review::Review;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Step(StepAction),
    AskStep,
    AskCell,
    Pan(Direction),
    View(Zoom),
    Save,
    PlayOn,
    Review,
    NextMistake,
    PreviousMistake,
    Retry,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Plain,
    Review,
}

pub struct Replay {
    game: Match,
    notes: Notes,
    view: BoardView,
    stepper: Stepper,
    mode: Mode,
    /// Kept once it is made, also while it is hidden.
    review: Option<Review>,
    thinking: Option<Thinking>,
}

impl Replay {
    pub fn new(Game { record, notes }: Game) -> Self {
        let game = Match::new(record.without_undone().at(0));
        let (view, stepper) = (BoardView::new(game.position()), Stepper::new(game.known()));
        Self { game, notes, view, stepper, mode: Mode::Plain, review: None, thinking: None }
    }

    pub fn reviewing(game: Game) -> Self {
        Self { mode: Mode::Review, ..Self::new(game) }
    }

    /// The game with its first `moves` made. The rest stay, as moves to redo.
    fn up_to(&self, moves: usize) -> Game {
        Game { record: self.game.record().clone().at(moves), notes: self.notes.clone() }
    }

    fn shown_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.mode == Mode::Review)
    }

    /// Brings the board to where the stepper is.
    fn catch_up(&mut self, cx: &Context) {
        let (from, to) = (self.game.played(), self.stepper.at());
        if from == to {
            return;
        }
        self.game.seek(to);
        self.view.update(self.game.leg(self.game.last_leg()).position());
        match self.game.last_step() {
            Some(step) if to == from + 1 => {
                let within = self.stepper.due().map(|_| Stepper::interval(cx.settings.speed));
                self.view.follow(step, within, cx);
            }
            Some(step) => self.view.focus(step.played.cell()),
            None => {}
        }
    }

    fn jump_to_mistake(&mut self, find: fn(&Review, usize) -> Option<usize>, cx: &mut Context) {
        match self.shown_review().map(|review| find(review, self.stepper.at())) {
            Some(Some(step)) => self.stepper.seek(step),
            Some(None) => cx.tell(cx.lang.no_more_mistakes()),
            None => {}
        }
    }
}

impl Controls for Replay {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::replay(self.mode)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (at, size) = (self.stepper.at(), self.game.record().board().size());
        match action {
            Action::Step(action) => self.stepper.act(action, cx),
            Action::AskStep => prompt::step(
                self.stepper.len(),
                cx.reply(|replay: &mut Self, step, _| replay.stepper.seek(step)),
                cx,
            ),
            Action::AskCell => prompt::cell(
                size,
                cx.reply(|replay: &mut Self, cell, _| replay.view.focus(cell)),
                cx,
            ),
            Action::Pan(direction) => self.view.pan(direction),
            Action::View(zoom) => self.view.zoom(zoom),
            Action::Save => save::ask(self.up_to(usize::MAX).into(), cx),
            Action::PlayOn => cx.open(Play::new(self.up_to(at))),
            Action::Retry => cx.open(Play::new(self.up_to(at.saturating_sub(1)))),
            Action::Review => {
                self.mode = if self.mode == Mode::Review { Mode::Plain } else { Mode::Review };
                self.enter(cx);
            }
            Action::NextMistake => self.jump_to_mistake(Review::mistake_after, cx),
            Action::PreviousMistake => self.jump_to_mistake(Review::mistake_before, cx),
        }
    }
}

impl Screen for Replay {
    fn enter(&mut self, cx: &mut Context) {
        self.thinking = (self.mode == Mode::Review && self.review.is_none()).then(|| {
            let record = self.up_to(usize::MAX).record;
            cx.think(
                move |limits| Review::of(&record, &limits),
                |replay: &mut Self, review, _| {
                    replay.mode = if review.is_some() { Mode::Review } else { Mode::Plain };
                    replay.review = review;
                },
            )
        });
    }

    fn point(&mut self, gesture: Gesture, _: &mut Context) {
        match gesture {
            Gesture::Wheel(direction) if self.view.scrolls() => self.view.pan(direction),
            Gesture::Map(cell) => self.view.focus(cell),
            other => self.stepper.point(other),
        }
    }

    fn due(&self, now: Instant) -> Option<Instant> {
        self.view.due(now).into_iter().chain(self.stepper.due()).min()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.stepper.tick(cx);
        self.catch_up(cx);
    }

    fn settle(&mut self) {
        self.view.settle();
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        let rounds = narration::progress(
            &self.game,
            self.game.last_leg(),
            self.game.played().saturating_sub(1),
            lang,
        );
        let steps = self.stepper.headlines(lang);
        let both = rounds.iter().map(|round| format!("{round}   {}", steps[0]));
        both.chain(steps.iter().cloned()).collect()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

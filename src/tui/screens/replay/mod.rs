//! Stepping through a game that was played, with the engine's review if it is asked for.

mod early;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::play::Play;
use crate::domino::{Cell, Direction, Legs, Match};
use crate::engine::Review;
use crate::scenario::{Deal, Game, Notes};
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
use early::Early;

/// How often the progress of a review is shown.
const REFRESH: Duration = Duration::from_millis(250);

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
    deal: Option<Deal>,
    view: BoardView,
    stepper: Stepper,
    mode: Mode,
    /// Kept once it is made, also while it is hidden.
    review: Option<Review>,
    /// Whether to go to the deciding move when the review comes.
    awaits_verdict: bool,
    /// A round, from 1, and the cells that someone's program has wrong after it.
    wrong: (usize, Vec<Cell>),
    /// The job that is making the review, and what it has found so far.
    waiting: Option<(Thinking, Early)>,
}

impl Replay {
    pub fn new(Game { record, notes }: Game) -> Self {
        let game = Match::new(record.without_undone().at(0));
        let (view, stepper) = (BoardView::new(game.position()), Stepper::new(game.known()));
        let (deal, mode) = (Deal::of(game.record()), Mode::Plain);
        Self {
            game,
            notes,
            deal,
            view,
            stepper,
            mode,
            review: None,
            awaits_verdict: false,
            wrong: Default::default(),
            waiting: None,
        }
    }

    /// Opens at the move that decided the game. `review` saves the wait if there is one already.
    pub fn reviewing(game: Game, review: Option<Review>) -> Self {
        let mut replay = Self { mode: Mode::Review, awaits_verdict: true, ..Self::new(game) };
        review.into_iter().for_each(|review| replay.take(review));
        replay
    }

    /// Opens at the move of `round` that best shows why the `wrong` cells are not as a program says.
    pub fn at_mistake(mut self, round: usize, wrong: Vec<Cell>) -> Self {
        let raise = round.checked_sub(1).map(|before| self.game.record().undone()[before * 2 + 1]);
        let is_the_raise = raise.is_some_and(|raise| wrong == [raise.cell()]);
        self.stepper.seek((round * 2).saturating_sub(usize::from(!is_the_raise)));
        Self { wrong: (round, wrong), ..self }
    }

    fn take(&mut self, review: Review) {
        if self.awaits_verdict && self.stepper.at() == 0 {
            self.stepper.seek(review.deciding_move().unwrap_or(0));
        }
        self.review = Some(review);
    }

    /// The leg on the table. A review is about the move to come, and a replay about the last.
    fn leg(&self) -> usize {
        let looks_ahead = self.mode == Mode::Review && self.game.played() < self.game.known();
        if looks_ahead { self.game.next_leg() } else { self.game.last_leg() }
    }

    /// Whether better moves would show the second attacker what to do.
    fn keeps_secrets(&self) -> bool {
        let (record, known) = (self.game.record(), self.game.known());
        let first_leg = record.board().moves_per_leg();
        record.terms().legs == Legs::Two
            && record.second_board().is_none()
            && (first_leg..first_leg * 2).contains(&known)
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
        let leg = self.game.leg(self.leg());
        self.view.update(leg.position());
        match leg.last_step() {
            Some(_) if to == from + 1 => {
                let within = self.stepper.due().map(|_| Stepper::interval(cx.settings.speed));
                self.view.follow(leg, within, cx);
            }
            Some(step) => self.view.focus(step.played.cell()),
            None => {}
        }
        if let Some(&next) =
            self.game.record().undone().first().filter(|_| self.mistakes().contains(&to))
        {
            self.view.focus(next.cell());
        }
    }

    fn early(&self) -> Option<&Early> {
        self.waiting.as_ref().map(|(_, early)| early)
    }

    fn mistakes(&self) -> &[usize] {
        self.early()
            .map(|early| &early.mistakes[..])
            .or(self.shown_review().map(Review::mistakes))
            .unwrap_or_default()
    }

    fn jump_to(&mut self, mistake: Option<usize>, cx: &mut Context) {
        match mistake {
            Some(step) => self.stepper.seek(step),
            None if self.review.is_some() => cx.tell(cx.lang.no_more_mistakes()),
            None => {}
        }
    }
}

impl Controls for Replay {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::replay(self.mode, self.waiting.is_some())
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
            Action::Retry => {
                let near = self.mistakes().iter().rfind(|&&step| step == at || step + 1 == at);
                cx.open(Play::new(self.up_to(near.map_or(at, |&step| step))));
            }
            Action::Review => {
                self.mode = if self.mode == Mode::Review { Mode::Plain } else { Mode::Review };
                self.view.update(self.game.leg(self.leg()).position());
                self.enter(cx);
            }
            Action::NextMistake => {
                self.jump_to(self.mistakes().iter().copied().find(|&step| step > at), cx)
            }
            Action::PreviousMistake => {
                self.jump_to(self.mistakes().iter().copied().rfind(|&step| step < at), cx)
            }
        }
    }
}

impl Screen for Replay {
    fn enter(&mut self, cx: &mut Context) {
        self.waiting = (self.mode == Mode::Review && self.review.is_none()).then(|| {
            let (record, (early, report)) = (self.up_to(usize::MAX).record, Early::new());
            let reviewed = |replay: &mut Self, review, _: &mut _| {
                replay.waiting = None;
                match review {
                    Some(review) => replay.take(review),
                    None => replay.mode = Mode::Plain,
                }
            };
            (cx.think(move |limits| Review::watched(&record, &limits, report), reviewed), early)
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
        self.view
            .due(now)
            .into_iter()
            .chain(self.stepper.due())
            .chain(self.early().map(|_| now + REFRESH))
            .min()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.waiting.iter_mut().for_each(|(_, early)| early.catch_up());
        self.stepper.tick(cx);
        self.catch_up(cx);
    }

    fn settle(&mut self) {
        self.view.settle();
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        let index = self.game.played().saturating_sub(usize::from(self.mode == Mode::Plain));
        let rounds = narration::progress(&self.game, self.deal, self.leg(), index, lang);
        let steps = self.stepper.headlines(lang);
        let both = rounds.iter().map(|round| format!("{round}   {}", steps[0]));
        both.chain(steps.iter().cloned()).collect()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}

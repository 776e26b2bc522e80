//! Stepping through a game that was played, with the engine's review if it is asked for.

mod review;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use crate::domino::{Direction, Match, Record};
use crate::scenario::{Game, Notes};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::dialogs::prompt;
use crate::tui::jobs::{Answer, Job};
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Place, Request, Screen};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::narration;
use crate::tui::widgets::stepper::Stepper;
use crate::words::Lang;
use review::Review;

pub struct Replay {
    game: Match,
    notes: Notes,
    view: BoardView,
    stepper: Stepper,
    reviewing: bool,
    /// Kept once it is made, also while it is hidden.
    review: Option<Review>,
}

impl Replay {
    pub fn new(Game { mut record, notes }: Game, reviewing: bool) -> Self {
        record.moves.truncate(std::mem::take(&mut record.played));
        let game = Match::new(record);
        Self {
            view: BoardView::new(game.position()),
            stepper: Stepper::new(game.known()),
            game,
            notes,
            reviewing,
            review: None,
        }
    }

    /// The game with its first `moves` made. The rest stay, as moves to redo.
    fn up_to(&self, moves: usize) -> Game {
        Game {
            record: Record { played: moves, ..self.game.record().clone() },
            notes: self.notes.clone(),
        }
    }

    fn shown_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.reviewing)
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

    fn jump_to_mistake(&mut self, forward: bool, cx: &mut Context) {
        let Some(review) = self.shown_review() else { return };
        match review.mistake_beside(self.stepper.at(), forward) {
            Some(step) => self.stepper.seek(step),
            None => cx.tell(cx.lang.no_more_mistakes()),
        }
    }
}

impl Screen for Replay {
    fn mode(&self) -> Mode {
        if self.reviewing { Mode::Review } else { Mode::Replay }
    }

    fn enter(&mut self, cx: &mut Context) {
        let wanted = self.reviewing && self.review.is_none();
        cx.ask(Request::Think(wanted.then(|| Job::Review(self.up_to(self.game.known()).record))));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.view.act(&action);
        match action {
            Action::Shove(direction)
            | Action::Go(direction @ (Direction::North | Direction::South)) => {
                self.view.pan(direction)
            }
            Action::Wheel(direction) if self.view.scrolls() => self.view.pan(direction),
            Action::Focus(cell) => self.view.focus(cell),
            Action::AskCell => cx.dialog(prompt::cell(self.game.record().board().size(), cx.lang)),
            Action::Save => cx.dialog(prompt::save(self.up_to(self.game.known()).into(), cx.lang)),
            Action::Play => cx.go(Place::Play(self.up_to(self.stepper.at()))),
            Action::Retry => cx.go(Place::Play(self.up_to(self.stepper.at().saturating_sub(1)))),
            Action::Review => {
                self.reviewing ^= true;
                self.enter(cx);
            }
            Action::NextMistake => self.jump_to_mistake(true, cx),
            Action::PreviousMistake => self.jump_to_mistake(false, cx),
            Action::Back => cx.go(Place::Back),
            other => self.stepper.act(&other, cx),
        }
        self.catch_up(cx);
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Review(legs) => self.review = Some(Review::new(&legs)),
            _ => self.reviewing = false,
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

//! Learning from mistakes: the player tries a position again, and each try is judged at once.

use super::phase::{Judgement, Phase};
use super::{Exercises, Play};
use crate::domino::{Level, Move};
use crate::engine::{self, Explanation, Limits, Review};
use crate::scenario::Game;
use crate::tui::core::{Context, Document, Request};
use crate::tui::widgets::narration;
use crate::words::Lang;

impl Play {
    /// Opens the positions of `game` before each of `moves`, in turn. Nothing in them is saved.
    pub fn practise(
        Game { record, .. }: Game,
        moves: Vec<usize>,
        review: Option<Review>,
        cx: &mut Context,
    ) {
        let Some(&first) = moves.first() else {
            cx.tell(cx.lang.no_own_mistakes());
            return;
        };
        let play = Self::new(record.at(first).into(), Document::default());
        cx.push(Self { exercises: Some(Exercises { moves, current: 0, review }), ..play });
    }

    /// The proved mistakes of the people who played, costliest first.
    pub(super) fn own_mistakes(&self) -> Vec<usize> {
        let Some(review) = self.review() else { return Vec::new() };
        let mut mistakes = review.worst_first();
        mistakes.retain(|&index| {
            self.level_of(index) == Level::Human
                && review.before(index).is_some_and(|verdict| verdict.proved)
        });
        mistakes
    }

    pub(super) fn learn(&self, cx: &mut Context) {
        if self.phase.ending().is_some_and(|ending| ending.reviewing.is_some()) {
            cx.tell(cx.lang.still_reviewing());
        } else {
            Self::practise(self.snapshot(), self.own_mistakes(), self.review().cloned(), cx);
        }
    }

    /// What the player is asked to do, if this is an exercise.
    pub(super) fn task(&self, lang: Lang) -> Option<String> {
        let review = &self.exercises.as_ref()?.review;
        let Some((review, &played)) = review.as_ref().zip(self.record().undone().first()) else {
            return Some(lang.find_best().into());
        };
        let who = narration::name(self.record().terms(), self.mover(), lang);
        Some(lang.find_better(who, narration::made(played, lang), review.cost(self.game.played())))
    }

    pub(super) fn judge(&mut self, played: Move, cx: &mut Context) {
        let (position, passing) = (self.game.position().clone(), self.record().terms().passing());
        let patience = engine::patience(self.record());
        let work = move |limits: Limits| {
            Explanation::of(&position, played, passing, limits.within(patience))
        };
        let job = cx.think(work, |play: &mut Self, explanation, cx| match explanation {
            Some(explanation) => {
                play.phase = Phase::Judged(Judgement {
                    explanation,
                    is_revealed: false,
                    shows_better: false,
                });
            }
            None => {
                cx.warn(cx.lang.not_judged());
                play.begin_turn(cx);
            }
        });
        self.phase = Phase::Judging { _job: job };
    }

    pub(super) fn flip(&mut self) {
        if let Phase::Judged(judgement) = &mut self.phase {
            judgement.is_revealed = true;
            judgement.shows_better = !judgement.shows_better;
        }
    }

    pub(super) fn next_exercise(&mut self, cx: &mut Context) {
        let Some(exercises) = &mut self.exercises else { return };
        if let Some(&next) = exercises.moves.get(exercises.current + 1) {
            exercises.current += 1;
            self.game.seek(next);
            self.begin_turn(cx);
        } else {
            cx.ask(Request::Close);
            cx.tell(cx.lang.exercises_done());
        }
    }
}

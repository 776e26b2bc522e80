//! What the end of a game adds to the player's record.

use super::Play;
use super::phase::Phase;
use crate::domino::{BySeat, Legs, Role, Seat};
use crate::engine::Review;
use crate::scenario::bundled;
use crate::store::progress::{Progress, Solved};
use crate::store::results::{Outcome, Pairing, Results, Tally};
use crate::tui::core::{Context, Failure};

impl Play {
    fn took_hints(&self) -> bool {
        self.notes.hints != BySeat::default()
    }

    /// Notes a puzzle or a match that a move has just ended.
    pub(super) fn count(&mut self, cx: &mut Context) {
        if self.is_won()
            && let Some(name) = bundled::puzzle_name(&self.snapshot())
        {
            let way = if self.took_hints() { Solved::WithHint } else { Solved::Unaided };
            cx.store(move |folders| {
                Progress::add(&folders.state, name, way).map_err(Failure::File)
            });
        }
        let terms = self.record().terms();
        if terms.legs == Legs::One
            || !terms.has_person()
            || self.notes.goal.is_some()
            || self.notes.is_counted
        {
            return;
        }
        let outcome = match self.game.leader() {
            Some(winner) if winner == Pairing::seat(terms) => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        };
        self.add_to_record(move |tally| tally.add_outcome(outcome), cx);
        self.notes.is_counted = true;
        self.save(cx);
        if let Phase::Ended(ending) = &mut self.phase {
            ending.is_being_counted = true;
        }
    }

    pub(super) fn take_review(&mut self, review: Option<Review>, cx: &mut Context) {
        let Phase::Ended(ending) = &mut self.phase else { return };
        (ending.review, ending.reviewing) = (review, None);
        let seat = Pairing::seat(self.game.record().terms());
        if ending.is_being_counted
            && let Some(given_away) = self.given_away(seat)
        {
            let made_par = self.against_par(seat).is_some_and(|over| over >= 0);
            self.add_to_record(move |tally| tally.add_review(made_par, given_away), cx);
        }
    }

    /// The points that `seat` gave away in both roles, once that is proved.
    pub(super) fn given_away(&self, seat: Seat) -> Option<u32> {
        let review = self.review().filter(|review| review.is_proved())?;
        let lost = |role| review.given_away(self.record().terms().leg_of(seat, role), role);
        Some([Role::Attacker, Role::Defender].into_iter().filter_map(lost).sum())
    }

    /// The par of the leg in which `seat` attacks, from whichever search has ended.
    pub(super) fn par_of(&self, seat: Seat) -> Option<u32> {
        let leg = self.record().terms().leg_of(seat, Role::Attacker);
        let start = self
            .review()
            .and_then(|review| review.before(leg * self.record().board().moves_per_leg()));
        self.pars.of_leg[leg].or(start.filter(|start| start.proved).map(|start| start.value))
    }

    pub(super) fn against_par(&self, seat: Seat) -> Option<i64> {
        Some(i64::from(self.game.score(seat)?) - i64::from(self.par_of(seat)?))
    }

    fn add_to_record(&self, change: impl FnOnce(&mut Tally) + Send + 'static, cx: &mut Context) {
        let pairing =
            Pairing::new(self.record().terms(), self.took_hints() || self.notes.has_undone);
        let show = cx.reply(|play: &mut Self, results, _| {
            if let Phase::Ended(ending) = &mut play.phase {
                ending.results = results;
            }
        });
        cx.fetch(show, |folders, failures| {
            let updated = Results::update(&folders.state, pairing, change);
            updated.map_err(|error| failures.push(Failure::File(error))).unwrap_or_default()
        });
    }
}

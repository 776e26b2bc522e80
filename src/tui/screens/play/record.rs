//! What the end of a game adds to the player's record.

use super::Play;
use super::phase::Phase;
use crate::domino::{BySeat, Legs, Role, Seat};
use crate::engine::Review;
use crate::scenario::bundled;
use crate::store::progress::{Progress, Solved};
use crate::store::results::Results;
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
        self.notes.is_counted = true;
        self.save(cx);
        let game = self.snapshot();
        cx.update_record(move |state| Results::add_match(state, &game));
        if let Phase::Ended(ending) = &mut self.phase {
            ending.is_counted = true;
        }
    }

    pub(super) fn take_review(&mut self, review: Option<Review>, _: &mut Context) {
        if let Phase::Ended(ending) = &mut self.phase {
            ending.review = review;
            ending.reviewing = None;
        }
    }

    /// The points that `seat` gave away in both roles, once that is proved.
    pub(super) fn given_away(&self, seat: Seat) -> Option<u32> {
        self.review()?.given_away_by(seat, self.record().terms())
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
}

//! What is proved in the background while people play.

use super::{Phase, Play};
use crate::domino::Position;
use crate::engine::{self, Limits, Review, SOLVABLE_CELLS};
use crate::tui::context::Context;
use crate::tui::reply::Thinking;

#[derive(Default)]
pub(super) struct Analysis {
    /// The par of each leg, once the search for them has ended.
    pars: Option<[Option<u32>; 2]>,
    par_job: Option<Thinking>,
    /// In a puzzle, the final score with best play from here.
    pub outlook: Option<u32>,
    /// Of a match that is over.
    pub review: Option<Review>,
    job: Option<Thinking>,
}

impl Analysis {
    pub(super) fn par(&self, leg: usize) -> Option<u32> {
        self.pars?[leg]
    }

    pub(super) fn forget_position(&mut self) {
        (self.outlook, self.review, self.job) = (None, None, None);
    }

    pub(super) fn forget_jobs(&mut self) {
        (self.par_job, self.job) = (None, None);
    }
}

impl Play {
    /// Starts whatever is wanted and not under way.
    pub(super) fn analyse(&mut self, cx: &mut Context) {
        let record = self.game.record();
        let (passing, patience) = (record.terms().passing(), engine::patience(record));
        let value = move |position: &Position, limits: &Limits| {
            engine::value(position, passing, limits.clone().within(patience))
        };
        let analysis = &mut self.analysis;
        if self.notes.goal.is_some() {
            let position = self.game.position().clone();
            let keep = |play: &mut Self, outlook, _: &mut _| play.analysis.outlook = outlook;
            return analysis.job = Some(cx.think(move |limits| value(&position, &limits), keep));
        }
        // The computer thinks against the clock, so par waits for its move.
        if analysis.pars.is_none() && analysis.par_job.is_none() && self.phase != Phase::Thinking {
            let (first, second) =
                (record.start_of(0), record.second_board().map(|_| record.start_of(1)));
            let work = move |limits| {
                let par = |start| value(&start, &limits);
                let first = par(first);
                Some([first, second.map_or(first, par)])
            };
            analysis.par_job =
                Some(cx.think(work, |play: &mut Self, pars, _| play.analysis.pars = pars));
        }
        let is_small = record.board().size().area() <= SOLVABLE_CELLS;
        if self.phase == Phase::Over && is_small && analysis.review.is_none() {
            let record = record.clone();
            let keep = |play: &mut Self, review, _: &mut _| play.analysis.review = review;
            analysis.job = Some(cx.think(move |limits| Review::of(&record, &limits), keep));
        }
    }
}

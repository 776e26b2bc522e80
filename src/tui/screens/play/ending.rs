//! What follows a leg or a match: the next leg, the next deal, a rematch, or another try.

use std::time::Duration;

use super::{Phase, Play};
use crate::domino::{BySeat, Legs, Match, Rule, Terms};
use crate::scenario::Game;
use crate::store::file::shown;
use crate::store::recording::Recording;
use crate::tui::context::{Context, Tab};
use crate::tui::dialogs::picker;
use crate::tui::history::Travel;
use crate::tui::screens::start::Start;

/// How long a result ignores Enter. It is longer than a held key takes to start repeating.
pub(super) const GUARD: Duration = Duration::from_millis(700);
/// Enter counts only after this long without one, which a held key never gives.
const RELEASE: Duration = Duration::from_millis(200);

/// The results of matches played one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub(super) wins: BySeat<u32>,
    pub(super) draws: u32,
}

/// Where Enter leads from a banner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    SecondLeg,
    ReturnLeg,
    NextDeal,
    Rematch,
    MorePuzzles,
    AnotherTry,
}

impl Play {
    /// The series with this match, once that is over.
    pub(super) fn series_now(&self) -> Series {
        let mut series = self.series;
        if self.record().is_finished() && self.record().terms().legs == Legs::Two {
            *self.game.leader().map_or(&mut series.draws, |winner| &mut series.wins[winner]) += 1;
        }
        series
    }

    pub(super) fn sequel(&self) -> Sequel {
        match (self.notes.goal, self.record().terms().legs) {
            _ if self.phase == Phase::HandOver => Sequel::SecondLeg,
            (Some(_), _) if self.is_won() => Sequel::MorePuzzles,
            (Some(_), _) => Sequel::AnotherTry,
            (None, Legs::One) => Sequel::ReturnLeg,
            (None, Legs::Two) if self.deal.is_some() => Sequel::NextDeal,
            (None, Legs::Two) => Sequel::Rematch,
        }
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if let Some(until) = self.guarded_until.as_mut().filter(|until| cx.now < **until) {
            return *until = (cx.now + RELEASE).max(*until);
        }
        match self.sequel() {
            Sequel::SecondLeg => {
                self.begin_turn(cx);
                self.view.focus(self.cursor);
            }
            Sequel::ReturnLeg => {
                self.game = Match::new(self.record().clone().with_return_leg());
                self.deal = None;
                self.begin_turn(cx);
                self.save(cx);
            }
            Sequel::NextDeal => self.next_deal(self.record().terms().rule, cx),
            Sequel::Rematch => self.rematch(cx),
            Sequel::MorePuzzles => picker::puzzles(cx),
            Sequel::AnotherTry => {
                self.game.seek(self.record().given());
                self.after_moving(Travel::Undo, cx);
            }
        }
    }

    pub(super) fn rematch(&self, cx: &mut Context) {
        let game = Game { record: self.record().rematch(), notes: self.notes.afresh() };
        cx.open(Self::new(game).in_series(self.series_now()));
        self.leave_recording(cx);
    }

    pub(super) fn next_deal(&self, rule: Rule, cx: &mut Context) {
        let (old, series) = (self.record().terms(), self.series_now());
        let allow_pass = old.allow_pass && rule == Rule::Classic;
        let terms =
            Terms { legs: Legs::Two, rule, allow_pass, first: old.first.other(), ..old.clone() };
        cx.at_root(Tab::Dominoes, move |start: &mut Start, cx| start.deal(terms, series, cx));
        self.leave_recording(cx);
    }

    fn leave_recording(&self, cx: &mut Context) {
        if let Some(Recording { path, .. }) = &self.recording {
            cx.tell(cx.lang.recording_kept(shown(path)));
        }
    }
}

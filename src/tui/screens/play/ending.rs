//! What follows a leg or a match: the next leg, the next deal, a rematch, or another try.

use std::time::Duration;

use super::Play;
use super::phase::Phase;
use crate::domino::{Board, Legs, Match, Record, Rule, Terms};
use crate::scenario::{Deal, Game, Notes, Series};
use crate::store::autosave::Kind;
use crate::store::file::shown;
use crate::store::recording::Recording;
use crate::store::results::Pairing;
use crate::tui::core::{Context, Document, Travel};
use crate::tui::dialogs::picker;

/// Enter counts only after this long without one, which a held key never gives.
const RELEASE: Duration = Duration::from_millis(200);

/// Where Enter leads from a banner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    SecondLeg,
    ReturnLeg,
    NextMatch,
    MorePuzzles,
    AnotherTry,
}

impl Play {
    /// Starts `deal`, which the players will not be given again soon.
    pub fn deal(deal: Deal, terms: Terms, series: Series, cx: &mut Context) {
        cx.remember(move |habits| {
            habits.note_deal(deal);
            habits.note_rule(deal.rule());
        });
        let record = deal.record(Terms { seed: cx.next_seed(), ..terms });
        Self::start(Game { record, notes: Notes { series, ..Notes::default() } }, cx);
    }

    /// Starts a new game. One in a series is saved at once, for the sake of the tally.
    pub fn start(game: Game, cx: &mut Context) {
        let mut play = Self::new(game, Document::new(Kind::Game));
        if play.notes.series != Series::default() {
            play.save(cx);
        }
        cx.push(play);
    }

    /// The series with this match, once that is over.
    pub(super) fn series_now(&self) -> Series {
        let mut series = self.notes.series;
        if self.record().is_finished() && self.record().terms().legs == Legs::Two {
            let tally = match self.game.leader() {
                Some(winner) => &mut series.wins[winner],
                None => &mut series.draws,
            };
            *tally = tally.saturating_add(1);
        }
        series
    }

    pub(super) fn sequel(&self) -> Sequel {
        match (self.notes.goal, self.record().terms().legs) {
            _ if !self.record().is_finished() => Sequel::SecondLeg,
            (Some(_), _) if self.is_won() => Sequel::MorePuzzles,
            (Some(_), _) => Sequel::AnotherTry,
            (None, Legs::One) => Sequel::ReturnLeg,
            (None, Legs::Two) => Sequel::NextMatch,
        }
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if let Phase::Ended(ending) = &mut self.phase
            && cx.now < ending.guarded_until
        {
            ending.guarded_until = ending.guarded_until.max(cx.now + RELEASE);
            return;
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
            Sequel::NextMatch => self.next_match(self.next_terms(), self.series_now(), cx),
            Sequel::MorePuzzles => picker::puzzles(cx),
            Sequel::AnotherTry => {
                self.game.seek(self.record().given());
                self.after_moving(Travel::Undo, cx);
            }
        }
    }

    pub(super) fn rematch(&self, cx: &mut Context) {
        let notes = Notes { series: self.series_now(), ..self.notes.afresh() };
        Self::start(Game { record: self.record().rematch(), notes }, cx);
        self.leave_recording(cx);
    }

    fn next_terms(&self) -> Terms {
        let old = self.record().terms();
        Terms { legs: Legs::Two, first: old.first.other(), ..old.clone() }
    }

    /// Starts a match on new boards of the same kind: a deal, or a random board of this shape.
    fn next_match(&self, terms: Terms, series: Series, cx: &mut Context) {
        if self.deal.is_some() || terms.rule != self.record().terms().rule {
            Self::deal(cx.habits.fresh_deal(terms.rule, cx.seed), terms, series, cx);
        } else {
            let (old, seed) = (self.record().board(), cx.next_seed());
            let board =
                Board::generate(old.size(), old.rounds(), seed).expect("the rounds are a board's");
            let record = Record::new(board, Terms { seed, ..terms });
            Self::start(Game { record, notes: Notes { series, ..Notes::default() } }, cx);
        }
        self.leave_recording(cx);
    }

    pub(super) fn play_follow(&self, cx: &mut Context) {
        let terms = Terms { rule: Rule::Follow, allow_pass: false, ..self.next_terms() };
        self.next_match(terms, self.series_now(), cx);
    }

    /// Starts a new series against the next level, if there is a computer and a level above it.
    pub(super) fn play_harder(&self, cx: &mut Context) {
        let (before, mut terms) = (cx.habits.terms(0), self.next_terms());
        let opponent = terms.player_mut(Pairing::seat(self.record().terms()).other());
        let Some(level) = opponent.level.above() else { return };
        opponent.level = level;
        self.next_match(terms.clone(), Series::default(), cx);
        cx.remember(move |habits| habits.note_players(&before, &terms));
    }

    fn leave_recording(&self, cx: &mut Context) {
        if let Some(Recording { path, .. }) = &self.document.recording {
            cx.tell(cx.lang.recording_kept(shown(path)));
        }
    }
}

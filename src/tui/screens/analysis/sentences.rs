//! The sentences under the analysis board: who played which move, what score it leads to, and which
//! move is best.

use std::time::Instant;

use super::AnalysisBoard;
use super::futures::Visit;
use crate::domino::{Move, Role};
use crate::engine::Reason;
use crate::tui::core::Tone;
use crate::tui::widgets::cursor::Mode;
use crate::tui::widgets::narration;
use crate::tui::widgets::status::StatusLine;
use crate::words::Lang;

impl AnalysisBoard {
    pub(super) fn status(&self, now: Instant, lang: Lang) -> StatusLine {
        let scoreboard = self.scoreboard(now);
        if let Some(words) = self.visit.as_ref().and_then(|visit| visit_in_words(visit, lang)) {
            return StatusLine::new(words, Tone::Text);
        }
        if self.analysis.is_leg_over() {
            let score = scoreboard.shown.position().score();
            return StatusLine::new(lang.leg_ends_with(score), Tone::Text);
        }
        let line = if self.cursor.mode == Mode::Aim {
            StatusLine::new(lang.to_aim(), Tone::Text)
        } else {
            let detail = self.analysis.values.reason.map(|reason| reason_in_words(reason, lang));
            let facts = StatusLine::new(self.facts(lang), Tone::Text);
            StatusLine { detail: detail.unwrap_or_default(), ..facts }
        };
        let mover = scoreboard.active();
        StatusLine {
            who: Some((scoreboard.name(mover, lang), mover)),
            cell: self.cursor.label(),
            ..line
        }
    }

    fn is_pass(&self, candidate: Move) -> bool {
        !self.analysis.line().position().is_playable(candidate.cell())
    }

    /// Describes a move in the past tense, such as "pushed 5,4 west".
    fn made(&self, played: Move, lang: Lang) -> String {
        if self.is_pass(played) { lang.made_a_pass().into() } else { narration::made(played, lang) }
    }

    /// Compares the played move with a best move, by the final score that each leads to.
    fn facts(&self, lang: Lang) -> String {
        let values = &self.analysis.values;
        let Some((best, best_score)) = values.best else { return self.without_values(lang) };
        let best_fact = match (best, self.is_pass(best)) {
            (Move::Attack(..), true) => lang.passing_makes(best_score),
            (Move::Raise(_), true) => lang.passing_allows(best_score),
            (Move::Attack(..), _) => lang.push_makes(narration::suggestion(best, lang), best_score),
            (Move::Raise(cell), _) => lang.raise_allows(cell, best_score),
        };
        let played = self.analysis.played();
        let Some((played, score)) = played.and_then(|played| Some((played, values.score(played)?)))
        else {
            return format!("{} {best_fact}", lang.is_to_move());
        };
        let own_fact = match played.role() {
            Role::Attacker => lang.made_for(self.made(played, lang), score),
            Role::Defender => lang.made_allowing(self.made(played, lang), score),
        };
        format!("{own_fact} {}", if score == best_score { lang.none_better() } else { &best_fact })
    }

    /// Describes the played move when no best move is available, and says why: the search is still
    /// running, it gave up, or its results are withheld because they would help the second attacker
    /// on the same board.
    fn without_values(&self, lang: Lang) -> String {
        let state = match self.analysis.values.is_searching() {
            _ if self.analysis.is_withheld() => lang.kept_secret(),
            true => lang.solving(),
            false => lang.not_judged(),
        };
        let Some(played) = self.analysis.played() else { return state.into() };
        let made = self.made(played, lang);
        let verdict =
            self.analysis.review().and_then(|review| review.before(self.analysis.line().played()));
        let fact = match verdict.and_then(|verdict| Some((verdict.proved, verdict.better?.1))) {
            Some((true, cost)) => lang.made_giving_away(made, cost),
            Some((false, by)) => lang.made_not_longest(made, by),
            None => format!("{made}."),
        };
        format!("{fact} {state}")
    }
}

fn reason_in_words(reason: Reason, lang: Lang) -> String {
    match reason {
        Reason::Locked(raise) => lang.why_locked(raise.cell()),
        Reason::Steered(raise, longest) => lang.why_steered(raise.cell(), longest),
        Reason::Shorter(better, own) => lang.why_shorter(better, own),
        Reason::MissedLock => lang.why_missed_lock().into(),
        Reason::Handed(attack, length) => {
            lang.why_handed(narration::suggestion(attack, lang), length)
        }
    }
}

fn visit_in_words(Visit { futures, column, round }: &Visit, lang: Lang) -> Option<String> {
    let (candidate, future) = futures.columns.get(*column)?;
    let attack = *futures.moves_up_to(*column, *round)?.last()?;
    Some(lang.in_future(
        narration::suggestion(candidate.first, lang),
        futures.first_round as usize + round,
        narration::suggestion(attack, lang),
        future.gains[*round],
    ))
}

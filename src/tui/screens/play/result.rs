//! What is said at the end of a leg, a puzzle or a match.

use super::Play;
use super::actions::{FOLLOW, HARDER, LEARN, REMATCH, REVIEW};
use super::ending::Sequel;
use crate::domino::{BySeat, Legs, Level, Rule, Seat};
use crate::scenario::{Goal, Series};
use crate::tui::core::{Tone, keys};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::narration;
use crate::tui::widgets::record::RecordText;
use crate::words::Lang;

impl Play {
    pub(super) fn banner(&self, lang: Lang) -> Banner {
        let mut banner = match self.notes.goal {
            _ if !self.record().is_finished() => self.hand_over(lang),
            Some(goal) => self.puzzle_result(goal, lang),
            None => self.result(lang),
        };
        let sequel = match self.sequel() {
            Sequel::SecondLeg => lang.start_second_leg(),
            Sequel::ReturnLeg => lang.return_leg(),
            Sequel::NextMatch => lang.next_match(),
            Sequel::MorePuzzles => lang.more_puzzles(),
            Sequel::AnotherTry => lang.try_again(),
        };
        banner.buttons.insert(0, (keys::ACCEPT, sequel.into()));
        Banner { celebrates: self.is_won(), ..banner }
    }

    fn name(&self, seat: Seat, lang: Lang) -> String {
        narration::name(self.record().terms(), seat, lang)
    }

    fn hand_over(&self, lang: Lang) -> Banner {
        let (first, score) = (self.record().terms().first, self.game.leg(0).position().score());
        let scored = match self.par_of(first) {
            Some(par) => lang.scored_against(self.name(first, lang), score, par),
            None => lang.scored(self.name(first, lang), score),
        };
        let mut lines = vec![scored, lang.must_beat(self.name(first.other(), lang), score)];
        lines.extend(self.deal.map(|_| lang.twin_board().into()));
        Banner { lines, ..Banner::new(lang.swap_roles(), Tone::Player(first.other())) }
    }

    fn puzzle_result(&self, goal: Goal, lang: Lang) -> Banner {
        let lines = vec![lang.against_par(self.game.position().score(), goal.par)];
        if self.is_won() {
            return Banner { lines, ..Banner::new(lang.solved(), Tone::Good) };
        }
        let buttons = vec![(REVIEW, lang.see_why().into())];
        Banner { lines, buttons, ..Banner::new(lang.not_solved(), Tone::Bad) }
    }

    fn result(&self, lang: Lang) -> Banner {
        let terms = self.record().terms();
        let mut banner = match (self.game.leader(), terms.legs) {
            (Some(winner), _) => {
                Banner::new(lang.wins(self.name(winner, lang)), Tone::Player(winner))
            }
            (None, Legs::Two) if self.is_against_hard() => {
                Banner::new(lang.held_hard(), Tone::Good)
            }
            (None, Legs::Two) => Banner::new(lang.draw(), Tone::Accent),
            (None, Legs::One) => Banner::new(lang.game_over(), Tone::Accent),
        };
        banner.names = BySeat::new(|seat| self.name(seat, lang));
        banner.figures = self.figures(lang);
        banner.lines.extend(self.turning_point(lang));
        if !self.own_mistakes().is_empty() {
            banner.buttons.push((LEARN, lang.learn().into()));
        }
        if let Some(level) = self.record_text(lang).and_then(|record| record.next_level) {
            banner.buttons.push((HARDER, lang.play_level(narration::level(level, lang))));
        }
        let has_made_par = |seat| {
            terms.player(seat).level == Level::Human
                && self.against_par(seat).is_some_and(|over| over >= 0)
        };
        if terms.rule == Rule::Classic && Seat::BOTH.into_iter().any(has_made_par) {
            banner.lines.push(lang.try_follow().into());
            banner.buttons.push((FOLLOW, lang.play_follow().into()));
        }
        banner
            .buttons
            .extend([(REVIEW, lang.key_review().into()), (REMATCH, lang.rematch().into())]);
        banner
    }

    fn figures(&self, lang: Lang) -> Vec<(String, BySeat<String>)> {
        let mut figures = Vec::new();
        let mut add = |label: String, value: &dyn Fn(Seat) -> Option<String>| {
            if Seat::BOTH.into_iter().any(|seat| value(seat).is_some()) {
                figures.push((label, BySeat::new(|seat| value(seat).unwrap_or_default())));
            }
        };
        let text = |number: Option<u32>| number.map(|number| number.to_string());
        let same_par = self.par_of(Seat::One).filter(|&one| Some(one) == self.par_of(Seat::Two));
        add(lang.row_score().into(), &|seat| text(self.game.score(seat)));
        add(same_par.map_or(lang.row_pars().into(), |par| lang.row_par(par)), &|seat| {
            self.against_par(seat).map(signed)
        });
        add(lang.row_lost().into(), &|seat| text(self.given_away(seat)));
        if self.notes.hints != BySeat::default() {
            add(lang.row_hints().into(), &|seat| text(Some(self.notes.hints[seat])));
        }
        if self.notes.series != Series::default() {
            add(lang.row_series().into(), &|seat| text(Some(self.series_now().wins[seat])));
        }
        figures
    }

    /// The record that this match has just been added to.
    pub(super) fn record_text(&self, lang: Lang) -> Option<RecordText> {
        RecordText::of(&self.phase.ending()?.results, self.record().terms(), lang)
    }

    fn turning_point(&self, lang: Lang) -> Option<String> {
        let review = self.review().filter(|review| review.is_proved())?;
        if self.is_won() && self.game.leader().is_none() && review.mistakes().is_empty() {
            return Some(lang.best_result().into());
        }
        let Some(index) = review.key_move() else { return Some(lang.flawless().into()) };
        let (who, cost) = (self.name(self.game.seat_of(index), lang), review.cost(index));
        let played = narration::made(self.record().moves()[index], lang);
        let per_leg = self.record().board().moves_per_leg();
        let (leg, round) = (index / per_leg + 1, index % per_leg / 2 + 1);
        Some(match review.deciding_move() {
            Some(_) => lang.decided_by(leg, round, who, played, cost),
            None => lang.worst_move(leg, round, who, played, cost),
        })
    }
}

fn signed(number: i64) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}") }
}

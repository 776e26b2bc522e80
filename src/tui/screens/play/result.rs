//! What is said at the end of a leg, a puzzle or a match.

use super::Play;
use super::actions::{FOLLOW, NEXT, REMATCH, REVIEW};
use super::ending::Sequel;
use crate::domino::{BySeat, Legs, Level, Role, Rule, Seat};
use crate::engine::Review;
use crate::scenario::Series;
use crate::tui::core::{Tone, keys};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::narration;
use crate::words::Lang;

impl Play {
    pub(super) fn banner(&self, lang: Lang) -> Banner {
        let mut banner = match self.notes.goal {
            _ if !self.record().is_finished() => self.hand_over(lang),
            Some(goal) => {
                let (title, tone) = if self.is_won() {
                    (lang.solved(), Tone::Good)
                } else {
                    (lang.not_solved(), Tone::Bad)
                };
                let lines = vec![lang.against_par(self.game.position().score(), goal.par)];
                Banner { lines, ..Banner::new(title, tone) }
            }
            None => self.result(lang),
        };
        let sequel = match self.sequel() {
            Sequel::SecondLeg => lang.start_second_leg(),
            Sequel::ReturnLeg => lang.return_leg(),
            Sequel::NextDeal => lang.next_deal(),
            Sequel::Rematch => lang.rematch(),
            Sequel::MorePuzzles => lang.more_puzzles(),
            Sequel::AnotherTry => lang.try_again(),
        };
        banner.buttons.push((keys::ACCEPT, sequel));
        banner.buttons.extend(match self.sequel() {
            Sequel::NextDeal | Sequel::ReturnLeg => Some((REMATCH, lang.rematch())),
            Sequel::Rematch => Some((NEXT, lang.next_deal())),
            Sequel::SecondLeg | Sequel::MorePuzzles | Sequel::AnotherTry => None,
        });
        Banner { celebrates: self.is_won(), ..banner }
    }

    fn name(&self, seat: Seat, lang: Lang) -> String {
        narration::name(self.record().terms(), seat, lang)
    }

    fn hand_over(&self, lang: Lang) -> Banner {
        let (first, score) = (self.record().terms().first, self.game.leg(0).position().score());
        let scored = match self.pars.of_leg[0] {
            Some(par) => lang.scored_against(self.name(first, lang), score, par),
            None => lang.scored(self.name(first, lang), score),
        };
        let mut lines = vec![scored, lang.must_beat(self.name(first.other(), lang), score)];
        lines.extend(self.deal.map(|_| lang.twin_board().into()));
        Banner { lines, ..Banner::new(lang.swap_roles(), Tone::Player(first.other())) }
    }

    fn result(&self, lang: Lang) -> Banner {
        let terms = self.record().terms();
        let mut banner = match (self.game.leader(), terms.legs) {
            (Some(winner), _) => {
                Banner::new(lang.wins(self.name(winner, lang)), Tone::Player(winner))
            }
            (None, Legs::Two) => Banner::new(lang.draw(), Tone::Accent),
            (None, Legs::One) => Banner::new(lang.game_over(), Tone::Accent),
        };
        let review = self
            .phase
            .ending()
            .and_then(|ending| ending.review.as_ref())
            .filter(|review| review.is_proved());
        let par = |seat| self.pars.of_leg[terms.leg_of(seat, Role::Attacker)];
        let over_par =
            |seat| Some(signed(i64::from(self.game.score(seat)?) - i64::from(par(seat)?)));
        let lost = |seat, role| review?.given_away(terms.leg_of(seat, role), role);
        let Series { wins, draws } = self.series_now();
        let (hints, is_series) = (self.notes.hints, terms.legs == Legs::Two);

        let mut figure = |label: String, value: &dyn Fn(Seat) -> Option<String>| {
            if Seat::BOTH.into_iter().any(|seat| value(seat).is_some()) {
                banner.figures.push((label, BySeat::new(|seat| value(seat).unwrap_or_default())));
            }
        };
        let text = |number: Option<u32>| number.map(|number| number.to_string());
        let same_par = par(Seat::One).filter(|&one| Some(one) == par(Seat::Two));
        figure(lang.row_score().into(), &|seat| text(self.game.score(seat)));
        figure(same_par.map_or(lang.row_pars().into(), |par| lang.row_par(par)), &over_par);
        figure(lang.row_lost_attacking().into(), &|seat| text(lost(seat, Role::Attacker)));
        figure(lang.row_lost_defending().into(), &|seat| text(lost(seat, Role::Defender)));
        figure(lang.row_hints().into(), &|seat| {
            text((hints != BySeat::default()).then(|| hints[seat]))
        });
        figure(lang.row_series().into(), &|seat| text(is_series.then(|| wins[seat])));
        figure(lang.row_draws().into(), &|_| text((draws > 0).then_some(draws)));

        let in_brief = |seat| {
            let total =
                lost(seat, Role::Attacker).unwrap_or(0) + lost(seat, Role::Defender).unwrap_or(0);
            let parts = [
                over_par(seat).map(|by| lang.brief_par(by)),
                review.map(|_| lang.brief_lost(total)),
            ];
            let parts: Vec<String> = parts.into_iter().flatten().collect();
            (format!("{}: {}", self.name(seat, lang), parts.join(", ")), Tone::Player(seat))
        };
        banner.in_brief = Seat::BOTH.map(in_brief).into();
        banner.names = BySeat::new(|seat| self.name(seat, lang));
        banner.lines.extend(review.map(|review| self.turning_point(review, lang)));
        let has_mistakes = review.is_some_and(|review| !review.mistakes().is_empty());
        banner.buttons.extend(has_mistakes.then(|| (REVIEW, lang.see_that_move())));
        let has_made_par = |seat| {
            terms.player(seat).level == Level::Human
                && par(seat).is_some_and(|par| self.game.score(seat) >= Some(par))
        };
        if terms.rule == Rule::Classic && Seat::BOTH.into_iter().any(has_made_par) {
            banner.lines.push(lang.try_follow().into());
            banner.buttons.push((FOLLOW, lang.play_follow()));
        }
        banner
    }

    fn turning_point(&self, review: &Review, lang: Lang) -> String {
        let Some(index) = review.deciding_move() else { return lang.flawless().into() };
        let (per_leg, who) =
            (self.record().board().moves_per_leg(), self.name(self.game.seat_of(index), lang));
        let (played, round) =
            (narration::made(self.record().moves()[index], lang), index % per_leg / 2 + 1);
        match self.record().terms().legs {
            Legs::One => lang.worst_move(round, who, played, review.cost(index)),
            Legs::Two => {
                lang.decided_by(index / per_leg + 1, round, who, played, review.cost(index))
            }
        }
    }
}

fn signed(number: i64) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}") }
}

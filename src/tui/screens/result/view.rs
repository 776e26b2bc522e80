//! What is said at the end of a leg, a puzzle or a match.

use ratatui::layout::Rect;

use super::{FOLLOW, HARDER, LEARN, MatchResult, REMATCH, REVIEW};
use crate::domino::{BySeat, Legs, Level, Rule, Seat};
use crate::scenario::{Goal, Series};
use crate::session::Sequel;
use crate::store::results::Results;
use crate::tui::core::area::middle;
use crate::tui::core::{Canvas, Context, Tone, keys};
use crate::tui::widgets::banner::{self, Banner};
use crate::tui::widgets::board::Aside;
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::status::Status;
use crate::tui::widgets::tally::TallyText;
use crate::words::Lang;

impl MatchResult {
    fn status(&self, now: std::time::Instant) -> Status<'_> {
        Status {
            scoreboard: self.table.scoreboard(now),
            cursor: &self.table.cursor,
            hint: self.session().hint(),
            remark: None,
            waiting: None,
        }
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.now).places(area, cx.lang);
        self.table.view.lay_out(table, self.table.session.leg().last_step(), cx.now);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, results: &Results) {
        let status = self.status(canvas.now);
        let scoreboard = status.scoreboard;
        if scoreboard.pending > 0 {
            self.table.view.draw(canvas, &scoreboard.scene());
            Panel { scoreboard, notes: self.session().notes(), active: None }
                .draw(canvas, &self.table.view);
        } else {
            self.draw_banner(canvas, area, &status, results);
            if self.celebrates {
                banner::confetti(canvas, canvas.now.saturating_duration_since(self.shown_at));
            }
        }
        self.dialog.draw(canvas, area);
    }

    /// A narrow window has room for the banner alone.
    fn draw_banner(&self, canvas: &mut Canvas, area: Rect, status: &Status, results: &Results) {
        let lang = canvas.lang;
        let mut banner = self.banner(results, lang);
        let tally = self.tally(results, lang);
        let Aside::Panel(side) = self.table.view.aside else {
            // The hint bar has the keys, so the record and its advice come before the buttons.
            if let Some(tally) = tally {
                banner.lines.splice(..0, [tally.sentences()].into_iter().chain(tally.advice(lang)));
            }
            banner.draw(canvas, middle(area, 46, area.height));
            return;
        };
        self.table.view.draw(canvas, &status.scoreboard.scene());
        banner.draw(canvas, side);
        let [_, mut foot] = status.places(area, lang);
        match tally {
            Some(tally) => {
                let words = format!("{}: {}", tally.title, tally.sentences());
                canvas.paragraph(&mut foot, &words, canvas.ink(Tone::Text));
                canvas.text(
                    foot,
                    &tally.advice(lang).unwrap_or_default(),
                    canvas.ink(Tone::Accent),
                );
            }
            None => status.draw(canvas, foot),
        }
    }

    fn banner(&self, results: &Results, lang: Lang) -> Banner {
        let mut banner = match self.session().notes().goal {
            _ if !self.session().record().is_finished() => self.hand_over(lang),
            Some(goal) => self.puzzle_result(goal, lang),
            None => self.result(results, lang),
        };
        let sequel = match self.session().sequel() {
            Sequel::SecondLeg => lang.start_second_leg(),
            Sequel::ReturnLeg => lang.return_leg(),
            Sequel::NextMatch => lang.next_match(),
            Sequel::MorePuzzles => lang.more_puzzles(),
            Sequel::AnotherTry => lang.try_again(),
        };
        banner.buttons.insert(0, (keys::ACCEPT, sequel.into()));
        Banner { celebrates: self.session().is_won(), ..banner }
    }

    fn name(&self, seat: Seat, lang: Lang) -> String {
        narration::name(self.session().record().terms(), seat, lang)
    }

    fn hand_over(&self, lang: Lang) -> Banner {
        let (first, score) = (
            self.session().record().terms().first,
            self.session().game().leg(0).position().score(),
        );
        let scored = match self.summary.par(self.session(), first) {
            Some(par) => lang.scored_against(self.name(first, lang), score, par),
            None => lang.scored(self.name(first, lang), score),
        };
        let mut lines = vec![scored, lang.must_beat(self.name(first.other(), lang), score)];
        lines.extend(self.session().deal().map(|_| lang.twin_board().into()));
        Banner { lines, ..Banner::new(lang.swap_roles(), Tone::Player(first.other())) }
    }

    fn puzzle_result(&self, goal: Goal, lang: Lang) -> Banner {
        let lines = vec![lang.against_par(self.session().game().position().score(), goal.par)];
        if self.session().is_won() {
            return Banner { lines, ..Banner::new(lang.solved(), Tone::Good) };
        }
        let buttons = vec![(REVIEW, lang.see_why().into())];
        Banner { lines, buttons, ..Banner::new(lang.not_solved(), Tone::Bad) }
    }

    fn result(&self, results: &Results, lang: Lang) -> Banner {
        let terms = self.session().record().terms();
        let mut banner = match (self.session().game().leader(), terms.legs) {
            (Some(winner), _) => {
                Banner::new(lang.wins(self.name(winner, lang)), Tone::Player(winner))
            }
            (None, Legs::Two) if self.session().is_against_hard() => {
                Banner::new(lang.held_hard(), Tone::Good)
            }
            (None, Legs::Two) => Banner::new(lang.draw(), Tone::Accent),
            (None, Legs::One) => Banner::new(lang.game_over(), Tone::Accent),
        };
        banner.names = BySeat::new(|seat| self.name(seat, lang));
        banner.figures = self.figures(lang);
        banner.lines.extend(self.turning_point(lang));
        if !self.summary.own_mistakes(self.session()).is_empty() {
            banner.buttons.push((LEARN, lang.learn().into()));
        }
        if let Some(level) = self.tally(results, lang).and_then(|record| record.next_level) {
            banner.buttons.push((HARDER, lang.play_level(narration::level(level, lang))));
        }
        let has_made_par = |seat| {
            terms.player(seat).level == Level::Human
                && self.summary.against_par(self.session(), seat).is_some_and(|over| over >= 0)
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
        let same_par = self
            .summary
            .par(self.session(), Seat::One)
            .filter(|&one| Some(one) == self.summary.par(self.session(), Seat::Two));
        add(lang.row_score().into(), &|seat| text(self.session().game().score(seat)));
        add(same_par.map_or(lang.row_pars().into(), |par| lang.row_par(par)), &|seat| {
            self.summary.against_par(self.session(), seat).map(signed)
        });
        add(lang.row_lost().into(), &|seat| {
            text(self.summary.review()?.given_away_by(seat, self.session().record().terms()))
        });
        if self.session().notes().hints != BySeat::default() {
            add(lang.row_hints().into(), &|seat| text(Some(self.session().notes().hints[seat])));
        }
        if self.session().notes().series != Series::default() {
            add(lang.row_series().into(), &|seat| text(Some(self.session().series().wins[seat])));
        }
        figures
    }

    /// The record that this match has just been added to.
    fn tally(&self, results: &Results, lang: Lang) -> Option<TallyText> {
        if self.summary.is_counted() {
            TallyText::of(results, self.session().record().terms(), lang)
        } else {
            None
        }
    }

    fn turning_point(&self, lang: Lang) -> Option<String> {
        let review = self.summary.review().filter(|review| review.is_proved())?;
        if self.session().is_won()
            && self.session().game().leader().is_none()
            && review.mistakes().is_empty()
        {
            return Some(lang.best_result().into());
        }
        let Some(index) = review.key_move() else { return Some(lang.flawless().into()) };
        let (who, cost) =
            (self.name(self.session().game().seat_of(index), lang), review.cost(index));
        let played = narration::made(self.session().record().moves()[index], lang);
        let per_leg = self.session().record().board().moves_per_leg();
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

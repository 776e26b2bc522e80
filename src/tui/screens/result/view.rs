//! Draws the result screen: the outcome, each player's score, and the keys for what to do next.
//!
//! "Par" is the score that the attacker gets if both sides play perfectly. A "deal" is one of the
//! numbered pairs of boards that come with topple.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::{EASIER, FOLLOW, HARDER, LEARN, MatchResult};
use crate::domino::{Level, Role, Rule, Seat};
use crate::scenario::Series;
use crate::session::GameEnd;
use crate::store::results::{OpponentRecord, Pairing, Results};
use crate::text::shorten;
use crate::tui::core::area::{middle, take_top, width};
use crate::tui::core::keys::Key;
use crate::tui::core::{Context, Target, Tone, Ui, keys};
use crate::tui::widgets::board_view::Aside;
use crate::tui::widgets::lines::{banner, offer, paragraph, phrases, spread};
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::{Panel, bar};
use crate::tui::widgets::record_text::RecordText;
use crate::tui::widgets::status::StatusLine;
use crate::words::Lang;

impl MatchResult {
    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.lang).divide(area);
        self.match_view.board.needs_panel = self.match_view.board.falls_until(cx.now).is_none();
        self.match_view.board.lay_out(table);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, results: &Results) {
        let view = &self.match_view.board;
        let scoreboard = self.match_view.scoreboard(ui.now);
        let status = self.status(ui.lang);
        let [table, foot] = status.divide(area);
        if scoreboard.is_moving {
            view.draw(ui, &scoreboard.scene(ui.theme));
            let active = Some(scoreboard.seat(Role::Attacker));
            Panel { scoreboard, notes: self.session().notes(), active }.draw(ui, view);
        } else {
            // If the window is too narrow for a side panel, the result is drawn without the board.
            let mut side = middle(table, 46, table.height);
            if let Aside::Panel(panel) = view.aside {
                view.draw(ui, &scoreboard.scene(ui.theme));
                side = panel;
            }
            self.draw_result(ui, side, results);
            status.draw(ui, foot);
        }
    }

    fn draw_result(&self, ui: &mut Ui, mut area: Rect, results: &Results) {
        let gap = u16::from(area.height >= 16);
        let (title, style) = self.title(ui);
        let padding = u16::from(area.height >= 22);
        let title_place = banner(ui, &mut area, &title, style, padding);
        ui.on_click(title_place, Target::Key(keys::ACCEPT));
        take_top(&mut area, gap);
        for seat in Seat::BOTH {
            self.draw_score(ui, &mut area, seat, gap > 0);
        }
        take_top(&mut area, gap);
        let record = self.record_text(results, ui.lang);
        for (key, what) in self.offers(results, ui.lang) {
            offer(ui, &mut area, key, &what);
        }
        take_top(&mut area, gap);
        if let Some(made_par) = self.made_par(ui.lang) {
            paragraph(ui, &mut area, &made_par, ui.theme.good.ink);
        }
        if self.needs_reminder_that_hard_is_perfect() {
            paragraph(ui, &mut area, ui.lang.hard_is_perfect(), ui.theme.muted);
        }
        if let Some(record) = record {
            phrases(ui, &mut area, &record.lines[0], ui.theme.muted);
        }
    }

    fn name(&self, seat: Seat, lang: Lang) -> String {
        narration::name(self.session().record().terms(), seat, lang)
    }

    /// Whether to remind the player that the hard computer level plays perfectly. The reminder is
    /// shown when a person plays that level on a deal, unless they have drawn or won the match.
    fn needs_reminder_that_hard_is_perfect(&self) -> bool {
        let session = self.session();
        let has_matched_hard = match session.end() {
            GameEnd::HalfTime | GameEnd::SingleLegOver | GameEnd::Drawn => false,
            GameEnd::Won(winner) => session.record().terms().player(winner).level == Level::Human,
            GameEnd::HeldHard => true,
        };
        session.is_against_hard() && session.deal().is_some() && !has_matched_hard
    }

    fn title(&self, ui: &Ui) -> (String, Style) {
        let Ui { lang, theme, .. } = *ui;
        match self.session().end() {
            GameEnd::HalfTime => (lang.swap_roles().into(), theme.selected),
            GameEnd::SingleLegOver => (lang.game_over().into(), theme.selected),
            GameEnd::Won(winner) => {
                (lang.wins(self.name(winner, lang)), theme.players[winner].solid)
            }
            GameEnd::Drawn => (lang.draw().into(), theme.selected),
            GameEnd::HeldHard => (lang.held_hard().into(), theme.good.solid),
        }
    }

    /// Draws the name and score of the player in `seat`, with a bar that compares the score with
    /// par if par is known. If `is_room` is true, it adds details such as the hints taken.
    fn draw_score(&self, ui: &mut Ui, area: &mut Rect, seat: Seat, is_room: bool) {
        let session = self.session();
        let Some(score) = self.match_view.scoreboard(ui.now).score(seat) else { return };
        let lang = ui.lang;
        let ink = ui.theme.players[seat].ink;
        let par = self.summary.par(session, seat);
        let figure = par.map_or(score.to_string(), |par| lang.of_par(score, par));
        let name = self.name(seat, lang);
        let name = Span::styled(
            shorten(&name, area.width.saturating_sub(width(&figure) + 2).into()),
            ink.bold(),
        );
        ui.render(spread(name, figure.bold(), area.width), take_top(area, 1));
        if is_room {
            phrases(ui, area, &self.details(seat, lang), ui.theme.muted);
        }
        if let Some(par) = par {
            ui.render(bar(ui, score, par, ink, area.width), take_top(area, 1));
        }
    }

    fn details(&self, seat: Seat, lang: Lang) -> String {
        let session = self.session();
        let notes = session.notes();
        let mut details = Vec::new();
        if let Some(review) = self.summary.review().filter(|review| review.is_proved()) {
            let terms = session.record().terms();
            let given_away = |role| review.given_away(terms.leg_of(seat, role), role);
            details.extend(given_away(Role::Attacker).map(|points| lang.attack_gave_away(points)));
            details.extend(given_away(Role::Defender).map(|points| lang.defence_gave_away(points)));
        }
        if notes.hints[seat] > 0 {
            details.push(lang.hints_taken(notes.hints[seat]));
        }
        if notes.series != Series::default() {
            details.push(lang.matches_won(session.series().wins[seat]));
        }
        details.join(", ")
    }

    /// The keys that are offered for what to do next, each with its description. Enter comes first.
    fn offers(&self, results: &Results, lang: Lang) -> Vec<(Key, String)> {
        let next = match self.session().end() {
            GameEnd::HalfTime => lang.start_second_leg(),
            GameEnd::SingleLegOver => lang.return_leg(),
            GameEnd::Won(_) | GameEnd::Drawn | GameEnd::HeldHard => lang.next_match(),
        };
        let mut offers = vec![(keys::ACCEPT, next.into())];
        let harder = self.record_text(results, lang).and_then(|record| record.next_level);
        let own_record = if self.summary.is_counted() {
            results.of(&Pairing::of(self.session().record(), self.session().notes()))
        } else {
            None
        };
        for (key, level) in
            [(HARDER, harder), (EASIER, own_record.and_then(OpponentRecord::easier_level))]
        {
            offers.extend(level.map(|level| (key, lang.play_level(narration::level(level, lang)))));
        }
        if !self.summary.own_mistakes(self.session()).is_empty() {
            offers.push((LEARN, lang.learn().into()));
        }
        if self.made_par(lang).is_some() {
            offers.push((FOLLOW, lang.play_follow().into()));
        }
        offers
    }

    /// A sentence that names a person who scored at least par in a finished match under the classic
    /// rule. Such a player is ready to try the follow rule. Returns `None` if there is no such
    /// person.
    fn made_par(&self, lang: Lang) -> Option<String> {
        let session = self.session();
        let terms = session.record().terms();
        if terms.rule != Rule::Classic || !session.end().is_final() {
            return None;
        }
        let seat = Seat::BOTH.into_iter().find(|&seat| {
            terms.player(seat).level == Level::Human
                && self.summary.against_par(session, seat).is_some_and(|over| over >= 0)
        })?;
        Some(lang.made_par(self.name(seat, lang), terms.leg_of(seat, Role::Attacker) + 1))
    }

    /// The text of the player's record of results against this opponent, including this match.
    /// Returns `None` if this match did not count towards the record.
    fn record_text(&self, results: &Results, lang: Lang) -> Option<RecordText> {
        if self.summary.is_counted() {
            RecordText::of(results, self.session().record().terms(), lang)
        } else {
            None
        }
    }

    fn status(&self, lang: Lang) -> StatusLine {
        let session = self.session();
        if session.end().is_final() {
            return StatusLine::new(self.turning_point(lang).unwrap_or_default(), Tone::Text);
        }
        let next = session.record().terms().first.other();
        let to_beat = session.game().leg(0).position().score();
        let text = if session.deal().is_some() {
            lang.must_beat_on_twin(to_beat)
        } else {
            lang.must_beat(to_beat)
        };
        StatusLine { who: Some((self.name(next, lang), next)), ..StatusLine::new(text, Tone::Text) }
    }

    /// Describes the most instructive mistake of the match and where the match was decided, or says
    /// that there was no mistake. Returns `None` unless the review has finished with exact results.
    fn turning_point(&self, lang: Lang) -> Option<String> {
        let session = self.session();
        let review = self.summary.review().filter(|review| review.is_proved())?;
        if session.end() == GameEnd::HeldHard && review.mistakes().is_empty() {
            return Some(lang.best_result().into());
        }
        let Some(&lead) = review.lessons().first() else { return Some(lang.flawless().into()) };
        let place = session.record().place_of(lead);
        let (leg, round) = (place.leg_number(), place.round_number());
        let who = self.name(session.game().seat_of(lead), lang);
        let played = narration::made(session.record().moves()[lead], lang);
        let cost = review.cost(lead);
        Some(match review.deciding_move() {
            Some(deciding) if deciding == lead => lang.decided_by(leg, round, who, played, cost),
            Some(deciding) => {
                let decided_at = session.record().place_of(deciding);
                let decision = lang.decided_in(decided_at.leg_number(), decided_at.round_number());
                let lesson = lang.lead_mistake(leg, round, who, played, cost);
                format!("{lesson} {decision}")
            }
            None => lang.lead_mistake(leg, round, who, played, cost),
        })
    }
}

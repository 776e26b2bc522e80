//! The board at a step, the timeline, and the step in words.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::actions::PLAY;
use super::{Mistake, Replay};
use crate::domino::{Role, Terms};
use crate::engine::Verdict;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Context, Tone, Ui, keys};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::comparison::{self, Comparison};
use crate::tui::widgets::moves::Moves;
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::{Lane, Scene};
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::tui::widgets::status::StatusLine;
use crate::tui::widgets::stepper::{AUTOPLAY, FORWARD, Mark};
use crate::words::Lang;

impl Replay {
    /// The places of the board with its panel, the words, and the timeline.
    fn places(&self, area: Rect, status: &StatusLine) -> [Rect; 3] {
        stacked(area, [Fill(1), Length(status.rows(area)), Length(1)])
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, ..] = self.places(area, &self.status(area, cx.now, cx.lang));
        self.view.lay_out(table, self.game.leg(self.leg()).last_step(), cx.now);
    }

    fn scoreboard(&self, now: Instant) -> Scoreboard<'_> {
        let record = self.game.record();
        let start = self.verdict(self.leg() * record.board().moves_per_leg());
        Scoreboard {
            par: start.filter(|start| start.proved).map(|start| start.value),
            names_roles: *record.terms() == Terms::default(),
            ..Scoreboard::new(&self.game, self.leg(), &self.view, now)
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let scoreboard = self.scoreboard(ui.now);
        let comparison = self.mistake.as_ref().map(|mistake| match mistake.explanation() {
            Some(explanation) => Comparison::of(explanation, mistake.shows_better),
            None => Comparison {
                played: &mistake.played,
                better: (!self.keeps_secrets()).then_some(&mistake.better),
                shows_better: mistake.shows_better,
                is_proved: false,
            },
        });
        match comparison {
            Some(comparison) => self.view.draw(ui, &comparison.scene(self.game.position(), ui)),
            None => self.view.draw(ui, &self.scene(ui, scoreboard)),
        }
        let active = self.game.played().checked_sub(1).map(|index| self.game.seat_of(index));
        let mut rest = Panel { scoreboard, notes: &self.notes, active }.draw_top(ui, &self.view);
        if let Some(comparison) = comparison {
            comparison.draw_switch(ui, crate::tui::core::area::take_top(&mut rest, 1));
        }
        let cost = |index| {
            self.verdict(index).and_then(|verdict| verdict.better).map_or(0, |(_, cost)| cost)
        };
        Moves { scoreboard, is_replay: true, cost: &cost }.draw(ui, rest);

        let status = self.status(area, ui.now, ui.lang);
        let [_, foot, timeline] = self.places(area, &status);
        self.draw_timeline(ui, middle(timeline, 130, 1));
        status.draw_low(ui, foot);
        self.dialog.draw(ui, area);
    }

    fn scene<'a>(&self, ui: &Ui, scoreboard: Scoreboard<'a>) -> Scene<'a> {
        let mut scene = scoreboard.scene(ui.theme);
        if scoreboard.is_moving {
            return scene;
        }
        scene.lane = scene.position.cross().map(Lane::of);
        if let Some((step, hue)) = scene.last {
            scene.cursor = Some((step.played.cell(), hue.ink));
            for (cell, left) in scoreboard.shown.reach_left() {
                scene.mark(cell).note = Some((left.to_string(), ui.theme.muted));
            }
            if let (Some(&end), Role::Attacker) = (step.changed.last(), step.played.role()) {
                scene.mark(end).note = Some((format!("+{}", step.changed.len()), hue.ink));
            }
        }
        if let Some(blame) = &self.blame
            && blame.round == self.stepper.at().div_ceil(2)
        {
            // More than these would tell nothing more.
            for &cell in blame.cells.iter().take(100) {
                scene.mark(cell).fill = Some(ui.theme.bad.solid);
                scene.mark(cell).note = Some((ui.glyphs.cross.into(), ui.theme.bad.ink));
            }
        }
        scene
    }

    fn status(&self, area: Rect, now: Instant, lang: Lang) -> StatusLine {
        let words = match &self.mistake {
            Some(mistake) => self.describe_mistake(mistake, lang),
            None => self.outlook(lang).unwrap_or_else(|| self.step_in_words(area, now, lang)),
        };
        StatusLine::new(words, Tone::Text)
    }

    fn describe_mistake(&self, mistake: &Mistake, lang: Lang) -> String {
        let who =
            narration::name(self.game.record().terms(), self.game.seat_of(mistake.index), lang);
        let made = narration::made(mistake.played.steps[0].played, lang);
        if !mistake.verdict.proved {
            return lang.mistake_estimated(who, made, mistake.cost());
        }
        let what = lang.mistake(who, made, mistake.cost());
        let why = mistake.explanation().and_then(|explanation| comparison::why(explanation, lang));
        match why {
            Some(why) => format!("{what} {why}"),
            None if self.keeps_secrets() => format!("{what} {}", lang.kept_secret()),
            None => what,
        }
    }

    /// How far the review has come, or what it says of this position.
    fn outlook(&self, lang: Lang) -> Option<String> {
        if let Some(found) = self.findings() {
            let per_cent = found.done * 100 / self.game.known().max(1);
            return Some(lang.reviewing(per_cent, found.mistakes.len(), keys::BACK));
        }
        let Verdict { value, proved, .. } = self.verdict(self.game.played())?;
        Some(match self.game.record().undone().first() {
            _ if !proved => lang.value_estimated(value),
            Some(&next) => {
                let who = narration::name(
                    self.game.record().terms(),
                    self.game.seat_of(self.game.played()),
                    lang,
                );
                format!(
                    "{} {}",
                    lang.value_proved(value),
                    lang.sound_move(who, narration::made(next, lang))
                )
            }
            None => lang.value_proved(value),
        })
    }

    fn draw_timeline(&self, ui: &mut Ui, row: Rect) {
        let half_time = Some(self.game.record().board().moves_per_leg())
            .filter(|&step| step < self.game.known());
        let half_time = half_time.map(|step| Mark { step, glyph: "|", style: ui.theme.muted });
        let every = self.mistakes().count() / usize::from(row.width.max(1)) / 2 + 1;
        let style = ui.theme.bad.ink;
        let mistakes = self.mistakes().step_by(every).map(|step| Mark { step, glyph: "?", style });
        self.stepper.draw(ui, row, half_time.into_iter().chain(mistakes));
    }

    fn step_in_words(&self, area: Rect, now: Instant, lang: Lang) -> String {
        let game = &self.game;
        if game.played() == 0 {
            return match self.notes.about.get(lang) {
                Some(about) if !BoardView::is_wide(area) => about.into(),
                _ if game.known() == 0 => lang.no_moves_yet(PLAY),
                _ => lang.replay_intro(FORWARD.spoken(lang), AUTOPLAY),
            };
        }
        let scoreboard = self.scoreboard(now);
        let name = |role| scoreboard.name(scoreboard.seat(role), lang);
        let words = narration::last_move(scoreboard.shown, name, lang).unwrap_or_default();
        match game.leader() {
            _ if !game.record().is_finished() => words,
            Some(winner) => format!("{words} {}", lang.wins(scoreboard.name(winner, lang))),
            None => format!("{words} {}", lang.final_score(game.position().score())),
        }
    }
}

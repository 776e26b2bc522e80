//! Draws the replay screen: the board at the current step, a description of the last move, and the
//! timeline.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::{Blame, Replay};
use crate::domino::{MovePlace, Role, Terms};
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Context, Tone, Ui, keys};
use crate::tui::widgets::moves::Moves;
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::{Lane, Scene};
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::tui::widgets::status::StatusLine;
use crate::tui::widgets::stepper::{AUTOPLAY, FORWARD, Landmark};
use crate::tui::widgets::zoom::Zoom;
use crate::words::Lang;

impl Replay {
    /// Divides `area` from top to bottom into the board with its side panel, the status line and
    /// the timeline.
    fn places(&self, area: Rect, status: &StatusLine) -> [Rect; 3] {
        stacked(area, [Fill(1), Length(status.rows(area)), Length(1)])
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, ..] = self.places(area, &self.status(cx.now, cx.lang));
        self.view.lay_out(table);
    }

    fn scoreboard(&self, now: Instant) -> Scoreboard<'_> {
        let record = self.game.record();
        Scoreboard {
            names_roles: *record.terms() == Terms::default(),
            ..Scoreboard::new(&self.game, self.game.last_leg(), &self.view, now)
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let scoreboard = self.scoreboard(ui.now);
        self.view.draw(ui, &self.scene(ui, scoreboard));
        let last = self.game.played().checked_sub(1);
        let active = last.map(|index| self.game.seat_of(index));
        let rest = Panel { scoreboard, notes: &self.notes, active }.draw_top(ui, &self.view);
        Moves { scoreboard, is_whole: true, selected: last, cost: &|_| 0 }.draw(ui, rest);

        let status = self.status(ui.now, ui.lang);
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
            // The cursor marks the last move. At the compact zoom it is left out after a push that
            // toppled something, because it would cover the pushed domino's arrow.
            let has_toppled = step.played.role() == Role::Attacker && !step.changed.is_empty();
            if !has_toppled || self.view.viewport.zoom != Zoom::Compact {
                scene.cursor = Some((step.played.cell(), hue.ink));
                if step.changed.is_empty() {
                    scene.mark(step.played.cell()).fill = Some(hue.pale);
                }
            }
            for (cell, left) in scoreboard.shown.reach_left() {
                scene.mark(cell).note = Some((left.to_string(), ui.theme.muted));
            }
            if let (Some(&end), Role::Attacker) = (step.changed.last(), step.played.role()) {
                scene.mark(end).note = Some((format!("+{}", step.changed.len()), hue.ink));
            }
        }
        if let Some(blame) = self.blame_here() {
            // Only the first 100 wrong cells are marked, since more would not help the user.
            for &cell in blame.cells.iter().take(100) {
                scene.mark(cell).fill = Some(ui.theme.bad.solid);
                scene.mark(cell).note = Some((ui.glyphs.cross.into(), ui.theme.bad.ink));
            }
        }
        scene
    }

    fn status(&self, now: Instant, lang: Lang) -> StatusLine {
        let words = self.step_in_words(now, lang);
        match self.blame_here() {
            Some(blame) => StatusLine::new(format!("{words} {}", blame.remark), Tone::Text),
            None => StatusLine::new(words, Tone::Text),
        }
    }

    /// The checked program's mistake, if the last move shown belongs to the round of that mistake.
    fn blame_here(&self) -> Option<&Blame> {
        let last_move = self.stepper.at().checked_sub(1);
        let round = last_move.map_or(0, |index| self.game.record().place_of(index).round_number());
        self.blame.as_ref().filter(|blame| blame.round == round)
    }

    fn draw_timeline(&self, ui: &mut Ui, row: Rect) {
        let half_time = Some(self.game.record().index_of(MovePlace::start_of(1)))
            .filter(|&step| step < self.game.known());
        let half_time = half_time.map(|step| Landmark { step, glyph: "|", style: ui.theme.muted });
        self.stepper.draw(ui, row, half_time);
    }

    fn step_in_words(&self, now: Instant, lang: Lang) -> String {
        let game = &self.game;
        if game.played() == 0 {
            return match self.notes.about.get(lang) {
                Some(about) if !self.view.has_panel() => about.into(),
                _ if game.known() == 0 => lang.no_moves_yet(keys::PLAY_ON),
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

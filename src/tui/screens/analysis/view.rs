//! Lays out and draws the analysis screen, including its side panel.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::AnalysisBoard;
use super::marks::cost_text;
use crate::domino::{Move, Role, Terms};
use crate::tui::core::area::take_top;
use crate::tui::core::{Context, Target, Ui, keys};
use crate::tui::widgets::board_view::Aside;
use crate::tui::widgets::lines::heading;
use crate::tui::widgets::moves::Moves;
use crate::tui::widgets::scoreboard::Scoreboard;

impl AnalysisBoard {
    pub(super) fn scoreboard(&self, now: Instant) -> Scoreboard<'_> {
        let line = self.analysis.line();
        let names_roles = *line.record().terms() == Terms::default();
        Scoreboard { names_roles, ..Scoreboard::new(line, line.next_leg(), &self.view, now) }
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.now, cx.lang).divide(area);
        self.view.lay_out(table);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let scoreboard = self.scoreboard(ui.now);
        self.view.draw(ui, &self.scene(ui, scoreboard));
        match self.view.aside {
            Aside::Panel(panel) => self.draw_panel(ui, panel, scoreboard),
            Aside::Strip(row) if self.shows_all_costs => self.draw_direction_costs(ui, row),
            Aside::Strip(row) => self.draw_strip(ui, row),
        }
        let status = self.status(ui.now, ui.lang);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }

    fn draw_panel(&self, ui: &mut Ui, mut area: Rect, scoreboard: Scoreboard) {
        if self.shows_all_costs && self.visit.is_none() {
            heading(ui, &mut area, &ui.lang.costs_at(self.cursor.cell));
            self.draw_direction_costs(ui, take_top(&mut area, 1));
        }
        let start =
            self.visit.as_ref().map_or(scoreboard.game.played(), |visit| visit.futures.start);
        let title = match scoreboard.game.record().place_of(start).role {
            Role::Attacker => ui.lang.futures_title(),
            Role::Defender => ui.lang.futures_of_raise(),
        };
        heading(ui, &mut area, title);
        // The table's rows are reserved even while the search is still computing the futures, so
        // that the list of moves below does not jump.
        let listed_rounds = scoreboard.rounds().min(usize::from(area.height / 3).max(2));
        let mut table = take_top(&mut area, listed_rounds as u16 + 3);
        match &self.visit {
            Some(visit) => visit.futures.draw(ui, &mut table, listed_rounds, Some(visit)),
            None => self.futures().draw(ui, &mut table, listed_rounds, None),
        }

        let cost = |index| {
            let verdict = self.analysis.review()?.before(index).filter(|verdict| verdict.proved)?;
            let is_in_game = self.analysis.branch().is_none_or(|branch| index < branch);
            if is_in_game { verdict.better.map(|(_, cost)| cost) } else { None }
        };
        let selected = Some(scoreboard.game.played());
        take_top(&mut area, 1);
        let area = self.view.draw_overview(ui, area);
        Moves { scoreboard, is_whole: true, selected, cost: &|index| cost(index).unwrap_or(0) }
            .draw(ui, area);
    }

    /// Draws the single row that replaces the side panel in a small window: the label of each
    /// compared move, in its colour, and the final score that the move leads to.
    fn draw_strip(&self, ui: &mut Ui, row: Rect) {
        let mut line = Line::default();
        for (candidate, future) in self.futures().columns {
            let hue = candidate.hue(ui.theme);
            line.push_span(candidate.badge(ui));
            line.push_span(Span::styled(format!(" {}  ", future.score), hue.ink.bold()));
        }
        ui.render(line, row);
    }

    /// Draws the cost (the points given away) of each move with the domino under the cursor: its
    /// raise, or its push in each direction. Clicking on one of them plays that move.
    fn draw_direction_costs(&self, ui: &mut Ui, mut row: Rect) {
        let values = &self.analysis.values;
        let figure = |ui: &Ui, cost| {
            let style = if cost == 0 { ui.theme.good.solid } else { ui.theme.selected };
            Span::styled(format!("{:>2}", cost_text(cost)), style)
        };
        if let Some(cost) = values.cost(Move::Raise(self.cursor.cell)) {
            let chip = vec![ui.lang.column_raise().into(), " ".into(), figure(ui, cost)];
            ui.link(chip, &mut row, Target::Key(keys::ACCEPT));
        }
        for way in keys::WAYS {
            if let Some(cost) = values.cost(Move::Attack(self.cursor.cell, way)) {
                let chip =
                    vec![ui.glyphs.arrow(way).bold(), " ".into(), figure(ui, cost), " ".into()];
                ui.link(chip, &mut row, Target::Key(keys::shifted(way)));
            }
        }
    }
}

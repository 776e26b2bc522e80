//! The costs on the board, the graph, the moves, and the facts in a line.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{AnalysisBoard, graph};
use crate::domino::{Direction, Move, Role, Terms};
use crate::engine::Reason;
use crate::tui::core::area::{side_by_side, take_top};
use crate::tui::core::{Context, Glyphs, Target, Tone, Ui, keys};
use crate::tui::widgets::board_view::Aside;
use crate::tui::widgets::cursor::Mode;
use crate::tui::widgets::lines::{heading, spread};
use crate::tui::widgets::moves::Moves;
use crate::tui::widgets::scene::{Flow, Lane, Scene};
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::tui::widgets::status::StatusLine;
use crate::words::Lang;

/// What marks the move that was played, on the board and in the line of facts.
const PLAYED: &str = "*";

impl AnalysisBoard {
    fn scoreboard(&self, now: Instant) -> Scoreboard<'_> {
        let line = self.analysis.line();
        let names_roles = *line.record().terms() == Terms::default();
        Scoreboard { names_roles, ..Scoreboard::new(line, line.next_leg(), &self.view, now) }
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.now, Glyphs::get(cx.settings), cx.lang).divide(area);
        self.view.lay_out(table);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let scoreboard = self.scoreboard(ui.now);
        self.view.draw(ui, &self.scene(ui, scoreboard));
        let chips = if scoreboard.is_moving { Vec::new() } else { self.direction_chips(ui) };
        let mut spare_row = match self.view.aside {
            Aside::Panel(panel) => self.draw_panel(ui, panel, scoreboard),
            Aside::Strip(strip) => {
                let [spare_row, graph] = side_by_side(strip, [Length(25), Fill(1)]);
                graph::draw(ui, graph, &self.analysis);
                spare_row
            }
        };
        for (way, chip) in chips {
            let target = Target::Key(keys::shifted(way));
            match self.view.beside(
                self.cursor.cell,
                way,
                chip.width() as u16,
                self.analysis.line().position(),
            ) {
                Some(mut place) => ui.link(chip, &mut place, target),
                None => ui.link(
                    vec![ui.glyphs.arrow(way).into(), " ".into(), chip, " ".into()],
                    &mut spare_row,
                    target,
                ),
            }
        }
        let status = self.status(ui.now, ui.glyphs, ui.lang);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }

    /// Returns a row that is left free.
    fn draw_panel(&self, ui: &mut Ui, mut area: Rect, scoreboard: Scoreboard) -> Rect {
        let attacker = scoreboard.seat(Role::Attacker);
        let name =
            Span::styled(scoreboard.name(attacker, ui.lang), ui.theme.players[attacker].ink.bold());
        let score = ui.lang.score(scoreboard.score(attacker).unwrap_or(0));
        ui.render(spread(name, score.into(), area.width), take_top(&mut area, 1));
        let spare_row = take_top(&mut area, 1);
        heading(ui, &mut area, ui.lang.graph_title());
        let graph_rows = (area.height / 3).clamp(2, 10);
        graph::draw(ui, take_top(&mut area, graph_rows), &self.analysis);
        take_top(&mut area, 1);

        let cost = |index| {
            let verdict = self.analysis.review()?.before(index).filter(|verdict| verdict.proved)?;
            let is_in_game = self.analysis.branch().is_none_or(|branch| index < branch);
            if is_in_game { verdict.better.map(|(_, cost)| cost) } else { None }
        };
        let selected = Some(scoreboard.game.played());
        let area = self.view.draw_overview(ui, area);
        Moves { scoreboard, is_whole: true, selected, cost: &|index| cost(index).unwrap_or(0) }
            .draw(ui, area);
        spare_row
    }

    fn scene<'a>(&self, ui: &Ui, scoreboard: Scoreboard<'a>) -> Scene<'a> {
        let mut scene = scoreboard.scene(ui.theme);
        if scoreboard.is_moving || self.cursor.mode == Mode::Wait {
            return scene;
        }
        let position = scene.position;
        let mover = ui.theme.players[scoreboard.mover()];
        scene.last = None;
        scene.lane = position.cross().map(Lane::of);
        scene.cursor = Some((self.cursor.cell, mover.ink));
        scene.raisable = (self.cursor.mode == Mode::Defend).then_some(mover);
        for cell in self.view.viewport.cells().filter(|&cell| position.is_playable(cell)) {
            scene.mark(cell).note =
                self.analysis.values.cost_at(cell).map(|cost| cost_note(cost, ui));
        }
        match self.analysis.played() {
            Some(Move::Attack(from, way)) => {
                for cell in position.chain(from, way) {
                    scene.mark(cell).fill = Some(mover.pale);
                    scene.mark(cell).flow = Some(Flow { way, ends_here: false, style: mover.ink });
                }
            }
            Some(Move::Raise(cell)) => {
                let mark = scene.mark(cell);
                mark.fill = Some(mover.pale);
                mark.note.get_or_insert((String::new(), mover.ink)).0.push_str(PLAYED);
            }
            None => {}
        }
        // The costs of its four directions take the place of its own.
        if self.view.has_room_beside() && self.cursor.mode != Mode::Defend {
            scene.mark(self.cursor.cell).note = None;
        }
        if position.is_playable(self.cursor.cell) {
            scene.mark(self.cursor.cell).fill = Some(mover.solid);
        }
        scene
    }

    /// The cost of each push of the domino under the cursor.
    fn direction_chips(&self, ui: &Ui) -> Vec<(Direction, Span<'static>)> {
        let chip = |way| {
            let push = Move::Attack(self.cursor.cell, way);
            let cost = self.analysis.values.cost(push)?;
            let (mut text, _) = cost_note(cost, ui);
            if self.analysis.played() == Some(push) {
                text += PLAYED;
            }
            let style = if cost == 0 { ui.theme.good.solid } else { ui.theme.selected };
            Some((way, Span::styled(format!("{text:>2}"), Style::reset().patch(style))))
        };
        keys::WAYS.into_iter().filter_map(chip).collect()
    }

    fn status(&self, now: Instant, glyphs: &Glyphs, lang: Lang) -> StatusLine {
        let scoreboard = self.scoreboard(now);
        if self.analysis.is_leg_over() {
            return StatusLine::new(
                lang.leg_ends_on(scoreboard.shown.position().score()),
                Tone::Text,
            );
        }
        let text = if self.cursor.mode == Mode::Aim {
            lang.to_aim().into()
        } else {
            self.facts(glyphs, lang)
        };
        let who = Some((scoreboard.name(scoreboard.mover(), lang), scoreboard.mover()));
        StatusLine { who, cell: self.cursor.label(), ..StatusLine::new(text, Tone::Text) }
    }

    fn facts(&self, glyphs: &Glyphs, lang: Lang) -> String {
        let values = &self.analysis.values;
        let name = |played| match played {
            Move::Attack(cell, way) => format!("{cell} {}", glyphs.arrow(way)),
            Move::Raise(cell) => lang.raise_at(cell),
        };
        let played = self.analysis.played();
        let Some((best, best_score)) = values.best else {
            return self.without_values(played.map(name), lang);
        };
        let best_fact = lang.ends_on(name(best), best_score);
        let Some((played, score)) = played.and_then(|played| Some((played, values.score(played)?)))
        else {
            return format!("{} {best_fact}", lang.best_is());
        };
        let whose = if self.analysis.tried().is_some() { lang.your_try() } else { "" };
        let own_fact = format!("{whose}{PLAYED} {}", lang.ends_on(name(played), score));
        if score == best_score {
            return format!("{own_fact} {}", lang.none_better());
        }
        let reason = match values.reason {
            None => String::new(),
            Some(Reason::Locked(raise)) => lang.why_locked(raise.cell()),
            Some(Reason::Steered(raise, longest)) => lang.why_steered(raise.cell(), longest),
            Some(Reason::Shorter(better, own)) => lang.why_shorter(better, own),
            Some(Reason::MissedLock) => lang.why_missed_lock().into(),
            Some(Reason::Handed(attack, length)) => lang.why_handed(name(attack), length),
        };
        format!("{own_fact} {best_fact} {reason}")
    }

    /// What is known of the move that was `played` while the values are withheld or not proved.
    fn without_values(&self, played: Option<String>, lang: Lang) -> String {
        let state = match self.analysis.values.is_searching() {
            _ if self.analysis.is_withheld() => lang.kept_secret(),
            true => lang.solving(),
            false => lang.not_judged(),
        };
        let verdict =
            self.analysis.review().and_then(|review| review.before(self.analysis.line().played()));
        match (played, verdict) {
            (Some(played), Some(verdict)) if let Some((_, by)) = verdict.better => {
                let fact = if verdict.proved {
                    lang.gives_away(played, by)
                } else {
                    lang.not_longest(played, by)
                };
                format!("{PLAYED} {fact} {state}")
            }
            _ => state.into(),
        }
    }
}

fn cost_note(cost: u32, ui: &Ui) -> (String, Style) {
    if cost == 0 { ("0".into(), ui.theme.good.ink) } else { (format!("-{cost}"), ui.theme.muted) }
}

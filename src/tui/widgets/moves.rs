//! The moves of a leg as a table, with a row for each round.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::scoreboard::Scoreboard;
use crate::domino::{Move, Role};
use crate::tui::core::area::{row, side_by_side};
use crate::tui::core::{Gesture, Ui};

pub struct Moves<'a> {
    pub scoreboard: Scoreboard<'a>,
    /// Whether the moves that are still to come are listed, and a click goes to a move.
    pub is_replay: bool,
    /// What the move with a number gave away.
    pub cost: &'a dyn Fn(usize) -> u32,
}

impl Moves<'_> {
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let scoreboard = self.scoreboard;
        let start = scoreboard.leg * scoreboard.rounds() * 2;
        let seen = scoreboard.moves_seen();
        let listed =
            if self.is_replay { scoreboard.game.known().saturating_sub(start) } else { seen };
        let rounds = listed.div_ceil(2).min(scoreboard.rounds());
        if rounds == 0 || area.height < 2 {
            return;
        }
        let room = usize::from(area.height - 1);
        let first = (seen / 2).saturating_sub(room / 2).min(rounds.saturating_sub(room));
        let in_view = first..rounds.min(first + room);
        let rows: Vec<Row> = in_view
            .clone()
            .map(|round| {
                let number = Line::styled((round + 1).to_string(), ui.theme.muted).right_aligned();
                let entry =
                    |index| if index < listed { self.entry(ui, index) } else { Line::default() };
                Row::new([number, entry(round * 2), entry(round * 2 + 1)])
            })
            .collect();
        let widths = [Length(in_view.end.ilog10() as u16 + 1), Fill(5), Fill(3)];
        let header =
            Row::new(["", ui.lang.column_push(), ui.lang.column_raise()]).style(ui.theme.muted);
        ui.render(Table::new(rows, widths).header(header).column_spacing(2), area);
        if self.is_replay {
            for (line, round) in (1..).zip(in_view) {
                let [push, raise] = side_by_side(row(area, line), [Fill(3), Fill(2)]);
                ui.on_click(push, Gesture::Step(start + round * 2 + 1));
                ui.on_click(raise, Gesture::Step(start + round * 2 + 2));
            }
        }
    }

    /// The move with this index in the leg. One that is still to come has no count, and is muted.
    fn entry(&self, ui: &Ui, index: usize) -> Line<'static> {
        let scoreboard = self.scoreboard;
        let record = scoreboard.game.record();
        let number = scoreboard.leg * scoreboard.rounds() * 2 + index;
        let Some(played) = record.moves().iter().chain(record.undone()).nth(number) else {
            return Line::default();
        };
        if record.is_idle(number) {
            return Line::default();
        }
        let text = match *played {
            Move::Attack(cell, way) => format!("{cell} {}", ui.glyphs.arrow(way)),
            Move::Raise(cell) => cell.to_string(),
        };
        let seen = scoreboard.moves_seen();
        let mut line = match scoreboard.shown.step(index) {
            Some(step) if index < seen => {
                let is_current = self.is_replay && index + 1 == seen;
                let mut line = Line::from(if is_current {
                    Span::styled(text, ui.theme.selected)
                } else {
                    text.into()
                });
                if played.role() == Role::Attacker {
                    let ink = ui.theme.players[scoreboard.seat(Role::Attacker)].ink;
                    line.push_span(Span::styled(format!(" +{}", step.changed.len()), ink.bold()));
                }
                line
            }
            _ => Line::styled(text, ui.theme.dimmed),
        };
        if let cost @ 1.. = (self.cost)(number) {
            line.push_span(Span::styled(format!(" -{cost}"), ui.theme.bad.ink.bold()));
        }
        line
    }
}

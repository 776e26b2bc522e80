//! The moves of a leg as a table, with a row for each round.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::scoreboard::Scoreboard;
use crate::domino::{Move, MovePlace, Role};
use crate::tui::core::area::{row, side_by_side};
use crate::tui::core::{Gesture, Ui};

pub struct Moves<'a> {
    pub scoreboard: Scoreboard<'a>,
    /// Whether the moves that are still to come are listed, and a click gives a move's number.
    pub is_whole: bool,
    /// The number of the move that stands out.
    pub selected: Option<usize>,
    /// What the move with a number gave away.
    pub cost: &'a dyn Fn(usize) -> u32,
}

impl Moves<'_> {
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let scoreboard = self.scoreboard;
        let record = scoreboard.game.record();
        let place = |round, role| MovePlace { leg: scoreboard.leg, round, role };
        let seen = scoreboard.moves_seen();
        let listed = if self.is_whole {
            scoreboard.game.known().saturating_sub(record.index_of(place(0, Role::Attacker)))
        } else {
            seen
        };
        let rounds = MovePlace::rounds_begun_by(listed).min(scoreboard.rounds());
        if rounds == 0 || area.height < 2 {
            return;
        }
        let room = usize::from(area.height - 1);
        // The round that is being played stays in the middle of the table.
        let current_round = MovePlace::rounds_ended_by(seen);
        let first = current_round.saturating_sub(room / 2).min(rounds.saturating_sub(room));
        let in_view = first..rounds.min(first + room);
        let entry = |place: MovePlace| {
            if place.index_in_leg() < listed { self.entry(ui, place) } else { Line::default() }
        };
        let entries: Vec<[Line; 2]> = in_view
            .clone()
            .map(|round| [Role::Attacker, Role::Defender].map(|role| entry(place(round, role))))
            .collect();
        let widest = |column: usize| {
            entries.iter().map(|pair| pair[column].width() as u16).max().unwrap_or(0)
        };
        let raises = widest(1).max(area.width / 3);
        // The numbers of the rounds give way to long coordinates.
        let numbers = (in_view.end.ilog10() as u16 + 2)
            .min(area.width.saturating_sub(widest(0) + raises + 2));
        let rows = in_view.clone().zip(entries).map(|(round, [push, raise])| {
            let number =
                Some((round + 1).to_string()).filter(|number| number.len() <= numbers.into());
            Row::new([Line::styled(number.unwrap_or_default(), ui.theme.muted), push, raise])
        });
        let header =
            Row::new(["", ui.lang.column_push(), ui.lang.column_raise()]).style(ui.theme.muted);
        let table = Table::new(rows, [Length(numbers), Fill(1), Length(raises)]).header(header);
        ui.render(table, area);
        if self.is_whole {
            for (line, round) in (1..).zip(in_view) {
                let [push, raise] = side_by_side(row(area, line), [Fill(1), Length(raises)]);
                ui.on_click(push, Gesture::Row(record.index_of(place(round, Role::Attacker))));
                ui.on_click(raise, Gesture::Row(record.index_of(place(round, Role::Defender))));
            }
        }
    }

    /// The cell of the table for the move at `place`. A move that is still to come is dimmed, and
    /// does not say how many dominoes it topples.
    fn entry(&self, ui: &Ui, place: MovePlace) -> Line<'static> {
        let scoreboard = self.scoreboard;
        let record = scoreboard.game.record();
        let number = record.index_of(place);
        let Some(played) = record.all_moves().get(number) else {
            return Line::default();
        };
        if scoreboard.game.chooser_of(number).is_none() {
            return Line::default();
        }
        let text = match *played {
            Move::Attack(cell, way) => format!("{cell} {}", ui.glyphs.arrow(way)),
            Move::Raise(cell) => cell.to_string(),
        };
        let step =
            scoreboard.shown.step(place.index_in_leg()).filter(|_| scoreboard.has_seen(place));
        let mut line = Line::from(match step {
            _ if self.selected == Some(number) => Span::styled(text, ui.theme.selected),
            Some(_) => text.into(),
            None => Span::styled(text, ui.theme.dimmed),
        });
        if let (Some(step), Role::Attacker) = (step, played.role()) {
            let ink = ui.theme.players[scoreboard.seat(Role::Attacker)].ink;
            line.push_span(Span::styled(format!(" +{}", step.changed.len()), ink.bold()));
        }
        if let cost @ 1.. = (self.cost)(number) {
            // An attack that is still to come leaves room for its count, so that costs line up.
            if step.is_none() && played.role() == Role::Attacker {
                line.push_span("   ");
            }
            line.push_span(Span::styled(format!(" -{cost}"), ui.theme.bad.ink.bold()));
        }
        line
    }
}

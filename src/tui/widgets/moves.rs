//! A table of the moves in one leg (the rounds played on one board). Each row is a round, with its
//! attack and its raise.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::scoreboard::Scoreboard;
use crate::domino::{Move, MovePlace, Role};
use crate::tui::core::area::{row, side_by_side};
use crate::tui::core::{Gesture, Ui};

/// The table of moves. A move's index is its position in the whole game, not within the leg.
pub struct Moves<'a> {
    pub scoreboard: Scoreboard<'a>,
    /// Whether to list the whole leg, including the moves after the position on the board. If so,
    /// the moves are also clickable, and a click sends `Gesture::Row` with the move's index.
    pub is_whole: bool,
    /// The index of the move to highlight.
    pub selected: Option<usize>,
    /// Given a move's index, returns how many points that move lost compared with the best move. A
    /// cost of 0 is not shown.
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
        // The column of round numbers shrinks if the moves need its room, as on a large board.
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

    /// The table cell for the move at `place`. A move that the board has not shown yet is dimmed,
    /// and does not say how many dominoes it topples. The cell is empty for a leg's last raise if
    /// the game made that raise automatically.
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
            // An attack that has not been shown has no count such as `+4`. Spaces stand in for the
            // count, so that the costs line up.
            if step.is_none() && played.role() == Role::Attacker {
                line.push_span("   ");
            }
            line.push_span(Span::styled(format!(" -{cost}"), ui.theme.bad.ink.bold()));
        }
        line
    }
}

//! The table of futures in the analysis screen's side panel.
//!
//! A "future" is the rest of the leg if both sides play perfectly after a given move. The table has
//! one column for the move that was played and one for a best move, and shows the points that the
//! attacker scores in each round.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::AnalysisBoard;
use super::marks::Candidate;
use crate::domino::{Move, Role};
use crate::engine::Future;
use crate::tui::core::area::{take_left, take_top};
use crate::tui::core::{Gesture, Ui};

/// The width of the labels at the left of the table, such as the numbers of the rounds.
const LABEL: u16 = 7;

/// The contents of the table: up to two futures that start from the same position.
pub(super) struct Futures {
    /// How many moves had been played in the starting position.
    pub start: usize,
    /// The round of each future's first attack, counted from 1.
    pub first_round: u32,
    /// The attacker's score in the starting position.
    so_far: u32,
    pub columns: Vec<(Candidate, Future)>,
}

/// A cell of the table that the player has clicked on, whose position is shown on the board.
/// `round` counts from 0 at the future's first attack.
pub(super) struct Visit {
    pub futures: Futures,
    pub column: usize,
    pub round: usize,
}

impl AnalysisBoard {
    /// The futures of the position on the board. A future that the search has not finished yet is
    /// left out.
    pub(super) fn futures(&self) -> Futures {
        let line = self.analysis.line();
        let position = line.position();
        let with_future = |candidate: Candidate| {
            Some((candidate, self.analysis.values.future(candidate.first)?.clone()))
        };
        Futures {
            start: line.played(),
            first_round: position.board().rounds() - position.attacks_left() + 1,
            so_far: position.score(),
            columns: self.candidates().into_iter().filter_map(with_future).collect(),
        }
    }
}

impl Futures {
    /// The moves of the future in `column`, up to and including its attack in `round`, where 0 is
    /// the future's first attack. Returns `None` if there is no such column or round.
    pub(super) fn moves_up_to(&self, column: usize, round: usize) -> Option<&[Move]> {
        let moves = &self.columns.get(column)?.1.moves;
        let mut attacks = (0..moves.len()).filter(|&index| moves[index].role() == Role::Attacker);
        Some(&moves[..=attacks.nth(round)?])
    }

    /// Draws the table at the top of `area`, and shrinks `area` to the space below the table. If
    /// there are more than `most_rounds` rounds, the later ones are summed in one row.
    pub(super) fn draw(
        &self,
        ui: &mut Ui,
        area: &mut Rect,
        most_rounds: usize,
        visit: Option<&Visit>,
    ) {
        let Some((_, first)) = self.columns.first() else { return };
        let lang = ui.lang;
        let width = area.width.saturating_sub(LABEL) / 2;
        let mut row = |ui: &mut Ui, label: &str, cell: &dyn Fn(&Ui, usize) -> Line<'static>| {
            let mut row = take_top(area, 1);
            ui.render(Line::styled(label, ui.theme.muted), take_left(&mut row, LABEL));
            let places: Vec<Rect> =
                self.columns.iter().map(|_| take_left(&mut row, width)).collect();
            for (column, &place) in places.iter().enumerate() {
                ui.render(cell(ui, column), place);
            }
            places
        };
        let figure = |number: u32| Line::from(format!("{number:>2}"));

        row(ui, lang.column_round(), &|ui, column| self.columns[column].0.badge(ui).into());
        if self.so_far > 0 {
            row(ui, lang.row_so_far(), &|_, _| figure(self.so_far));
        }
        let rounds = first.gains.len();
        let listed = if rounds <= most_rounds { rounds } else { most_rounds.saturating_sub(1) };
        for round in 0..listed {
            let label = format!("{:>3}", self.first_round as usize + round);
            let places = row(ui, &label, &|ui, column| {
                let is_visited =
                    visit.is_some_and(|visit| (visit.column, visit.round) == (column, round));
                self.gain_with_bar(ui, column, round, width, is_visited)
            });
            for (column, place) in places.into_iter().enumerate() {
                ui.on_click(place, Gesture::Future { column, round });
            }
        }
        if listed < rounds {
            row(ui, lang.row_later(), &|_, column| {
                figure(self.columns[column].1.gains[listed..].iter().sum())
            });
        }
        row(ui, lang.row_in_all(), &|ui, column| {
            let (candidate, future) = &self.columns[column];
            figure(future.score).style(candidate.hue(ui.theme).ink.bold())
        });
    }

    fn gain_with_bar(
        &self,
        ui: &Ui,
        column: usize,
        round: usize,
        width: u16,
        is_visited: bool,
    ) -> Line<'static> {
        let (candidate, future) = &self.columns[column];
        let gain = future.gains[round];
        let all_gains = self.columns.iter().flat_map(|(_, future)| &future.gains);
        let room = u32::from(width.saturating_sub(3));
        let largest = all_gains.copied().max().unwrap_or(0).max(room).max(1);
        let bar = ui.glyphs.bar.repeat((gain * room).div_ceil(largest) as usize);
        let style = if is_visited { ui.theme.selected } else { Style::new() };
        let ink = candidate.hue(ui.theme).ink;
        Line::from(vec![
            Span::styled(format!("{gain:>2}"), style),
            " ".into(),
            Span::styled(bar, ink),
        ])
    }
}

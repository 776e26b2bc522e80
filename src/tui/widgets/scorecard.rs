//! The rounds that have been played, and in leg 2, the running scores of both legs.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::standing::Standing;
use crate::domino::{Move, Role, Seat};
use crate::tui::core::area::{row, side_by_side, take_top, width};
use crate::tui::core::{Canvas, Tone};

pub fn draw(canvas: &mut Canvas, mut area: Rect, standing: Standing) {
    if standing.leg == 1 && area.height >= 5 {
        draw_totals(canvas, take_top(&mut area, 4), standing);
    }
    let rounds = standing.moves_seen(standing.leg).div_ceil(2);
    if rounds > 0 && area.height >= 2 {
        canvas.heading(&mut area, canvas.lang.moves());
        for round in rounds.saturating_sub(area.height.into())..rounds {
            draw_round(canvas, take_top(&mut area, 1), standing, round);
        }
    }
}

/// A column for each round, as far as they fit, with each attacker's score after it.
fn draw_totals(canvas: &mut Canvas, area: Rect, standing: Standing) {
    let [labels, table] = side_by_side(area, [Length(10), Fill(1)]);
    let scores = Seat::BOTH.into_iter().filter_map(|seat| standing.score(seat));
    let column =
        scores.chain([standing.rounds() as u32, 10]).max().unwrap_or(10).ilog10() as usize + 2;
    let count = (usize::from(table.width) / column).min(standing.rounds());
    let current = standing.moves_seen(1).div_ceil(2);
    let first = (current + 1).min(standing.rounds()).saturating_sub(count);

    let lang = canvas.lang;
    let mut write = |index, label: &str, tone, value: &dyn Fn(usize) -> Option<u32>| {
        let values = (first..first + count).filter_map(value);
        let values: String = values.map(|value| format!("{value:column$}")).collect();
        canvas.text(row(labels, index), label, canvas.ink(tone));
        canvas.text(row(table, index), &values, canvas.ink(tone));
    };
    write(0, lang.round(), Tone::Dim, &|round| Some(round as u32 + 1));
    for leg in 0..2 {
        let seat = standing.terms().seat(leg, Role::Attacker);
        let name = standing.name(seat, lang);
        write(1 + leg as u16, &name, Tone::Player(seat), &|round| standing.score_after(leg, round));
    }
}

fn draw_round(canvas: &mut Canvas, mut line: Rect, standing: Standing, round: usize) {
    canvas.write(&mut line, &format!("{} ", round + 1), canvas.ink(Tone::Dim));
    for index in [round * 2, round * 2 + 1] {
        let Some(step) = standing.step(standing.leg, index) else { continue };
        let style = canvas.ink(Tone::Player(standing.seat(step.played.role())));
        match step.played {
            Move::Attack(cell, way) => {
                let words = format!("{cell} {} +{}", canvas.glyphs.arrow(way), step.changed.len());
                canvas.write(&mut line, &words, style);
            }
            Move::Raise(cell) => {
                let words = match step.changed {
                    [] => canvas.lang.passed_short(cell),
                    _ => canvas.lang.raised_short(cell),
                };
                let words = if width(&words) < line.width { words } else { format!(" {cell}") };
                canvas.write_right(&mut line, &words, style);
            }
        }
    }
}

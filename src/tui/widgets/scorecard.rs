//! The rounds that have been played, and in leg 2, the running scores of both legs.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::scoreboard::Scoreboard;
use crate::domino::{Move, Role, Seat};
use crate::tui::core::area::{row, side_by_side, take_top, width};
use crate::tui::core::{Canvas, Tone};

pub fn draw(canvas: &mut Canvas, mut area: Rect, scoreboard: Scoreboard) {
    if scoreboard.leg == 1 && area.height >= 5 {
        draw_totals(canvas, take_top(&mut area, 4), scoreboard);
    }
    let rounds = scoreboard.moves_seen(scoreboard.leg).div_ceil(2);
    if rounds > 0 && area.height >= 2 {
        canvas.heading(&mut area, canvas.lang.moves());
        for round in rounds.saturating_sub(area.height.into())..rounds {
            draw_round(canvas, take_top(&mut area, 1), scoreboard, round);
        }
    }
}

/// A column for each round, as far as they fit, with each attacker's score after it.
fn draw_totals(canvas: &mut Canvas, area: Rect, scoreboard: Scoreboard) {
    let [labels, table] = side_by_side(area, [Length(10), Fill(1)]);
    let scores = Seat::BOTH.into_iter().filter_map(|seat| scoreboard.score(seat));
    let column =
        scores.chain([scoreboard.rounds() as u32, 10]).max().unwrap_or(10).ilog10() as usize + 2;
    let count = (usize::from(table.width) / column).min(scoreboard.rounds());
    let current = scoreboard.moves_seen(1).div_ceil(2);
    let first = (current + 1).min(scoreboard.rounds()).saturating_sub(count);

    let lang = canvas.lang;
    let mut write = |index, label: &str, tone, value: &dyn Fn(usize) -> Option<u32>| {
        let values = (first..first + count).filter_map(value);
        let values: String = values.map(|value| format!("{value:column$}")).collect();
        canvas.text(row(labels, index), label, canvas.ink(tone));
        canvas.text(row(table, index), &values, canvas.ink(tone));
    };
    write(0, lang.round(), Tone::Dim, &|round| Some(round as u32 + 1));
    for leg in 0..2 {
        let seat = scoreboard.terms().seat(leg, Role::Attacker);
        let name = scoreboard.name(seat, lang);
        write(1 + leg as u16, &name, Tone::Player(seat), &|round| {
            scoreboard.score_after(leg, round)
        });
    }
}

fn draw_round(canvas: &mut Canvas, mut line: Rect, scoreboard: Scoreboard, round: usize) {
    canvas.write(&mut line, &format!("{} ", round + 1), canvas.ink(Tone::Dim));
    for index in [round * 2, round * 2 + 1] {
        let Some(step) = scoreboard.step(scoreboard.leg, index) else { continue };
        let style = canvas.ink(Tone::Player(scoreboard.seat(step.played.role())));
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

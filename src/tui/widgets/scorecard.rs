//! The running scores round by round, and the list of moves.

use ratatui::layout::Rect;

use super::standing::Standing;
use crate::domino::{Move, Role};
use crate::tui::core::area::{take_right, take_top, width};
use crate::tui::core::{Canvas, Tone};

pub fn draw(canvas: &mut Canvas, mut area: Rect, standing: Standing) {
    let legs = standing.terms().legs.count();
    let spacious = usize::from(area.height) >= 7 + (standing.rounds() + 1) * legs;
    if legs == 2 && area.height >= 6 {
        draw_totals(canvas, take_top(&mut area, 3), standing);
        let gap = u16::from(usize::from(area.height) > standing.rounds().min(5));
        take_top(&mut area, gap);
    }
    if !spacious || legs == 1 {
        canvas.heading(&mut area, canvas.lang.moves());
        let rounds = standing.moves_seen(standing.leg).div_ceil(2);
        let latest = rounds.saturating_sub(area.height.into())..rounds;
        return latest
            .for_each(|round| draw_round(canvas, &mut area, standing, standing.leg, round));
    }
    for leg in 0..legs {
        canvas.heading(&mut area, &canvas.lang.leg_short(leg + 1));
        (0..standing.rounds())
            .for_each(|round| draw_round(canvas, &mut area, standing, leg, round));
        take_top(&mut area, 1);
    }
}

/// A column for each round, as far as they fit, with each attacker's score after it.
fn draw_totals(canvas: &mut Canvas, mut area: Rect, standing: Standing) {
    let current = standing.moves_seen(standing.leg).div_ceil(2);
    let last = standing.rounds().min(current + 12);
    let scores =
        (0..2).filter_map(|leg| standing.score(standing.terms().seat(leg, Role::Attacker)));
    let column = scores.chain([last as u32, 10]).max().unwrap_or(10).ilog10() as u16 + 2;
    let count = usize::from(area.width.saturating_sub(6) / column).min(standing.rounds()).min(12);
    let first = (current + 1).min(standing.rounds()).saturating_sub(count);

    let lang = canvas.lang;
    let mut row = |label: &str, tone, value: &dyn Fn(usize) -> Option<u32>| {
        let mut line = take_top(&mut area, 1);
        for round in (first..first + count).rev() {
            let (text, tone) = value(round)
                .map_or((canvas.glyphs.dot.into(), Tone::Faint), |value| (value.to_string(), tone));
            canvas.write_right(&mut take_right(&mut line, column), &text, canvas.ink(tone));
        }
        canvas.text(line, label, canvas.ink(tone));
    };
    row(lang.round(), Tone::Dim, &|round| Some(round as u32 + 1));
    for leg in 0..2 {
        let seat = standing.terms().seat(leg, Role::Attacker);
        row(&standing.name(seat, lang), Tone::Player(seat), &|round| {
            standing.score_after(leg, round)
        });
    }
}

fn draw_round(canvas: &mut Canvas, area: &mut Rect, standing: Standing, leg: usize, round: usize) {
    let digits =
        standing.rounds().ilog10().min(standing.moves_seen(leg).max(10).ilog10()) as usize + 1;
    let mut line = take_top(area, 1);
    canvas.write(&mut line, &format!("{:>digits$} ", round + 1), canvas.ink(Tone::Dim));
    for step in [round * 2, round * 2 + 1].into_iter().filter_map(|index| standing.step(leg, index))
    {
        let style = canvas.ink(Tone::Player(standing.terms().seat(leg, step.played.role())));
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

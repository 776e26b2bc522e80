//! The waiting lead-ins over the whole sequence: a chart for each pair, above the timeline.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::script::Script;
use crate::combo::{Pair, Skill};
use crate::domino::Direction;
use crate::tui::core::area::{row, stacked, take_top, width};
use crate::tui::core::{Canvas, Gesture, Target, Tone};
use crate::tui::widgets::stepper::Stepper;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    script: &Script,
    stepper: &Stepper,
    focus: usize,
) {
    canvas.heading(&mut area, &canvas.lang.whole_sequence(script.trace().len()));
    let rows = area.height / 2;
    for pair in Pair::BOTH {
        draw_pair(canvas, take_top(&mut area, rows), script, stepper, pair, focus);
    }
}

fn draw_pair(
    canvas: &mut Canvas,
    area: Rect,
    script: &Script,
    stepper: &Stepper,
    pair: Pair,
    focus: usize,
) {
    let (trace, profile, track) = (script.trace(), &script.profile, Stepper::track(area));
    if track.is_empty() || profile.is_empty() {
        return;
    }
    let has_axis = area.height > 1;
    let [area, axis] = stacked(area, [Fill(1), Length(has_axis.into())]);
    let (most, tone) = (profile.iter().map(|part| part[pair]).max().unwrap_or(0), Tone::Pair(pair));
    let scale = |line: Rect| Rect { width: track.x - line.x - 1, ..line };
    let mut label = scale(row(area, 0));
    canvas.write(&mut label, &Skill::LeadIn(pair).to_string(), canvas.ink(tone).bold());
    canvas.write_right(&mut label, &most.to_string(), canvas.ink(Tone::Dim));
    canvas.write_right(&mut scale(axis), "0", canvas.ink(Tone::Dim));

    let broken = trace.break_index().map(|index| (stepper.column(track, index + 1), index));
    let part_at = |x: u16| (stepper.step_at(track, x) * profile.len()).div_ceil(trace.len());
    for x in track.left()..track.right() {
        let (end, is_dead) = (part_at(x), broken.is_some_and(|(column, _)| x > column));
        let start = if x == track.x { 0 } else { part_at(x - 1).min(end.saturating_sub(1)) };
        let waiting = profile[start..end]
            .iter()
            .map(|part| part[pair])
            .max()
            .filter(|_| !is_dead)
            .unwrap_or(0);
        let is_cursor = x == stepper.column(track, focus);
        let (bar, tone) =
            (Rect { x, width: 1, ..area }, if is_cursor { Tone::Accent } else { tone });
        // Even one that waits among millions must not look like none.
        let eighths = (waiting * usize::from(area.height) * 8).div_ceil(most.max(1));
        draw_bar(
            canvas,
            bar,
            if waiting > 0 && canvas.settings.ascii { eighths.max(3) } else { eighths },
            tone,
        );
        let (glyph, tone) = match (is_cursor, is_dead) {
            (true, _) => (canvas.glyphs.knob, Tone::Accent),
            (_, true) => (canvas.glyphs.dot, Tone::Faint),
            _ => (canvas.glyphs.frame.horizontal_top, Tone::Faint),
        };
        canvas.flood(Rect { x, width: 1, ..axis }, glyph, canvas.ink(tone));
        canvas.target(
            Rect { x, width: 1, ..track },
            Target::Track(Gesture::Step(stepper.step_at(track, x))),
        );
    }

    if let Some((x, index)) =
        broken.filter(|&(_, index)| trace.sequence().get(index) == Some(Skill::Finisher(pair)))
    {
        let (line, arrow) = (row(track, track.height - 1), canvas.glyphs.arrow(Direction::South));
        let (x, words) = match format!("{arrow}-1") {
            words if x + width(&words) <= track.right() => (x, words),
            _ => (x.saturating_sub(2), format!("-1{arrow}")),
        };
        let place = canvas.text(Rect { x, ..line }, &words, canvas.fill(Tone::Bad).bold());
        canvas.target(place, Gesture::Step(index + 1));
    }
}

/// Fills a column from below, to so many eighths of a row.
fn draw_bar(canvas: &mut Canvas, column: Rect, eighths: usize, tone: Tone) {
    for (level, y) in (column.top()..column.bottom()).rev().enumerate() {
        let glyph = canvas.glyphs.eighths[eighths.saturating_sub(level * 8).min(8)];
        canvas.glyph(column.x, y, glyph, canvas.ink(tone));
    }
}

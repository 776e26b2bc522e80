//! The value of a game move by move, drawn above the timeline.

use ratatui::layout::Rect;

use super::stepper::Stepper;
use crate::tui::core::area::{row, width};
use crate::tui::core::{Canvas, Gesture, Tone};

/// Draws the number of every so many moves under the track.
pub fn draw_axis(canvas: &mut Canvas, line: Rect, stepper: &Stepper) {
    let (track, style) = (Stepper::track(line), canvas.ink(Tone::Dim));
    canvas.text(line, canvas.lang.axis_move(), style);
    let last = stepper.len();
    let every =
        (last * (last.max(1).ilog10() as usize + 6)).div_ceil(track.width.max(1).into()).max(1);
    for step in (0..=last).step_by(every.next_multiple_of(2)) {
        let label = step.to_string();
        let x = stepper.column(track, step).min(track.right().saturating_sub(width(&label)));
        canvas.text(Rect { x, width: width(&label), ..line }.intersection(track), &label, style);
    }
}

/// Draws `value` at each step as a bar, on a scale from `least` to `most`, under a title.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    stepper: &Stepper,
    (least, most): (u32, u32),
    value: impl Fn(usize) -> (u32, Tone),
) {
    canvas.heading(&mut area, canvas.lang.chart_title());
    let plot = Stepper::track(area);
    let scale = Rect { width: area.width.saturating_sub(plot.width + 1), ..area };
    let foot = Some((area.height.saturating_sub(1), least)).filter(|_| least < most);
    for (index, value) in foot.into_iter().chain([(0, most)]) {
        let label = canvas.lang.points(value);
        let label = if width(&label) <= scale.width { label } else { value.to_string() };
        canvas.write_right(&mut row(scale, index), &label, canvas.ink(Tone::Dim));
    }
    let room = u64::from(area.height * 8).saturating_sub(3);
    for x in plot.left()..plot.right() {
        let step = stepper.step_at(plot, x);
        let (value, tone) = value(step);
        let eighths = 3 + u64::from(value - least) * room / u64::from(most - least).max(1);
        draw_bar(canvas, Rect { x, width: 1, ..plot }, eighths as usize, tone);
        canvas.target(Rect { x, width: 1, ..plot }, Gesture::Step(step));
    }
}

/// Fills a column from below, to so many eighths of a row.
pub fn draw_bar(canvas: &mut Canvas, column: Rect, eighths: usize, tone: Tone) {
    for (level, y) in (column.top()..column.bottom()).rev().enumerate() {
        let glyph = canvas.glyphs.eighths[eighths.saturating_sub(level * 8).min(8)];
        canvas.glyph(column.x, y, glyph, canvas.ink(tone));
    }
}

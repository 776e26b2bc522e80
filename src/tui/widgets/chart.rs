//! The value of a game move by move, drawn above the timeline.

use ratatui::layout::Rect;

use super::stepper::Stepper;
use crate::tui::canvas::{Canvas, row};
use crate::tui::screen::Gesture;
use crate::tui::theme::Tone;

/// Draws `value` at each step as a bar, on a scale from `least` to `most`.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    stepper: &Stepper,
    (least, most): (u32, u32),
    value: impl Fn(usize) -> (u32, Tone),
) {
    let plot = Stepper::track(area);
    let scale = Rect { width: area.width.saturating_sub(plot.width + 1), ..area };
    canvas.write_right(&mut row(scale, 0), &most.to_string(), canvas.ink(Tone::Dim));
    if area.height > 1 && least < most {
        canvas.write_right(
            &mut row(scale, area.height - 1),
            &least.to_string(),
            canvas.ink(Tone::Dim),
        );
    }
    let room = u64::from(area.height * 8).saturating_sub(3);
    for x in plot.left()..plot.right() {
        let step = stepper.step_at(plot, x);
        let (value, tone) = value(step);
        let eighths = 3 + u64::from(value - least) * room / u64::from(most - least).max(1);
        for (level, y) in (plot.top()..plot.bottom()).rev().enumerate() {
            let glyph =
                canvas.glyphs.eighths[eighths.saturating_sub(level as u64 * 8).min(8) as usize];
            canvas.glyph(x, y, glyph, canvas.ink(tone));
        }
        canvas.target(Rect { x, width: 1, ..plot }, Gesture::Step(step));
    }
}

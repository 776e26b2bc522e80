//! The overview: two bar charts above the timeline, one for `L` and one for `S`. Each shows how
//! many of those lead-ins are waiting for their finisher at each point of the whole sequence.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Sparkline;

use super::script::Script;
use crate::combo::{Pair, Skill};
use crate::tui::core::area::take_top;
use crate::tui::core::{Gesture, Target, Ui};
use crate::tui::widgets::lines::heading;
use crate::tui::widgets::stepper::Stepper;

pub(super) fn draw(ui: &mut Ui, mut area: Rect, script: &Script, stepper: &Stepper) {
    heading(ui, &mut area, &ui.lang.whole_sequence(script.trace().len()));
    let rows = area.height / 2;
    for pair in Pair::BOTH {
        draw_pair(ui, take_top(&mut area, rows), script, stepper, pair);
    }
}

fn draw_pair(ui: &mut Ui, area: Rect, script: &Script, stepper: &Stepper, pair: Pair) {
    let profile = &script.profile;
    let track = Stepper::track(area);
    if track.is_empty() || profile.is_empty() {
        return;
    }
    let most = profile.iter().map(|part| part[pair]).max().unwrap_or(0);
    ui.render(Line::styled(format!("{} {most}", Skill::LeadIn(pair)), ui.theme.muted), area);

    let trace = script.trace();
    let last_live = stepper.column(track, trace.live());
    let part_at = |x: u16| (stepper.step_at(track, x) * profile.len()).div_ceil(trace.len());
    let eighths = usize::from(track.height) * 8;
    let bar = |x| {
        let end = part_at(x);
        let start = if x == track.x { 0 } else { part_at(x - 1).min(end.saturating_sub(1)) };
        let waiting = profile[start..end].iter().map(|part| part[pair]).max().unwrap_or(0);
        // The bar's height is in eighths of a row. It is rounded up, so that a single waiting
        // lead-in is still visible when the chart's maximum is in the millions.
        (waiting * eighths).div_ceil(most.max(1)) as u64
    };
    let bars: Vec<u64> = (track.left()..=last_live).map(bar).collect();
    let chart = Sparkline::default().data(bars).max(eighths as u64).bar_set(ui.glyphs.bars());
    ui.render(chart.style(ui.theme.warm.ink), track);
    for column in track.columns() {
        ui.on_click(column, Target::Track(Gesture::Step(stepper.step_at(track, column.x))));
    }
}

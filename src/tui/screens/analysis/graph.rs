//! The final score under best play before each move of a leg, as bars. A drop or a rise is a mistake.

use std::iter::repeat_n;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, SparklineBar};

use crate::domino::Direction;
use crate::session::Analysis;
use crate::tui::core::area::{row, side_by_side, stacked};
use crate::tui::core::{Gesture, Target, Ui};

pub(super) fn draw(ui: &mut Ui, area: Rect, analysis: &Analysis) {
    let Some(review) = analysis.review() else { return };
    let line = analysis.line();
    let per_leg = line.record().board().moves_per_leg();
    let start = line.next_leg() * per_leg;
    let count = (analysis.game().moves().len() + 1).saturating_sub(start).clamp(1, per_leg);
    let has_axes = area.height > 1;
    let [area, axis] = stacked(area, [Fill(1), Length(has_axes.into())]);
    let [labels, chart] = side_by_side(area, [Length(if has_axes { 4 } else { 0 }), Fill(1)]);

    // Each move gets the same columns, or if there are too many, each column stands for several moves.
    let room = usize::from(chart.width);
    let indexes: Vec<usize> = if count <= room {
        (start..start + count).flat_map(|index| repeat_n(index, room / count)).collect()
    } else {
        (1..=room).map(|column| start + column * count / room - 1).collect()
    };
    let value =
        |index| review.before(index).filter(|verdict| verdict.proved).map(|verdict| verdict.value);
    let values = || indexes.iter().filter_map(|&index| value(index));
    let (Some(low), Some(high)) = (values().min(), values().max()) else { return };

    let attacker = ui.theme.players[line.seat_of(start)];
    // A row has eight steps, and the lowest value takes one so that it is seen.
    let steps = u64::from(chart.height) * 8;
    let height = |value: u32| match high - low {
        0 => steps / 2,
        range => 1 + u64::from(value - low) * steps.saturating_sub(1) / u64::from(range),
    };
    let bar = |&index: &usize| {
        let style = if analysis.branch().is_some_and(|branch| index > branch) {
            ui.theme.line
        } else if index > start && review.cost(index - 1) > 0 {
            ui.theme.bad.ink
        } else {
            attacker.ink
        };
        SparklineBar::from(value(index).map_or(0, height)).style(style)
    };
    let bars: Vec<SparklineBar> = indexes.iter().map(bar).collect();
    ui.render(Sparkline::default().data(bars).max(steps).bar_set(ui.glyphs.bars()), chart);
    ui.render(Line::styled(high.to_string(), ui.theme.muted), labels);
    if low < high {
        ui.render(Line::styled(low.to_string(), ui.theme.muted), row(labels, labels.height - 1));
    }
    let here = analysis.branch().unwrap_or(line.played());
    let marked = indexes.iter().position(|&index| index >= here).unwrap_or(indexes.len() - 1);
    ui.render(
        Span::raw(ui.glyphs.arrow(Direction::North)),
        Rect { x: chart.x + marked as u16, width: 1, ..axis },
    );
    for (column, &index) in chart.columns().zip(&indexes) {
        ui.on_click(
            Rect { height: column.height + axis.height, ..column },
            Target::Track(Gesture::Step(index)),
        );
    }
}

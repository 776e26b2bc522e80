//! The whole board in a small space: where dominoes are down, and which part is in view.

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect};

use super::viewport::Viewport;
use crate::domino::{Cell, Position, Size};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::theme::Tone;

/// Fallen dominoes counted over a coarse grid, so that drawing costs the same on any board.
#[derive(Default)]
pub struct Overview {
    size: Size,
    /// For each corner of the coarse grid, the dominoes down above it and to its left.
    sums: Vec<Vec<u32>>,
}

/// The most rows and columns of the coarse grid.
const BLOCKS: u16 = 100;

/// The part of `0..whole` that is number `index` of `parts`. It is never empty.
fn share(index: u16, parts: u16, whole: u16) -> Range<u16> {
    let edge = |index: u16| (u32::from(index) * u32::from(whole) / u32::from(parts)) as u16;
    edge(index)..edge(index + 1).max(edge(index) + 1)
}

impl Overview {
    pub fn new(position: &Position) -> Self {
        let size = position.board().size();
        let (rows, cols) = (size.rows().min(BLOCKS), size.cols().min(BLOCKS));
        let mut lines = position.rows();
        let mut down_by_column = vec![0_u16; size.cols().into()];
        let mut sums = vec![vec![0; usize::from(cols) + 1]];
        for block in 0..rows {
            for line in lines.by_ref().take(share(block, rows, size.rows()).len()) {
                down_by_column
                    .iter_mut()
                    .zip(line)
                    .for_each(|(down, fell)| *down += u16::from(fell.is_some()));
            }
            let mut running = vec![0];
            let mut total = 0;
            for Range { start, end } in (0..cols).map(|block| share(block, cols, size.cols())) {
                total += down_by_column[start.into()..end.into()]
                    .iter()
                    .copied()
                    .map(u32::from)
                    .sum::<u32>();
                running.push(total);
            }
            sums.push(running);
        }
        Self { size, sums }
    }

    /// The columns and rows that the overview takes in `room`, with cells about square.
    pub fn extent(&self, room: Rect) -> (u16, u16) {
        let (rows, cols) = (f32::from(self.size.rows()), f32::from(self.size.cols()) * 2.0);
        let scale = (f32::from(room.height) / rows).min(f32::from(room.width) / cols);
        (
            ((cols * scale) as u16).max(4).min(room.width),
            ((rows * scale) as u16).max(2).min(room.height),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, viewport: Viewport) {
        let tone = Tone::Good;
        let (width, height) = self.extent(room);
        let (area, size) = (middle(room, width, height), self.size);
        let (rows, cols) = (size.rows().min(BLOCKS), size.cols().min(BLOCKS));
        let mut frame: Option<Rect> = None;
        for Point { x, y } in area.positions() {
            let (down, across) = (share(y - area.y, height, rows), share(x - area.x, width, cols));
            let sum = |row: u16, col: u16| self.sums[usize::from(row)][usize::from(col)];
            let fallen = sum(down.end, across.end) + sum(down.start, across.start)
                - sum(down.start, across.end)
                - sum(down.end, across.start);
            let cells = |blocks: Range<u16>, parts, whole| {
                share(blocks.start, parts, whole).start..share(blocks.end - 1, parts, whole).end
            };
            let (down, across) = (cells(down, rows, size.rows()), cells(across, cols, size.cols()));
            let all = (down.len() * across.len()) as u32;
            // Any fallen domino shows, however many stand around it.
            let shade = 3 - (fallen * 2).div_ceil(all).min(2) - u32::from(fallen * 8 >= all * 7);

            let overlaps = |cells: &Range<u16>, first: u16, count: u16| {
                cells.start < first + count && first < cells.end
            };
            let in_view = overlaps(&down, viewport.first.row, viewport.rows)
                && overlaps(&across, viewport.first.col, viewport.cols);
            let spot = Rect::new(x, y, 1, 1);
            if in_view {
                frame = Some(frame.map_or(spot, |frame| frame.union(spot)));
            }
            canvas.glyph(
                x,
                y,
                canvas.glyphs.shades[shade as usize],
                canvas.ink(if in_view { tone } else { Tone::Dim }),
            );
            canvas.target(
                spot,
                Action::Focus(Cell::new(
                    down.start.midpoint(down.end - 1),
                    across.start.midpoint(across.end - 1),
                )),
            );
        }
        match frame {
            Some(frame) if frame.width > 1 && frame.height > 1 => {
                canvas.outline(frame, canvas.glyphs.heavy, canvas.ink(tone))
            }
            Some(frame) => canvas.flood(frame, canvas.glyphs.knob, canvas.fill(tone)),
            None => {}
        }
    }
}

//! The overview: a small map of the whole board, which shows where dominoes have fallen and which
//! part of the board is in view.
//!
//! The board is divided into a grid of at most 100 by 100 *blocks*, and fallen dominoes are counted
//! per block. On a board no larger than that, each block is one cell.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::layout::{Position as Point, Size as Extent};

use ratatui::widgets::Block;

use super::viewport::Viewport;
use crate::domino::{Cell, Position, Size};
use crate::tui::core::area::middle;
use crate::tui::core::{Gesture, Target, Ui};

/// Counts of the fallen dominoes by block, so that drawing takes the same time on any board.
#[derive(Default)]
pub struct Overview {
    size: Size,
    /// Two-dimensional prefix sums: `sums[r][c]` is the number of fallen dominoes in the first `r`
    /// rows and the first `c` columns of blocks.
    sums: Vec<Vec<u32>>,
}

/// The largest number of blocks along one side of the board.
const BLOCKS: u16 = 100;

/// Divides `0..whole` into `parts` nearly equal ranges, and returns the one at `index`. The range
/// is never empty, so ranges repeat if `parts` is greater than `whole`.
fn share(index: u16, parts: u16, whole: u16) -> Range<u16> {
    let edge = |index: u16| (u32::from(index) * u32::from(whole) / u32::from(parts)) as u16;
    edge(index)..edge(index + 1).max(edge(index) + 1)
}

/// A stretch of one side of the board: the one at `index` when the side is cut into `of` equal
/// parts.
#[derive(Clone, Copy)]
struct Part {
    index: u16,
    of: u16,
}

impl Part {
    const WHOLE: Self = Self { index: 0, of: 1 };

    /// Cuts this part into `pieces` equal parts, and returns the one at `index`.
    fn piece(self, index: u16, pieces: u16) -> Self {
        Self { index: self.index * pieces + index, of: self.of * pieces }
    }

    /// The blocks that this part covers, on a side of the board that is `side` cells long.
    fn blocks(self, side: u16) -> Range<u16> {
        share(self.index, self.of, side.min(BLOCKS))
    }

    /// The board's rows or columns that lie in this part's blocks.
    fn cells(self, side: u16) -> Range<u16> {
        let (blocks, count) = (self.blocks(side), side.min(BLOCKS));
        share(blocks.start, count, side).start..share(blocks.end - 1, count, side).end
    }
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

    /// The size of the overview, with its border, when it is scaled to fit `room`. A character is
    /// about twice as tall as it is wide, so a cell gets twice as many columns as rows to look
    /// square.
    pub fn extent(&self, room: Rect) -> Extent {
        let inside = room.inner(Margin::new(1, 1));
        let (rows, cols) = (f32::from(self.size.rows()), f32::from(self.size.cols()) * 2.0);
        let scale = (f32::from(inside.height) / rows).min(f32::from(inside.width) / cols);
        Extent::new(((cols * scale) as u16).max(2) + 2, ((rows * scale) as u16).max(1) + 2)
    }

    /// The fraction, from 0 to 1, of dominoes that have fallen in the rectangle where `row` and
    /// `col` cross.
    fn fallen(&self, row: Part, col: Part) -> f32 {
        let (down, across) = (row.blocks(self.size.rows()), col.blocks(self.size.cols()));
        let sum = |row: u16, col: u16| self.sums[usize::from(row)][usize::from(col)];
        let fallen = sum(down.end, across.end) + sum(down.start, across.start)
            - sum(down.start, across.end)
            - sum(down.end, across.start);
        fallen as f32
            / (row.cells(self.size.rows()).len() * col.cells(self.size.cols()).len()) as f32
    }

    /// The Braille character for the rectangle where `row` and `col` cross. Each of its eight dots
    /// stands for an eighth of the rectangle, and is shown if enough dominoes have fallen there.
    fn dots(&self, row: Part, col: Part) -> char {
        /// The row, column and dithering rank of each dot, in the order of the bits of a Braille
        /// code point. A dot with a higher rank needs more fallen dominoes before it is shown.
        const DOTS: [(u16, u16, f32); 8] = [
            (0, 0, 0.0),
            (1, 0, 6.0),
            (2, 0, 1.0),
            (0, 1, 4.0),
            (1, 1, 2.0),
            (2, 1, 5.0),
            (3, 0, 7.0),
            (3, 1, 3.0),
        ];
        // The ranks give each dot its own threshold, so that the density of dots follows the
        // density of fallen dominoes. That alone would hide a few fallen dominoes on a large board,
        // so no threshold is more than four times the fallen fraction of the whole board.
        let faintest = self.fallen(Part::WHOLE, Part::WHOLE) * 4.0;
        let is_lit = |&(down, across, turn): &(u16, u16, f32)| {
            self.fallen(row.piece(down, 4), col.piece(across, 2)) > faintest.min((turn + 0.5) / 8.0)
        };
        let bits = DOTS.iter().rev().fold(0, |bits, dot| bits << 1 | u32::from(is_lit(dot)));
        char::from_u32(u32::from('⠀') + bits).unwrap_or(' ')
    }

    pub fn draw(&self, ui: &mut Ui, room: Rect, viewport: Viewport) {
        let Extent { width, height } = self.extent(room);
        let frame = middle(room, width, height);
        ui.render(Block::bordered().border_set(ui.glyphs.frame).border_style(ui.theme.line), frame);
        let area = frame.inner(Margin::new(1, 1));
        for Point { x, y } in area.positions() {
            let row = Part { index: y - area.y, of: area.height };
            let col = Part { index: x - area.x, of: area.width };
            let glyph = if ui.settings.ascii {
                [' ', '.', ':', '#'][(self.fallen(row, col) * 3.0).ceil() as usize]
            } else {
                self.dots(row, col)
            };
            let (down, across) = (row.cells(self.size.rows()), col.cells(self.size.cols()));
            let overlaps = |cells: &Range<u16>, first: u16, count: u16| {
                cells.start < first + count && first < cells.end
            };
            let in_view = overlaps(&down, viewport.first.row, viewport.rows)
                && overlaps(&across, viewport.first.col, viewport.cols);
            let style = if in_view { ui.theme.selected } else { ui.theme.muted };
            ui.buffer[(x, y)].set_char(glyph).set_style(style);
            let centre =
                Cell::new(down.start.midpoint(down.end - 1), across.start.midpoint(across.end - 1));
            ui.on_click(Rect::new(x, y, 1, 1), Target::Track(Gesture::Map(centre)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::{Board, Direction, Move};

    #[test]
    fn one_fallen_domino_in_a_million_shows_in_its_place() {
        let mut position =
            Position::new(Board::generate(Size::new(1000, 1000).unwrap(), 1, 1).unwrap());
        position.play(Move::Attack(Cell::new(999, 0), Direction::South)).unwrap();
        let overview = Overview::new(&position);
        let dots = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(row, col)| overview.dots(Part::WHOLE.piece(row, 2), Part::WHOLE.piece(col, 2)));
        assert_eq!(dots, ['⠀', '⠀', '⡀', '⠀']);
    }
}

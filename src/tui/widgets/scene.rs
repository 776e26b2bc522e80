//! The cells in view, with their coordinates, the last move, previews and the cursor.

use ratatui::layout::Rect;

use super::tile::{LABELLED, Pose, SIZES, Tile};
use super::viewport::Viewport;
use crate::domino::{Cell, Move, Position, Step};
use crate::tui::canvas::{Canvas, middle, row, take_bottom, width};
use crate::tui::screen::Gesture;
use crate::tui::theme::Tone;

/// What to show.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The move that led here, in its player's tone.
    pub last: Option<(Step<'a>, Tone)>,
    pub cursor: Option<(Cell, Tone)>,
    /// Moves whose effect is shown ahead of time.
    pub previews: Vec<(Move, Tone)>,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, last: None, cursor: None, previews: Vec::new() }
    }

    /// `front` is the index of the domino of the last move that is tipping, if one is.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        viewport: Viewport,
        front: Option<usize>,
        sparks: Option<u32>,
    ) {
        draw_coordinates(canvas, viewport);
        let reach = |previewed| match previewed {
            Move::Attack(from, direction) => {
                self.position.chain(from, direction).last().map_or(0, |end| from.distance(end))
            }
            Move::Raise(_) => 0,
        };
        let reaches: Vec<u16> =
            self.previews.iter().map(|&(previewed, _)| reach(previewed)).collect();
        for cell in viewport.cells() {
            let Some(area) = viewport.tile(cell) else { continue };
            let mut tile = self.tile(cell, front);
            for (&(previewed, tone), &reach) in self.previews.iter().zip(&reaches) {
                let from = previewed.cell();
                match previewed {
                    _ if cell == from => tile.highlight = Some(tone),
                    Move::Attack(_, way)
                        if tile.pose == Pose::Standing
                            && from.direction_to(cell) == Some(way)
                            && from.distance(cell) <= reach =>
                    {
                        tile = Tile { pose: Pose::Threatened(way), highlight: Some(tone), ..tile };
                    }
                    _ => {}
                }
            }
            tile.draw(canvas, area);
            canvas.target(area, Gesture::Cell(cell));
        }
        self.draw_score(canvas, viewport, front, sparks);
        if let Some((cell, tone)) = self.cursor
            && let Some(area) = viewport.tile(cell)
        {
            draw_cursor(canvas, area, tone);
        }
    }

    fn tile(&self, cell: Cell, front: Option<usize>) -> Tile {
        let height = self.position.board().height(cell);
        let pose = self.position.fell(cell).map_or(Pose::Standing, Pose::Fallen);
        let in_last_move = self.last.and_then(|(step, tone)| {
            let distance = |other: &Cell| step.played.cell().distance(*other);
            let index = step.changed.binary_search_by_key(&distance(&cell), distance).ok()?;
            (step.changed[index] == cell).then_some((index, tone))
        });
        let (pose, highlight) = match (in_last_move, front, pose) {
            (Some((index, _)), Some(front), _) if index > front => (Pose::Standing, None),
            (Some((index, tone)), Some(front), Pose::Fallen(way)) if index == front => {
                (Pose::Tipping(way), Some(tone))
            }
            _ => (pose, in_last_move.map(|(_, tone)| tone)),
        };
        Tile { height, pose, highlight }
    }

    /// Counts the last chain above its dominoes, in the room that they left by falling.
    fn draw_score(
        &self,
        canvas: &mut Canvas,
        viewport: Viewport,
        front: Option<usize>,
        sparks: Option<u32>,
    ) {
        let Some((Step { played: Move::Attack(..), changed }, tone)) = self.last else { return };
        let down = &changed[..front.unwrap_or(changed.len()).min(changed.len())];
        for (index, &cell) in down.iter().enumerate() {
            let Some(mut air) = viewport.tile(cell).filter(|area| area.height > 1) else {
                continue;
            };
            let slab = if air.height < 5 { air.height.min(3) - 1 } else { 3 };
            take_bottom(&mut air, slab);
            (air.x, air.width) = (air.x + 1, air.width - 1);
            if index + 1 == down.len() {
                canvas.centred(
                    row(air, air.height - 1),
                    &format!(" +{} ", down.len()),
                    canvas.fill(tone).bold(),
                );
            } else if let Some(frame) = sparks {
                for (count, glyph) in
                    [canvas.glyphs.star, "+", canvas.glyphs.dot].into_iter().enumerate()
                {
                    let scatter =
                        (frame as usize * 7 + index * 13 + count * 29) * (count + 3) % 251;
                    let (x, y) = (
                        air.x + scatter as u16 % air.width,
                        air.y + scatter as u16 / 7 % air.height,
                    );
                    canvas.glyph(x, y, glyph, canvas.ink([Tone::Accent, tone][count % 2]));
                }
            }
        }
    }
}

fn draw_coordinates(canvas: &mut Canvas, viewport: Viewport) {
    let Viewport { first, rows, cols, area, margin, zoom } = viewport;
    let style = canvas.ink(Tone::Dim);
    for cell in (0..rows).map(|row| Cell::new(first.row + row, first.col)) {
        if let Some(tile) = viewport.tile(cell) {
            let mut line = Rect::new(area.x, tile.bottom() - 1 - tile.height / 5, margin - 1, 1);
            canvas.write_right(&mut line, &(cell.row + 1).to_string(), style);
        }
    }
    let every = if SIZES[zoom].0 >= 5 { 1 } else { 10 / SIZES[zoom].0 };
    for cell in (0..cols).map(|col| Cell::new(first.row, first.col + col)) {
        let label = (cell.col + 1).to_string();
        if let Some(tile) =
            viewport.tile(cell).filter(|_| (cell.col + 1) % every == 0 || cell.col == 0)
        {
            let line = match zoom {
                ..LABELLED => Rect::new(tile.x, area.y, width(&label), 1),
                _ => middle(Rect::new(tile.x + 1, area.y, tile.width - 1, 1), width(&label), 1),
            };
            if line.right() <= area.right() {
                canvas.text(line, &label, style);
            }
        }
    }
}

fn draw_cursor(canvas: &mut Canvas, area: Rect, tone: Tone) {
    let style = canvas.ink(tone);
    if area.width < SIZES[LABELLED].0 {
        return canvas.flood(area, canvas.glyphs.knob, style);
    }
    if area.height == 1 {
        canvas.glyph(area.x, area.y, "[", style);
        return canvas.glyph(area.right(), area.y, "]", style);
    }
    // Two rows at 80x24, which keeps a cursor move to a few bytes.
    let top = area.y + u16::from(area.height == 3);
    for y in top..area.bottom() {
        let [left, right] =
            canvas.glyphs.cursor[usize::from(y > top) + usize::from(y + 1 == area.bottom())];
        canvas.glyph(area.x, y, left, style);
        canvas.glyph(area.right(), y, right, style);
    }
}

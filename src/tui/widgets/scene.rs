//! The cells in view, with their coordinates, the last move, previews and the cursor.

use ratatui::layout::Rect;

use super::tile::{Highlight, LABELLED, Pose, SIZES, Tile, Weight};
use super::viewport::Viewport;
use crate::domino::{Cell, Cross, Move, Position, Step};
use crate::tui::core::area::{middle, row, take_bottom, width};
use crate::tui::core::{Canvas, Gesture, Tone};

/// What to show.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The move that led here, in its player's tone.
    pub last: Option<(Step<'a>, Tone)>,
    pub cursor: Option<(Cell, Tone)>,
    /// The row and the column that an attack has to start in.
    pub cross: Option<(Cross, Tone)>,
    /// Later ones lie on top.
    pub previews: Vec<Preview>,
    /// The reach that the last chain had left at each of its cells, if that is to be shown.
    pub reach_left: Vec<(Cell, u8)>,
    /// A glyph beside each of some cells.
    pub flags: Vec<(Cell, &'static str, Tone)>,
}

/// A move whose effect is shown ahead of time.
#[derive(Clone, Copy)]
pub struct Preview {
    pub played: Move,
    /// The last cell that it changes.
    pub end: Cell,
    pub highlight: Highlight,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            last: None,
            cursor: None,
            cross: None,
            previews: Vec::new(),
            reach_left: Vec::new(),
            flags: Vec::new(),
        }
    }

    pub fn preview(&mut self, played: Move, tone: Tone, weight: Weight) {
        let end = match played {
            Move::Attack(from, direction) => self.position.chain(from, direction).last(),
            Move::Raise(_) => None,
        };
        let (end, highlight) = (end.unwrap_or(played.cell()), Highlight { tone, weight });
        self.previews.push(Preview { played, end, highlight });
    }

    /// Previews a move in full, and flags its cell so that it is found without colour too.
    pub fn point_out(&mut self, played: Move, glyph: &'static str, tone: Tone) {
        self.preview(played, tone, Weight::Full);
        self.flags.push((played.cell(), glyph, tone));
    }

    fn with_previews(&self, cell: Cell, mut tile: Tile) -> Tile {
        let stands = tile.pose == Pose::Standing;
        for &Preview { played, end, highlight } in &self.previews {
            let from = played.cell();
            let pose = match played {
                Move::Raise(_) if cell == from => tile.pose,
                Move::Attack(..) if cell == from && self.fans_out(from) => tile.pose,
                Move::Attack(_, way)
                    if stands
                        && (cell == from || from.direction_to(cell) == Some(way))
                        && from.distance(cell) <= from.distance(end) =>
                {
                    Pose::Threatened(way)
                }
                _ => continue,
            };
            tile = Tile { pose, highlight: Some(highlight), ..tile };
        }
        tile
    }

    fn fans_out(&self, cell: Cell) -> bool {
        self.previews.iter().filter(|preview| preview.played.cell() == cell).count() >= 4
    }

    /// `front` is the index of the domino of the last move that is tipping, if one is.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        viewport: Viewport,
        front: Option<usize>,
        sparks: Option<u32>,
    ) {
        draw_coordinates(canvas, viewport, self.cross);
        for cell in viewport.cells() {
            let Some(area) = viewport.tile(cell) else { continue };
            if let Some((_, tone)) = self.cross.filter(|(cross, _)| cross.contains(cell)) {
                // The next gutter too, so that the lane has two even sides.
                let lane =
                    Rect { width: area.width + u16::from(viewport.zoom >= LABELLED), ..area };
                canvas.flood(lane, canvas.glyphs.lane, canvas.ink(tone).dim());
            }
            self.with_previews(cell, self.tile(cell, front)).draw(canvas, area);
            canvas.target(area, Gesture::Cell(cell));
        }
        self.draw_score(canvas, viewport, front, sparks);
        self.draw_reach(canvas, viewport, front);
        if let Some((cell, tone)) = self.cursor
            && let Some(area) = viewport.tile(cell)
        {
            draw_cursor(canvas, area, tone);
        }
        for (index, &(cell, glyph, tone)) in self.flags.iter().enumerate() {
            if let Some(area) = viewport.tile(cell) {
                let is_second = self.flags[..index].iter().any(|&(other, ..)| other == cell);
                // A large tile has room for it under its label, and a small one only beside it.
                let x = match (area.height >= 5, is_second) {
                    (true, _) => area.x + area.width / 2 + u16::from(is_second),
                    (false, false) => area.x,
                    (false, true) => area.right(),
                };
                canvas.glyph(x, area.bottom() - 1, glyph, canvas.ink(tone).bold());
            }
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
        let weight = if matches!(pose, Pose::Fallen(_)) { Weight::Light } else { Weight::Full };
        let is_barred = self.cross.is_some_and(|(cross, _)| !cross.contains(cell));
        Tile {
            height,
            pose,
            highlight: highlight.map(|tone| Highlight { tone, weight }),
            is_barred,
        }
    }

    /// Writes the reach that is left on each domino of the last chain, as far as that has come.
    fn draw_reach(&self, canvas: &mut Canvas, viewport: Viewport, front: Option<usize>) {
        let Some((Step { played: Move::Attack(_, way), changed }, tone)) = self.last else {
            return;
        };
        let tipping = front.and_then(|front| changed.get(front));
        for &(cell, left) in self.reach_left.iter().take_while(|(cell, _)| Some(cell) != tipping) {
            let Some(mut area) = viewport.tile(cell).filter(|area| area.height > 1) else {
                continue;
            };
            let rows = if area.height < 5 { 2 } else { 3 };
            (area.x, area.width) = (area.x + 1, area.width - 1);
            let top = row(take_bottom(&mut area, rows), 0);
            let words = if top.width >= 11 {
                canvas.lang.reach(left)
            } else {
                format!("{}{left}", canvas.glyphs.arrow(way))
            };
            canvas.centred(top, &format!(" {words} "), canvas.ink(tone).bold());
        }
    }

    /// Counts the last chain on its last domino, with sparks in the room that the others left.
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
            (air.x, air.width) = (air.x + 1, air.width - 1);
            let slab = take_bottom(&mut air, slab);
            if index + 1 == down.len() {
                canvas.centred(
                    if slab.height > 1 && self.reach_left.is_empty() {
                        slab
                    } else {
                        row(air, air.height - 1)
                    },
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

fn draw_coordinates(canvas: &mut Canvas, viewport: Viewport, cross: Option<(Cross, Tone)>) {
    let Viewport { first, rows, cols, area, margin, zoom } = viewport;
    let (plain, lit) = (canvas.ink(Tone::Dim), cross.map(|(_, tone)| canvas.fill(tone).bold()));
    let raised = cross.map(|(cross, _)| cross.raised);
    let style = |is_raised: bool| lit.filter(|_| is_raised).unwrap_or(plain);
    for cell in (0..rows).map(|row| Cell::new(first.row + row, first.col)) {
        if let Some(tile) = viewport.tile(cell) {
            let mut line = Rect::new(area.x, tile.bottom() - 1 - tile.height / 5, margin - 1, 1);
            canvas.write_right(
                &mut line,
                &(cell.row + 1).to_string(),
                style(raised.is_some_and(|raised| raised.row == cell.row)),
            );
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
                canvas.text(
                    line,
                    &label,
                    style(raised.is_some_and(|raised| raised.col == cell.col)),
                );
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

//! The cells in view, with their coordinates, the last move, previews and the cursor.

use std::collections::HashMap;

use ratatui::layout::Rect;

use super::tile::{LABELLED, Pose, SIZES, Tile};
use super::viewport::Viewport;
use crate::domino::{Cell, Cross, Direction, Move, Position, Step};
use crate::tui::core::area::{middle, width};
use crate::tui::core::{Canvas, Gesture, Tone};

/// What to show.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The move that led here, in its player's tone.
    pub last: Option<(Step<'a>, Tone)>,
    pub cursor: Option<(Cell, Tone)>,
    pub lanes: Option<Lanes>,
    /// Cells that look other than they are. The first for a cell counts.
    pub previews: Vec<Preview>,
    /// The reach that the last chain had left at each of its cells, if that is to be shown.
    pub reach_left: Vec<(Cell, u8)>,
    pub flags: Vec<Flag>,
}

/// A row, a column or both, which are paved.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub row: Option<u16>,
    pub col: Option<u16>,
    pub tone: Tone,
}

#[derive(Clone, Copy)]
pub struct Preview {
    pub cell: Cell,
    /// The way that it would fall, unless it is only lit.
    pub falls: Option<Direction>,
    pub tone: Tone,
}

/// A mark on a domino.
pub struct Flag {
    pub cell: Cell,
    pub text: String,
    pub tone: Tone,
}

impl Lanes {
    pub fn of(Cross { raised }: Cross, tone: Tone) -> Self {
        Self { row: Some(raised.row), col: Some(raised.col), tone }
    }

    fn contains(self, cell: Cell) -> bool {
        self.row == Some(cell.row) || self.col == Some(cell.col)
    }
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            last: None,
            cursor: None,
            lanes: None,
            previews: Vec::new(),
            reach_left: Vec::new(),
            flags: Vec::new(),
        }
    }

    pub fn light(&mut self, cell: Cell, tone: Tone) {
        self.previews.push(Preview { cell, falls: None, tone });
    }

    pub fn preview(&mut self, chain: impl Iterator<Item = Cell>, way: Direction, tone: Tone) {
        self.previews.extend(chain.map(|cell| Preview { cell, falls: Some(way), tone }));
    }

    pub fn flag(&mut self, cell: Cell, text: impl Into<String>, tone: Tone) {
        self.flags.push(Flag { cell, text: text.into(), tone });
    }

    /// `front` is the index of the domino of the last move that is tipping, if one is.
    pub(super) fn draw(&self, canvas: &mut Canvas, viewport: Viewport, front: Option<usize>) {
        draw_coordinates(canvas, viewport, self.lanes);
        let in_view = self.previews.iter().filter(|preview| viewport.tile(preview.cell).is_some());
        let previews: HashMap<Cell, &Preview> =
            in_view.rev().map(|preview| (preview.cell, preview)).collect();
        let tile = |cell| {
            let tile = self.tile(cell, front);
            match previews.get(&cell) {
                Some(&&Preview { falls: Some(way), tone, .. }) if tile.pose == Pose::Standing => {
                    Tile { pose: Pose::Threatened(way), highlight: Some(tone), ..tile }
                }
                Some(preview) => Tile { highlight: Some(preview.tone), ..tile },
                None => tile,
            }
        };
        let body = |cell| Some(tile(cell).body(viewport.tile(cell)?));
        for cell in viewport.cells() {
            let Some(area) = viewport.tile(cell) else { continue };
            if let Some(lanes) = self.lanes.filter(|lanes| lanes.contains(cell)) {
                // The next gutter too, so that the lane has two even sides.
                let lane =
                    Rect { width: area.width + u16::from(viewport.zoom >= LABELLED), ..area };
                canvas.flood(lane, canvas.glyphs.lane, canvas.ink(lanes.tone).dim());
            }
            tile(cell).draw(canvas, area);
            canvas.target(area, Gesture::Cell(cell));
        }
        self.draw_counts(canvas, viewport, front);
        if let Some((cell, tone)) = self.cursor
            && let Some(body) = body(cell)
        {
            draw_cursor(canvas, body, tone);
        }
        if viewport.zoom < LABELLED {
            return;
        }
        let mut flags_by_cell: HashMap<Cell, Vec<&Flag>> = HashMap::new();
        for flag in &self.flags {
            flags_by_cell.entry(flag.cell).or_default().push(flag);
        }
        for (cell, flags) in flags_by_cell {
            if let Some(body) = body(cell) {
                draw_flags(canvas, body, &flags, SIZES[viewport.zoom].height > 1);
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
        let is_barred = self.lanes.is_some_and(|lanes| !lanes.contains(cell));
        Tile { height, pose, highlight, is_barred }
    }

    /// Over the dominoes of the last chain that are down: the reach left, and on the last, the count.
    fn draw_counts(&self, canvas: &mut Canvas, viewport: Viewport, front: Option<usize>) {
        let Some((Step { played: Move::Attack(_, way), changed }, tone)) = self.last else {
            return;
        };
        let above = |cell| {
            let area = viewport.tile(cell).filter(|area| area.height > 1)?;
            Some(Rect::new(area.x + 1, area.bottom() - 2, area.width - 1, 1))
        };
        let tipping = front.and_then(|front| changed.get(front));
        for &(cell, left) in self.reach_left.iter().take_while(|(cell, _)| Some(cell) != tipping) {
            if let Some(line) = above(cell) {
                canvas.centred(
                    line,
                    &format!("{}{left}", canvas.glyphs.arrow(way)),
                    canvas.ink(tone),
                );
            }
        }
        let down = &changed[..front.unwrap_or(changed.len()).min(changed.len())];
        if let Some(line) = down.last().and_then(|&cell| above(cell)) {
            canvas.centred(line, &format!(" +{} ", down.len()), canvas.fill(tone).bold());
        }
    }
}

fn draw_coordinates(canvas: &mut Canvas, viewport: Viewport, lanes: Option<Lanes>) {
    let Viewport { first, rows, cols, area, margin, zoom } = viewport;
    let (plain, lit) = (canvas.ink(Tone::Dim), lanes.map(|lanes| canvas.fill(lanes.tone).bold()));
    let style = |is_lane: bool| lit.filter(|_| is_lane).unwrap_or(plain);
    for cell in (0..rows).map(|row| Cell::new(first.row + row, first.col)) {
        if let Some(tile) = viewport.tile(cell) {
            let mut line = Rect::new(area.x, tile.bottom() - 1, margin - 1, 1);
            let style = style(lanes.is_some_and(|lanes| lanes.row == Some(cell.row)));
            canvas.write_right(&mut line, &(cell.row + 1).to_string(), style);
        }
    }
    let every = if SIZES[zoom].width >= 5 { 1 } else { 10 / SIZES[zoom].width };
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
                    style(lanes.is_some_and(|lanes| lanes.col == Some(cell.col))),
                );
            }
        }
    }
}

/// Writes `flags` in the row above the label of `body` if it `has_room`, or else the first in the label.
fn draw_flags(canvas: &mut Canvas, body: Rect, flags: &[&Flag], has_room: bool) {
    let tone = flags[0].tone;
    if has_room {
        let (line, style) =
            (Rect { y: body.bottom() - 2, height: 1, ..body }, canvas.fill(tone).bold());
        let words: String = flags.iter().map(|flag| flag.text.as_str()).collect();
        canvas.flood(line, " ", style);
        canvas.centred(line, &words, style);
    } else {
        let number =
            flags[0].text.strip_prefix('#').and_then(|number| number.parse::<usize>().ok());
        let small = number.and_then(|number| canvas.glyphs.small_digits.chars().nth(number - 1));
        let glyph = small.or(flags[0].text.chars().next()).map(String::from).unwrap_or_default();
        canvas.glyph(body.x + 1, body.y, &glyph, canvas.fill(tone).bold());
    }
}

/// Brackets on both sides of `body`, or where there is no room for them, a mark in its place.
fn draw_cursor(canvas: &mut Canvas, body: Rect, tone: Tone) {
    let style = canvas.ink(tone).bold();
    if body.width <= SIZES[LABELLED - 1].width {
        canvas.flood(body, canvas.glyphs.knob, style);
        return;
    }
    let [top, side, bottom] = canvas.glyphs.cursor;
    for y in body.top()..body.bottom() {
        let [left, right] = match y {
            _ if body.height == 1 => ["[", "]"],
            y if y == body.top() => top,
            y if y + 1 == body.bottom() => bottom,
            _ => side,
        };
        canvas.glyph(body.x - 1, y, left, style);
        canvas.glyph(body.right(), y, right, style);
    }
}

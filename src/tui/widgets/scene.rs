//! The board as a widget: the cells in view, their coordinates, the lane, marks and the cursor.

use std::collections::HashMap;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::fall::Fall;
use super::tile::{NEARLY_FLAT, Tile, fill_row};
use super::viewport::Viewport;
use crate::domino::{Cell, Cross, Direction, Move, Position, Step};
use crate::tui::core::area::{middle, width};
use crate::tui::core::keys::Key;
use crate::tui::core::{Glyphs, Hue, Theme};

/// What to show.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The move that led here, with its player's colour.
    pub last: Option<(Step<'a>, Hue)>,
    pub cursor: Option<(Cell, Style)>,
    pub lane: Option<Lane>,
    /// The fill of the fallen dominoes while one of them is to be raised.
    pub raisable: Option<Style>,
    pub marks: HashMap<Cell, Mark>,
}

/// A row, a column or both, which have a lighter floor.
#[derive(Clone, Copy)]
pub struct Lane {
    pub row: Option<u16>,
    pub col: Option<u16>,
}

/// What sets one domino apart.
#[derive(Default)]
pub struct Mark {
    pub fill: Option<Style>,
    /// The way that it would fall.
    pub arrow: Option<(Direction, Style)>,
    /// A few characters beside it, such as a count.
    pub note: Option<(String, Style)>,
    /// Whether the arrow and the note are on its left, and not its right.
    pub is_on_left: bool,
    /// What a click on the note presses.
    pub key: Option<Key>,
}

impl Lane {
    pub fn of(Cross { raised }: Cross) -> Self {
        Self { row: Some(raised.row), col: Some(raised.col) }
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
            lane: None,
            raisable: None,
            marks: HashMap::new(),
        }
    }

    pub fn mark(&mut self, cell: Cell) -> &mut Mark {
        self.marks.entry(cell).or_default()
    }

    /// Shows a chain that would fall, and returns the mark with its count: the last that is in view.
    pub fn preview(
        &mut self,
        chain: &[Cell],
        way: Direction,
        hue: Hue,
        viewport: Viewport,
    ) -> Option<&mut Mark> {
        let mut end = None;
        for &cell in chain.iter().filter(|&&cell| viewport.tile(cell).is_some()) {
            let mark = self.mark(cell);
            mark.fill = Some(hue.pale);
            mark.arrow = Some((way, hue.ink));
            mark.is_on_left = way == Direction::West;
            end = Some(cell);
        }
        let mark = self.mark(end?);
        mark.note = Some((format!("+{}", chain.len()), hue.ink));
        Some(mark)
    }
}

/// A scene at one moment, through a viewport.
pub(super) struct BoardWidget<'a> {
    pub scene: &'a Scene<'a>,
    pub viewport: Viewport,
    /// The animation of the last move, while it lasts.
    pub fall: Option<Fall>,
    pub now: Instant,
    pub theme: &'a Theme,
    pub glyphs: &'static Glyphs,
}

impl Widget for &BoardWidget<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.render_coordinates(buffer);
        let in_view =
            || self.viewport.cells().filter_map(|cell| Some((cell, self.viewport.tile(cell)?)));
        for (_, area) in
            in_view().filter(|&(cell, _)| self.scene.lane.is_some_and(|lane| lane.contains(cell)))
        {
            self.render_floor(area, buffer);
        }
        for (cell, area) in in_view() {
            self.tile(cell, &self.label(cell)).render(area, buffer);
        }
        self.render_cursor(buffer);
        for (cell, area) in in_view() {
            if let Some(mark) = self.scene.marks.get(&cell) {
                self.render_mark(cell, mark, area, buffer);
            }
        }
    }
}

impl BoardWidget<'_> {
    /// The index of `cell` among those that the last move changed, and that move's colour.
    fn in_last_move(&self, cell: Cell) -> Option<(usize, Hue)> {
        let (step, hue) = self.scene.last?;
        let distance = |other: &Cell| step.played.cell().distance(*other);
        let index = step.changed.binary_search_by_key(&distance(&cell), distance).ok()?;
        (step.changed[index] == cell).then_some((index, hue))
    }

    fn tilt(&self, cell: Cell) -> f32 {
        match (self.fall, self.in_last_move(cell)) {
            (Some(fall), Some((index, _))) => fall.tilt(index, self.now),
            _ if self.scene.position.is_standing(cell) => 0.0,
            _ => 1.0,
        }
    }

    fn label(&self, cell: Cell) -> String {
        let height = self.scene.position.board().height(cell);
        let fell =
            if self.tilt(cell) >= NEARLY_FLAT { self.scene.position.fell(cell) } else { None };
        match (fell.map(|way| self.glyphs.arrow(way)), self.viewport.zoom) {
            (None, 0) => format!("{height}S"),
            (None, _) => format!("{height} S"),
            (Some(arrow), 0 | 1) => format!("{height}F{arrow}"),
            (Some(arrow), _) => format!("{height} F {arrow}"),
        }
    }

    fn tile<'b>(&self, cell: Cell, label: &'b str) -> Tile<'b> {
        let scene = self.scene;
        let height = scene.position.board().height(cell);
        let tilt = self.tilt(cell);
        let own =
            if tilt == 1.0 { self.theme.slab } else { self.theme.heights[usize::from(height) - 1] };
        let is_raise = scene.last.is_some_and(|(step, _)| matches!(step.played, Move::Raise(_)));
        let fill = match self.in_last_move(cell) {
            _ if let Some(&Mark { fill: Some(fill), .. }) = scene.marks.get(&cell) => fill,
            _ if let Some(lit) = scene.raisable
                && tilt == 1.0 =>
            {
                lit
            }
            Some((_, hue)) if is_raise => hue.pale,
            Some((_, hue)) if tilt == 1.0 && self.fall.is_none() => hue.soft,
            Some((_, hue)) if tilt == 1.0 => hue.solid,
            Some((_, hue)) if tilt > 0.0 => hue.pale,
            _ => own,
        };
        let way = scene.position.fell(cell).unwrap_or(Direction::North);
        Tile { height, label, tilt, way, fill, glyphs: self.glyphs }
    }

    fn body(&self, cell: Cell, area: Rect) -> Rect {
        self.tile(cell, &self.label(cell)).body(area)
    }

    fn render_floor(&self, area: Rect, buffer: &mut Buffer) {
        // The next gutter too, so that the lane has two even sides.
        let area = Rect { width: area.width + u16::from(self.viewport.zoom > 1), ..area };
        match self.theme.floor {
            Some(floor) => buffer.set_style(area, floor),
            None => {
                let dots = self.glyphs.dot.repeat(area.width.into());
                area.rows().for_each(|row| fill_row(buffer, row, &dots, self.theme.line));
            }
        }
    }

    /// Where the note of `cell` goes: beside a domino that stands, and over one that lies.
    pub fn note_place(&self, cell: Cell, mark: &Mark) -> Option<Rect> {
        let area = self.viewport.tile(cell)?;
        let body = self.body(cell, area);
        let columns = width(&mark.note.as_ref()?.0);
        let x = if mark.is_on_left { body.x.saturating_sub(columns) } else { body.right() };
        Some(match self.viewport.zoom {
            // In one row, there are three columns before the next label.
            1 if columns <= 3 => Rect::new(x, area.y, columns, 1),
            0 | 1 => return None,
            _ if self.tilt(cell) < 1.0 => Rect::new(x, area.bottom() - 2, columns, 1),
            zoom => {
                let y = area.bottom() - if zoom > 3 { 3 } else { 2 };
                middle(Rect::new(area.x + 1, y, area.width - 1, 1), columns, 1)
            }
        })
    }

    fn render_mark(&self, cell: Cell, mark: &Mark, area: Rect, buffer: &mut Buffer) {
        let zoom = self.viewport.zoom;
        let note = self.note_place(cell, mark).zip(mark.note.as_ref());
        if let Some((way, style)) = mark.arrow
            && self.tilt(cell) == 0.0
            && (zoom > 1 || note.is_none())
        {
            // An arrow that touched the S of a label would read as "south".
            let body = self.body(cell, area);
            let (x, glyph) = match zoom {
                0 => (body.right(), "+"),
                _ if mark.is_on_left => (body.x - 1, self.glyphs.arrow(way)),
                _ => (body.right() + u16::from(zoom == 1), self.glyphs.arrow(way)),
            };
            fill_row(buffer, Rect::new(x, area.bottom() - 1, 1, 1), glyph, style.bold());
        }
        if let Some((place, (text, style))) = note {
            fill_row(buffer, place, text, style.bold());
        }
    }

    /// Brackets on both sides of the domino, or at the smallest zoom, a mark after it.
    fn render_cursor(&self, buffer: &mut Buffer) {
        let Some((cell, style)) = self.scene.cursor else { return };
        let Some(area) = self.viewport.tile(cell) else { return };
        if self.viewport.zoom == 0 {
            buffer.set_style(Rect { x: area.x + 2, width: 1, ..area }, self.theme.table);
            fill_row(
                buffer,
                Rect { x: area.x + 2, width: 1, ..area },
                self.glyphs.knob,
                style.bold(),
            );
            return;
        }
        let mut put = |x, y, glyph| fill_row(buffer, Rect::new(x, y, 1, 1), glyph, style.bold());
        let body = self.body(cell, area);
        let [top, side, bottom] = self.glyphs.cursor;
        let first = body.top().min(area.bottom().saturating_sub(2)).max(area.top());
        for y in first..body.bottom() {
            let [left, right] = match y {
                _ if area.height == 1 => ["[", "]"],
                y if y == first => top,
                y if y + 1 == body.bottom() => bottom,
                _ => side,
            };
            put(body.x - 1, y, left);
            put(body.right(), y, right);
        }
    }

    /// The numbers of the rows and columns. Those of the lane, or else of the cursor, stand out.
    fn render_coordinates(&self, buffer: &mut Buffer) {
        let Viewport { first, rows, cols, area, margin, zoom } = self.viewport;
        let cursor = self.scene.cursor.map(|(cell, _)| Lane::of(Cross { raised: cell }));
        let lit = self.scene.lane.or(cursor).unwrap_or(Lane { row: None, col: None });
        let style = |is_lit| if is_lit { Style::new().bold() } else { self.theme.muted };
        for row in first.row..first.row + rows {
            let Some(tile) = self.viewport.tile(Cell::new(row, first.col)) else { continue };
            let label = format!("{:>1$}", row + 1, usize::from(margin - 1));
            let place = Rect::new(area.x, tile.bottom() - 1, margin - 1, 1);
            fill_row(buffer, place, &label, style(lit.row == Some(row)));
        }
        for col in (first.col..first.col + cols).filter(|col| zoom > 0 || col % 5 == 4 || *col == 0)
        {
            let Some(tile) = self.viewport.tile(Cell::new(first.row, col)) else { continue };
            let place = match zoom {
                0 => Rect::new(tile.x, area.y, 4, 1),
                1 => Rect::new(tile.x, area.y, 5, 1),
                _ => Rect::new(tile.x + 1, area.y, tile.width - 1, 1),
            };
            let label = if zoom == 0 { format!("{:<4}", col + 1) } else { (col + 1).to_string() };
            fill_row(buffer, place, &label, style(lit.col == Some(col)));
        }
    }
}

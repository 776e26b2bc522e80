//! The board as a widget: the cells in view, their coordinates, the lane, the marks and the cursor.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::fall::Fall;
use super::scene::{Flow, Lane, Mark, Scene};
use super::tile::{NEARLY_FLAT, Tile, fill_row};
use super::viewport::Viewport;
use super::zoom::Zoom;
use crate::domino::{Cell, Cross, Direction, Role};
use crate::tui::core::area::{middle, width};
use crate::tui::core::{Glyphs, Hue, Theme};

/// A scene at one moment, seen through a viewport.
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
        let lane = self.lane().unwrap_or_default();
        for (_, area) in in_view().filter(|&(cell, _)| lane.contains(cell)) {
            self.render_floor(area, buffer);
        }
        if self.viewport.zoom.is_text() {
            in_view().for_each(|(cell, area)| self.render_text(cell, area, buffer));
        } else {
            in_view().for_each(|(cell, area)| self.render_picture(cell, area, buffer));
            for (cell, area) in in_view().filter(|_| self.fall.is_some()) {
                self.tile(cell, "").render_swing(area, buffer);
            }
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
    /// The lane to shade. Among many cells, the last move is found by its line.
    fn lane(&self) -> Option<Lane> {
        let Viewport { zoom, rows, cols, .. } = self.viewport;
        let last = self.scene.last.filter(|_| zoom.is_text() || rows.saturating_mul(cols) > 100);
        self.scene.lane.or(last.map(|(step, _)| Lane::along(step.played)))
    }

    /// If the last move changed `cell`, its index in that move's chain and that move's colour.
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
        let fell = self.scene.position.fell(cell).filter(|_| self.tilt(cell) >= NEARLY_FLAT);
        let zoom = self.viewport.zoom;
        let has_face = fell.is_none() && zoom >= (Zoom::Drawn { rows: 3 });
        if let Some(figure) = self.figure(cell).filter(|_| !has_face && zoom != Zoom::Compact) {
            let state = if fell.is_some() { 'F' } else { 'S' };
            let gap = if figure.len() < 3 { " " } else { "" };
            return format!("{height}{state}{gap}{figure}");
        }
        let has_caption = self.scene.marks.get(&cell).is_some_and(|mark| mark.caption.is_some());
        match (fell.map(|way| self.glyphs.arrow(way)), self.viewport.zoom) {
            (None, Zoom::Compact) => format!("{height}S"),
            (None, _) => format!("{height} S"),
            // Under the label of a raise, the way that the domino once fell would read as a push.
            (Some(_), Zoom::Drawn { .. }) if has_caption => format!("{height} F"),
            (Some(_), Zoom::Compact) if self.in_last_move(cell).is_none() => format!("{height}F"),
            (Some(arrow), Zoom::Compact | Zoom::Spaced) => format!("{height}F{arrow}"),
            (Some(arrow), Zoom::Drawn { .. }) => format!("{height} F {arrow}"),
        }
    }

    fn figure(&self, cell: Cell) -> Option<&str> {
        self.scene.marks.get(&cell)?.figure.as_deref()
    }

    fn marked_fill(&self, cell: Cell) -> Option<Style> {
        self.scene.marks.get(&cell)?.fill
    }

    /// Draws a cell as coloured text. Only a move and the cursor have a fill, so that they stand out.
    fn render_text(&self, cell: Cell, area: Rect, buffer: &mut Buffer) {
        let label = self.label(cell);
        let place = self.body(cell, area);
        let has_moved = |&(index, _): &(usize, Hue)| {
            index == 0 || self.fall.is_none_or(|fall| fall.tilt(index, self.now) > 0.0)
        };
        let moved = self.in_last_move(cell).filter(has_moved).map(|(_, hue)| hue.solid);
        let is_cursor = self.scene.cursor.is_some_and(|(cursor, _)| cursor == cell);
        let cursor = is_cursor.then_some(self.theme.selected);
        if let Some(fill) = self.marked_fill(cell).or(moved).or(cursor) {
            fill_row(buffer, place, &label, fill.bold());
        } else if self.tilt(cell) == 0.0 {
            let height = self.scene.position.board().height(cell);
            let own = self.theme.height_inks[usize::from(height) - 1];
            fill_row(
                buffer,
                place,
                &label,
                if self.scene.recedes { self.theme.muted } else { own },
            );
            buffer.set_style(Rect { width: 1, ..place }, Style::new().bold());
        } else {
            let ink = self.scene.raisable.map_or(self.theme.faint, |hue| hue.ink.not_bold());
            fill_row(buffer, place, &label, ink);
        }
    }

    fn render_picture(&self, cell: Cell, area: Rect, buffer: &mut Buffer) {
        let label = self.label(cell);
        let mark = self.scene.marks.get(&cell);
        let caption = mark.and_then(|mark| mark.caption.as_deref());
        let tile = Tile { caption: caption.or(self.figure(cell)), ..self.tile(cell, &label) };
        tile.render(area, buffer);
        let body = tile.body(area);
        let second = mark.and_then(|mark| mark.tag.as_ref()).map(|(text, style)| (&**text, *style));
        let no_room_on_face = caption.filter(|_| body.height == 1).map(|text| (text, tile.fill));
        if let Some((text, style)) = second.or(no_room_on_face) {
            fill_row(
                buffer,
                middle(Rect { y: body.y - 1, height: 1, ..body }, 5, 1),
                text,
                style.bold(),
            );
        }
    }

    fn tile<'b>(&self, cell: Cell, label: &'b str) -> Tile<'b> {
        let position = self.scene.position;
        let chain_length = self.scene.last.map_or(0, |(step, _)| step.changed.len());
        let tilt = self.tilt(cell);
        Tile {
            tilt,
            way: position.fell(cell).unwrap_or(Direction::East),
            topples_another: self.in_last_move(cell).is_some_and(|(at, _)| at + 1 < chain_length),
            ..Tile::upright(
                position.board().height(cell),
                label,
                self.fill(cell, tilt),
                self.glyphs,
            )
        }
    }

    /// The colour of a domino's picture.
    fn fill(&self, cell: Cell, tilt: f32) -> Style {
        let is_flat = tilt == 1.0;
        let raisable = self.scene.raisable.filter(|_| is_flat).map(|hue| hue.soft);
        if let Some(fill) = self.marked_fill(cell).or(raisable) {
            return fill;
        }
        let was_raise =
            self.scene.last.is_some_and(|(step, _)| step.played.role() == Role::Defender);
        match self.in_last_move(cell) {
            Some((_, hue)) if was_raise => hue.pale,
            Some((_, hue)) if is_flat && self.fall.is_none() => hue.soft,
            Some((_, hue)) if is_flat => hue.solid,
            Some((_, hue)) if tilt > 0.0 => hue.pale,
            _ if is_flat && self.scene.recedes => self.theme.dead,
            _ if is_flat => self.theme.slab,
            _ if self.scene.recedes => self.theme.receded,
            _ => self.theme.heights[usize::from(self.scene.position.board().height(cell)) - 1],
        }
    }

    /// The part of a cell's `area` that its label or its picture covers.
    fn body(&self, cell: Cell, area: Rect) -> Rect {
        match self.viewport.zoom {
            Zoom::Compact => Rect { width: width(&self.label(cell)), ..area },
            Zoom::Spaced => Rect { x: area.x + 1, width: width(&self.label(cell)).min(5), ..area },
            Zoom::Drawn { .. } => self.tile(cell, "").body(area),
        }
    }

    fn render_floor(&self, area: Rect, buffer: &mut Buffer) {
        // The next cell's gutter is shaded too, so that the lane has two even sides.
        let area = Rect { width: area.width + u16::from(!self.viewport.zoom.is_text()), ..area };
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
        let x = if mark.is_on_left() { body.x.saturating_sub(columns) } else { body.right() };
        match self.viewport.zoom {
            // A longer note would run into the next label.
            Zoom::Spaced if columns <= 2 => Some(Rect::new(x, area.y, columns, 1)),
            Zoom::Compact | Zoom::Spaced => None,
            _ if self.tilt(cell) < 1.0 => Some(Rect::new(x, area.bottom() - 2, columns, 1)),
            Zoom::Drawn { rows } => {
                let y = area.bottom() - if rows >= 6 { 3 } else { 2 };
                Some(middle(Rect::new(area.x + 1, y, area.width - 1, 1), columns, 1))
            }
        }
    }

    fn render_mark(&self, cell: Cell, mark: &Mark, area: Rect, buffer: &mut Buffer) {
        let zoom = self.viewport.zoom;
        let note = self.note_place(cell, mark).zip(mark.note.as_ref());
        let is_hidden_by_note = zoom.is_text() && note.is_some();
        if let Some(Flow { way, ends_here, style }) = mark.flow.filter(|_| !is_hidden_by_note) {
            let body = self.body(cell, area);
            let sign = if ends_here { self.glyphs.stop(way) } else { self.glyphs.arrow(way) };
            // An arrow that touched the S of a label would read as "south". So a spaced cell leaves
            // a gap before it, and a compact cell shows only where the chain ends.
            let (x, sign) = match zoom {
                Zoom::Compact => (area.right() - 1, if ends_here { sign } else { "" }),
                _ if mark.is_on_left() => (body.x - 1, sign),
                Zoom::Spaced => (body.right() + 1, sign),
                Zoom::Drawn { .. } => (body.right(), sign),
            };
            fill_row(buffer, Rect::new(x, area.bottom() - 1, 1, 1), sign, style.bold());
        }
        if let Some(Flow { way, style, .. }) = mark.crossing_flow.filter(|_| !zoom.is_text()) {
            let body = self.body(cell, area);
            let x = if way == Direction::West { body.x - 1 } else { body.right() };
            let place = Rect::new(x, area.bottom() - 2, 1, 1);
            fill_row(buffer, place, self.glyphs.arrow(way), style.bold());
        }
        if let Some((place, (text, style))) = note {
            fill_row(buffer, place, text, style.bold());
        }
    }

    /// Draws brackets on both sides of the domino, or in a compact cell, a mark after it.
    fn render_cursor(&self, buffer: &mut Buffer) {
        let Some((cell, style)) = self.scene.cursor else { return };
        let Some(area) = self.viewport.tile(cell) else { return };
        if self.viewport.zoom == Zoom::Compact {
            let place = Rect { x: area.right() - 1, width: 1, ..area };
            fill_row(buffer, place, self.glyphs.knob, self.theme.table.patch(style).bold());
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

    /// The row and the column whose numbers stand out.
    fn lit_numbers(&self) -> Lane {
        let cursor = self.scene.cursor.map(|(cell, _)| cell);
        let pushed = self.scene.last.map(|(step, _)| step.played.cell());
        let crossing = cursor.or(pushed).map(|raised| Lane::of(Cross { raised }));
        self.scene.lane.or(crossing).unwrap_or_default()
    }

    fn render_coordinates(&self, buffer: &mut Buffer) {
        let Viewport { first, rows, cols, area, margin, zoom } = self.viewport;
        let lit = self.lit_numbers();
        let style = |is_lit| if is_lit { Style::new().bold() } else { self.theme.muted };
        for row in first.row..first.row + rows {
            let Some(tile) = self.viewport.tile(Cell::new(row, first.col)) else { continue };
            let label = format!("{:>1$}", row + 1, usize::from(margin - 1));
            let place = Rect::new(area.x, tile.bottom() - 1, margin - 1, 1);
            fill_row(buffer, place, &label, style(lit.row == Some(row)));
        }
        for col in first.col..first.col + cols {
            let Some(tile) = self.viewport.tile(Cell::new(first.row, col)) else { continue };
            let label = (col + 1).to_string();
            let is_lit = lit.col == Some(col);
            // Numbers of three digits would touch if they stood over neighbouring compact cells.
            let crowds_lit = col >= 99 && lit.col.is_some_and(|lit| lit.abs_diff(col) == 1);
            let is_landmark = (col == 0 || col % 5 == 4) && !crowds_lit;
            let place = match zoom {
                Zoom::Compact if is_lit || is_landmark => {
                    Rect::new(tile.x, area.y, width(&label), 1)
                }
                Zoom::Compact => continue,
                Zoom::Spaced => Rect::new(tile.x, area.y, 5, 1),
                Zoom::Drawn { .. } => Rect::new(tile.x + 1, area.y, tile.width - 1, 1),
            };
            fill_row(buffer, place, &label, style(is_lit));
        }
    }
}

//! The widget that draws a board: the cells in view, their row and column numbers, the lane (a
//! shaded row, column or both), the cursor, and the marks that a screen puts on single cells.
//!
//! A domino's *label* is its text, such as `3 S` for a standing domino of height 3, or `3 F →` for
//! one that has fallen east. At small zooms a cell is only its label. At larger zooms it is a
//! *picture* of the domino, with the label on its lowest row.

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

/// Draws the part of `scene` that `viewport` shows, as it looks at the time `now`.
pub(super) struct BoardWidget<'a> {
    pub scene: &'a Scene<'a>,
    pub viewport: Viewport,
    /// The animation of the last move, or `None` if no animation is running.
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
    /// The row or column to shade. The scene's own lane comes first. Without one, the row or column
    /// of the last move is shaded if that move would be hard to spot: when the cells are only text,
    /// or when more than 100 of them are in view.
    fn lane(&self) -> Option<Lane> {
        let Viewport { zoom, rows, cols, .. } = self.viewport;
        let last = self.scene.last.filter(|_| zoom.is_text() || rows.saturating_mul(cols) > 100);
        self.scene.lane.or(last.map(|(step, _)| Lane::along(step.played)))
    }

    /// If the last move toppled or raised the domino at `cell`, returns the domino's index in the
    /// chain and the colour of the player who moved.
    fn in_last_move(&self, cell: Cell) -> Option<(usize, Hue)> {
        let (step, hue) = self.scene.last?;
        let distance = |other: &Cell| step.played.cell().distance(*other);
        // A chain runs in a straight line, so its cells are sorted by distance from its start.
        let index = step.changed.binary_search_by_key(&distance(&cell), distance).ok()?;
        (step.changed[index] == cell).then_some((index, hue))
    }

    /// How far the domino at `cell` has tipped over on screen: 0 is upright and 1 is flat.
    fn tilt(&self, cell: Cell) -> f32 {
        match (self.fall, self.in_last_move(cell)) {
            (Some(fall), Some((index, _))) => fall.tilt(index, self.now),
            _ if self.scene.position.is_standing(cell) => 0.0,
            _ => 1.0,
        }
    }

    /// The text for the domino at `cell`: its height, `S` for standing or `F` for fallen, and
    /// usually an arrow for the way it fell. If the cell's mark has a figure and there is no face
    /// to write it on, the figure goes in the label in place of the arrow, except at the compact
    /// zoom.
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
            // A caption on a fallen domino marks it as the one to raise. The arrow is left out,
            // because under that caption it would look like the direction of a push.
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

    /// Draws a cell as coloured text. Only the last move, the cursor and cells whose mark has a
    /// fill get a background colour, so that they stand out.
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

    /// Draws a cell as a picture of a domino. The row above the domino shows the mark's tag, or
    /// else the caption if the domino is too short to hold it.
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

    /// The style that the picture of the domino at `cell` is filled with.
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

    /// Shades the background of one cell of the lane, or dots it if the theme has no floor colour.
    fn render_floor(&self, area: Rect, buffer: &mut Buffer) {
        // A picture has a blank column (the gutter) on its left only. The next cell's gutter is
        // shaded too, so that the shading is equally wide on both sides of the domino.
        let area = Rect { width: area.width + u16::from(!self.viewport.zoom.is_text()), ..area };
        match self.theme.floor {
            Some(floor) => buffer.set_style(area, floor),
            None => {
                let dots = self.glyphs.dot.repeat(area.width.into());
                area.rows().for_each(|row| fill_row(buffer, row, &dots, self.theme.line));
            }
        }
    }

    /// Where the note of `mark` is drawn: beside a standing domino or a cell of text, and above the
    /// picture of a flat domino. Returns `None` if `cell` is out of view, if the mark has no note,
    /// or if the zoom leaves no room for the note.
    pub fn note_place(&self, cell: Cell, mark: &Mark) -> Option<Rect> {
        let area = self.viewport.tile(cell)?;
        let body = self.body(cell, area);
        let columns = width(&mark.note.as_ref()?.0);
        let x = if mark.is_on_left() { body.x.saturating_sub(columns) } else { body.right() };
        match self.viewport.zoom {
            // A note wider than two columns would run into the label of the next cell.
            Zoom::Spaced if columns <= 2 => Some(Rect::new(x, area.y, columns, 1)),
            Zoom::Compact | Zoom::Spaced => None,
            _ if self.tilt(cell) < 1.0 => Some(Rect::new(x, area.bottom() - 2, columns, 1)),
            Zoom::Drawn { rows } => {
                let y = area.bottom() - if rows >= 6 { 3 } else { 2 };
                Some(middle(Rect::new(area.x + 1, y, area.width - 1, 1), columns, 1))
            }
        }
    }

    /// Draws the parts of `mark` that lie outside the domino: the signs of chains, and the note.
    fn render_mark(&self, cell: Cell, mark: &Mark, area: Rect, buffer: &mut Buffer) {
        let zoom = self.viewport.zoom;
        let note = self.note_place(cell, mark).zip(mark.note.as_ref());
        let is_hidden_by_note = zoom.is_text() && note.is_some();
        if let Some(Flow { way, ends_here, style }) = mark.flow.filter(|_| !is_hidden_by_note) {
            let body = self.body(cell, area);
            let sign = if ends_here { self.glyphs.stop(way) } else { self.glyphs.arrow(way) };
            // An arrow right after the `S` (standing) of a label would make the `S` read as
            // "south". So the spaced zoom leaves a gap before the arrow. The compact zoom has no
            // room for a gap, and shows only the sign for the end of the chain.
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

    /// Draws the cursor as brackets on both sides of its domino. A compact cell has no room for
    /// brackets, and gets one symbol after its label.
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

    /// The row and the column whose numbers are drawn in bold: those of the scene's lane, or else
    /// of the cursor, or else of the last move.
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
            // The compact zoom numbers only the first column, every fifth column and the bold one.
            // A three-digit number fills its whole cell and would touch a neighbouring number, so
            // it is left out when it is next to the bold one.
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

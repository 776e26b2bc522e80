//! How a board is being looked at, on every screen that shows one.

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::fall::{FRAME, Fall};
use super::overview::Overview;
use super::scene::{BoardWidget, Scene};
use super::tile::{self, MAX_ZOOM};
use super::viewport::Viewport;
use crate::domino::{Cell, Direction, Leg, Position, Size, Step};
use crate::tui::core::area::{middle, side_by_side, stacked};
use crate::tui::core::{Context, Gesture, Keymap, Motion, Target, Ui, keys};
use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Map,
}

impl Zoom {
    pub fn bind<A: Clone>(keys: &mut Keymap<A>, action: impl Fn(Self) -> A) {
        let zooms = [(keys::letter('z'), action(Self::In)), (keys::letter('x'), action(Self::Out))];
        keys.group(zooms, Lang::key_zoom).unhinted();
        keys.key(keys::letter('m'), action(Self::Map), Lang::key_overview).unhinted();
    }
}

/// Where what goes with a board is drawn.
#[derive(Clone, Copy)]
pub enum Aside {
    Panel(Rect),
    /// One line above the board, as there is no width for more.
    Strip(Rect),
}

impl Default for Aside {
    fn default() -> Self {
        Self::Strip(Rect::default())
    }
}

/// Zoom, scrolling and animation.
#[derive(Default)]
pub struct BoardView {
    size: Size,
    zoom: Option<usize>,
    /// The smallest zoom that is taken unasked.
    least_zoom: usize,
    /// The cell to keep in view.
    focus: Cell,
    fall: Option<Fall>,
    overview: Overview,
    overview_only: bool,
    room: Rect,
    pub viewport: Viewport,
    pub aside: Aside,
}

impl BoardView {
    pub fn new(position: &Position) -> Self {
        let mut view = Self::default();
        view.update(position);
        view
    }

    /// A view that scrolls rather than take the smallest zoom, which has no room for notes.
    pub fn for_notes() -> Self {
        Self { least_zoom: 1, ..Self::default() }
    }

    /// Takes note of a new position.
    pub fn update(&mut self, position: &Position) {
        self.size = position.board().size();
        self.focus = self.size.clamp(self.focus);
        self.overview = Overview::new(position);
        self.fall = None;
    }

    /// Keeps `cell` in view.
    pub fn focus(&mut self, cell: Cell) {
        self.focus = self.size.clamp(cell);
    }

    /// Brings the last move of `leg` into view, and lets its chain fall, `within` a time if one
    /// is given.
    pub fn follow(&mut self, leg: &Leg, within: Option<Duration>, cx: &Context) {
        let Some(step) = leg.last_step() else { return };
        self.focus(step.changed.last().copied().unwrap_or(step.played.cell()));
        self.fall = if cx.settings.animation { Fall::of(step, cx.now, within) } else { None };
    }

    /// How many dominoes of the last chain have yet to fall on screen.
    pub fn pending(&self, now: Instant) -> u32 {
        self.fall.map_or(0, |fall| fall.pending(now) as u32)
    }

    /// When the chain will have fallen, if it is falling.
    pub fn falls_until(&self, now: Instant) -> Option<Instant> {
        self.fall.map(Fall::end).filter(|&end| now < end)
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.falls_until(now).map(|end| end.min(now + FRAME))
    }

    pub fn end_animation(&mut self) {
        self.fall = None;
    }

    pub fn zoom(&mut self, change: Zoom) {
        let zoom = self.zoom.unwrap_or(self.viewport.zoom);
        match change {
            Zoom::In => self.zoom = Some((zoom + 1).min(MAX_ZOOM)),
            Zoom::Out => self.zoom = Some(zoom.saturating_sub(1)),
            Zoom::Map => self.overview_only = !self.overview_only,
        }
    }

    /// Where `motion` takes a cursor.
    pub fn moved(&self, cursor: Cell, motion: Motion) -> Cell {
        let page = self.viewport.rows.max(1);
        let (direction, steps) = match motion {
            Motion::Go(direction) => (direction, 1),
            Motion::PageUp => (Direction::North, page),
            Motion::PageDown => (Direction::South, page),
            Motion::Home => (Direction::West, u16::MAX),
            Motion::End => (Direction::East, u16::MAX),
        };
        self.size.slide(cursor, direction, steps)
    }

    /// Where the mouse takes a cursor.
    pub fn moved_by_mouse(&self, cursor: Cell, gesture: Gesture) -> Cell {
        match gesture {
            Gesture::Wheel(way) => {
                self.size.slide(cursor, way, self.viewport.rows.max(1).div_ceil(6))
            }
            Gesture::Map(cell) | Gesture::Cell(cell) => self.size.clamp(cell),
            _ => cursor,
        }
    }

    pub fn has_room_beside(&self) -> bool {
        self.viewport.zoom >= 3 && !self.overview_only
    }

    /// A place for a label on one side of the standing domino at `cell`, if the zoom leaves room.
    pub fn beside(
        &self,
        cell: Cell,
        side: Direction,
        width: u16,
        position: &Position,
    ) -> Option<Rect> {
        if !self.has_room_beside() {
            return None;
        }
        let area = self.viewport.tile(cell)?;
        let body = tile::upright_body(position.board().height(cell), area);
        let centred = body.x + body.width.saturating_sub(width) / 2;
        let (x, y) = match side {
            Direction::West => (body.x.saturating_sub(width), body.bottom() - 1),
            Direction::East => (body.right(), body.bottom() - 1),
            Direction::North => (centred, body.y - 1),
            Direction::South => (centred, body.bottom()),
        };
        Some(Rect::new(x, y, width, 1))
    }

    pub fn scrolls(&self) -> bool {
        !self.viewport.shows_all(self.size)
    }

    /// Scrolls by half a screen.
    pub fn pan(&mut self, direction: Direction) {
        let Viewport { first, rows, cols, .. } = self.viewport;
        let (down, right) = direction.delta();
        let centre = self.size.clamp(Cell::new(first.row + rows / 2, first.col + cols / 2));
        let steps = (rows * down.unsigned_abs() + cols * right.unsigned_abs()) / 2 + 1;
        self.focus = self.size.slide(centre, direction, steps);
    }

    /// Divides `area` between the board and what goes with it, and scrolls to the focus or to the
    /// falling domino of the `last` move.
    pub fn lay_out(&mut self, area: Rect, last: Option<Step>, now: Instant) {
        (self.room, self.aside) = self.divide(area);
        let pending = self.pending(now) as usize;
        let falling =
            last.and_then(|step| step.changed.get(step.changed.len().checked_sub(pending)?));
        let focus = falling.copied().unwrap_or(self.focus);
        let viewport = self.viewport_in(self.room);
        self.viewport = viewport.scrolled(self.size, self.viewport.first, focus);
    }

    fn viewport_in(&self, room: Rect) -> Viewport {
        Viewport::new(self.size, room, self.zoom, self.least_zoom)
    }

    /// Whether `area` has room for a panel beside the board.
    pub fn is_wide(area: Rect) -> bool {
        area.width >= 68
    }

    fn divide(&self, mut area: Rect) -> (Rect, Aside) {
        if !Self::is_wide(area) {
            let [strip, board] = stacked(area, [Length(1), Fill(1)]);
            return (board, Aside::Strip(strip));
        }
        const GAP: u16 = 2;
        let mut panel = if area.width < 118 { 24 } else { 34 };
        if !self.overview_only {
            let [most_room, _] = side_by_side(area, [Fill(1), Length(panel + GAP)]);
            let used = self.viewport_in(most_room).area;
            panel = (area.width - used.width - GAP).clamp(panel, panel + 4);
            area = middle(area, used.width + panel + 3 * GAP, used.height.max(20));
        }
        let [board, _, panel] = side_by_side(area, [Fill(1), Length(GAP), Length(panel)]);
        // The panel starts level with the dominoes, under the column numbers.
        let [_, panel] = stacked(panel, [Length(1), Fill(1)]);
        (board, Aside::Panel(panel))
    }

    /// Draws a small overview at the bottom of `panel` if the board scrolls, and returns the rest.
    pub fn draw_overview(&self, ui: &mut Ui, panel: Rect) -> Rect {
        if !self.scrolls() || self.overview_only || panel.height < 8 {
            return panel;
        }
        let extent = self.overview.extent(Rect { height: panel.height * 3 / 4, ..panel });
        let [rest, area] = stacked(panel, [Fill(1), Length(extent.height)]);
        self.overview.draw(ui, area, self.viewport);
        rest
    }

    pub fn draw(&self, ui: &mut Ui, scene: &Scene) {
        if self.overview_only {
            self.overview.draw(ui, self.room, self.viewport);
            return;
        }
        let Self { viewport, fall, .. } = *self;
        let fall = fall.filter(|fall| ui.now < fall.end());
        let board =
            BoardWidget { scene, viewport, fall, now: ui.now, theme: ui.theme, glyphs: ui.glyphs };
        ui.render(&board, self.room);
        for cell in viewport.cells() {
            ui.on_click(viewport.tile(cell).unwrap_or_default(), Gesture::Cell(cell));
        }
        for (&cell, mark) in &scene.marks {
            let Some(note) = board.note_place(cell, mark) else { continue };
            match mark.key {
                // The arrow is under the note.
                Some(key) => {
                    let height = if viewport.zoom > 1 { 2 } else { 1 };
                    ui.on_click(Rect { height, ..note }, Target::Key(key));
                }
                None => ui.on_click(note, Gesture::Cell(cell)),
            }
        }
    }
}

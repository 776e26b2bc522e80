//! How a board is being looked at, on every screen that shows one.

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::board::BoardWidget;
use super::fall::{FRAME, Fall};
use super::overview::Overview;
use super::scene::Scene;
use super::viewport::{Focus, Viewport};
use super::zoom::Zoom;
use crate::domino::{Cell, Direction, Leg, Position, Size, Step};
use crate::tui::core::area::{middle, side_by_side, stacked};
use crate::tui::core::keys::Key;
use crate::tui::core::{Context, Gesture, Keymap, Motion, Target, Ui, keys};
use crate::words::Lang;

/// The columns between the board and the panel beside it.
const GAP: u16 = 2;
const NARROW_PANEL: u16 = 24;
const WIDE_PANEL: u16 = 34;
/// A panel under the board needs this many rows.
const LEAST_PANEL_ROWS: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomKey {
    In,
    Out,
    Map,
}

impl ZoomKey {
    pub const IN: Key = keys::letter('z');

    pub fn bind<A: Clone>(keys: &mut Keymap<A>, action: impl Fn(Self) -> A) {
        let zooms = [(Self::IN, action(Self::In)), (keys::letter('x'), action(Self::Out))];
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

/// The zoom, scrolling and animation.
#[derive(Default)]
pub struct BoardView {
    size: Size,
    /// The zoom that the player has chosen. Until they do, it is the one that fits best.
    zoom: Option<Zoom>,
    focus: Focus,
    fall: Option<Fall>,
    overview: Overview,
    overview_only: bool,
    /// Whether the panel stays even if it crops the board, as it must when it holds a result.
    pub needs_panel: bool,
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

    /// Takes note of a new position.
    pub fn update(&mut self, position: &Position) {
        self.size = position.board().size();
        self.focus(self.focus.cell);
        self.overview = Overview::new(position);
        self.fall = None;
    }

    /// Keeps `cell` in view.
    pub fn focus(&mut self, cell: Cell) {
        let cell = self.size.clamp(cell);
        self.focus = Focus { cell, towards: cell };
    }

    /// Keeps the cell of a move in view, with as much of its chain as fits.
    pub fn focus_on_move(&mut self, step: Step) {
        let cell = step.played.cell();
        self.focus = Focus { cell, towards: step.changed.last().copied().unwrap_or(cell) };
    }

    /// Brings the last move of `leg` into view, and lets its chain fall, `within` a time if one
    /// is given.
    pub fn follow(&mut self, leg: &Leg, within: Option<Duration>, cx: &Context) {
        let Some(step) = leg.last_step() else { return };
        self.focus_on_move(step);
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

    pub fn zoom(&mut self, change: ZoomKey) {
        let zoom = self.zoom.unwrap_or(self.viewport.zoom);
        match change {
            ZoomKey::In => self.zoom = Some(zoom.larger()),
            ZoomKey::Out => self.zoom = Some(zoom.smaller()),
            ZoomKey::Map => self.overview_only = !self.overview_only,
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

    pub fn scrolls(&self) -> bool {
        !self.viewport.shows_all(self.size)
    }

    /// Scrolls by half a screen.
    pub fn pan(&mut self, direction: Direction) {
        let Viewport { first, rows, cols, .. } = self.viewport;
        let (down, right) = direction.delta();
        let centre = self.size.clamp(Cell::new(first.row + rows / 2, first.col + cols / 2));
        let steps = (rows * down.unsigned_abs() + cols * right.unsigned_abs()) / 2 + 1;
        self.focus(self.size.slide(centre, direction, steps));
    }

    /// Divides `area` between the board and what goes with it, and scrolls to the focus.
    pub fn lay_out(&mut self, area: Rect) {
        (self.room, self.aside) = self.divide(area);
        let viewport = Viewport::new(self.size, self.room, self.zoom);
        self.viewport = viewport.scrolled(self.size, self.viewport.first, self.focus);
    }

    /// Whether `area` is wide enough for a panel beside a small board.
    pub fn is_wide(area: Rect) -> bool {
        area.width >= 68
    }

    pub fn has_panel(&self) -> bool {
        matches!(self.aside, Aside::Panel(_))
    }

    /// Returns the room for the board, and the place of what goes with it.
    fn divide(&self, area: Rect) -> (Rect, Aside) {
        let [strip, under_strip] = stacked(area, [Length(1), Fill(1)]);
        if !Self::is_wide(area) {
            return (under_strip, Aside::Strip(strip));
        }
        let fitted = |room| Viewport::new(self.size, room, None);
        let fits_beside =
            |panel| fitted(Rect { width: area.width - panel - GAP, ..area }).shows_all(self.size);
        // A board that is too tall in any case scrolls, and then the map in the panel is worth its room.
        let is_too_tall = fitted(area).rows < self.size.rows();
        if area.width >= 118 && (is_too_tall || fits_beside(WIDE_PANEL)) {
            return self.with_panel_beside(area, WIDE_PANEL);
        }
        if is_too_tall || fits_beside(NARROW_PANEL) || self.overview_only || self.needs_panel {
            return self.with_panel_beside(area, NARROW_PANEL);
        }
        // The panel gives way to a wide board: it goes under the board, or shrinks to one line.
        let board_rows = Viewport::new(self.size, area, self.zoom).area.height + 2;
        if area.height >= board_rows + LEAST_PANEL_ROWS {
            let area = middle(area, area.width, board_rows + 2 * LEAST_PANEL_ROWS);
            let [board, below] = stacked(area, [Length(board_rows), Fill(1)]);
            return (board, Aside::Panel(middle(below, WIDE_PANEL, below.height)));
        }
        (under_strip, Aside::Strip(strip))
    }

    fn with_panel_beside(&self, mut area: Rect, mut panel: u16) -> (Rect, Aside) {
        if !self.overview_only {
            let [most_room, _] = side_by_side(area, [Fill(1), Length(panel + GAP)]);
            let used = Viewport::new(self.size, most_room, self.zoom).area;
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
                    let height = if viewport.zoom.is_text() { 1 } else { 2 };
                    ui.on_click(Rect { height, ..note }, Target::Key(key));
                }
                None => ui.on_click(note, Gesture::Cell(cell)),
            }
        }
    }
}

//! How a board is being looked at, on every screen that shows one.

use std::cell::Cell as Memory;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::fall::{FRAME, Fall};
use super::overview::Overview;
use super::scene::Scene;
use super::tile::SIZES;
use super::viewport::Viewport;
use crate::domino::{Cell, Direction, Leg, Position, Size};
use crate::tui::canvas::{Canvas, middle, take_bottom, take_right};
use crate::tui::context::Context;
use crate::tui::keymap::Motion;
use crate::tui::screen::Gesture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Map,
}

/// Zoom, scrolling and animation.
#[derive(Default)]
pub struct BoardView {
    size: Size,
    zoom: Option<usize>,
    /// The cell to keep in view.
    focus: Cell,
    fall: Option<Fall>,
    overview: Overview,
    overview_only: bool,
    /// Only drawing knows how much fits, so it leaves the viewport here for the next frame.
    viewport: Memory<Viewport>,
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
        if let Some(step) = leg.last_step() {
            self.focus(step.changed.last().copied().unwrap_or(step.played.cell()));
        }
        self.fall = Fall::of(leg, cx.now, within).filter(|_| cx.settings.animation);
    }

    /// How many dominoes of the last chain have yet to fall on screen.
    pub fn pending(&self, now: Instant) -> u32 {
        self.fall.map_or(0, |fall| fall.pending(now))
    }

    /// When the chain will have fallen, if it is falling.
    pub fn falls_until(&self, now: Instant) -> Option<Instant> {
        self.fall.map(Fall::end).filter(|&end| now < end)
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.falls_until(now).map(|end| end.min(now + FRAME))
    }

    pub fn settle(&mut self) {
        self.fall = None;
    }

    pub fn zoom(&mut self, change: Zoom) {
        let zoom = self.zoom.unwrap_or(self.viewport.get().zoom);
        match change {
            Zoom::In => self.zoom = Some((zoom + 1).min(SIZES.len() - 1)),
            Zoom::Out => self.zoom = Some(zoom.saturating_sub(1)),
            Zoom::Map => self.overview_only ^= true,
        }
    }

    /// Where `motion` takes a cursor.
    pub fn moved(&self, cursor: Cell, motion: Motion) -> Cell {
        let page = self.viewport.get().rows.max(1);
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
    pub fn pointed(&self, cursor: Cell, gesture: Gesture) -> Cell {
        match gesture {
            Gesture::Wheel(way) => {
                self.size.slide(cursor, way, self.viewport.get().rows.max(1).div_ceil(6))
            }
            Gesture::Map(cell) | Gesture::Cell(cell) => self.size.clamp(cell),
            _ => cursor,
        }
    }

    pub fn scrolls(&self) -> bool {
        !self.viewport.get().shows_all(self.size)
    }

    /// Scrolls by half a screen.
    pub fn pan(&mut self, direction: Direction) {
        let Viewport { first, rows, cols, .. } = self.viewport.get();
        let (down, right) = direction.delta();
        let centre = self.size.clamp(Cell::new(first.row + rows / 2, first.col + cols / 2));
        let steps = (rows * down.unsigned_abs() + cols * right.unsigned_abs()) / 2 + 1;
        self.focus = self.size.slide(centre, direction, steps);
    }

    /// Splits `room` into the board's place and, if there is width for one, a panel beside it.
    pub fn arrange(&self, mut room: Rect) -> (Rect, Option<Rect>) {
        let (least, most) = match room.width {
            ..68 => return (room, None),
            68..118 => (26, 36),
            _ => (38, 50),
        };
        let mut board = room;
        take_right(&mut board, least);
        let used = Viewport::new(self.size, board, self.zoom).area;
        let spare = if self.overview_only { 0 } else { room.width - used.width };
        let panel_width = spare.clamp(least, most);
        if !self.overview_only {
            room = middle(room, used.width + panel_width + least / 4, used.height.max(22));
        }
        let panel = take_right(&mut room, panel_width);
        (room, Some(Rect { x: panel.x + 2, width: panel.width - 2, ..panel }))
    }

    /// Draws a small overview at the bottom of `panel`, if the board scrolls.
    pub fn draw_overview(&self, canvas: &mut Canvas, panel: &mut Rect) {
        if self.scrolls() && !self.overview_only && panel.height >= 8 {
            let (_, rows) = self.overview.extent(Rect { height: panel.height * 3 / 4, ..*panel });
            let area = take_bottom(panel, rows);
            self.overview.draw(canvas, area, self.viewport.get());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, scene: &Scene) {
        let front = self.fall.and_then(|fall| fall.front(canvas.now));
        let falling =
            front.zip(scene.last).and_then(|(front, (step, _))| step.changed.get(front).copied());
        let viewport = Viewport::new(self.size, room, self.zoom).scrolled(
            self.size,
            self.viewport.get().first,
            falling.unwrap_or(self.focus),
        );
        self.viewport.set(viewport);
        if self.overview_only {
            return self.overview.draw(canvas, room, viewport);
        }
        let sparks = self.fall.and_then(|fall| fall.sparks(canvas.now));
        scene.draw(canvas, viewport, front, sparks);
    }
}

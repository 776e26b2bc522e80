//! The view state that every screen with a board shares: zoom, scrolling, the animation of the last
//! move, and the division of the screen between the board and its panel.
//!
//! The *panel* holds the scores and the moves. The *overview* is a small map of the whole board.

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

/// The width of the gap between the board and the panel beside it.
const GAP: u16 = 2;
const NARROW_PANEL: u16 = 24;
const WIDE_PANEL: u16 = 34;
/// The fewest rows that a panel needs when it is placed under the board.
const LEAST_PANEL_ROWS: u16 = 12;

/// The actions of the keys that change how the board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomKey {
    In,
    Out,
    /// Switches between the board and a large overview in its place.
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

/// Where the scores and other information that go with a board are drawn.
#[derive(Clone, Copy)]
pub enum Aside {
    /// A panel beside the board or under it.
    Panel(Rect),
    /// A single line above the board, used when there is no room for a panel.
    Strip(Rect),
}

impl Default for Aside {
    fn default() -> Self {
        Self::Strip(Rect::default())
    }
}

/// The zoom, scroll position, animation and layout of a board on screen.
#[derive(Default)]
pub struct BoardView {
    size: Size,
    /// The zoom that the player has chosen. `None` means the largest zoom that shows the whole
    /// board.
    zoom: Option<Zoom>,
    focus: Focus,
    fall: Option<Fall>,
    overview: Overview,
    /// Whether a large overview is drawn in place of the board.
    overview_only: bool,
    /// Whether to keep the panel beside the board even if part of the board is then hidden. The
    /// result screen sets this, because its result is in the panel.
    pub needs_panel: bool,
    /// The part of the screen that the board may use.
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

    /// Switches to a new position: rebuilds the overview and ends any animation.
    pub fn update(&mut self, position: &Position) {
        self.size = position.board().size();
        self.focus(self.focus.cell);
        self.overview = Overview::new(position);
        self.fall = None;
    }

    /// Makes `cell` the cell that scrolling keeps in view.
    pub fn focus(&mut self, cell: Cell) {
        let cell = self.size.clamp(cell);
        self.focus = Focus { cell, towards: cell };
    }

    /// Keeps the cell of a move in view, with as much of its chain as fits.
    pub fn focus_on_move(&mut self, step: Step) {
        let cell = step.played.cell();
        self.focus = Focus { cell, towards: step.changed.last().copied().unwrap_or(cell) };
    }

    /// Scrolls to the last move of `leg`, and starts its animation if animations are on. If
    /// `within` is given, the animation takes no longer than that.
    pub fn follow(&mut self, leg: &Leg, within: Option<Duration>, cx: &Context) {
        let Some(step) = leg.last_step() else { return };
        self.focus_on_move(step);
        self.fall = if cx.settings.animation { Fall::of(step, cx.now, within) } else { None };
    }

    /// How many dominoes of the last chain have not yet landed in the animation.
    pub fn pending(&self, now: Instant) -> u32 {
        self.fall.map_or(0, |fall| fall.pending(now) as u32)
    }

    /// When the running animation ends, or `None` if no animation is running.
    pub fn falls_until(&self, now: Instant) -> Option<Instant> {
        self.fall.map(Fall::end).filter(|&end| now < end)
    }

    /// When the next frame of the animation is due, or `None` if no animation is running.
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

    /// The cell that `motion` moves `cursor` to. A page is the number of rows in view.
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

    /// The cell that a click or a turn of the wheel moves `cursor` to.
    pub fn moved_by_mouse(&self, cursor: Cell, gesture: Gesture) -> Cell {
        match gesture {
            Gesture::Wheel(way) => {
                self.size.slide(cursor, way, self.viewport.rows.max(1).div_ceil(6))
            }
            Gesture::Map(cell) | Gesture::Cell(cell) => self.size.clamp(cell),
            _ => cursor,
        }
    }

    /// Whether part of the board is out of view.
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

    /// Divides `area` between the board and its panel or strip, and scrolls the focus into view.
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

    /// Divides `area`. Returns the room for the board, and the place of the panel or the strip.
    fn divide(&self, area: Rect) -> (Rect, Aside) {
        let [strip, under_strip] = stacked(area, [Length(1), Fill(1)]);
        if !Self::is_wide(area) {
            return (under_strip, Aside::Strip(strip));
        }
        let fitted = |room| Viewport::new(self.size, room, None);
        let fits_beside =
            |panel| fitted(Rect { width: area.width - panel - GAP, ..area }).shows_all(self.size);
        // A board with too many rows has to scroll whatever the layout. The panel then stays beside
        // it, because the overview in the panel is worth the columns that it takes.
        let is_too_tall = fitted(area).rows < self.size.rows();
        if area.width >= 118 && (is_too_tall || fits_beside(WIDE_PANEL)) {
            return self.with_panel_beside(area, WIDE_PANEL);
        }
        if is_too_tall || fits_beside(NARROW_PANEL) || self.overview_only || self.needs_panel {
            return self.with_panel_beside(area, NARROW_PANEL);
        }
        // A panel at the side would hide some of the board's columns. So the panel goes under the
        // board if there are enough rows, and otherwise shrinks to the one-line strip.
        let board_rows = Viewport::new(self.size, area, self.zoom).area.height + 2;
        if area.height >= board_rows + LEAST_PANEL_ROWS {
            let area = middle(area, area.width, board_rows + 2 * LEAST_PANEL_ROWS);
            let [board, below] = stacked(area, [Length(board_rows), Fill(1)]);
            return (board, Aside::Panel(middle(below, WIDE_PANEL, below.height)));
        }
        (under_strip, Aside::Strip(strip))
    }

    /// Centres the board and a panel on its right in `area`. The panel is `panel` columns wide, or
    /// up to four more if the board leaves them free.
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

    /// Draws a small overview at the bottom of `panel`, if part of the board is out of view and the
    /// panel has room. Returns the part of `panel` that is still free.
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
                // In a picture, the chain's arrow is one row below the note, and is clickable too.
                Some(key) => {
                    let height = if viewport.zoom.is_text() { 1 } else { 2 };
                    ui.on_click(Rect { height, ..note }, Target::Key(key));
                }
                None => ui.on_click(note, Gesture::Cell(cell)),
            }
        }
    }
}

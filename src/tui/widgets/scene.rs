//! What a board is to show: a position, and the marks that a screen puts on it.

use std::collections::HashMap;

use ratatui::style::Style;

use super::viewport::Viewport;
use crate::domino::{Cell, Cross, Direction, Move, Position, Step};
use crate::tui::core::keys::Key;
use crate::tui::core::{Glyphs, Hue};

pub struct Scene<'a> {
    pub position: &'a Position,
    /// The move that led here, with its player's colour.
    pub last: Option<(Step<'a>, Hue)>,
    pub cursor: Option<(Cell, Style)>,
    pub lane: Option<Lane>,
    /// The colour of the fallen dominoes while one of them is to be raised.
    pub raisable: Option<Hue>,
    pub marks: HashMap<Cell, Mark>,
    /// Whether the dominoes that no mark fills lose their colours, so that the marks stand out.
    pub recedes: bool,
}

/// A row, a column or both, which have a shaded floor.
#[derive(Clone, Copy, Default)]
pub struct Lane {
    pub row: Option<u16>,
    pub col: Option<u16>,
}

/// What sets one cell apart from the others.
#[derive(Default)]
pub struct Mark {
    pub fill: Option<Style>,
    /// The sign at the foot of the domino that shows a chain passing or ending.
    pub flow: Option<Flow>,
    /// The sign of a second chain through the same cell. A picture shows it above the first.
    pub crossing_flow: Option<Flow>,
    /// A few characters on the domino, in place of its pips. A picture with no room for pips gets
    /// them as a tag on top, and a cell of text goes without.
    pub caption: Option<String>,
    /// A second label, on top of a picture that has a caption already.
    pub tag: Option<(String, Style)>,
    /// A number that is written on the domino itself, at every zoom that has the room.
    pub figure: Option<String>,
    /// A few characters beside the domino, such as a count.
    pub note: Option<(String, Style)>,
    /// The key that a click on the note presses.
    pub key: Option<Key>,
}

#[derive(Clone, Copy)]
pub struct Flow {
    pub way: Direction,
    /// Whether this is the last cell that the chain reaches.
    pub ends_here: bool,
    pub style: Style,
}

impl Mark {
    /// Whether the sign and the note are on the left of the domino, and not on its right.
    pub fn is_on_left(&self) -> bool {
        self.flow.is_some_and(|flow| flow.way == Direction::West)
    }
}

impl Lane {
    pub fn of(Cross { raised }: Cross) -> Self {
        Self { row: Some(raised.row), col: Some(raised.col) }
    }

    /// The line along which an attack falls, or the row of a raise.
    pub fn along(played: Move) -> Self {
        match played {
            Move::Attack(cell, Direction::North | Direction::South) => {
                Self { row: None, col: Some(cell.col) }
            }
            _ => Self { row: Some(played.cell().row), col: None },
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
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
            recedes: false,
        }
    }

    pub fn mark(&mut self, cell: Cell) -> &mut Mark {
        self.marks.entry(cell).or_default()
    }

    /// Shows a chain that would fall. Its count goes beside the last domino of it that is in view,
    /// whose mark is returned.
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
            mark.flow = Some(Flow { way, ends_here: false, style: hue.ink });
            end = Some(cell);
        }
        let mark = self.mark(end?);
        let plus = if viewport.zoom.is_text() && chain.len() > 9 { "" } else { "+" };
        mark.note = Some((format!("{plus}{}", chain.len()), hue.ink));
        Some(mark)
    }

    /// Adds to the preview of a push which dominoes carry its chain on, and where its reach ends.
    /// A domino that carries the chain shows one arrow for each cell that it reaches.
    pub fn show_reach(&mut self, from: Cell, way: Direction, hue: Hue, glyphs: &Glyphs) {
        let mut end = None;
        for covered in self.position.covered(from, way).skip(1) {
            if covered.carries {
                let reach = self.position.board().height(covered.cell) - 1;
                let mark = self.mark(covered.cell);
                mark.caption = Some(glyphs.arrow(way).repeat(reach.into()));
                mark.fill = Some(hue.solid);
            }
            end = Some(covered.cell);
        }
        if let Some(end) = end {
            self.mark(end).flow = Some(Flow { way, ends_here: true, style: hue.ink });
        }
    }
}

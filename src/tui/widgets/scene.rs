//! A description of what to draw on a board: a position, and the highlights that a screen adds to
//! it. A screen builds a `Scene` for each frame, and the board widget draws it.
//!
//! A *lane* is a shaded row or column. A *mark* is the decoration of a single cell. A *picture* is
//! a domino as it is drawn at the larger zooms, where the smaller zooms show only text.

use std::collections::HashMap;

use ratatui::style::Style;

use super::viewport::Viewport;
use crate::domino::{Cell, Cross, Direction, Move, Position, Step};
use crate::tui::core::keys::Key;
use crate::tui::core::{Glyphs, Hue};

pub struct Scene<'a> {
    pub position: &'a Position,
    /// The move that led to this position, and the colour of the player who made it.
    pub last: Option<(Step<'a>, Hue)>,
    pub cursor: Option<(Cell, Style)>,
    pub lane: Option<Lane>,
    /// While the defender is choosing a domino to raise, the colour in which to tint fallen
    /// dominoes.
    pub raisable: Option<Hue>,
    pub marks: HashMap<Cell, Mark>,
    /// Whether to grey out every domino except those whose mark has a background colour, so that
    /// the marked dominoes stand out.
    pub recedes: bool,
}

/// A row, a column or both, drawn with a shaded background.
#[derive(Clone, Copy, Default)]
pub struct Lane {
    pub row: Option<u16>,
    pub col: Option<u16>,
}

/// The decorations of one cell.
#[derive(Default)]
pub struct Mark {
    /// The style to fill the domino with, in place of its usual colour.
    pub fill: Option<Style>,
    /// A sign beside the foot of the domino, which shows that a chain passes through or ends here.
    pub flow: Option<Flow>,
    /// The arrow of a second chain through the same cell. It is drawn above the first chain's sign,
    /// and only at the zooms that draw pictures.
    pub crossing_flow: Option<Flow>,
    /// A few characters on the domino's face, in place of its pips (the dots that show its height).
    /// If the picture is only one row tall, they go above it. Zooms that show only text omit them.
    pub caption: Option<String>,
    /// Text to show above the picture, for a domino whose face already holds a caption.
    pub tag: Option<(String, Style)>,
    /// A number to write on the domino itself, such as the cost of a move. It goes on the face or
    /// in the label, and only the compact zoom omits it.
    pub figure: Option<String>,
    /// A few characters beside the domino, such as the length of a chain.
    pub note: Option<(String, Style)>,
    /// The key that a click on the note stands for. With `None`, it counts as a click on the cell.
    pub key: Option<Key>,
}

/// The sign of a chain in one cell: an arrow, or a stop sign where the chain's reach ends.
#[derive(Clone, Copy)]
pub struct Flow {
    pub way: Direction,
    /// Whether this is the last cell that the chain reaches.
    pub ends_here: bool,
    pub style: Style,
}

impl Mark {
    /// Whether the chain's sign and the note go on the left of the domino, as they do for a chain
    /// that runs west. Otherwise they go on its right.
    pub fn is_on_left(&self) -> bool {
        self.flow.is_some_and(|flow| flow.way == Direction::West)
    }
}

impl Lane {
    /// The row and the column of a raised domino, in which the follow rule makes the next attack
    /// start.
    pub fn of(Cross { raised }: Cross) -> Self {
        Self { row: Some(raised.row), col: Some(raised.col) }
    }

    /// The row or column along which an attack falls. For a raise, the row of the raised domino.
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

    /// Marks the dominoes of `chain`, which a push towards `way` would topple. The length of the
    /// chain is noted beside the last of them that is in view. Returns that domino's mark, or
    /// `None` if no part of the chain is in view.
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

    /// Adds to the preview of a push from `from`: highlights the dominoes that carry the chain on,
    /// and puts a stop sign on the last cell that the chain reaches.
    ///
    /// A domino *carries* the chain if it reaches further than every domino before it. Its face
    /// shows one arrow for each cell that it reaches.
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

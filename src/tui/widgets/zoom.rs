//! The zoom levels, which set how large each cell of a board is drawn.

use ratatui::layout::Size as Extent;

/// A zoom level. The variants are ordered from the smallest to the largest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zoom {
    /// Coloured text such as `3S` (height 3, standing), with one column between neighbouring cells.
    #[default]
    Compact,
    /// Coloured text such as `3 S`, with room beside it for a note such as a chain's length.
    Spaced,
    /// Pictures of dominoes, in cells that are `rows` rows tall. `rows` is at least 2.
    Drawn { rows: u16 },
}

impl Zoom {
    const MOST_ROWS: u16 = 12;

    /// Every zoom, from the smallest to the largest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        let drawn = (2..=Self::MOST_ROWS).map(|rows| Self::Drawn { rows });
        [Self::Compact, Self::Spaced].into_iter().chain(drawn)
    }

    pub fn larger(self) -> Self {
        Self::all().find(|&zoom| zoom > self).unwrap_or(self)
    }

    pub fn smaller(self) -> Self {
        Self::all().rfind(|&zoom| zoom < self).unwrap_or(self)
    }

    /// Whether a cell is one row of text, and not a picture.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Compact | Self::Spaced)
    }

    /// The width and height of one cell on screen. Except at the compact zoom, the cell's first
    /// column is a gutter: it is kept blank for the cursor's left bracket.
    pub fn extent(self) -> Extent {
        match self {
            Self::Compact => Extent::new(3, 1),
            Self::Spaced => Extent::new(6, 1),
            Self::Drawn { rows: 2 } => Extent::new(7, 2),
            Self::Drawn { rows } => Extent::new(2 * rows + 2, rows),
        }
    }
}

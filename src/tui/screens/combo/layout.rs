//! Chooses how large the skills are drawn, and works out how many fit the window.
//!
//! Each skill is drawn as a "card". The cards wrap like text, and each row of them is a "band". The
//! terminal rows above and below a band are "lanes", for the arcs that join paired skills.

use ratatui::layout::{Rect, Size as Extent};

/// How large the cards are drawn. The variants are ordered from the smallest to the largest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CardZoom {
    #[default]
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
}

impl CardZoom {
    const LARGEST_FIRST: [Self; 5] =
        [Self::Huge, Self::Large, Self::Medium, Self::Small, Self::Tiny];

    pub(super) fn larger(self) -> Self {
        Self::LARGEST_FIRST.into_iter().rfind(|&zoom| zoom > self).unwrap_or(self)
    }

    pub(super) fn smaller(self) -> Self {
        Self::LARGEST_FIRST.into_iter().find(|&zoom| zoom < self).unwrap_or(self)
    }

    /// Whether a card is a single row of text.
    pub(super) fn is_text(self) -> bool {
        self.extent().height == 1
    }

    /// The size of a card. The width is the distance in columns from one card to the next,
    /// including any gap. The height is in rows.
    pub(super) fn extent(self) -> Extent {
        match self {
            Self::Tiny => Extent::new(2, 1),
            Self::Small => Extent::new(3, 1),
            Self::Medium => Extent::new(4, 2),
            Self::Large => Extent::new(6, 3),
            Self::Huge => Extent::new(10, 5),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub zoom: CardZoom,
    /// How many cards fit in one band.
    pub per_band: usize,
    /// How many bands are in view.
    pub bands: usize,
    /// How many lanes each band has above it. It has as many below.
    pub lanes: u16,
    /// The width of the left margin, which shows the number of each band's first skill. This is 0
    /// if the cards are more than one row tall, as they then have a row of numbers under them.
    pub margin: u16,
}

impl Layout {
    /// Lays out `len` skills in `room`. `zoom` is the player's choice, and is reduced if not even
    /// one band fits. With `None`, the cards get the largest size at which they all fit, and a
    /// sequence that is too long for that scrolls at a small size.
    pub(super) fn new(len: usize, room: Rect, zoom: Option<CardZoom>) -> Self {
        let at = |zoom: CardZoom, lanes: u16| {
            let Extent { width: pitch, height: rows } = zoom.extent();
            let margin = if rows == 1 { len.max(1).ilog10() as u16 + 2 } else { 0 };
            let per_band = usize::from(room.width.saturating_sub(margin + 1) / pitch).max(1);
            let layout = Self { zoom, per_band, bands: 0, lanes, margin };
            Self {
                bands: usize::from(room.height / layout.height())
                    .min(len.div_ceil(per_band).max(1)),
                ..layout
            }
        };
        let shown = |layout: &Self| layout.per_band * layout.bands;
        let whole = |zoom| {
            (1..=4).rev().map(|lanes| at(zoom, lanes)).find(|layout| shown(layout) >= len.max(1))
        };
        let scrolling =
            |zoom| Some(at(zoom, 2)).filter(|layout| layout.bands > 4).unwrap_or(at(zoom, 1));
        let largest_first = CardZoom::LARGEST_FIRST.into_iter();
        let chosen = match zoom {
            Some(zoom) => largest_first
                .filter(|&smaller| smaller <= zoom)
                .map(|zoom| whole(zoom).unwrap_or(scrolling(zoom)))
                .find(|layout| layout.bands > 0),
            None => largest_first
                .filter(|&zoom| zoom > CardZoom::Tiny)
                .find_map(whole)
                .or(Some(scrolling(CardZoom::Small)).filter(|layout| shown(layout) >= 60)),
        };
        chosen.unwrap_or_else(|| whole(CardZoom::Tiny).unwrap_or(scrolling(CardZoom::Tiny)))
    }

    pub(super) fn shows_all(self, len: usize) -> bool {
        self.per_band * self.bands >= len
    }

    /// The height of one band in rows, including its lanes and any row of numbers.
    pub(super) fn height(self) -> u16 {
        self.zoom.extent().height + self.lanes * 2 + u16::from(self.margin == 0)
    }
}

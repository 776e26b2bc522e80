//! How many skills fit the window, and at what size.

use ratatui::layout::{Rect, Size as Extent};

/// The columns from one card to the next, and a card's rows, at each zoom.
pub(super) const SIZES: [Extent; 5] = [
    Extent::new(2, 1),
    Extent::new(3, 1),
    Extent::new(4, 2),
    Extent::new(6, 3),
    Extent::new(10, 5),
];

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub zoom: usize,
    pub per_band: usize,
    pub bands: usize,
    /// The rows for arcs on each side of a band.
    pub lanes: u16,
    /// The columns for the number of a band's first skill, where there is no row of numbers.
    pub margin: u16,
}

impl Layout {
    /// Without a `zoom`, the cards are the largest at which all `len` fit.
    pub(super) fn new(len: usize, room: Rect, zoom: Option<usize>) -> Self {
        let at = |zoom: usize, lanes: u16| {
            let Extent { width: pitch, height: rows } = SIZES[zoom];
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
        let chosen = match zoom {
            Some(zoom) => (0..=zoom.min(SIZES.len() - 1))
                .rev()
                .map(|zoom| whole(zoom).unwrap_or(scrolling(zoom)))
                .find(|layout| layout.bands > 0),
            None => (1..SIZES.len())
                .rev()
                .find_map(whole)
                .or(Some(scrolling(1)).filter(|layout| shown(layout) >= 60)),
        };
        chosen.unwrap_or_else(|| whole(0).unwrap_or(scrolling(0)))
    }

    pub(super) fn shows_all(self, len: usize) -> bool {
        self.per_band * self.bands >= len
    }

    pub(super) fn height(self) -> u16 {
        SIZES[self.zoom].height + self.lanes * 2 + u16::from(self.margin == 0)
    }
}

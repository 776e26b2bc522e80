//! The skills as cards, wrapped over bands, with the two halves of each pair tied together.
//!
//! `S`-`K` ties are above the cards and `L`-`R` ties below. Pairs of one kind always nest, so no two
//! arcs cross. A pair that spans bands, or has more nested in it than there are lanes, has no
//! arc. The partner of the current skill is marked either way.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::layout::Size as Extent;

use super::card::{self, Look};
use super::script::Script;
use crate::combo::{Fate, Pair, Skill};
use crate::tui::core::area::{middle, row, take_left, take_top, width};
use crate::tui::core::{Canvas, Gesture, Tone};

/// The columns from one card to the next, and a card's rows, at each zoom.
const SIZES: [Extent; 5] = [
    Extent::new(2, 1),
    Extent::new(3, 1),
    Extent::new(4, 2),
    Extent::new(6, 4),
    Extent::new(10, 6),
];

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub zoom: usize,
    pub per_band: usize,
    pub bands: usize,
    /// The rows for arcs on each side of a band.
    lanes: u16,
    /// The columns for the number of a band's first skill, where there is no row of numbers.
    margin: u16,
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
            (1..=5).rev().map(|lanes| at(zoom, lanes)).find(|layout| shown(layout) >= len.max(1))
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

    fn height(self) -> u16 {
        SIZES[self.zoom].height + self.lanes * 2 + u16::from(self.margin == 0)
    }
}

pub(super) struct Tape<'a> {
    pub script: &'a Script,
    /// How many skills have been tried.
    pub steps: usize,
    /// The skill to keep in view, counted from 1.
    pub focus: usize,
    pub partner: Option<usize>,
    /// Whether a caret stands after the focus.
    pub typing: bool,
}

/// One row of cards.
struct Band<'a> {
    range: Range<usize>,
    skills: &'a [(Skill, Fate)],
    cards: Rect,
    layout: Layout,
}

impl Band<'_> {
    fn card(&self, index: usize) -> Rect {
        let pitch = SIZES[self.layout.zoom].width;
        Rect {
            x: self.cards.x + (index - self.range.start) as u16 * pitch,
            width: (pitch - 1).max(2),
            ..self.cards
        }
    }

    /// Where a tie meets a card.
    fn foot(&self, index: usize) -> u16 {
        self.card(index).x + (self.card(index).width - 1) / 2
    }

    /// The row of a lane, counted from 1 outwards.
    fn lane(&self, pair: Pair, lane: u16) -> u16 {
        match pair {
            Pair::SK => self.cards.y - lane - u16::from(self.layout.margin == 0),
            Pair::LR => self.cards.bottom() + lane - 1,
        }
    }
}

impl Tape<'_> {
    /// Whether nothing more can fire, so that a lead-in still waiting is never used.
    pub(super) fn is_over(&self) -> bool {
        let trace = self.script.trace();
        self.steps > trace.live() || (self.steps == trace.len() && !self.typing)
    }

    fn look(&self, index: usize, skill: Skill, fate: Fate) -> Look {
        match (skill, fate) {
            _ if self.script.is_inserted(index) => Look::Inserted,
            (_, Fate::Dead) if self.is_over() => Look::Dead,
            _ if index >= self.steps => Look::Ahead,
            (_, Fate::Breaks) => Look::Broken,
            (Skill::LeadIn(pair), Fate::Serves(finisher)) if finisher < self.steps => {
                Look::Paired(pair)
            }
            (Skill::LeadIn(_), _) if self.is_over() => Look::Unused,
            (Skill::LeadIn(pair), _) => Look::Waiting(pair),
            (Skill::Finisher(pair), _) => Look::Fired(Tone::Pair(pair)),
            (Skill::Solo(_), _) => Look::Fired(Tone::Good),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, room: Rect, layout: Layout) {
        let Layout { zoom, per_band, bands, lanes, margin } = layout;
        let (trace, Extent { width: pitch, height: rows }) = (self.script.trace(), SIZES[zoom]);
        let last_band = trace.len().saturating_sub(1) / per_band;
        let focused = (self.focus.saturating_sub(1) / per_band).saturating_sub(bands / 2);
        let first = focused.min((last_band + 1).saturating_sub(bands)) * per_band;
        let skills = trace.stretch(first..first + per_band * bands);
        let columns = margin + 1 + per_band.min(trace.len()) as u16 * pitch;
        let mut area = middle(room, columns, bands as u16 * layout.height());

        for number in 0..bands {
            let start = first + number * per_band;
            let skills = skills.chunks(per_band).nth(number).unwrap_or_default();
            let mut place = take_top(&mut area, layout.height());
            take_top(&mut place, lanes);
            let mut gutter = take_left(&mut place, margin + 1);
            let numbers = take_top(&mut place, u16::from(margin == 0));
            let band = Band {
                range: start..start + skills.len(),
                skills,
                cards: take_top(&mut place, rows),
                layout,
            };
            if margin > 0 {
                canvas.write_right(
                    &mut gutter,
                    &format!("{} ", start + 1),
                    canvas.ink(Tone::Faint),
                );
            }
            self.draw_numbers(canvas, numbers, &band);
            self.draw_cards(canvas, &band);
            Pair::BOTH.into_iter().for_each(|pair| self.draw_ties(canvas, &band, pair));
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas, band: &Band) {
        for (index, &(skill, fate)) in band.range.clone().zip(band.skills) {
            let stands_out =
                !self.typing && (index + 1 == self.focus || Some(index) == self.partner);
            card::draw(canvas, band.card(index), skill, self.look(index, skill, fate), stands_out);
            canvas.target(band.card(index), Gesture::Step(index + 1));
        }
        let holds_caret =
            band.range.contains(&self.focus.saturating_sub(1)) || band.range.is_empty();
        if self.typing && holds_caret {
            let caret = Rect { x: band.card(self.focus).x - 1, width: 1, ..band.cards };
            if band.layout.zoom > 0 {
                canvas.flood(caret, canvas.glyphs.heavy.vertical_left, canvas.ink(Tone::Accent));
            }
            canvas.drawn.caret = Some(row(caret, caret.height.saturating_sub(1) / 2).as_position());
        }
    }

    fn draw_numbers(&self, canvas: &mut Canvas, line: Rect, band: &Band) {
        let every = usize::from(
            (width(&band.range.end.to_string()) + 2).div_ceil(SIZES[band.layout.zoom].width),
        );
        for index in
            band.range.clone().filter(|index| (index + 1).abs_diff(self.focus) % every == 0)
        {
            let label = format!(" {} ", index + 1);
            let x = band.foot(index).saturating_sub(width(&label) / 2);
            let style = if index + 1 == self.focus {
                canvas.fill(Tone::Accent).bold()
            } else {
                canvas.ink(Tone::Dim)
            };
            if x + width(&label) <= canvas.area().right() {
                canvas.text(Rect { x, width: width(&label), ..line }, &label, style);
            }
        }
    }

    fn draw_ties(&self, canvas: &mut Canvas, band: &Band, pair: Pair) {
        let start = band.range.start;
        let mut lanes_under = vec![0; band.skills.len()];
        for (index, &(skill, fate)) in (start..self.steps).zip(band.skills) {
            let Fate::Uses(lead_in) = fate else { continue };
            if skill == Skill::Finisher(pair) && lead_in >= start {
                let under = &mut lanes_under[lead_in - start..=index - start];
                let lane = under.iter().max().unwrap_or(&0) + 1;
                under.fill(lane);
                if lane <= band.layout.lanes {
                    draw_arc(canvas, band, pair, [lead_in, index], lane, index + 1 == self.focus);
                }
            }
        }
    }
}

fn draw_arc(
    canvas: &mut Canvas,
    band: &Band,
    pair: Pair,
    ends: [usize; 2],
    lane: u16,
    is_current: bool,
) {
    let set = if is_current { canvas.glyphs.heavy } else { canvas.glyphs.frame };
    let corners = match pair {
        Pair::SK => [set.top_left, set.top_right],
        Pair::LR => [set.bottom_left, set.bottom_right],
    };
    let (style, [left, right]) = (canvas.ink(Tone::Pair(pair)), ends.map(|index| band.foot(index)));
    canvas.flood(
        Rect::new(left, band.lane(pair, lane), right - left, 1),
        set.horizontal_top,
        style,
    );
    for (x, corner) in [left, right].into_iter().zip(corners) {
        (1..lane)
            .for_each(|inner| canvas.glyph(x, band.lane(pair, inner), set.vertical_left, style));
        canvas.glyph(x, band.lane(pair, lane), corner, style);
    }
}

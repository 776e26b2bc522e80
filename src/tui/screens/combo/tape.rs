//! Draws the "tape": the sequence of skills as cards, wrapped like text into rows called "bands".
//!
//! A "tie" is an arc that joins a lead-in to the finisher that uses it. Ties from `S` to `K` are
//! above the cards, and ties from `L` to `R` are below. Each tie runs along a "lane", a terminal
//! row beside the band, and a tie that encloses others uses a lane further out. Pairs of one kind
//! always nest, so ties never cross.
//!
//! A pair has no tie if its skills are in different bands, or if it would need more lanes than
//! there are. The skill that is paired with the current one is highlighted whether or not they have
//! a tie.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size as Extent};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::layout::Layout;
use super::script::Script;
use crate::combo::{Fate, Pair, Skill};
use crate::tui::core::area::{middle, take_left, take_top, width};
use crate::tui::core::{Gesture, Glyphs, Theme, Ui};
use crate::tui::widgets::tile::fill_row;
use crate::words::Lang;

pub(super) struct Tape<'a> {
    pub script: &'a Script,
    /// How many skills have been tried.
    pub steps: usize,
    /// The skill to keep in view, counted from 1.
    pub focus: usize,
    /// The index, from 0, of the skill that is paired with the current one.
    pub partner: Option<usize>,
    /// Whether the player is typing. The caret is then drawn after the skill at `focus`.
    pub typing: bool,
    pub layout: Layout,
    pub theme: &'a Theme,
    pub glyphs: &'static Glyphs,
    pub lang: Lang,
}

/// One row of cards.
struct Band {
    range: Range<usize>,
    skills: Vec<(Skill, Fate)>,
    cards: Rect,
    layout: Layout,
}

impl Band {
    fn card(&self, index: usize) -> Rect {
        let pitch = self.layout.zoom.extent().width;
        let x = self.cards.x + (index - self.range.start) as u16 * pitch;
        Rect { x, width: (pitch - 1).max(2), ..self.cards }
    }

    /// The terminal column in which a tie meets the card at `index`, which is the card's middle.
    fn foot(&self, index: usize) -> u16 {
        self.card(index).x + (self.card(index).width - 1) / 2
    }

    /// The terminal row of a lane for the ties of `pair`. Lane 1 is nearest to the cards. The lanes
    /// below the cards start after the row of numbers, if there is one.
    fn lane(&self, pair: Pair, lane: u16) -> u16 {
        match pair {
            Pair::SK => self.cards.y - lane,
            Pair::LR => self.cards.bottom() + lane - u16::from(self.layout.margin > 0),
        }
    }
}

impl Widget for &Tape<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for band in self.bands(area) {
            for (index, &(skill, fate)) in band.range.clone().zip(&band.skills) {
                self.render_card(band.card(index), index, skill, fate, buffer);
            }
            self.render_numbers(&band, buffer);
            for pair in Pair::BOTH {
                self.render_ties(&band, pair, buffer);
            }
            self.render_break(&band, area, buffer);
        }
    }
}

impl Tape<'_> {
    /// Draws the tape, makes its cards clickable, and positions the caret if the player is typing.
    pub(super) fn draw(&self, ui: &mut Ui, area: Rect) {
        ui.render(self, area);
        for band in self.bands(area) {
            for index in band.range.clone() {
                ui.on_click(band.card(index), Gesture::Step(index + 1));
            }
            if self.typing
                && (band.range.contains(&self.focus.saturating_sub(1)) || band.range.is_empty())
            {
                let y = band.cards.y + band.cards.height.saturating_sub(1) / 2;
                ui.caret = Some(Position::new(band.card(self.focus).x - 1, y));
            }
        }
    }

    /// The bands that are in view, scrolled so that the skill at `focus` is near the middle.
    fn bands(&self, room: Rect) -> Vec<Band> {
        let layout @ Layout { zoom, per_band, bands, lanes, margin } = self.layout;
        let trace = self.script.trace();
        let Extent { width: pitch, height: rows } = zoom.extent();
        let last_band = trace.len().saturating_sub(1) / per_band;
        let focused = (self.focus.saturating_sub(1) / per_band).saturating_sub(bands / 2);
        let first = focused.min((last_band + 1).saturating_sub(bands)) * per_band;
        let skills = trace.stretch(first..first + per_band * bands);
        let columns = margin + 1 + per_band.min(trace.len()) as u16 * pitch;
        let mut area = middle(room, columns, bands as u16 * layout.height());
        let band = |number| {
            let start = first + number * per_band;
            let skills = skills.chunks(per_band).nth(number).unwrap_or_default().to_vec();
            let mut place = take_top(&mut area, layout.height());
            take_top(&mut place, lanes);
            take_left(&mut place, margin + 1);
            Band {
                range: start..start + skills.len(),
                skills,
                cards: take_top(&mut place, rows),
                layout,
            }
        };
        (0..bands).map(band).collect()
    }

    /// Whether the current step has reached the break or the end, so that any lead-in that is still
    /// waiting will never be used. While the player is typing, the end does not count, as more
    /// skills may follow.
    pub(super) fn is_over(&self) -> bool {
        let trace = self.script.trace();
        self.steps > trace.live() || (self.steps == trace.len() && !self.typing)
    }

    /// The symbol and the style of a skill's card. The symbol shows the skill's state even on a
    /// terminal with no colour.
    fn look(&self, index: usize, skill: Skill, fate: Fate) -> (&'static str, Style) {
        let theme = self.theme;
        // The smallest zooms show hundreds of cards. Ordinary cards get no background colour there,
        // so that the few that matter, such as the break, stand out.
        let (fired, ahead, dead) = if self.layout.zoom.is_text() {
            (theme.good.ink, Style::new(), theme.dimmed)
        } else {
            (theme.fired, theme.slab, theme.dead)
        };
        match (skill, fate) {
            _ if self.script.is_inserted(index) => (self.glyphs.star, theme.warm.solid),
            (_, Fate::Breaks) => (self.glyphs.cross, theme.bad.solid),
            (_, Fate::Dead) => (self.glyphs.dot, dead),
            _ if index >= self.steps => ("", ahead),
            (Skill::LeadIn(_), Fate::Serves(finisher)) if finisher < self.steps => ("=", fired),
            (Skill::LeadIn(_), _) if self.is_over() => ("-", ahead),
            (Skill::LeadIn(_), _) => ("?", theme.warm.solid),
            _ => ("+1", fired),
        }
    }

    fn render_card(&self, card: Rect, index: usize, skill: Skill, fate: Fate, buffer: &mut Buffer) {
        let (sign, style) = self.look(index, skill, fate);
        let stands_out = !self.typing && (index + 1 == self.focus || Some(index) == self.partner);
        if card.height == 1 {
            let is_quiet = !matches!(fate, Fate::Breaks);
            let style = if stands_out && is_quiet { self.theme.selected } else { style };
            fill_row(buffer, card, &format!("{skill}{sign}"), style);
            return;
        }
        let letter_row = (card.height - 1) / 2;
        for (number, row) in (0..).zip(card.rows()) {
            // A theme without background colours underlines its cards instead. Only a card's bottom
            // row should be underlined.
            let style = if number + 1 < card.height { style.not_underlined() } else { style };
            match number {
                _ if number == letter_row && stands_out => {
                    fill_row(buffer, row, &format!("[{skill}]"), style.bold())
                }
                _ if number == letter_row => {
                    fill_row(buffer, row, &skill.to_string(), style.bold())
                }
                _ if number == letter_row + 1 => {
                    fill_row(buffer, row, &format!("{sign:>2} "), style)
                }
                _ => fill_row(buffer, row, "", style),
            }
        }
    }

    /// Draws the skills' numbers under the cards. Cards that are one row tall have no such row, and
    /// the number of the band's first skill is drawn in the left margin instead.
    fn render_numbers(&self, band: &Band, buffer: &mut Buffer) {
        let margin = band.layout.margin;
        if margin > 0 {
            let label = format!("{:>1$}:", band.range.start + 1, usize::from(margin - 1));
            let place =
                Rect { x: band.cards.x.saturating_sub(margin + 1), width: margin, ..band.cards };
            fill_row(buffer, place, &label, self.theme.muted);
            return;
        }
        let every =
            (width(&band.range.end.to_string()) + 2).div_ceil(band.layout.zoom.extent().width);
        for index in band
            .range
            .clone()
            .filter(|index| (index + 1).abs_diff(self.focus) % usize::from(every) == 0)
        {
            let label = format!(" {} ", index + 1);
            let x = band.foot(index).saturating_sub((width(&label) - 1) / 2);
            let style =
                if index + 1 == self.focus { self.theme.selected } else { self.theme.muted };
            fill_row(buffer, Rect::new(x, band.cards.bottom(), width(&label), 1), &label, style);
        }
    }

    /// Draws a marker and a label above the skill that breaks the sequence, if it is in `band`. The
    /// label goes to the right of the marker if it fits, since no skill after the break has a tie
    /// that could be in the way.
    fn render_break(&self, band: &Band, area: Rect, buffer: &mut Buffer) {
        let Some(index) =
            self.script.trace().break_index().filter(|index| band.range.contains(index))
        else {
            return;
        };
        let mut put = |x, lane, text: &str| {
            let place = Rect::new(x, band.lane(Pair::SK, lane), width(text), 1).intersection(area);
            Span::styled(text, self.theme.bad.ink.bold()).render(place, buffer);
        };
        let words = self.lang.breaks_here();
        let foot = band.foot(index);
        put(foot, 1, self.glyphs.marker);
        if foot + 2 + width(words) <= area.right() {
            put(foot + 2, 1, words);
        } else if band.layout.lanes > 1 {
            put(area.right().saturating_sub(width(words)), band.layout.lanes.min(3), words);
        }
    }

    /// Draws the ties of `pair` whose two skills are both in `band` and have both been tried.
    fn render_ties(&self, band: &Band, pair: Pair, buffer: &mut Buffer) {
        let start = band.range.start;
        let mut lanes_under = vec![0; band.skills.len()];
        for (index, &(skill, fate)) in (start..self.steps).zip(&band.skills) {
            let Fate::Uses(lead_in) = fate else { continue };
            if skill == Skill::Finisher(pair) && lead_in >= start {
                let under = &mut lanes_under[lead_in - start..=index - start];
                let lane = under.iter().max().unwrap_or(&0) + 1;
                under.fill(lane);
                if lane <= band.layout.lanes {
                    self.render_arc(band, pair, [lead_in, index], lane, buffer);
                }
            }
        }
    }

    fn render_arc(
        &self,
        band: &Band,
        pair: Pair,
        ends: [usize; 2],
        lane: u16,
        buffer: &mut Buffer,
    ) {
        let set = if ends[1] + 1 == self.focus { self.glyphs.heavy } else { self.glyphs.frame };
        let corners = match pair {
            Pair::SK => [set.top_left, set.top_right],
            Pair::LR => [set.bottom_left, set.bottom_right],
        };
        let [left, right] = ends.map(|index| band.foot(index));
        let mut put = |x, lane, glyph| {
            if let Some(cell) = buffer.cell_mut((x, band.lane(pair, lane))) {
                cell.set_symbol(glyph).set_style(self.theme.good.ink.not_bold());
            }
        };
        (left..right).for_each(|x| put(x, lane, set.horizontal_top));
        for (x, corner) in [left, right].into_iter().zip(corners) {
            (1..lane).for_each(|inner| put(x, inner, set.vertical_left));
            put(x, lane, corner);
        }
    }
}

//! A stretch of a skill sequence as cards, with each pair joined by an arc.
//!
//! `S`-`K` arcs run above the cards and `L`-`R` arcs below. Pairs of one kind always nest, so no
//! two arcs cross.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::combo::{Fate, Pair, Skill, Trace};
use crate::tui::canvas::{Canvas, middle, row, take_top, width};
use crate::tui::screen::Gesture;
use crate::tui::theme::Tone;

/// How a skill looks at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Ahead,
    Fired(Tone),
    Waiting(Pair),
    Paired(Pair),
    Unused,
    Broken,
    Dead,
}

impl Look {
    /// The sign that tells the looks apart without colour, and its tone.
    pub fn sign(self, canvas: &Canvas) -> (&'static str, Tone) {
        match self {
            Self::Ahead => ("", Tone::Dim),
            Self::Fired(tone) => ("+1", tone),
            Self::Waiting(pair) => ("?", Tone::Pair(pair)),
            Self::Paired(pair) => (canvas.glyphs.tick, Tone::Pair(pair)),
            Self::Unused => ("-", Tone::Dim),
            Self::Broken => (canvas.glyphs.cross, Tone::Bad),
            Self::Dead => (canvas.glyphs.dot, Tone::Faint),
        }
    }
}

pub struct Tape<'a> {
    pub trace: &'a Trace,
    /// How many skills have been tried.
    pub steps: usize,
    /// The skill to keep in view, counted from 1.
    pub focus: usize,
    /// Whether a caret stands after the focus.
    pub typing: bool,
}

/// The skills in view and their places.
struct Layout {
    shown: Range<usize>,
    /// The row of cards.
    cards: Rect,
    pitch: u16,
}

impl Layout {
    fn card(&self, index: usize) -> Rect {
        Rect {
            x: self.cards.x + (index - self.shown.start) as u16 * self.pitch,
            width: self.pitch - 1,
            ..self.cards
        }
    }
}

impl Tape<'_> {
    /// Whether nothing more can fire, so that a lead-in still waiting is never used.
    pub fn is_over(&self) -> bool {
        self.steps > self.trace.live()
            || (self.steps == self.trace.sequence().len() && !self.typing)
    }

    fn look(&self, index: usize) -> Option<(Skill, Look)> {
        let (skill, fate) = self.trace.get(index)?;
        let over = self.is_over();
        let look = match (skill, fate) {
            (_, Fate::Dead) if over => Look::Dead,
            _ if index >= self.steps => Look::Ahead,
            (_, Fate::Breaks) => Look::Broken,
            (Skill::LeadIn(pair), Fate::Serves(finisher)) if finisher < self.steps => {
                Look::Paired(pair)
            }
            (Skill::LeadIn(_), _) if over => Look::Unused,
            (Skill::LeadIn(pair), _) => Look::Waiting(pair),
            (Skill::Finisher(pair), _) => Look::Fired(Tone::Pair(pair)),
            (Skill::Solo(_), _) => Look::Fired(Tone::Good),
        };
        Some((skill, look))
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let len = self.trace.sequence().len();
        let fits = |pitch: u16| len < usize::from(room.width / pitch);
        let (pitch, rows) = match room.height {
            18.. if fits(10) || room.width >= 150 => (10, 6),
            8.. if fits(6) || room.width >= 110 => (6, 4),
            8.. => (4, 4),
            _ => (4, 2),
        };
        let count = len.min(usize::from(room.width.saturating_sub(1) / pitch));
        let first = self.focus.saturating_sub(count / 2 + 1).min(len - count);
        let lanes = (room.height.saturating_sub(rows + 1) / 2).min(5);
        let mut area = middle(room, count as u16 * pitch, rows + 1 + lanes * 2);
        take_top(&mut area, lanes);
        let numbers = take_top(&mut area, 1);
        let layout =
            Layout { shown: first..first + count, cards: take_top(&mut area, rows), pitch };

        self.draw_numbers(canvas, numbers, &layout);
        for index in layout.shown.clone() {
            if let Some((skill, look)) = self.look(index) {
                draw_card(
                    canvas,
                    layout.card(index),
                    skill,
                    look,
                    index + 1 == self.focus && !self.typing,
                );
                canvas.target(layout.card(index), Gesture::Step(index + 1));
            }
        }
        for pair in Pair::BOTH {
            self.draw_arcs(canvas, &layout, pair, lanes);
        }
        if self.typing && (first..=first + count).contains(&self.focus) {
            let caret =
                Rect { x: layout.card(self.focus).x.saturating_sub(1), width: 1, ..layout.cards };
            canvas.flood(caret, canvas.glyphs.heavy.vertical_left, canvas.ink(Tone::Accent));
            canvas.drawn.caret = Some(row(caret, (rows - 1) / 2).as_position());
        }
    }

    fn draw_numbers(&self, canvas: &mut Canvas, line: Rect, layout: &Layout) {
        let every = usize::from((width(&layout.shown.end.to_string()) + 3).div_ceil(layout.pitch));
        for index in
            layout.shown.clone().filter(|index| (index + 1).abs_diff(self.focus) % every == 0)
        {
            let (label, card) = (format!(" {} ", index + 1), layout.card(index));
            let x = (card.x + card.width / 2).saturating_sub(width(&label) / 2);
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

    fn draw_arcs(&self, canvas: &mut Canvas, layout: &Layout, pair: Pair, lanes: u16) {
        let shown = &layout.shown;
        let arc = |index| match self.trace.get(index)? {
            (Skill::Finisher(kind), Fate::Uses(lead_in)) if kind == pair => Some((lead_in, index)),
            (Skill::LeadIn(kind), Fate::Serves(finisher))
                if kind == pair && finisher >= shown.end =>
            {
                Some((index, finisher))
            }
            _ => None,
        };
        let mut arcs: Vec<(usize, usize)> =
            shown.clone().filter_map(arc).filter(|&(_, finisher)| finisher < self.steps).collect();
        arcs.sort_by_key(|&(lead_in, finisher)| (finisher + 1 == self.focus, finisher - lead_in));

        let mut lanes_used = vec![0; shown.len()];
        for (lead_in, finisher) in arcs.into_iter().take_while(|_| lanes > 0) {
            let under = &mut lanes_used
                [lead_in.saturating_sub(shown.start)..(finisher + 1).min(shown.end) - shown.start];
            let lane = (under.iter().max().unwrap_or(&0) + 1).min(lanes);
            under.fill(lane);

            let current = finisher + 1 == self.focus;
            let set = if current { canvas.glyphs.heavy } else { canvas.glyphs.frame };
            let style = canvas.ink(Tone::Pair(pair));
            let y = |lane: u16| {
                if pair == Pair::SK {
                    layout.cards.y - 1 - lane
                } else {
                    layout.cards.bottom() + lane - 1
                }
            };
            let corners = if pair == Pair::SK {
                [set.top_left, set.top_right]
            } else {
                [set.bottom_left, set.bottom_right]
            };
            let foot = |index| {
                shown.contains(&index).then(|| layout.card(index).x + (layout.pitch - 1) / 2)
            };
            let (left, right) = (
                foot(lead_in).unwrap_or(layout.cards.x),
                foot(finisher).unwrap_or(layout.cards.right() - 1),
            );
            canvas.flood(Rect::new(left, y(lane), right - left + 1, 1), set.horizontal_top, style);
            for (x, corner) in [foot(lead_in), foot(finisher)]
                .into_iter()
                .zip(corners)
                .filter_map(|(x, corner)| Some((x?, corner)))
            {
                (1..lane).for_each(|lane| canvas.glyph(x, y(lane), set.vertical_left, style));
                canvas.glyph(x, y(lane), corner, style);
            }
        }
    }
}

fn draw_card(canvas: &mut Canvas, card: Rect, skill: Skill, look: Look, current: bool) {
    let (sign, tone) = look.sign(canvas);
    let filled = matches!(look, Look::Fired(_) | Look::Paired(_) | Look::Broken);
    let style = if filled { canvas.fill(tone) } else { canvas.ink(tone) };
    if filled {
        canvas.flood(card, " ", style);
    }
    if card.height > 2 && (look == Look::Broken || !filled) && look != Look::Dead {
        let set =
            if current || look == Look::Broken { canvas.glyphs.heavy } else { canvas.glyphs.frame };
        canvas.outline(
            card,
            set,
            if look == Look::Ahead { canvas.ink(Tone::Faint) } else { style },
        );
    }
    let letter = match look {
        Look::Dead => style.crossed_out(),
        Look::Ahead => canvas.ink(Tone::Text).bold(),
        _ => style.bold(),
    };
    canvas.centred(row(card, (card.height / 2).saturating_sub(1)), &skill.to_string(), letter);
    canvas.centred(row(card, card.height / 2), sign, style);
}

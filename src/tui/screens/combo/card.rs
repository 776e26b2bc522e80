//! One skill, at any size.

use ratatui::layout::Rect;

use crate::combo::{Pair, Skill};
use crate::tui::core::area::row;
use crate::tui::core::{Canvas, Tone};

/// How a skill looks at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Ahead,
    Fired(Tone),
    Waiting(Pair),
    Paired(Pair),
    Unused,
    Broken,
    Dead,
    /// A lead-in that a repair put there.
    Inserted,
}

impl Look {
    /// The sign that tells the looks apart without colour, and its tone.
    pub(super) fn sign(self, canvas: &Canvas) -> (&'static str, Tone) {
        match self {
            Self::Ahead => (" ", Tone::Dim),
            Self::Fired(tone) => ("+", tone),
            Self::Waiting(pair) => ("?", Tone::Pair(pair)),
            Self::Paired(pair) => ("=", Tone::Pair(pair)),
            Self::Unused => ("-", Tone::Dim),
            Self::Broken => (canvas.glyphs.cross, Tone::Bad),
            Self::Dead => (canvas.glyphs.dot, Tone::Faint),
            Self::Inserted => (canvas.glyphs.star, Tone::Accent),
        }
    }
}

/// `stands_out` is for the current skill and its partner.
pub(super) fn draw(canvas: &mut Canvas, card: Rect, skill: Skill, look: Look, stands_out: bool) {
    let (sign, tone) = look.sign(canvas);
    let is_filled = match look {
        Look::Broken | Look::Inserted => true,
        // Among hundreds, filled cards would hide the few that matter.
        _ if card.height <= 2 => stands_out,
        _ => matches!(look, Look::Fired(_) | Look::Paired(_)),
    };
    let style = if is_filled { canvas.fill(tone) } else { canvas.ink(tone) };
    let letter = match look {
        Look::Dead if !is_filled => style.crossed_out(),
        Look::Ahead if !is_filled => canvas.ink(Tone::Text).bold(),
        _ => style.bold(),
    };
    if card.height == 1 {
        canvas.text(card, &skill.to_string(), letter);
        canvas.glyph(card.x + 1, card.y, sign, style);
        return;
    }
    canvas.flood(card, " ", style);
    let is_heavy = stands_out || look == Look::Broken;
    let is_bare = is_filled || look == Look::Dead;
    if card.height > 2 && (is_heavy || !is_bare) {
        let set = if is_heavy { canvas.glyphs.heavy } else { canvas.glyphs.frame };
        canvas.outline(
            card,
            set,
            if look == Look::Ahead && !stands_out { canvas.ink(Tone::Faint) } else { style },
        );
    }
    let has_room = card.width > 3 || card.height == 2;
    canvas.centred(row(card, card.height / 2 - 1), &skill.to_string(), letter);
    canvas.centred(
        row(card, card.height / 2),
        if sign == "+" && has_room { "+1" } else { sign },
        style,
    );
}

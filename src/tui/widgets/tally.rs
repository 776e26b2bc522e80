//! The player's record against one opponent, in words.

use super::narration;
use crate::domino::{Level, Terms};
use crate::store::results::{Pairing, Results};
use crate::words::Lang;

pub struct TallyText {
    pub title: String,
    /// The most telling first.
    pub lines: Vec<String>,
    pub next_level: Option<Level>,
}

impl TallyText {
    /// The record against the opponent of `terms`, if they have been played.
    pub fn of(results: &Results, terms: &Terms, lang: Lang) -> Option<Self> {
        let [unaided, aided] = [false, true].map(|aided| results.of(&Pairing::new(terms, aided)));
        let mut lines = Vec::new();
        if let Some(tally) = unaided {
            lines.push(lang.record_tally(tally.won, tally.drawn, tally.lost));
            if tally.legs > 0 {
                let points: Vec<String> = tally.given_away.iter().map(u32::to_string).collect();
                lines.push(lang.record_par(tally.legs_at_par, tally.legs));
                lines.push(lang.record_trend(points.join(" ")));
            }
        }
        lines.extend(
            aided.map(|tally| {
                lang.record_aided(lang.record_tally(tally.won, tally.drawn, tally.lost))
            }),
        );
        let opponent = narration::name(terms, Pairing::seat(terms).other(), lang);
        let next_level = unaided.and_then(|tally| tally.next_level());
        (!lines.is_empty()).then(|| Self {
            title: lang.record_against(opponent),
            lines,
            next_level,
        })
    }

    pub fn advice(&self, lang: Lang) -> Option<String> {
        Some(lang.record_advice(narration::level(self.next_level?, lang)))
    }
}

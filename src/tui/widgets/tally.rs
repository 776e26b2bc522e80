//! The player's record against one opponent, in words.

use super::narration;
use crate::domino::{Level, Terms};
use crate::store::results::{Pairing, Results, Tally};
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
        let seat = Pairing::seat(terms);
        let [own, other] = [seat, seat.other()].map(|seat| narration::name(terms, seat, lang));
        let are_people = terms.player(seat.other()).level == Level::Human;
        let outcomes = |tally: &Tally| {
            if are_people {
                lang.record_of_two(&own, tally.won, &other, tally.lost, tally.drawn)
            } else {
                lang.record_tally(tally.won, tally.drawn, tally.lost)
            }
        };
        if let Some(tally) = unaided {
            lines.push(outcomes(tally));
            if tally.legs > 0 {
                lines.push(lang.record_par(&own, tally.legs_at_par, tally.legs));
            }
            if are_people && tally.their_legs > 0 {
                lines.push(lang.record_par(&other, tally.their_legs_at_par, tally.their_legs));
            }
        }
        lines.extend(aided.map(|tally| lang.record_aided(outcomes(tally))));
        let title =
            if are_people { lang.versus(&own, &other) } else { lang.record_against(&other) };
        let next_level = unaided.and_then(Tally::next_level);
        (!lines.is_empty()).then_some(Self { title, lines, next_level })
    }

    pub fn advice(&self, lang: Lang) -> Option<String> {
        Some(lang.record_advice(narration::level(self.next_level?, lang)))
    }
}

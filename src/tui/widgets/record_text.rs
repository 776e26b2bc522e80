//! Describes the player's record (wins, draws and losses) against one opponent.

use super::narration;
use crate::domino::{Level, Terms};
use crate::store::results::{OpponentRecord, Pairing, Results};
use crate::words::Lang;

pub struct RecordText {
    pub title: String,
    /// The lines of the description, with the most important first.
    pub lines: Vec<String>,
    /// A harder computer level to suggest, if the player has been winning without hints or undo.
    pub next_level: Option<Level>,
}

impl RecordText {
    /// The record against the opponent in `terms`, or `None` if no match against them is recorded.
    /// Matches in which a hint or undo was used ("aided" matches) are listed separately.
    pub fn of(results: &Results, terms: &Terms, lang: Lang) -> Option<Self> {
        let [unaided, aided] = [false, true].map(|aided| results.of(&Pairing::new(terms, aided)));
        let mut lines = Vec::new();
        let seat = Pairing::seat(terms);
        let [own, other] = [seat, seat.other()].map(|seat| narration::name(terms, seat, lang));
        let are_people = terms.player(seat.other()).level == Level::Human;
        let outcomes = |record: &OpponentRecord| {
            if are_people {
                lang.record_of_two(&own, record.won, &other, record.lost, record.drawn)
            } else {
                lang.record_tally(record.won, record.drawn, record.lost)
            }
        };
        if let Some(record) = unaided {
            lines.push(outcomes(record));
            if record.legs > 0 {
                lines.push(lang.record_par(&own, record.legs_at_par, record.legs));
            }
            if are_people && record.their_legs > 0 {
                lines.push(lang.record_par(&other, record.their_legs_at_par, record.their_legs));
            }
        }
        lines.extend(aided.map(|record| lang.record_aided(outcomes(record))));
        let title =
            if are_people { lang.versus(&own, &other) } else { lang.record_against(&other) };
        let next_level = unaided.and_then(OpponentRecord::next_level);
        (!lines.is_empty()).then_some(Self { title, lines, next_level })
    }

    /// A sentence that suggests the next level, if there is one to suggest.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        Some(lang.record_advice(narration::level(self.next_level?, lang)))
    }
}

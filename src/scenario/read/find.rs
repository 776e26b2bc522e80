//! Goes down the pieces once, to find the cases and to account for the other lines (rule 4).

use super::answer::Answer;
use super::case::{self, Found};
use super::pieces::Pieces;
use crate::scenario::problem::{Flaw, Problem};

const MOST_CASES: usize = 10_000;
/// Pieces outside the cases.
const MOST_OTHERS: usize = 200_000;

const WORDS_FOR_OUTPUT: [&str; 8] =
    ["output", "answer", "expect", "want", "출력", "정답", "기대", "결과"];

/// Gives the case that starts at a piece, if one does.
type CaseAt = fn(&Pieces, usize) -> Option<Found>;

#[derive(Default)]
pub(super) struct Findings {
    pub cases: Vec<Found>,
    /// The pieces that get a warning.
    pub strays: Vec<usize>,
    /// Where the search stopped, if it met a limit.
    pub limit: Option<Flaw>,
}

pub(super) fn find(pieces: &Pieces, case_at: CaseAt) -> Findings {
    let mut finder = Finder { pieces, case_at, found: Findings::default(), awaited: None };
    let limit = finder.go_down().err();
    let Findings { cases, mut strays, .. } = finder.found;
    // A line above the first case may count the cases.
    if let (Some(&first), Some(case)) = (strays.first(), cases.first())
        && first < case.start
        && pieces.lone_number(first) == Some(cases.len() as u32)
    {
        strays.remove(0);
    }
    Findings { cases, strays, limit: limit.or_else(|| pieces.limit.clone()) }
}

struct Finder<'a> {
    pieces: &'a Pieces<'a>,
    case_at: CaseAt,
    found: Findings,
    /// The answer to the last case, until the text has given one.
    awaited: Option<Answer>,
}

impl Finder<'_> {
    /// Fails where it meets a limit.
    fn go_down(&mut self) -> Result<(), Flaw> {
        let pieces = self.pieces;
        let (mut at, mut others) = (0, 0);
        while at < pieces.list.len() {
            if others == MOST_OTHERS || pieces.is_exhausted() {
                return Err(pieces.whole(at).flaw(Problem::TooManyLines(MOST_OTHERS)));
            }
            let case = self.case_at(at);
            if let Some(end) = self.take_answer(at, case.is_some()) {
                at = end;
            } else if let Some(case) = case.or_else(|| case::damaged_combo(pieces, at)) {
                if self.found.cases.len() == MOST_CASES {
                    return Err(pieces.whole(at).flaw(Problem::TooManyCases(MOST_CASES)));
                }
                at = if case.is_whole() { case.end } else { self.end_of_damage(case.end) };
                self.awaited = pieces.get(at).and_then(|_| Answer::to(&case));
                self.found.cases.push(case);
            } else {
                self.account_for(at);
                others += 1;
                at += 1;
            }
        }
        Ok(())
    }

    fn case_at(&self, at: usize) -> Option<Found> {
        (self.case_at)(self.pieces, at)
    }

    /// Returns the piece after the right answer to the last case, if that starts at `at`.
    fn take_answer(&mut self, at: usize, starts_case: bool) -> Option<usize> {
        let end = self.awaited.as_ref()?.end_in(self.pieces, at)?;
        // A score that starts a case is its count, unless a case starts below it and hides no other.
        let hides_case = |below: &Found| below.end > end + 2 && self.case_at(end + 1).is_some();
        if starts_case && end == at + 1 && self.case_at(end).is_none_or(|below| hides_case(&below))
        {
            return None;
        }
        let wrong_row = self.awaited.take()?.wrong_row(self.pieces, at + 1);
        self.found.cases.last_mut()?.other_answer = wrong_row;
        Some(end)
    }

    /// A damaged case goes on to an empty line, to words, or to a whole case.
    fn end_of_damage(&self, mut at: usize) -> usize {
        while self.pieces.get(at).is_some_and(|piece| piece.count > 0 && !piece.is_after_gap)
            && !self.pieces.is_exhausted()
            && !self.case_at(at).is_some_and(|case| case.is_whole())
        {
            at += 1;
        }
        at
    }

    /// Warns of a piece that is neither in a case nor the right answer to one, if it matters.
    fn account_for(&mut self, at: usize) {
        let piece = self.pieces.list[at];
        let number = self.pieces.lone_number(at).filter(|_| !piece.has_words);
        let is_labelled = number.is_some() && self.pieces.follows_word(at, &WORDS_FOR_OUTPUT);
        let next_number = self.found.cases.len() as u32 + 1;
        if number == Some(next_number) && !is_labelled && self.case_at(at + 1).is_some() {
            return;
        }
        if let (Some(given), Some(last)) = (number, self.found.cases.last_mut())
            && (is_labelled || (piece.is_plain && at == last.end))
            && let Some(ours) = self.awaited.take()
        {
            let problem = Problem::OtherAnswer { given, ours: ours.score };
            last.other_answer = Some(self.pieces.whole(at).flaw(problem));
        } else if piece.is_plain {
            self.found.strays.push(at);
        }
    }
}

//! Goes down the pieces once, to find the cases and to account for the other lines (rule 4).

use std::ops::Range;

use super::answer::Answer;
use super::case::{self, Found};
use super::damage::has_one_slip;
use super::pieces::{MOST_OTHERS, Pieces};
use crate::scenario::problem::{Flaw, Problem};

const MOST_CASES: usize = 10_000;

const WORDS_FOR_OUTPUT: [&str; 8] =
    ["output", "ans", "expect", "want", "출력", "답", "기대", "결과"];

/// Gives the case that starts at a piece, if one does.
type CaseAt = fn(&Pieces, usize) -> Option<Found>;

#[derive(Default)]
pub(super) struct Findings {
    pub cases: Vec<Found>,
    /// The warnings about data that belong to no case.
    pub strays: Vec<Flaw>,
    /// Where the search stopped, if it met a limit.
    pub limit: Option<Flaw>,
}

pub(super) fn find(pieces: &Pieces, case_at: CaseAt) -> Findings {
    let mut finder =
        Finder { pieces, case_at, cases: Vec::new(), strays: Vec::new(), awaited: None };
    let limit = finder.go_down().err();
    let Finder { cases, mut strays, .. } = finder;
    // A line above the first case may count the cases.
    if let (Some(&(first, _)), Some(case)) = (strays.first(), cases.first())
        && first < case.start
        && pieces.lone_number(first) == Some(cases.len() as u32)
        && case::line_numbers(pieces, first).is_none()
        && !has_one_slip(pieces, first)
    {
        strays.remove(0);
    }
    let strays = strays.into_iter().map(|(_, warning)| warning).collect();
    Findings { cases, strays, limit: limit.or_else(|| pieces.limit.clone()) }
}

struct Finder<'a> {
    pieces: &'a Pieces<'a>,
    case_at: CaseAt,
    cases: Vec<Found>,
    /// Each warning, with the index of the piece that it is about.
    strays: Vec<(usize, Flaw)>,
    /// The answer to the last case, until the text has given one.
    awaited: Option<Answer>,
}

impl Finder<'_> {
    /// Fails where it meets a limit.
    fn go_down(&mut self) -> Result<(), Flaw> {
        let pieces = self.pieces;
        let (mut at, mut others) = (0, 0);
        while at < pieces.list.len() {
            if pieces.is_exhausted() {
                return Err(pieces.whole(at).flaw(Problem::TooLong));
            }
            if others == MOST_OTHERS {
                return Err(pieces.whole(at).flaw(Problem::TooManyLines(MOST_OTHERS)));
            }
            if let Some(lines) = case::line_numbers(pieces, at) {
                self.strays.push((at, pieces.whole(at).flaw(Problem::LineNumbers(lines))));
                at += lines;
                continue;
            }
            let case = self.case_at(at);
            if let Some(end) = self.end_of_answer(at, case.is_some()) {
                self.take_answer(at..end);
                at = end;
            } else if let Some(case) = case.or_else(|| case::damaged_combo(pieces, at)) {
                if self.cases.len() == MOST_CASES {
                    return Err(pieces.whole(at).flaw(Problem::TooManyCases(MOST_CASES)));
                }
                at = if case.is_whole() { case.end } else { self.end_of_damage(case.end) };
                self.awaited = pieces.get(at).and_then(|_| Answer::to(&case));
                self.cases.push(case);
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

    /// The piece after an answer to the last case: a score with a board, or the right score alone.
    fn end_of_answer(&self, at: usize, starts_case: bool) -> Option<usize> {
        let (ours, given) = (self.awaited.as_ref()?, self.pieces.lone_number(at)?);
        // After a board of one cell, `1` above `S` may be a combo.
        if let Some(end) = ours.end_of_rows(self.pieces, at + 1)
            && (given == ours.score || !starts_case || ours.cells() > 1)
        {
            return Some(end);
        }
        if given != ours.score || has_one_slip(self.pieces, at) {
            return None;
        }
        (!starts_case || self.starts_next_case(at + 1)).then_some(at + 1)
    }

    /// Whether the next case starts at the piece `below`, so that the right score above that piece
    /// is an answer, although it could also be the count of what follows.
    fn starts_next_case(&self, below: usize) -> bool {
        match self.case_at(below) {
            // In `1`, `4`, `3`, `1LR` the `4` must not swallow the case `3`, `1LR`.
            Some(case) => case.end <= below + 2 || self.case_at(below + 1).is_none(),
            // In `5`, `3`, `RKRK` the `3` is a wrong count, and not the first of five skills.
            None => case::damaged_combo(self.pieces, below).is_some(),
        }
    }

    /// Takes the pieces `given` as the answer to the last case.
    fn take_answer(&mut self, given: Range<usize>) {
        if let (Some(ours), Some(last)) = (self.awaited.take(), self.cases.last_mut()) {
            last.other_answer = last.other_answer.take().or(ours.difference(self.pieces, given));
        }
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
        let next_number = self.cases.len() as u32 + 1;
        if number == Some(next_number) && !is_labelled && self.case_at(at + 1).is_some() {
            return;
        }
        if is_labelled && self.awaited.is_some() {
            self.take_answer(at..at + 1);
        } else if piece.is_plain || piece.is_escaped_line {
            self.strays.push((at, self.pieces.whole(at).flaw(Problem::Stray)));
        } else if let Some(skills) = self.pieces.whole(at).word_of_skills() {
            self.strays.push((at, skills.flaw(Problem::StraySkills(skills.text.len()))));
        }
    }
}

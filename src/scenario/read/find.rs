//! Makes one pass over the pieces of a text, to collect its cases and to deal with the lines
//! between them (rule 4).
//!
//! Such a line may be the answer to the case above, the number of the case below, or the number of
//! cases. Other data are called strays, and get a warning. `mod.rs` defines the reader's other
//! terms. In the examples, `⏎` stands for a line end.

use std::ops::Range;

use super::answer::Answer;
use super::case::{self, Found};
use super::damage::has_one_slip;
use super::pieces::{MOST_OTHERS, Pieces};
use crate::scenario::problem::{Flaw, Problem};

const MOST_CASES: usize = 10_000;

/// Parts of words that label a number as an answer, as in `Output: 2` or `expected: 2`. The Korean
/// ones mean output, answer, expected and result.
const WORDS_FOR_OUTPUT: [&str; 8] =
    ["output", "ans", "expect", "want", "출력", "답", "기대", "결과"];

/// A function that returns the case that starts at the piece with a given index, if there is one.
/// It is either `case::counted` or `case::uncounted`.
type CaseAt = fn(&Pieces, usize) -> Option<Found>;

/// The result of one pass over the pieces.
#[derive(Default)]
pub(super) struct Findings {
    pub cases: Vec<Found>,
    /// The warnings about data that belong to no case.
    pub strays: Vec<Flaw>,
    /// A warning at the place where the search stopped, if a limit ended it early.
    pub limit: Option<Flaw>,
}

/// Finds all the cases in `pieces`, using `case_at` to recognise where one starts.
pub(super) fn find(pieces: &Pieces, case_at: CaseAt) -> Findings {
    let mut finder =
        Finder { pieces, case_at, cases: Vec::new(), strays: Vec::new(), awaited: None };
    let limit = finder.go_down().err();
    let Finder { cases, mut strays, .. } = finder;
    // A number above the first case gets no warning if it is the number of cases, as the first `2`
    // is in `2⏎2⏎LR⏎2⏎SK`. The warning stays if the number starts a run of line numbers, as in
    // `1⏎2⏎4⏎SSKK`, or if it is the count of mistyped skills, as in `3⏎1LXR` above three cases.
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

/// The state of the pass over the pieces.
struct Finder<'a> {
    pieces: &'a Pieces<'a>,
    case_at: CaseAt,
    cases: Vec<Found>,
    /// Each warning, with the index of the piece that it is about.
    strays: Vec<(usize, Flaw)>,
    /// The right answer to the latest case, while the text may still give its own answer to compare
    /// with. `None` once it has done so, or if that case has no answer.
    awaited: Option<Answer>,
}

impl Finder<'_> {
    /// Visits the pieces in order. An error means that a limit was reached, and points at the piece
    /// where the search stopped. The cases that were found before it are kept.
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
                // Working out the answer means playing the whole case, so it is skipped if no text
                // follows that could give an answer.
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

    /// If an answer to the latest case starts at the piece `at`, returns the index of the first
    /// piece after that answer. `starts_case` says whether a new case could also start at `at`.
    ///
    /// A score above a board of `S` and `F` letters, such as `2⏎F S`, is always taken as an answer.
    /// A number alone is taken as an answer only if it equals the score that topple computes, as
    /// the `2` does in `3⏎1LR⏎2`.
    fn end_of_answer(&self, at: usize, starts_case: bool) -> Option<usize> {
        let (ours, given) = (self.awaited.as_ref()?, self.pieces.lone_number(at)?);
        // After a game on a board of one cell, `1⏎S` could be an answer or a new combo. It is taken
        // as the answer only if 1 is the right score.
        if let Some(end) = ours.end_of_rows(self.pieces, at + 1)
            && (given == ours.score || !starts_case || ours.cells() > 1)
        {
            return Some(end);
        }
        if given != ours.score || has_one_slip(self.pieces, at) {
            return None;
        }
        // The right score may also be the next case's count. In `3⏎1LR⏎2⏎SK` the `2` is a count,
        // while in `3⏎1LR⏎2⏎2⏎SK` the first `2` is an answer.
        (!starts_case || self.starts_next_case(at + 1)).then_some(at + 1)
    }

    /// Decides about a number that is the right answer to the latest case, but could also start a
    /// new case. Returns `true` if the next case starts at `below`, the piece after the number,
    /// which makes the number an answer.
    fn starts_next_case(&self, below: usize) -> bool {
        match self.case_at(below) {
            // After a case whose answer is 1, the `1` of `1⏎4⏎LR⏎SK` is that answer. But a long
            // case at `below` must not swallow another case: `1⏎5⏎4⏎LR⏎SK` is read as `1⏎5` and
            // `4⏎LR⏎SK`, and not as an answer and the five skills `4LRSK`.
            Some(case) => case.end <= below + 2 || self.case_at(below + 1).is_none(),
            // After a case whose answer is 5, `5⏎3⏎RKRK` is that answer and a miscounted case. It
            // is not the five skills `3RKRK`.
            None => case::damaged_combo(self.pieces, below).is_some(),
        }
    }

    /// Takes the pieces `given` as the text's answer to the latest case, and attaches a warning to
    /// that case if the answer is wrong.
    fn take_answer(&mut self, given: Range<usize>) {
        if let (Some(ours), Some(last)) = (self.awaited.take(), self.cases.last_mut()) {
            last.other_answer = last.other_answer.take().or(ours.difference(self.pieces, given));
        }
    }

    /// Skips the remaining lines of a case that is not whole, from the piece `at` on, and returns
    /// the index of the first piece after them. They end at an empty line, at a piece with no data,
    /// or at a whole case. So the bad height in `1 2 1⏎6 1⏎1 1 E⏎1 2` gives one error, and the
    /// moves below it get no warnings of their own.
    fn end_of_damage(&self, mut at: usize) -> usize {
        while self.pieces.get(at).is_some_and(|piece| piece.count > 0 && !piece.is_after_gap)
            && !self.pieces.is_exhausted()
            && !self.case_at(at).is_some_and(|case| case.is_whole())
        {
            at += 1;
        }
        at
    }

    /// Deals with a piece that is neither part of a case nor an answer that `end_of_answer` found.
    /// It gets a warning if it looks like data. Ordinary prose and code get none.
    fn account_for(&mut self, at: usize) {
        let piece = self.pieces.list[at];
        let number = self.pieces.lone_number(at).filter(|_| !piece.has_words);
        let is_labelled = number.is_some() && self.pieces.follows_word(at, &WORDS_FOR_OUTPUT);
        let next_number = self.cases.len() as u32 + 1;
        // A text may number its cases, and such a number needs no warning. For example, a lone `2`
        // right above the second case is taken to mean "case 2".
        if number == Some(next_number) && !is_labelled && self.case_at(at + 1).is_some() {
            return;
        }
        if is_labelled && self.awaited.is_some() {
            // A labelled number is an answer even if it is wrong, as in `3⏎1LR⏎Output: 5`.
            self.take_answer(at..at + 1);
        } else if piece.is_plain || piece.is_escaped_line {
            // A whole line of data is left over, as `LRSK` is in `2⏎SK⏎LRSK`.
            self.strays.push((at, self.pieces.whole(at).flaw(Problem::Stray)));
        } else if let Some(skills) = self.pieces.whole(at).word_of_skills() {
            // Skills stand among other text, as in `2⏎SK⏎what about SSKK?`.
            self.strays.push((at, skills.flaw(Problem::StraySkills(skills.text.len()))));
        }
    }
}

//! Walks through a text line by line, and sorts it into cases, their answers, and the rest.

mod numbers;
mod skipped;

use std::ops::Range;

use super::answer::Answer;
use super::case::{self, Proof, Reading};
use super::line::{self, Label, Shape};
use super::scan::{Gap, Scanner, Token};
use crate::scenario::problem::{Fault, Problem};

pub(super) const MOST_CASES: usize = 10_000;
/// With the limit on rereading, this keeps the time linear, and short, on any junk.
const MOST_OTHER_LINES: usize = 200_000;

/// A case, or data that is plainly meant as one.
pub(super) struct Found {
    pub span: Range<usize>,
    pub reading: Result<Reading, Fault>,
    pub answer: Option<Answer>,
    /// Whether it starts in the middle of a line, as in a string.
    pub is_inline: bool,
}

#[derive(Default)]
pub(super) struct Findings {
    pub cases: Vec<Found>,
    /// Where data that is part of no case starts, and why it is none.
    pub strays: Vec<(Range<usize>, Fault)>,
    /// The best that can be said if there is neither a case nor a stray.
    pub last_resort: Option<Fault>,
    /// Where the search was given up.
    pub cut_short: Option<Fault>,
}

/// What the next data would be, going by what came last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    Start,
    /// A case has just ended, so its answer or another case may follow.
    AfterCase,
    Label(Label),
    Nothing,
}

struct Finder<'a> {
    scanner: Scanner<'a>,
    found: Findings,
    cue: Cue,
    /// Unannounced cases that are not sure. They count only if there is no other.
    reserve: Vec<Found>,
    /// The lines of data that are being skipped.
    skipping: Option<Skipped>,
    /// Why the line above is not data, if it nearly is.
    slip: Option<(Shape, Fault)>,
    /// Numbers that stand above cases, each with the index of its case.
    numbers: Vec<(Token<'a>, usize)>,
    /// Set if answers come before their cases, and holding the one for the next.
    early_answer: Option<Option<Answer>>,
    /// How many more bytes may be read in vain.
    patience: usize,
}

struct Skipped {
    is_inline: bool,
    /// What is wrong with it as a game, which an attack among its lines shows it to be.
    as_game: Option<Found>,
}

/// Finds the cases in `text`. If it is `announced`, one at its very start needs no other sign.
pub(super) fn find(text: &str, is_announced: bool) -> Findings {
    let mut finder = Finder {
        scanner: Scanner::new(text),
        found: Findings::default(),
        cue: if is_announced { Cue::Start } else { Cue::Nothing },
        reserve: Vec::new(),
        skipping: None,
        slip: None,
        numbers: Vec::new(),
        early_answer: None,
        patience: text.len() + (1 << 16),
    };
    for lines in 0.. {
        let end = finder.scanner.offset();
        if !finder.scanner.more() {
            break;
        }
        let cases = finder.found.cases.len() + finder.reserve.len();
        if lines > MOST_OTHER_LINES || cases == MOST_CASES || finder.patience == 0 {
            finder.found.cut_short = Some(finder.first_token().fault(Problem::GaveUp));
            break;
        }
        finder.take_line(finder.scanner.gap_since(end));
    }
    finder.finish(is_announced)
}

impl<'a> Finder<'a> {
    fn first_token(&self) -> Token<'a> {
        self.scanner.upcoming().expect("the scanner is at a token")
    }

    fn take_line(&mut self, gap: Gap) {
        let (line, shape) = (self.scanner, line::shape(self.scanner));
        let slip = self.slip.take().filter(|_| !gap.has_empty_line);
        if matches!(shape, Shape::Words | Shape::Mistyped) {
            return self.take_words(shape, slip);
        }
        let is_skipping =
            self.skipping.as_ref().is_some_and(|skipped| gap.is_inline || !skipped.is_inline);
        if line::is_attack(line)
            && let Some(broken) = self.skipping.as_mut().and_then(|skipped| skipped.as_game.take())
        {
            self.found.strays.pop_if(|(span, _)| span.start == broken.span.start);
            self.add(broken);
            self.cue = Cue::Nothing;
            self.skipping = Some(Skipped { is_inline: false, as_game: None });
            return self.scanner.skip_line();
        }
        if is_skipping && !gap.has_empty_line {
            return self.scanner.skip_line();
        }
        if gap.is_inline && numbers::is_title_number(line) {
            return self.scanner.skip_line();
        }
        if self.take_board_answer() || self.take_number_above_case(shape, gap) {
            return;
        }
        let mut end = line;
        let reading = match (case::read(&mut end, shape), &slip) {
            // With no count to check against, skipping the line above could drop skills.
            (Ok(Reading { proof: Proof::Bare, .. }), Some((Shape::Mistyped, fault))) => {
                Err(fault.clone())
            }
            (
                Ok(Reading { proof: Proof::Bare | Proof::Counted, .. }),
                Some((Shape::Words, fault)),
            ) => Err(fault.clone()),
            (reading, _) => reading,
        };
        let span = line.offset()..end.offset();
        self.sort(
            Found { span, reading, answer: None, is_inline: gap.is_inline },
            end,
            shape,
            slip,
        );
    }

    /// Decides what the data at the scanner are, which were read as far as `end`.
    fn sort(
        &mut self,
        mut case: Found,
        end: Scanner<'a>,
        shape: Shape,
        slip: Option<(Shape, Fault)>,
    ) {
        let proof = case.reading.as_ref().ok().map(|reading| reading.proof);
        let is_number = matches!(shape, Shape::Number(_));
        let is_announced = match self.cue {
            Cue::Start | Cue::Label(Label::Input) => true,
            Cue::AfterCase => !case.is_inline || proof == Some(Proof::Counted),
            Cue::Label(_) | Cue::Nothing => false,
        };
        let is_first_data = self.found.strays.is_empty() && !case.is_inline;
        let stands_apart = || {
            let below = self.scanner.next_line();
            self.awaits_answer()
                && below.is_some_and(|below| below.gap_since(case.span.start).has_empty_line)
        };
        let is_answer = is_number
            && (self.cue == Cue::Label(Label::Answer) || (proof.is_some() && stands_apart()));
        if proof == Some(Proof::Sure)
            || (proof.is_some() && (is_announced || is_first_data) && !is_answer)
        {
            if let Some((Shape::Words, fault)) = slip {
                self.found.strays.push((fault.span.clone(), fault));
            }
            self.scanner = end;
            self.take_answer_below_bare_skills(&mut case);
            if proof == Some(Proof::Sure) || is_announced {
                self.add(case)
            } else {
                self.reserve.push(case)
            }
            return;
        }
        self.patience = self.patience.saturating_sub(case.span.len());
        let is_broken_combo =
            proof.is_none() && !is_answer && self.is_meant_as_combo(shape, case.is_inline);
        if is_broken_combo && (is_number || is_announced || is_first_data) {
            self.scanner = end;
            self.add(case);
            (self.cue, self.skipping) =
                (Cue::Nothing, Some(Skipped { is_inline: false, as_game: None }));
        } else if is_number && self.awaits_answer() {
            self.give(Answer::score(self.first_token()));
        } else {
            self.skip_stray(case, shape, slip);
        }
        self.scanner.skip_line();
    }

    fn add(&mut self, mut case: Found) {
        case.answer = case.answer.or(self.early_answer.as_mut().and_then(Option::take));
        self.found.cases.push(case);
        (self.cue, self.skipping) = (Cue::AfterCase, None);
    }

    fn finish(mut self, takes_reserve: bool) -> Findings {
        let found = &mut self.found;
        if found.cases.is_empty() && takes_reserve {
            found.cases = self.reserve;
        } else {
            let stray =
                |case: &Found| (case.span.clone(), Fault::new(case.span.clone(), Problem::Stray));
            found.strays.extend(self.reserve.iter().map(stray));
        }
        for (token, index) in self.numbers {
            let number = token.number().map(|number| number as usize);
            if number != index.checked_add(1) && (index, number) != (0, Some(found.cases.len())) {
                found.strays.push((token.span(), token.fault(Problem::Stray)));
            }
        }
        found.strays.sort_by_key(|(span, _)| span.start);
        self.found
    }
}

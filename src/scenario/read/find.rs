//! Walks through a text line by line, and sorts it into cases, their answers, and the rest.

use std::ops::Range;

use super::answer::Answer;
use super::case::{self, Data, Proof, Reading};
use super::line::{self, Label, Shape};
use super::scan::{Gap, Scanner, Token};
use super::{combo, game};
use crate::scenario::problem::{Expected, Fault, Hint, Problem};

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

/// Whether the number that ends a line, as in `Test: 1`, has another number and more data below it.
fn is_title_number(line: Scanner) -> bool {
    let below = line::lone_number(line).and_then(|_| line.next_line());
    below.filter(|below| !below.gap_since(line.offset()).is_inline).is_some_and(|below| {
        let starts_with_number = below.upcoming().and_then(Token::number).is_some();
        starts_with_number
            && (line::lone_number(below).is_none() || combo::continuation(below).is_some())
    })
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
        if gap.is_inline && is_title_number(line) {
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
        let is_labelled_answer = is_number && self.cue == Cue::Label(Label::Answer);
        if proof == Some(Proof::Sure)
            || (proof.is_some() && (is_announced || is_first_data) && !is_labelled_answer)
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
            proof.is_none() && !is_labelled_answer && self.is_meant_as_combo(shape, case.is_inline);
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

    /// Whether there are skills here, or below a count here that is not the end of a title.
    fn is_meant_as_combo(&self, shape: Shape, is_inline: bool) -> bool {
        let has_skills = |next: Scanner| {
            matches!(line::shape(next), Shape::Skills | Shape::Mistyped)
                && !line::is_board_row(next)
                && (!is_inline || next.gap_since(self.scanner.offset()).is_inline)
        };
        match shape {
            Shape::Skills => !line::is_board_row(self.scanner),
            _ => {
                self.scanner.glance().line().count() == 1
                    && self.scanner.next_line().is_some_and(has_skills)
            }
        }
    }

    fn skip_stray(&mut self, case: Found, shape: Shape, slip: Option<(Shape, Fault)>) {
        let (line, first) = (self.scanner, self.first_token());
        let has_header = slip.as_ref().is_some_and(|(shape, _)| *shape == Shape::Words)
            || line::leading_numbers(line) == 3;
        let fault = slip.map(|(_, fault)| fault).or(case.reading.err());
        let fault = fault.unwrap_or_else(|| first.is_not(Expected::Scenario));
        // Numbers inside a line of code or prose are everywhere, but one above skills may count them.
        let may_count = || line.next_line().is_some_and(|next| line::shape(next) == Shape::Skills);
        let is_news = self.skipping.as_ref().is_none_or(|skipped| skipped.is_inline)
            && self.cue != Cue::Label(Label::OtherOutput);
        if is_news && !case.is_inline {
            self.found.strays.push((first.span(), fault.clone()));
        } else if is_news && may_count() && matches!(shape, Shape::Number(_)) {
            self.numbers.push((first, usize::MAX));
        } else if self.cue == Cue::Label(Label::Input) {
            self.found.last_resort = Some(fault.clone());
        }
        let as_game = has_header.then_some(Found { reading: Err(fault), ..case });
        let as_game = self.skipping.take().and_then(|skipped| skipped.as_game).or(as_game);
        (self.cue, self.skipping) =
            (Cue::Nothing, Some(Skipped { is_inline: case.is_inline, as_game }));
    }

    fn take_words(&mut self, shape: Shape, above: Option<(Shape, Fault)>) {
        let line = self.scanner.glance();
        let slip = match shape {
            Shape::Mistyped => combo::bare(&mut line.with_lines(1)).err(),
            _ if line::leading_numbers(line) == 2 && line.line().count() == 3 => {
                game::read(&mut line.with_lines(1)).err()
            }
            _ => None,
        };
        let is_title = |fault: &Fault| fault.problem == Problem::Unexpected(Expected::Scenario);
        if self.found.last_resort.as_ref().is_none_or(|fault| is_title(fault) && slip.is_some()) {
            self.found.last_resort =
                slip.clone().or(Some(self.first_token().is_not(Expected::Scenario)));
        }
        // A slip in the middle of a game does not end the lines that are being skipped.
        self.skipping
            .take_if(|skipped| skipped.as_game.is_none() || line::leading_numbers(line) < 2);
        self.slip = above
            .filter(|(above, _)| *above == Shape::Mistyped && shape == Shape::Mistyped)
            .or(slip.map(|fault| (shape, fault)));
        self.cue = line::label(line).map_or(Cue::Nothing, Cue::Label);
        self.scanner.skip_line();
    }

    fn add(&mut self, mut case: Found) {
        case.answer = case.answer.or(self.early_answer.as_mut().and_then(Option::take));
        self.found.cases.push(case);
        (self.cue, self.skipping) = (Cue::AfterCase, None);
    }

    fn awaits_answer(&self) -> bool {
        let lacks_one = self.early_answer.is_some()
            || self.found.cases.last().is_none_or(|case| case.answer.is_none());
        lacks_one && matches!(self.cue, Cue::AfterCase | Cue::Label(Label::Answer))
    }

    fn give(&mut self, answer: Answer) {
        match self.found.cases.last_mut().or(self.reserve.last_mut()) {
            Some(case) if self.early_answer.is_none() => case.answer = Some(answer),
            _ => self.early_answer = Some(Some(answer)),
        }
        self.cue = Cue::AfterCase;
    }

    fn take_board_answer(&mut self) -> bool {
        let follows_game = self.found.cases.last().is_some_and(|case| {
            case.answer.is_none() && matches!(case.reading, Ok(Reading { data: Data::Game(_), .. }))
        });
        let is_due = self.awaits_answer() && (follows_game || self.cue != Cue::AfterCase);
        let mut end = self.scanner;
        let Some(answer) =
            Answer::with_board(&mut end).filter(|answer| is_due || answer.has_fallen())
        else {
            return false;
        };
        if is_due {
            self.give(answer);
        } else {
            self.found.last_resort.get_or_insert(self.first_token().is_not(Expected::Scenario));
        }
        self.scanner = end;
        true
    }

    fn take_answer_below_bare_skills(&mut self, case: &mut Found) {
        if let Ok(Reading { data: Data::Combo(sequence), proof: Proof::Bare, doubt }) =
            &mut case.reading
            && let Some(next) = self.scanner.next_line()
            && let Some(number) = combo::could_be_answer(next, sequence)
            && !case::is_plain_start(next)
        {
            doubt.get_or_insert(number.fault(Problem::ReadAsAnswer).hint(Hint::JoinSkills));
            (case.answer, self.scanner) = (Some(Answer::score(number)), next);
            self.scanner.skip_line();
        }
    }

    /// Takes a count of cases, the number of the next, or the answer to the last.
    fn take_number_above_case(&mut self, shape: Shape, gap: Gap) -> bool {
        let Shape::Number(number) = shape else { return false };
        if !self.scanner.next_line().is_some_and(case::is_plain_start) {
            return false;
        }
        let (token, index) = (self.first_token(), self.found.cases.len());
        let mut end = self.scanner;
        if index == 0
            && let Ok(combo) = case::as_counted(&mut end)
            && !{ end }.more()
        {
            let doubt = Some(token.fault(Problem::ReadAsCount).hint(Hint::CountFirst));
            let span = token.start..end.offset();
            self.add(Found {
                span,
                reading: Ok(Reading { doubt, ..combo }),
                answer: None,
                is_inline: gap.is_inline,
            });
            self.scanner = end;
            return true;
        }
        self.patience = self.patience.saturating_sub(end.offset() - token.start);
        let goes_on_numbering = number as usize == index + 1
            && self.numbers.last().is_some_and(|&(last, case)| {
                case.checked_add(1) == Some(index) && last.number() == Some(index as u32)
            });
        if self.awaits_answer() && !goes_on_numbering {
            self.give(Answer::score(token));
        } else if !gap.is_inline {
            self.numbers.push((token, index));
        }
        (self.cue, self.skipping) = (Cue::Label(Label::Input), None);
        self.scanner.skip_line();
        true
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

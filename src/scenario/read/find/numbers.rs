//! Numbers between cases: answers, counts of cases, and numbering.

use super::{Cue, Finder, Found};
use crate::scenario::problem::{Expected, Hint, Problem};
use crate::scenario::read::answer::Answer;
use crate::scenario::read::case::{self, Data, Proof, Reading};
use crate::scenario::read::combo;
use crate::scenario::read::line::{self, Label, Shape};
use crate::scenario::read::scan::{Gap, Scanner, Token};

/// Whether the number that ends a line, as in `Test: 1`, has another number and more data below it.
pub(super) fn is_title_number(line: Scanner) -> bool {
    let below = line::lone_number(line).and_then(|_| line.next_line());
    below.filter(|below| !below.gap_since(line.offset()).is_inline).is_some_and(|below| {
        let starts_with_number = below.upcoming().and_then(Token::number).is_some();
        starts_with_number
            && (line::lone_number(below).is_none() || combo::continuation(below).is_some())
    })
}

impl Finder<'_> {
    pub(super) fn awaits_answer(&self) -> bool {
        let lacks_one = self.early_answer.is_some()
            || self.found.cases.last().is_none_or(|case| case.answer.is_none());
        lacks_one && matches!(self.cue, Cue::AfterCase | Cue::Label(Label::Answer))
    }

    pub(super) fn give(&mut self, answer: Answer) {
        match self.found.cases.last_mut().or(self.reserve.last_mut()) {
            Some(case) if self.early_answer.is_none() => case.answer = Some(answer),
            _ => self.early_answer = Some(Some(answer)),
        }
        self.cue = Cue::AfterCase;
    }

    pub(super) fn take_board_answer(&mut self) -> bool {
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

    pub(super) fn take_answer_below_bare_skills(&mut self, case: &mut Found) {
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
    pub(super) fn take_number_above_case(&mut self, shape: Shape, gap: Gap) -> bool {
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
}

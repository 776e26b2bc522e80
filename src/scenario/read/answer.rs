//! The answer that a text gives for a case, and whether it is right.

use std::ops::Range;

use super::line::{self, Shape};
use super::scan::{Scanner, Token};
use crate::combo::Sequence;
use crate::domino::Record;
use crate::scenario::problem::{Fault, Problem};

pub(super) struct Answer {
    pub span: Range<usize>,
    score: u32,
    /// Each row of `S` and `F`, as whether each domino is down.
    rows: Vec<(Range<usize>, Vec<bool>)>,
}

impl Answer {
    pub(super) fn score(token: Token) -> Self {
        Self { span: token.span(), score: token.number().unwrap_or(0), rows: Vec::new() }
    }

    /// Reads a number with rows of `S` and `F` below it, if that is what `scanner` is at.
    pub(super) fn with_board(scanner: &mut Scanner) -> Option<Self> {
        let is_row = |&row: &Scanner| line::is_board_row(row);
        matches!(line::shape(*scanner), Shape::Number(_)).then_some(())?;
        scanner.next_line().filter(is_row)?;
        let mut answer = Self::score(scanner.token()?);
        while let Some(row) =
            scanner.next_line().filter(is_row).filter(|_| answer.rows.len() < 1000)
        {
            *scanner = row;
            scanner.skip_line();
            let letters = row.line().flat_map(Token::chars).take_while(|&c| "SF".contains(c));
            answer.rows.push((
                row.offset()..scanner.offset(),
                letters.take(1001).map(|c| c == 'F').collect(),
            ));
        }
        Some(answer)
    }

    pub(super) fn has_fallen(&self) -> bool {
        self.rows.iter().any(|(_, row)| row.contains(&true))
    }

    pub(super) fn check_combo(&self, sequence: &Sequence) -> Option<Fault> {
        self.check_score(sequence.score() as u32)
    }

    /// An unfinished game has no answer to compare with.
    pub(super) fn check_game(&self, record: &Record) -> Option<Fault> {
        let end = record.finished_first_leg()?;
        let wrong_row = || {
            let mut rows = (1..).zip(self.rows.iter().zip(end.rows()));
            let (number, ((span, _), _)) = rows.find(|(_, ((_, given), ours))| {
                !ours.iter().map(Option::is_some).eq(given.iter().copied())
            })?;
            Some(Fault::new(span.clone(), Problem::OtherRow(number)))
        };
        self.check_score(end.score()).or_else(wrong_row)
    }

    fn check_score(&self, ours: u32) -> Option<Fault> {
        (ours != self.score).then(|| {
            Fault::new(self.span.clone(), Problem::OtherAnswer { given: self.score, ours })
        })
    }
}

//! The answer that a text gives for a case, and whether it is right.

use std::ops::Range;

use super::line;
use super::scan::{Scanner, Token};
use crate::combo::Sequence;
use crate::domino::{Record, Size};
use crate::scenario::problem::{Flaw, Problem};

pub(super) struct Answer {
    pub span: Range<usize>,
    pub score: u32,
    /// Set once it has been given to a case that it merely follows.
    pub has_no_label: bool,
    /// Each row of `S` and `F`, as whether each domino is down.
    pub rows: Vec<(Range<usize>, Vec<bool>)>,
}

impl Answer {
    /// Takes the token at `scanner`, whose value is `score`.
    pub(super) fn score(scanner: &mut Scanner, score: u32) -> Self {
        Self { span: scanner.rest_of_token().span(), score, has_no_label: false, rows: Vec::new() }
    }

    /// Also takes any rows of `S` and `F` below it.
    pub(super) fn with_board(scanner: &mut Scanner, score: u32) -> Self {
        let (mut answer, most) = (Self::score(scanner, score), Size::MAX_SIDE.into());
        while answer.rows.len() < most
            && let Some(row) = scanner.next().filter(|&row| line::is_board_row(row))
        {
            *scanner = row;
            let fallen = row.line().flat_map(Token::chars).take(most + 1).map(|c| c == 'F');
            answer.rows.push((scanner.skip_line().span(), fallen.collect()));
        }
        answer
    }

    pub(super) fn has_board(&self) -> bool {
        !self.rows.is_empty()
    }

    pub(super) fn has_fallen(&self) -> bool {
        self.rows.iter().any(|(_, row)| row.contains(&true))
    }

    pub(super) fn check_combo(&self, sequence: &Sequence) -> Option<Flaw> {
        self.check_score(sequence.score() as u32)
    }

    /// An unfinished game has no answer to compare with.
    pub(super) fn check_game(&self, record: &Record) -> Option<Flaw> {
        let end = record.finished_first_leg()?;
        let mut wrong_row = None;
        for (number, ((span, given), ours)) in (1..).zip(self.rows.iter().zip(end.rows())) {
            if !ours.iter().map(Option::is_some).eq(given.iter().copied()) {
                wrong_row.get_or_insert(Flaw::new(span.clone(), Problem::OtherRow(number)));
            }
        }
        self.check_score(end.score()).or(wrong_row)
    }

    fn check_score(&self, ours: u32) -> Option<Flaw> {
        (ours != self.score)
            .then(|| Flaw::new(self.span.clone(), Problem::OtherAnswer { given: self.score, ours }))
    }
}

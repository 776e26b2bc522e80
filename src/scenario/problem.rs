//! What can be wrong with a file, as data, and how each thing is put into words.

use std::ops::Range;

use super::Scenario;
use super::extras::FORMAT;
use crate::combo::Sequence;
use crate::domino::{Board, Role, Size};
use crate::text::{printable, shorten};
use crate::words::Lang;

/// A problem and the bytes of the text that have it. Boxed, so that results stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    pub span: Range<usize>,
    pub problem: Box<Problem>,
    pub hint: Option<Hint>,
}

impl Fault {
    pub(super) fn new(span: Range<usize>, problem: Problem) -> Self {
        Self { span, problem: Box::new(problem), hint: None }
    }

    pub(super) fn hint(self, hint: impl Into<Option<Hint>>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Unexpected(Expected, Found),
    RowLength {
        row: usize,
        expected: u16,
        found: usize,
    },
    SkillCount {
        expected: usize,
        found: usize,
    },
    TooManySkills,
    TooLarge,
    CountOrSkills,
    SkillOrAnswer,
    NewerFormat(u32),
    /// The board of leg 2 has not this many rows, or there is no such leg.
    SecondBoard(u16),
    /// A puzzle counts more moves as given than the number that it has, which is only a warning.
    TooManyGiven(usize),
    /// Text after the end, which is only a warning.
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Scenario,
    RowCount,
    ColumnCount,
    RoundCount,
    SkillCount,
    Height,
    RowOfHeights(usize),
    /// The move with this number, from 0, in a leg of this many rounds.
    Move(usize, usize),
    Row(u16),
    Column(u16),
    Direction,
    Skill,
    EndOfLine,
    Number,
    OneOf(&'static str),
    NoMoreMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Text(String),
    EndOfLine,
    EndOfFile,
}

impl Found {
    pub(super) fn text(text: &str) -> Self {
        let start = &text[..text.floor_char_boundary(200)];
        if start.is_empty() {
            Self::EndOfLine
        } else {
            Self::Text(shorten(&printable(start), 24).into())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    ZeroBased,
    SwappedCell,
    SwappedSize,
    MissingDefence,
    CountFirst,
    JoinSkills,
    PlayOn,
    Upgrade,
}

impl Problem {
    pub(super) fn describe(&self, line: usize, lang: Lang) -> String {
        match self {
            Self::Unexpected(expected, found) => {
                let found = match found {
                    Found::Text(text) => &format!("`{text}`"),
                    Found::EndOfLine => lang.end_of_line(),
                    Found::EndOfFile => lang.end_of_file(),
                };
                lang.expected(expected.describe(lang), found)
            }
            Self::RowLength { row, expected, found } => lang.row_length(row, expected, found),
            Self::SkillCount { expected, found } => lang.skill_count(expected, found),
            Self::TooManySkills => lang.too_many_skills(Sequence::MAX_LEN),
            Self::TooLarge => lang.too_large(Scenario::MAX_BYTES >> 20),
            Self::CountOrSkills => lang.count_or_skills().into(),
            Self::SkillOrAnswer => lang.skill_or_answer().into(),
            Self::NewerFormat(version) => lang.newer_format(version, FORMAT),
            Self::SecondBoard(rows) => lang.second_board(rows),
            Self::TooManyGiven(moves) => lang.too_many_given(moves),
            Self::Ignored => lang.ignored(line),
        }
    }
}

impl Expected {
    fn describe(self, lang: Lang) -> String {
        match self {
            Self::Scenario => lang.a_scenario().into(),
            Self::RowCount => lang.a_row_count(Size::MAX_SIDE),
            Self::ColumnCount => lang.a_column_count(Size::MAX_SIDE),
            Self::RoundCount => lang.a_round_count(Board::MAX_ROUNDS),
            Self::SkillCount => lang.a_skill_count(Sequence::MAX_LEN),
            Self::Height => lang.a_height().into(),
            Self::RowOfHeights(row) => lang.a_row_of_heights(row),
            Self::Move(index, rounds) => match Role::after(index) {
                Role::Attacker => lang.an_attack(index / 2 + 1, rounds),
                Role::Defender => lang.a_defence(index / 2 + 1, rounds),
            },
            Self::Row(last) => lang.a_row(last),
            Self::Column(last) => lang.a_column(last),
            Self::Direction => lang.a_direction().into(),
            Self::Skill => lang.a_skill().into(),
            Self::EndOfLine => lang.end_of_line().into(),
            Self::Number => lang.a_number().into(),
            Self::OneOf(values) => lang.one_of(values),
            Self::NoMoreMoves => lang.no_more_moves().into(),
        }
    }
}

impl Hint {
    pub(super) fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::ZeroBased => lang.hint_zero_based(),
            Self::SwappedCell => lang.hint_swapped_cell(),
            Self::SwappedSize => lang.hint_swapped_size(),
            Self::MissingDefence => lang.hint_missing_defence(),
            Self::CountFirst => lang.hint_count_first(),
            Self::JoinSkills => lang.hint_join_skills(),
            Self::PlayOn => lang.hint_play_on(),
            Self::Upgrade => lang.hint_upgrade(),
        }
    }
}

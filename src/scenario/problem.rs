//! What can be wrong with a file, as data, and how each thing is put into words.

use std::ops::Range;

use crate::combo::Sequence;
use crate::domino::{Board, Cell, MovePlace, Role, Size};
use crate::words::{Lang, subject_particle};

/// A problem, and the range of bytes in the text where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Flaw {
    pub span: Range<usize>,
    pub problem: Problem,
    pub suggestion: Option<Suggestion>,
}

impl Flaw {
    pub(super) fn new(span: Range<usize>, problem: Problem) -> Self {
        Self { span, problem, suggestion: None }
    }

    pub(super) fn suggest(self, suggestion: impl Into<Option<Suggestion>>) -> Self {
        Self { suggestion: suggestion.into(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Unexpected(Expected),
    LineEnds(Expected),
    TextEnds(Expected),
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
    /// Over this many MiB.
    TooLarge(usize),
    NotUtf8,
    /// The text describes the input and the output of a problem, and gives no example of them.
    NoExample,
    CountOrSkills,
    GameOrSkills,
    NewerFormat {
        found: u32,
        known: u32,
    },
    /// The board of leg 2 does not have this many rows, or there is no such leg.
    SecondBoard(u16),
    /// Under the follow rule, an attack is in neither the row nor the column of this raise.
    OffCross(Cell),
    FollowAndPass,

    // The rest are warnings.
    /// A puzzle counts more moves as given than the number that it has.
    TooManyGiven(usize),
    /// `# follow: yes` stands in a file whose format has no such key.
    FollowIgnored,
    Stray,
    /// A word of this many skills is part of no case.
    StraySkills(usize),
    /// This many lines were taken for the line numbers of the case below them.
    LineNumbers(usize),
    TooLong,
    TooManyLines(usize),
    TooManyCases(usize),
    Touches,
    NoCount,
    MoreCases(usize),
    /// The text gives an answer other than this one.
    OtherAnswer(u32),
    OtherRow(usize),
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
    /// The move at this place, in a leg of this many rounds.
    Move(MovePlace, u32),
    Row(u16),
    Column(u16),
    Direction,
    Skill,
    EndOfLine,
    Number,
    OneOf(&'static str),
    NoMoreMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    ZeroBased,
    SwappedCell,
    SwappedSize,
    MissingDefence,
    CountFirst,
    NumberApart,
    KoreanLayout,
    PlayOn,
    Upgrade,
}

impl Problem {
    pub(super) fn is_warning(self) -> bool {
        use Problem::*;
        matches!(
            self,
            TooManyGiven(_)
                | FollowIgnored
                | Stray
                | StraySkills(_)
                | LineNumbers(_)
                | TooLong
                | TooManyLines(_)
                | TooManyCases(_)
                | Touches
                | NoCount
                | MoreCases(_)
                | OtherAnswer(_)
                | OtherRow(_)
        )
    }

    /// The message, given the number of the line and the text that is pointed at.
    pub(super) fn describe(self, line: usize, found: &str, lang: Lang) -> String {
        match self {
            Self::Unexpected(expected) | Self::LineEnds(expected) | Self::TextEnds(expected) => {
                let wanted = expected.describe(lang);
                let particle = subject_particle(&wanted);
                match self {
                    Self::Unexpected(_) if !found.is_empty() => {
                        lang.expected(wanted, particle, found)
                    }
                    Self::TextEnds(_) => lang.expected_before_end_of_file(wanted, particle),
                    _ => lang.expected_before_end_of_line(wanted, particle),
                }
            }
            Self::RowLength { row, expected, found } => lang.row_length(row, expected, found),
            Self::SkillCount { expected, found } => lang.skill_count(expected, found),
            Self::TooManySkills => lang.too_many_skills(Sequence::MAX_LEN),
            Self::TooLarge(limit) => lang.too_large(limit),
            Self::NotUtf8 => lang.not_utf8().into(),
            Self::NoExample => lang.no_example().into(),
            Self::CountOrSkills => lang.count_or_skills().into(),
            Self::GameOrSkills => lang.game_or_skills().into(),
            Self::NewerFormat { found, known } => lang.newer_format(found, known),
            Self::SecondBoard(rows) => lang.second_board(rows),
            Self::OffCross(raised) => lang.breaks_follow(raised, raised.row + 1, raised.col + 1),
            Self::FollowAndPass => lang.follow_and_pass().into(),
            Self::FollowIgnored => lang.follow_ignored().into(),
            Self::TooManyGiven(moves) => lang.too_many_given(moves),
            Self::Stray => lang.stray().into(),
            Self::StraySkills(length) => lang.stray_skills(length),
            Self::LineNumbers(last) => lang.line_numbers(last),
            Self::TooLong => lang.too_long_to_search(line),
            Self::TooManyLines(most) => lang.too_many_lines(most, line),
            Self::TooManyCases(most) => lang.too_many_cases(most, line),
            Self::NoCount => lang.no_count().into(),
            Self::Touches => lang.touches().into(),
            Self::MoreCases(count) => lang.more_cases(count),
            Self::OtherAnswer(ours) => lang.other_answer(found, ours),
            Self::OtherRow(row) => lang.other_row(row),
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
            Self::Move(place, rounds) => match place.role {
                Role::Attacker => lang.an_attack(place.round_number(), rounds),
                Role::Defender => lang.a_defence(place.round_number(), rounds),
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

impl Suggestion {
    pub(super) fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::ZeroBased => lang.hint_zero_based(),
            Self::SwappedCell => lang.hint_swapped_cell(),
            Self::SwappedSize => lang.hint_swapped_size(),
            Self::MissingDefence => lang.hint_missing_defence(),
            Self::CountFirst => lang.hint_count_first(),
            Self::NumberApart => lang.hint_number_apart(),
            Self::KoreanLayout => lang.hint_korean_layout(),
            Self::PlayOn => lang.hint_play_on(),
            Self::Upgrade => lang.hint_upgrade(),
        }
    }
}

//! The errors and warnings that reading a file can give, and the message for each.
//!
//! They are kept as data, and put into words only when they are shown, in the user's language. In
//! the examples, `⏎` stands for a line end. The terms are defined in `read/mod.rs`.

use std::ops::Range;

use crate::combo::Sequence;
use crate::domino::{Board, Cell, MovePlace, Role, Size};
use crate::words::{Lang, subject_particle};

/// An error or a warning as the reader reports it: a problem, the range of bytes in the text that
/// it points at, and perhaps a suggestion. `Locator` turns it into a `Diagnostic` for display.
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

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    /// Something else was found in place of what was expected.
    Unexpected(Expected),
    /// The line ended where more was expected.
    LineEnds(Expected),
    /// The whole text ended where more was expected.
    TextEnds(Expected),
    /// A row of the board has too many or too few heights. `row` is counted from 1.
    RowLength {
        row: usize,
        expected: u16,
        found: usize,
    },
    /// The count does not match the number of skills, as in `4⏎1LR`.
    SkillCount {
        expected: usize,
        found: usize,
    },
    TooManySkills,
    /// The file is larger than the limit, which is this many MiB.
    TooLarge(usize),
    NotUtf8,
    /// The text looks like a problem's web page, with the headings "Input" and "Output", but it
    /// holds no sample input.
    NoExample,
    /// The text is one number, such as `12`, which could be a count or could be skills.
    CountOrSkills,
    /// A line such as `2 1 3` could be a count with its skills, or the start of a domino game.
    GameOrSkills,
    /// The file's format version is `found`, and the newest that can be read is `known`.
    NewerFormat {
        found: u32,
        known: u32,
    },
    /// The `# board-2:` lines do not make a board of the same size as the first, or the game has
    /// only one leg. The value is the number of rows that the board should have.
    SecondBoard(u16),
    /// An attack breaks the follow rule: it is in neither the row nor the column of the domino that
    /// the defender has just raised. The value is that domino's cell.
    OffCross(Cell),
    /// The file both has the follow rule and allows passing, which that rule forbids.
    FollowAndPass,

    // The rest are warnings.
    /// `# given:`, the number of moves that set a puzzle up, is more than the number of moves in
    /// the file. The value is the number in the file.
    TooManyGiven(usize),
    /// `# follow: yes` had no effect, as when it is not below a `# topple-format` line of version 3
    /// or later.
    FollowIgnored,
    /// A line of data is part of no case, as `LRSK` is in `2⏎SK⏎LRSK`.
    Stray,
    /// A word among other text looks like this many skills, but is part of no case.
    StraySkills(usize),
    /// This many lines that count up from 1 were skipped as the line numbers of the case below.
    LineNumbers(usize),
    /// The search for cases stopped here, because the text has too many lines and pieces, or
    /// because too many bytes were read in attempts that found no case.
    TooLong,
    /// The search stopped here, after this many pieces that are part of no case.
    TooManyLines(usize),
    /// The search stopped here, after this many cases.
    TooManyCases(usize),
    /// A line is directly below an unfinished game, so it may be a mistyped move.
    LineBelowUnfinishedGame,
    /// Skills were read as a combo although they have no count before them.
    NoCount,
    /// The text has this many cases.
    MoreCases(usize),
    /// The text gives a wrong score as the answer to a case. The value is the right score.
    OtherAnswer(u32),
    /// The text gives a final board as the answer, and this row of it, counted from 1, is wrong.
    OtherRow(usize),
}

/// What the reader expected to find, for a message of the form "expected ..., found ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    /// The start of a case of either kind.
    Scenario,
    RowCount,
    ColumnCount,
    RoundCount,
    SkillCount,
    Height,
    /// This row of the board, counted from 1.
    RowOfHeights(usize),
    /// An attack or a defence. The values are the move's round and role, and the number of rounds.
    Move(MovePlace, u32),
    /// A row number from 1 to this value.
    Row(u16),
    /// A column number from 1 to this value.
    Column(u16),
    Direction,
    Skill,
    EndOfLine,
    Number,
    /// One of the words in this comma-separated list.
    OneOf(&'static str),
    /// The end of a list of moves, because the game has no room for another move there.
    NoMoreMoves,
}

/// Advice that is shown below a message, naming the likely cause or the remedy.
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
                | LineBelowUnfinishedGame
                | NoCount
                | MoreCases(_)
                | OtherAnswer(_)
                | OtherRow(_)
        )
    }

    /// The message in `lang`. `line` is the number of the line with the problem, and `found` is the
    /// text that the flaw points at.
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
            Self::LineBelowUnfinishedGame => lang.touches().into(),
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

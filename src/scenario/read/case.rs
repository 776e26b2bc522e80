//! Rule 2: decides whether a case starts at a given piece, and reads the case if one does.
//!
//! A case is one game or one combo, and a piece is a line or a part of a line. `mod.rs` defines the
//! reader's terms in full. In the examples, `⏎` stands for a line end.

use super::combo::{self, Counted};
use super::game::{self, ParsedGame};
use super::pieces::Pieces;
use super::{damage, uncounted};
use crate::combo::Sequence;
use crate::scenario::problem::{Flaw, Problem, Suggestion};

/// What a case holds: the input of one of the two problems.
pub(super) enum Data {
    Game(Box<ParsedGame>),
    Combo(Sequence),
}

/// A case that was found in the text. A damaged case is kept too, with its error, so that the cases
/// after it keep their numbers.
pub(super) struct Found {
    /// The index of the first piece of the case.
    pub start: usize,
    /// The index of the first piece after the case.
    pub end: usize,
    /// The game or the combo, or the error if the case is damaged.
    pub data: Result<Data, Flaw>,
    /// A warning that the text may have been meant differently from how it was read.
    pub warning: Option<Flaw>,
    /// Points at an answer that the text gives for this case, if topple's answer differs.
    pub other_answer: Option<Flaw>,
}

impl Found {
    pub(super) fn new(start: usize, end: usize, data: Result<Data, Flaw>) -> Self {
        Self { start, end, data, warning: None, other_answer: None }
    }

    /// Whether the case can be answered: it has no error and, if it is a game, lacks no move.
    pub(super) fn is_whole(&self) -> bool {
        match &self.data {
            Ok(Data::Game(game)) => game.missing.is_none(),
            Ok(Data::Combo(_)) => true,
            Err(_) => false,
        }
    }
}

/// The case that starts at the piece `at` with a game's header, or with a count of skills.
///
/// A whole game is preferred to a combo, and a combo to a game that is damaged or stops early.
pub(super) fn counted(pieces: &Pieces, at: usize) -> Option<Found> {
    pieces.first_number(at)?;
    let game = game(pieces, at);
    if game.as_ref().is_some_and(Found::is_whole) {
        return game;
    }
    if is_number_above_case(pieces, at) {
        return None;
    }
    counted_combo(pieces, at).or(game)
}

fn counted_combo(pieces: &Pieces, at: usize) -> Option<Found> {
    let combo = Counted::at(pieces, at)?;
    let sequence = combo.read();
    let mut other_answer = None;
    if let (Some(given), Ok(sequence)) = (combo.answer, &sequence) {
        let score = sequence.score() as u32;
        if given.number() != Some(score) {
            other_answer = Some(given.flaw(Problem::OtherAnswer(score)));
        }
    }
    Some(Found { other_answer, ..Found::new(at, combo.end, sequence.map(Data::Combo)) })
}

/// Rule 3: reads the piece `at` as a combo that has no count, or returns `None` if it does not look
/// like one. The case gets a warning, unless the whole text is just the skills, written either
/// together (`1LR`) or each apart (`L R S K`).
pub(super) fn uncounted(pieces: &Pieces, at: usize) -> Option<Found> {
    let piece = pieces.get(at).filter(|_| uncounted::is_skills(pieces, at))?;
    let is_one_word = piece.count == 1;
    let is_each_skill_apart = piece.count == piece.length;
    let is_whole_text =
        pieces.list.len() == 1 && !piece.has_words && (is_one_word || is_each_skill_apart);

    let mut found = Found::new(at, at + 1, combo::skills(pieces.data(at)).map(Data::Combo));
    if !is_whole_text {
        let no_count = pieces.whole(at).flaw(Problem::NoCount);
        found.warning = Some(no_count.suggest(Suggestion::CountFirst));
    }
    Some(found)
}

/// The damaged case that starts at the piece `at`, if that piece is a count and the skills below it
/// are miscounted or mistyped, as in `4⏎1LR`.
pub(super) fn damaged_combo(pieces: &Pieces, at: usize) -> Option<Found> {
    // In `7⏎3 1LR` the second line is a case of its own, so the `7` is not its count.
    let is_damaged = damage::is_damaged(pieces, at) && counted(pieces, at + 1).is_none();
    is_damaged.then(|| Found::new(at, at + 2, Err(damage::flaw(pieces, at))))
}

/// How many pieces from `at` on are line numbers, as the first two are in `1⏎2⏎4⏎SSKK`. Copying a
/// code block from a blog puts its line numbers above it like that.
pub(super) fn line_numbers(pieces: &Pieces, at: usize) -> Option<usize> {
    let counts_up = |offset: &usize| pieces.lone_number(at + offset) == Some(*offset as u32 + 1);
    let run = (0..).take_while(counts_up).count();
    // A game that is written with one number on each line may start in the same way: `1⏎2⏎3` is
    // then the header of a game with 1 row, 2 columns and 3 rounds.
    if run < 2 || starts_whole_game(pieces, at) {
        return None;
    }
    // The last number of the run may belong to the case. In `1⏎2⏎3⏎1LR` the `3` is the count, and
    // only `1` and `2` are line numbers.
    [run, run - 1]
        .into_iter()
        .find(|&lines| lines > 1 && starts_block_of(pieces, at + lines, lines))
}

/// Whether a case of at least `lines` lines starts at the piece `at`, with no empty line above it.
/// Only such a case can be the code block that `lines` line numbers belong to.
fn starts_block_of(pieces: &Pieces, at: usize, lines: usize) -> bool {
    let case = counted(pieces, at).filter(Found::is_whole).or_else(|| damaged_combo(pieces, at));
    case.is_some_and(|case| case.end - at >= lines) && !pieces.list[at].is_after_gap
}

/// Whether the piece `at` is a lone number right above a whole case, as the `4` is in `4⏎3⏎1LR`.
/// Such a number is an answer or the number of cases. It is not the count of the skills `31LR`.
fn is_number_above_case(pieces: &Pieces, at: usize) -> bool {
    let below = at + 1;
    if pieces.list[at].count > 1 || pieces.first_number(below).is_none() {
        return false;
    }
    if starts_whole_game(pieces, below) {
        return true;
    }
    let is_above_two_line_combo =
        Counted::at(pieces, below).is_some_and(|combo| combo.end == below + 2);
    is_above_two_line_combo
        && !may_be_skill_one(pieces, below)
        && !is_number_above_case(pieces, below)
}

/// Whether the piece `at`, which has a piece above and below it, is a `1` that is more likely a
/// skill than a count. In the text `2⏎1⏎L` it is the first of two skills that each have their own line.
fn may_be_skill_one(pieces: &Pieces, at: usize) -> bool {
    let is_one = |at| pieces.lone_number(at) == Some(1);
    if !is_one(at) {
        return false;
    }
    // In `1⏎1⏎L` the first `1` cannot count two skills, so the second `1` is a count.
    let is_under_another_one = is_one(at - 1) && !is_one(at + 1);
    // In `2⏎1⏎R⏎3⏎S5K` more text follows, so the `2` is more likely the number of cases.
    let is_first_of_two_cases =
        pieces.lone_number(at - 1) == Some(2) && pieces.get(at + 2).is_some();
    // After an empty line, as in `2⏎⏎1⏎L`, the `1` is a count too, unless another empty line
    // separates it from the piece below.
    let is_apart_from_above =
        pieces.list[at].is_after_gap || is_under_another_one || is_first_of_two_cases;
    let is_apart_from_below = pieces.list[at + 1].is_after_gap;
    !is_apart_from_above || is_apart_from_below
}

fn starts_whole_game(pieces: &Pieces, at: usize) -> bool {
    game(pieces, at).is_some_and(|game| game.is_whole())
}

/// The game that starts at the piece `at`, whether it is whole, damaged or stops early.
///
/// A game starts with a header of three numbers, such as `5 5 3`, but other text has such numbers
/// too. So they count as a header only if a board and an attack follow, or if they have a line to
/// themselves with more data below.
fn game(pieces: &Pieces, at: usize) -> Option<Found> {
    let game::Attempt { game, end, has_attack } = game::read(pieces, at);
    if !has_attack && !is_plain_header_above_data(pieces, at) {
        return None;
    }
    let stops_early = game.as_ref().is_ok_and(|game| game.missing.is_some());
    let mut found = Found::new(at, end.max(at + 1), game.map(|game| Data::Game(game.into())));
    // A line right below an unfinished game may be a mistyped move, such as `I 2 E` for `1 2 E`.
    let has_line_below = pieces.get(end).is_some_and(|next| next.starts_line && !next.is_after_gap);
    if stops_early && has_line_below {
        found.warning = Some(pieces.whole(end).flaw(Problem::LineBelowUnfinishedGame));
    }
    Some(found)
}

/// Whether the piece `at` is a line of exactly three numbers, such as `5 5 3`, with data below it.
fn is_plain_header_above_data(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    let is_header =
        piece.is_plain && piece.count == 3 && pieces.data(at).all(|token| token.is_number());
    is_header && pieces.get(at + 1).is_some_and(|below| below.count > 0)
}

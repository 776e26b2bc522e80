//! Rule 2: the case that starts at a piece, if one does.

use super::combo::{self, Counted};
use super::game::{self, ParsedGame};
use super::pieces::Pieces;
use crate::combo::Sequence;
use crate::scenario::problem::{Flaw, Problem, Suggestion};

pub(super) enum Data {
    Game(Box<ParsedGame>),
    Combo(Sequence),
}

/// A case, or a damaged one that keeps its place.
pub(super) struct Found {
    /// Its first piece, and the first after it.
    pub start: usize,
    pub end: usize,
    pub data: Result<Data, Flaw>,
    /// A warning about how it was read.
    pub warning: Option<Flaw>,
    /// Points at an answer that the text gives for it, if ours differs.
    pub other_answer: Option<Flaw>,
}

impl Found {
    pub(super) fn new(start: usize, end: usize, data: Result<Data, Flaw>) -> Self {
        Self { start, end, data, warning: None, other_answer: None }
    }

    /// Whether it has an answer.
    pub(super) fn is_whole(&self) -> bool {
        match &self.data {
            Ok(Data::Game(game)) => game.missing.is_none(),
            Ok(Data::Combo(_)) => true,
            Err(_) => false,
        }
    }
}

/// A case that starts with a header or a count.
pub(super) fn counted(pieces: &Pieces, at: usize) -> Option<Found> {
    pieces.first_number(at)?;
    let game = game(pieces, at);
    if game.as_ref().is_some_and(Found::is_whole) {
        return game;
    }
    if is_above_case(pieces, at) {
        return None;
    }
    let Some(combo) = Counted::at(pieces, at) else { return game };
    let sequence = combo.read();
    let other_answer = combo.answer.zip(sequence.as_ref().ok()).and_then(|(given, sequence)| {
        let score = sequence.score() as u32;
        (given.number() != Some(score)).then(|| given.flaw(Problem::OtherAnswer(score)))
    });
    Some(Found { other_answer, ..Found::new(at, combo.end, sequence.map(Data::Combo)) })
}

/// Rule 3: skills without a count. They get a warning unless they are the whole text.
pub(super) fn uncounted(pieces: &Pieces, at: usize) -> Option<Found> {
    let piece = pieces.get(at).filter(|_| combo::is_uncounted(pieces, at))?;
    let is_word_or_spaced = piece.count == 1 || piece.count == piece.length;
    let is_whole_text = pieces.list.len() == 1 && !piece.has_words && is_word_or_spaced;
    let warning = pieces.whole(at).flaw(Problem::NoCount).suggest(Suggestion::CountFirst);
    let skills = combo::skills(pieces.data(at)).map(Data::Combo);
    Some(Found { warning: (!is_whole_text).then_some(warning), ..Found::new(at, at + 1, skills) })
}

/// A plain count above skills that do not fit it.
pub(super) fn damaged_combo(pieces: &Pieces, at: usize) -> Option<Found> {
    let is_damaged = combo::is_damaged(pieces, at) && counted(pieces, at + 1).is_none();
    is_damaged.then(|| Found::new(at, at + 2, Err(combo::flaw(pieces, at))))
}

/// How many pieces from `at` on are line numbers, if they count 1, 2, 3 right above a case
/// that has at least as many lines. Copying code from a blog puts its line numbers there.
pub(super) fn line_numbers(pieces: &Pieces, at: usize) -> Option<usize> {
    let numbers =
        (1..).take_while(|&number| pieces.lone_number(at + number - 1) == Some(number as u32));
    let run = numbers.count();
    // A game with one number on each line may also start with 1, 2 and 3.
    if run < 2 || game(pieces, at).is_some_and(|game| game.is_whole()) {
        return None;
    }
    let is_above_case = |lines: usize| {
        let start = at + lines;
        let whole = counted(pieces, start).filter(Found::is_whole);
        whole.or_else(|| damaged_combo(pieces, start)).is_some_and(|case| case.end - start >= lines)
            && !pieces.list[start].is_after_gap
    };
    // In `1`, `2`, `3`, `1LR` the last of the run is the count of the case.
    [run, run - 1].into_iter().find(|&lines| lines > 1 && is_above_case(lines))
}

/// Whether the piece at `at` is one number right above a whole case, and so is not a count.
fn is_above_case(pieces: &Pieces, at: usize) -> bool {
    let below = at + 1;
    if pieces.list[at].count > 1 || pieces.first_number(below).is_none() {
        return false;
    }
    if game(pieces, below).is_some_and(|game| game.is_whole()) {
        return true;
    }
    if Counted::at(pieces, below).is_none_or(|combo| combo.end != below + 2) {
        return false;
    }
    // A `1` may also be a skill on a line of its own, so it needs more to be a count.
    let is_one = |at| pieces.lone_number(at) == Some(1);
    let is_apart = pieces.list[below].is_after_gap || (is_one(at) && !is_one(below + 1));
    let is_count = !is_one(below) || (is_apart && !pieces.list[below + 1].is_after_gap);
    is_count && !is_above_case(pieces, below)
}

/// A header with its heights and an attack, or a plain header above data, however it goes on.
fn game(pieces: &Pieces, at: usize) -> Option<Found> {
    let game::Attempt { game, end, has_attack } = game::read(pieces, at);
    let first = pieces.list[at];
    let is_header =
        first.is_plain && first.count == 3 && pieces.data(at).all(|token| token.is_number());
    let is_above_data = pieces.get(at + 1).is_some_and(|below| below.count > 0);
    let is_game = has_attack || (is_header && is_above_data);
    if !is_game {
        return None;
    }
    // Words that touch a game which stops early may be a move with a slip.
    let is_touched = game.as_ref().is_ok_and(|game| game.missing.is_some())
        && pieces.get(end).is_some_and(|next| next.starts_line && !next.is_after_gap);
    let warning = is_touched.then(|| pieces.whole(end).flaw(Problem::Touches));
    let data = game.map(|game| Data::Game(game.into()));
    Some(Found { warning, ..Found::new(at, end.max(at + 1), data) })
}

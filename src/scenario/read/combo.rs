//! Reads skills, with their count or without it.

use std::ops::Range;

use super::pieces::Pieces;
use super::token::Token;
use crate::combo::{Sequence, Skill};
use crate::scenario::problem::{Expected, Flaw, Hint, Problem};

/// The skills that `tokens` spell.
pub(super) fn skills<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Result<Sequence, Flaw> {
    let mut sequence = Sequence::default();
    for token in tokens {
        let taken = sequence.extend_from_prefix(token.text.as_bytes());
        if sequence.len() > Sequence::MAX_LEN {
            return Err(token.flaw(Problem::TooManySkills));
        }
        if let Some(other) = token.tail(taken).characters().next() {
            return Err(other.is_not(Expected::Skill));
        }
    }
    Ok(sequence)
}

/// The piece after a count at `at` and exactly that many skills, if they are sure to be a combo.
pub(super) fn end_of_counted(pieces: &Pieces, at: usize) -> Option<usize> {
    let first = pieces.get(at)?;
    let number = pieces.first_number(at)?;
    let count = number.number().filter(|&count| count > 0)?;
    // A colon cuts `3:02` in two.
    let is_minutes = !first.starts_line && number.text.starts_with('0');
    if is_minutes || (first.has_words && first.count == 1) {
        return None;
    }
    let mut tokens = first.count - 1;
    let mut length = first.length - number.text.len() as u32;
    let mut end = at + 1;
    while length < count
        && let Some(next) = pieces.get(end).filter(|next| next.count > 0 && next.is_skills)
        && (tokens == 0 || !(next.is_after_gap || counts_next_piece(pieces, end)))
    {
        tokens += next.count;
        length += next.length;
        end += 1;
    }
    // `1 L` among other lines is an item of a list.
    let is_list_item = count == 1 && end == at + 1 && pieces.list.len() > 1;
    if length != count || is_list_item || !pieces.data(at).skip(1).all(Token::is_skills) {
        pieces.waste(at, end - 1);
        return None;
    }

    let has_letter = pieces.list[at..end].iter().any(|piece| piece.has_letter);
    let is_one_word = tokens == 1 && count > 1;
    let line_below = pieces
        .get(at + 1)
        .filter(|below| first.count == 1 && below.starts_line && !below.has_words);
    let is_sure = if pieces.list[at..end].iter().all(|piece| piece.is_plain) {
        has_letter || is_one_word || line_below.is_some_and(|below| count == 1 || below.length > 1)
    } else {
        is_one_word && (has_letter || line_below.is_some())
    };
    is_sure.then_some(end)
}

/// Whether the piece at `at` is the length of the next, and so no part of skills above it.
fn counts_next_piece(pieces: &Pieces, at: usize) -> bool {
    let length = pieces.get(at + 1).map(|next| next.length).filter(|&length| length > 1);
    length.is_some() && length == pieces.lone_number(at)
}

/// Reads the combo that [`end_of_counted`] has found.
pub(super) fn read(pieces: &Pieces, found: Range<usize>) -> Result<Sequence, Flaw> {
    count(pieces, found.start)?;
    skills(found.flat_map(|at| pieces.data(at)).skip(1))
}

fn count(pieces: &Pieces, at: usize) -> Result<usize, Flaw> {
    let token = pieces.whole(at).tokens().next().expect("a piece has a token");
    Ok(token.up_to(Sequence::MAX_LEN as u32, Expected::SkillCount)? as usize)
}

/// Whether a plain count at `at` is above skills of another length, or a word of that length with a slip.
pub(super) fn is_damaged(pieces: &Pieces, at: usize) -> bool {
    let (Some(first), Some(below)) = (pieces.get(at), pieces.get(at + 1)) else { return false };
    if !first.is_plain || first.count != 1 || pieces.first_number(at).is_none() {
        return false;
    }
    if below.is_plain && below.is_skills && below.has_letter {
        return true;
    }
    let tokens = || pieces.whole(at + 1).tokens();
    let length = || tokens().map(|token| token.text.chars().count() as u32).sum();
    pieces.words(at + 1).tokens().nth(1).is_none()
        && pieces.lone_number(at) == Some(length())
        && tokens().flat_map(Token::characters).any(|key| key.is_skills() || key.is_korean_key())
}

/// Whether a plain count at `at` is above a word that has its skills but for one wrong or spare character.
///
/// Such a number is a count, even if it is also the answer to the case above.
pub(super) fn has_one_slip(pieces: &Pieces, at: usize) -> bool {
    // Shorter words, such as `ok` and `res`, are more often notes.
    const FEWEST_SKILLS: u32 = 3;
    let Some(count) = pieces.lone_number(at) else { return false };
    if !pieces.list[at].is_plain || !pieces.get(at + 1).is_some_and(|below| below.has_words) {
        return false;
    }
    let word = pieces.whole(at + 1);
    let skills = word.text.bytes().filter(|&byte| Skill::is_named_by(byte)).count() as u32;
    let is_one_off = word.text.chars().count() as u32 == skills + 1 && !word.text.contains(' ');
    is_one_off && skills >= FEWEST_SKILLS && (skills..=skills + 1).contains(&count)
}

/// What is wrong with the count at `at` and the skills after it, on its own line or else on the next.
pub(super) fn flaw(pieces: &Pieces, at: usize) -> Flaw {
    let own = pieces.whole(at);
    let (line, skipped) = match pieces.get(at + 1) {
        _ if own.tokens().nth(1).is_some() => (own, 1),
        Some(_) => (pieces.whole(at + 1), 0),
        None => return own.flaw(Problem::CountOrSkills).hint(Hint::CountFirst),
    };
    match (count(pieces, at), skills(line.tokens().skip(skipped))) {
        (Err(flaw), _) | (_, Err(flaw)) => flaw,
        (Ok(expected), Ok(found)) if expected == found.len() => {
            own.flaw(Problem::GameOrSkills).hint(Hint::CountFirst)
        }
        (Ok(expected), Ok(found)) => {
            line.flaw(Problem::SkillCount { expected, found: found.len() })
        }
    }
}

/// Rule 3: whether the piece at `at` is skills without a count, on a plain line or after a word for input.
pub(super) fn is_uncounted(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    let is_labelled =
        || piece.count == 1 && !piece.has_words && pieces.follows_word(at, &["input", "입력"]);
    piece.is_skills
        && piece.has_letter
        && (piece.length > 1 || pieces.list.len() == 1)
        && (piece.count == 1 || pieces.first_number(at).is_none())
        && (piece.is_plain || is_labelled())
}

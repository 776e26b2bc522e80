//! Rule 3: recognises skills that have no count before them.

use super::pieces::Pieces;

/// Whether the piece `at` is skills without a count.
pub(super) fn is_skills(pieces: &Pieces, at: usize) -> bool {
    looks_like_skills(pieces, at)
        && (pieces.list[at].is_plain || leads_line(pieces, at) || is_labelled_input(pieces, at))
}

fn looks_like_skills(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    // Digits alone, such as `123`, are more likely a number.
    let is_skills_with_letter = piece.is_skills && piece.has_letter;
    // One letter, such as `S`, is taken for a skill only if the text holds nothing else.
    let is_long_enough = piece.length > 1 || pieces.list.len() == 1;
    // In `4 1LR` the `4` is a wrong count, and not a skill.
    let starts_with_count = piece.count != 1 && pieces.first_number(at).is_some();
    is_skills_with_letter && is_long_enough && !starts_with_count
}

/// Whether the piece `at` is one word of skills at the start of a line, as in `7SK -> 2`.
fn leads_line(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    piece.count == 1
        && piece.starts_line
        && pieces.data(at).any(|word| word.word_of_skills().is_some())
}

/// Whether the piece `at` is one word after a label for input, as in `Input: 1LR`.
fn is_labelled_input(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    piece.count == 1 && !piece.has_words && pieces.follows_word(at, &["input", "입력"])
}

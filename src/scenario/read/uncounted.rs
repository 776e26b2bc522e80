//! Rule 3: recognises skills that have no count before them, such as a line that is just `LRSK`.
//!
//! With no count to confirm them, they must both look like skills and stand where an input would.
//! `mod.rs` defines the reader's terms.

use super::pieces::Pieces;

/// Whether the piece `at` is skills without a count.
pub(super) fn is_skills(pieces: &Pieces, at: usize) -> bool {
    looks_like_skills(pieces, at)
        && (pieces.list[at].is_plain || leads_line(pieces, at) || is_labelled_input(pieces, at))
}

/// Whether the data of the piece `at` look like skills, wherever the piece stands.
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

/// Whether the piece `at` starts a line with one token that is almost certainly skills: three or
/// more, with a letter, and in capitals. `7SK -> 2` is such a line, and `LR fails` is not.
fn leads_line(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    piece.count == 1
        && piece.starts_line
        && pieces.data(at).any(|word| word.word_of_skills().is_some())
}

/// Whether the piece `at` is a single token after a label for input, as in `Input: 1LR`. `입력` is
/// Korean for input.
fn is_labelled_input(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    piece.count == 1 && !piece.has_words && pieces.follows_word(at, &["input", "입력"])
}

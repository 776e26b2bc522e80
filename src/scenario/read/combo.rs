//! Reads a combo: a count, and then that many skills, as in `3⏎1LR`.
//!
//! A skill is one character: `1` to `9`, `L`, `R`, `S` or `K`. As digits are skills too, much of
//! this file is about telling skills from numbers that happen to stand near them. `mod.rs` defines
//! the reader's terms, such as piece and plain. In the examples, `⏎` stands for a line end.

use super::pieces::Pieces;
use super::token::Token;
use crate::combo::Sequence;
use crate::scenario::problem::{Expected, Flaw, Problem};

/// The skills that `tokens` spell. Fails at the first character that is not a skill, or if there
/// are more skills than the limit.
pub(super) fn skills<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Result<Sequence, Flaw> {
    let mut sequence = Sequence::default();
    for token in tokens {
        let taken = sequence.extend_from_prefix(token.text.as_bytes());
        if sequence.len() > Sequence::MAX_LEN {
            return Err(token.flaw(Problem::TooManySkills));
        }
        if let Some(other) = token.tail(taken).characters().next() {
            return Err(other.unexpected(Expected::Skill));
        }
    }
    Ok(sequence)
}

/// A count and exactly that many skills, which may be cut into several tokens and pieces.
pub(super) struct Counted<'a> {
    pieces: &'a Pieces<'a>,
    /// The index of the piece with the count.
    start: usize,
    /// The index of the first piece after the skills.
    pub end: usize,
    /// The number of skills that the text says there are.
    pub count: u32,
    /// How many tokens the skills are cut into: one for `1LR`, and three for `1 L R`.
    parts: usize,
    /// A number that stands beside the skills and is taken as their answer, as `2` is in `3 S5K 2`.
    pub answer: Option<Token<'a>>,
}

impl<'a> Counted<'a> {
    /// The combo whose count is in the piece `at`. Returns `None` if there is no such combo, or if
    /// the text could well mean something else.
    pub(super) fn at(pieces: &'a Pieces<'a>, at: usize) -> Option<Self> {
        Self::gather(pieces, at)
            .filter(|combo| combo.borrowed_number().is_none() && combo.is_sure())
    }

    /// The count in the piece `start` and the skills after it, if there are exactly that many
    /// skills. Unlike `at`, this does not check whether the text could mean something else.
    pub(super) fn gather(pieces: &'a Pieces<'a>, start: usize) -> Option<Self> {
        let (mut combo, length) = Self::take_pieces(pieces, start, count_token(pieces, start)?)?;
        if let Some(answer) = combo.number_beside_whole_word() {
            combo.parts = 1;
            combo.answer = Some(answer);
        }
        let fits_count = length == combo.count || combo.answer.is_some();
        if fits_count && !combo.is_list_item() && combo.parts().all(Token::is_skills) {
            Some(combo)
        } else {
            pieces.waste(start, combo.end - 1);
            None
        }
    }

    /// Takes pieces after the count `number` until their data have at least that many characters,
    /// or the skills come to an end. Also returns how many characters were taken. Returns `None` if
    /// the count is not positive.
    fn take_pieces(pieces: &'a Pieces<'a>, start: usize, number: Token) -> Option<(Self, u32)> {
        let count = number.number().filter(|&count| count > 0)?;
        // The piece of the count may hold skills too, as in `3 1LR`.
        let first = pieces.list[start];
        let mut parts = first.count as usize - 1;
        let mut length = first.length - number.text.len() as u32;
        let mut end = start + 1;
        while length < count
            && let Some(next) = pieces.get(end).filter(|next| next.count > 0)
            && (parts == 0 || continues_skills(pieces, end))
        {
            parts += next.count as usize;
            length += next.length;
            end += 1;
        }
        Some((Self { pieces, start, end, count, parts, answer: None }, length))
    }

    /// Whether this is a line such as `1 L` among other lines. There the `1` more likely numbers an
    /// item of a list than counts one skill.
    fn is_list_item(&self) -> bool {
        self.count == 1 && self.end == self.start + 1 && self.pieces.list.len() > 1
    }

    /// The tokens after the count, which spell the skills of the combo: `1L` and `R` in `3 1L R`.
    fn parts(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let pieces = self.pieces;
        (self.start..self.end).flat_map(move |at| pieces.data(at)).skip(1).take(self.parts)
    }

    /// The number that follows the skills, if the token before it already has all the skills that
    /// the count promises. An example is the `2` in `3 S5K 2`.
    fn number_beside_whole_word(&self) -> Option<Token<'a>> {
        if self.parts != 2 {
            return None;
        }
        let mut parts = self.parts();
        let (word, number) = (parts.next()?, parts.next()?);
        let is_whole = word.text.len() == self.count as usize && !word.is_digits();
        (is_whole && number.is_digits()).then_some(number)
    }

    /// A token of digits that makes the count come out right, but is more likely a neighbouring
    /// number than skills. `None` if there is no such token.
    ///
    /// In `4⏎1LR⏎2` the `2` is the answer to a miscounted case. In `4 3 1LR` the `4` numbers the
    /// case, and the `3` is its count.
    pub(super) fn borrowed_number(&self) -> Option<Token<'a>> {
        let is_each_skill_apart = self.parts == self.count as usize;
        if self.parts == 1 || is_each_skill_apart {
            return None;
        }
        let (first, last) = (self.parts().next()?, self.parts().last()?);
        let is_beside_count = self.pieces.list[self.start].count > 1;
        if is_beside_count && first.is_digits() {
            return Some(first);
        }
        // Skills that are wrapped at a fixed width may well end in a short line of digits, as in
        // `7⏎LRL⏎RSK⏎1`.
        let is_wrapped_evenly = self.parts > 2
            && self.parts().take(self.parts - 1).all(|part| part.text.len() == first.text.len());
        (last.is_digits() && !is_wrapped_evenly).then_some(last)
    }

    /// Whether the pieces look enough like a combo. Digits alone, or data within code, are more
    /// often something else, such as the header `2 1 3` or the list `[2, 1, 3]`.
    fn is_sure(&self) -> bool {
        let own = &self.pieces.list[self.start..self.end];
        let has_letter = own.iter().any(|piece| piece.has_letter);
        // The skills are written together, as in `3 123`.
        let is_one_word = self.parts == 1 && self.count > 1;
        // The skills start on a line of their own below the count, as in `3⏎1 2 3`.
        let is_count_alone = own[0].count == 1;
        let line_below =
            own.get(1).filter(|below| is_count_alone && below.starts_line && !below.has_words);
        if own.iter().all(|piece| piece.is_plain) {
            // A column of single digits, such as `2⏎5⏎3`, is more often a list of answers.
            let is_line_of_skills =
                line_below.is_some_and(|below| self.count == 1 || below.length > 1);
            has_letter || is_one_word || is_line_of_skills
        } else {
            // Among quotes, brackets or words, the skills must be written together. They must also
            // have a letter, as in `run("3 1LR")`, or a line of their own, as in `run("3\n123")`.
            // So `run("3 123")` is not a combo.
            is_one_word && (has_letter || line_below.is_some())
        }
    }

    /// The skills, or an error if there are more than the limit.
    pub(super) fn read(&self) -> Result<Sequence, Flaw> {
        count(self.pieces, self.start)?;
        skills(self.parts())
    }
}

/// The number that starts the piece `at`, if it can be a count of skills.
fn count_token<'a>(pieces: &Pieces<'a>, at: usize) -> Option<Token<'a>> {
    let piece = pieces.get(at)?;
    let number = pieces.first_number(at)?;
    // A time such as `3:02` is cut at its colon. Its second half, `02`, must not be read as a
    // count.
    let is_minutes = !piece.starts_line && number.text.starts_with('0');
    // In `3 things⏎1LR` the `3` is not a count, as a word stands between it and the skills.
    let is_followed_by_note = piece.has_words && piece.count == 1;
    (!is_minutes && !is_followed_by_note).then_some(number)
}

/// Whether the piece `at` can continue skills that began above it, as `SK` does in `5⏎1LR⏎SK`.
fn continues_skills(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    piece.is_skills && !piece.is_after_gap && !counts_next_piece(pieces, at)
}

/// Whether the piece `at` is a number that equals the length of the next piece. In `4⏎1LR⏎2⏎SK` the
/// `2` is such a number, so it starts the next case and is not a fourth skill.
fn counts_next_piece(pieces: &Pieces, at: usize) -> bool {
    let length = pieces.get(at + 1).map(|next| next.length).filter(|&length| length > 1);
    length.is_some() && length == pieces.lone_number(at)
}

/// The count that starts the piece `at`, or an error if it is not from 1 up to the limit.
pub(super) fn count(pieces: &Pieces, at: usize) -> Result<usize, Flaw> {
    let token = pieces.whole(at).tokens().next().expect("a piece has a token");
    Ok(token.up_to(Sequence::MAX_LEN as u32, Expected::SkillCount)? as usize)
}

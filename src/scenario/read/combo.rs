//! Reads skills, with their count or without it.

use super::pieces::Pieces;
use super::token::Token;
use crate::combo::{Sequence, Skill};
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};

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

/// A count and exactly that many skills, which may be cut into several tokens and pieces.
pub(super) struct Counted<'a> {
    pieces: &'a Pieces<'a>,
    /// The index of the piece with the count.
    start: usize,
    /// The index of the first piece after the skills.
    pub end: usize,
    count: u32,
    /// How many tokens the skills are cut into.
    parts: usize,
    /// The number that stands beside the skills, as `2` does in `3 S5K 2`.
    pub answer: Option<Token<'a>>,
}

impl<'a> Counted<'a> {
    /// The combo whose count is in the piece `at`, unless the text could mean something else.
    pub(super) fn at(pieces: &'a Pieces<'a>, at: usize) -> Option<Self> {
        Self::gather(pieces, at)
            .filter(|combo| combo.borrowed_number().is_none() && combo.is_sure())
    }

    /// Takes the pieces after a count until they hold that many skills.
    fn gather(pieces: &'a Pieces<'a>, start: usize) -> Option<Self> {
        let first = pieces.get(start)?;
        let number = pieces.first_number(start)?;
        let count = number.number().filter(|&count| count > 0)?;
        // A time such as `3:02` is cut at its colon. Its second half must not be read as a count.
        let is_minutes = !first.starts_line && number.text.starts_with('0');
        // In `3 things`, a note stands between the number and any skills below it.
        let is_followed_by_note = first.has_words && first.count == 1;
        if is_minutes || is_followed_by_note {
            return None;
        }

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
        let mut combo = Self { pieces, start, end, count, parts, answer: None };
        if let Some(answer) = combo.number_beside_whole_word() {
            length = count;
            combo = Self { parts: 1, answer: Some(answer), ..combo };
        }
        // `1 L` among other lines is an item of a list.
        let is_list_item = count == 1 && end == start + 1 && pieces.list.len() > 1;
        if length != count || is_list_item || !combo.parts().all(Token::is_skills) {
            pieces.waste(start, end - 1);
            return None;
        }
        Some(combo)
    }

    fn parts(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let pieces = self.pieces;
        (self.start..self.end).flat_map(move |at| pieces.data(at)).skip(1).take(self.parts)
    }

    /// The `2` of `3 S5K 2`, where the word before it already has all the skills.
    fn number_beside_whole_word(&self) -> Option<Token<'a>> {
        if self.parts != 2 {
            return None;
        }
        let mut parts = self.parts();
        let (word, number) = (parts.next()?, parts.next()?);
        let is_whole = word.text.len() == self.count as usize && !word.is_digits();
        (is_whole && number.is_digits()).then_some(number)
    }

    /// A part that makes the count come out right, but is more likely a neighbouring number.
    ///
    /// In `4`, `1LR`, `2` the `2` is the answer to a miscounted case. In `4 3 1LR` the `4` numbers
    /// the case, and the `3` is its count.
    fn borrowed_number(&self) -> Option<Token<'a>> {
        let is_each_skill_apart = self.parts == self.count as usize;
        if self.parts == 1 || is_each_skill_apart {
            return None;
        }
        let (first, last) = (self.parts().next()?, self.parts().last()?);
        let is_beside_count = self.pieces.list[self.start].count > 1;
        if is_beside_count && first.is_digits() {
            return Some(first);
        }
        // Skills that are wrapped at a fixed width may well end in a short line of digits.
        let is_wrapped_evenly = self.parts > 2
            && self.parts().take(self.parts - 1).all(|part| part.text.len() == first.text.len());
        (last.is_digits() && !is_wrapped_evenly).then_some(last)
    }

    /// Whether the pieces look enough like a combo. Digits alone, or data within code, are more
    /// often something else, such as the header `2 1 3` or the list `[2, 1, 3]`.
    fn is_sure(&self) -> bool {
        let own = &self.pieces.list[self.start..self.end];
        let has_letter = own.iter().any(|piece| piece.has_letter);
        let is_one_word = self.parts == 1 && self.count > 1;
        let is_count_alone = own[0].count == 1;
        let line_below =
            own.get(1).filter(|below| is_count_alone && below.starts_line && !below.has_words);
        if own.iter().all(|piece| piece.is_plain) {
            let is_line_of_skills =
                line_below.is_some_and(|below| self.count == 1 || below.length > 1);
            has_letter || is_one_word || is_line_of_skills
        } else {
            is_one_word && (has_letter || line_below.is_some())
        }
    }

    pub(super) fn read(&self) -> Result<Sequence, Flaw> {
        count(self.pieces, self.start)?;
        skills(self.parts())
    }
}

/// Whether the piece `at` can go on with skills that began above it.
fn continues_skills(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    piece.is_skills && !piece.is_after_gap && !counts_next_piece(pieces, at)
}

/// Whether the piece at `at` is the length of the next, and so no part of skills above it.
fn counts_next_piece(pieces: &Pieces, at: usize) -> bool {
    let length = pieces.get(at + 1).map(|next| next.length).filter(|&length| length > 1);
    length.is_some() && length == pieces.lone_number(at)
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
        None => return own.flaw(Problem::CountOrSkills).suggest(Suggestion::CountFirst),
    };
    if let Some(combo) = Counted::gather(pieces, at)
        && let Some(number) = combo.borrowed_number()
    {
        let expected = combo.count as usize;
        let problem = Problem::SkillCount { expected, found: expected - number.text.len() };
        return line.flaw(problem).suggest(Suggestion::NumberApart);
    }
    match (count(pieces, at), skills(line.tokens().skip(skipped))) {
        (Err(flaw), _) | (_, Err(flaw)) => flaw,
        (Ok(expected), Ok(found)) if expected == found.len() => {
            own.flaw(Problem::GameOrSkills).suggest(Suggestion::CountFirst)
        }
        (Ok(expected), Ok(found)) => {
            line.flaw(Problem::SkillCount { expected, found: found.len() })
        }
    }
}

/// Rule 3: whether the piece `at` is skills without a count. They may be a plain line, the first
/// word of a line as in `7SK -> 2`, or the piece after a word for input.
pub(super) fn is_uncounted(pieces: &Pieces, at: usize) -> bool {
    let piece = pieces.list[at];
    let is_one_word = piece.count == 1;
    let is_labelled =
        || is_one_word && !piece.has_words && pieces.follows_word(at, &["input", "입력"]);
    let leads_line = || {
        is_one_word
            && piece.starts_line
            && pieces.data(at).any(|word| word.word_of_skills().is_some())
    };
    piece.is_skills
        && piece.has_letter
        && (piece.length > 1 || pieces.list.len() == 1)
        && (is_one_word || pieces.first_number(at).is_none())
        && (piece.is_plain || leads_line() || is_labelled())
}

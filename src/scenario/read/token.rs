//! Splits text into tokens, and says what each token can mean.
//!
//! A token is a run of characters between separators, which are spaces, commas, semicolons, quotes,
//! brackets, and a `+` that is not the sign of a number. A token is data if it could be part of a
//! case or of its answer, as `3`, `1LR` and `E` could. Any other token is a word.

use std::ops::Range;

use crate::combo::Skill;
use crate::domino::Direction;
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};

/// The accepted names of each direction, in English, as arrows and in Korean.
const DIRECTIONS: [(Direction, &[&str]); 4] = [
    (Direction::East, &["e", "east", "right", "→", "동", "동쪽", "우", "오른쪽"]),
    (Direction::West, &["w", "west", "left", "←", "서", "서쪽", "좌", "왼쪽"]),
    (Direction::South, &["s", "south", "down", "↓", "남", "남쪽", "하", "아래", "아래쪽"]),
    (Direction::North, &["n", "north", "up", "↑", "북", "북쪽", "상", "위", "위쪽"]),
];

/// What comes out when the letters of skills and directions are typed with the keyboard left in its
/// Korean layout. For example, `l` gives `ㅣ` and `r` gives `ㄱ`. The input method joins some keys
/// into one syllable, so `rk` gives `가`.
const KOREAN_KEYS: &str = "ㅣㄱㄴㅏㄲ기긱긴니닉닌가각간나낙난ㄷㅈㅜㄸㅉ";

/// A slice of the text that knows its position, so that an error can point at it. The type is used
/// for lines and longer stretches too, and not only for single tokens.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// The byte offset of `text` in the whole text.
    pub start: usize,
}

impl<'a> Token<'a> {
    pub(super) fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    /// The slice at `range`, which is relative to the start of this token.
    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range] }
    }

    /// The rest of this token from the byte `offset` on, which is relative to the token's start.
    pub(super) fn tail(self, offset: usize) -> Self {
        self.part(offset..self.text.len())
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Self> {
        self.text.split('\n').scan(self.start, |start, text| {
            let line = Self { text, start: *start };
            *start += text.len() + 1;
            Some(line)
        })
    }

    pub(super) fn tokens(self) -> Tokens<'a> {
        Tokens(self)
    }

    /// Each character as a token.
    pub(super) fn characters(self) -> impl Iterator<Item = Self> {
        self.text.char_indices().map(move |(at, c)| self.part(at..at + c.len_utf8()))
    }

    /// The digits of this token, or `None` if it is not a number. A sign and a final `.0` are
    /// allowed and left out, because spreadsheets write `+3` and `3.0`.
    fn digits(self) -> Option<&'a str> {
        let unsigned = self.text.strip_prefix(['+', '-']).unwrap_or(self.text);
        let digits = unsigned.strip_suffix(".0").unwrap_or(unsigned);
        let is_number =
            (1..=30).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then_some(digits)
    }

    /// Whether this token is a number, even one that is never valid in a case, such as `-1`.
    pub(super) fn is_number(self) -> bool {
        self.digits().is_some()
    }

    /// The value of this token, or `None` if it is negative or not a number. A value that is too
    /// large becomes `u32::MAX`.
    pub(super) fn number(self) -> Option<u32> {
        let digits = self.digits()?;
        (!self.text.starts_with('-')).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    /// The value of this token if it is a number from 1 to `most`. Otherwise, an error which says
    /// that `expected` should be here.
    pub(super) fn up_to(self, most: u32, expected: Expected) -> Result<u32, Flaw> {
        self.number()
            .filter(|number| (1..=most).contains(number))
            .ok_or_else(|| self.unexpected(expected))
    }

    pub(super) fn is_skills(self) -> bool {
        self.text.bytes().all(Skill::is_named_by)
    }

    pub(super) fn is_digits(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The first word in this text that is almost certainly skills: it has three skills or more, at
    /// least one capital and no lower-case letter. `1LR` is such a word, while `LR`, `123` and
    /// `1lr` are not.
    pub(super) fn word_of_skills(self) -> Option<Self> {
        const FEWEST_SKILLS: usize = 3;
        let is_skills = |word: &&str| {
            word.len() >= FEWEST_SKILLS
                && word.bytes().all(|byte| Skill::is_named_by(byte) && !byte.is_ascii_lowercase())
                && word.bytes().any(|byte| byte.is_ascii_uppercase())
        };
        let mut words = self.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let word = words.find(is_skills)?;
        let start = word.as_ptr().addr() - self.text.as_ptr().addr();
        Some(self.part(start..start + word.len()))
    }

    pub(super) fn direction(self) -> Option<Direction> {
        let is_named =
            |names: &[&str]| names.iter().any(|name| self.text.eq_ignore_ascii_case(name));
        DIRECTIONS.iter().find(|(_, names)| is_named(names)).map(|&(way, _)| way)
    }

    /// Splits a token such as `1E` into a column and a direction. BOJ solutions read the attack
    /// `1 1E` in the same way as `1 1 E`, so topple does too.
    pub(super) fn column_and_direction(self) -> Option<(Self, Direction)> {
        let digits = self.text.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return None;
        }
        Some((self.part(0..digits), self.tail(digits).direction()?))
    }

    /// Whether this token is data: a number, skills, a direction (perhaps joined to its column), or
    /// the `F` that marks a fallen domino in an answer. Any other token is a word.
    pub(super) fn is_data(self) -> bool {
        self.is_skills()
            || self.is_number()
            || self.direction().is_some()
            || self.column_and_direction().is_some()
            || self.text.eq_ignore_ascii_case("f")
    }

    /// Whether this token looks like a skill or a direction that was typed on a Korean layout.
    pub(super) fn is_korean_key(self) -> bool {
        KOREAN_KEYS.contains(self.text)
    }

    pub(super) fn flaw(self, problem: Problem) -> Flaw {
        Flaw::new(self.span(), problem)
    }

    /// The error "expected ..., found this token". If a skill or a direction was expected and the
    /// token was typed on a Korean layout, as in `1 1 ㄷ`, the error has a hint that says so.
    pub(super) fn unexpected(self, expected: Expected) -> Flaw {
        let is_letter = matches!(expected, Expected::Skill | Expected::Direction);
        let suggestion = (is_letter && self.is_korean_key()).then_some(Suggestion::KoreanLayout);
        self.flaw(Problem::Unexpected(expected)).suggest(suggestion)
    }
}

/// An iterator over the tokens of a text. A full stop at the end of a token is left out, so `1LR.`
/// gives `1LR`.
#[derive(Clone)]
pub(super) struct Tokens<'a>(Token<'a>);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.0.text.as_bytes();
        let separates = |at: usize| match bytes[at] {
            b' ' | b'\t' | b'\n' | b',' | b';' | b'"' | b'\'' | b'`' => true,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => true,
            b'+' => !bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
            _ => false,
        };
        let start = (0..bytes.len()).find(|&at| !separates(at))?;
        let ends_token = |at: usize| separates(at) || starts_note(self.0.text, start, at);
        let end = (start..bytes.len()).find(|&at| ends_token(at)).unwrap_or(bytes.len());
        let has_full_stop = end - start > 1 && bytes[end - 1] == b'.';
        let token = self.0.part(start..end - usize::from(has_full_stop));
        self.0 = self.0.tail(end);
        Some(token)
    }
}

/// Whether a note (words after data) starts at the byte offset `at`, directly after skills and with
/// no space between. The token that is being read, which began at `token_start`, then ends there.
///
/// Korean attaches particles to the word before them, as in `SK는`, and a question may end in
/// `LR?`. At least two skills must come directly before the note.
fn starts_note(text: &str, token_start: usize, at: usize) -> bool {
    let bytes = text.as_bytes();
    let is_note_start = match bytes[at] {
        b'!' | b'?' => true,
        // The UTF-8 of every Hangul syllable starts with one of these bytes.
        0xea..=0xed => text[at..].starts_with(|c| ('가'..='힣').contains(&c)),
        _ => false,
    };
    is_note_start
        && at >= token_start + 2
        && bytes[at - 2..at].iter().copied().all(Skill::is_named_by)
}

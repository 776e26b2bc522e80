//! The runs of characters between separators, and which of them are data.

use std::ops::Range;

use crate::combo::Skill;
use crate::domino::Direction;
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};

const DIRECTIONS: [(Direction, &[&str]); 4] = [
    (Direction::East, &["e", "east", "right", "→", "동", "동쪽", "우", "오른쪽"]),
    (Direction::West, &["w", "west", "left", "←", "서", "서쪽", "좌", "왼쪽"]),
    (Direction::South, &["s", "south", "down", "↓", "남", "남쪽", "하", "아래", "아래쪽"]),
    (Direction::North, &["n", "north", "up", "↑", "북", "북쪽", "상", "위", "위쪽"]),
];

/// What the keys of skills and directions type on a Korean layout, alone and joined.
const KOREAN_KEYS: &str = "ㅣㄱㄴㅏㄲ기긱긴니닉닌가각간나낙난ㄷㅈㅜㄸㅉ";

/// A part of the text, with its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Token<'a> {
    pub(super) fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range] }
    }

    /// All of it from `offset` on.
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

    /// The digits of a number. Spreadsheets also write `+3` and `3.0`.
    fn digits(self) -> Option<&'a str> {
        let unsigned = self.text.strip_prefix(['+', '-']).unwrap_or(self.text);
        let digits = unsigned.strip_suffix(".0").unwrap_or(unsigned);
        let is_number =
            (1..=30).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then_some(digits)
    }

    /// Whether it is a number, even one that no case may hold.
    pub(super) fn is_number(self) -> bool {
        self.digits().is_some()
    }

    /// The value of a number that is not negative, saturated.
    pub(super) fn number(self) -> Option<u32> {
        let digits = self.digits()?;
        (!self.text.starts_with('-')).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    /// The value of a number from 1 to `most`.
    pub(super) fn up_to(self, most: u32, expected: Expected) -> Result<u32, Flaw> {
        self.number()
            .filter(|number| (1..=most).contains(number))
            .ok_or_else(|| self.is_not(expected))
    }

    pub(super) fn is_skills(self) -> bool {
        self.text.bytes().all(Skill::is_named_by)
    }

    pub(super) fn is_digits(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The first word that can hardly be anything but skills: three or more, all in capitals or
    /// digits, and not all digits. `1LR` is such a word, while `LR`, `123` and `1lr` are not.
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

    /// The two parts of `1E`, which BOJ solutions read as a column and a direction.
    pub(super) fn column_and_direction(self) -> Option<(Self, Direction)> {
        let digits = self.text.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return None;
        }
        Some((self.part(0..digits), self.tail(digits).direction()?))
    }

    /// Whether it is a number, skills, a direction, or the `F` of an answer. All else is a word.
    pub(super) fn is_data(self) -> bool {
        self.is_skills()
            || self.is_number()
            || self.direction().is_some()
            || self.column_and_direction().is_some()
            || self.text.eq_ignore_ascii_case("f")
    }

    pub(super) fn is_korean_key(self) -> bool {
        KOREAN_KEYS.contains(self.text)
    }

    pub(super) fn flaw(self, problem: Problem) -> Flaw {
        Flaw::new(self.span(), problem)
    }

    /// The flaw of finding this where something else belongs.
    pub(super) fn is_not(self, expected: Expected) -> Flaw {
        let is_letter = matches!(expected, Expected::Skill | Expected::Direction);
        let suggestion = (is_letter && self.is_korean_key()).then_some(Suggestion::KoreanLayout);
        self.flaw(Problem::Unexpected(expected)).suggest(suggestion)
    }
}

/// The tokens of a text, each without a full stop at its end.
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

/// Whether a note starts at offset `at`, with no space between it and the skills before it.
///
/// Korean attaches its particles, as in `SK는`, and a question may end in `LR?`. The token that is
/// being read began at `token_start`.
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

//! Text to tokens, line by line.
//!
//! This is the one place that knows what separates tokens, ends lines and starts comments.

use std::iter;
use std::ops::Range;

use crate::scenario::problem::{Expected, Fault, Problem};
use crate::text::ends_line;

/// Ends a line of data in the middle of a line of text, where a wrapping has been taken off.
pub(super) const BREAK: u8 = 0x1e;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Separator,
    /// Left out wherever it stands, as the user cannot see it.
    Invisible,
    LineEnd,
    Comment,
}

const fn class(c: char) -> Class {
    match c {
        _ if ends_line(c) || c == BREAK as char => Class::LineEnd,
        '#' => Class::Comment,
        ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']' | '`' => Class::Separator,
        '，' | '；' | '、' | '“' | '”' | '‘' | '’' | '\u{3164}' | '\u{1a}' => {
            Class::Separator
        }
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' => Class::Invisible,
        '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' => Class::Invisible,
        _ if c.is_whitespace() => Class::Separator,
        _ => Class::Word,
    }
}

/// [`class`] as a table, for the characters that nearly all input is made of.
static ASCII: [Class; 128] = {
    let mut classes = [Class::Word; 128];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = class(byte as u8 as char);
        byte += 1;
    }
    classes
};

/// A code fence counts as a comment.
#[inline]
pub(super) fn starts_comment(text: &[u8]) -> bool {
    matches!(text, [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
}

/// A run of characters between separators.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Its value, if it is nothing but ASCII digits.
    digits: Option<u32>,
}

impl<'a> Token<'a> {
    /// The part of this token in `range`.
    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range], digits: None }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The characters as a reader sees them, with their offsets: none invisible, none full-width.
    pub(super) fn char_indices(self) -> impl Iterator<Item = (usize, char)> + 'a {
        let narrow = |c| match c {
            '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
            _ => c,
        };
        let visible = self.text.char_indices().filter(|&(_, c)| class(c) != Class::Invisible);
        visible.map(move |(offset, c)| (offset, narrow(c)))
    }

    pub(super) fn chars(self) -> impl Iterator<Item = char> + 'a {
        self.char_indices().map(|(_, c)| c)
    }

    /// The one character at `offset`, as a token.
    pub(super) fn char_at(self, offset: usize) -> Self {
        self.part(offset..self.text.ceil_char_boundary(offset + 1))
    }

    /// The value of a whole number, saturated. Spreadsheets also write `+3` and `3.0`.
    #[inline(always)]
    pub(super) fn number(self) -> Option<u32> {
        if self.digits.is_some() { self.digits } else { self.spelled_number() }
    }

    #[inline(never)]
    fn spelled_number(self) -> Option<u32> {
        let mut chars = self.chars().peekable();
        chars.next_if_eq(&'+');
        let mut value = chars.next()?.to_digit(10)?;
        while let Some(digit) = chars.next_if(char::is_ascii_digit) {
            value = value.saturating_mul(10).saturating_add(digit.to_digit(10)?);
        }
        let whole = chars.next().is_none_or(|c| c == '.' && chars.all(|c| c == '0'));
        whole.then_some(value)
    }

    pub(super) fn fault(self, problem: Problem) -> Fault {
        Fault::new(self.span(), problem)
    }

    /// The fault of finding this token where something else belongs.
    pub(super) fn is_not(self, expected: Expected) -> Fault {
        self.fault(Problem::Unexpected(expected))
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Scans only `span`, with offsets still counted in the whole text.
    pub(super) fn within(text: &'a str, span: Range<usize>) -> Self {
        Self { text: &text[..span.end], at: span.start }
    }

    pub(super) fn offset(&self) -> usize {
        self.at
    }

    /// This scanner with only the next few dozen characters before it, which tell what a line is.
    pub(super) fn glance(self) -> Self {
        Self::within(self.text, self.at..self.text.floor_char_boundary(self.at + 96))
    }

    /// The bytes still to scan.
    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    #[inline]
    fn skip_while(&mut self, wanted: impl Fn(Class) -> bool) {
        let is_wanted =
            |byte: &&u8| ASCII.get(usize::from(**byte)).is_some_and(|&class| wanted(class));
        self.at += self.rest().iter().take_while(is_wanted).count();
        if self.rest().first().is_some_and(|byte| !byte.is_ascii()) {
            let rest = &self.text[self.at..];
            self.at += rest.find(|c| !wanted(class(c))).unwrap_or(rest.len());
        }
    }

    pub(super) fn skip_line(&mut self) {
        // The line ends that are not ASCII start with one of two bytes.
        let may_end = |byte: &u8| matches!(*byte, b'\n' | b'\r' | BREAK | 0xc2 | 0xe2);
        while let Some(length) = self.rest().iter().position(may_end) {
            self.at += length;
            if self.text[self.at..].starts_with(|c| class(c) == Class::LineEnd) {
                return;
            }
            self.at += 1;
        }
        self.at = self.text.len();
    }

    /// Moves to the next token on this line, if there is one, or else to the line's end.
    #[inline]
    pub(super) fn more_on_line(&mut self) -> bool {
        loop {
            match self.rest() {
                [b'0'..=b'9' | b'A'..=b'Z', ..] => return true,
                [b' ', ..] => self.at += 1,
                [] | [b'\n' | b'\r', ..] => return false,
                rest if starts_comment(rest) => self.skip_line(),
                _ => {
                    let next = self.text[self.at..].chars().next().unwrap_or('\n');
                    match class(next) {
                        Class::Separator | Class::Invisible => self.at += next.len_utf8(),
                        other => return other == Class::Word,
                    }
                }
            }
        }
    }

    /// Moves to the next token on this line or a later one. At the end, stays where it is.
    #[inline(always)]
    pub(super) fn more(&mut self) -> bool {
        if let [b'\n', b'0'..=b'9', ..] = self.rest() {
            self.at += 1;
            return true;
        }
        let (moved, is_found) = self.after(Self::seek_token);
        self.at = moved;
        is_found
    }

    fn seek_token(&mut self) -> bool {
        let start = self.at;
        while !self.more_on_line() {
            if self.at == self.text.len() {
                self.at = start;
                return false;
            }
            self.skip_while(|class| class == Class::LineEnd);
        }
        true
    }

    /// The next token on this line.
    ///
    /// What is seldom needed works on a copy, so that the scanner can stay in registers.
    #[inline(always)]
    pub(super) fn token(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
        self.at += usize::from(byte(self.at) == b' ');
        if !matches!(byte(self.at), b'0'..=b'9' | b'A'..=b'Z') {
            let (moved, is_found) = self.after(Self::more_on_line);
            self.at = moved;
            is_found.then_some(())?;
        }
        let (start, mut end, mut value) = (self.at, self.at, 0_u32);
        while let digit @ 0..=9 = byte(end).wrapping_sub(b'0') {
            (end, value) = (end + 1, value.wrapping_mul(10).wrapping_add(digit.into()));
        }
        self.at = end + usize::from(end == start && byte(start).is_ascii());
        if !matches!(byte(self.at), b' ' | b'\n' | b'\r') {
            (self.at, ()) = self.after(|rest| {
                rest.skip_while(|class| matches!(class, Class::Word | Class::Invisible))
            });
        }
        // Nine digits cannot have overflowed. More are left to `Token::spelled_number`.
        let digits = (end == self.at && end - start <= 9).then_some(value);
        Some(Token { text: self.text.get(start..self.at).unwrap_or_default(), start, digits })
    }

    /// Where `step` would leave this scanner, and what it would return.
    #[cold]
    #[inline(never)]
    fn after<T>(mut self, step: impl FnOnce(&mut Self) -> T) -> (usize, T) {
        let outcome = step(&mut self);
        (self.at, outcome)
    }

    /// The start of the next token on any line, without moving.
    pub(super) fn upcoming(mut self) -> Option<Token<'a>> {
        self.more().then(|| self.glance().token()).flatten()
    }

    /// The tokens left on this line, without moving.
    pub(super) fn line(mut self) -> impl Iterator<Item = Token<'a>> {
        iter::from_fn(move || self.token())
    }

    /// This scanner at the first token of a later line, if there is one.
    pub(super) fn next_line(mut self) -> Option<Self> {
        self.skip_line();
        self.more().then_some(self)
    }

    /// This scanner with only `count` lines of tokens before it.
    pub(super) fn with_lines(self, count: usize) -> Self {
        let after = iter::successors(Some(self), |line| line.next_line()).nth(count);
        Self::within(self.text, self.at..after.map_or(self.text.len(), |after| after.at))
    }

    /// What follows each `#` from here on, up to the end of its line.
    pub(super) fn comments(mut self) -> impl Iterator<Item = Token<'a>> {
        iter::from_fn(move || {
            self.at += self.text[self.at..].find('#')? + 1;
            let start = self.at;
            self.skip_line();
            Some(Token { text: &self.text[start..self.at], start, digits: None })
        })
    }

    /// What lies between `offset` and here.
    pub(super) fn gap_since(&self, offset: usize) -> Gap {
        let (mut ends, mut last) = (0, None);
        for end in self.text[offset..self.at].chars().filter(|&c| class(c) == Class::LineEnd) {
            ends += usize::from((last.replace(end), end) != (Some('\r'), '\n'));
        }
        Gap {
            has_empty_line: ends > 1,
            is_inline: last.map_or(offset > 0, |end| end == BREAK as char),
        }
    }

    /// The fault of finding nothing where something belongs.
    pub(super) fn lacks(mut self, expected: Expected) -> Fault {
        let at = self.at;
        let problem =
            if self.more() { Problem::LineEnds(expected) } else { Problem::TextEnds(expected) };
        Fault::new(at..at, problem)
    }
}

/// What comes before a token.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub has_empty_line: bool,
    /// Whether the token shares its line of the original text with something before it.
    pub is_inline: bool,
}

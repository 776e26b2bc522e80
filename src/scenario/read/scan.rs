//! Text to tokens, line by line.
//!
//! This is the one place that knows what separates tokens, ends lines and starts comments.

use std::iter;
use std::ops::Range;

use crate::scenario::problem::{Expected, Flaw, Problem};
use crate::text::ends_line;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Separator,
    /// Left out wherever it stands, as the user cannot see it.
    Invisible,
    LineEnd,
    Comment,
}

fn class(c: char) -> Class {
    /// Nearly all input is made of these.
    static ASCII: [Class; 128] = {
        let (mut classes, mut byte) = ([Class::Word; 128], 0);
        while byte < classes.len() {
            classes[byte] = classify(byte as u8 as char);
            byte += 1;
        }
        classes
    };
    ASCII.get(c as usize).copied().unwrap_or_else(|| classify(c))
}

const fn classify(c: char) -> Class {
    match c {
        _ if ends_line(c) => Class::LineEnd,
        '#' => Class::Comment,
        ' ' | ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']' | '`' => Class::Separator,
        '，' | '；' | '、' | '“' | '”' | '‘' | '’' | '\u{3164}' | '\u{1a}' => {
            Class::Separator
        }
        '\0' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => Class::Invisible,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => Class::Invisible,
        '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' => Class::Invisible,
        _ if c.is_whitespace() => Class::Separator,
        _ => Class::Word,
    }
}

/// A code fence counts as a comment.
pub(super) fn starts_comment(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..]
    )
}

/// A run of characters between separators.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Token<'a> {
    /// The part of this token in `range`.
    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range] }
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
    pub(super) fn number(self) -> Option<u32> {
        let mut chars = self.chars().peekable();
        chars.next_if_eq(&'+');
        let mut value = chars.next()?.to_digit(10)?;
        while let Some(digit) = chars.next_if(char::is_ascii_digit) {
            value = value.saturating_mul(10).saturating_add(digit.to_digit(10)?);
        }
        let whole = chars.next().is_none_or(|c| c == '.' && chars.all(|c| c == '0'));
        whole.then_some(value)
    }

    pub(super) fn flaw(self, problem: Problem) -> Flaw {
        Flaw::new(self.span(), problem)
    }

    /// The flaw of finding this token where something else belongs.
    pub(super) fn is_not(self, expected: Expected) -> Flaw {
        self.flaw(Problem::Unexpected(expected))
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

    /// This scanner with no more than so many `bytes` before it, as a token can be millions of skills.
    pub(super) fn at_most(self, bytes: usize) -> Self {
        Self::within(self.text, self.at..self.text.floor_char_boundary(self.at + bytes))
    }

    /// The text still to scan.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    fn skip_while(&mut self, wanted: impl Fn(Class) -> bool) -> Token<'a> {
        let (start, rest) = (self.at, self.rest());
        self.at += rest.find(|c| !wanted(class(c))).unwrap_or(rest.len());
        Token { text: &self.text[start..self.at], start }
    }

    /// Moves to the end of this line, and returns what it passed.
    pub(super) fn skip_line(&mut self) -> Token<'a> {
        self.skip_while(|class| class != Class::LineEnd)
    }

    /// Moves to the next token on this line, if there is one, or else to the line's end.
    pub(super) fn more_on_line(&mut self) -> bool {
        while let Some(next) = self.rest().chars().next() {
            match class(next) {
                _ if starts_comment(self.rest()) => self.at += self.line_length(),
                Class::Separator | Class::Invisible => self.at += next.len_utf8(),
                other => return other == Class::Word,
            }
        }
        false
    }

    fn line_length(mut self) -> usize {
        self.skip_line().text.len()
    }

    pub(super) fn ends_line(mut self) -> bool {
        !self.more_on_line()
    }

    /// Moves to the next token on this line or a later one. At the end, stays where it is.
    pub(super) fn more(&mut self) -> bool {
        let mut ahead = *self;
        while !ahead.more_on_line() {
            if ahead.skip_while(|class| class == Class::LineEnd).text.is_empty() {
                return false;
            }
        }
        *self = ahead;
        true
    }

    /// What is left of the token that the scanner is in, which may be nothing.
    pub(super) fn rest_of_token(&mut self) -> Token<'a> {
        self.skip_while(|class| matches!(class, Class::Word | Class::Invisible))
    }

    /// The next token on this line.
    pub(super) fn token(&mut self) -> Option<Token<'a>> {
        self.more_on_line().then(|| self.rest_of_token())
    }

    /// The tokens left on this line, without moving.
    pub(super) fn line(mut self) -> impl Iterator<Item = Token<'a>> {
        iter::from_fn(move || self.token())
    }

    /// This scanner at the next token on any line, if there is one.
    pub(super) fn next(mut self) -> Option<Self> {
        self.more().then_some(self)
    }

    /// This scanner at the first token of a later line, if there is one.
    pub(super) fn next_line(mut self) -> Option<Self> {
        self.skip_line();
        self.next()
    }

    /// What follows each `#` from here on, up to the end of its line.
    pub(super) fn comments(mut self) -> impl Iterator<Item = Token<'a>> {
        iter::from_fn(move || {
            self.at += self.rest().find('#')? + 1;
            Some(self.skip_line())
        })
    }

    /// The text from `offset` to here.
    pub(super) fn since(&self, offset: usize) -> &'a str {
        &self.text[offset..self.at]
    }

    /// Whether no whole line lies between `offset` and here.
    pub(super) fn touches(&self, offset: usize) -> bool {
        let mut ends = self.since(offset).chars().filter(|&c| ends_line(c));
        matches!(
            [ends.next(), ends.next(), ends.next()],
            [_, None, _] | [Some('\r'), Some('\n'), None]
        )
    }

    /// The flaw of finding nothing where something belongs.
    pub(super) fn lacks(self, expected: Expected) -> Flaw {
        let problem = if self.next().is_some() {
            Problem::LineEnds(expected)
        } else {
            Problem::TextEnds(expected)
        };
        Flaw::new(self.at..self.at, problem)
    }
}

//! Text to tokens, line by line.
//!
//! This is the one place that knows what separates tokens, ends lines and starts comments.

use std::ops::Range;

use super::problem::{Expected, Fault, Found, Problem};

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
        _ if ends_line(c) => Class::LineEnd,
        '#' => Class::Comment,
        ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']' | '`' => Class::Separator,
        '，' | '；' | '、' | '“' | '”' | '‘' | '’' | '\u{3164}' | '\0' | '\u{1a}' => {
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

pub(super) const fn ends_line(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A run of characters between separators.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Token<'a> {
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
        let end = self.text.ceil_char_boundary(offset + 1);
        Self { text: &self.text[offset..end], start: self.start + offset }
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

    pub(super) fn fault(self, problem: Problem) -> Fault {
        Fault::new(self.span(), problem)
    }

    /// The fault of finding this token where something else belongs.
    pub(super) fn is_not(self, expected: Expected) -> Fault {
        self.fault(Problem::Unexpected(expected, Found::text(self.text)))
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

    /// The bytes still to scan. With [`Scanner::skip`], this lets a reader take a run of plain
    /// ASCII in one go; whatever it leaves is scanned as usual.
    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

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
        self.skip_while(|class| class != Class::LineEnd);
    }

    /// Moves to the next token on this line, if there is one, or else to the line's end.
    pub(super) fn more_on_line(&mut self) -> bool {
        loop {
            match self.rest() {
                [b'0'..=b'9', ..] => return true,
                [] | [b'\n' | b'\r', ..] => return false,
                [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => {
                    self.skip_line();
                }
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
    pub(super) fn more(&mut self) -> bool {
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
    pub(super) fn token(&mut self) -> Option<Token<'a>> {
        self.more_on_line().then(|| {
            let start = self.at;
            self.skip_while(|class| matches!(class, Class::Word | Class::Invisible));
            Token { text: &self.text[start..self.at], start }
        })
    }

    pub(super) fn token_on_any_line(&mut self) -> Option<Token<'a>> {
        self.more().then(|| self.token()).flatten()
    }

    /// The tokens left on this line, without moving.
    pub(super) fn line(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::from_fn(move || self.token())
    }

    /// Whether an empty line lies between `offset` and here.
    pub(super) fn passed_blank_line_since(&self, offset: usize) -> bool {
        line_number(&self.text[offset..self.at]) > 2
    }

    /// The fault of finding nothing where something belongs.
    pub(super) fn lacks(mut self, expected: Expected) -> Fault {
        let at = self.at;
        let found = if self.more() { Found::EndOfLine } else { Found::EndOfFile };
        Fault::new(at..at, Problem::Unexpected(expected, found))
    }
}

/// The number of the line that follows `before`, counted from 1.
pub(super) fn line_number(before: &str) -> usize {
    let starts_line = |previous: &mut char, c| {
        Some((std::mem::replace(previous, c), c) != ('\r', '\n') && ends_line(c))
    };
    1 + before.chars().scan(' ', starts_line).filter(|&starts| starts).count()
}

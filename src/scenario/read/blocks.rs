//! Step 1: takes the wrappings off a text.
//!
//! A block is as long as the text, with what does not belong to it blanked, so an offset in it is
//! also a place in the text as it was written.

use std::borrow::Cow;
use std::ops::Range;

use super::line::{self, Shape};
use super::scan::{Scanner, starts_comment};
use super::strings::{Strings, respell};

/// A longer text is no page and no program, and is read as it stands.
pub(super) const LONGEST: usize = 8 << 20;

pub(super) struct Block<'a> {
    pub text: Cow<'a, str>,
    pub setting: Setting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Bare,
    Quoted,
    /// In lines that start with `#` or `//`.
    Commented,
}

/// Whether `text` has no punctuation, and so no wrapping. Without branches, this vectorises.
pub(super) fn is_plain(text: &str) -> bool {
    let is_other = |byte: u8| {
        (byte > b' ') & (byte.wrapping_sub(b'0') > 9) & ((byte | 0x20).wrapping_sub(b'a') > 25)
    };
    text.bytes().fold(0, |any, byte| any | u8::from(is_other(byte))) == 0
}

/// The bare text first, then its strings, and if they are wanted, its comments and their strings.
pub(super) fn blocks(text: &str, wants_comments: bool) -> Vec<Block<'static>> {
    let block = |bytes, setting| Block { text: into_text(bytes).into(), setting };
    let text = without_html(text);
    let (bare, quoted) = separate(&text);
    let mut blocks = vec![block(bare, Setting::Bare), block(quoted, Setting::Quoted)];
    if wants_comments && (text.contains('#') || text.contains("//")) {
        let (bodies, quoted) = separate(&comment_bodies(&text));
        blocks.extend([block(bodies, Setting::Commented), block(quoted, Setting::Quoted)]);
    }
    blocks
}

fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("only whole characters are replaced")
}

/// Returns the lines without their margins, and apart from them, the strings.
fn separate(text: &str) -> (Vec<u8>, Vec<u8>) {
    let (mut bare, mut strings) = (text.as_bytes().to_vec(), Strings::new(text));
    // In a table, quotes only separate.
    let is_code = text.contains(['=', '(', '{', '\\']);
    let mut scanner = Scanner::new(text);
    while !scanner.rest().is_empty() {
        let line = scanner.skip_line();
        let inner = within_margins(line.text);
        let starts_string =
            is_code && line.text.trim_start_matches([' ', '\t', '+']).starts_with(['"', '\'']);
        if !starts_string && is_data(&line.text[inner.clone()]) {
            bare[line.start..line.start + inner.start].fill(b' ');
            bare[line.start + inner.end..line.span().end].fill(b' ');
        } else if let Some(mark) = mark_before_data(line.text, scanner).filter(|_| !starts_string) {
            respell(&mut bare[line.start + mark.start..line.start + mark.end], "\n");
        } else {
            scanner.skip(strings.take(line.span(), &mut bare) - scanner.offset());
        }
        scanner.skip(scanner.rest().chars().next().map_or(0, char::len_utf8));
    }
    (bare, strings.block)
}

fn is_data(line: &str) -> bool {
    line::shape(Scanner::new(line)) != Shape::Words
}

/// The part of `line` inside the punctuation that quotes, numbers or joins it: `> `, ` * `, `2) `, ` +`.
fn within_margins(line: &str) -> Range<usize> {
    let is_margin = |&(at, c): &(usize, char)| {
        // Any other mark that touches the data is a sign or a slip.
        let touches = !">*|{[(\"'`,;".contains(c)
            && line[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
        (c.is_whitespace() || (c.is_ascii_punctuation() && !touches))
            && !starts_comment(&line[at..])
    };
    let margin = line.char_indices().find(|mark| !is_margin(mark)).map_or(line.len(), |(at, _)| at);
    let rest = without_number(&line[margin..], line.contains('('));
    let inner = rest.trim_end_matches([' ', '\t', '+', '\\', '*', '/', '}', ',', ';']);
    let is_slip = matches!(&rest[inner.len()..], "+" | "*" | "/");
    let start = line.len() - rest.len();
    start..start + if is_slip { rest.len() } else { inner.len() }
}

/// `line` without the `2)` or `2.` that numbers it. A lone `8.` may be a count, and in `2. 1. 3.`
/// the points are decimal.
fn without_number(line: &str, opens_bracket: bool) -> &str {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_digits.split_at_checked(1) {
        _ if !(1..=3).contains(&(line.len() - after_digits.len())) => line,
        Some((")", rest)) if !opens_bracket => rest,
        Some((".", rest))
            if rest.starts_with(' ') && !rest.trim().is_empty() && !rest.contains('.') =>
        {
            rest
        }
        _ => line,
    }
}

/// The colon in a line such as `Input: 5`, or the sign in `text = 5` if data go on after its `end`.
fn mark_before_data(line: &str, end: Scanner) -> Option<Range<usize>> {
    let goes_on = || {
        end.next()
            .is_some_and(|below| below.touches(end.offset()) && line::shape(below) != Shape::Words)
    };
    let (words, data) = line
        .split_once([':', '：'])
        .or_else(|| line.rsplit_once(['=', '*']).filter(|_| goes_on()))?;
    let is_code = line.trim_end().ends_with([',', ';'])
        || words.contains(['(', '='])
        || line.contains(['"', '\'', '`']);
    let has_data = Scanner::new(data).next().is_some() && is_data(data);
    (words.contains(char::is_alphabetic) && !is_code && has_data)
        .then(|| words.len()..line.len() - data.len())
}

/// The bodies of the lines that are all comment, with a word in place of every other.
fn comment_bodies(text: &str) -> String {
    let mut bodies = text.as_bytes().to_vec();
    for line in bodies.split_mut(|byte| b"\n\r".contains(byte)) {
        let indent = line.len() - line.trim_ascii_start().len();
        if line[indent..].starts_with(b"#") || line[indent..].starts_with(b"//") {
            let marker = line[indent..].iter().take_while(|byte| b"#/!".contains(byte)).count();
            line[..indent + marker].fill(b' ');
        } else {
            line[indent..].fill(b'x');
        }
    }
    into_text(bodies)
}

/// `text` with its entities spelled out, and if it is HTML, a line break for each tag.
fn without_html(text: &str) -> String {
    const ENTITIES: [(&str, &str); 4] =
        [("&nbsp;", " "), ("&#13;", ""), ("&#10;", "\n"), ("&quot;", "\"")];
    const LONGEST_TAG: usize = 300;
    let is_html = ["</", "<br", "<BR", "<pre"].iter().any(|tag| text.contains(tag));
    let mut plain = text.as_bytes().to_vec();
    for (at, _) in text.match_indices(['&', '<']) {
        let rest = &text[at..text.floor_char_boundary(at + LONGEST_TAG)];
        if let Some((entity, meaning)) =
            ENTITIES.iter().find(|(entity, _)| rest.starts_with(entity))
        {
            respell(&mut plain[at..at + entity.len()], meaning);
        } else if let Some((tag, _)) =
            rest.split_once('>').filter(|(tag, _)| is_html && is_tag(tag))
        {
            let is_inline = tag.trim_start_matches(['<', '/']).starts_with("span");
            respell(&mut plain[at..=at + tag.len()], if is_inline { "" } else { "\n" });
        }
    }
    into_text(plain)
}

/// Whether `text`, which a `>` follows, is a tag and not a comparison.
fn is_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('<').map(|inside| inside.trim_matches(['/', ' '])) else {
        return false;
    };
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, "="));
    text[1..].starts_with(|c: char| c == '/' || c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric())
        && attributes.contains('=')
        && !attributes.contains(['<', '\n'])
}

//! Takes off what source code, JSON, HTML and quoting put around a case.
//!
//! Each byte that goes is replaced by a space or a [`BREAK`], so offsets still point into the text
//! as it was written.

use std::borrow::Cow;

use super::scan::{BREAK, starts_comment};
use crate::combo::Skill;

/// A longer text is no page and no program, and is read as it stands.
const LONGEST: usize = 8 << 20;

/// Whether `text` has no punctuation, and so no wrapping or comment. Without branches, it vectorises.
pub(super) fn is_plain(text: &str) -> bool {
    let is_other = |byte: u8| {
        (byte > b' ') & (byte.wrapping_sub(b'0') > 9) & ((byte | 0x20).wrapping_sub(b'a') > 25)
    };
    text.bytes().fold(0, |any, byte| any | u8::from(is_other(byte))) == 0
}

/// `text` without its wrappings. Comments are left as they are.
pub(super) fn unwrapped(text: &str) -> Cow<'_, str> {
    if text.len() > LONGEST {
        return text.into();
    }
    let mut last_opening = Vec::new();
    rewritten(text, |line| {
        drop_enumerator(line);
        drop_repeated_call(line, &mut last_opening);
        let end = break_up(line);
        line[..end].split_mut(|&byte| byte == BREAK).for_each(drop_margins);
    })
    .into()
}

/// The bodies of the lines of `text` that are all comment, with a word in place of every other.
pub(super) fn comment_bodies(text: &str) -> Option<String> {
    let has_comments = text.len() <= LONGEST && (text.contains('#') || text.contains("//"));
    has_comments.then(|| {
        rewritten(text, |line| {
            let indent = line.len() - line.trim_ascii_start().len();
            let marker = line[indent..].iter().take_while(|byte| b"#/!".contains(byte)).count();
            if marker > 0 && starts_comment(&line[indent..]) {
                line[..indent + marker].fill(b' ');
            } else {
                line[indent..].fill(b'x');
            }
        })
    })
}

fn rewritten(text: &str, rewrite: impl FnMut(&mut [u8])) -> String {
    let mut bytes = text.as_bytes().to_vec();
    bytes.split_mut(|byte| b"\n\r".contains(byte)).for_each(rewrite);
    String::from_utf8(bytes).expect("only whole characters are replaced")
}

/// Blanks the `2)` or `2.` that numbers a case. In `2. 1. 3.` the points are decimal.
fn drop_enumerator(line: &mut [u8]) {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if let (1..=3, [mark @ (b')' | b'.'), rest @ ..]) = (digits, &line[digits..])
        && rest.first().is_none_or(u8::is_ascii_whitespace)
        && !rest.contains(mark)
    {
        line[..=digits].fill(b' ');
    }
}

/// Blanks the `text.append(` before a string, if the line above began the same way.
fn drop_repeated_call(line: &mut [u8], last_opening: &mut Vec<u8>) {
    let Some(quote) = line.iter().position(|byte| b"\"'".contains(byte)) else {
        return last_opening.truncate(if line.is_empty() { usize::MAX } else { 0 });
    };
    let opening = &mut line[..quote];
    let continues = opening.trim_ascii_end().ends_with(b"+=");
    let is_call = opening.ends_with(b"(") && !opening.iter().any(|byte| b"#/".contains(byte));
    let is_repeated = opening == last_opening;
    opening.clone_into(last_opening);
    if (is_call && is_repeated) || continues {
        opening.fill(b' ');
    }
}

/// Breaks `line` after labels, at the quotes of code, and where it spells a line break. Returns
/// where its comment starts.
fn break_up(line: &mut [u8]) -> usize {
    let (mut at, mut open_quote, mut has_word, mut is_code) = (0, None, false, false);
    while let Some(&byte) = line.get(at) {
        let before = at.checked_sub(1).map_or(b' ', |before| line[before]);
        if open_quote.is_none()
            && before != b':'
            && starts_comment(&line[at..])
            && !(is_code && byte == b'`')
        {
            break;
        }
        let is_apostrophe = byte == b'\'' && open_quote.is_none() && before.is_ascii_alphabetic();
        let (length, filler) = match byte {
            _ if let Some(markup) = markup(&line[at..]) => {
                is_code |= markup.1 == BREAK;
                markup
            }
            b':' | b'='
                if (has_word || (is_code && byte == b'='))
                    && !line[at + 1..].starts_with(b"//") =>
            {
                is_code = true;
                (1, BREAK)
            }
            b'"' | b'\'' | b'`' if !is_apostrophe && open_quote.is_none_or(|open| open == byte) => {
                open_quote = open_quote.xor(Some(byte));
                (1, if is_code { BREAK } else { byte })
            }
            _ => {
                let is_letter = byte.is_ascii_alphabetic() || (0xea..=0xed).contains(&byte);
                has_word |= is_letter && !Skill::is_named_by(byte);
                is_code |= is_letter && open_quote.is_none();
                (1, byte)
            }
        };
        line[at..at + length].fill(if length > 1 { b' ' } else { filler });
        at += length;
        line[at - 1] = filler;
    }
    at
}

/// The length of the escape, entity or tag that `text` starts with, and what it stands for.
fn markup(text: &[u8]) -> Option<(usize, u8)> {
    const SPELLINGS: [(&str, u8); 16] = [
        (r"\r\n", BREAK),
        (r"\n", BREAK),
        (r"\r", BREAK),
        (r"\\r\\n", BREAK),
        (r"\\n", BREAK),
        (r"\u000a", BREAK),
        (r"\u000d", b' '),
        (r"\t", b' '),
        (r"\u00a0", b' '),
        (r"\u200b", b' '),
        ("\\\"", BREAK),
        ("&nbsp;", b' '),
        ("&#13;", b' '),
        ("&#10;", BREAK),
        ("&quot;", BREAK),
        ("：", BREAK),
    ];
    match text {
        [b'<', b'/' | b'a'..=b'z' | b'B', ..] => {
            let end = text.iter().take(200).position(|&byte| byte == b'>')?;
            let is_inline = text.starts_with(b"<span") || text.starts_with(b"</span");
            Some((end + 1, if is_inline { b' ' } else { BREAK }))
        }
        [b'r', b'#', b'"', ..] => Some((3, BREAK)),
        [b'\\' | b'&' | 0xef, ..] => {
            let found =
                SPELLINGS.iter().find(|(spelling, _)| text.starts_with(spelling.as_bytes()));
            found.map(|&(spelling, meaning)| (spelling.len(), meaning))
        }
        _ => None,
    }
}

/// Blanks the punctuation that quotes, comments out or joins a line: `> `, ` * `, `{`, ` +`.
fn drop_margins(line: &mut [u8]) {
    let is_mark = |byte: &&u8| byte.is_ascii_punctuation() || byte.is_ascii_whitespace();
    let marks = line.iter().take_while(is_mark).count();
    // The sign of `-2` is no margin.
    let has_sign =
        marks < line.len() && line[..marks].last().is_some_and(|mark| b"-+.".contains(mark));
    let opens_comment =
        line[..marks].windows(2).any(starts_comment) || line[..marks].contains(&b'#');
    if !opens_comment {
        line[..marks - usize::from(has_sign)].fill(b' ');
    }
    let trailing = line.iter().rev().take_while(|byte| b" \t+\\*/},;\"'".contains(byte)).count();
    let end = line.len() - trailing;
    line[end..].fill(b' ');
}

//! Gives each character its plain spelling, so that the other steps meet only one.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::scenario::problem::Flaw;
use crate::text::ends_line;

/// Escapes of HTML, and what they stand for.
const ENTITIES: [(&str, &str); 4] =
    [("&nbsp;", " "), ("&#13;", ""), ("&#10;", "\\n"), ("&quot;", "\"")];
/// The bytes from one landmark to the next.
const STRIDE: usize = 256;

/// A text with ASCII spaces, digits and punctuation, `\n` at each line's end, and nothing invisible.
pub(super) struct Clean<'a> {
    pub text: String,
    original: &'a str,
    /// Offsets in `text`, each with the offset in `original` that it comes from.
    landmarks: Vec<(usize, usize)>,
}

impl<'a> Clean<'a> {
    pub(super) fn new(original: &'a str) -> Self {
        let mut text = String::with_capacity(original.len());
        let mut landmarks = Vec::new();
        let mut at = 0;
        while at < original.len() {
            landmarks.push((text.len(), at));
            let next_landmark = original.len().min(at + STRIDE);
            if let Some(stride) = original.get(at..next_landmark).filter(|part| is_clean(part)) {
                text.push_str(stride);
                at = next_landmark;
            }
            while at < next_landmark {
                at += respell(&original[at..], &mut text);
            }
        }
        Self { text, original, landmarks }
    }

    /// `flaw`, with its place in the text as it was written.
    pub(super) fn place(&self, flaw: Flaw) -> Flaw {
        Flaw { span: self.original_span(&flaw.span), ..flaw }
    }

    /// Where `span` was in the text as it was written.
    pub(super) fn original_span(&self, span: &Range<usize>) -> Range<usize> {
        self.original_offset(span.start)..self.original_offset(span.end)
    }

    pub(super) fn original_offset(&self, offset: usize) -> usize {
        let passed = self.landmarks.partition_point(|&(landmark, _)| landmark <= offset);
        let Some(&(start, mut at)) = self.landmarks[..passed].last() else { return 0 };
        let mut text = String::new();
        while at < self.original.len() {
            let length = respell(&self.original[at..], &mut text);
            if start + text.len() > offset {
                break;
            }
            at += length;
        }
        at
    }
}

/// Whether `text` surely needs no respelling.
fn is_clean(text: &str) -> bool {
    let is_kept = |byte| matches!(byte, b' '..=b'~' | b'\n') && byte != b'&' && byte != b'\\';
    text.bytes().fold(true, |all, byte| all & is_kept(byte))
}

/// Appends the plain spelling of what `rest` starts with, and returns the bytes that this stands for.
fn respell(rest: &str, text: &mut String) -> usize {
    let Some(first) = rest.chars().next() else { return 0 };
    match first {
        '\r' if rest.starts_with("\r\n") => {}
        '&' if let Some((entity, meaning)) =
            ENTITIES.iter().find(|(entity, _)| rest.starts_with(entity)) =>
        {
            text.push_str(meaning);
            return entity.len();
        }
        '\\' if let Some(escaped) = unicode_escape(rest) => {
            match plain(escaped) {
                Some('\n') => text.push_str("\\n"),
                other => text.extend(other),
            }
            return "\\uXXXX".len();
        }
        // Bytes that did not decode.
        char::REPLACEMENT_CHARACTER => {
            text.push('?');
            return rest.len() - rest.trim_start_matches(first).len();
        }
        // macOS may write a Hangul syllable as its two or three letters.
        '\u{1100}'..='\u{1112}' => {
            let others =
                rest.chars().skip(1).take(2).take_while(|c| ('\u{1161}'..='\u{11c2}').contains(c));
            let length = first.len_utf8() * (1 + others.count());
            text.extend(rest[..length].nfc());
            return length;
        }
        _ => text.extend(plain(first)),
    }
    first.len_utf8()
}

fn unicode_escape(text: &str) -> Option<char> {
    let code = text.strip_prefix("\\u")?.get(..4).filter(|code| !code.starts_with('+'))?;
    char::from_u32(u32::from_str_radix(code, 16).ok()?)
}

/// The ASCII character that `c` looks like, or nothing if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' => c,
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0)?,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' => return None,
        _ if ends_line(c) => '\n',
        // The Hangul filler, and the mark with which DOS ends a file.
        '\u{3164}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

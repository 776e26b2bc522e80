//! Normalises a text, so that the later steps meet only one spelling of each character.
//!
//! For example, the full-width `３` becomes `3`, `&nbsp;` becomes a space, `\r\n` becomes `\n`, and
//! invisible characters are removed. That shifts the byte offsets, so this module also maps offsets
//! back to the original text, which is what messages must point at.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::scenario::problem::Flaw;
use crate::text::ends_line;

/// The HTML entities that are decoded, each with its replacement. `&#10;` becomes a backslash and
/// an `n`, not a real line end, so that it cannot end a comment such as `# title: a&#10;b`.
const ENTITIES: [(&str, &str); 4] =
    [("&nbsp;", " "), ("&#13;", ""), ("&#10;", "\\n"), ("&quot;", "\"")];
/// Roughly how many bytes of the original text lie between two entries of `Clean::landmarks`.
const STRIDE: usize = 256;

/// A normalised text, together with the original. In `text`, look-alikes of ASCII characters are
/// replaced by ASCII, every line end is `\n`, and there are no invisible characters.
pub(super) struct Clean<'a> {
    pub text: String,
    original: &'a str,
    /// Checkpoints for mapping offsets back. Each is an offset in `text` and the matching offset in
    /// `original`, in increasing order.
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

    /// Moves the span of `flaw` from the normalised text to the original text.
    pub(super) fn place(&self, flaw: Flaw) -> Flaw {
        Flaw { span: self.original_span(&flaw.span), ..flaw }
    }

    /// The range of the original text that `span` of the normalised text came from.
    pub(super) fn original_span(&self, span: &Range<usize>) -> Range<usize> {
        self.original_offset(span.start)..self.original_offset(span.end)
    }

    /// The offset in the original text that `offset` in the normalised text came from. It is found
    /// by normalising again from the last landmark at or before `offset`.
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

/// Whether `text` can be copied unchanged: it has only printable ASCII and `\n`, and no `&` or
/// backslash, either of which could start an escape.
fn is_clean(text: &str) -> bool {
    let is_kept = |byte| matches!(byte, b' '..=b'~' | b'\n') && byte != b'&' && byte != b'\\';
    text.bytes().fold(true, |all, byte| all & is_kept(byte))
}

/// Normalises the first character or escape sequence of `rest`, and appends the result to `text`.
/// Returns how many bytes of `rest` were consumed.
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
        // Decoding put U+FFFD in place of invalid bytes. A whole run of them becomes one `?`.
        char::REPLACEMENT_CHARACTER => {
            text.push('?');
            return rest.len() - rest.trim_start_matches(first).len();
        }
        // macOS may write a Hangul syllable decomposed, as two or three separate letters. They are
        // composed again here, so that a direction such as `동` (east) is recognised.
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

/// The character that `text` starts with, if it is written as an escape such as `\u0031`.
fn unicode_escape(text: &str) -> Option<char> {
    let code = text.strip_prefix("\\u")?.get(..4).filter(|code| !code.starts_with('+'))?;
    char::from_u32(u32::from_str_radix(code, 16).ok()?)
}

/// The ASCII character that `c` stands for, or `c` itself if there is none. Returns `None` if `c`
/// is invisible and should be dropped.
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
        // The Hangul filler, which looks like a space, and Ctrl-Z, with which DOS ends a file.
        '\u{3164}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

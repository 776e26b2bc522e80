//! Measures, cuts and wraps text by terminal columns, and escapes characters that are unsafe to
//! print.

use std::borrow::Cow;

use unicode_properties::GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
use unicode_properties::UnicodeGeneralCategory;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The number of terminal columns that `text` occupies. A Korean syllable, for example, takes two.
pub fn width(text: &str) -> usize {
    UnicodeWidthStr::width(text)
}

/// Whether `c` is a line terminator on some system.
pub const fn ends_line(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether `c` is unsafe to print, because it could move the cursor, start a new line, change the
/// direction of text or be invisible.
///
/// These are Unicode's control characters, line and paragraph separators, and format characters. A
/// format character that attaches to the character before it is allowed, because emoji and Persian
/// need the zero-width joiner and non-joiner.
pub fn is_unprintable(c: char) -> bool {
    if c.is_ascii() {
        return c.is_control();
    }
    match c.general_category() {
        Control | LineSeparator | ParagraphSeparator => true,
        Format => format!("a{c}").graphemes(true).count() > 1,
        _ => false,
    }
}

/// Formats `value` as one line of JSON in which every unprintable character is escaped.
///
/// Of the unprintable characters, `serde_json` itself escapes only those below U+0020.
pub fn printable_json(value: &serde_json::Value) -> String {
    let mut json = String::new();
    for c in value.to_string().chars() {
        if is_unprintable(c) {
            json.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            json.push(c);
        }
    }
    json
}

/// `text` with each unprintable character replaced by a visible escape, such as `\u{1b}` or `\n`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let spell =
        |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// The longest prefix of `text` that fits in `columns`, without splitting a grapheme.
pub fn prefix(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += width(grapheme);
        used > columns
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// The longest suffix of `text` that fits in `columns`, without splitting a grapheme.
pub fn suffix(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).rfind(|(_, grapheme)| {
        used += width(grapheme);
        used > columns
    });
    overflow.map_or(text, |(start, grapheme)| &text[start + grapheme.len()..])
}

/// `text`, ending in two dots if it had to be cut to fit in `columns`.
pub fn shorten(text: &str, columns: usize) -> Cow<'_, str> {
    if width(text) <= columns {
        return text.into();
    }
    format!("{}{}", prefix(text, columns.saturating_sub(2)), prefix("..", columns)).into()
}

/// Wraps `text` into lines at most `columns` wide. Lines break at spaces where possible, but not at
/// the space inside board coordinates such as `(2, 6)`.
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let fitting = prefix(rest, columns);
            let is_break = |&at: &usize| rest[at..].starts_with(' ') && !splits_cell(rest, at);
            let last_break =
                || (1..=fitting.len()).filter(|&at| rest.is_char_boundary(at)).rfind(is_break);
            let is_whole = fitting.len() == rest.len();
            let end = if is_whole { rest.len() } else { last_break().unwrap_or(fitting.len()) };
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
            if rest.is_empty() || end == 0 {
                break;
            }
        }
    }
    lines
}

/// Whether the space at byte offset `at` is inside the coordinates of a board cell, such as
/// `(2, 6)`.
fn splits_cell(text: &str, at: usize) -> bool {
    let before_comma = text[..at].strip_suffix(',');
    before_comma
        .is_some_and(|row| row.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('('))
}

/// Parses two numbers in the ways that people type a size or a cell, such as `6x6`, `3,2` or `3 2`.
/// `ㅌ` is accepted as a separator because the `x` key types it on a Korean layout.
pub fn number_pair(text: &str) -> Option<(u16, u16)> {
    let (first, second) = text.trim().split_once(|c| "xX×*,ㅌ ".contains(c))?;
    let second = second.trim_start().trim_start_matches(['x', 'X', '×', ',']);
    Some((first.parse().ok()?, second.trim().parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_line_breaks_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\n\u{2028}한"), r"a\u{1b}[2J\n\u{2028}한");
    }

    #[test]
    fn format_characters_are_spelled_out_unless_they_join_an_emoji() {
        assert_eq!(printable("\u{200f}\u{61c}\u{feff}"), r"\u{200f}\u{61c}\u{feff}");
        assert_eq!(printable("👩\u{200d}💻"), "👩\u{200d}💻");
    }

    #[test]
    fn json_has_nothing_unprintable_and_reads_back() {
        let value = serde_json::json!(["\x7f\u{85}\u{9b}\u{2028}\u{202e}\u{e0001}한"]);
        let json = printable_json(&value);
        assert_eq!(json, r#"["\u007f\u0085\u009b\u2028\u202e\udb40\udc01한"]"#);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap(), value);
    }

    #[test]
    fn hangul_wraps_by_columns() {
        assert_eq!(wrap("사전 기술과 본 기술", 7), ["사전", "기술과", "본 기술"]);
        assert_eq!(wrap("공격수수비수", 5), ["공격", "수수", "비수"]);
        assert_eq!(wrap("칸 (2, 6)까지", 10), ["칸", "(2, 6)까지"]);
        assert_eq!(wrap("한", 1), [""]);
    }

    #[test]
    fn pairs_are_read_as_people_type_them() {
        for text in ["3x12", "3 X 12", "3,12", "3, 12", " 3 12 "] {
            assert_eq!(number_pair(text), Some((3, 12)), "{text}");
        }
        for text in ["3", "3x", "-3x12", "3x12x1", "3x99999"] {
            assert_eq!(number_pair(text), None, "{text}");
        }
    }

    #[test]
    fn cutting_never_splits_a_wide_glyph() {
        assert_eq!(shorten("공격수수비수", 7), "공격..");
        assert_eq!(suffix("공격수수비수", 5), "비수");
        assert_eq!(shorten("abc", 1), ".");
    }
}

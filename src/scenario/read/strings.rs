//! The strings in code and JSON, as a block of their own.
//!
//! Strings that are joined, listed or appended one a line follow each other in it. Between any
//! others stands a word, which is the name that the next is assigned to if there is one.

use std::ops::Range;

use super::line::{self, Label};
use super::scan::{Scanner, starts_comment};

/// How strings open and close. Those with a longer opening may run over lines.
const QUOTES: [(&str, &str); 7] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("r#\"", "\"#"),
    ("R\"(", ")\""),
    ("\"", "\""),
    ("`", "`"),
    ("'", "'"),
];

struct Literal {
    whole: Range<usize>,
    body: Range<usize>,
}

pub(super) struct Strings<'a> {
    text: &'a str,
    pub block: Vec<u8>,
    last: Literal,
    /// The code before the last string on its line, such as `out.append(`.
    last_opening: &'a str,
}

impl<'a> Strings<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            block: vec![0; text.len()],
            last: Literal { whole: 0..0, body: 0..0 },
            last_opening: "",
        }
    }

    /// Moves the strings that start in `line` out of `bare`, and returns where their last line ends.
    pub(super) fn take(&mut self, line: Range<usize>, bare: &mut [u8]) -> usize {
        let (text, Range { start: mut at, mut end }) = (self.text, line.clone());
        // Someone has copied a string without its quotes.
        if text[line.clone()].starts_with(|c: char| c.is_ascii_digit())
            && text[line.clone()].contains("\\n")
        {
            self.add(Literal { whole: line.clone(), body: line.clone() });
            bare[line].fill(b'_');
            return end;
        }
        while let Some(next) = text[at..end].chars().next() {
            if let Some(literal) = self.literal_at(at, end) {
                bare[literal.whole.clone()].fill(b'_');
                at = literal.whole.end;
                if at > end {
                    end = Scanner::within(text, at..text.len()).skip_line().span().end;
                }
                self.add(literal);
            } else if starts_comment(&text[at..]) && !text[..at].ends_with(':') {
                break;
            } else {
                let is_escape =
                    next == '\\' && text[at + 1..end].starts_with(|c: char| c.is_ascii());
                at += next.len_utf8() + usize::from(is_escape);
            }
        }
        end
    }

    fn literal_at(&self, at: usize, line_end: usize) -> Option<Literal> {
        let (before, rest) = self.text.split_at(at);
        let (open, close) = QUOTES.into_iter().find(|(open, _)| rest.starts_with(open))?;
        let is_apostrophe =
            open == "'" && before.ends_with(|c: char| c.is_alphanumeric() && !"bfr".contains(c));
        if is_apostrophe || rest.starts_with("```") {
            return None;
        }
        let is_value = open != "'"
            && before.trim_end_matches([' ', 'r', 'b', '@']).ends_with(['=', '(', ',', ':']);
        let opens_data =
            before.ends_with(' ') && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let may_run_on = open.len() > 1 || is_value || opens_data;
        let (start, limit) = (at + open.len(), if may_run_on { self.text.len() } else { line_end });
        let mut end = start;
        while end < limit && !self.text.as_bytes()[end..].starts_with(close.as_bytes()) {
            end += if self.text.as_bytes()[end] == b'\\' { 2 } else { 1 };
        }
        if end >= limit {
            return (open.len() > 1).then_some(Literal { whole: at..limit, body: start..limit });
        }
        Some(Literal { whole: at..end + close.len(), body: start..end })
    }

    fn add(&mut self, literal: Literal) {
        let text = self.text;
        let (gap, body) =
            (&text[self.last.whole.end..literal.whole.start], &text[literal.body.clone()]);
        let opening = gap.rsplit('\n').next().unwrap_or_default().trim();
        let is_repeated = opening.ends_with('(') && opening == self.last_opening;
        let is_appended = (is_repeated || opening.ends_with("+=")) && gap.lines().count() <= 2;
        let is_glue = !gap.contains(|c: char| c.is_alphanumeric() || "=?".contains(c));
        let is_word = |body: &str| !body.contains([' ', '\\', '\n']);
        let is_key = text[literal.whole.end..].trim_start_matches(' ').starts_with(':');

        let last = &self.block[self.last.body.clone()];
        let has_ended_line = last.iter().rfind(|&&byte| byte != 0) == Some(&b'\n');
        let stays_on_line = is_glue
            && !gap.contains(['\n', ':'])
            && is_word(body)
            && is_word(&text[self.last.body.clone()])
            && !is_key;
        if !is_glue && !is_appended {
            self.write_name(opening, body.len(), self.last.body.end..literal.body.start);
        } else if self.last.body.end < literal.body.start && !has_ended_line {
            self.block[self.last.body.end] = if stays_on_line { b' ' } else { b'\n' };
        }
        // Only a key is a label, and a key is never data.
        let is_label = line::label(body).is_some();
        if is_word(body) && is_key != is_label {
            self.block[literal.body.clone()].fill(b'_');
        } else {
            unescape(body, &mut self.block[literal.body.clone()]);
        }
        (self.last, self.last_opening) = (literal, opening);
    }

    /// Puts a line in `room`: the name that `opening` assigns to, if it is a label, or the count
    /// of a string of this `length`, or else a word.
    fn write_name(&mut self, opening: &str, length: usize, room: Range<usize>) {
        let opening = opening.trim_end_matches([' ', '(', '[', 'r', 'f', 'b', '@']);
        let target = opening
            .strip_suffix('=')
            .or(opening.strip_suffix(':'))
            .filter(|target| !target.ends_with(['=', '!', '<', '>']));
        let statement = target.and_then(|target| target.rsplit([';', '(', '{', ',']).next());
        let name = statement.and_then(|words| {
            words
                .split([' ', '.'])
                .find(|word| line::label(word).is_some_and(|label| label != Label::Subject))
        });
        // As in `solve(4, "S7KR")`.
        let argument =
            opening.strip_suffix(',').and_then(|call| call.rsplit(['(', '[', ',', ' ']).next());
        let count = argument.filter(|count| length > 2 && count.parse() == Ok(length));
        let line = format!("\n{}\n", name.or(count).unwrap_or("_"));
        if line.len() <= room.len() {
            respell(&mut self.block[room], &line);
        }
    }
}

/// Copies `body` to `place`, with each escape as JSON reads it.
fn unescape(body: &str, place: &mut [u8]) {
    place.copy_from_slice(body.as_bytes());
    let mut at = 0;
    while let Some(start) = body[at..].find('\\').map(|found| at + found) {
        // A string inside a string has its backslashes doubled, and its quotes end lines.
        let code = body[start..].trim_start_matches('\\');
        let length = code.ceil_char_boundary(if code.starts_with('u') { 5 } else { 1 });
        at = body.len() - code.len() + length;
        let meaning = match serde_json::from_str::<String>(&format!("\"\\{}\"", &code[..length])) {
            Ok(quote) if quote == "\"" => "\n".into(),
            Ok(meaning) => meaning,
            // The line goes on below.
            Err(_) if code.starts_with(['\r', '\n']) => String::new(),
            Err(_) => continue,
        };
        respell(&mut place[start..at], &meaning);
    }
}

/// Writes `meaning` over the longer spelling at `place`, and pads it with what the scanner leaves out.
pub(super) fn respell(place: &mut [u8], meaning: &str) {
    place.fill(0);
    place[..meaning.len()].copy_from_slice(meaning.as_bytes());
}

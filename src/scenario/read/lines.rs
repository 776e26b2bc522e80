//! The parts of rule 1 that work on one line: removing its margin, separating its comment, and
//! finding the marks at which it is cut into pieces.
//!
//! A margin is the decoration that a quotation, a list or a chat puts at the start of a line. For
//! example, `> - 2 LR` has the margin `> - ` and the data `2 LR`.

use super::token::Token;

const QUOTES: [char; 2] = ['"', '\''];

/// `line` without its margin, which is any number of marks such as `> `, ` * `, `- ` and `2. `.
pub(super) fn without_margin(line: Token) -> Token {
    let mut rest = line.text.trim_start();
    while let Some(after) = after_margin_mark(rest) {
        rest = after.trim_start();
    }
    line.tail(line.text.len() - rest.len())
}

/// If `text` starts with one margin mark (of a quotation, a list item or a chat message), returns
/// the text after that mark. A space must follow the mark, so the `-` of `-2` is not one.
fn after_margin_mark(text: &str) -> Option<&str> {
    if let Some(after) = text.strip_prefix(['>', '*']) {
        return (after.is_empty() || after.starts_with(' ')).then_some(after);
    }
    let after = text
        .strip_prefix(['-', '•'])
        .or_else(|| after_item_number(text))
        .or_else(|| after_chat_stamp(text))?;
    // `8.` alone on its line is a number with a full stop, and not an empty item of a list.
    (after.starts_with(' ') && !after.trim_start().is_empty()).then_some(after)
}

/// If `text` starts with the number of a list item, such as `1.` or `12)`, returns the rest.
fn after_item_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < text.len())
}

/// If `text` starts with the sender and time of a message copied from a chat, such as
/// `[Kim] [오후 3:02]` (3:02 pm), returns the rest.
fn after_chat_stamp(text: &str) -> Option<&str> {
    let (_name, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (time, after) = rest.strip_prefix(" [")?.split_once(']')?;
    let has_minutes = |three: &[u8]| matches!(three, [b':', b'0'..=b'9', b'0'..=b'9']);
    time.as_bytes().windows(3).any(has_minutes).then_some(after)
}

/// Splits `line` into the text before its `#` or `//` comment, and the comment without that marker.
/// The comment is `None` if the line has none.
///
/// A marker counts only at the start of the line or after a space. If there are words before it, it
/// must also come after the line's last quote, as it could otherwise be inside a string. So
/// `2 LR # Kim's` has a comment, and `run("a # b", "2 LR")` has none.
pub(super) fn split_comment(line: Token) -> (Token, Option<Token>) {
    let text = line.text;
    let marker_from = |from: usize| {
        let bytes = text.as_bytes();
        let is_marker = |at: usize| matches!(bytes[at..], [b'#', ..] | [b'/', b'/', ..]);
        (from..bytes.len()).find(|&at| is_marker(at) && (at == 0 || bytes[at - 1] == b' '))
    };
    let start = match marker_from(0) {
        Some(first) if !line.part(0..first).tokens().all(Token::is_data) => {
            marker_from(text.rfind(QUOTES).unwrap_or(0))
        }
        first => first,
    };
    let Some(start) = start else { return (line, None) };
    let comment = text[start..].trim_start_matches(['#', '/']);
    (line.part(0..start), Some(line.tail(text.len() - comment.len())))
}

/// If `line` is code that ends with one string, returns the code before the opening quote. For
/// `out.append("1 1 E");` that is `out.append(`.
pub(super) fn call_before_string(line: &str) -> Option<&str> {
    let (call, rest) = line.split_once(QUOTES)?;
    let (_, end) = rest.split_once(QUOTES)?;
    let is_call = call.contains(char::is_alphanumeric) && end.chars().all(|c| " );,+".contains(c));
    is_call.then_some(call)
}

/// If `text` starts with a line break that is spelled out, returns its length in bytes. That is an
/// escape in a string (`\n` or `\r\n`, with real backslashes), or an HTML `<br>` tag.
pub(super) fn line_break(text: &[u8]) -> Option<usize> {
    let breaks: &[&str] = match text[0] {
        b'\\' => &["\\n", "\\r\\n"],
        b'<' => &["<br>", "<br/>", "<br />"],
        _ => return None,
    };
    breaks
        .iter()
        .find(|spelling| text.starts_with(spelling.as_bytes()))
        .map(|spelling| spelling.len())
}

/// If `text` starts with a mark at which a line with words is cut into pieces, returns the mark's
/// length in bytes. The marks are quotes, a colon, `|`, `/*`, `*/` and HTML tags such as `<td>`.
pub(super) fn cut_mark(text: &[u8]) -> Option<usize> {
    match text {
        [b'"' | b'\'' | b'`' | b':' | b'|', ..] => Some(1),
        [b'/', b'*', ..] | [b'*', b'/', ..] => Some(2),
        [b'<', b'/', name, ..] | [b'<', name, ..] if name.is_ascii_alphanumeric() => {
            let end = 1 + text[1..].iter().position(|byte| b"<>".contains(byte))?;
            (text[end] == b'>').then_some(end + 1)
        }
        _ => None,
    }
}

/// Splits `text` at marks, which are left out of the parts. `mark` is called with the remaining
/// bytes at each position, and returns the length of the mark that starts there, if one does.
pub(super) fn split(
    text: Token<'_>,
    mark: fn(&[u8]) -> Option<usize>,
) -> impl Iterator<Item = Token<'_>> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let bytes = text.text.as_bytes();
        let found = (0..bytes.len()).find_map(|at| Some((at, mark(&bytes[at..])?)));
        let Some((at, length)) = found else { return Some(text) };
        rest = Some(text.tail(at + length));
        Some(text.part(0..at))
    })
}

//! Parses a cursor report: the escape sequence `ESC [ row ; column R`, with which a terminal
//! answers the question of where its cursor is.

/// The result of parsing some bytes as a cursor report.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum CursorReport {
    /// The bytes are the start of a report, and the rest may still come.
    Partial,
    /// The bytes are a complete report. `column` counts from 0, though the terminal counts from 1.
    Whole { column: u16 },
    /// No report starts with these bytes.
    Other,
}

impl CursorReport {
    pub(super) fn parse(bytes: &[u8]) -> Self {
        let Some(numbers) = bytes.strip_prefix(b"\x1b[") else {
            return if bytes == b"\x1b" { Self::Partial } else { Self::Other };
        };
        let column = match split_number(numbers) {
            (_, []) => return Self::Partial,
            (Some(_row), [b';', column @ ..]) => column,
            _ => return Self::Other,
        };
        match split_number(column) {
            (_, []) => Self::Partial,
            (Some(column), b"R") => Self::Whole { column: column.saturating_sub(1) },
            _ => Self::Other,
        }
    }
}

/// Parses up to four digits at the start of `bytes`. Returns their value, or `None` if there is no
/// digit, together with the remaining bytes.
fn split_number(bytes: &[u8]) -> (Option<u16>, &[u8]) {
    let length = bytes.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = bytes.split_at(length);
    (str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()), rest)
}

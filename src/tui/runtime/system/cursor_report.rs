//! Recognises a terminal's reply to "where is the cursor?", which is `ESC [ row ; column R`.

/// What some bytes are, if they are read as a cursor report.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum CursorReport {
    /// The bytes are the start of a report, and the rest may still come.
    Partial,
    /// The bytes are a report of this column, counted from 0.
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

/// The number of at most four digits that `bytes` start with, and the bytes after it.
fn split_number(bytes: &[u8]) -> (Option<u16>, &[u8]) {
    let length = bytes.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = bytes.split_at(length);
    (str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()), rest)
}

//! Shortens a long input, output or error message to the parts that matter, and makes it safe to
//! print to a terminal.

use crate::text::{is_unprintable, printable, width};
use crate::words::Lang;

/// A text with more than `LINES` lines is shortened, and so is a line with more than `COLUMNS`
/// characters.
const LINES: usize = 30;
const COLUMNS: usize = 100;

/// The place in a text that an excerpt must show. Lines and characters are counted from 0.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub line: usize,
    pub column: usize,
}

impl Focus {
    pub fn first_difference(one: &str, other: &str) -> Self {
        let same = one.chars().zip(other.chars()).take_while(|(one, other)| one == other);
        same.fold(Self::default(), |at, (c, _)| match c {
            '\n' => Self { line: at.line + 1, column: 0 },
            _ => Self { column: at.column + 1, ..at },
        })
    }
}

/// Whether `text` is long enough for `around` to shorten it.
pub fn is_cut(text: &str) -> bool {
    text.lines().count() > LINES || text.lines().any(|line| line.chars().count() > COLUMNS)
}

/// An excerpt of `text` that keeps its first lines, its last lines and the part around `focus`.
/// With `shows_spaces`, spaces and empty lines are made visible.
pub fn around(text: &str, focus: Focus, shows_spaces: bool, lang: Lang) -> String {
    let count = text.lines().count();
    let is_kept = |index: usize| index < 3 || index.abs_diff(focus.line) <= 2 || index + 4 >= count;
    let show = |line: &str| match line {
        "" if shows_spaces => lang.empty_line().into(),
        _ => visible(&part_of_line(line, focus.column), shows_spaces),
    };
    select(text, is_kept, show, lang)
}

/// Shortens a long line to its two ends and the part around `column`, with `..` for each omission.
fn part_of_line(line: &str, column: usize) -> String {
    let length = line.chars().count();
    let is_kept = |index: usize| {
        length <= COLUMNS || index < 16 || index.abs_diff(column) <= 20 || index + 16 >= length
    };
    let mut part = String::new();
    for (index, c) in line.chars().enumerate() {
        if is_kept(index) {
            part.push(c);
        } else if is_kept(index - 1) {
            part.push_str("..");
        }
    }
    part
}

/// An excerpt of a program's error output that keeps its first lines, its last lines, and a few
/// lines from each of the first three that mention an error.
pub fn of_errors(text: &str, lang: Lang) -> String {
    let count = text.lines().count();
    let names_error = |line: &str| {
        ["Exception", "Error", "error", "panicked"].iter().any(|word| line.contains(word))
    };
    let errors: Vec<usize> = (0..)
        .zip(text.lines())
        .filter(|(_, line)| names_error(line))
        .map(|(index, _)| index)
        .take(3)
        .collect();
    let is_kept = |index: usize| {
        index < 5
            || index + 8 >= count
            || errors.iter().any(|&error| (error..error + 5).contains(&index))
    };
    let show = |line: &str| printable(&both_ends(line, 200).replace('\t', "    ")).into_owned();
    select(text, is_kept, show, lang)
}

/// Shortens `text` to about `bytes` bytes from each end, joined by `..`. Both ends are kept because
/// the cause of an error may be at either.
pub fn both_ends(text: &str, bytes: usize) -> String {
    let head = text.floor_char_boundary(bytes);
    let tail = text.ceil_char_boundary(text.len().saturating_sub(bytes));
    if head < tail { format!("{}..{}", &text[..head], &text[tail..]) } else { text.into() }
}

/// Formats each line of `text` with `show`. If the text is long, only the lines whose index passes
/// `is_kept` are shown, and each omission is replaced by a count of its lines.
fn select(
    text: &str,
    is_kept: impl Fn(usize) -> bool,
    show: impl Fn(&str) -> String,
    lang: Lang,
) -> String {
    let mut shown = String::new();
    let mut skipped = 0;
    let is_long = text.lines().count() > LINES;
    for (index, line) in text.lines().enumerate() {
        if is_long && !is_kept(index) {
            skipped += 1;
            continue;
        }
        if skipped > 0 {
            shown += &(lang.more_lines(std::mem::take(&mut skipped)) + "\n");
        }
        shown += &(show(line) + "\n");
    }
    shown
}

/// Replaces invisible characters with escapes such as `\t`. With `shows_spaces`, which is used when
/// the format of an output is wrong, each space is shown as a dot.
fn visible(line: &str, shows_spaces: bool) -> String {
    let spell = |c: char| match c {
        ' ' if shows_spaces => "·".into(),
        ' ' => " ".into(),
        _ if c.is_whitespace() || is_unprintable(c) || width(&c.to_string()) == 0 => {
            c.escape_default().to_string()
        }
        _ => c.to_string(),
    };
    line.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_keeps_its_end() {
        let line = "7".repeat(1000) + &"LR".repeat(500);
        assert_eq!(part_of_line(&line, 0), "7".repeat(21) + ".." + &"LR".repeat(8));
    }

    #[test]
    fn a_difference_deep_in_a_large_board_is_in_view() {
        let right = format!("{}\n", "S ".repeat(100)).repeat(100);
        let mut wrong = right.clone();
        wrong.replace_range(201 * 50 + 190..=201 * 50 + 190, "F");
        let shown = around(&wrong, Focus::first_difference(&wrong, &right), false, Lang::En);
        assert!(shown.contains('F') && shown.lines().count() <= LINES, "{shown}");
    }
}

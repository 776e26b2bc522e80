//! Errors and warnings as the user sees them: a message, a line and column, and an excerpt of the
//! text with the problem marked.
//!
//! The reader reports a problem as a `Flaw`, which has only byte offsets. `Locator` turns a `Flaw`
//! into a `Diagnostic`, which can be shown without the text.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::problem::{Flaw, Problem, Suggestion};
use crate::text::{ends_line, printable};
use crate::words::Lang;

/// An error or a warning about a scenario file, with its position. `Display` gives
/// `LINE:COLUMN: message` in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    problem: Box<Problem>,
    suggestion: Option<Suggestion>,
    is_warning: bool,
    line: usize,
    column: usize,
    /// The source line, trimmed to the part around the problem. Control characters are escaped, so
    /// it is safe to print.
    excerpt: String,
    /// The byte range of `excerpt` that is underlined.
    marked: Range<usize>,
}

/// Turns flaws into diagnostics, by working out the line and column of their byte offsets.
///
/// It remembers the position of the previous flaw and counts from there, so that a long text with
/// many flaws is not scanned from its start for each of them.
pub(super) struct Locator<'a> {
    text: &'a str,
    /// The byte offset that `line` and `column` describe.
    at: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, column: 1 }
    }

    /// Moves forwards or backwards to the byte `offset`, and updates the line and column.
    fn go_to(&mut self, offset: usize) {
        // Counts the line ends in `part`. `\r\n` is one line end, even if `part` starts at its
        // `\n`.
        let lines = |part: &str, after_cr: bool| {
            let ends = part.chars().scan(after_cr, |after_cr, c| {
                Some(!(std::mem::replace(after_cr, c == '\r') && c == '\n') && ends_line(c))
            });
            ends.filter(|&ends| ends).count()
        };
        let (from, to) = (self.at.min(offset), self.at.max(offset));
        let between = &self.text[from..to];
        let crossed = lines(between, self.text[..from].ends_with('\r'));
        let last_line = between.rsplit_once(ends_line);
        let columns =
            |part: &str| part.rsplit(ends_line).next().unwrap_or_default().chars().count();
        (self.line, self.column) = match (offset >= self.at, last_line) {
            (true, None) => (self.line, self.column + columns(between)),
            (true, Some(_)) => (self.line + crossed, 1 + columns(between)),
            (false, None) => (self.line, self.column - columns(between)),
            (false, Some(_)) => (self.line - crossed, 1 + columns(&self.text[..offset])),
        };
        self.at = offset;
    }

    /// The diagnostic for a flaw, whose span must be in this locator's text.
    pub(super) fn explain(&mut self, Flaw { span, problem, suggestion }: Flaw) -> Diagnostic {
        // About this many characters are shown of the marked text, and on each side of it.
        const CONTEXT: usize = 24;
        let text = self.text;
        let near = CONTEXT * 8;
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        self.go_to(span.start);
        let before = text[text.floor_char_boundary(span.start.saturating_sub(near))..span.start]
            .rsplit(ends_line)
            .next();
        let rest =
            text[span.start..text.ceil_char_boundary(span.start + near)].split(ends_line).next();
        let before = before.unwrap_or_default();
        let rest = rest.unwrap_or_default();
        let (found, after) = rest.split_at(span.len().min(rest.len()));
        let show = |part: &str| printable(&part.replace('\t', " ")).into_owned();
        let head = |part: &str| match part.char_indices().nth(CONTEXT) {
            Some((cut, _)) => show(&part[..cut]) + "...",
            None => show(part),
        };

        let mut excerpt = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", show(&before[cut..])),
            None => show(before),
        };
        let start = excerpt.len();
        excerpt += &head(found);
        let marked = start..excerpt.len();
        excerpt += &head(after);
        let is_warning = problem.is_warning();
        // U+FFFD stands for bytes that did not decode, and NUL suggests UTF-16 without a byte-order
        // mark. If either is what stopped the reading, the real problem is the file's encoding.
        let is_garbled = found.contains([char::REPLACEMENT_CHARACTER, '\0'])
            && (!is_warning || problem == Problem::LineBelowUnfinishedGame);
        let (problem, suggestion) =
            if is_garbled { (Problem::NotUtf8, None) } else { (problem, suggestion) };
        Diagnostic {
            is_warning,
            problem: problem.into(),
            suggestion,
            line: self.line,
            column: self.column,
            excerpt,
            marked,
        }
    }
}

impl Diagnostic {
    /// Turns a warning into an error. When no case was found at all, even a problem that is usually
    /// a warning, such as reaching a limit, means that reading has failed.
    pub(super) fn fatal(self) -> Self {
        Self { is_warning: false, ..self }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Whether the file was refused because it has a newer format than this topple can read.
    pub(crate) fn is_newer_format(&self) -> bool {
        matches!(*self.problem, Problem::NewerFormat { .. })
    }

    #[cfg(test)]
    pub(super) fn brief(&self) -> String {
        format!("{}:{} {:?}", self.line, self.column, self.problem)
    }

    /// The message alone, without the position. It usually says what was expected and what was
    /// found.
    pub(crate) fn message(&self, lang: Lang) -> String {
        self.problem.describe(self.line, &self.excerpt[self.marked.clone()], lang)
    }

    /// One line in the form `NAME:LINE:COLUMN: error: message`, where `name` names the file. A
    /// warning has `warning` in place of `error`.
    pub(crate) fn summary(&self, name: &str, lang: Lang) -> String {
        let severity = if self.is_warning { lang.warning() } else { lang.error() };
        format!(
            "{}:{}:{}: {severity}: {}",
            printable(name),
            self.line,
            self.column,
            self.message(lang)
        )
    }

    /// The full report: the summary, the source line with the problem underlined, and any hint.
    pub(crate) fn render(&self, name: &str, lang: Lang) -> String {
        // The title is not left to `annotate_snippets`, which would count the column from the start
        // of the trimmed excerpt, and not from the start of the real line.
        let title = self.summary(name, lang);
        let source = (!self.excerpt.is_empty()).then(|| {
            let caret = AnnotationKind::Primary.span(self.marked.clone());
            Snippet::source(&self.excerpt).line_start(self.line).annotation(caret)
        });
        let suggestion = self.suggestion.map(|suggestion| {
            Level::HELP.with_name(lang.hint()).message(suggestion.describe(lang))
        });
        let group = Group::with_level(Level::ERROR).elements(source).elements(suggestion);
        format!("{title}\n{}", Renderer::plain().render(&[group])).trim_end().into()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message(Lang::En))
    }
}

impl std::error::Error for Diagnostic {}

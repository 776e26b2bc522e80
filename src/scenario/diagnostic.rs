//! A problem with its place, and the source line to show with it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::problem::{Flaw, Problem, Suggestion};
use crate::text::{ends_line, printable};
use crate::words::Lang;

/// What is wrong with a scenario, and where. `Display` gives `LINE:COLUMN: message` in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    problem: Box<Problem>,
    suggestion: Option<Suggestion>,
    is_warning: bool,
    line: usize,
    column: usize,
    /// The source line, safe to print, and trimmed to the part around `marked`.
    excerpt: String,
    marked: Range<usize>,
}

/// Turns flaws into diagnostics. It counts lines from the previous flaw, not from the start.
pub(super) struct Locator<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, column: 1 }
    }

    fn go_to(&mut self, offset: usize) {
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

    pub(super) fn explain(&mut self, Flaw { span, problem, suggestion }: Flaw) -> Diagnostic {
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
        let is_garbled = found.contains([char::REPLACEMENT_CHARACTER, '\0'])
            && (!is_warning || problem == Problem::Touches);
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
    /// Makes a warning an error, for a text in which no case was found.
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

    pub(crate) fn is_newer_format(&self) -> bool {
        matches!(*self.problem, Problem::NewerFormat { .. })
    }

    #[cfg(test)]
    pub(super) fn brief(&self) -> String {
        format!("{}:{} {:?}", self.line, self.column, self.problem)
    }

    /// What was expected and what was found.
    pub(crate) fn message(&self, lang: Lang) -> String {
        self.problem.describe(self.line, &self.excerpt[self.marked.clone()], lang)
    }

    /// `NAME:LINE:COLUMN` and the message.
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

    /// The summary, the source line with a caret, and any suggestion.
    pub(crate) fn render(&self, name: &str, lang: Lang) -> String {
        // The renderer would count the column in the trimmed excerpt, so write the title here.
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

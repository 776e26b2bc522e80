//! A problem with its place, and the source line to show with it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::problem::{Fault, Hint, Problem};
use super::scan::{ends_line, line_number};
use crate::text::printable;
use crate::words::Lang;

/// What is wrong with a scenario, and where. `Display` gives `LINE:COLUMN: message` in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    problem: Box<Problem>,
    hint: Option<Hint>,
    line: usize,
    column: usize,
    /// The source line, safe to print, and trimmed to the part around `marked`.
    excerpt: String,
    marked: Range<usize>,
}

impl Diagnostic {
    pub(super) fn new(text: &str, Fault { span, problem, hint }: Fault) -> Self {
        const CONTEXT: usize = 24;
        let before = text[..span.start].rsplit(ends_line).next().unwrap_or_default();
        let after = text[span.end..].split(ends_line).next().unwrap_or_default();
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
        excerpt += &head(&text[span.clone()]);
        let marked = start..excerpt.len();
        excerpt += &head(after);
        let (line, column) = (line_number(&text[..span.start]), before.chars().count() + 1);
        Self { problem, hint, line, column, excerpt, marked }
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
        matches!(*self.problem, Problem::NewerFormat(_))
    }

    /// What was expected and what was found.
    pub(crate) fn message(&self, lang: Lang) -> String {
        self.problem.describe(self.line, lang)
    }

    /// `NAME:LINE:COLUMN` and the message.
    pub(crate) fn summary(&self, name: &str, lang: Lang) -> String {
        let severity = if matches!(*self.problem, Problem::Ignored | Problem::TooManyGiven(_)) {
            lang.warning()
        } else {
            lang.error()
        };
        format!(
            "{}:{}:{}: {severity}: {}",
            printable(name),
            self.line,
            self.column,
            self.message(lang)
        )
    }

    /// The summary, the source line with a caret, and any hint.
    pub(crate) fn render(&self, name: &str, lang: Lang) -> String {
        // The first line is ours: the renderer would count the column in the trimmed excerpt.
        let title = self.summary(name, lang);
        let source = (!self.excerpt.is_empty()).then(|| {
            let caret = AnnotationKind::Primary.span(self.marked.clone());
            Snippet::source(&self.excerpt).line_start(self.line).annotation(caret)
        });
        let hint =
            self.hint.map(|hint| Level::HELP.with_name(lang.hint()).message(hint.describe(lang)));
        let group = Group::with_level(Level::ERROR).elements(source).elements(hint);
        format!("{title}\n{}", Renderer::plain().render(&[group])).trim_end().into()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message(Lang::En))
    }
}

impl std::error::Error for Diagnostic {}

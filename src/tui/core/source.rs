//! The file or paste that a screen shows a case of.

use std::path::Path;
use std::sync::Arc;

use super::context::Context;
use super::keys;
use crate::scenario::{Case, Cases};
use crate::words::Lang;

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub cases: Arc<Cases>,
    pub index: usize,
}

impl Source {
    pub fn new(name: impl Into<String>, cases: Cases) -> Self {
        Self { name: name.into(), cases: cases.into(), index: 0 }
    }

    pub fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn case(&self) -> &Case {
        &self.cases.list[self.index]
    }

    pub fn count(&self) -> usize {
        self.cases.list.len()
    }

    pub fn short_name(&self) -> &str {
        Path::new(&self.name).file_name().and_then(|name| name.to_str()).unwrap_or(&self.name)
    }

    /// Which case it is, if there are several, as it follows the name in the title bar.
    pub fn number(&self) -> String {
        match self.count() {
            1 => String::new(),
            count => format!(" {}/{count}", self.index + 1),
        }
    }

    /// Gives the warnings about this case.
    pub fn warn(&self, cx: &mut Context) {
        let ignored = self.cases.ignored.iter().filter(|_| self.index == 0);
        for warning in self.case().warnings().chain(ignored) {
            cx.tell(warning.summary(self.short_name(), cx.lang));
        }
    }

    /// How to reach the other cases, if there are any.
    pub fn guide(&self, lang: Lang) -> Option<String> {
        (self.count() > 1).then(|| {
            lang.cases_guide(self.count(), keys::PREVIOUS_CASE, keys::NEXT_CASE, keys::CASES)
        })
    }
}

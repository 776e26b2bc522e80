//! The file or paste that a screen shows a case of.

use std::path::Path;
use std::sync::Arc;

use super::context::{Context, Request};
use super::keymap::table;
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

    /// What the title bar calls it: the name, and which case it is if there are several.
    pub fn title(&self) -> [String; 2] {
        let case = (self.count() > 1).then(|| format!(" {}/{}", self.index + 1, self.count()));
        [self.short_name().into(), case.unwrap_or_default()]
    }

    /// Names the screen that has just been opened after this, and gives the warnings.
    pub fn claim(self, cx: &mut Context) {
        let ignored = self.cases.ignored.iter().filter(|_| self.index == 0);
        for warning in self.case().warnings().chain(ignored) {
            cx.tell(warning.summary(self.short_name(), cx.lang));
        }
        cx.ask(Request::Name(Some(self)));
    }

    /// How to reach the other cases, if there are any.
    pub fn guide(&self, lang: Lang) -> Option<String> {
        (self.count() > 1).then(|| {
            lang.cases_guide(self.count(), table::PREVIOUS_CASE, table::NEXT_CASE, table::CASES)
        })
    }
}

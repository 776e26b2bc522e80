//! The file or pasted text that a game or a combo was opened from.
//!
//! One text may contain several "cases", each of which is a complete problem input.

use std::path::Path;
use std::sync::Arc;

use crate::scenario::{Case, Cases};
use crate::words::Lang;

/// All the cases of a file or a pasted text, and which of them is open.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub cases: Arc<Cases>,
    /// The index in `cases` of the open case.
    pub index: usize,
}

impl Source {
    pub fn new(name: impl Into<String>, cases: Cases) -> Self {
        Self { name: name.into(), cases: cases.into(), index: 0 }
    }

    /// The same source, with the case at `index` open.
    pub fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn case(&self) -> &Case {
        &self.cases.list[self.index]
    }

    pub fn count(&self) -> usize {
        self.cases.list.len()
    }

    /// The name without its folders.
    pub fn short_name(&self) -> &str {
        Path::new(&self.name).file_name().and_then(|name| name.to_str()).unwrap_or(&self.name)
    }

    /// The reader's warnings about the open case, one line each. Warnings about ignored data belong
    /// to the text as a whole, and are included only for the first case.
    pub fn warnings(&self, lang: Lang) -> Vec<String> {
        let ignored = if self.index == 0 { &self.cases.ignored[..] } else { &[] };
        let warnings = self.case().warnings().chain(ignored);
        warnings.map(|warning| warning.summary(self.short_name(), lang)).collect()
    }
}

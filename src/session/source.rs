//! The file or paste that a screen shows a case of.

use std::path::Path;
use std::sync::Arc;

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

    /// The warnings about this case, each in a line.
    pub fn warnings(&self, lang: Lang) -> Vec<String> {
        let ignored = if self.index == 0 { &self.cases.ignored[..] } else { &[] };
        let warnings = self.case().warnings().chain(ignored);
        warnings.map(|warning| warning.summary(self.short_name(), lang)).collect()
    }
}

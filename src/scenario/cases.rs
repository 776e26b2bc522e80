//! The result of reading a text: its cases, and the warnings about them.
//!
//! A case is one input of either problem, that is, one domino game or one combo. A text may hold
//! several cases.

use super::diagnostic::Diagnostic;
use super::notes::Scenario;

/// One domino game or combo that was found in a text.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// A diagnostic that points at the start of this case. Its message says how many cases the text
    /// has, and is worded for the second case. For the other cases only its line number is used.
    pub(super) place: Diagnostic,
    /// The case as it was read, or the error in it.
    pub scenario: Result<Scenario, Diagnostic>,
    /// A warning, if the text also gives an answer for this case and topple's answer differs.
    pub other_answer: Option<Diagnostic>,
}

impl Case {
    /// The line on which this case starts, counted from 1.
    pub(crate) fn line(&self) -> usize {
        self.place.line()
    }

    /// The warnings to show whenever this case is used.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.scenario.iter().flat_map(Scenario::warning).chain(&self.other_answer)
    }
}

/// Everything that was found in a text. `list` is never empty.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub list: Vec<Case>,
    /// Warnings about text that was skipped although it could be data, and about any limit that
    /// ended the search early.
    pub ignored: Vec<Diagnostic>,
}

impl Cases {
    /// A warning that says how many cases there are and points at the second, or `None` if there is
    /// only one case.
    pub(crate) fn others(&self) -> Option<Diagnostic> {
        Some(self.list.get(1)?.place.clone())
    }

    /// The first case, or its error. A `Scenario` holds only one warning, so the most important is
    /// chosen. In order, they are: the case's own warning, that there are more cases, that text was
    /// ignored, and that the text gives a different answer.
    pub(crate) fn into_first(mut self) -> Result<Scenario, Diagnostic> {
        let others = self.others();
        let Case { scenario, other_answer, .. } = self.list.swap_remove(0);
        let mut scenario = scenario?;
        scenario.warning =
            scenario.warning.or(others).or(self.ignored.into_iter().next()).or(other_answer);
        Ok(scenario)
    }
}

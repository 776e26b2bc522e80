//! The cases found in one text.

use super::diagnostic::Diagnostic;
use super::notes::Scenario;

/// One case of a text.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// Points at its start, and says how many cases there are.
    pub(super) place: Diagnostic,
    pub scenario: Result<Scenario, Diagnostic>,
    /// Points at an answer that the text gives for it, if ours differs.
    pub other_answer: Option<Diagnostic>,
}

impl Case {
    pub(crate) fn line(&self) -> usize {
        self.place.line()
    }

    /// The warnings to show whenever this case is used.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.scenario.iter().flat_map(Scenario::warning).chain(&self.other_answer)
    }
}

/// The cases of a text, of which there is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub list: Vec<Case>,
    /// Points at what was passed over although it could be data.
    pub ignored: Vec<Diagnostic>,
}

impl Cases {
    /// Points at the second case and says how many there are, if there are several.
    pub(crate) fn others(&self) -> Option<Diagnostic> {
        Some(self.list.get(1)?.place.clone())
    }

    /// The first case, with the most important warning.
    pub(crate) fn into_first(mut self) -> Result<Scenario, Diagnostic> {
        let others = self.others();
        let Case { scenario, other_answer, .. } = self.list.swap_remove(0);
        let mut scenario = scenario?;
        scenario.warning =
            scenario.warning.or(others).or(self.ignored.into_iter().next()).or(other_answer);
        Ok(scenario)
    }
}

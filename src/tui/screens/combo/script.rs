//! A sequence with all that the screen knows of it.

use std::mem;
use std::ops::Range;

use crate::combo::{ByPair, Sequence, Trace};
use crate::scenario::{Content, Notes, Scenario, bare_skills};
use crate::session::Document;
use crate::store::autosave::Kind;
use crate::tui::core::Change;

/// The overview is drawn from so many equal parts at most, however long the sequence.
const PARTS: usize = 400;

/// As a change, it takes the place of another.
#[derive(Clone)]
pub(super) struct Script {
    trace: Trace,
    pub notes: Notes,
    pub document: Document,
    /// The most lead-ins that wait in each part.
    pub profile: Vec<ByPair<usize>>,
    pub culprit: Option<usize>,
    /// Set while the sequence is just as a repair left it.
    pub repair: Option<Repair>,
    pub is_example: bool,
}

#[derive(Clone)]
pub(super) struct Repair {
    pub old_score: usize,
    /// The indexes of the new lead-ins, in order.
    pub inserted: Vec<u32>,
}

impl Script {
    pub(super) fn new(sequence: Sequence, notes: Notes, document: Document) -> Self {
        let trace = Trace::new(sequence);
        let mut script = Self {
            trace,
            notes,
            document,
            profile: Vec::new(),
            culprit: None,
            repair: None,
            is_example: false,
        };
        script.sum_up();
        script
    }

    /// What is shown while the user has no sequence.
    pub(super) fn example() -> Self {
        let sequence = bare_skills("1LS2RK3LK4R5").expect("these are skills");
        let document = Document::starting_as(Kind::Combo, Content::Combo(sequence.clone()).into());
        Self { is_example: true, ..Self::new(sequence, Notes::default(), document) }
    }

    pub(super) fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(super) fn score(&self) -> usize {
        self.trace.tally(self.trace.len()).fired
    }

    pub(super) fn scenario(&self) -> Scenario {
        Scenario {
            notes: self.notes.clone(),
            ..Content::Combo(self.trace.sequence().clone()).into()
        }
    }

    pub(super) fn splice(&mut self, range: Range<usize>, others: &Sequence) {
        self.trace.splice(range, others);
        self.repair = None;
        self.is_example = false;
        self.sum_up();
    }

    pub(super) fn repaired(&self) -> Self {
        let mut inserted = Vec::new();
        let sequence =
            self.trace.sequence().repaired_and_watch(|index| inserted.push(index as u32));
        Self {
            repair: Some(Repair { old_score: self.score(), inserted }),
            ..Self::new(sequence, self.notes.clone(), self.document.clone())
        }
    }

    pub(super) fn is_inserted(&self, index: usize) -> bool {
        self.repair
            .as_ref()
            .is_some_and(|repair| repair.inserted.binary_search(&(index as u32)).is_ok())
    }

    fn sum_up(&mut self) {
        let (len, parts) = (self.trace.len(), self.trace.len().min(PARTS));
        // A part is what waits after each of its skills, and not before its first.
        let part = |index: usize| index * len / parts + 1..(index + 1) * len / parts;
        self.profile = (0..parts)
            .map(|index| ByPair::new(|pair| self.trace.most_waiting(part(index), pair)))
            .collect();
        self.culprit = self.trace.culprit();
    }
}

impl Change for Script {
    type Target = Self;

    fn swap(&mut self, target: &mut Self) {
        mem::swap(self, target);
        // An edit is undone, but what has been saved since stays saved.
        if self.document.is_same_as(&target.document) {
            mem::swap(&mut self.document, &mut target.document);
        }
    }

    fn heap_bytes(&self) -> usize {
        let inserted = self.repair.as_ref().map_or(0, |repair| size_of_val(&repair.inserted[..]));
        // Its document may hold a copy.
        self.trace.len() * 2 + inserted + size_of_val(&self.profile[..])
    }
}

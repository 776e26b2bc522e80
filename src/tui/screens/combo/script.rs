//! `Script`: a sequence of skills, with its notes, its saved state and the figures derived from it.

use std::mem;
use std::ops::Range;

use crate::combo::{ByPair, Sequence, Trace};
use crate::scenario::{Content, Notes, Scenario, bare_skills};
use crate::session::Document;
use crate::store::autosave::Kind;
use crate::tui::core::Change;

/// For the overview charts, the sequence is divided into at most this many parts of about equal
/// length, however long it is.
const PARTS: usize = 400;

/// The sequence that the combo screen shows. A `Script` is also an entry of the undo history, where
/// undoing swaps it with the current one.
#[derive(Clone)]
pub(super) struct Script {
    trace: Trace,
    pub notes: Notes,
    pub document: Document,
    /// For each part of the sequence (see `PARTS`), the largest number of lead-ins of each kind
    /// that are waiting at once.
    pub profile: Vec<ByPair<usize>>,
    /// The index of the finisher that used up the last lead-in that the breaking finisher could
    /// have had. `None` if there is no break, or if there never was such a lead-in.
    pub culprit: Option<usize>,
    /// `Some` if the sequence is the result of a repair and has not been edited since.
    pub repair: Option<Repair>,
    pub is_example: bool,
}

/// What a repair changed. A repair inserts lead-ins so that the sequence no longer breaks.
#[derive(Clone)]
pub(super) struct Repair {
    pub old_score: usize,
    /// The indexes of the inserted lead-ins in the repaired sequence, in ascending order.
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
        script.recompute_profile();
        script
    }

    /// The built-in example, which is shown until the player enters or opens a sequence.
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
        self.recompute_profile();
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

    /// Recomputes `profile` and `culprit` from the sequence.
    fn recompute_profile(&mut self) {
        let (len, parts) = (self.trace.len(), self.trace.len().min(PARTS));
        // A part covers the counts after each of its own skills. `most_waiting` also includes the
        // count before its range, which belongs to the previous part, so the range starts one skill
        // later.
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
        // If both are versions of the same document, swap the `Document` back. Undo reverts the
        // skills, but must not forget that the work has been saved since the edit.
        if self.document.is_same_as(&target.document) {
            mem::swap(&mut self.document, &mut target.document);
        }
    }

    fn heap_bytes(&self) -> usize {
        let inserted = self.repair.as_ref().map_or(0, |repair| size_of_val(&repair.inserted[..]));
        // A skill takes one byte. The skills count twice because the `Document` may hold a copy.
        self.trace.len() * 2 + inserted + size_of_val(&self.profile[..])
    }
}

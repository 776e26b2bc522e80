//! A piece of the user's work: where it is from, and whether it is safe.

use std::path::Path;
use std::sync::Arc;

use super::source::Source;
use crate::scenario::{Content, Scenario};
use crate::store::Store;
use crate::store::autosave::{Autosave, Kind};
use crate::store::file::{self, FileError};
use crate::store::recording::Recording;
use crate::store::writer::Snapshot;

/// The default is for what is only looked at or tried out, and is never autosaved.
#[derive(Clone, Default)]
pub struct Document {
    /// The file or paste that it was opened from.
    pub source: Option<Source>,
    /// The name of the file that it was last saved as.
    pub saved_as: Option<String>,
    recording: Option<Recording>,
    autosave: Option<Autosave>,
    /// The work as the user's own file has it.
    in_file: Option<Arc<Scenario>>,
    is_changed: bool,
}

impl Document {
    pub fn new(kind: Kind) -> Self {
        Self { autosave: Some(Autosave::new(kind)), ..Self::default() }
    }

    /// A draft that needs no autosave for as long as it equals `original`.
    pub fn starting_as(kind: Kind, original: Scenario) -> Self {
        Self { in_file: Some(original.into()), ..Self::new(kind) }
    }

    pub fn resumed(autosave: Autosave) -> Self {
        Self { autosave: Some(autosave), is_changed: true, ..Self::default() }
    }

    pub fn with_source(self, source: Option<Source>) -> Self {
        Self { source, ..self }
    }

    pub(super) fn has_autosave_file(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::has_file)
    }

    pub(super) fn use_autosave(&mut self, autosave: Autosave) {
        self.autosave = Some(autosave);
    }

    /// Whether closing it would lose work.
    pub fn is_at_risk(&self) -> bool {
        self.is_changed && self.autosave.as_ref().is_some_and(Autosave::has_failed)
    }

    /// Whether it is a board that the user may take to be in their file, and is not.
    pub fn is_unsaved_board(&self) -> bool {
        self.is_changed && self.autosave.as_ref().is_some_and(|place| place.kind == Kind::Board)
    }

    /// Whether both are for the same piece of work.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.autosave == other.autosave
    }

    pub fn recording_path(&self) -> Option<&Path> {
        self.recording.as_ref().map(|recording| recording.path.as_path())
    }

    /// Autosaves the work, which is now `scenario`.
    pub fn change(&mut self, scenario: Scenario, store: &Store) {
        let is_empty = matches!(scenario.content(), Content::Combo(skills) if skills.is_empty());
        self.is_changed = !is_empty && self.in_file.as_deref() != Some(&scenario);
        let Some(autosave) = self.autosave.clone() else { return };
        let is_worth_keeping = self.is_changed || autosave.kind == Kind::Game;
        let scenario = is_worth_keeping.then_some(scenario);
        store.writer.queue(Snapshot { autosave, scenario, recording: self.recording.clone() });
    }

    /// Writes the work, which is `scenario`, to a file of the user's.
    pub fn save_as(
        &mut self,
        path: &Path,
        scenario: Scenario,
        store: &Store,
    ) -> Result<(), FileError> {
        file::save(path, &scenario)?;
        self.saved_as = path.file_name().map(|name| file::shown(name.as_ref()));
        self.in_file = Some(scenario.clone().into());
        if self.is_changed {
            self.change(scenario, store);
        }
        Ok(())
    }

    /// Writes the work, which is `scenario`, to `recording` now and after every change.
    pub fn record_to(
        &mut self,
        mut recording: Recording,
        scenario: &Scenario,
        store: &Store,
    ) -> Result<(), FileError> {
        recording.claim(store.state())?;
        file::save(&self.recording.insert(recording).path, scenario)
    }
}

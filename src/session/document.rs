//! Tracks where a game, board or combo came from, where it is saved, and whether it has unsaved
//! changes.
//!
//! "The work" means that game, board or combo. It can be in three kinds of file: the user's own
//! file, the autosave that topple keeps in its state folder, and a recording, which is the file
//! that `--record` rewrites after every move.

use std::path::Path;
use std::sync::Arc;

use super::source::Source;
use crate::scenario::{Content, Scenario};
use crate::store::Store;
use crate::store::autosave::{Autosave, Kind};
use crate::store::file::{self, FileError};
use crate::store::recording::Recording;
use crate::store::writer::Snapshot;

/// The files and the save state of one game, board or combo. It does not hold the live work, which
/// the caller passes in after each change.
///
/// `Document::default()` is never autosaved. It is for things that are only viewed or tried out,
/// such as a replay, an analysis or an exercise.
#[derive(Clone, Default)]
pub struct Document {
    /// The file or pasted text that the work was opened from, if any.
    pub source: Option<Source>,
    /// The name, without its folder, of the file that the user last saved the work to.
    pub saved_as: Option<String>,
    recording: Option<Recording>,
    autosave: Option<Autosave>,
    /// The version of the work that is safe without an autosave: what the user last saved, or the
    /// original that was passed to `starting_as`.
    in_file: Option<Arc<Scenario>>,
    /// Whether the work differs from `in_file`. An empty combo never counts as changed.
    is_changed: bool,
}

impl Document {
    pub fn new(kind: Kind) -> Self {
        Self { autosave: Some(Autosave::new(kind)), ..Self::default() }
    }

    /// A document for a board or a combo that is autosaved only while it differs from `original`.
    pub fn starting_as(kind: Kind, original: Scenario) -> Self {
        Self { in_file: Some(original.into()), ..Self::new(kind) }
    }

    /// A document for work that was loaded from `autosave`. It counts as changed, because no file
    /// of the user's is known to hold the work.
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

    /// Whether closing the document would lose work: it has changes that are not in the user's
    /// file, and the latest of them reached neither the autosave nor a recording.
    pub fn is_at_risk(&self) -> bool {
        self.is_changed && self.autosave.as_ref().is_some_and(Autosave::has_failed)
    }

    /// Whether this is a board in the editor with changes that the user has not saved to a file.
    /// The user may believe that their file has those changes, so the editor marks the board and
    /// quitting asks first.
    pub fn is_unsaved_board(&self) -> bool {
        self.is_changed && self.autosave.as_ref().is_some_and(|place| place.kind == Kind::Board)
    }

    /// Whether both documents are for the same work, judged by whether they share an autosave. Two
    /// documents that are never autosaved also count as the same.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.autosave == other.autosave
    }

    pub fn recording_path(&self) -> Option<&Path> {
        self.recording.as_ref().map(|recording| recording.path.as_path())
    }

    /// Notes that the work is now `scenario`, and queues a write of its autosave and recording.
    ///
    /// A game is always written. A board or a combo that has no unsaved changes needs no autosave,
    /// so its autosave is deleted instead.
    pub fn change(&mut self, scenario: Scenario, store: &Store) {
        let is_empty = matches!(scenario.content(), Content::Combo(skills) if skills.is_empty());
        self.is_changed = !is_empty && self.in_file.as_deref() != Some(&scenario);
        let Some(autosave) = self.autosave.clone() else { return };
        let is_worth_keeping = self.is_changed || autosave.kind == Kind::Game;
        let scenario = is_worth_keeping.then_some(scenario);
        store.writer.queue(Snapshot { autosave, scenario, recording: self.recording.clone() });
    }

    /// Saves `scenario`, the current state of the work, to the user's file at `path`. The autosave
    /// of a board or a combo is then no longer needed, and is queued for deletion.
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

    /// Starts recording: writes `scenario`, the current state of the work, to the file of
    /// `recording`, which is then rewritten after every change. Fails if another topple process is
    /// recording to that file, or if the file cannot be written.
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

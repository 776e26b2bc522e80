//! A piece of the user's work: where it is from, and whether it is safe.

use std::sync::Arc;

use super::context::Context;
use super::effect::{Chore, Failure, Snapshot};
use super::reply::Reply;
use super::source::Source;
use crate::scenario::{Cases, Content, Scenario};
use crate::store::autosave::{self, Autosave, Kind, Resumed};
use crate::store::recording::Recording;

/// The default is for what is only looked at or tried out, and is never autosaved.
#[derive(Clone, Default)]
pub struct Document {
    /// The file or paste that it was opened from.
    pub source: Option<Source>,
    /// A file to write after every change, once the user has agreed to replace what it holds.
    pub recording: Option<Recording>,
    autosave: Option<Autosave>,
    /// The work as the user's own file has it.
    filed: Option<Arc<Scenario>>,
    is_changed: bool,
}

impl Document {
    pub fn new(kind: Kind) -> Self {
        Self { autosave: Some(Autosave::new(kind)), ..Self::default() }
    }

    /// A draft that needs no autosave for as long as it equals `original`.
    pub fn starting_as(kind: Kind, original: Scenario) -> Self {
        Self { filed: Some(original.into()), ..Self::new(kind) }
    }

    pub fn resumed(autosave: Autosave, recording: Option<Recording>) -> Self {
        Self { autosave: Some(autosave), recording, is_changed: true, ..Self::default() }
    }

    pub fn with_source(self, source: Option<Source>) -> Self {
        Self { source, ..self }
    }

    /// Takes over the newest work of `kind` that no window has.
    pub fn recall(kind: Kind, reply: Reply<Option<Resumed>>, cx: &mut Context) {
        cx.fetch(reply, move |folders, failures| {
            autosave::newest(&folders.state, kind, |error| failures.push(Failure::Saved(error)))
        });
    }

    /// Whether closing it would lose work.
    pub fn is_at_risk(&self) -> bool {
        self.is_changed && self.autosave.as_ref().is_some_and(Autosave::has_failed)
    }

    /// Whether it is a board that the user may take to be in their file, and is not.
    pub fn is_unsaved_board(&self) -> bool {
        self.is_changed && self.autosave.as_ref().is_some_and(|place| place.kind == Kind::Board)
    }

    /// The work is now `scenario`.
    pub fn change(&mut self, scenario: Scenario, cx: &mut Context) {
        let is_empty = matches!(scenario.content(), Content::Combo(skills) if skills.is_empty());
        self.is_changed = !is_empty && self.filed.as_deref() != Some(&scenario);
        let Some(autosave) = self.autosave.clone() else { return };
        let is_worth_keeping = self.is_changed || autosave.kind == Kind::Game;

        cx.chore(Chore::Autosave(Snapshot {
            autosave,
            scenario: is_worth_keeping.then_some(scenario),
            recording: self.recording.as_ref().map(|recording| recording.path.clone()),
        }));
    }

    /// The user has saved `written` to the file called `name`, and the work is `now` so.
    pub fn saved(&mut self, name: &str, written: Scenario, now: Scenario, cx: &mut Context) {
        self.source = Some(Source::new(name, Cases::only(written.clone())));
        self.filed = Some(written.into());
        if self.is_changed {
            self.change(now, cx);
        }
    }

    /// Whether both are for the same piece of work.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.autosave == other.autosave
    }
}

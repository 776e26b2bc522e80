//! The screens of one tab, each over the one that it was opened from, with the dialogs on top.

use std::any::Any;

use crate::tui::core::{Screen, ScreenId, Source};

/// The screen at the bottom of each tab, which never closes.
pub(super) const START: ScreenId = ScreenId(0);
pub(super) const COMBO: ScreenId = ScreenId(1);

pub(super) struct Layer {
    pub id: ScreenId,
    pub screen: Box<dyn Screen>,
}

impl Layer {
    pub(super) fn source(&self) -> Option<&Source> {
        self.screen.document()?.source.as_ref()
    }
}

pub(super) struct Stack {
    root: Layer,
    above: Vec<Layer>,
}

impl Stack {
    pub(super) fn new(id: ScreenId, root: impl Screen) -> Self {
        Self { root: Layer { id, screen: Box::new(root) }, above: Vec::new() }
    }

    /// From the top down.
    pub(super) fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.above.iter().rev().chain([&self.root])
    }

    pub(super) fn layers_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        self.above.iter_mut().rev().chain([&mut self.root])
    }

    /// Whatever has the keys.
    pub(super) fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.root)
    }

    /// The screen under any dialogs.
    pub(super) fn showing(&self) -> &Layer {
        self.layers().find(|layer| !layer.screen.is_dialog()).unwrap_or(&self.root)
    }

    /// `screen` takes the place of one of its own kind, unless that would lose work.
    pub(super) fn push(&mut self, id: ScreenId, screen: Box<dyn Screen>) {
        let kind = |screen: &dyn Screen| (screen as &dyn Any).type_id();
        if screen.replaces_its_kind() {
            self.above
                .pop_if(|top| kind(&*top.screen) == kind(&*screen) && !top.screen.is_at_risk());
        }
        self.above.push(Layer { id, screen });
    }

    /// Takes the top screen off, unless it is the root.
    pub(super) fn pop(&mut self) -> Option<Layer> {
        self.above.pop()
    }

    /// Whether closing the top screen would lose work.
    pub(super) fn top_is_at_risk(&self) -> bool {
        self.above.last().is_some_and(|top| top.screen.is_at_risk())
    }

    pub(super) fn close_dialogs(&mut self) {
        while self.above.pop_if(|layer| layer.screen.is_dialog()).is_some() {}
    }
}

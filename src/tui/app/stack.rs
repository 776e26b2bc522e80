//! The screens of one tab, each over the one that it was opened from, with the dialogs on top.

use std::any::Any;

use crate::tui::reply::ScreenId;
use crate::tui::screen::Screen;
use crate::tui::source::Source;

pub(super) struct Layer {
    pub id: ScreenId,
    pub screen: Box<dyn Screen>,
    pub source: Option<Source>,
}

pub(super) struct Stack {
    root: Layer,
    above: Vec<Layer>,
}

impl Stack {
    pub(super) fn new(id: ScreenId, root: impl Screen) -> Self {
        Self { root: Layer { id, screen: Box::new(root), source: None }, above: Vec::new() }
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

    pub(super) fn push(&mut self, layer: Layer) {
        let kind = |layer: &Layer| (layer.screen.as_ref() as &dyn Any).type_id();
        if self.above.last().map(kind) == Some(kind(&layer)) {
            self.pop();
        }
        self.above.push(layer);
    }

    /// Closes the top screen, unless it is the root, and returns whether it did.
    pub(super) fn pop(&mut self) -> bool {
        self.above.pop().map(|closed| self.root.screen.keep(closed.screen)).is_some()
    }

    pub(super) fn close_dialogs(&mut self) {
        while self.above.pop_if(|layer| layer.screen.is_dialog()).is_some() {}
    }
}

//! The dialogs that can be opened over any screen.

use std::mem;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::store::recording::Recording;
use crate::tui::core::{Bindings, Canvas};
use crate::tui::dialogs::{CaseList, Confirm, Picker, Reader, SettingsDialog};

pub enum Overlay {
    Cases(CaseList),
    Confirm(Confirm<Risk>),
    Picker(Box<Picker>),
    Reader(Reader),
    Settings(SettingsDialog),
}

/// What the app asks about before doing it.
pub enum Risk {
    Quit,
    Leave,
    /// Recording over a file that holds something else.
    Record(Recording),
}

impl Overlay {
    pub fn is_same_kind(&self, other: &Self) -> bool {
        mem::discriminant(self) == mem::discriminant(other)
    }

    pub fn bindings(&self) -> Bindings {
        match self {
            Self::Cases(_) => CaseList::keys().bindings,
            Self::Confirm(_) => Confirm::<Risk>::keys().bindings,
            Self::Picker(picker) => picker.bindings(),
            Self::Reader(_) => Reader::keys().bindings,
            Self::Settings(_) => SettingsDialog::keys().bindings,
        }
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        match self {
            Self::Picker(picker) => picker.due(now),
            _ => None,
        }
    }

    pub fn lay_out(&mut self, area: Rect) {
        match self {
            Self::Picker(picker) => picker.lay_out(area),
            Self::Reader(reader) => reader.lay_out(area),
            Self::Cases(_) | Self::Confirm(_) | Self::Settings(_) => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Cases(list) => list.draw(canvas, area),
            Self::Confirm(question) => question.draw(canvas, area),
            Self::Picker(picker) => picker.draw(canvas, area),
            Self::Reader(reader) => reader.draw(canvas, area),
            Self::Settings(settings) => settings.draw(canvas, area),
        }
    }
}

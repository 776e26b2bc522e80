//! Overlays: the dialogs that the app owns, which can be opened over any screen.

use std::mem;
use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::store::recording::Recording;
use crate::tui::core::{Bindings, Ui};
use crate::tui::dialogs::{CaseList, Dialog, Picker, Reader, SettingsDialog};

pub enum Overlay {
    Cases(CaseList),
    Question(Dialog<Answer>),
    Picker(Box<Picker>),
    Reader(Reader),
    Settings(SettingsDialog),
}

/// The action that the app carries out when the player confirms one of its questions.
pub enum Answer {
    SaveAs(PathBuf),
    Quit,
    Leave,
    /// Start recording the game to a file, although that overwrites what the file now holds.
    Record(Recording),
}

impl Overlay {
    pub fn is_same_kind(&self, other: &Self) -> bool {
        mem::discriminant(self) == mem::discriminant(other)
    }

    pub fn bindings(&self) -> Bindings {
        match self {
            Self::Cases(_) => CaseList::keys().bindings,
            Self::Question(dialog) => dialog.bindings().unwrap_or_default(),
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
            Self::Cases(_) | Self::Question(_) | Self::Settings(_) => {}
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        match self {
            Self::Cases(list) => list.draw(ui, area),
            Self::Question(dialog) => dialog.draw(ui, area),
            Self::Picker(picker) => picker.draw(ui, area),
            Self::Reader(reader) => reader.draw(ui, area),
            Self::Settings(settings) => settings.draw(ui, area),
        }
    }
}

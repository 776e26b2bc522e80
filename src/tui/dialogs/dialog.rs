//! The prompt or yes-or-no question that a screen currently has open.

use std::mem;
use std::path::PathBuf;

use ratatui::layout::Rect;

use super::confirm::Confirm;
use super::prompt::{Outcome, Prompt};
use crate::store::file::shown;
use crate::tui::core::{Bindings, Event, Ui};
use crate::words::Lang;

/// An open question, or `Closed`. `A` is the owner's action type: the answer is returned as an
/// action, which the owner handles like one from a key.
pub enum Dialog<A> {
    Closed,
    Prompt(Prompt<A>),
    Confirm(Confirm<A>),
    /// Asks for a file name and, if that file exists, then asks whether to replace it.
    SaveAs(Prompt<PathBuf>, fn(PathBuf) -> A),
}

impl<A> Dialog<A> {
    pub fn save_as(action: fn(PathBuf) -> A, lang: Lang) -> Self {
        Self::SaveAs(Prompt::path(lang.save_as(), lang.ask_file_name(), |path| path), action)
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }

    /// Handles `event`, and returns the action if the player has just given an answer. Returns
    /// `None` while the dialog stays open, and also when it is cancelled. Answering and cancelling
    /// both close the dialog.
    pub fn update(&mut self, event: &Event, lang: Lang) -> Option<A> {
        match self {
            Self::Closed => None,
            Self::Confirm(_) => {
                let is_yes = Confirm::<A>::answer(event)?;
                match mem::replace(self, Self::Closed) {
                    Self::Confirm(question) if is_yes => Some(question.on_yes),
                    _ => None,
                }
            }
            Self::Prompt(prompt) => {
                let outcome = prompt.update(event);
                self.close_after(outcome)
            }
            Self::SaveAs(prompt, action) => {
                let action = *action;
                let outcome = prompt.update(event);
                let path = self.close_after(outcome)?;
                if !path.is_file() {
                    return Some(action(path));
                }
                *self = Self::Confirm(Confirm::new(lang.replace_file(shown(&path)), action(path)));
                None
            }
        }
    }

    fn close_after<T>(&mut self, outcome: Outcome<T>) -> Option<T> {
        let chosen = match outcome {
            Outcome::Open => return None,
            Outcome::Cancelled => None,
            Outcome::Chosen(value) => Some(value),
        };
        *self = Self::Closed;
        chosen
    }

    /// The dialog's key bindings, or `None` if it is closed.
    pub fn bindings(&self) -> Option<Bindings> {
        match self {
            Self::Closed => None,
            Self::Prompt(_) | Self::SaveAs(..) => Some(Prompt::<A>::keys().bindings),
            Self::Confirm(_) => Some(Confirm::<A>::keys().bindings),
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        match self {
            Self::Closed => {}
            Self::Prompt(prompt) => prompt.draw(ui, area),
            Self::Confirm(question) => question.draw(ui, area),
            Self::SaveAs(prompt, _) => prompt.draw(ui, area),
        }
    }
}

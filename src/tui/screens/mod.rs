//! The screens. Each opens those before it in this list, and the app opens the rest for it:
//! `combo`, `replay`, `play`, `editor`, `start`.
//!
//! In each folder, `mod.rs` is what the screen does and `view.rs` how it looks.

pub mod combo;
pub mod editor;
pub mod play;
pub mod replay;
pub mod start;

use crate::tui::core::Binding;
use crate::words::{Lang, Phrase};

/// The keys that the help page lists wherever it is opened.
pub fn chapters() -> Vec<(Phrase, Vec<Binding>)> {
    vec![
        (Lang::help_playing, play::chapter()),
        (Lang::help_replay, replay::chapter()),
        (Lang::combo, combo::chapter()),
        (Lang::editor, editor::chapter()),
    ]
}

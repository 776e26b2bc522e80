//! The screens. This is the only part that knows of ratatui and of the terminal.
//!
//! `runtime` sleeps until there is an `Event`, gives it to `App::update`, carries out the
//! `Effect`s that come back, and has the app draw itself. The app and everything under it do no
//! I/O and never read the clock, so tests drive them directly.

mod app;
mod canvas;
mod context;
mod dialogs;
mod effect;
mod glyphs;
mod history;
mod keymap;
mod launch;
mod reply;
mod runtime;
mod screen;
mod screens;
mod source;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use launch::{Launch, Place};
pub use runtime::run;
pub use source::Source;

//! The screens. This is the only part that knows of ratatui and of the terminal.
//!
//! `runtime` sleeps until there is an `Event`, gives it to [`App::update`], carries out the
//! `Effect`s that come back, and has the app draw itself. The app and everything under it do no
//! I/O and never read the clock, so tests drive them directly.

mod action;
mod app;
mod canvas;
mod dialogs;
mod effect;
mod glyphs;
mod jobs;
mod keymap;
mod runtime;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::{App, Launch, Recording};
pub use runtime::run;
pub use screen::Place;

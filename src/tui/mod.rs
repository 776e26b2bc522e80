//! The screens. This is the only part that knows of ratatui and of the terminal.
//!
//! `runtime` sleeps until there is an `Event`, gives it to `App::update`, carries out the
//! `Effect`s that come back, and has the app draw itself. The app and everything under it never
//! wait for the disk or read the clock, so tests drive them directly.
//!
//! Imports point one way: `runtime`, `app`, `screens`, `dialogs`, `widgets`, `core`.

mod app;
mod core;
mod dialogs;
mod runtime;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

pub use self::core::Source;
pub use app::{Launch, Place};
pub use runtime::run;

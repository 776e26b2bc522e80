//! The screens. This is the only part that knows of ratatui and of the terminal.
//!
//! `runtime` sleeps until there is input, gives it to `App::update`, and has the app draw itself.
//! The app and the screens are told the time and never read the clock, so tests drive them directly.

mod app;
mod core;
mod dialogs;
mod runtime;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

pub use self::core::{Place, Tab};
pub use app::Launch;
pub use runtime::run;

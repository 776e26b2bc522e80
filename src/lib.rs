//! A domino duel and a combo stepper for the terminal.

pub mod combo;
pub mod domino;
pub mod scenario;

#[doc(hidden)]
pub mod engine;

mod cli;
mod store;
mod text;
mod tui;
mod words;

pub use cli::run;

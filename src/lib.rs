//! A domino duel and a combo stepper for the terminal.

pub mod combo;
pub mod domino;
pub mod scenario;

mod cli;
mod store;
mod text;
mod words;

pub use cli::run;

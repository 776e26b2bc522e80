//! What the user is working on, with no screen: a match in progress, an exercise, and their files.
//!
//! A [`Session`] knows whose turn it is, when the computer moves, and how undo and hints work.
//! `result` has what follows its end: the record, the series and the next match.

mod analysis;
mod backlog;
mod document;
mod endless;
mod exercises;
mod hint;
mod pars;
mod puzzle;
mod rejoin;
mod result;
mod source;
mod task;
#[cfg(test)]
mod tests;
mod turns;
mod values;

pub use analysis::{Analysis, AnalysisStart};
pub use backlog::Backlog;
pub use document::Document;
pub use endless::{Endless, generated_puzzle};
pub use exercises::Exercise;
pub use hint::Hint;
pub use puzzle::{Demand, Ending, Phase, Puzzle};
pub use rejoin::rejoin_autosave;
pub use result::{GameEnd, Summary, start_deal};
pub use source::Source;
#[cfg(test)]
pub use task::held::Held;
pub use task::{Task, Workers};
pub use turns::{Session, Turn};

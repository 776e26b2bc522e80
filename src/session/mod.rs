//! The state of what the user is working on, without any drawing or key handling: a match in
//! progress, a puzzle or an analysis, and the files that they are saved in.
//!
//! A [`Session`] is a match in progress. It knows whose turn it is, when the computer moves, and
//! how undo and hints work. The `result` module handles what follows a match: updating the player's
//! record of wins and losses, keeping the tally of a series of matches, and setting up the next
//! one.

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
pub use turns::{PAUSE_BEFORE_REPLY, Session, Turn};

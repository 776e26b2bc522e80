//! The computer player: exact values, moves by level, and the review of a game.
//!
//! `search` answers one question, "can the attacker still score this much?", on any `SearchBoard`.
//! There are two: `bits` packs a small board into a word and looks chains up in tables, and
//! `grid` takes any board. `solver` turns the answers into values and lines of play.
//!
//! Two facts give the bounds that make this quick. A chain never gets shorter when more dominoes
//! stand. And the defender can always fix in advance which dominoes to raise. The value itself is
//! not monotone, so no move is ever dropped for being shorter than another. Under follow, attacks
//! are not free and those bounds give way to the ones in `search/follow.rs`.
//!
//! `heuristics` are the ways in which people play, and `selfplay` measures what they lose.

mod analysis;
mod bits;
mod board;
mod cover;
mod future;
mod grid;
mod heuristics;
mod levels;
mod limits;
mod lines;
mod puzzles;
mod reason;
mod review;
mod rng;
mod search;
mod selfplay;
mod solver;
#[cfg(test)]
mod tests;
mod threats;
mod verdicts;

pub use crate::domino::terms::Passing;
pub use analysis::{Finding, analyse};
pub use future::Future;
pub use heuristics::Heuristic;
pub use levels::{Advice, advise, choose};
pub use limits::Limits;
pub(crate) use puzzles::{FoundPuzzle, find_puzzle};
pub use reason::Reason;
pub use review::{Review, patience};
pub use rng::Rng;
pub use selfplay::{Arena, Outcome, Style};
pub use solver::{Bounds, SOLVABLE_CELLS, Solution, Ties, solve, value};
pub(crate) use threats::Opening;
pub use verdicts::Verdict;

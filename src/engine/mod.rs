//! The computer player: exact values, moves by level, and the review of a game.
//!
//! `search` answers one question, "can the attacker still score this much?", on any `SearchBoard`.
//! There are two: `bits` packs a small board into a word and looks chains up in tables, and
//! `grid` takes any board. `solver` turns the answers into values and lines of play.
//!
//! Two facts give the bounds that make this quick. A chain never gets shorter when more dominoes
//! stand. And the defender can always fix in advance which dominoes to raise. The value itself is
//! not monotone, so no move is ever dropped for being shorter than another.

mod bits;
mod board;
mod cover;
mod grid;
mod levels;
mod lines;
mod review;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use crate::domino::terms::Passing;
pub use levels::{Advice, advise, choose};
pub use review::{Verdict, review};
pub use search::Limits;
pub use solver::{Bounds, SOLVABLE_CELLS, Solution, solve};

//! The computer player: it solves positions, chooses a move for each level, and reviews games.
//!
//! These terms are used throughout the engine:
//!
//! - A *leg* is a series of rounds on one board. In each round the attacker pushes a domino, and
//!   the defender then makes a *raise*, which stands one fallen domino up again.
//! - A *chain* is the dominoes that one push topples. Their number is the attack's *gain*.
//! - Under the *follow* rule, an attack must start in the row or column of the domino that was just
//!   raised. An attack that may start anywhere is *free*, as all are under the *classic* rule.
//! - A *pass* is a move that changes nothing, such as pushing a fallen domino.
//! - The *value* of a position is its minimax value: the attacker's final score if both sides play
//!   perfectly. *Par* is the value at the start of a leg.
//!
//! `search` is a null-window alpha-beta search with a transposition table. It answers one question,
//! "can the attacker still score this much?", on any `SearchBoard`. There are two such boards:
//! `bits` is a bitboard with lookup tables for small sizes, and `grid` handles any size. `solver`
//! asks that question repeatedly to find values and sequences of best moves.
//!
//! The search is quick because two bounds settle most positions without trying a move. The lower
//! bound (the *floor*) holds because a chain never gets shorter when more dominoes stand. The upper
//! bound (the *ceiling*) holds because the defender can always fix in advance which dominoes to
//! raise. The floor needs free attacks, so the follow rule has its own bounds in
//! `search/follow.rs`. A longer chain sometimes leads to a lower value, so the search never
//! discards a move merely because it topples fewer dominoes than another.
//!
//! `heuristics` holds simple strategies that a person might use, and `selfplay` measures how many
//! points they lose against perfect play.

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
pub(crate) use threats::RaisePreview;
pub use verdicts::Verdict;

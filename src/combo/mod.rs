//! The rules of the skill combos from problem 25497 of the Baekjoon Online Judge (BOJ).
//!
//! A combo is a sequence of skills, and scores a point for each skill that *fires*. A digit fires
//! on its own. A *lead-in* (`L` or `S`) scores nothing, and waits for its *finisher* (`R` or `K`),
//! which uses it up and fires. A finisher with no lead-in waiting *breaks* the sequence: neither it
//! nor any later skill fires.
//!
//! A [`Sequence`] can work out its score and where it breaks. The combo screen uses a `Trace`,
//! which also knows which lead-in each finisher uses, and the running totals after any skill.
//!
//! ```
//! use topple::combo::Sequence;
//!
//! let sequence: Sequence = "1LS2RRK34".parse()?;
//! assert_eq!(sequence.score(), 3);
//! assert_eq!(sequence.break_index(), Some(5)); // The second R has no L.
//! assert_eq!(sequence.repaired().to_string(), "1LS2RLRK34");
//! # Ok::<(), topple::combo::NotASkill>(())
//! ```

mod levels;
mod sequence;
mod skill;
mod tally;
mod trace;

pub use sequence::Sequence;
pub(crate) use skill::ByPair;
pub use skill::{NotASkill, Pair, Skill};
pub(crate) use tally::Tally;
pub(crate) use trace::{Fate, Trace};

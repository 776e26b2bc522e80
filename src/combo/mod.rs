//! The skill combos of BOJ 25497.
//!
//! A [`Sequence`] knows its score and where it breaks. The combo screen asks a `Trace` for more:
//! who pairs with whom, and the tally after any step.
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

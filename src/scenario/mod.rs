//! Reads and writes scenario files. A scenario file is an input to one of the two BOJ (Baekjoon
//! Online Judge) problems: a domino game or a combo. Games are saved in the same format.
//!
//! Every command and screen uses the same reader. It finds the inputs, which are called cases, in
//! whatever people paste or save, such as a web page or source code. If the text is ambiguous, it
//! reports that with a [`Diagnostic`].
//!
//! ```
//! use topple::scenario::{Content, Scenario};
//!
//! let scenario = Scenario::parse(b"Sample Input 1\r\n5\r\nl1rk9\r\n")?;
//! let Content::Combo(sequence) = scenario.content() else { panic!("not a combo") };
//! assert_eq!(sequence.score(), 2);
//! assert_eq!(scenario.to_string(), "5\nL1RK9\n");
//!
//! let error = Scenario::parse(b"3\n1X2").unwrap_err();
//! assert_eq!((error.line(), error.column()), (2, 2));
//! # Ok::<(), topple::scenario::Diagnostic>(())
//! ```

pub(crate) mod bundled;
mod cases;
mod deals;
mod diagnostic;
mod notes;
mod problem;
mod read;
mod write;

pub(crate) use cases::{Case, Cases};
pub(crate) use deals::Deal;
pub use diagnostic::Diagnostic;
pub(crate) use notes::{Caption, Game, Goal, Notes, Series};
pub use notes::{Content, Scenario};
pub(crate) use read::{Needs, bare_skills, read};

impl Scenario {
    /// Reads the first case in a file, whether it is a domino game or a combo. A domino game need
    /// not be finished: it may stop after the board or after any move.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        read(bytes, Needs::Board)?.into_first()
    }
}

//! Scenario files: the BOJ input formats, which are also how games are saved.
//!
//! One reader serves every command and screen. `decode` turns bytes into text, `scan` splits it
//! into tokens, `detect` skips titles and tells the kind, and `dominoes`, `skills` and `extras`
//! read the parts. It accepts input as people paste and save it, and answers anything that has
//! two readings with a [`Diagnostic`].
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
mod deals;
mod decode;
mod detect;
mod diagnostic;
mod dominoes;
mod extras;
mod notes;
mod problem;
mod scan;
mod skills;
mod write;

pub(crate) use deals::Deal;
pub(crate) use decode::decode;
pub use diagnostic::Diagnostic;
pub(crate) use notes::{Game, Goal, Notes};
pub(crate) use skills::bare_skills;

use crate::combo::Sequence;
use crate::domino::Record;
use detect::Kind;
use problem::{Fault, Problem};
use scan::Scanner;

/// What a scenario is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A board, with none, some or all of its moves.
    Domino(Record),
    /// A sequence of skills.
    Combo(Sequence),
}

/// The meaning of a scenario file. `Display` writes it as a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub(crate) content: Content,
    pub(crate) notes: Notes,
    pub(crate) warning: Option<Diagnostic>,
}

/// How much of a domino game a file must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Board,
    AllRounds,
}

impl Scenario {
    /// The most bytes that a file may hold.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a file of either kind. A domino game may stop after any move.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        Self::parse_needing(bytes, Needs::Board)
    }

    pub(crate) fn parse_needing(bytes: &[u8], needs: Needs) -> Result<Self, Diagnostic> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Diagnostic::new("", Fault::new(0..0, Problem::TooLarge)));
        }
        let text = decode::decode(bytes);
        Self::read(&text, needs).map_err(|fault| Diagnostic::new(&text, fault))
    }

    fn read(text: &str, needs: Needs) -> Result<Self, Fault> {
        // The version comes first, as a newer format may differ anywhere.
        let extras = extras::find(text)?;
        let mut scanner = Scanner::new(text);
        let (content, (notes, doubt)) = match detect::detect(&mut scanner)? {
            Kind::Domino => {
                let mut setup = dominoes::read(&mut scanner, needs)?;
                let noted = extras::apply(text, extras, Some(&mut setup))?;
                (
                    Content::Domino(
                        Record::checked(setup).expect("each part was checked as it was read"),
                    ),
                    noted,
                )
            }
            Kind::CountedCombo => {
                (Content::Combo(skills::counted(&mut scanner)?), extras::apply(text, extras, None)?)
            }
            Kind::BareCombo => {
                (Content::Combo(skills::bare(&mut scanner)?), extras::apply(text, extras, None)?)
            }
        };
        let ignored = scanner.token_on_any_line().map(|token| token.fault(Problem::Ignored));
        let warning = doubt.or(ignored).map(|fault| Diagnostic::new(text, fault));
        Ok(Self { content, notes, warning })
    }

    /// The game or the sequence.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Points at text after the scenario's end, which was ignored as BOJ solutions ignore it.
    pub fn warning(&self) -> Option<&Diagnostic> {
        self.warning.as_ref()
    }
}

impl From<Content> for Scenario {
    fn from(content: Content) -> Self {
        Self { content, notes: Notes::default(), warning: None }
    }
}

//! The types for the contents of a scenario file.
//!
//! A `Scenario` is a domino game or a combo, together with its `Notes`: what the file says besides
//! the game itself, such as a title, a puzzle's goal or the number of hints taken.

use std::hash::{BuildHasher, RandomState};

use super::diagnostic::Diagnostic;
use crate::combo::Sequence;
use crate::domino::{BySeat, Move, Record, Role};
use crate::words::Lang;

/// The version of the file format that topple writes. All versions up to this one can be read. The
/// key `board-2` is recognised from version 2 on, and `follow` from version 3 on.
pub(super) const FORMAT: u32 = 3;
/// The key of the line that gives the version, as in `# topple-format: 3`.
pub(super) const FORMAT_KEY: &str = "topple-format";

/// The exclusive upper bound on match ids. Ids are stored in JSON, and many JSON readers hold
/// numbers as `f64`, which would round much larger integers.
const MATCH_IDS: u64 = 1 << 52;

/// The main content of a scenario: a domino game or a combo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A board, with none, some or all of its moves.
    Domino(Record),
    /// A sequence of skills.
    Combo(Sequence),
}

/// The parsed contents of a scenario file. `Display` writes it in the file format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub(crate) content: Content,
    pub(crate) notes: Notes,
    pub(crate) warning: Option<Diagnostic>,
}

impl Scenario {
    /// The most bytes that a file may hold.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The domino game or the sequence of skills.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// A warning from reading the file, if there was one. For example, part of the text may be
    /// ambiguous, or may have been ignored although it could be data.
    pub fn warning(&self) -> Option<&Diagnostic> {
        self.warning.as_ref()
    }
}

impl From<Content> for Scenario {
    fn from(content: Content) -> Self {
        Self { content, notes: Notes::default(), warning: None }
    }
}

/// A title or a description, in English and in Korean. A language that the file does not give is an
/// empty string.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Caption {
    pub en: String,
    pub ko: String,
}

impl Caption {
    /// The text in `lang`, or else in the other language. `None` if both are empty.
    pub(crate) fn get(&self, lang: Lang) -> Option<&str> {
        let choices = match lang {
            Lang::En => [&self.en, &self.ko],
            Lang::Ko => [&self.ko, &self.en],
        };
        choices.into_iter().map(String::as_str).find(|text| !text.is_empty())
    }
}

/// The goal that makes a game a puzzle. The player takes `role`, and `par` is the attacker's score
/// under perfect play. An attacker must score at least par, and a defender must concede no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub role: Role,
    pub par: u32,
}

impl Goal {
    pub(crate) fn is_met_by(self, score: u32) -> bool {
        match self.role {
            Role::Attacker => score >= self.par,
            Role::Defender => score <= self.par,
        }
    }
}

/// What a file says besides the boards, terms and moves. It is saved in `# key: value` lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub title: Caption,
    pub about: Caption,
    pub goal: Option<Goal>,
    /// Whether a puzzle hides the preview of which dominoes a push would topple, because the
    /// preview would give the solution away.
    pub hides_previews: bool,
    /// How many hints each player has taken.
    pub hints: BySeat<u32>,
    /// Whether a move has been taken back.
    pub has_undone: bool,
    /// A random number that identifies this match, so that copies of it in different files are
    /// recognised as the same match. It is assigned when the first move is made.
    pub match_id: Option<u64>,
    /// Whether the match has been finished before. If so, finishing it again adds nothing to the
    /// player's record of results.
    pub is_counted: bool,
    /// The wins and draws in the earlier matches of the same series.
    pub series: Series,
}

/// The results of matches played one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub wins: BySeat<u32>,
    pub draws: u32,
}

impl Notes {
    /// Gives the match a random id, unless it already has one.
    pub(crate) fn ensure_match_id(&mut self) {
        self.match_id.get_or_insert_with(|| RandomState::new().hash_one(()) % MATCH_IDS);
    }

    /// The notes for restarting the game. The title, the description and the puzzle's settings are
    /// kept, and everything that records past play is reset.
    pub(crate) fn afresh(&self) -> Self {
        let Self { title, about, goal, hides_previews, .. } = self.clone();
        Self { title, about, goal, hides_previews, ..Self::default() }
    }
}

/// A domino game with its notes. Unlike a `Scenario`, it cannot be a combo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub record: Record,
    pub notes: Notes,
}

impl Game {
    /// The id of this match, or `None` for a puzzle or a game with no moves.
    ///
    /// If the file has moves but no id, the id is a hash of the board, seed and moves, so that the
    /// file counts as the same match each time it is opened.
    pub(crate) fn match_id(&self) -> Option<u64> {
        let Self { record, notes } = self;
        if notes.goal.is_some() || record.all_moves().is_empty() {
            return None;
        }
        Some(notes.match_id.unwrap_or_else(|| hash_of(record) % MATCH_IDS))
    }

    /// Whether this is the same match as `earlier`, with all of its moves and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.record, &earlier.record);
        (ours.board(), ours.second_board()) == (theirs.board(), theirs.second_board())
            && ours.all_moves().starts_with(theirs.all_moves())
            && self.match_id() == earlier.match_id()
    }
}

/// The FNV-1a hash of a game's heights, seed and moves. The hash is stored, so it must be the same
/// in every release, which the standard library's hasher does not promise.
fn hash_of(record: &Record) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let heights = record.board().heights().iter().map(|&height| u64::from(height));
    let moves = record.all_moves().iter().flat_map(|&played| {
        let way = match played {
            Move::Attack(_, direction) => u64::from(direction.letter()),
            Move::Raise(_) => 0,
        };
        [played.cell().row.into(), played.cell().col.into(), way]
    });
    let values = heights.chain([record.terms().seed]).chain(moves);
    let bytes = values.flat_map(u64::to_le_bytes);
    bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

impl From<Record> for Game {
    fn from(record: Record) -> Self {
        Self { record, notes: Notes::default() }
    }
}

impl From<Game> for Scenario {
    fn from(Game { record, notes }: Game) -> Self {
        Self { content: Content::Domino(record), notes, warning: None }
    }
}

impl Scenario {
    pub(crate) fn into_game(self) -> Option<Game> {
        match self.content {
            Content::Domino(record) => Some(Game { record, notes: self.notes }),
            Content::Combo(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_of_a_game_is_the_same_in_every_release() {
        let game = Scenario::parse(b"1 2 1\n2 1\n1 1 E\n1 2\n").unwrap().into_game().unwrap();
        assert_eq!(hash_of(&game.record), 0xed86_e7f0_c3eb_9a82);
    }
}

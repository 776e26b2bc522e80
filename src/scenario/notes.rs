//! A scenario, and what it says about itself.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState};

use super::diagnostic::Diagnostic;
use crate::combo::Sequence;
use crate::domino::{BySeat, Record, Role};
use crate::words::Lang;

/// The version of the format that is written. Every version is read: `board-2` counts from
/// version 2, and `follow` from version 3.
pub(super) const FORMAT: u32 = 3;
pub(super) const FORMAT_KEY: &str = "topple-format";

/// The id of a match is below this, so that any reader of JSON holds it exactly.
const MATCH_IDS: u64 = 1 << 52;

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

impl Scenario {
    /// The most bytes that a file may hold.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The game or the sequence.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Points at text that has another reading, or that was ignored although it could be data.
    pub fn warning(&self) -> Option<&Diagnostic> {
        self.warning.as_ref()
    }
}

impl From<Content> for Scenario {
    fn from(content: Content) -> Self {
        Self { content, notes: Notes::default(), warning: None }
    }
}

/// A text in English and, if the file has one, in Korean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Caption {
    pub en: String,
    pub ko: String,
}

impl Caption {
    pub(crate) fn get(&self, lang: Lang) -> Option<&str> {
        let choices = match lang {
            Lang::En => [&self.en, &self.ko],
            Lang::Ko => [&self.ko, &self.en],
        };
        choices.into_iter().map(String::as_str).find(|text| !text.is_empty())
    }
}

/// What makes a game a puzzle: the player's side, and the attacker's score under perfect play.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub title: Caption,
    pub about: Caption,
    pub goal: Option<Goal>,
    /// Whether a puzzle is to be solved without the previews of chains, which would give it away.
    pub hides_previews: bool,
    /// How many hints each player has taken.
    pub hints: BySeat<u32>,
    /// Whether a move has been taken back.
    pub has_undone: bool,
    /// Tells this match from every other, in whichever file it is found. A match gets its id, a
    /// random number, with its first move.
    pub match_id: Option<u64>,
    /// Whether finishing the match adds nothing to the player's record, because the match has been
    /// finished before.
    pub is_counted: bool,
    /// How the matches before this one ended.
    pub series: Series,
}

/// The results of matches played one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub wins: BySeat<u32>,
    pub draws: u32,
}

impl Notes {
    /// Gives a match that has just begun its id.
    pub(crate) fn ensure_match_id(&mut self) {
        self.match_id.get_or_insert_with(|| RandomState::new().hash_one(()) % MATCH_IDS);
    }

    /// These notes for a game that starts again.
    pub(crate) fn afresh(&self) -> Self {
        let Self { title, about, goal, hides_previews, .. } = self.clone();
        Self { title, about, goal, hides_previews, ..Self::default() }
    }
}

/// A scenario that is known to be about dominoes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub record: Record,
    pub notes: Notes,
}

impl Game {
    /// The id of this match. A file that has moves and no id gets one from its content, so that it
    /// is the same match each time it is opened. A puzzle and a game with no move have none.
    pub(crate) fn match_id(&self) -> Option<u64> {
        let Self { record, notes } = self;
        if notes.goal.is_some() || record.all_moves().is_empty() {
            return None;
        }
        let content = (record.board().heights(), record.terms().seed, record.all_moves());
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        Some(notes.match_id.unwrap_or_else(|| hasher.hash_one(content) % MATCH_IDS))
    }

    /// Whether this is the same match as `earlier`, with all of its moves and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.record, &earlier.record);
        (ours.board(), ours.second_board()) == (theirs.board(), theirs.second_board())
            && ours.all_moves().starts_with(theirs.all_moves())
            && self.match_id() == earlier.match_id()
    }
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

//! The scenarios and puzzles that are built into the binary.

use super::{Content, Game, Scenario};

/// A bundled file: its name without `.txt`, and its contents.
pub(crate) type File = (&'static str, &'static str);

macro_rules! embed {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".txt")))),+]
    };
}

const SCENARIOS: &[File] = embed!("scenarios":
    "reach", "relay", "gaps", "second-fall", "wasted-turns", "full-match",
    "crossed-pairs", "one-each", "left-waiting", "long-break",
);

/// The puzzles in five groups: lessons for the classic game, lessons for the follow game, and then
/// easy, medium and hard puzzles. The player's progress is stored under these file names, so
/// renaming a puzzle would mark it as unsolved.
pub(crate) const PUZZLES: [&[File]; 5] = [
    embed!("puzzles": "learn-reach", "learn-gaps", "learn-defence", "learn-sweep"),
    embed!("puzzles": "follow-steer", "follow-lock", "follow-reserve", "follow-shorter"),
    embed!("puzzles": "patience", "two-tall-ones", "harmless", "crossroads", "dead-corner", "small-change"),
    embed!("puzzles": "long-way-round", "half-measures", "quiet-move", "false-friend", "decoy", "tall-order", "narrow-street"),
    embed!("puzzles": "sacrifice", "iron-wall", "slow-burn", "needle", "last-word", "clockwork", "forced-hand"),
];

/// Parses each of `files`, and pairs the scenario with the file's name. A file that does not parse
/// would be skipped silently, but a test checks that there is no such file.
pub(crate) fn parsed(files: &'static [File]) -> impl Iterator<Item = (&'static str, Scenario)> {
    files.iter().filter_map(|&(name, text)| Some((name, Scenario::parse(text.as_bytes()).ok()?)))
}

pub(crate) fn scenarios() -> impl Iterator<Item = (&'static str, Scenario)> {
    parsed(SCENARIOS)
}

pub(crate) fn puzzles() -> impl Iterator<Item = (&'static str, Scenario)> {
    PUZZLES.into_iter().flat_map(parsed)
}

/// The name of the bundled puzzle that is being played in `game`, or `None` if `game` is not one of
/// them. The puzzle is recognised by its goal, board, opening moves and terms.
pub(crate) fn puzzle_name(game: &Game) -> Option<&'static str> {
    let is_attempted = |puzzle: &Scenario| {
        let Content::Domino(record) = &puzzle.content else { return false };
        puzzle.notes.goal == game.notes.goal
            && record.board() == game.record.board()
            && game.record.given() == record.given()
            && game.record.moves().starts_with(record.moves())
            && record.terms() == game.record.terms()
    };
    game.notes
        .goal
        .and_then(|_| puzzles().find(|(_, puzzle)| is_attempted(puzzle)))
        .map(|(name, _)| name)
}

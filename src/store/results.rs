//! The player's record, kept in `record.json`: their wins, draws and losses for each rule and
//! opponent. This is unrelated to the type `Record`, which holds the moves of one game.
//!
//! A match is added in two steps. It is "counted" as a win, a draw or a loss as soon as it ends.
//! Later, the engine's review of its moves shows whether each attacker made par, which is the score
//! under perfect play.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::{BySeat, Level, Match, Record, Role, Rule, Seat, Terms};
use crate::engine::{Review, SOLVABLE_CELLS};
use crate::scenario::{Game, Notes, Scenario};

const FILE: &str = "record.json";
const VERSION: u32 = 1;
/// How many of the latest match outcomes are kept for each pairing.
const RECENT: usize = 8;

/// The contents of `record.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    version: u32,
    tallies: Vec<OpponentRecord>,
    /// The matches that have been counted but not yet reviewed, oldest first. Each is stored as the
    /// text of a saved game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreviewed: Vec<String>,
    /// The ids of all counted matches, so that finishing a copy of a match does not count it again.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    counted: BTreeSet<u64>,
}

/// A match that has been counted and is waiting for its review.
pub struct Unreviewed {
    /// The match's entry in `Results::unreviewed`, by which it is found again and removed.
    saved_game: String,
    pub game: Game,
}

/// The key under which matches are tallied together: the rule, the opponent, and whether any help
/// was used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// `true` for the follow rule, and `false` for the classic rule.
    follow: bool,
    /// The name of the opponent's level, such as `human` or `hard`.
    level: String,
    /// The opponent's name if the opponent is a person, and otherwise empty.
    name: String,
    /// The player's own name if the opponent is a person, and otherwise `None`. A stored record
    /// against a person may lack this name. That record is adopted by the next player to finish a
    /// match against that person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_name: Option<String>,
    /// Whether either player took a hint or undid a move.
    aided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Won,
    Drawn,
    Lost,
}

/// The wins, draws and losses in all matches with one `Pairing`, from the player's point of view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpponentRecord {
    #[serde(flatten)]
    pairing: Pairing,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The number of legs that the player attacked in, counting only matches whose review was fully
    /// proved. Each such match adds one.
    pub legs: u32,
    /// How many of those legs the player scored par or more in.
    pub legs_at_par: u32,
    /// The number of legs that the opponent attacked in, counted in the same way as `legs`.
    #[serde(default)]
    pub their_legs: u32,
    /// How many of those legs the opponent scored par or more in.
    #[serde(default)]
    pub their_legs_at_par: u32,
    /// The outcomes of the last `RECENT` matches, oldest first.
    outcomes: Vec<Outcome>,
    /// Not used. The field is part of version 1 of the file, so it is written back as it was read.
    given_away: Vec<u32>,
}

impl Pairing {
    /// The seat of "the player", from whose point of view a match on `terms` is tallied. That is
    /// the person in a match against the computer, and player one in a match between two people.
    pub fn seat(terms: &Terms) -> Seat {
        if terms.player(Seat::One).level == Level::Human { Seat::One } else { Seat::Two }
    }

    pub fn of(record: &Record, notes: &Notes) -> Self {
        Self::new(record.terms(), notes.has_undone || notes.hints != BySeat::default())
    }

    pub fn new(terms: &Terms, aided: bool) -> Self {
        let [own, opponent] =
            [Self::seat(terms), Self::seat(terms).other()].map(|seat| terms.player(seat));
        let is_person = opponent.level == Level::Human;
        Self {
            follow: terms.rule == Rule::Follow,
            level: opponent.level.name().into(),
            name: if is_person { opponent.name.clone() } else { String::new() },
            own_name: is_person.then(|| own.name.clone()),
            aided,
        }
    }

    /// Whether the record stored under this pairing is the one to use for matches of `wanted`. The
    /// two must be equal, except that a stored pairing without `own_name` accepts any `own_name`.
    fn serves(&self, wanted: &Self) -> bool {
        self == wanted || *self == Self { own_name: None, ..wanted.clone() }
    }
}

impl OpponentRecord {
    fn add_outcome(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Drawn => &mut self.drawn,
            Outcome::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);
        self.outcomes.push(outcome);
        self.outcomes.drain(..self.outcomes.len().saturating_sub(RECENT));
    }

    fn add_review(&mut self, [made_par, they_made_par]: [bool; 2]) {
        self.their_legs = self.their_legs.saturating_add(1);
        self.their_legs_at_par = self.their_legs_at_par.saturating_add(they_made_par.into());
        self.legs = self.legs.saturating_add(1);
        self.legs_at_par = self.legs_at_par.saturating_add(made_par.into());
    }

    /// The next harder computer level, to be offered if the player has won at least three of the
    /// last four matches. Returns `None` otherwise, or if there is no harder level.
    pub fn next_level(&self) -> Option<Level> {
        let wins = self.outcomes.iter().rev().take(4).filter(|&&outcome| outcome == Outcome::Won);
        if wins.count() >= 3 { Level::named(&self.pairing.level)?.above() } else { None }
    }

    /// The next easier computer level, to be offered if the player has lost the last four matches.
    /// Returns `None` otherwise, or if there is no easier level.
    pub fn easier_level(&self) -> Option<Level> {
        if self.outcomes.ends_with(&[Outcome::Lost; 4]) {
            Level::named(&self.pairing.level)?.below()
        } else {
            None
        }
    }
}

impl Results {
    /// Reads the record. A missing or empty file gives an empty record. A file that is damaged or
    /// has another `version`, such as a later release's, is an error, so that it is never
    /// overwritten.
    pub fn load(state: &Path) -> Result<Self, FileError> {
        file::read_json(&state.join(FILE), |results: &Self| results.version == VERSION)
    }

    /// Counts a finished match as a win, a draw or a loss. Returns the updated record, and `false`
    /// if the match had already been counted.
    ///
    /// If the board is small enough to solve, the match is also queued for review, and
    /// [`Results::add_review`] later adds whether each player made par.
    pub fn add_match(state: &Path, game: &Game) -> Result<(Self, bool), FileError> {
        let outcome = match Match::new(game.record.clone()).leader() {
            Some(winner) if winner == Pairing::seat(game.record.terms()) => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        };
        let mut is_new = false;
        let results = Self::update(state, |results| {
            is_new = game.notes.match_id.is_none_or(|id| results.counted.insert(id));
            if !is_new {
                return;
            }
            results.record_mut(Pairing::of(&game.record, &game.notes)).add_outcome(outcome);
            if game.record.board().size().area() <= SOLVABLE_CELLS {
                results.unreviewed.push(Scenario::from(game.clone()).to_string());
            }
        })?;
        Ok((results, is_new))
    }

    /// Removes a match from the queue for review and, if `review` is fully proved, adds to the
    /// record whether each player made par. A match with a missing or unproved review is still
    /// removed. If another topple process has already removed the match, nothing changes. Returns
    /// the updated record.
    pub fn add_review(
        state: &Path,
        Unreviewed { saved_game, game }: &Unreviewed,
        review: Option<&Review>,
    ) -> Result<Self, FileError> {
        let terms = game.record.terms();
        let seat = Pairing::seat(terms);
        let made_par = [seat, seat.other()].map(|seat| {
            let leg = terms.leg_of(seat, Role::Attacker);
            let par = review.and_then(|review| review.at_start_of(leg)).map(|start| start.value);
            Match::new(game.record.clone()).score(seat) >= par
        });
        Self::update(state, |results| {
            let Some(index) = results.unreviewed.iter().position(|other| other == saved_game)
            else {
                return;
            };
            results.unreviewed.remove(index);
            if review.is_some_and(Review::is_proved) {
                results.record_mut(Pairing::of(&game.record, &game.notes)).add_review(made_par);
            }
        })
    }

    /// The oldest match that is waiting for its review. Entries that cannot be parsed are skipped.
    pub fn unreviewed(&self) -> Option<Unreviewed> {
        self.unreviewed.iter().find_map(|saved_game| {
            let game = Scenario::parse(saved_game.as_bytes()).ok()?.into_game()?;
            Some(Unreviewed { saved_game: saved_game.clone(), game })
        })
    }

    /// Locks and rereads the file, applies `change`, and writes and returns the result. Rereading
    /// keeps anything that another topple process has added.
    fn update(state: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, FileError> {
        let _ours = Lock::wait_for(&state.join(FILE))?;
        let mut results = Self { version: VERSION, ..Self::load(state)? };
        change(&mut results);
        file::save(&state.join(FILE), &serde_json::json!(results))?;
        Ok(results)
    }

    /// The record for `pairing`, which is created if there is none. A stored record without
    /// `own_name` takes the name in `pairing`.
    fn record_mut(&mut self, pairing: Pairing) -> &mut OpponentRecord {
        let record = match self.tallies.iter().position(|record| record.pairing.serves(&pairing)) {
            Some(index) => &mut self.tallies[index],
            None => self.tallies.push_mut(OpponentRecord::default()),
        };
        record.pairing = pairing;
        record
    }

    pub fn of(&self, pairing: &Pairing) -> Option<&OpponentRecord> {
        self.tallies.iter().find(|record| record.pairing.serves(pairing))
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    fn against(level: Level) -> Pairing {
        let mut terms = Terms::default();
        terms.players[1].level = level;
        Pairing::new(&terms, false)
    }

    #[test]
    fn windows_that_add_at_once_lose_nothing() {
        let state = tempfile::tempdir().unwrap();
        let win = || {
            Results::update(state.path(), |results| {
                results.record_mut(against(Level::Easy)).add_outcome(Outcome::Won)
            })
        };
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| (0..5).for_each(|_| drop(win().unwrap())));
            }
        });
        let results = Results::load(state.path()).unwrap();
        let record = results.of(&against(Level::Easy)).unwrap();
        assert_eq!((record.won, record.next_level()), (15, Some(Level::Casual)));
    }

    #[test]
    fn each_two_people_have_their_own_record_and_one_without_the_first_name_is_kept() {
        let pair = |own: &str| {
            let mut terms = Terms::default();
            (terms.players[0].name, terms.players[1].name) = (own.into(), "B".into());
            Pairing::new(&terms, false)
        };
        let mut results = Results::default();
        for pairing in [Pairing { own_name: None, ..pair("") }, pair("A"), pair("C")] {
            results.record_mut(pairing).add_outcome(Outcome::Won);
        }
        let won = ["A", "C", "D"].map(|own| results.of(&pair(own)).map(|record| record.won));
        assert_eq!(won, [Some(2), Some(1), None]);
    }

    #[test]
    fn version_1_opens_and_a_later_one_is_left_alone() {
        let state = tempfile::tempdir().unwrap();
        let first = include_str!("../tests/fixtures/record-1.json");
        fs::write(state.path().join(FILE), first).unwrap();
        let results = Results::load(state.path()).unwrap();
        assert_eq!(results.of(&against(Level::Normal)).unwrap().given_away, [7, 4, 0]);

        let later = first.replace("\"version\":1", "\"version\":2");
        fs::write(state.path().join(FILE), &later).unwrap();
        assert!(Results::update(state.path(), |_| ()).is_err());
        assert_eq!(fs::read_to_string(state.path().join(FILE)).unwrap(), later);
    }
}

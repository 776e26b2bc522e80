//! The player's record: how their matches have gone, for each game and opponent.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::{BySeat, Level, Match, Record, Role, Rule, Seat, Terms};
use crate::engine::{Review, SOLVABLE_CELLS};
use crate::scenario::{Game, Notes, Scenario};

const FILE: &str = "record.json";
const VERSION: u32 = 1;
/// How many of the latest outcomes are kept.
const RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    version: u32,
    tallies: Vec<OpponentRecord>,
    /// The matches that are counted and still await their review, as saved games, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreviewed: Vec<String>,
    /// The ids of the matches that are counted, so that no copy of one counts again.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    counted: BTreeSet<u64>,
}

/// A match that is counted, and awaits its review.
pub struct Unreviewed {
    saved_game: String,
    pub game: Game,
}

/// Which matches are counted together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    follow: bool,
    level: String,
    /// The name of an opponent who is a person.
    name: String,
    /// Against a person, the player's own name. A record without it goes to whoever plays next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_name: Option<String>,
    /// Whether a hint or undo was used.
    aided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpponentRecord {
    #[serde(flatten)]
    pairing: Pairing,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The player's attacks in the matches whose review was proved, and those that made par.
    pub legs: u32,
    pub legs_at_par: u32,
    /// The same for the opponent.
    #[serde(default)]
    pub their_legs: u32,
    #[serde(default)]
    pub their_legs_at_par: u32,
    /// Of the latest matches, oldest first.
    outcomes: Vec<Outcome>,
    /// Part of version 1 of the file, which is written back as it was read.
    given_away: Vec<u32>,
}

impl Pairing {
    /// Whose record a match on `terms` is part of: the person's, or of two, the first one's.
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

    /// Whether a record with this pairing is the one for matches of `wanted`.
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

    /// The level above this opponent, once three of the last four matches have been won.
    pub fn next_level(&self) -> Option<Level> {
        let wins = self.outcomes.iter().rev().take(4).filter(|&&outcome| outcome == Outcome::Won);
        if wins.count() >= 3 { Level::named(&self.pairing.level)?.above() } else { None }
    }

    /// The level below this opponent, after four losses running.
    pub fn easier_level(&self) -> Option<Level> {
        if self.outcomes.ends_with(&[Outcome::Lost; 4]) {
            Level::named(&self.pairing.level)?.below()
        } else {
            None
        }
    }
}

impl Results {
    /// A file that is damaged, or is a later release's, is an error, so it is never written over.
    pub fn load(state: &Path) -> Result<Self, FileError> {
        let path = state.join(FILE);
        let bytes = file::read_own(&path)?;
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(results) if results.version == VERSION => Ok(results),
            _ => Err(FileError::Read(path, ErrorKind::InvalidData.into())),
        }
    }

    /// Counts a finished match, and returns whether it was new to the record. Its par waits for
    /// [`Results::add_review`].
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

    /// Adds what `review` proves, unless another window has done so. Either way the wait is over.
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

    /// The oldest match that awaits its review.
    pub fn unreviewed(&self) -> Option<Unreviewed> {
        self.unreviewed.iter().find_map(|saved_game| {
            let game = Scenario::parse(saved_game.as_bytes()).ok()?.into_game()?;
            Some(Unreviewed { saved_game: saved_game.clone(), game })
        })
    }

    /// Makes `change` to what the file holds now, which another window may have added to.
    fn update(state: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, FileError> {
        let _ours = Lock::on_shared(&state.join(FILE))?;
        let mut results = Self { version: VERSION, ..Self::load(state)? };
        change(&mut results);
        file::save(&state.join(FILE), &serde_json::json!(results))?;
        Ok(results)
    }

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

//! The player's record: how their matches have gone, for each game and opponent.

use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::{Level, Rule, Seat, Terms};

const FILE: &str = "record.json";
const VERSION: u32 = 1;
/// How many of the latest matches make a trend.
const RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    version: u32,
    tallies: Vec<Tally>,
}

/// Which matches are counted together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    follow: bool,
    level: String,
    /// The name of an opponent who is a person.
    name: String,
    /// Whether a hint or undo was used.
    aided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    #[serde(flatten)]
    pairing: Pairing,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The player's attacks in the matches whose review was proved, and those that made par.
    pub legs: u32,
    pub legs_at_par: u32,
    /// Of the latest matches, oldest first.
    outcomes: Vec<Outcome>,
    pub given_away: Vec<u32>,
}

impl Pairing {
    /// Whose record a match on `terms` is part of: the person's, or of two, the first one's.
    pub fn seat(terms: &Terms) -> Seat {
        if terms.player(Seat::One).level == Level::Human { Seat::One } else { Seat::Two }
    }

    pub fn new(terms: &Terms, aided: bool) -> Self {
        let opponent = terms.player(Self::seat(terms).other());
        let name =
            if opponent.level == Level::Human { opponent.name.clone() } else { String::new() };
        Self {
            follow: terms.rule == Rule::Follow,
            level: opponent.level.name().into(),
            name,
            aided,
        }
    }
}

impl Tally {
    pub fn add_outcome(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Drawn => &mut self.drawn,
            Outcome::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);
        push_recent(&mut self.outcomes, outcome);
    }

    pub fn add_review(&mut self, made_par: bool, given_away: u32) {
        self.legs = self.legs.saturating_add(1);
        self.legs_at_par = self.legs_at_par.saturating_add(made_par.into());
        push_recent(&mut self.given_away, given_away);
    }

    /// The level above this opponent, once three of the last four matches have been won.
    pub fn next_level(&self) -> Option<Level> {
        let wins = self.outcomes.iter().rev().take(4).filter(|&&outcome| outcome == Outcome::Won);
        Level::named(&self.pairing.level)?.above().filter(|_| wins.count() >= 3)
    }
}

fn push_recent<T>(recent: &mut Vec<T>, latest: T) {
    recent.push(latest);
    recent.drain(..recent.len().saturating_sub(RECENT));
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

    /// Makes `change` to a tally as the file has it now, which another window may have added to.
    pub fn update(
        state: &Path,
        pairing: Pairing,
        change: impl FnOnce(&mut Tally),
    ) -> Result<Self, FileError> {
        let _ours = Lock::on_shared(&state.join(FILE))?;
        let mut results = Self { version: VERSION, ..Self::load(state)? };
        let mut tally =
            results.of(&pairing).cloned().unwrap_or(Tally { pairing, ..Tally::default() });
        change(&mut tally);
        results.tallies.retain(|other| other.pairing != tally.pairing);
        results.tallies.push(tally);
        file::save(&state.join(FILE), &serde_json::json!(results))?;
        Ok(results)
    }

    pub fn of(&self, pairing: &Pairing) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.pairing == *pairing)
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
            Results::update(state.path(), against(Level::Easy), |tally| {
                tally.add_outcome(Outcome::Won)
            })
        };
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| (0..5).for_each(|_| drop(win().unwrap())));
            }
        });
        let results = Results::load(state.path()).unwrap();
        let tally = results.of(&against(Level::Easy)).unwrap();
        assert_eq!((tally.won, tally.next_level()), (15, Some(Level::Casual)));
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
        assert!(Results::update(state.path(), against(Level::Normal), |_| ()).is_err());
        assert_eq!(fs::read_to_string(state.path().join(FILE)).unwrap(), later);
    }
}

//! The player's record: how their matches have gone, for each game and opponent.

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
/// How many of the latest matches make a trend.
const RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    version: u32,
    tallies: Vec<Tally>,
    /// The matches that are counted and still await their review, as saved games, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreviewed: Vec<String>,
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
pub struct Tally {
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
    /// The points that the player gave away in each of those.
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
    fn add_outcome(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Drawn => &mut self.drawn,
            Outcome::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);
        push_recent(&mut self.outcomes, outcome);
    }

    fn add_review(&mut self, [made_par, they_made_par]: [bool; 2], given_away: u32) {
        self.their_legs = self.their_legs.saturating_add(1);
        self.their_legs_at_par = self.their_legs_at_par.saturating_add(they_made_par.into());
        self.legs = self.legs.saturating_add(1);
        self.legs_at_par = self.legs_at_par.saturating_add(made_par.into());
        push_recent(&mut self.given_away, given_away);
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

    /// Counts a finished match. Its par and the points given away wait for [`Results::add_review`].
    pub fn add_match(state: &Path, game: &Game) -> Result<Self, FileError> {
        let outcome = match Match::new(game.record.clone()).leader() {
            Some(winner) if winner == Pairing::seat(game.record.terms()) => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        };
        Self::update(state, |results| {
            results.tally_mut(Pairing::of(&game.record, &game.notes)).add_outcome(outcome);
            if game.record.board().size().area() <= SOLVABLE_CELLS {
                results.unreviewed.push(Scenario::from(game.clone()).to_string());
            }
        })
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
            let first_move =
                terms.leg_of(seat, Role::Attacker) * game.record.board().moves_per_leg();
            let par = review.and_then(|review| review.before(first_move)).map(|start| start.value);
            Match::new(game.record.clone()).score(seat) >= par
        });
        let given_away = review.and_then(|review| review.given_away_by(seat, terms));
        Self::update(state, |results| {
            let Some(index) = results.unreviewed.iter().position(|other| other == saved_game)
            else {
                return;
            };
            results.unreviewed.remove(index);
            if let Some(given_away) = given_away {
                results
                    .tally_mut(Pairing::of(&game.record, &game.notes))
                    .add_review(made_par, given_away);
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

    fn tally_mut(&mut self, pairing: Pairing) -> &mut Tally {
        match self.tallies.iter().position(|tally| tally.pairing == pairing) {
            Some(index) => &mut self.tallies[index],
            None => self.tallies.push_mut(Tally { pairing, ..Tally::default() }),
        }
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
            Results::update(state.path(), |results| {
                results.tally_mut(against(Level::Easy)).add_outcome(Outcome::Won)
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
        assert!(Results::update(state.path(), |_| ()).is_err());
        assert_eq!(fs::read_to_string(state.path().join(FILE)).unwrap(), later);
    }
}

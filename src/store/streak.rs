//! How the player is doing at the endless puzzles: their level, their streak and their best streak.

use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::PuzzleLevel;

const FILE: &str = "streak.json";
/// The level rises after this many puzzles solved in a row at it.
const SOLVED_TO_RISE: u32 = 3;
/// The level falls after this many puzzles missed in a row at it.
const MISSED_TO_FALL: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    /// The number of the level. A new player's file has none.
    level: Option<u8>,
    /// How many puzzles in a row have been solved at the first try, without a hint.
    pub current: u32,
    pub best: u32,
    solved_at_level: u32,
    missed_at_level: u32,
}

impl Streak {
    /// A damaged file is an error, so that it is never written over.
    pub fn load(state: &Path) -> Result<Self, FileError> {
        let path = state.join(FILE);
        let bytes = file::read_own(&path)?;
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        serde_json::from_slice(&bytes)
            .map_err(|_| FileError::Read(path, ErrorKind::InvalidData.into()))
    }

    /// Adds a puzzle to what the file holds now, which another window may have changed.
    pub fn add_to_file(state: &Path, is_solved: bool) -> Result<Self, FileError> {
        let _ours = Lock::on_shared(&state.join(FILE))?;
        let mut streak = Self::load(state)?;
        streak.add(is_solved);
        file::save(&state.join(FILE), &serde_json::json!(streak))?;
        Ok(streak)
    }

    pub fn level(self) -> PuzzleLevel {
        self.level.and_then(PuzzleLevel::numbered).unwrap_or_default()
    }

    pub fn add(&mut self, is_solved: bool) {
        let one_more_if = |goes_on, count: u32| if goes_on { count.saturating_add(1) } else { 0 };
        self.current = one_more_if(is_solved, self.current);
        self.best = self.best.max(self.current);
        self.solved_at_level = one_more_if(is_solved, self.solved_at_level);
        self.missed_at_level = one_more_if(!is_solved, self.missed_at_level);
        if self.solved_at_level >= SOLVED_TO_RISE {
            self.go_to_level(self.level().number() + 1);
        } else if self.missed_at_level >= MISSED_TO_FALL {
            self.go_to_level(self.level().number() - 1);
        }
    }

    fn go_to_level(&mut self, number: u8) {
        if PuzzleLevel::numbered(number).is_some() {
            *self = Self { level: Some(number), solved_at_level: 0, missed_at_level: 0, ..*self };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_solved_raise_the_level_and_two_missed_lower_it_within_its_range() {
        let mut streak = Streak::default();
        let mut levels = String::new();
        for outcome in "xxooooxoooxxxxxx".chars() {
            streak.add(outcome == 'o');
            levels += &streak.level().number().to_string();
        }
        assert_eq!((&*levels, streak.current, streak.best), ("1111222223322111", 0, 4));
        (0..30).for_each(|_| streak.add(true));
        assert_eq!((streak.level(), streak.best), (PuzzleLevel::DeepPush, 30));
    }
}

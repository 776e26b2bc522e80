//! The player's progress in the endless (generated) puzzles: their difficulty level, their current
//! streak of solved puzzles, and their best streak.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::PuzzleLevel;

const FILE: &str = "streak.json";
/// The level goes up after this many puzzles in a row are solved at the current level.
const SOLVED_TO_RISE: u32 = 3;
/// The level goes down after this many puzzles in a row are missed at the current level.
const MISSED_TO_FALL: u32 = 2;

/// The contents of `streak.json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    /// The number of the current level. It is `None`, meaning the default level, until the player's
    /// level first changes.
    level: Option<u8>,
    /// How many puzzles in a row have been solved at the first try, without a hint.
    pub current: u32,
    pub best: u32,
    solved_at_level: u32,
    missed_at_level: u32,
}

impl Streak {
    /// Reads the streak. A missing or empty file gives a new streak. A damaged file is an error, so
    /// that it is never overwritten.
    pub fn load(state: &Path) -> Result<Self, FileError> {
        file::read_json(&state.join(FILE), |_| true)
    }

    /// Adds a solved or missed puzzle to the streak on the disk, and returns the new streak. The
    /// file is locked and reread first, because another topple process may have changed it.
    pub fn add_to_file(state: &Path, is_solved: bool) -> Result<Self, FileError> {
        let _ours = Lock::wait_for(&state.join(FILE))?;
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

    /// Changes to level `number`. Does nothing if there is no such level.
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

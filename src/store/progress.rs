//! Which puzzles the player has solved. The file has one puzzle name on each line, followed by
//! `(hint)` if the puzzle was solved with a hint.

use std::collections::BTreeSet;
use std::path::Path;

use super::file::{self, FileError};
use super::lock::Lock;

const FILE: &str = "solved-puzzles.txt";
const HINTED: &str = " (hint)";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solved {
    Unaided,
    WithHint,
}

/// The contents of `solved-puzzles.txt`.
#[derive(Default)]
pub struct Progress {
    lines: BTreeSet<String>,
}

impl Progress {
    pub fn load(state: &Path) -> Result<Self, FileError> {
        let bytes = file::read_own(&state.join(FILE))?;
        Ok(Self { lines: String::from_utf8_lossy(&bytes).lines().map(String::from).collect() })
    }

    /// How the puzzle called `name` was solved, or `None` if it is unsolved. If it has been solved
    /// both with and without a hint, the result is `Unaided`.
    pub fn of(&self, name: &str) -> Option<Solved> {
        [Solved::Unaided, Solved::WithHint]
            .into_iter()
            .find(|&way| self.lines.contains(&line(name, way)))
    }

    /// Records that the puzzle called `name` was solved. The file is locked and reread first, to
    /// keep anything that another topple process has added.
    pub fn add(state: &Path, name: &str, way: Solved) -> Result<(), FileError> {
        let _ours = Lock::wait_for(&state.join(FILE))?;
        let Self { mut lines } = Self::load(state)?;
        lines.insert(line(name, way));
        file::save(
            &state.join(FILE),
            &lines.into_iter().map(|line| line + "\n").collect::<String>(),
        )
    }
}

fn line(name: &str, way: Solved) -> String {
    match way {
        Solved::Unaided => name.into(),
        Solved::WithHint => format!("{name}{HINTED}"),
    }
}

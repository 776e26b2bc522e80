//! Which puzzles have been solved: one name on each line of a file, marked if it took a hint.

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

#[derive(Default)]
pub struct Progress {
    lines: BTreeSet<String>,
}

impl Progress {
    pub fn load(state: &Path) -> Result<Self, FileError> {
        let bytes = file::read_own(&state.join(FILE))?;
        Ok(Self { lines: String::from_utf8_lossy(&bytes).lines().map(String::from).collect() })
    }

    /// The best way in which a puzzle has been solved.
    pub fn of(&self, name: &str) -> Option<Solved> {
        [Solved::Unaided, Solved::WithHint]
            .into_iter()
            .find(|&way| self.lines.contains(&line(name, way)))
    }

    /// Adds to what the file holds now, which another window may have changed.
    pub fn add(state: &Path, name: &str, way: Solved) -> Result<(), FileError> {
        let _ours = Lock::on_shared(&state.join(FILE))?;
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

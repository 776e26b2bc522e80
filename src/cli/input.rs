//! Loads a file named on the command line, and picks a case from it. A *case* is one of the games
//! or combos in a file, which may hold several.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{CaseNumber, Look};
use super::{Error, environment, say};
use crate::check::Language;
use crate::scenario::{Cases, Diagnostic, Game, Needs, Scenario};
use crate::store::file::{self, FileError};

/// A file that has been read and split into its cases.
pub struct InputFile {
    path: PathBuf,
    look: Look,
    pub cases: Cases,
}

impl InputFile {
    pub fn load(path: &Path, needs: Needs, look: Look) -> Result<Self, Error> {
        if path == "-" && io::stdin().is_terminal() {
            say(environment::lang(look).waiting_for_input());
        }
        let cases = file::load(path, needs).map_err(|error| match error {
            FileError::Invalid(..) if Language::of(path).is_some() => {
                with_hint_to_check(error, path)
            }
            other => other.into(),
        })?;
        Ok(Self { cases, path: file::name(path).into(), look })
    }

    pub fn name(&self) -> String {
        file::shown(&self.path)
    }

    /// The index of the case that `--case` asks for, or 0 without that option. Returns an error if
    /// the file has too few cases.
    pub fn index(&self, case: CaseNumber) -> Result<usize, Error> {
        let (name, wanted, count) =
            (self.name(), case.number.map_or(1, usize::from), self.cases.list.len());
        if wanted > count {
            return Err(Error::saying(move |lang| lang.no_such_case(&name, wanted, count)));
        }
        Ok(wanted - 1)
    }

    pub fn scenario(&self, index: usize) -> Result<&Scenario, Error> {
        let invalid =
            |error: &Diagnostic| FileError::Invalid(self.path.clone(), error.clone()).into();
        self.cases.list[index].scenario.as_ref().map_err(invalid)
    }

    pub fn game(&self, index: usize) -> Result<Game, Error> {
        let name = self.name();
        let game = self.scenario(index)?.clone().into_game();
        game.ok_or_else(|| Error::saying(move |lang| lang.needs_dominoes(&name)))
    }

    /// The warnings about the file as a whole: text that was ignored, and a note if the file holds
    /// several cases. `knows_of_others` leaves that note out, as when the user gave `--case`.
    pub fn remarks(&self, knows_of_others: bool) -> Vec<Diagnostic> {
        let others = if knows_of_others { None } else { self.cases.others() };
        self.cases.ignored.iter().cloned().chain(others).collect()
    }

    /// Writes warnings to standard error.
    pub fn say<'a>(&self, warnings: impl IntoIterator<Item = &'a Diagnostic>) {
        for warning in warnings {
            say(&warning.render(&self.name(), environment::lang(self.look)));
        }
    }
}

/// Extends the `error` for a source file in which no test input was found, with a hint that the
/// user may have meant `topple check`.
fn with_hint_to_check(error: FileError, path: &Path) -> Error {
    let name = file::shown(path);
    Error::saying(move |lang| format!("{}\n{}", error.describe(lang), lang.is_source_code(&name)))
}

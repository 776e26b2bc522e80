//! The commands that open the full-screen interface, and the checks that the terminal can show it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{CaseNumber, Look};
use super::environment::Startup;
use super::input::InputFile;
use super::{Error, environment, random_seed, say};
use crate::combo::Sequence;
use crate::scenario::{Content, Game, Needs, Scenario, bare_skills};
use crate::session::Source;
use crate::store::file::FileError;
use crate::store::{Folders, Store};
use crate::tui::{self, Launch, Place, Tab};

/// Collects what the interface needs before it opens, including the file that it will show.
pub(super) struct Launcher {
    pub store: Store,
    look: Look,
    /// What a domino game in the file must contain for `load` to accept it.
    pub needs: Needs,
    /// The file that `load` read, and which of its cases was chosen.
    pub source: Option<Source>,
}

impl Launcher {
    pub(super) fn new(look: Look) -> Self {
        Self { store: Store::open(Folders::find()), look, needs: Needs::Board, source: None }
    }

    /// Reads the file at `path` and remembers it as the source. Calls `take` with the file and the
    /// index of the requested case, and returns its result.
    pub(super) fn load<T>(
        &mut self,
        path: &Path,
        case: CaseNumber,
        take: impl FnOnce(&InputFile, usize) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let input = InputFile::load(path, self.needs, self.look)?;
        let index = input.index(case)?;
        let taken = take(&input, index)?;
        self.source = Some(Source::new(input.name(), input.cases).at(index));
        Ok(taken)
    }

    pub(super) fn show(self, place: Place) -> Result<(), Error> {
        require_terminal()?;
        let Startup { settings, errors, measures_width } =
            environment::startup(self.look, Folders::find().as_ref());
        let launch = Launch {
            place,
            source: self.source,
            warnings: errors.iter().map(|error| error.describe(settings.lang)).collect(),
            settings,
            store: self.store,
            seed: random_seed(),
        };
        let warnings = tui::run(launch, measures_width)
            .map_err(|error| Error::saying(move |lang| lang.terminal_failed(&error)))?;
        warnings.iter().for_each(|message| say(message));
        Ok(())
    }
}

pub(super) fn require_terminal() -> Result<(), Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::saying(|lang| lang.not_a_terminal().into()));
    }
    if !environment::has_keyboard() {
        return Err(Error::saying(|lang| lang.no_keyboard().into()));
    }
    if environment::variable("TERM").is_some_and(|term| term == "dumb") {
        return Err(Error::saying(|lang| lang.dumb_terminal().into()));
    }
    Ok(())
}

/// Returns `path` if there is one. Otherwise returns `-`, meaning standard input, if data is being
/// piped in and standard output is a terminal.
pub(super) fn or_piped(path: Option<PathBuf>) -> Option<PathBuf> {
    let piped = || {
        io::stdout().is_terminal()
            && !io::stdin().is_terminal()
            && io::BufRead::fill_buf(&mut io::stdin().lock()).is_ok_and(|start| !start.is_empty())
    };
    path.or_else(|| piped().then(|| "-".into()))
}

/// `topple [FILE]`: opens the file on the screen that suits it, or else opens the start screen.
pub(super) fn open(path: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut launcher = Launcher::new(look);
    let Some(path) = or_piped(path) else { return launcher.show(Place::Tab(Tab::Dominoes)) };
    // A file with several cases opens as a list, so it is accepted even if its first case is
    // invalid.
    let check = |input: &InputFile, index| {
        if input.cases.list.len() > 1 { Ok(()) } else { input.scenario(index).map(drop) }
    };
    launcher.load(&path, CaseNumber::default(), check)?;
    let source = launcher.source.take().expect("a file has been loaded");
    launcher.show(Place::Text(source))
}

pub(super) fn replay(path: &Path, case: CaseNumber, look: Look) -> Result<(), Error> {
    let mut launcher = Launcher::new(look);
    let place = match launcher.load(path, case, |input, index| input.scenario(index).cloned())? {
        Scenario { content: Content::Domino(record), notes, .. } => {
            Place::Replay(Game { record, notes }, launcher.source.clone())
        }
        combo => Place::Scenario(combo, launcher.source.clone()),
    };
    launcher.show(place)
}

pub(super) fn edit(path: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut launcher = Launcher::new(look);
    let Some(path) = or_piped(path) else { return launcher.show(Place::Draft) };
    let game = launcher.load(&path, CaseNumber::default(), InputFile::game)?;
    let place = Place::edit(game, launcher.source.clone());
    launcher.show(place)
}

/// `topple combo`: `source` is read as a file if one exists with that name, and otherwise as the
/// skills themselves.
pub(super) fn combo(source: Option<PathBuf>, case: CaseNumber, look: Look) -> Result<(), Error> {
    let mut launcher = Launcher::new(look);
    let take = |input: &InputFile, index| match (input.scenario(index)?, input.name()) {
        (combo @ Scenario { content: Content::Combo(_), .. }, _) => Ok(combo.clone()),
        (_, name) => Err(Error::saying(move |lang| lang.needs_combo(&name))),
    };
    let scenario = match or_piped(source) {
        None => Content::Combo(Sequence::default()).into(),
        Some(path) if path.as_path() == "-" || path.exists() => launcher.load(&path, case, take)?,
        Some(text) => match bare_skills(&text.to_string_lossy()) {
            Ok(sequence) => Content::Combo(sequence).into(),
            Err(_) if text.to_string_lossy().contains(['.', '/', '\\']) => {
                return Err(FileError::Read(text, io::ErrorKind::NotFound.into()).into());
            }
            Err(problem) => return Err(FileError::Invalid("<argument>".into(), problem).into()),
        },
    };
    let place = Place::Scenario(scenario, launcher.source.clone());
    launcher.show(place)
}

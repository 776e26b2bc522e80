//! The commands that open a screen.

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

/// A screen about to open, and the file that it shows.
pub(super) struct Launcher {
    pub store: Store,
    look: Look,
    /// How a file is read.
    pub needs: Needs,
    pub source: Option<Source>,
}

impl Launcher {
    pub(super) fn new(look: Look) -> Self {
        Self { store: Store::open(Folders::find()), look, needs: Needs::Board, source: None }
    }

    /// Reads `path`, and returns what `take` makes of the case that is asked for.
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

/// `path`, or else standard input if something is being piped in.
pub(super) fn or_piped(path: Option<PathBuf>) -> Option<PathBuf> {
    let piped = || {
        io::stdout().is_terminal()
            && !io::stdin().is_terminal()
            && io::BufRead::fill_buf(&mut io::stdin().lock()).is_ok_and(|start| !start.is_empty())
    };
    path.or_else(|| piped().then(|| "-".into()))
}

pub(super) fn open(path: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut launcher = Launcher::new(look);
    let Some(path) = or_piped(path) else { return launcher.show(Place::Tab(Tab::Dominoes)) };
    // Among several cases, one that is broken is no reason not to list the others.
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

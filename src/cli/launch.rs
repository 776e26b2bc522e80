//! The commands that open a screen, and the settings that they open it with.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::args::{CaseNumber, Look};
use super::input::Input;
use super::{Error, environment, random_seed, say};
use crate::combo::Sequence;
use crate::scenario::{Content, Game, Needs, Scenario, bare_skills};
use crate::store::Folders;
use crate::store::file::FileError;
use crate::store::habits::Habits;
use crate::store::settings::{self, Choices, Settings, SettingsError};
use crate::tui::{self, Launch, Place, Source};
use crate::words::Lang;

/// The settings from, weakest first: the environment, the file, and the flags.
fn settings(look: Look, folders: Option<&Folders>) -> (Settings, Option<SettingsError>) {
    let defaults = environment::settings(environment::variable, sys_locale::get_locale);
    let stored = folders.map_or(Ok(Choices::default()), |folders| settings::load(&folders.config));
    let flags = Choices {
        theme: look.theme,
        lang: look.lang,
        speed: None,
        mouse: look.no_mouse.then_some(false),
        ascii: look.ascii.then_some(true),
        animation: look.reduced_motion.then_some(false),
    };
    (defaults.with(stored.as_ref().copied().unwrap_or_default()).with(flags), stored.err())
}

/// The language of messages. It costs a file read, so ask only when there is one to give.
pub(super) fn lang(look: Look) -> Lang {
    look.lang.unwrap_or_else(|| settings(look, Folders::find().as_ref()).0.lang)
}

/// A screen about to open, and the file that it shows.
pub(super) struct Opening {
    pub habits: Habits,
    folders: Option<Folders>,
    look: Look,
    /// How a file is read.
    pub needs: Needs,
    source: Option<Source>,
}

impl Opening {
    pub(super) fn new(look: Look) -> Self {
        let folders = Folders::find();
        let habits = folders.as_ref().map(|folders| Habits::load(&folders.state));
        Self {
            habits: habits.unwrap_or_default(),
            folders,
            look,
            needs: Needs::Board,
            source: None,
        }
    }

    /// Reads `path`, and returns what `take` makes of the case that is asked for.
    pub(super) fn load<T>(
        &mut self,
        path: &Path,
        case: CaseNumber,
        take: impl FnOnce(&Input, usize) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let input = Input::load(path, self.needs, self.look)?;
        let index = input.index(case)?;
        let taken = take(&input, index)?;
        self.source = Some(Source::new(input.name(), input.cases).at(index));
        Ok(taken)
    }

    pub(super) fn show(self, place: Place) -> Result<(), Error> {
        if !io::stdout().is_terminal() {
            return Err(Error::saying(|lang| lang.not_a_terminal().into()));
        }
        if !environment::has_keyboard() {
            return Err(Error::saying(|lang| lang.no_keyboard().into()));
        }
        if environment::variable("TERM").is_some_and(|term| term == "dumb") {
            return Err(Error::saying(|lang| lang.dumb_terminal().into()));
        }
        let (settings, error) = settings(self.look, self.folders.as_ref());
        let warnings = error.iter().map(|error| error.describe(settings.lang)).collect();
        let app = Launch {
            place,
            habits: self.habits,
            source: self.source,
            warnings,
            seed: random_seed(),
        }
        .app(settings, Instant::now());
        let unsaid = tui::run(app, self.folders)
            .map_err(|error| Error::saying(move |lang| lang.terminal_failed(&error)))?;
        unsaid.iter().for_each(|message| say(message));
        Ok(())
    }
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
    let mut opening = Opening::new(look);
    let Some(path) = or_piped(path) else { return opening.show(Place::Start) };
    // Among several cases, one that is broken is no reason not to list the others.
    let check = |input: &Input, index| {
        if input.cases.list.len() > 1 { Ok(()) } else { input.scenario(index).map(drop) }
    };
    opening.load(&path, CaseNumber::default(), check)?;
    let source = opening.source.take().expect("a file has been loaded");
    opening.show(Place::Text(source))
}

pub(super) fn replay(path: &Path, case: CaseNumber, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let place = match opening.load(path, case, |input, index| input.scenario(index).cloned())? {
        Scenario { content: Content::Domino(record), notes, .. } => {
            Place::Replay(Game { record, notes })
        }
        combo => Place::Open(combo),
    };
    opening.show(place)
}

pub(super) fn edit(path: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let game = or_piped(path).map(|path| opening.load(&path, CaseNumber::default(), Input::game));
    opening.show(Place::Editor(game.transpose()?))
}

pub(super) fn combo(source: Option<PathBuf>, case: CaseNumber, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let take = |input: &Input, index| match (input.scenario(index)?, input.name()) {
        (combo @ Scenario { content: Content::Combo(_), .. }, _) => Ok(combo.clone()),
        (_, name) => Err(Error::saying(move |lang| lang.needs_combo(&name))),
    };
    let scenario = match or_piped(source) {
        None => Content::Combo(Sequence::default()).into(),
        Some(path) if path.as_path() == "-" || path.exists() => opening.load(&path, case, take)?,
        Some(text) => match bare_skills(&text.to_string_lossy()) {
            Ok(sequence) => Content::Combo(sequence).into(),
            Err(_) if text.to_string_lossy().contains(['.', '/', '\\']) => {
                return Err(FileError::Read(text, io::ErrorKind::NotFound.into()).into());
            }
            Err(problem) => return Err(FileError::Invalid("<argument>".into(), problem).into()),
        },
    };
    opening.show(Place::Open(scenario))
}

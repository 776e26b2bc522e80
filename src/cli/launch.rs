//! The commands that open a screen, and the settings that they open it with.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use super::args::{Look, PlayArgs};
use super::{Error, into_game, random_seed, say};
use crate::combo::Sequence;
use crate::domino::{Board, Legs, Record, Terms};
use crate::scenario::{Content, Game, Needs, Scenario, bare_skills};
use crate::store::Folders;
use crate::store::file::{self, FileError};
use crate::store::settings::{self, Choices, Settings, SettingsError, ThemeName};
use crate::tui::{self, Launch, Place, Recording};
use crate::words::Lang;

/// The settings from, weakest first: the environment, the file, `NO_COLOR`, and the flags.
fn settings(look: Look, folders: Option<&Folders>) -> (Settings, Option<SettingsError>) {
    let var = |name| env::var(name).unwrap_or_default();
    let many_colours =
        var("TERM").contains("256color") || !var("COLORTERM").is_empty() || cfg!(windows);
    let theme = if many_colours { ThemeName::Dark } else { ThemeName::Terminal };
    let defaults = Settings { theme, lang: Lang::from_locale(), ..Settings::default() };
    let stored = folders.map_or(Ok(Choices::default()), |folders| settings::load(&folders.config));
    let flags = Choices {
        theme: look.theme.or((!var("NO_COLOR").is_empty()).then_some(ThemeName::Mono)),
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

/// A screen about to open, and what there is to warn of on it.
struct Opening {
    look: Look,
    warnings: Vec<String>,
}

impl Opening {
    fn new(look: Look) -> Self {
        Self { look, warnings: Vec::new() }
    }

    fn load(&mut self, path: &Path) -> Result<Scenario, Error> {
        let mut scenario = file::load(path, Needs::Board)?;
        let name = file::shown(file::name(path));
        self.warnings
            .extend(scenario.warning.take().map(|warning| warning.summary(&name, lang(self.look))));
        Ok(scenario)
    }

    fn load_game(&mut self, path: &Path) -> Result<Game, Error> {
        into_game(self.load(path)?, path)
    }

    fn show(mut self, place: Place) -> Result<(), Error> {
        if !io::stdout().is_terminal() {
            return Err(Error::saying(|lang| lang.not_a_terminal().into()));
        }
        let folders = Folders::find();
        let (settings, error) = settings(self.look, folders.as_ref());
        self.warnings.extend(error.map(|error| error.describe(settings.lang)));
        let app = Launch { place, warnings: self.warnings, seed: random_seed() }
            .app(settings, Instant::now());
        let unsaid = tui::run(app, folders)
            .map_err(|error| Error::saying(move |lang| lang.terminal_failed(&error)))?;
        unsaid.iter().for_each(|message| say(message));
        Ok(())
    }
}

/// `path`, or else standard input if something is being piped in.
fn or_piped(path: Option<PathBuf>) -> Option<PathBuf> {
    let piped = || {
        io::stdout().is_terminal()
            && !io::stdin().is_terminal()
            && io::BufRead::fill_buf(&mut io::stdin().lock()).is_ok_and(|start| !start.is_empty())
    };
    path.or_else(|| piped().then(|| "-".into()))
}

pub(super) fn open(path: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let scenario = or_piped(path).map(|path| opening.load(&path)).transpose()?;
    opening.show(scenario.map_or(Place::Start, Place::Open))
}

pub(super) fn replay(path: &Path, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let place = match opening.load(path)? {
        Scenario { content: Content::Domino(record), notes, .. } => {
            Place::Replay(Game { record, notes })
        }
        combo => Place::Open(combo),
    };
    opening.show(place)
}

pub(super) fn edit(path: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let game = or_piped(path).map(|path| opening.load_game(&path)).transpose()?;
    opening.show(Place::Editor(game))
}

pub(super) fn combo(source: Option<PathBuf>, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let scenario = match or_piped(source) {
        None => Content::Combo(Sequence::default()).into(),
        Some(path) if path.as_path() == "-" || path.exists() => match opening.load(&path)? {
            combo @ Scenario { content: Content::Combo(_), .. } => combo,
            _ => {
                return Err(Error::saying(move |lang| {
                    lang.needs_combo(file::shown(file::name(&path)))
                }));
            }
        },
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

pub(super) fn play(args: PlayArgs, look: Look) -> Result<(), Error> {
    let mut opening = Opening::new(look);
    let source = if args.random.size.is_some() { None } else { or_piped(args.file.clone()) };
    let mut game = match &source {
        Some(path) => opening.load_game(path)?,
        None => {
            let seed = args.random.seed();
            Record::new(
                args.random.board(seed),
                Terms { legs: Legs::Two, seed, ..Terms::default() },
            )
            .into()
        }
    };
    let continues = !game.record.is_finished();
    game.record = with_flags(game.record, &args)?;

    let recording = args.record.map(|path| {
        let is_source = source
            .is_some_and(|source| fs::canonicalize(source).ok() == fs::canonicalize(&path).ok());
        let occupied =
            fs::metadata(&path).is_ok_and(|found| found.len() > 0) && !(is_source && continues);
        Recording { path, occupied }
    });
    opening.show(Place::Play(game, recording))
}

/// The game to play: `record`, afresh if it is finished, on the terms of the flags.
fn with_flags(record: Record, args: &PlayArgs) -> Result<Record, Error> {
    let record = if record.is_finished() { record.afresh() } else { record };
    let (board, first_leg) = (record.board().clone(), record.board().moves_per_leg());
    let rounds = args.random.rounds.unwrap_or(board.rounds());
    let legs = args.legs.unwrap_or(record.terms().legs);
    let reshaped = rounds != board.rounds() || legs != record.terms().legs;
    let mut setup = if reshaped { record.without_undone() } else { record }.into_setup();
    setup.board =
        Board::new(board.size(), rounds, board.heights().into()).expect("clap checks the rounds");

    let terms = &mut setup.terms;
    terms.legs = legs;
    terms.allow_pass |= args.allow_pass;
    terms.seed = args.random.seed.unwrap_or(terms.seed);
    for (player, (level, name)) in
        terms.players.iter_mut().zip([(args.p1, &args.name1), (args.p2, &args.name2)])
    {
        player.level = level.unwrap_or(player.level);
        player.name = name.as_deref().unwrap_or(&player.name).trim().into();
    }
    // A move must stay in the leg that it was made in.
    let keeps_legs = !reshaped || setup.played <= first_leg.min(setup.board.moves_per_leg());
    let record = Record::checked(setup).ok().filter(|_| keeps_legs);
    record.ok_or_else(|| Error::saying(|lang| lang.moves_do_not_fit().into()))
}

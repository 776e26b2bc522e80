//! The command line: its arguments, the commands that only print, and the exit status.

mod answer;
mod args;
mod check;
mod defaults;
mod environment;
mod excerpt;
mod generate;
mod input;
mod judge;
mod launch;
mod manual;
mod play;
mod solve;
mod verdict;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::domino::Board;
use crate::store::file::FileError;
use crate::text::printable;
use crate::tui::Place;
use crate::words::Lang;
use args::{Cli, Command, Look, RandomBoard};

/// Why a command failed.
enum Error {
    File(FileError),
    /// Something to say in the user's language.
    Other(Box<dyn Fn(Lang) -> String>),
    /// It has been said already.
    Reported,
}

impl Error {
    fn saying(words: impl Fn(Lang) -> String + 'static) -> Self {
        Self::Other(Box::new(words))
    }

    fn describe(&self, lang: Lang) -> Option<String> {
        Some(match self {
            Self::File(error @ FileError::Invalid(..)) => error.describe(lang),
            Self::File(error) => format!("{}: {}", lang.error(), error.describe(lang)),
            Self::Other(words) => format!("{}: {}", lang.error(), words(lang)),
            Self::Reported => return None,
        })
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// Runs the `topple` command with the process's arguments.
pub fn run() -> ExitCode {
    #[cfg(unix)]
    environment::make_streams_blocking();
    let cli = parse_arguments();
    // Once it is handled, a write past the limit on file size fails like any other.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    let look = cli.look;
    match dispatch(cli) {
        Ok(status) => status,
        Err(error) => {
            report(error, look);
            ExitCode::FAILURE
        }
    }
}

/// Reads the command line, or exits with its help or a usage error.
fn parse_arguments() -> Cli {
    Cli::try_parse_from(wild::args_os()).unwrap_or_else(|error| {
        // clap quotes arguments as they are, so its message is made from ones that are safe to print.
        let safe =
            wild::args_os().map(|argument| printable(&argument.to_string_lossy()).into_owned());
        Cli::try_parse_from(safe).err().unwrap_or(error).exit()
    })
}

/// Says what went wrong, and returns the error that only sets the exit status.
fn report(error: Error, look: Look) -> Error {
    error.describe(environment::lang(look)).iter().for_each(|message| say(message));
    Error::Reported
}

fn dispatch(Cli { file, command, look }: Cli) -> Result<ExitCode, Error> {
    let Some(command) = command else {
        return launch::open(file, look).map(|()| ExitCode::SUCCESS);
    };
    if file.is_some() {
        Cli::command()
            .error(clap::error::ErrorKind::ArgumentConflict, "FILE goes after the command")
            .exit();
    }
    match command {
        Command::Check(args) => return check::run(args, look),
        Command::Judge(args) => judge::run(args, look),
        Command::Solve(args) => solve::run(&args, look),
        Command::Generate(args) => print(|out| generate::write(args, out)),
        Command::Completions { shell } => {
            // clap_complete panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "topple", &mut script);
            print(|out| out.write_all(&script))
        }
        Command::Man => print(manual::write),
        Command::Play(args) => play::run(args, look),
        Command::Puzzle => launch::Launcher::new(look).show(Place::Puzzles),
        Command::Replay { file, case } => launch::replay(&file, case, look),
        Command::Combo { source, case } => launch::combo(source, case, look),
        Command::Edit { file } => launch::edit(file, look),
    }
    .map(|()| ExitCode::SUCCESS)
}

impl RandomBoard {
    fn seed(self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }

    fn board(self, seed: u64) -> Board {
        let size = self.size.unwrap_or_default();
        Board::generate(size, self.rounds.unwrap_or(size.default_rounds()), seed)
            .expect("clap checks the rounds")
    }
}

/// A seed that is short enough to type in again.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Writes to standard output. A reader that has gone away is not an error.
fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(FileError::Write(PathBuf::from("<stdout>"), error).into())
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, which `eprintln!` would panic over if it is closed.
fn say(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}

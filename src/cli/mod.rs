//! The command line: parses the arguments, runs the command, reports errors and sets the exit
//! status.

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
    /// Any other error, as a function that gives its message in the user's language.
    Other(Box<dyn Fn(Lang) -> String>),
    /// The error has already been printed, and only the exit status remains to be set.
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
    // By default, SIGXFSZ kills a process that writes past its file size limit. With a handler
    // installed, the write returns an ordinary error instead.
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

/// Parses the command line. For `--help`, `--version` or a usage error, this prints and exits.
fn parse_arguments() -> Cli {
    Cli::try_parse_from(wild::args_os()).unwrap_or_else(|error| {
        // clap's error message quotes arguments verbatim, including any escape sequences. So parse
        // again with control characters escaped, to get a message that is safe to print.
        let safe =
            wild::args_os().map(|argument| printable(&argument.to_string_lossy()).into_owned());
        Cli::try_parse_from(safe).err().unwrap_or(error).exit()
    })
}

/// Prints `error` to standard error, and returns `Error::Reported` so that it is not printed twice.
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
            // clap_complete panics if a write fails, so generate the script in memory first.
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

/// A random seed of at most nine digits, so that the user can easily type it in again.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Calls `write` with buffered standard output, and flushes it. A broken pipe, as when the output
/// goes to `head`, is not an error.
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

/// Writes a line to standard error, ignoring failure. `eprintln!` would panic if the write failed.
fn say(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}

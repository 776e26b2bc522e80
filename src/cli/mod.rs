//! The command line.
mod judge;
use crate::{scenario::Needs, store::file, words::Lang};
use clap::Parser;
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Print BOJ's answer for a scenario
    Judge {
        file: Option<PathBuf>,
        #[command(flatten)]
        format: judge::Format,
    },
}

/// Runs the `topple` command.
pub fn run() -> ExitCode {
    let Command::Judge { file, format } = Command::parse();
    let path = file.unwrap_or("-".into());
    match file::load(&path, Needs::AllRounds) {
        Ok(scenario) => {
            if let Some(warning) = scenario.warning() {
                eprintln!(
                    "{}",
                    warning.render(&file::shown(file::name(&path)), Lang::from_locale())
                );
            }
            let mut out = std::io::BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
            let printed =
                judge::print(scenario.content(), format, &mut out).and_then(|()| out.flush());
            ExitCode::from(u8::from(printed.is_err()))
        }
        Err(error) => {
            eprintln!("{}", error.describe(Lang::from_locale()));
            ExitCode::FAILURE
        }
    }
}

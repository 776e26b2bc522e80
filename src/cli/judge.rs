//! `topple judge`: prints the right answer for the cases in the given files.

use std::io::Write;
use std::path::PathBuf;

use super::args::{JudgeArgs, Look};
use super::input::InputFile;
use super::{Error, answer, print, report};
use crate::scenario::Needs;

/// Runs the command. An invalid file or case is reported and makes the command fail, but the
/// remaining ones are still answered.
pub fn run(JudgeArgs { mut files, all, case, format }: JudgeArgs, look: Look) -> Result<(), Error> {
    if files.is_empty() {
        files.push(PathBuf::from("-"));
    }
    let mut outcome = Ok(());
    let mut has_printed = false;
    let mut fail = |error| outcome = Err(report(error, look));
    for path in files {
        let Ok(input) = InputFile::load(&path, Needs::AllRounds, look).map_err(&mut fail) else {
            continue;
        };
        let Ok(picked) = input.index(case).map_err(&mut fail) else { continue };
        for index in if all { 0..input.cases.list.len() } else { picked..picked + 1 } {
            let Ok(scenario) = input.scenario(index).map_err(&mut fail) else { continue };
            input.say(input.cases.list[index].warnings());
            let gap =
                if std::mem::replace(&mut has_printed, true) && !format.json { "\n" } else { "" };
            print(|out| {
                write!(out, "{gap}").and_then(|()| answer::print(scenario.content(), format, out))
            })?;
        }
        if all || input.cases.list[picked].scenario.is_ok() {
            input.say(&input.remarks(all || case.number.is_some()));
        }
    }
    outcome
}

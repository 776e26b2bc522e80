//! `topple check`: runs the check, shows its progress, and offers to show what went wrong.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

use super::args::{CheckArgs, Look};
use super::launch::{self, Opening};
use super::{Error, input, print, random_seed, say, verdict};
use crate::check::{self, Failure, Fault, Input, Interrupted, Plan, Program, Progress};
use crate::scenario::Needs;
use crate::store::file;
use crate::text::shorten;
use crate::tui::Place;
use crate::words::Lang;

const FAILED: u8 = 3;

pub fn run(args: CheckArgs, look: Look) -> Result<ExitCode, Error> {
    let (lang, seed) = (launch::lang(look), args.seed.unwrap_or_else(random_seed));
    let plan =
        Plan { kind: args.kind, given: given(&args, look, lang)?, runs: args.runs as usize, seed };
    let program = Program {
        command: args.command.clone(),
        time_limit: args.time_limit,
        signal: Arc::default(),
    };
    // While the program runs, a signal must end it before it ends us.
    let is_asking = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let hang_up = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let hang_up = [];
    for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
        flag::register_conditional_default(signal, is_asking.clone()).ok();
        flag::register_usize(signal, program.signal.clone(), signal as usize).ok();
    }

    // indicatif draws nothing unless standard error is a terminal.
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(0).with_style(style.progress_chars("=> "));
    let outcome = check::check(&program, plan, &|progress| match progress {
        Progress::Testing { done, all } => {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        }
        Progress::Shrinking { tokens } => bar.set_message(lang.shrinking(tokens)),
    });
    bar.finish_and_clear();
    is_asking.store(true, Ordering::Relaxed);
    let report = outcome.map_err(|Interrupted(signal)| {
        low_level::emulate_default_handler(signal).ok();
        Error::Reported
    })?;

    print(|out| match args.json {
        true => verdict::json(&report, &args, seed, out),
        false => verdict::text(&report, &args, seed, lang, out),
    })?;
    let Some(failure) = report.failure else { return Ok(ExitCode::SUCCESS) };
    if failure.fault != Fault::CannotStart {
        if let Some(path) = &args.save {
            file::save(path, &failure.input)?;
            say(&lang.saved_to(file::shown(path)));
        }
        if !args.json && wants_to_see(lang) {
            is_asking.store(false, Ordering::Relaxed);
            Opening::new(look).show(place(failure, lang))?;
        }
    }
    Ok(FAILED.into())
}

/// The cases in the user's files that are of this problem and within its limits.
fn given(args: &CheckArgs, look: Look, lang: Lang) -> Result<Vec<Input>, Error> {
    let mut inputs = Vec::new();
    for path in &args.files {
        let file = input::Input::load(path, Needs::AllRounds, look)?;
        for (index, case) in file.cases.list.iter().enumerate() {
            match Input::of(file.scenario(index)?.content())
                .filter(|input| input.kind() == args.kind)
            {
                Some(input) => inputs.push(input),
                None => say(&format!(
                    "{}:{}: {}: {}",
                    file.name(),
                    case.line(),
                    lang.warning(),
                    lang.case_skipped()
                )),
            }
            file.say(case.warnings());
        }
        file.say(&file.remarks(true));
    }
    Ok(inputs)
}

fn wants_to_see(lang: Lang) -> bool {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal()) {
        return false;
    }
    write!(io::stderr(), "\n{} [Y/n] ", lang.show_it()).ok();
    let answer = io::stdin().lines().next().and_then(Result::ok);
    // `ㅛ` is the `y` key on a Korean layout.
    answer.is_some_and(|answer| {
        answer.trim().chars().next().is_none_or(|first| "yYㅛ예네".contains(first))
    })
}

fn place(Failure { input, parting, .. }: Failure, lang: Lang) -> Place {
    let (step, output) = parting.unwrap_or_default();
    let wrong = if step > 0 { input.cut_to(step).wrong_cells(&output) } else { Vec::new() };
    let remark = (step > 0).then(|| {
        let score = |output: &str| shorten(output.lines().next().unwrap_or("-"), 12).into_owned();
        let (theirs, ours) = (score(&output), score(&input.cut_to(step).answer()));
        if wrong.is_empty() {
            lang.program_says(theirs, ours)
        } else {
            lang.program_says_and_marks(theirs, ours)
        }
    });
    Place::Mistake { content: input.content(), step, wrong, remark }
}

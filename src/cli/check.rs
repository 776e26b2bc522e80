//! `topple check`: builds and tests the user's solution, shows progress, prints the report, and
//! offers to open the failing input on screen.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::CommandFactory;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use same_file::Handle;

use super::args::{CheckArgs, Cli, Look};
use super::input::InputFile;
use super::launch::Launcher;
use super::verdict::{Conclusion, Outcome};
use super::{Error, environment, print, random_seed, say};
use crate::check::{
    self, Failure, Fault, Input, Interrupted, Kind, Language, Plan, Program, Progress, Project,
    Run, Supervisor,
};
use crate::scenario::{Needs, Scenario};
use crate::store::file::{self, FileError};
use crate::text::{printable, shorten};
use crate::tui::Place;
use crate::words::Lang;

/// The exit status when the checked program fails a test or cannot be built.
const FAILED: u8 = 3;
const TIME_TO_BUILD: Duration = Duration::from_secs(120);
/// The default time limit for one run of a command given after `--`, whose language is unknown.
const TIME_FOR_COMMAND: Duration = Duration::from_secs(5);
/// Unless `--runs` is given, random inputs stop after `MOST_RUNS` of them, or once the check has
/// taken `TIME_FOR_RUNS`. That leaves time to run the largest inputs within ten seconds in all.
const MOST_RUNS: usize = 400;
const TIME_FOR_RUNS: Duration = Duration::from_secs(7);

pub fn run(mut args: CheckArgs, look: Look) -> Result<ExitCode, Error> {
    let start = Instant::now();
    let (lang, seed) = (environment::lang(look), args.seed.unwrap_or_else(random_seed));
    guard_save(&args)?;
    let source = args.command.is_empty().then(|| take_source(&mut args, lang));
    let given = given(&args, look, lang)?;
    let given_count = given.len();
    if !args.files.is_empty() && !args.json {
        print(|out| writeln!(out, "{}", lang.own_cases(given_count)))?;
    }
    let plan = Plan {
        kind: args.kind,
        given,
        runs: args.runs.map_or(MOST_RUNS, |runs| runs as usize),
        random_until: args.runs.is_none().then(|| start + TIME_FOR_RUNS),
        seed,
    };
    let usual_limit = source.as_ref().map_or(TIME_FOR_COMMAND, |(_, language)| language.time_limit);
    let time_limit = args.time_limit.unwrap_or(usual_limit);
    let supervisor = Supervisor::new();
    let command = args.command.clone();
    let mut checker =
        Checker { args: &args, lang, supervisor: &supervisor, time_limit, command, standard: None };
    let outcome = match source {
        Some((path, language)) => match prepare(&path, language)? {
            Some(project) => checker.build_and_test(&project, plan),
            None => Ok(Outcome::NoCompiler(language)),
        },
        None => checker.test(None, plan),
    };
    supervisor.retire();
    let outcome = outcome.map_err(|interrupted| {
        interrupted.end_process();
        Error::Reported
    })?;

    let Checker { command, standard, .. } = checker;
    let verdict = Conclusion {
        outcome: &outcome,
        args: &args,
        command: &command,
        standard,
        time_limit,
        given: given_count,
        seed,
        lang,
    };
    print(|out| if args.json { verdict.json(out) } else { verdict.text(out) })?;
    let Outcome::Tested(report) = outcome else { return Ok(FAILED.into()) };
    let Some(failure) = report.failure else { return Ok(ExitCode::SUCCESS) };
    if failure.fault != Fault::CannotStart {
        if let Some(path) = &args.save {
            file::save(path, &failure.input)?;
            say(&lang.saved_to(file::shown(path)));
        }
        if !args.json && failure.cause.is_none() && wants_to_see(lang) {
            supervisor.leave_signals_to_screen();
            Launcher::new(look).show(place(failure, lang))?;
        }
    }
    Ok(FAILED.into())
}

/// Removes the last of the file arguments, which is the solution's source, and returns it with its
/// language. Exits with a usage error if it is not source code that topple can build.
fn take_source(args: &mut CheckArgs, lang: Lang) -> (PathBuf, &'static Language) {
    let path = args.files.pop().unwrap_or_default();
    // Detects a command that was typed without `--` before it, as in
    // `topple check combo python3 sol.py`, where `python3` is not a file but is on `PATH`.
    let lacks_dashes = args.files.iter().any(|file| !file.exists() && which::which(file).is_ok());
    let message = match (Language::of(&path), check::foreign_command(&path)) {
        _ if lacks_dashes => lang.needs_program().into(),
        (Some(language), _) => return (path, language),
        (None, Some(command)) => {
            let kind = args.kind.to_possible_value().expect("no kind is hidden");
            lang.not_built(path.display(), kind.get_name(), command)
        }
        (None, None) => lang.needs_program().into(),
    };
    let mut cli = Cli::command();
    cli.build();
    let check = cli.find_subcommand_mut("check").expect("this is that subcommand");
    check.error(clap::error::ErrorKind::MissingRequiredArgument, printable(&message)).exit()
}

fn prepare(path: &Path, language: &'static Language) -> Result<Option<Project>, FileError> {
    Project::new(language, path, &file::read(path)?)
        .map_err(|error| FileError::Write(std::env::temp_dir(), error))
}

/// Returns an error if `--save` would overwrite something of value. It may replace only an empty
/// file, or one that holds just a test input, as an earlier `--save` would have written. It may
/// never replace a file that this check reads or runs.
fn guard_save(args: &CheckArgs) -> Result<(), Error> {
    let Some(target) = args.save.as_ref().filter(|target| target.is_file()) else { return Ok(()) };
    let executable = args.command.first().and_then(|name| check::locate(name));
    let used = args.command.iter().map(PathBuf::from).chain(args.files.clone()).chain(executable);
    let mut used =
        used.filter(|path| path.is_file()).map(Handle::from_path).chain([Handle::stdin()]);
    let saved = Handle::from_path(target).ok();
    let name = file::shown(target);
    if saved.is_some() && used.any(|file| file.ok() == saved) {
        return Err(Error::saying(move |lang| lang.save_would_replace_used(&name)));
    }
    if !file::read(target).is_ok_and(|bytes| bytes.is_empty() || is_bare_input(&bytes)) {
        return Err(Error::saying(move |lang| lang.save_would_replace(&name)));
    }
    Ok(())
}

/// Whether `bytes` hold exactly one input of either problem, and nothing else except white space.
fn is_bare_input(bytes: &[u8]) -> bool {
    let input = Scenario::parse(bytes).ok().and_then(|scenario| Input::of(scenario.content()));
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    input.is_some_and(|input| input.to_string().split_whitespace().eq(text.split_whitespace()))
}

/// Builds and tests a solution, and remembers how it did so for the report.
struct Checker<'a> {
    args: &'a CheckArgs,
    lang: Lang,
    supervisor: &'a Supervisor,
    time_limit: Duration,
    /// The command that is running or ran last: first each build command, and then the solution.
    command: Vec<OsString>,
    /// The compiler flag of the language standard under which the source built, such as
    /// `-std=gnu11`.
    standard: Option<&'static str>,
}

impl Checker<'_> {
    fn build_and_test(&mut self, project: &Project, plan: Plan) -> Result<Outcome, Interrupted> {
        if let Some(failed) = self.build(project)? {
            return Ok(Outcome::BuildFailed(failed));
        }
        let Some(command) = project.run_command() else { return Ok(Outcome::NoMain) };
        self.command = command;
        if let Some(class) = project.class_unfit_for_judge() {
            self.remark(&self.lang.needs_main(printable(&class)));
        }
        self.test(Some(project), plan)
    }

    /// Builds the project, trying each language standard until one works. Returns `None` if the
    /// build succeeds or none is needed. Otherwise it returns the compiler's failed run: the one
    /// with the fewest errors, if every standard was tried.
    fn build(&mut self, project: &Project) -> Result<Option<Run>, Interrupted> {
        let notice = ProgressBar::new_spinner()
            .with_style(ProgressStyle::with_template("{msg}").expect("the template is valid"));
        notice.set_message(self.lang.building());
        let mut failures = Vec::new();
        for (standard, command) in project.build_commands() {
            self.command = command;
            let run = self.program(Some(project), TIME_TO_BUILD).feed("")?;
            notice.finish_and_clear();
            match run.fault {
                None => {
                    self.standard = standard;
                    if let Some(standard) = standard
                        && !failures.is_empty()
                    {
                        self.remark(&self.lang.built_as(project.language.standards[0], standard));
                    }
                    return Ok(None);
                }
                Some(Fault::Crash) => failures.push((self.command.clone(), run)),
                Some(_) => return Ok(Some(run)),
            }
        }
        // A compiler that does not know a standard says so in one line, which tells the user
        // nothing about the source. So output of fewer than three lines is ranked last.
        let errors =
            |run: &Run| (run.errors.lines().count() < 3, run.errors.matches("error").count());
        let Some((command, run)) = failures.into_iter().min_by_key(|(_, run)| errors(run)) else {
            return Ok(None);
        };
        self.command = command;
        Ok(Some(Run { errors: project.build_messages(&run.errors), ..run }))
    }

    /// Warns of something that will matter at the judge but does not stop the check. With `--json`,
    /// the warning goes to standard error, so that standard output holds only JSON.
    fn remark(&self, words: &str) {
        if self.args.json {
            say(words);
        } else {
            print(|out| writeln!(out, "{words}")).ok();
        }
    }

    fn program<'a>(&'a self, project: Option<&'a Project>, time_limit: Duration) -> Program<'a> {
        Program { command: self.command.clone(), project, time_limit, supervisor: self.supervisor }
    }

    fn test(&self, project: Option<&Project>, plan: Plan) -> Result<Outcome, Interrupted> {
        // indicatif draws nothing unless standard error is a terminal.
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")
            .expect("the template is valid");
        let bar = ProgressBar::new(0).with_style(style.progress_chars("=> "));
        let program = self.program(project, self.time_limit);
        let report = check::check(&program, plan, &|progress| match progress {
            Progress::Testing { done, all } => {
                bar.set_length(all as u64);
                bar.set_position(done as u64);
            }
            Progress::Shrinking { tokens } => bar.set_message(self.lang.shrinking(tokens)),
        });
        bar.finish_and_clear();
        report.map(Outcome::Tested)
    }
}

/// Reads the user's own test inputs from the file arguments. A case that belongs to the other
/// problem, or exceeds BOJ's limits, is skipped with a warning.
fn given(args: &CheckArgs, look: Look, lang: Lang) -> Result<Vec<Input>, Error> {
    let mut inputs = Vec::new();
    for path in &args.files {
        let file = InputFile::load(path, Needs::AllRounds, look)?;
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

/// Asks whether to open the failing input on screen. Returns `false` without asking unless all
/// three standard streams are terminals.
fn wants_to_see(lang: Lang) -> bool {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal()) {
        return false;
    }
    write!(io::stderr(), "\n{} [Y/n] ", lang.show_it()).ok();
    let answer = io::stdin().lines().next().and_then(Result::ok);
    // `ㅛ` is what the `y` key types on a Korean layout, and `예` and `네` are Korean for "yes".
    answer.is_some_and(|answer| {
        answer.trim().chars().next().is_none_or(|first| "yYㅛ예네".contains(first))
    })
}

/// The screen that shows the failing input at the step where the program first goes wrong.
fn place(Failure { input, first_wrong_step, .. }: Failure, lang: Lang) -> Place {
    let (step, output) = first_wrong_step.unwrap_or_default();
    let wrong = if step > 0 { input.cut_to(step).wrong_cells(&output) } else { Vec::new() };
    let remark = (step > 0).then(|| {
        let score = |output: &str| {
            shorten(output.lines().next().unwrap_or(lang.nothing()), 12).into_owned()
        };
        let (theirs, ours) = (score(&output), score(&input.cut_to(step).answer()));
        match input.kind() {
            Kind::Combo => lang.program_counts(theirs, ours),
            Kind::Domino if wrong.is_empty() => lang.program_says(theirs, ours),
            Kind::Domino if theirs == ours => lang.program_marks(ours),
            Kind::Domino => lang.program_says_and_marks(theirs, ours),
        }
    });
    Place::Mistake { content: input.content(), step, wrong, remark }
}

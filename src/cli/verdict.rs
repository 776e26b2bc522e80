//! Prints the report of `topple check`, as text for people or as JSON for programs.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::args::CheckArgs;
use super::excerpt::{self, Focus};
use crate::check::{Cause, Failure, Fault, Input, Kind, Language, Report, Run, SetUp};
use crate::text::{printable, printable_json, wrap};
use crate::words::Lang;

/// How far a check got.
pub enum Outcome {
    NoCompiler(&'static Language),
    BuildFailed(Run),
    /// The Java source compiled, but none of its classes has a `main` method.
    NoMain,
    Tested(Report),
}

/// Everything that the report needs.
pub struct Conclusion<'a> {
    pub outcome: &'a Outcome,
    pub args: &'a CheckArgs,
    /// The last command that was run: the compiler if the build failed, and otherwise the solution.
    pub command: &'a [OsString],
    /// The compiler flag of the language standard under which the source built, such as
    /// `-std=gnu11`.
    pub standard: Option<&'static str>,
    pub time_limit: Duration,
    /// How many of the user's own cases were read.
    pub given: usize,
    pub seed: u64,
    pub lang: Lang,
}

impl Conclusion<'_> {
    pub fn json(&self, out: &mut impl Write) -> io::Result<()> {
        let command: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        let mut object = json!({
            "kind": self.args.kind,
            "verdict": "passed",
            "inputs": 0,
            "given": self.given,
            "runs": 0,
            "slowest_seconds": 0.0,
            "time_limit_seconds": self.time_limit.as_secs_f64(),
            "seed": self.seed,
            "command": command,
            "standard": self.standard.and_then(|flag| flag.split('=').nth(1)),
        });
        match self.outcome {
            Outcome::NoCompiler(_) => object["verdict"] = json!("no-compiler"),
            Outcome::BuildFailed(run) => {
                object["verdict"] = json!("build-failed");
                object["stderr"] = json!(excerpt::both_ends(&run.errors, 2000));
            }
            Outcome::NoMain => {
                object["verdict"] = json!("build-failed");
                object["stderr"] = json!(Lang::En.no_main());
            }
            Outcome::Tested(report) => {
                object["inputs"] = json!(report.inputs);
                object["runs"] = json!(report.random_inputs);
                object["slowest_seconds"] = json!(report.slowest.as_secs_f64());
                if let Some(Failure { input, fault, run, first_wrong_step, misreading, cause }) =
                    &report.failure
                {
                    object["verdict"] = json!(fault);
                    object["input"] = json!(input.to_string());
                    object["expected"] = json!(input.answer());
                    object["output"] = json!(run.output[..run.output.floor_char_boundary(1 << 16)]);
                    object["stderr"] = json!(excerpt::both_ends(&run.errors, 2000));
                    object["step"] = json!(first_wrong_step.as_ref().map(|(step, _)| step));
                    object["misreading"] =
                        json!(misreading.map(|misreading| misreading.describe(Lang::En).0));
                    object["cause"] = json!(cause);
                }
            }
        }
        writeln!(out, "{}", printable_json(&object))
    }

    pub fn text(&self, out: &mut impl Write) -> io::Result<()> {
        let lang = self.lang;
        match self.outcome {
            Outcome::NoCompiler(language) => {
                sentence(out, &lang.no_compiler(language.name, language.tools.join(", ")))
            }
            Outcome::BuildFailed(run) => {
                let is_late = run.fault == Some(Fault::TimeLimit);
                sentence(out, if is_late { lang.build_too_slow() } else { lang.build_failed() })?;
                self.command_line(out)?;
                self.errors(out, run)
            }
            Outcome::NoMain => sentence(out, lang.no_main()),
            Outcome::Tested(Report { inputs, random_inputs, slowest, failure: None }) => {
                let seconds = format!("{:.3}", slowest.as_secs_f64());
                sentence(out, &lang.passed(inputs, random_inputs, seconds, self.seed))
            }
            Outcome::Tested(report @ Report { failure: Some(failure), .. }) => {
                self.failure(out, failure, report)
            }
        }
    }

    /// Shows the command that could not build or start the program.
    fn command_line(&self, out: &mut impl Write) -> io::Result<()> {
        let quoted = |word: &OsString| match word.to_string_lossy() {
            word if word.contains(' ') => format!("\"{word}\""),
            word => word.into(),
        };
        let words: Vec<String> = self.command.iter().map(quoted).collect();
        writeln!(out, "{} {}", self.lang.the_command(), printable(&words.join(" ")))
    }

    fn cannot_start(&self, out: &mut impl Write, run: &Run) -> io::Result<()> {
        let name = Path::new(&self.command[0]);
        sentence(out, &self.lang.cannot_start(printable(&name.to_string_lossy()), &run.errors))?;
        self.command_line(out)?;
        if name.is_file() { sentence(out, self.lang.start_hint()) } else { Ok(()) }
    }

    fn failure(&self, out: &mut impl Write, failure: &Failure, report: &Report) -> io::Result<()> {
        let (lang, Failure { fault, run, cause, .. }) = (self.lang, failure);
        let verdict = match fault {
            Fault::WrongAnswer if matches!(cause, Some(Cause::Format(_))) => {
                lang.wrong_format().into()
            }
            Fault::WrongAnswer => lang.wrong_answer().into(),
            Fault::Crash => {
                lang.crashed(run.status.map(|status| status.to_string()).unwrap_or_default())
            }
            Fault::TimeLimit => lang.time_limit(self.time_limit.as_secs_f64()),
            Fault::TooMuchOutput => lang.too_much_output().into(),
            Fault::CannotStart => return self.cannot_start(out, run),
        };
        if let Some(Cause::SetUp(set_up)) = cause {
            sentence(out, set_up.describe(lang))?;
            if *fault != Fault::WrongAnswer {
                sentence(out, &verdict)?;
            }
        } else if report.inputs == 1 {
            sentence(out, &lang.failed_on_first(verdict, self.seed))?;
        } else {
            sentence(out, &lang.failed_on(verdict, report.inputs, self.seed))?;
        }
        self.evidence(out, failure)?;
        let findings = self.findings(failure, report);
        if !findings.is_empty() {
            writeln!(out)?;
        }
        findings.iter().try_for_each(|finding| sentence(out, finding))
    }

    /// The explanations and advice that are printed after the input and the outputs.
    fn findings(&self, failure: &Failure, report: &Report) -> Vec<String> {
        let (lang, Failure { input, fault, run, first_wrong_step, misreading, cause }) =
            (self.lang, failure);
        let mut findings = Vec::new();
        findings.extend(first_wrong_step.as_ref().map(|&(step, _)| match self.args.kind {
            Kind::Domino => lang.part_at_round(step),
            Kind::Combo => lang.part_at_skill(step),
        }));
        match cause {
            Some(Cause::Format(format)) => findings.push(format.describe(lang).into()),
            Some(Cause::Slip(slip)) => findings.push(slip.describe(lang).into()),
            Some(Cause::SetUp(_)) | None => {}
        }
        findings
            .extend(misreading.map(|misreading| lang.likely_mistake(misreading.describe(lang).1)));
        let is_explained = misreading.is_some()
            || cause.is_some_and(|cause| cause != Cause::SetUp(SetUp::FailsAlways));
        if run.has_memory_fault() && !is_explained {
            findings.push(lang.memory_fault().into());
        }
        if *fault == Fault::Crash && cause.is_none() {
            findings.push(match input {
                Input::Domino(game) => lang.crash_begins_at_board(game.size(), input.steps()),
                Input::Combo(skills) => lang.crash_begins_at_skills(skills.len()),
            });
        }
        if excerpt::is_cut(&input.to_string()) && self.args.save.is_none() {
            findings.push(lang.input_is_cut().into());
        }
        if report.random_inputs > 0 {
            findings.push(lang.repeat_with(self.seed, report.random_inputs));
        }
        findings
    }

    /// Prints the failing input, the expected output and the program's output. A long text is
    /// shortened to the part around the place where the program goes wrong.
    fn evidence(
        &self,
        out: &mut impl Write,
        Failure { input, fault, run, first_wrong_step, cause, .. }: &Failure,
    ) -> io::Result<()> {
        let lang = self.lang;
        let answer = input.answer();
        let shows_spaces = matches!(cause, Some(Cause::Format(_)));
        let is_shrunk = !matches!(cause, Some(Cause::SetUp(_)));
        let difference = Focus::first_difference(&run.output, &answer);
        let step = first_wrong_step.as_ref().map(|&(step, _)| step);
        let in_input = match (self.args.kind, step) {
            (Kind::Combo, _) => Focus { line: 1, column: step.unwrap_or(0) },
            (Kind::Domino, _) if difference.line > 0 => difference,
            (Kind::Domino, _) => input.attack_of(step).map_or(difference, |cell| Focus {
                line: usize::from(cell.row) + 1,
                column: usize::from(cell.col) * 2,
            }),
        };
        let title = if is_shrunk { lang.block_input() } else { lang.block_example() };
        self.block(out, title, &input.to_string(), in_input, false)?;
        self.block(out, lang.block_expected(), &answer, difference, shows_spaces)?;
        if *fault == Fault::WrongAnswer || !run.output.is_empty() {
            self.block(out, lang.block_output(), &run.output, difference, shows_spaces)?;
        }
        if *fault == Fault::Crash || !is_shrunk { self.errors(out, run) } else { Ok(()) }
    }

    fn block(
        &self,
        out: &mut impl Write,
        title: &str,
        text: &str,
        focus: Focus,
        shows_spaces: bool,
    ) -> io::Result<()> {
        match text {
            "" => writeln!(out, "\n{title}\n{}", self.lang.nothing()),
            _ => {
                write!(out, "\n{title}\n{}", excerpt::around(text, focus, shows_spaces, self.lang))
            }
        }
    }

    fn errors(&self, out: &mut impl Write, run: &Run) -> io::Result<()> {
        match run.errors.trim_end() {
            "" => Ok(()),
            errors => write!(
                out,
                "\n{}\n{}",
                self.lang.block_errors(),
                excerpt::of_errors(errors, self.lang)
            ),
        }
    }
}

/// Prints `words`, wrapped at spaces to the terminal's width. Left to itself, a terminal would
/// break a long line in the middle of a word. Output to a file or a pipe is not wrapped.
fn sentence(out: &mut impl Write, words: &str) -> io::Result<()> {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let columns = match size {
        Some((columns @ 1.., _)) => columns.max(20).into(),
        _ => usize::MAX,
    };
    wrap(words, columns).iter().try_for_each(|line| writeln!(out, "{line}"))
}

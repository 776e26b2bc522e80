//! Tests someone's own solution to either problem, and explains the first input that it fails.
//!
//! `languages` builds it, `inputs` makes the inputs, and `program` runs it on one, as a `family` of
//! processes. After a failure, `cause` tells its set-up from its logic, `shrink` makes the input
//! small, and `misreading` holds the wrong rules that people program, so as to recognise them.

mod cause;
mod family;
mod input;
mod inputs;
mod languages;
mod misreading;
mod program;
mod shrink;
#[cfg(unix)]
mod unix;

use std::time::{Duration, Instant};

pub use cause::Cause;
pub use family::{Interrupted, Supervisor};
pub use input::{Input, Kind};
pub use inputs::{random_moves, random_skills};
pub use languages::{Language, Project};
pub use misreading::Misreading;
pub use program::{Fault, Program, Run};

use crate::engine::Dice;

/// How long shrinking, and then the search for the step and the mistake, may each go on.
const BUDGETS: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(4)];
/// A small input can fit a misreading by chance, so it is also tried on this many random ones.
const PROBES: usize = 30;

pub struct Plan {
    pub kind: Kind,
    /// The user's own inputs, which run first.
    pub given: Vec<Input>,
    /// How many random inputs to run.
    pub runs: usize,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Testing { done: usize, all: usize },
    Shrinking { tokens: usize },
}

pub struct Report {
    /// How many inputs ran, up to and with the one that failed.
    pub inputs: usize,
    pub slowest: Duration,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// The smallest input that was found to fail so.
    pub input: Input,
    pub fault: Fault,
    pub run: Run,
    /// For a wrong answer: the first round or skill, from 1, after which the program is wrong, and
    /// what it prints if the input ends there.
    pub parting: Option<(usize, String)>,
    pub misreading: Option<Misreading>,
    pub cause: Option<Cause>,
}

pub fn check(
    program: &Program,
    plan: Plan,
    progress: &dyn Fn(Progress),
) -> Result<Report, Interrupted> {
    let Plan { kind, given, runs, seed } = plan;
    let (crafted, largest) =
        (inputs::crafted(kind), inputs::largest(kind, &mut Dice::new(seed, 1)));
    let all = given.len() + crafted.len() + runs + largest.len();
    let random = inputs::random(kind, runs, Dice::new(seed, 2));
    let mut slowest = Duration::ZERO;
    for (done, input) in given.into_iter().chain(crafted).chain(random).chain(largest).enumerate() {
        progress(Progress::Testing { done, all });
        let run = program.run(&input)?;
        slowest = slowest.max(run.time);
        if let Some(fault) = run.fault {
            let failure = Inquiry { program, fault, outputs: Vec::new() }
                .explain(input, run, seed, progress)?;
            return Ok(Report { inputs: done + 1, slowest, failure: Some(failure) });
        }
    }
    Ok(Report { inputs: all, slowest, failure: None })
}

/// The runs that follow a failure.
struct Inquiry<'a> {
    program: &'a Program<'a>,
    fault: Fault,
    /// Each input tried that the program answered, with its answer and whether that was right.
    outputs: Vec<(Input, String, bool)>,
}

impl Inquiry<'_> {
    /// Runs `input`, and returns the run if it fails in the same way.
    fn fails(&mut self, input: &Input) -> Result<Option<Run>, Interrupted> {
        let run = self.program.run(input)?;
        if matches!(run.fault, None | Some(Fault::WrongAnswer)) {
            self.outputs.push((input.clone(), run.output.clone(), run.fault.is_none()));
        }
        Ok(Some(run).filter(|run| run.fault == Some(self.fault)))
    }

    fn explain(
        mut self,
        input: Input,
        run: Run,
        seed: u64,
        progress: &dyn Fn(Progress),
    ) -> Result<Failure, Interrupted> {
        let (fault, kind) = (self.fault, input.kind());
        let mut failure =
            Failure { input, fault, run, parting: None, misreading: None, cause: None };
        if fault == Fault::CannotStart {
            return Ok(failure);
        }
        failure.cause = self.cause(&failure)?;
        if failure.cause.is_some_and(|cause| !cause.is_of_format()) {
            return Ok(failure);
        }

        if fault == Fault::WrongAnswer {
            self.outputs.push((failure.input.clone(), failure.run.output.clone(), false));
        }
        failure.input =
            shrink::shrink(failure.input, Instant::now() + BUDGETS[0], &mut |smaller| {
                let Some(failed) = self.fails(smaller)? else { return Ok(false) };
                progress(Progress::Shrinking { tokens: smaller.tokens() });
                failure.run = failed;
                Ok(true)
            })?;
        let deadline = Instant::now() + BUDGETS[1];
        let probes = inputs::random(kind, PROBES, Dice::new(seed, 3));
        match fault {
            _ if failure.cause.is_some() => {}
            Fault::WrongAnswer => {
                failure.parting = self.parting(&failure.input, &failure.run, deadline)?;
                failure.misreading = self.probe(probes, deadline)?;
            }
            // With rows for columns, a program crashes on any board that is not square.
            Fault::Crash if kind == Kind::Domino => {
                let misreading = self.probe(inputs::squares(), deadline)?;
                failure.misreading = misreading.filter(|misreading| misreading.swaps_sides());
            }
            _ => {}
        }
        Ok(failure)
    }

    /// Tries ordinary inputs, to see whether the failure has to do with the input at all.
    fn cause(&self, failure: &Failure) -> Result<Option<Cause>, Interrupted> {
        let count = if self.fault == Fault::TimeLimit { 1 } else { usize::MAX };
        let mut trials = Vec::new();
        for input in inputs::ordinary(failure.input.kind()).into_iter().take(count) {
            let run = self.program.run(&input)?;
            trials.push((input, run));
        }
        let format = |input: &Input, run: &Run| {
            Cause::of_format(&run.output, &input.answer())
                .filter(|_| run.fault == Some(Fault::WrongAnswer))
        };
        let has_answers =
            trials.iter().all(|(input, run)| run.fault.is_none() || format(input, run).is_some());
        let slip = format(&failure.input, &failure.run).filter(|_| has_answers);
        Ok(slip.or_else(|| Cause::of_set_up(&trials)))
    }

    /// Runs `probes` for as long as a misreading fits, and returns the one that is left.
    fn probe(
        &mut self,
        probes: impl Iterator<Item = Input>,
        deadline: Instant,
    ) -> Result<Option<Misreading>, Interrupted> {
        for probe in probes {
            if Instant::now() < deadline && self.misreading().is_some() {
                self.fails(&probe)?;
            }
        }
        let was_wrong = self.outputs.iter().any(|(.., is_right)| !is_right);
        Ok(self.misreading().filter(|_| was_wrong))
    }

    /// Tries the input cut short after each step in turn, unless time runs out.
    fn parting(
        &mut self,
        input: &Input,
        whole: &Run,
        deadline: Instant,
    ) -> Result<Option<(usize, String)>, Interrupted> {
        for steps in 1..input.steps() {
            if Instant::now() >= deadline {
                return Ok(None);
            }
            if let Some(run) = self.fails(&input.cut_to(steps))? {
                return Ok(Some((steps, run.output)));
            }
        }
        Ok(Some((input.steps(), whole.output.clone())))
    }

    /// A misreading that gives every wrong answer seen. Of several, it fits most of the right ones.
    fn misreading(&self) -> Option<Misreading> {
        let misses = |misreading: Misreading, among_right: bool| {
            let outputs =
                self.outputs.iter().filter(move |(.., is_right)| *is_right == among_right);
            outputs
                .filter(move |(input, output, _)| misreading.answer(input).as_ref() != Some(output))
        };
        let fitting = Misreading::ALL
            .into_iter()
            .filter(|&misreading| misses(misreading, false).next().is_none());
        fitting.min_by_key(|&misreading| misses(misreading, true).count())
    }
}

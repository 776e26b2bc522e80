//! The runs that follow a failure, to find its cause, its smallest input and its misreading.

use std::collections::HashSet;
use std::iter::zip;
use std::time::{Duration, Instant};

use super::cause::{Cause, Format, SetUp, Slip};
use super::{Failure, Fault, Input, Interrupted, Kind, Misreading, Program, Progress, Run};
use super::{experiments, inputs, shrink};
use crate::engine::Rng;

const TIME_TO_SHRINK: Duration = Duration::from_secs(10);
/// The time allowed for finding the first wrong step and the misreading.
const TIME_TO_NAME: Duration = Duration::from_secs(4);
/// A small input can fit a misreading by chance, so it is also tried on this many random ones.
const PROBES: usize = 30;

pub(super) struct Inquiry<'a> {
    program: &'a Program<'a>,
    fault: Fault,
    has_passed_any: bool,
    answers: Vec<Answer>,
}

/// What the program printed for an input on which it ran to the end.
struct Answer {
    input: Input,
    output: String,
    is_right: bool,
}

impl Answer {
    fn fits(&self, misreading: Misreading) -> bool {
        misreading.answer(&self.input).as_ref() == Some(&self.output)
    }
}

impl Inquiry<'_> {
    /// Runs `input`, and returns the run if it fails in the same way.
    fn fails(&mut self, input: &Input) -> Result<Option<Run>, Interrupted> {
        let run = self.program.run(input)?;
        self.note(input, &run);
        Ok(Some(run).filter(|run| run.fault == Some(self.fault)))
    }

    fn note(&mut self, input: &Input, run: &Run) {
        if matches!(run.fault, None | Some(Fault::WrongAnswer)) {
            let input = input.clone();
            let output = run.output.clone();
            self.answers.push(Answer { input, output, is_right: run.fault.is_none() });
        }
    }

    /// Finds out all that it can about the `run` in which `program` failed on `input`.
    pub(super) fn explain(
        program: &Program,
        input: Input,
        run: Run,
        has_passed_any: bool,
        seed: u64,
        progress: &dyn Fn(Progress),
    ) -> Result<Failure, Interrupted> {
        let (program, run) = experiments::with_ordinary_stack(program, &input, &run)?
            .unwrap_or((program.clone(), run));
        let fault = run.fault.expect("the run has failed");
        let mut failure =
            Failure { input, fault, run, parting: None, misreading: None, cause: None };
        if fault == Fault::CannotStart {
            return Ok(failure);
        }
        let mut inquiry = Inquiry { program: &program, fault, has_passed_any, answers: Vec::new() };
        inquiry.follow_up(&mut failure, seed, progress)?;
        if let Some(project) = program.project {
            failure.run.errors = project.with_own_name(&failure.run.errors);
            let misses_a_file = !failure.run.has_read && failure.run.errors.contains("ENOENT");
            if project.asks_for_platform && misses_a_file {
                failure.cause = Some(Cause::SetUp(SetUp::DependsOnPlatform));
            }
        }
        Ok(failure)
    }

    fn follow_up(
        &mut self,
        failure: &mut Failure,
        seed: u64,
        progress: &dyn Fn(Progress),
    ) -> Result<(), Interrupted> {
        let kind = failure.input.kind();
        let trials = self.try_ordinary(failure)?;
        let leaves_line_end = kind == Kind::Combo
            && self.fault != Fault::TimeLimit
            && experiments::leaves_line_end_unread(self.program)?;
        // Either slip can make every input fail, which would pass for a fault of set-up.
        let has_slip =
            leaves_line_end || experiments::recurses_endlessly(&failure.input, &failure.run);
        if !has_slip && let Some(set_up) = self.fault_of_set_up(failure, &trials)? {
            failure.cause = Some(Cause::SetUp(set_up));
            return Ok(());
        }
        self.note(&failure.input, &failure.run);
        self.shrink(failure, progress)?;
        if experiments::recurses_endlessly(&failure.input, &failure.run) {
            failure.cause = Some(Cause::Slip(Slip::EndlessRecursion));
            return Ok(());
        }
        if leaves_line_end {
            failure.cause = Some(Cause::Slip(Slip::LineEndUnread));
            return Ok(());
        }

        // A transposed board can look like wrong spacing, so see if the trials are spaced rightly.
        let can_space = zip(inputs::ordinary(kind), &trials)
            .all(|(input, run)| words_by_line(&run.output) == words_by_line(&input.answer()));
        let format = Format::of(&failure.run.output, &failure.input.answer())
            .filter(|&format| !(format == Format::Spacing && can_space));
        if self.fault == Fault::WrongAnswer && format.is_some() {
            failure.cause = format.map(Cause::Format);
        } else if failure.input.attacks_fallen_domino()
            && experiments::skips_defence_line(self.program)?
        {
            failure.cause = Some(Cause::Slip(Slip::DefenceLineUnread));
        } else {
            self.find_misreading(failure, seed)?;
        }
        Ok(())
    }

    /// The cause, if the program fails whatever its input is.
    fn fault_of_set_up(
        &self,
        failure: &Failure,
        trials: &[Run],
    ) -> Result<Option<SetUp>, Interrupted> {
        let kind = failure.input.kind();
        if !attempts_problem(kind, trials) && experiments::solves_other_problem(self.program, kind)?
        {
            return Ok(Some(SetUp::SolvesOtherProblem));
        }
        Ok(SetUp::of(&failure.run, trials, self.has_passed_any))
    }

    /// Replaces the input of `failure` with the smallest that is found to fail in the same way.
    fn shrink(
        &mut self,
        failure: &mut Failure,
        progress: &dyn Fn(Progress),
    ) -> Result<(), Interrupted> {
        let deadline = Instant::now() + TIME_TO_SHRINK;
        let is_crash = self.fault == Fault::Crash;
        let Failure { input, run, .. } = failure;
        let mut fails = |smaller: &Input| {
            let Some(failed) = self.fails(smaller)? else { return Ok(false) };
            progress(Progress::Shrinking { tokens: smaller.tokens() });
            *run = failed;
            Ok(true)
        };
        // An array that is too small fails from some size on, which a binary search finds exactly.
        if is_crash {
            *input = shrink::shortest_start(input, deadline, &mut fails)?;
        }
        *input = shrink::shrink(input.clone(), deadline, &mut fails)?;
        Ok(())
    }

    fn find_misreading(&mut self, failure: &mut Failure, seed: u64) -> Result<(), Interrupted> {
        let kind = failure.input.kind();
        let deadline = Instant::now() + TIME_TO_NAME;
        if self.fault == Fault::WrongAnswer {
            failure.parting = self.parting(&failure.input, &failure.run, deadline)?;
            self.narrow_suspects(kind, deadline)?;
            let probes = inputs::random(kind, Rng::new(seed, 3)).take(PROBES);
            failure.misreading = self.probe(probes, deadline)?;
        } else if self.fault == Fault::Crash && kind == Kind::Domino {
            // With rows for columns, a program crashes on any board that is not square.
            let misreading = self.probe(inputs::squares(), deadline)?;
            failure.misreading = misreading.filter(|misreading| misreading.swaps_sides());
        }
        Ok(())
    }

    /// Runs the ordinary inputs, which show whether the `failure` has to do with its input at all.
    fn try_ordinary(&self, failure: &Failure) -> Result<Vec<Run>, Interrupted> {
        let mut trials = Vec::new();
        for input in inputs::ordinary(failure.input.kind()) {
            if input == failure.input {
                trials.push(failure.run.clone());
                continue;
            }
            let run = self.program.run(&input)?;
            let hangs = run.fault == Some(Fault::TimeLimit);
            trials.push(run);
            // Each run that hangs takes the whole time limit, so one more of them is enough.
            if hangs {
                break;
            }
        }
        Ok(trials)
    }

    /// Runs the crafted inputs on which the suspects disagree.
    fn narrow_suspects(&mut self, kind: Kind, deadline: Instant) -> Result<(), Interrupted> {
        for input in inputs::crafted(kind) {
            let answers: HashSet<_> =
                self.suspects().map(|suspect| suspect.answer(&input)).collect();
            if answers.len() > 1 && Instant::now() < deadline {
                self.fails(&input)?;
            }
        }
        Ok(())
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
        let was_wrong = self.answers.iter().any(|answer| !answer.is_right);
        Ok(if was_wrong { self.misreading() } else { None })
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

    /// The misreadings that give every wrong answer seen.
    fn suspects(&self) -> impl Iterator<Item = Misreading> {
        Misreading::ALL.into_iter().filter(|&misreading| {
            self.answers.iter().all(|answer| answer.is_right || answer.fits(misreading))
        })
    }

    /// The suspect that fits most of the right answers too.
    fn misreading(&self) -> Option<Misreading> {
        self.suspects().min_by_key(|&suspect| {
            self.answers.iter().filter(|answer| !answer.fits(suspect)).count()
        })
    }
}

/// Whether the `trials` on the ordinary inputs look like answers to the problem `kind` at all.
fn attempts_problem(kind: Kind, trials: &[Run]) -> bool {
    let outputs = || trials.iter().map(|run| &run.output);
    match kind {
        Kind::Domino => {
            let has_right_scores = zip(inputs::ordinary(kind), outputs())
                .all(|(input, output)| output.lines().next() == input.answer().lines().next());
            has_right_scores || outputs().any(|output| output.contains(['S', 'F']))
        }
        // A program that cannot read its input prints nothing, or always the same number.
        Kind::Combo => {
            let numbers = outputs().filter_map(|output| output.trim().parse::<u32>().ok());
            numbers.collect::<HashSet<_>>().len() > 1
        }
    }
}

fn words_by_line(text: &str) -> Vec<usize> {
    text.lines().map(|line| line.split(' ').count()).collect()
}

//! The runs that follow a failure, to find its cause, its smallest input and its misreading.

use std::collections::HashSet;
use std::iter::zip;
use std::time::{Duration, Instant};

use super::cause::{Cause, Format, SetUp};
use super::{Failure, Fault, Input, Interrupted, Kind, Misreading, Program, Progress, Run};
use super::{inputs, shrink};
use crate::engine::Dice;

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

impl<'a> Inquiry<'a> {
    pub(super) fn new(program: &'a Program<'a>, fault: Fault, has_passed_any: bool) -> Self {
        Self { program, fault, has_passed_any, answers: Vec::new() }
    }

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

    pub(super) fn explain(
        mut self,
        input: Input,
        run: Run,
        seed: u64,
        progress: &dyn Fn(Progress),
    ) -> Result<Failure, Interrupted> {
        let fault = self.fault;
        let kind = input.kind();
        let mut failure =
            Failure { input, fault, run, parting: None, misreading: None, cause: None };
        if fault == Fault::CannotStart {
            return Ok(failure);
        }
        let trials = self.try_ordinary(kind)?;
        if let Some(set_up) = SetUp::of(&failure.run, &trials, self.has_passed_any) {
            return Ok(Failure { cause: Some(Cause::SetUp(set_up)), ..failure });
        }

        self.note(&failure.input, &failure.run);
        let deadline = Instant::now() + TIME_TO_SHRINK;
        failure.input = shrink::shrink(failure.input, deadline, &mut |smaller| {
            let Some(failed) = self.fails(smaller)? else { return Ok(false) };
            progress(Progress::Shrinking { tokens: smaller.tokens() });
            failure.run = failed;
            Ok(true)
        })?;

        // A transposed board can look like wrong spacing, so see if the trials are spaced rightly.
        let can_space = zip(inputs::ordinary(kind), &trials)
            .all(|(input, run)| words_by_line(&run.output) == words_by_line(&input.answer()));
        let format = Format::of(&failure.run.output, &failure.input.answer())
            .filter(|&format| !(format == Format::Spacing && can_space));
        let deadline = Instant::now() + TIME_TO_NAME;
        match fault {
            Fault::WrongAnswer if format.is_some() => failure.cause = format.map(Cause::Format),
            Fault::WrongAnswer => {
                failure.parting = self.parting(&failure.input, &failure.run, deadline)?;
                self.narrow_suspects(kind, deadline)?;
                let probes = inputs::random(kind, PROBES, Dice::new(seed, 3));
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

    /// These runs show whether the failure has to do with the input at all.
    fn try_ordinary(&self, kind: Kind) -> Result<Vec<Run>, Interrupted> {
        // Each trial of a program that hangs takes the whole time limit.
        let count = if self.fault == Fault::TimeLimit { 1 } else { usize::MAX };
        inputs::ordinary(kind).iter().take(count).map(|input| self.program.run(input)).collect()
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

fn words_by_line(text: &str) -> Vec<usize> {
    text.lines().map(|line| line.split(' ').count()).collect()
}

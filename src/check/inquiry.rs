//! Investigates a failure by running the program again, to find the cause, the smallest failing
//! input and the misreading (the wrong version of the rules) that the program follows.
//!
//! *Trials* are runs on a few ordinary inputs. A *suspect* is a misreading that reproduces every
//! wrong answer seen so far. *Probes* are further inputs that may rule a suspect out.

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
/// A misreading can match the output on a small input by chance, so it is confirmed on this many
/// random inputs.
const PROBES: usize = 30;

/// The state of the investigation of one failure.
pub(super) struct Inquiry<'a> {
    program: &'a Program<'a>,
    /// How the program first failed. Only a run with the same fault counts as the same failure.
    fault: Fault,
    has_passed_any: bool,
    answers: Vec<Answer>,
}

/// What the program printed in a run that ended normally, whether the answer was right or wrong.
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
    /// Runs the program on `input` and records its answer. Returns the run if it has the same fault
    /// as the original failure, and otherwise `None`.
    fn fails(&mut self, input: &Input) -> Result<Option<Run>, Interrupted> {
        let run = self.program.run(input)?;
        self.note(input, &run);
        Ok(Some(run).filter(|run| run.fault == Some(self.fault)))
    }

    /// Records the output of `run` as evidence about misreadings, if the program ended normally.
    fn note(&mut self, input: &Input, run: &Run) {
        if matches!(run.fault, None | Some(Fault::WrongAnswer)) {
            let input = input.clone();
            let output = run.output.clone();
            self.answers.push(Answer { input, output, is_right: run.fault.is_none() });
        }
    }

    /// Investigates the `run` in which `program` failed on `input`, and returns all that was found.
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
            Failure { input, fault, run, first_wrong_step: None, misreading: None, cause: None };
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

    /// Fills in `failure`. This looks first for a cause that does not depend on the input. If there
    /// is none, it shrinks the input, and looks for a slip, a wrong format or a misreading.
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
        // An unread newline or endless recursion can make every input fail. Test for those two
        // first, so that they are not mistaken for a fault in the program's set-up.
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

        // A board that is printed transposed can look like the right board with wrong spacing. So
        // spacing is blamed only if some trial also has the wrong number of words on its lines.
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

    /// Looks for a cause that makes the program fail whatever its input is.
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

    /// Replaces the input and the run in `failure` with those of the smallest input that can be
    /// found to fail with the same fault.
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
        // A program whose array is too small crashes on every input above some length. A binary
        // search finds that length exactly.
        if is_crash {
            *input = shrink::shortest_start(input, deadline, &mut fails)?;
        }
        *input = shrink::shrink(input.clone(), deadline, &mut fails)?;
        Ok(())
    }

    /// Fills in the first wrong step of `failure` and its misreading, where they can be found.
    fn find_misreading(&mut self, failure: &mut Failure, seed: u64) -> Result<(), Interrupted> {
        let kind = failure.input.kind();
        let deadline = Instant::now() + TIME_TO_NAME;
        if self.fault == Fault::WrongAnswer {
            failure.first_wrong_step =
                self.first_wrong_step(&failure.input, &failure.run, deadline)?;
            self.narrow_suspects(kind, deadline)?;
            let probes = inputs::random(kind, Rng::new(seed, 3)).take(PROBES);
            failure.misreading = self.probe(probes, deadline)?;
        } else if self.fault == Fault::Crash && kind == Kind::Domino {
            // A program that swaps rows and columns can crash on a board that is not square. On
            // square boards it runs to the end, so its answers can be compared with the
            // misreadings.
            let misreading = self.probe(inputs::squares(), deadline)?;
            failure.misreading = misreading.filter(|misreading| misreading.crashes_unless_square());
        }
        Ok(())
    }

    /// Runs the trials: a few ordinary inputs, which show whether the `failure` depends on its
    /// input.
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
            // Each run that hangs costs the whole time limit, so stop at the first such trial.
            if hangs {
                break;
            }
        }
        Ok(trials)
    }

    /// Runs each crafted input for which the remaining suspects predict different outputs, so that
    /// the program's answer can rule some of them out.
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

    /// Runs `probes` until no suspect is left or `deadline` passes, and returns the likeliest
    /// remaining suspect. Returns `None` if there is none, or if no wrong answer has been seen.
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

    /// Finds the first round or skill at which the program goes wrong, by running ever longer
    /// prefixes of `input`. `whole` is the run on the complete input.
    ///
    /// Returns the length of the first prefix that fails and the program's output for it, or `None`
    /// if `deadline` passes first.
    fn first_wrong_step(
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

    /// The misreadings that reproduce every wrong answer that the program has given so far.
    fn suspects(&self) -> impl Iterator<Item = Misreading> {
        Misreading::ALL.into_iter().filter(|&misreading| {
            self.answers.iter().all(|answer| answer.is_right || answer.fits(misreading))
        })
    }

    /// The likeliest suspect: the one that also reproduces the most of the program's right answers.
    fn misreading(&self) -> Option<Misreading> {
        self.suspects().min_by_key(|&suspect| {
            self.answers.iter().filter(|answer| !answer.fits(suspect)).count()
        })
    }
}

/// Whether the outputs of the `trials` look like attempts at the problem `kind`, even wrong ones.
fn attempts_problem(kind: Kind, trials: &[Run]) -> bool {
    let outputs = || trials.iter().map(|run| &run.output);
    match kind {
        Kind::Domino => {
            let has_right_scores = zip(inputs::ordinary(kind), outputs())
                .all(|(input, output)| output.lines().next() == input.answer().lines().next());
            has_right_scores || outputs().any(|output| output.contains(['S', 'F']))
        }
        // A program that is written for the other problem cannot read these inputs, so it prints no
        // number, or always the same one.
        Kind::Combo => {
            let numbers = outputs().filter_map(|output| output.trim().parse::<u32>().ok());
            numbers.collect::<HashSet<_>>().len() > 1
        }
    }
}

fn words_by_line(text: &str) -> Vec<usize> {
    text.lines().map(|line| line.split(' ').count()).collect()
}

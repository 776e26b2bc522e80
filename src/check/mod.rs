//! Tests a user's own solution to either problem, and explains the first input on which it fails.
//!
//! "The judge" in these files is the Baekjoon Online Judge (BOJ), whose way of building and running
//! a solution the check imitates.
//!
//! `project` builds the solution with the commands in `languages`, and `inputs` generates the test
//! inputs. `program` runs the solution on one input, and `process_tree` keeps control of every
//! process that the solution starts. `schedule` decides which inputs run, and which run in
//! parallel.
//!
//! After a failure, `inquiry` runs the solution again to find out why. `cause` and `experiments`
//! recognise mistakes that have nothing to do with the rules, such as reading a file instead of
//! standard input. `shrink` makes the failing input small. `misreading` implements the wrong
//! versions of the rules that people commonly program, so that their outputs can be compared with
//! the solution's.

mod cause;
mod experiments;
mod input;
mod inputs;
mod inquiry;
mod java;
mod languages;
mod misreading;
mod process_tree;
mod program;
mod project;
mod schedule;
mod shrink;
#[cfg(unix)]
mod unix;

use std::time::{Duration, Instant};

pub use cause::{Cause, SetUp};
pub use input::{Input, Kind};
pub use inputs::{random_moves, random_skills};
pub use languages::{Language, foreign_command};
pub use misreading::Misreading;
pub use process_tree::{Interrupted, Supervisor, locate};
pub use program::{Fault, Program, Run};
pub use project::Project;

use self::inquiry::Inquiry;
use self::schedule::Tested;

/// Which inputs a check should run.
pub struct Plan {
    pub kind: Kind,
    /// The user's own inputs, which run first.
    pub given: Vec<Input>,
    /// The most random inputs to run.
    pub runs: usize,
    /// The time after which no more random inputs are started, even if fewer than `runs` have run.
    /// `None` means that there is no deadline.
    pub random_until: Option<Instant>,
    pub seed: u64,
}

/// What the check is doing, for the progress bar. `tokens` is the number of values in the smallest
/// failing input so far.
#[derive(Clone, Copy)]
pub enum Progress {
    Testing { done: usize, all: usize },
    Shrinking { tokens: usize },
}

/// The result of a check.
pub struct Report {
    /// How many inputs ran, including the one that failed.
    pub inputs: usize,
    /// How many of `inputs` were random. Passing this number as `--runs`, with the same seed,
    /// repeats the check exactly.
    pub random_inputs: usize,
    pub slowest: Duration,
    pub failure: Option<Failure>,
}

/// A failing input, and what is known about why the program fails on it.
pub struct Failure {
    /// The smallest input that was found to fail in this way.
    pub input: Input,
    pub fault: Fault,
    pub run: Run,
    /// For a wrong answer, where the program first goes wrong: the number of the round or skill,
    /// counted from 1, and what the program prints if the input ends there. `None` for any other
    /// fault, if the failure has a `cause` that explains it, or if the search ran out of time.
    pub first_wrong_step: Option<(usize, String)>,
    pub misreading: Option<Misreading>,
    pub cause: Option<Cause>,
}

/// Runs `program` on the inputs of `plan` until one fails, and then investigates that failure.
pub fn check(
    program: &Program,
    plan: Plan,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Interrupted> {
    let seed = plan.seed;
    let Tested { inputs, random_inputs, slowest, failed } =
        schedule::test(program, plan, progress)?;
    let has_passed_any = inputs > 1;
    let failure = failed
        .map(|(input, run)| Inquiry::explain(program, input, run, has_passed_any, seed, progress))
        .transpose()?;
    Ok(Report { inputs, random_inputs, slowest, failure })
}

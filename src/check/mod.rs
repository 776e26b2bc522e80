//! Tests someone's own solution to either problem, and explains the first input that it fails.
//!
//! A `project` builds the solution as `languages` says, `inputs` makes the inputs, and `program`
//! runs the solution on one of them, as a `process_tree`. `schedule` decides which inputs run,
//! and which of them side by side. An `inquiry` follows a failure: `cause` tells a fault of set-up
//! from one of logic, `shrink` makes the input small, and `misreading` holds the wrong rules that
//! people program.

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

pub struct Plan {
    pub kind: Kind,
    /// The user's own inputs, which run first.
    pub given: Vec<Input>,
    /// The most random inputs to run.
    pub runs: usize,
    /// When to start no more random inputs, however many are left.
    pub random_until: Option<Instant>,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Testing { done: usize, all: usize },
    Shrinking { tokens: usize },
}

pub struct Report {
    /// How many inputs ran, including the one that failed.
    pub inputs: usize,
    /// How many of those were random. With as many `runs` and the same seed, the check is repeated.
    pub random_inputs: usize,
    pub slowest: Duration,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// The smallest input that was found to fail in this way.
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

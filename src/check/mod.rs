//! Tests someone's own solution to either problem, and explains the first input that it fails.
//!
//! A `project` builds it as `languages` says, `inputs` makes the inputs, and `program` runs it on
//! one, as a `family` of processes. An `inquiry` follows a failure: `cause` tells its set-up from its
//! logic, `shrink` makes the input small, and `misreading` holds the wrong rules that people program.

mod cause;
mod family;
mod input;
mod inputs;
mod inquiry;
mod java;
mod languages;
mod misreading;
mod program;
mod project;
mod shrink;
#[cfg(unix)]
mod unix;

use std::time::Duration;

pub use cause::Cause;
pub use family::{Interrupted, Supervisor, locate};
pub use input::{Input, Kind};
pub use inputs::{random_moves, random_skills};
pub use languages::{Language, foreign_command};
pub use misreading::Misreading;
pub use program::{Fault, Program, Run};
pub use project::Project;

use self::inquiry::Inquiry;
use crate::engine::Dice;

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
    /// How many inputs ran, including the one that failed.
    pub inputs: usize,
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
    progress: &dyn Fn(Progress),
) -> Result<Report, Interrupted> {
    let Plan { kind, given, runs, seed } = plan;
    let crafted = inputs::crafted(kind);
    let largest = inputs::largest(kind, &mut Dice::new(seed, 1));
    let all = given.len() + crafted.len() + runs + largest.len();
    let random = inputs::random(kind, runs, Dice::new(seed, 2));
    let mut slowest = Duration::ZERO;
    for (done, input) in given.into_iter().chain(crafted).chain(random).chain(largest).enumerate() {
        progress(Progress::Testing { done, all });
        let run = program.run(&input)?;
        slowest = slowest.max(run.time);
        if let Some(fault) = run.fault {
            let inquiry = Inquiry::new(program, fault, done > 0);
            let mut failure = inquiry.explain(input, run, seed, progress)?;
            if let Some(project) = program.project {
                project.explain(&mut failure);
            }
            return Ok(Report { inputs: done + 1, slowest, failure: Some(failure) });
        }
    }
    Ok(Report { inputs: all, slowest, failure: None })
}

//! Runs the inputs of a check until one fails: the small ones side by side, and the large ones alone.
//!
//! The failure that is reported is always the first in the order of the inputs, as if they had run
//! one after another.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::{Fault, Input, Interrupted, Plan, Program, Progress, Run, inputs};
use crate::engine::Rng;

/// An input with more values than this runs alone, so that its time is measured fairly.
const MOST_VALUES_SIDE_BY_SIDE: usize = 5000;
/// The random inputs are made and run this many at a time, as `--runs` may ask for millions.
const BATCH: usize = 400;
/// Each run may fill a stack of 512 MiB, so no more than this many run at once, whatever the cores.
const MOST_AT_ONCE: usize = 8;

#[derive(Default)]
pub(super) struct Tested {
    /// How many inputs count as run: those that passed in order, and the one that failed.
    pub inputs: usize,
    pub random_inputs: usize,
    pub slowest: Duration,
    pub failed: Option<(Input, Run)>,
}

pub(super) fn test(
    program: &Program,
    Plan { kind, given, runs, random_until, seed }: Plan,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Tested, Interrupted> {
    let crafted = inputs::crafted(kind);
    let largest = inputs::largest(kind, &mut Rng::new(seed, 1));
    let all = given.len() + crafted.len() + runs + largest.len();
    let mut tester = Tester { program, progress, all, tested: Tested::default() };
    tester.test_in_order(&given, None)?;
    tester.test_in_order(&crafted, None)?;

    let before_random = tester.tested.inputs;
    let mut random = inputs::random(kind, Rng::new(seed, 2)).take(runs).peekable();
    while random.peek().is_some() && tester.goes_on(random_until) {
        tester.test_in_order(&Vec::from_iter(random.by_ref().take(BATCH)), random_until)?;
    }
    tester.tested.random_inputs = tester.tested.inputs - before_random;

    tester.all = tester.tested.inputs + largest.len();
    tester.test_in_order(&largest, None)?;
    Ok(tester.tested)
}

struct Tester<'a> {
    program: &'a Program<'a>,
    progress: &'a (dyn Fn(Progress) + Sync),
    all: usize,
    tested: Tested,
}

impl Tester<'_> {
    fn goes_on(&self, deadline: Option<Instant>) -> bool {
        self.tested.failed.is_none() && is_before(deadline)
    }

    /// Tests `inputs` until one fails or the `deadline` has passed.
    fn test_in_order(
        &mut self,
        inputs: &[Input],
        deadline: Option<Instant>,
    ) -> Result<(), Interrupted> {
        let mut next = 0;
        while next < inputs.len() && self.goes_on(deadline) {
            let is_small = |input: &&Input| input.tokens() <= MOST_VALUES_SIDE_BY_SIDE;
            let count = inputs[next..].iter().take_while(is_small).count().max(1);
            for run in self.run_side_by_side(inputs, next..next + count, deadline)? {
                self.judge(&inputs[next], run)?;
                next += 1;
            }
        }
        Ok(())
    }

    /// Runs the inputs in `range`, one on each core. Returns their runs in order, up to and
    /// including the first that failed.
    fn run_side_by_side(
        &self,
        inputs: &[Input],
        range: Range<usize>,
        deadline: Option<Instant>,
    ) -> Result<Vec<Run>, Interrupted> {
        let (next, first_failed) = (AtomicUsize::new(range.start), AtomicUsize::new(usize::MAX));
        let work = || {
            let mut runs = Vec::new();
            while is_before(deadline)
                && let index = next.fetch_add(1, Ordering::Relaxed)
                && index < range.end.min(first_failed.load(Ordering::Relaxed))
            {
                let done = self.tested.inputs + index - range.start;
                (self.progress)(Progress::Testing { done, all: self.all });
                let run = self.program.run(&inputs[index])?;
                if run.fault.is_some() {
                    first_failed.fetch_min(index, Ordering::Relaxed);
                }
                runs.push((index, run));
            }
            Ok(runs)
        };
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE);
        let of_each_thread: Vec<Result<_, Interrupted>> = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..cores.min(range.len())).filter_map(spawn).collect();
            let own = work();
            let others =
                helpers.into_iter().map(|helper| helper.join().expect("a run does not panic"));
            others.chain([own]).collect()
        });
        let mut runs = Vec::new();
        for of_one_thread in of_each_thread {
            runs.extend(of_one_thread?);
        }
        runs.retain(|&(index, _)| index <= first_failed.load(Ordering::Relaxed));
        runs.sort_by_key(|&(index, _)| index);
        Ok(runs.into_iter().map(|(_, run)| run).collect())
    }

    /// Counts `run`. An input that was too slow runs once more, alone, as the machine may have been busy.
    fn judge(&mut self, input: &Input, mut run: Run) -> Result<(), Interrupted> {
        if run.fault == Some(Fault::TimeLimit) {
            run = self.program.run(input)?;
        }
        self.tested.inputs += 1;
        self.tested.slowest = self.tested.slowest.max(run.time);
        self.tested.failed = run.fault.is_some().then(|| (input.clone(), run));
        Ok(())
    }
}

fn is_before(deadline: Option<Instant>) -> bool {
    deadline.is_none_or(|deadline| Instant::now() < deadline)
}

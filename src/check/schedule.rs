//! Runs the inputs of a check until one fails. Small inputs run in parallel, and large ones alone.
//!
//! The user's inputs come first, then the crafted, the random and the largest ones. The reported
//! failure is always the first in that order, as if the inputs had run one after another.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::{Fault, Input, Interrupted, Plan, Program, Progress, Run, inputs};
use crate::engine::Rng;

/// An input with more values than this runs alone, so that other runs do not distort its timing.
const MOST_VALUES_SIDE_BY_SIDE: usize = 5000;
/// Random inputs are generated and run in batches of this size. `--runs` may ask for millions,
/// which are too many to hold in memory at once.
const BATCH: usize = 400;
/// The most programs that run at once, however many cores there are, because each may use 512 MiB
/// of stack.
const MOST_AT_ONCE: usize = 8;

/// The result of running the inputs, before any failure is investigated.
#[derive(Default)]
pub(super) struct Tested {
    /// The number of inputs up to and including the first that failed. Later inputs that happened
    /// to run in parallel with it are not counted.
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
    /// The expected total number of inputs, for the progress bar.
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

    /// Runs the inputs in `range` in parallel, with a thread for each core. Returns the runs in
    /// input order, up to and including the first that failed. No input is started after
    /// `deadline`.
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

    /// Adds `run` to the results. If it exceeded the time limit, the input is first run once more
    /// on its own, because the machine may just have been busy.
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

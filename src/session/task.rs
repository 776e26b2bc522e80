//! Background tasks. `Workers` runs a closure on another thread, and returns a `Task` that the main
//! thread polls for the answer.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use crate::engine::Limits;

/// A handle to background work, which its owner polls for the answer.
///
/// The main loop is woken when the work ends. Dropping the handle cancels the work, by setting the
/// `cancel` flag in the `Limits` that the work was given.
#[must_use]
pub struct Task<T> {
    /// The channel on which the answer arrives. It is `None` once `poll` has seen the work end.
    receiver: Option<Receiver<Option<T>>>,
    answer: Option<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Task<T> {
    /// A task that has already finished with `answer`. No thread is started.
    pub fn ended(answer: T) -> Self {
        Self { receiver: None, answer: Some(answer), cancelled: Arc::default() }
    }

    /// Checks, without blocking, whether the work has ended, and if so stores its answer. Returns
    /// `true` only from the first call that finds the work ended, with or without an answer.
    pub fn poll(&mut self) -> bool {
        match self.receiver.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => false,
            Some(ended) => {
                self.answer = ended.ok().flatten();
                self.receiver = None;
                true
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.receiver.is_some()
    }

    /// The answer that `poll` has collected. It is `None` while the work is running, and also if
    /// the work gave up, panicked or never ran.
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn take_answer(&mut self) -> Option<T> {
        self.answer.take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// A callback that wakes the main loop.
type Wake = Arc<dyn Fn() + Send + Sync>;
type Work = Box<dyn FnOnce(Limits) + Send>;

/// The shared state of a worker thread: whether the thread is running, and the single task that may
/// be waiting to run next.
#[derive(Default)]
pub struct Queue {
    is_running: bool,
    waiting: Option<Work>,
}

/// Starts tasks. The variant decides where they run.
#[derive(Clone)]
pub enum Workers {
    /// Each task runs on its own thread, and wakes the main loop when it ends.
    Threads(Wake),
    /// The tasks share one thread. See [`Workers::one_at_a_time`].
    OneThread(Wake, Arc<Mutex<Queue>>),
    /// No thread is used. Each task is kept in a list until a test runs it.
    #[cfg(test)]
    Held(held::Held),
}

impl Workers {
    /// Returns workers for a series of tasks in which only the newest matters. For example, holding
    /// down a key steps through many positions, and each step starts a search.
    ///
    /// One task runs at a time, and at most one waits. A newer task replaces the waiting task,
    /// which then ends with no answer.
    pub fn one_at_a_time(&self) -> Self {
        match self {
            Self::Threads(wake) => Self::OneThread(wake.clone(), Arc::default()),
            other => other.clone(),
        }
    }

    /// A callback that wakes the main loop, for a task to call when it has partial results to show.
    pub fn waker(&self) -> Wake {
        match self {
            Self::Threads(wake) | Self::OneThread(wake, _) => wake.clone(),
            #[cfg(test)]
            Self::Held(_) => Arc::new(|| ()),
        }
    }

    /// Starts `work` in the background. It should check the `Limits` that it is given, to stop when
    /// cancelled, and return `None` if it gives up. A panic in `work` is caught and gives no
    /// answer.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Limits) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let (sender, receiver) = mpsc::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let cancel = cancelled.clone();
        let run = move |limits: Limits| {
            let answer =
                panic::catch_unwind(AssertUnwindSafe(|| work(Limits { cancel, ..limits })));
            sender.send(answer.ok().flatten()).ok();
        };
        match self {
            Self::Threads(wake) => enqueue(Box::new(run), &Arc::default(), wake),
            Self::OneThread(wake, queue) => enqueue(Box::new(run), queue, wake),
            #[cfg(test)]
            Self::Held(held) => held.0.borrow_mut().push(Box::new(run)),
        }
        Task { receiver: Some(receiver), answer: None, cancelled }
    }
}

/// Makes `work` the next to run in `queue`, replacing any work that was waiting. Starts a thread
/// for the queue unless one is already running.
fn enqueue(work: Work, queue: &Arc<Mutex<Queue>>, wake: &Wake) {
    let mut state = queue.lock().unwrap_or_else(PoisonError::into_inner);
    state.waiting = Some(work);
    if state.is_running {
        return;
    }
    let (queue, wake) = (queue.clone(), wake.clone());
    let run_all = move || {
        while let Some(work) = take_waiting(&queue) {
            work(Limits::default());
            wake();
        }
    };
    state.is_running = thread::Builder::new().spawn(run_all).is_ok();
    if !state.is_running {
        // The thread could not be started. Dropping the work ends its task with no answer.
        state.waiting = None;
    }
}

/// Takes the waiting work from `queue`. If there is none, marks the queue as having no thread,
/// because the calling worker thread then exits.
fn take_waiting(queue: &Mutex<Queue>) -> Option<Work> {
    let mut state = queue.lock().unwrap_or_else(PoisonError::into_inner);
    state.is_running = state.waiting.is_some();
    state.waiting.take()
}

#[cfg(test)]
pub mod held {
    use std::cell::RefCell;
    use std::rc::Rc;

    use super::Work;
    use crate::engine::Limits;

    /// The work of the tasks that have not run yet, oldest first.
    #[derive(Clone, Default)]
    pub struct Held(pub(super) Rc<RefCell<Vec<Work>>>);

    impl Held {
        pub fn take(&self) -> Vec<Work> {
            self.0.take()
        }

        pub fn run(&self, limits: &Limits) {
            self.take().into_iter().for_each(|work| work(limits.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn workers() -> (Workers, Receiver<()>) {
        let (sender, woken) = mpsc::channel();
        (Workers::Threads(Arc::new(move || sender.send(()).unwrap())), woken)
    }

    #[test]
    fn a_task_wakes_its_owner_and_ends_once_even_if_it_panics() {
        let (workers, woken) = workers();
        for answer in [Some(7), None] {
            let mut task = workers.spawn(move |_| answer.or_else(|| panic!("out of ideas")));
            woken.recv().unwrap();
            assert_eq!([task.poll(), task.poll(), task.is_running()], [true, false, false]);
            assert_eq!(task.answer().copied(), answer);
        }
    }

    #[test]
    fn of_the_tasks_that_wait_for_one_thread_only_the_newest_runs() {
        let (workers, woken) = workers();
        let workers = workers.one_at_a_time();
        let gate = Arc::new(std::sync::Barrier::new(2));
        let inside = gate.clone();
        let _running = workers.spawn(move |_| Some([inside.wait(), inside.wait()]));
        gate.wait();
        let mut tasks = [1, 2, 3].map(|number| workers.spawn(move |_| Some(number)));
        gate.wait();
        assert_eq!(woken.iter().take(2).count(), 2);
        assert!(tasks.iter_mut().all(Task::poll));
        assert_eq!(tasks.map(|mut task| task.take_answer()), [None, None, Some(3)]);
    }

    #[test]
    fn dropping_a_task_cancels_it() {
        let (workers, woken) = workers();
        drop(workers.spawn(|limits| {
            while !limits.cancel.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            Some(())
        }));
        assert_eq!(woken.recv(), Ok(()));
    }
}

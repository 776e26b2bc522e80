//! Work on another thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::engine::Limits;

/// Work that its owner polls. It wakes the main loop when it ends, and dropping it cancels it.
#[must_use]
pub struct Task<T> {
    /// Gone once the work has ended.
    receiver: Option<Receiver<Option<T>>>,
    answer: Option<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Task<T> {
    /// Work whose answer is known already.
    pub fn ended(answer: T) -> Self {
        Self { receiver: None, answer: Some(answer), cancelled: Arc::default() }
    }

    /// Collects the answer. Returns true once, when the work has just ended.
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

    /// There is none while the work runs, or if it gave up or panicked.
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

/// Starts tasks.
#[derive(Clone)]
pub enum Workers {
    /// Each task has a thread, and calls this when it ends.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// Each task waits here until a test runs it.
    #[cfg(test)]
    Held(held::Held),
}

impl Workers {
    /// Something for a task to call when it has progress to show.
    pub fn waker(&self) -> Arc<dyn Fn() + Send + Sync> {
        match self {
            Self::Threads(wake) => wake.clone(),
            #[cfg(test)]
            Self::Held(_) => Arc::new(|| ()),
        }
    }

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
            Self::Threads(wake) => {
                let wake = wake.clone();
                // If no thread can be had, the task has ended with no answer.
                let _detached = thread::Builder::new().spawn(move || {
                    run(Limits::default());
                    wake();
                });
            }
            #[cfg(test)]
            Self::Held(held) => held.0.borrow_mut().push(Box::new(run)),
        }
        Task { receiver: Some(receiver), answer: None, cancelled }
    }
}

#[cfg(test)]
pub mod held {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::engine::Limits;

    type Work = Box<dyn FnOnce(Limits) + Send>;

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

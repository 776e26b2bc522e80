//! How the outcome of a dialog, an effect or a background job gets back to the screen that asked.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::context::Context;
use super::screen::Screen;
use crate::engine::Limits;

/// Tells a screen from every other that has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenId(pub usize);

/// What a screen does with a `T`.
pub type Handler<T> = Box<dyn FnOnce(&mut dyn Screen, T, &mut Context) + Send>;

/// A screen's wish to hear of a `T`. If the screen has closed by then, nothing happens.
pub struct Reply<T> {
    pub to: ScreenId,
    pub handler: Handler<T>,
}

/// A reply that has its value, and is ready to be delivered.
pub type Answer = Reply<()>;

impl<T> Reply<T> {
    /// A reply to the screen called `to`, which is an `S`.
    pub fn to<S: Screen>(
        to: ScreenId,
        then: impl FnOnce(&mut S, T, &mut Context) + Send + 'static,
    ) -> Self {
        let handler: Handler<T> = Box::new(|screen, value, cx| {
            let screen = (screen as &mut dyn Any).downcast_mut();
            then(screen.expect("a reply goes to the screen that asked for it"), value, cx);
        });
        Self { to, handler }
    }
}

impl<T: Send + 'static> Reply<T> {
    pub fn with(self, value: T) -> Answer {
        let Self { to, handler } = self;
        Reply { to, handler: Box::new(move |screen, (), cx| handler(screen, value, cx)) }
    }
}

/// Gives its last answer back, and any earlier ones to the function.
pub type Work = Box<dyn FnOnce(Limits, &mut dyn FnMut(Answer)) -> Answer + Send>;

/// Thinking to be done off the screen's thread.
pub struct Job {
    pub cancel: Arc<AtomicBool>,
    pub work: Work,
    /// What to deliver instead if the work panics.
    pub failed: Answer,
}

/// A job that is wanted. Dropping this cancels it, so a stale answer is never used.
#[must_use]
pub struct Thinking {
    pub(super) cancel: Arc<AtomicBool>,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

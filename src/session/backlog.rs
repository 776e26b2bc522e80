//! Reviews each match that has been counted, so that the record gets its par whatever is on screen.

use super::task::{Task, Workers};
use crate::engine::Review;
use crate::store::Store;
use crate::store::file::FileError;
use crate::store::results::Unreviewed;

#[derive(Default)]
pub struct Backlog {
    current: Option<(Unreviewed, Task<Review>)>,
}

impl Backlog {
    /// Adds a review that has ended to the record, and starts the next.
    ///
    /// After an error it starts no other, and the matches wait for the next run.
    pub fn poll(&mut self, store: &mut Store, workers: &Workers) -> Result<(), FileError> {
        if let Some((unreviewed, review)) = &mut self.current {
            if !review.poll() {
                return Ok(());
            }
            store.add_review(unreviewed, review.answer())?;
        }
        self.current = store.results.unreviewed().map(|unreviewed| {
            let record = unreviewed.game.record.clone();
            (unreviewed, workers.spawn(move |limits| Review::of(&record, &limits)))
        });
        Ok(())
    }
}

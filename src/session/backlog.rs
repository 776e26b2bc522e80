//! Reviews finished matches in the background, whichever screen is open.
//!
//! A match is added to the player's record (their wins, draws and losses) as soon as it ends.
//! Whether each attacker made par, the score under perfect play, is added later, because that needs
//! a review: the engine's evaluation of every move.

use super::task::{Task, Workers};
use crate::engine::Review;
use crate::store::Store;
use crate::store::file::FileError;
use crate::store::results::Unreviewed;

/// Works through the matches that are waiting for a review, one at a time and oldest first.
#[derive(Default)]
pub struct Backlog {
    current: Option<(Unreviewed, Task<Review>)>,
}

impl Backlog {
    /// If the current review has ended, adds its result to the player's record. Starts the next
    /// review whenever none is running and a match is waiting.
    ///
    /// Returns an error if the record cannot be updated. No further review is started after that,
    /// and the remaining matches wait until topple is next run.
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

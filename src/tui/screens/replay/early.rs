//! What a long review has found before it is done.

use std::sync::mpsc::{self, Receiver};

use crate::engine::Verdict;

/// How many moves may pass without a word from the review.
const STRIDE: usize = 512;

pub(super) struct Early {
    /// How many moves have been looked at.
    pub done: usize,
    /// The likely mistakes so far, in order, and the verdict on each.
    pub mistakes: Vec<usize>,
    verdicts: Vec<Verdict>,
    news: Receiver<(usize, Verdict)>,
}

impl Early {
    /// Also returns what the review is to call for each move.
    pub(super) fn new() -> (Self, impl FnMut(usize, Verdict) + Send) {
        let (sender, news) = mpsc::channel();
        let report = move |index: usize, verdict: Verdict| {
            if verdict.better.is_some() || index.is_multiple_of(STRIDE) {
                sender.send((index, verdict)).ok();
            }
        };
        (Self { done: 0, mistakes: Vec::new(), verdicts: Vec::new(), news }, report)
    }

    pub(super) fn catch_up(&mut self) {
        for (index, verdict) in self.news.try_iter() {
            self.done = index;
            if verdict.better.is_some() {
                self.mistakes.push(index);
                self.verdicts.push(verdict);
            }
        }
    }

    pub(super) fn before(&self, index: usize) -> Option<Verdict> {
        self.mistakes.binary_search(&index).ok().map(|found| self.verdicts[found])
    }
}

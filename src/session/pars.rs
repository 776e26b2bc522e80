//! Finds the par of each leg in the background. A leg is the rounds played on one board, and its
//! par is the attacker's score when both sides play perfectly.

use super::task::{Task, Workers};
use crate::domino::Record;
use crate::engine;

/// The search for the pars of both legs, or `None` until that search has been started.
#[derive(Default)]
pub struct Pars(Option<Task<[Option<u32>; 2]>>);

impl Pars {
    /// Starts the search for both pars. Only the first call has any effect, so a search that runs
    /// out of time is not repeated.
    pub fn search(&mut self, record: &Record, workers: &Workers) {
        if self.0.is_some() {
            return;
        }
        let first = record.start_of(0);
        let second = record.second_board().map(|_| record.start_of(1));
        let passing = record.terms().passing();
        let patience = engine::patience(record);
        self.0 = Some(workers.spawn(move |limits| {
            let value = |start| engine::value(&start, passing, limits.clone().within(patience));
            let first = value(first);
            Some([first, second.map_or(first, value)])
        }));
    }

    pub fn poll(&mut self) {
        if let Some(search) = &mut self.0 {
            search.poll();
        }
    }

    /// The par of leg 0 or 1. Returns `None` until the search has ended, and also if the search ran
    /// out of time before proving this par.
    pub fn of_leg(&self, leg: usize) -> Option<u32> {
        self.0.as_ref()?.answer()?[leg]
    }
}

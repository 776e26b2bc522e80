//! The par of each leg: the attacker's score under perfect play.

use super::task::{Task, Workers};
use crate::domino::Record;
use crate::engine;

#[derive(Default)]
pub struct Pars(Option<Task<[Option<u32>; 2]>>);

impl Pars {
    /// Starts the search, unless that has been done.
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

    /// There is none until it is proved.
    pub fn of_leg(&self, leg: usize) -> Option<u32> {
        self.0.as_ref()?.answer()?[leg]
    }
}

//! `topple generate`: seeded inputs, which are the same in every release.

use super::args::GenerateArgs;
use crate::domino::{Legs, Record, Terms};
use crate::scenario::{Content, Scenario};

pub fn scenario(GenerateArgs { random, deal, leg }: GenerateArgs) -> Scenario {
    let record = match (deal, leg) {
        (Some(deal), None) => deal.record(Terms { legs: Legs::Two, ..Terms::default() }),
        (Some(deal), Some(leg)) => Record::new(deal.board(usize::from(leg) - 1), Terms::default()),
        (None, _) => Record::new(random.board(random.seed()), Terms::default()),
    };
    Content::Domino(record).into()
}

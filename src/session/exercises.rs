//! Makes a puzzle of each mistake in a game, in which to find a better move.

use crate::domino::{Legs, Move, Record, Role, Setup, Terms};
use crate::engine::Review;
use crate::scenario::{Game, Goal, Notes};

pub struct Exercise {
    /// The position before the mistake, with the score of perfect play as the goal.
    pub puzzle: Game,
    pub mistake: Move,
    /// The points that the mistake gave away.
    pub cost: u32,
}

impl Exercise {
    /// The exercise on the move of `record` with this number, if `review` has proved its value.
    pub fn on(record: &Record, index: usize, review: &Review) -> Option<Self> {
        let value = review.before(index).filter(|verdict| verdict.proved)?.value;
        let place = record.place_of(index);
        let (leg, given) = (place.leg, place.index_in_leg());
        let first = record.terms().seat(leg, Role::Attacker);
        let terms = Terms { legs: Legs::One, first, ..record.terms().clone() };
        let setup = Setup {
            moves: record.moves_of(leg)[..given].to_vec(),
            played: given,
            given,
            ..Setup::new(record.board_of(leg).clone(), terms)
        };
        let mistake = record.moves()[index];
        let notes =
            Notes { goal: Some(Goal { role: mistake.role(), par: value }), ..Notes::default() };
        let puzzle = Game { record: Record::checked(setup).ok()?, notes };
        Some(Self { puzzle, mistake, cost: review.cost(index) })
    }
}

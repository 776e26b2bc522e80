//! Exercises: puzzles made from the mistakes in a game. Each one returns to the position before a
//! mistake, and asks the player to find a better move.

use crate::domino::{Legs, Move, Record, Role, Setup, Terms};
use crate::engine::Review;
use crate::scenario::{Game, Goal, Notes};

/// A puzzle made from one mistake.
pub struct Exercise {
    /// A game of one leg, set up at the position before the mistake. Its goal is the score that
    /// perfect play gives from there.
    pub puzzle: Game,
    pub mistake: Move,
    /// The points that the mistake gave away.
    pub cost: u32,
}

impl Exercise {
    /// Makes an exercise from the move at `index` in `record`. Returns `None` if `review` has not
    /// proved the value of the position before that move.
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

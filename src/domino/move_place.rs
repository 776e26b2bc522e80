//! Converts between the index of a move and its *place*: its leg, its round and its side.
//!
//! A game lists the moves of both legs in one sequence, and a move's *index* is its position in
//! that sequence. Code outside `domino` does no arithmetic on legs and rounds, but
//! converts between indexes and places with the functions here.

use super::Role;

/// The place of a move in a game. Legs and rounds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MovePlace {
    pub leg: usize,
    pub round: usize,
    pub role: Role,
}

/// A round is an attack and then a raise.
pub(super) const MOVES_PER_ROUND: usize = 2;

impl MovePlace {
    /// The place of the opening attack of `leg`.
    pub(crate) const fn start_of(leg: usize) -> Self {
        Self { leg, round: 0, role: Role::Attacker }
    }

    /// The place of the move with this `index`, in a game whose legs have `rounds` rounds each.
    pub(crate) fn of(index: usize, rounds: u32) -> Self {
        let rounds_before = index / MOVES_PER_ROUND;
        Self {
            leg: rounds_before / rounds as usize,
            round: rounds_before % rounds as usize,
            role: Role::after(index),
        }
    }

    /// The index of the move at this place, in a game whose legs have `rounds` rounds each.
    pub(crate) fn index(self, rounds: u32) -> usize {
        self.leg * rounds as usize * MOVES_PER_ROUND + self.index_in_leg()
    }

    /// How many moves of the same leg come before this place.
    pub(crate) fn index_in_leg(self) -> usize {
        self.round * MOVES_PER_ROUND + usize::from(self.role == Role::Defender)
    }

    /// The place of the next move, in a game whose legs have `rounds` rounds each.
    pub(crate) fn next(self, rounds: u32) -> Self {
        match self.role {
            Role::Attacker => Self { role: Role::Defender, ..self },
            Role::Defender if self.ends_leg(rounds) => Self::start_of(self.leg + 1),
            Role::Defender => Self { round: self.round + 1, role: Role::Attacker, ..self },
        }
    }

    /// Whether this is the place of the last raise in a leg of `rounds` rounds.
    pub(crate) fn ends_leg(self, rounds: u32) -> bool {
        self.role == Role::Defender && self.round_number() == rounds as usize
    }

    /// How many rounds have begun after `moves` moves of a leg. A round begins with its attack.
    pub(crate) fn rounds_begun_by(moves: usize) -> usize {
        moves.div_ceil(MOVES_PER_ROUND)
    }

    /// How many rounds are complete after `moves` moves of a leg. A round ends with its raise.
    pub(crate) fn rounds_ended_by(moves: usize) -> usize {
        moves / MOVES_PER_ROUND
    }

    /// The leg as people count it, from 1.
    pub(crate) fn leg_number(self) -> usize {
        self.leg + 1
    }

    /// The round as people count it, from 1.
    pub(crate) fn round_number(self) -> usize {
        self.round + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sixth_move_of_a_game_of_two_rounds_is_the_first_raise_of_the_second_leg() {
        assert_eq!(MovePlace::of(5, 2), MovePlace { leg: 1, round: 0, role: Role::Defender });
    }

    #[test]
    fn places_follow_each_other_as_their_indexes_do() {
        for rounds in 1..4 {
            let mut place = MovePlace::start_of(0);
            for index in 0..20 {
                assert_eq!((MovePlace::of(index, rounds), place.index(rounds)), (place, index));
                place = place.next(rounds);
            }
        }
    }
}

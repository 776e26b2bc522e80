//! A game of one or two legs, with its whole history. The players swap roles for the second leg.

use std::cmp::Ordering;

use super::{IllegalMove, Leg, Move, Passing, Position, Record, Role, Seat};

/// A [`Record`] together with the positions that its moves lead to. Undo, redo and replay all work
/// by changing how many of the record's moves count as played.
#[derive(Clone, Debug)]
pub struct Match {
    record: Record,
    legs: Vec<Leg>,
}

impl Match {
    /// The game as it stands after the record's moves.
    pub fn new(record: Record) -> Self {
        let played = record.moves().len();
        let leg = |index| Leg::new(record.start_of(index));
        let legs = (0..record.terms().legs.count()).map(leg).collect();
        let mut game = Self { record: record.at(0), legs };
        game.seek(played);
        game
    }

    /// The game so far, ready to be saved.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position in which the next move is made, or the final position if the game is over.
    pub fn position(&self) -> &Position {
        self.legs[self.next_leg()].position()
    }

    /// Makes a move that a player has chosen, and discards any undone moves that could have been
    /// redone.
    ///
    /// A move that changes nothing is refused, unless the terms allow passing or the player has no
    /// other move.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.allows(played)?;
        self.record.branch(played);
        self.seek(self.played() + 1);
        Ok(())
    }

    /// Checks a move without making it, and returns the error that [`Match::play`] would return.
    pub(crate) fn allows(&self, played: Move) -> Result<(), IllegalMove> {
        self.position().check(played)?;
        if self.record.terms().passing() == Passing::Refused
            && self.position().is_needless_pass(played)
        {
            return Err(IllegalMove::Pass);
        }
        Ok(())
    }

    /// Undoes or redoes moves until exactly `played` moves are played, or until none is left to
    /// redo.
    pub fn seek(&mut self, played: usize) {
        while self.played() > played {
            let leg = self.last_leg();
            self.legs[leg].undo();
            self.record.seek(self.played() - 1);
        }
        while self.played() < played.min(self.known()) {
            let leg = self.next_leg();
            let next = self.record.undone()[0];
            self.legs[leg].play(next).expect("a record holds only legal moves");
            self.record.seek(self.played() + 1);
        }
    }

    /// What `seat` has scored as the attacker, or `None` if `seat` only defends, in a game of one
    /// leg.
    pub fn score(&self, seat: Seat) -> Option<u32> {
        let leg = self.record.terms().leg_of(seat, Role::Attacker);
        self.legs.get(leg).map(|leg| leg.position().score())
    }

    /// The player with the higher score, who is the winner once the match is over. Returns `None`
    /// if the scores are equal, or if the game has only one leg.
    pub fn leader(&self) -> Option<Seat> {
        match self.score(Seat::One)?.cmp(&self.score(Seat::Two)?) {
            Ordering::Greater => Some(Seat::One),
            Ordering::Less => Some(Seat::Two),
            Ordering::Equal => None,
        }
    }

    /// The number of moves that are played and not undone.
    pub(crate) fn played(&self) -> usize {
        self.record.moves().len()
    }

    /// The number of moves that are played or can be redone.
    pub(crate) fn known(&self) -> usize {
        self.played() + self.record.undone().len()
    }

    pub(crate) fn leg(&self, index: usize) -> &Leg {
        &self.legs[index]
    }

    /// The index of the leg that the next move belongs to, or of the final leg if the game is over.
    pub(crate) fn next_leg(&self) -> usize {
        self.leg_of(self.played())
    }

    /// The index of the leg that the most recent move belongs to, or 0 before the first move.
    pub(crate) fn last_leg(&self) -> usize {
        self.leg_of(self.played().saturating_sub(1))
    }

    fn leg_of(&self, index: usize) -> usize {
        self.record.place_of(index).leg.min(self.legs.len() - 1)
    }

    /// Whether the first leg is over and the second has not begun.
    pub(super) fn is_between_legs(&self) -> bool {
        self.next_leg() != self.last_leg()
    }

    /// Who makes the move with this index.
    pub(crate) fn seat_of(&self, index: usize) -> Seat {
        self.record.terms().seat(self.leg_of(index), Role::after(index))
    }
}

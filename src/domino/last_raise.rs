//! Handles the last raise of a leg: the defender's move after the final attack, which cannot change
//! the score.
//!
//! In a match of two legs, no player is asked for that raise. The game makes it automatically,
//! because a saved leg must be a complete BOJ input. Everything that treats the last raise
//! specially is in this file.

use super::{Leg, Legs, Match, Move, Record, Seat};

impl Record {
    fn is_last_raise(&self, index: usize) -> bool {
        self.place_of(index).ends_leg(self.board().rounds())
    }

    /// Whether the game makes the move with this index automatically. A game of one leg follows the
    /// BOJ problem exactly, so there the defender does choose the last raise.
    fn is_automatic(&self, index: usize) -> bool {
        self.terms().legs == Legs::Two && self.is_last_raise(index)
    }

    /// The number of moves played, not counting the latest move if it is the last raise of a leg.
    /// Analysis stops at this point, because the position after that raise may be the start of the
    /// next leg, which is still to be played.
    pub(crate) fn played_before_last_raise(&self) -> usize {
        let played = self.moves().len();
        match played.checked_sub(1) {
            Some(last) if self.is_last_raise(last) => last,
            _ => played,
        }
    }
}

impl Match {
    /// Who chooses the move with this index, or `None` if the game makes that move by itself.
    pub(crate) fn chooser_of(&self, index: usize) -> Option<Seat> {
        (!self.record().is_automatic(index)).then(|| self.seat_of(index))
    }

    /// Ends the leg if its players have no move left to choose, making the last raise if that is
    /// automatic. Returns the leg as the players left it, which is without an automatic raise.
    /// Returns `None`, and changes nothing, if the leg is not over.
    pub(crate) fn end_leg_if_over(&mut self) -> Option<Leg> {
        if self.record().is_automatic(self.played()) {
            self.make_last_raise_if_next();
        }
        if !self.record().is_finished() && !self.is_between_legs() {
            return None;
        }
        let mut leg = self.leg(self.last_leg()).clone();
        if self.record().is_automatic(self.played() - 1) {
            leg.undo();
        }
        Some(leg)
    }

    /// Makes the last raise of the leg if that is the next move. If the raise was undone earlier,
    /// it is redone. Otherwise the domino that was just pushed is raised.
    pub(crate) fn make_last_raise_if_next(&mut self) {
        if !self.record().is_last_raise(self.played()) {
            return;
        }
        if self.record().undone().is_empty() {
            let last_attack = self.record().moves()[self.played() - 1];
            self.play(Move::Raise(last_attack.cell())).expect("an attacked cell is down");
        } else {
            self.seek(self.played() + 1);
        }
    }
}

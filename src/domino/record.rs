//! A game as plain data: the boards, the terms (the players and the rules) and the list of moves.

use super::{Board, Cell, Cross, Legs, Move, MovePlace, Position, Role, Terms};

/// The parts of a game, which may not be consistent with each other. [`Record::checked`] validates
/// them and turns them into a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub board: Board,
    /// The board of the second leg, or `None` if there is no second leg or it also uses `board`.
    pub second_board: Option<Board>,
    pub terms: Terms,
    /// The moves of both legs in order, then those that were undone and can be redone.
    pub moves: Vec<Move>,
    /// How many of `moves` are played and not undone.
    pub played: usize,
    /// How many of the first `moves` create a puzzle's starting position. The player cannot undo
    /// these.
    pub given: usize,
}

impl Setup {
    pub(crate) fn new(board: Board, terms: Terms) -> Self {
        Self { board, second_board: None, terms, moves: Vec::new(), played: 0, given: 0 }
    }

    /// The number of moves in the finished game.
    pub(crate) fn full_length(&self) -> usize {
        self.board.moves_per_leg() * self.terms.legs.count()
    }

    /// The leg, round and side of the next move to be appended to `moves`.
    pub(crate) fn next_place(&self) -> MovePlace {
        MovePlace::of(self.moves.len(), self.board.rounds())
    }

    /// If the move with this index breaks the follow rule, returns the row and column in which it
    /// should have started. The first attack of a leg is never restricted.
    pub(crate) fn missed_cross(&self, index: usize) -> Option<Cross> {
        let cross = self.terms.rule.cross_after(self.moves[index.checked_sub(1)?])?;
        let opens_a_leg = MovePlace::of(index, self.board.rounds()).index_in_leg() == 0;
        (!opens_a_leg && !cross.contains(self.moves[index].cell())).then_some(cross)
    }
}

/// Why a [`Setup`] is not a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InvalidSetup {
    /// There is a second board, but the game has only one leg, or the two boards differ in size or
    /// in number of rounds.
    SecondBoard,
    /// A move is out of turn, is off the board, breaks the follow rule, or comes after the game's
    /// end.
    IllegalMove,
    /// `played` or `given` is greater than the number of moves.
    MissingMoves,
}

/// The boards, the terms and the moves of a game, which are always legal. To add moves, use a
/// [`Match`](super::Match).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Setup);

impl Record {
    /// A game with no moves yet.
    pub fn new(board: Board, terms: Terms) -> Self {
        Self(Setup::new(board, terms))
    }

    /// Makes a record from `setup`, or returns an error if its parts do not make a legal game.
    ///
    /// Whether a move is legal never depends on which dominoes are standing, so the moves are
    /// checked without being played.
    pub(crate) fn checked(setup: Setup) -> Result<Self, InvalidSetup> {
        let Setup { board, second_board, terms, moves, played, given } = &setup;
        let is_twin = |second: &Board| {
            (second.size(), second.rounds(), terms.legs)
                == (board.size(), board.rounds(), Legs::Two)
        };
        let is_legal = |(index, next): (usize, &Move)| {
            next.role() == Role::after(index)
                && board.size().contains(next.cell())
                && setup.missed_cross(index).is_none()
        };
        if !second_board.as_ref().is_none_or(is_twin) {
            Err(InvalidSetup::SecondBoard)
        } else if moves.len() > setup.full_length() || !moves.iter().enumerate().all(is_legal) {
            Err(InvalidSetup::IllegalMove)
        } else if *played.max(given) > moves.len() {
            Err(InvalidSetup::MissingMoves)
        } else {
            Ok(Self(setup))
        }
    }

    /// Takes the record apart, so that its parts can be changed and passed to `checked` again.
    pub(crate) fn into_setup(self) -> Setup {
        self.0
    }

    /// The board of the first leg.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The board of a leg, counted from 0.
    pub(crate) fn board_of(&self, leg: usize) -> &Board {
        if leg == 0 { self.board() } else { self.second_board().unwrap_or(self.board()) }
    }

    /// The position before the first move of a leg, counted from 0.
    pub(crate) fn start_of(&self, leg: usize) -> Position {
        Position::under(self.terms().rule, self.board_of(leg).clone())
    }

    pub(crate) fn second_board(&self) -> Option<&Board> {
        self.0.second_board.as_ref()
    }

    /// The players and the rules that they agreed on.
    pub fn terms(&self) -> &Terms {
        &self.0.terms
    }

    /// The moves that have been played in both legs, not including any that were undone.
    pub fn moves(&self) -> &[Move] {
        &self.0.moves[..self.0.played]
    }

    /// The leg, round and side of the move with this index.
    pub(crate) fn place_of(&self, index: usize) -> MovePlace {
        MovePlace::of(index, self.board().rounds())
    }

    /// The index of the move at `place`.
    pub(crate) fn index_of(&self, place: MovePlace) -> usize {
        place.index(self.board().rounds())
    }

    /// The leg, round and side of the next move. In a finished game, this is the start of a leg
    /// that does not exist.
    pub(crate) fn next_place(&self) -> MovePlace {
        self.place_of(self.0.played)
    }

    /// The moves made in a leg, counted from 0.
    pub(crate) fn moves_of(&self, leg: usize) -> &[Move] {
        self.moves().chunks(self.board().moves_per_leg()).nth(leg).unwrap_or_default()
    }

    /// The moves made, and then those that were undone.
    pub(crate) fn all_moves(&self) -> &[Move] {
        &self.0.moves
    }

    /// The moves that were undone, in the order in which they would be redone.
    pub(crate) fn undone(&self) -> &[Move] {
        &self.0.moves[self.0.played..]
    }

    /// How many of the first moves create a puzzle's starting position. The player cannot undo
    /// these.
    pub(crate) fn given(&self) -> usize {
        self.0.given
    }

    /// A new game with the same boards and players, in which the other player attacks first.
    pub(crate) fn rematch(&self) -> Self {
        let Setup { board, second_board, terms, .. } = &self.0;
        let terms = Terms { first: terms.first.other(), ..terms.clone() };
        Self(Setup { second_board: second_board.clone(), ..Setup::new(board.clone(), terms) })
    }

    /// A copy of this game with no moves, in which the domino at `cell` of the first board has
    /// `height`.
    pub(crate) fn with_height(&self, cell: Cell, height: u8) -> Self {
        let setup = Setup::new(self.board().with_height(cell, height), self.terms().clone());
        Self(Setup { second_board: self.0.second_board.clone(), ..setup })
    }

    /// This game with two legs. The second leg uses the first leg's board, unless the game already
    /// has a second board.
    pub(crate) fn with_return_leg(mut self) -> Self {
        self.0.terms.legs = Legs::Two;
        self
    }

    /// Whether every round of every leg has been played.
    pub fn is_finished(&self) -> bool {
        self.0.played == self.0.full_length()
    }

    /// The position after the moves played in the first leg. BOJ's answer is read from this
    /// position.
    pub fn first_leg(&self) -> Position {
        let mut position = self.start_of(0);
        for &played in self.moves_of(0) {
            position.play(played).expect("a record holds only legal moves");
        }
        position
    }

    /// Like [`Record::first_leg`], but returns `None` if that leg has not been played to its end.
    pub(crate) fn finished_first_leg(&self) -> Option<Position> {
        Some(self.first_leg()).filter(|end| end.turn().is_none())
    }

    /// This game with only its first `played` moves counted as played, or all of them if there are
    /// fewer. The remaining moves can be redone.
    pub(crate) fn at(mut self, played: usize) -> Self {
        self.seek(played);
        self
    }

    /// This game with nothing to redo.
    pub(crate) fn without_undone(mut self) -> Self {
        self.forget_undone();
        self
    }

    /// This game restarted. Every move is discarded, except those that create a puzzle's starting
    /// position.
    pub(crate) fn afresh(self) -> Self {
        let given = self.given();
        self.at(given).without_undone()
    }

    pub(super) fn seek(&mut self, played: usize) {
        self.0.played = played.min(self.0.moves.len());
    }

    /// Discards the undone moves, and appends `next` as the only move to redo. The caller must have
    /// checked that `next` is legal, and must then redo it to play it.
    pub(super) fn branch(&mut self, next: Move) {
        self.forget_undone();
        self.0.moves.push(next);
    }

    fn forget_undone(&mut self) {
        self.0.moves.truncate(self.0.played);
        self.0.given = self.0.given.min(self.0.played);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::{Direction, Match, Seat, Size};

    const ATTACK: Move = Move::Attack(Cell::new(0, 0), Direction::East);
    const RAISE: Move = Move::Raise(Cell::new(0, 0));

    fn row(heights: &[u8]) -> Board {
        Board::new(Size::new(1, heights.len() as u16).unwrap(), 1, heights.into()).unwrap()
    }

    fn two_legs(moves: &[Move]) -> Setup {
        let terms = Terms { legs: Legs::Two, ..Terms::default() };
        Setup { moves: moves.into(), played: moves.len(), ..Setup::new(row(&[1, 1]), terms) }
    }

    #[test]
    fn parts_that_do_not_agree_are_no_game() {
        use InvalidSetup::*;
        let second = |heights| Setup { second_board: Some(row(heights)), ..two_legs(&[]) };
        for (setup, error) in [
            (two_legs(&[RAISE]), IllegalMove),
            (two_legs(&[ATTACK, Move::Raise(Cell::new(1, 0))]), IllegalMove),
            (two_legs(&[ATTACK, RAISE, ATTACK, RAISE, ATTACK]), IllegalMove),
            (Setup { played: 2, ..two_legs(&[ATTACK]) }, MissingMoves),
            (Setup { given: 2, ..two_legs(&[ATTACK]) }, MissingMoves),
            (second(&[1]), SecondBoard),
            (Setup { terms: Terms::default(), ..second(&[2, 1]) }, SecondBoard),
        ] {
            assert_eq!(Record::checked(setup), Err(error));
        }
    }

    #[test]
    fn the_second_leg_is_played_on_its_own_board() {
        let setup =
            Setup { second_board: Some(row(&[2, 1])), ..two_legs(&[ATTACK, RAISE, ATTACK]) };
        let game = Match::new(Record::checked(setup).unwrap());
        assert_eq!(Seat::BOTH.map(|seat| game.score(seat)), [Some(1), Some(2)]);
    }
}

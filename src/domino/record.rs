//! A game as it is written down: the board, the terms and the moves.

use super::{Board, Move, Position, Role};

/// One of the two players of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Player 1.
    #[default]
    One,
    /// Player 2.
    Two,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub(crate) const fn number(self) -> usize {
        self as usize + 1
    }
}

/// Who chooses a player's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// A person.
    #[default]
    Human,
    /// The computer, playing loosely.
    Easy,
    /// The computer, taking the longest chain.
    Normal,
    /// The computer, playing as well as it can.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Human, Self::Easy, Self::Normal, Self::Hard];

    /// The word that files and flags use.
    pub(crate) fn name(self) -> &'static str {
        ["human", "easy", "normal", "hard"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name, which may be empty.
    pub name: String,
    /// Who chooses the moves.
    pub level: Level,
}

/// The length of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Legs {
    /// The original game, which has a score but no winner.
    #[default]
    One,
    /// Each player attacks once on the same board, and the higher score wins.
    Two,
}

impl Legs {
    pub(crate) const fn count(self) -> usize {
        self as usize + 1
    }
}

/// What the players agree on before the first move. The default is that of a plain BOJ input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The length of the match.
    pub legs: Legs,
    /// Whether live play accepts a move that changes nothing.
    pub allow_pass: bool,
    /// Players 1 and 2.
    pub players: [Player; 2],
    /// Who attacks in the first leg.
    pub first: Seat,
    /// Makes the choices of the easy and normal computer repeatable.
    pub seed: u64,
}

impl Terms {
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    /// Who has `role` in a leg, counted from 0.
    pub(crate) fn seat(&self, leg: usize, role: Role) -> Seat {
        if (leg == 0) == (role == Role::Attacker) { self.first } else { self.first.other() }
    }
}

/// A board and a legal list of moves on it. [`Match`](super::Match) adds to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) board: Board,
    pub(crate) terms: Terms,
    /// The moves of both legs in order, then those that were undone and can be redone.
    pub(crate) moves: Vec<Move>,
    /// How many of `moves` stand.
    pub(crate) played: usize,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(board: Board, terms: Terms) -> Self {
        Self { board, terms, moves: Vec::new(), played: 0 }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The terms.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The moves made, through both legs.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// Whether every round of every leg has been played.
    pub fn is_finished(&self) -> bool {
        self.played == self.full_length()
    }

    /// Where the first leg stands after its moves, which is what BOJ judges.
    pub fn first_leg(&self) -> Position {
        let mut position = Position::new(self.board.clone());
        for &played in self.first_leg_moves() {
            position.play(played).expect("a record holds only legal moves");
        }
        position
    }

    pub(crate) fn first_leg_moves(&self) -> &[Move] {
        &self.moves[..self.played.min(self.board.moves_per_leg())]
    }

    /// The number of moves in the finished game.
    pub(crate) fn full_length(&self) -> usize {
        self.board.moves_per_leg() * self.terms.legs.count()
    }
}

//! The players, and what they agree on before a game.

use std::ops::{Index, IndexMut};

use super::{Role, Rule};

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
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySeat<T> {
    pub one: T,
    pub two: T,
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::One => &self.one,
            Seat::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::One => &mut self.one,
            Seat::Two => &mut self.two,
        }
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
    /// The computer, between easy and normal.
    Casual,
    /// The computer, between normal and hard.
    Tough,
}

impl Level {
    /// The next stronger level of the computer.
    pub(crate) fn above(self) -> Option<Self> {
        Self::ALL[1..].iter().copied().skip_while(|&level| level != self).nth(1)
    }

    /// The next weaker level of the computer.
    pub(crate) fn below(self) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.above() == Some(self))
    }

    /// A person, then the computer from its weakest to its strongest.
    pub(crate) const ALL: [Self; 6] =
        [Self::Human, Self::Easy, Self::Casual, Self::Normal, Self::Tough, Self::Hard];

    /// The word that files and flags use.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Normal => "normal",
            Self::Tough => "tough",
            Self::Hard => "hard",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// A player's name and level.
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
    /// Each player attacks in one leg, and the higher score wins.
    Two,
}

impl Legs {
    pub(crate) const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }
}

/// Whether a player may make a move that changes nothing, although another move would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// The default of live play, and what `solve` assumes.
    Refused,
    /// As the problem states it.
    Allowed,
}

/// What the players agree on before the first move. The default is that of a plain BOJ input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The length of the match.
    pub legs: Legs,
    /// Which game is played.
    pub rule: Rule,
    /// Whether live play accepts a move that changes nothing. Only the classic game ever does.
    pub allow_pass: bool,
    /// Players 1 and 2.
    pub players: [Player; 2],
    /// Who attacks in the first leg.
    pub first: Seat,
    /// Makes the choices of the computer repeatable.
    pub seed: u64,
}

impl Terms {
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        match (seat, &self.players) {
            (Seat::One, [player, _]) | (Seat::Two, [_, player]) => player,
        }
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        match (seat, &mut self.players) {
            (Seat::One, [player, _]) | (Seat::Two, [_, player]) => player,
        }
    }

    pub(crate) fn passing(&self) -> Passing {
        let may_pass = self.allow_pass && self.rule == Rule::Classic;
        if may_pass { Passing::Allowed } else { Passing::Refused }
    }

    /// The leg in which `seat` has `role`, counted from 0, whether or not it is played.
    pub(crate) fn leg_of(&self, seat: Seat, role: Role) -> usize {
        usize::from(self.seat(0, role) != seat)
    }

    pub(crate) fn has_person(&self) -> bool {
        self.players.iter().any(|player| player.level == Level::Human)
    }

    /// Who has `role` in a leg, counted from 0.
    pub(crate) fn seat(&self, leg: usize, role: Role) -> Seat {
        if (leg == 0) == (role == Role::Attacker) { self.first } else { self.first.other() }
    }
}

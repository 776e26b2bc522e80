//! The *terms* of a game: who the players are, and the rules that they agree on before it starts.

use std::ops::{Index, IndexMut};

use super::{Role, Rule};

/// One of the two players of a match. A player keeps the same seat when the roles are swapped.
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

/// Who chooses a player's moves: a person, or the computer at one of its strengths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// A person.
    #[default]
    Human,
    /// The computer at its weakest, content with any chain over half as long as the longest.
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
    /// The next stronger computer level, or `None` for `Hard` and `Human`.
    pub(crate) fn above(self) -> Option<Self> {
        Self::ALL[1..].iter().copied().skip_while(|&level| level != self).nth(1)
    }

    /// The next weaker computer level, or `None` for `Easy` and `Human`.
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

/// How many legs a match has. A leg is all the rounds on one board, with one player attacking.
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

/// Whether a player may pass: make a move that changes nothing when another move would change
/// something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// Passing is refused. This is the default when a game is played, and `topple solve` assumes
    /// it.
    Refused,
    /// Passing is allowed, as it is in the BOJ problem.
    Allowed,
}

/// What the players agree on before the first move. The default describes a plain BOJ input: one
/// leg under the classic rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The length of the match.
    pub legs: Legs,
    /// Whether the classic rule or the follow rule applies.
    pub rule: Rule,
    /// Whether a player may make a move that changes nothing. This is ignored under the follow
    /// rule, which never allows passing.
    pub allow_pass: bool,
    /// Players 1 and 2.
    pub players: [Player; 2],
    /// Who attacks in the first leg.
    pub first: Seat,
    /// The seed for the computer's random choices, which makes them repeatable.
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

    /// The index of the leg in which `seat` has `role`. The result can be 1 even if the game has
    /// only one leg.
    pub(crate) fn leg_of(&self, seat: Seat, role: Role) -> usize {
        usize::from(self.seat(0, role) != seat)
    }

    pub(crate) fn has_person(&self) -> bool {
        self.players.iter().any(|player| player.level == Level::Human)
    }

    /// The player who has `role` in the leg with index `leg`.
    pub(crate) fn seat(&self, leg: usize, role: Role) -> Seat {
        if (leg == 0) == (role == Role::Attacker) { self.first } else { self.first.other() }
    }
}

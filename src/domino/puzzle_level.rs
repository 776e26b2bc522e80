//! The levels of the puzzles that are made on demand.

use super::Role;

/// What the player must find in a puzzle. The variants are in order, from the easiest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PuzzleLevel {
    /// The last raise, where one is better than all others by two points. Previews are hidden.
    #[default]
    LastRaise,
    FirstOfTwoPushes,
    RaiseBeforeTwoPushes,
    FirstOfThreePushes,
    RaiseBeforeThreePushes,
    /// The first of three pushes, where looking two attacks ahead also picks a wrong one.
    DeepPush,
}

impl PuzzleLevel {
    pub(crate) const ALL: [Self; 6] = [
        Self::LastRaise,
        Self::FirstOfTwoPushes,
        Self::RaiseBeforeTwoPushes,
        Self::FirstOfThreePushes,
        Self::RaiseBeforeThreePushes,
        Self::DeepPush,
    ];

    /// The level with this number, counted from 1.
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The side that the player takes.
    pub(crate) fn role(self) -> Role {
        match self {
            Self::LastRaise | Self::RaiseBeforeTwoPushes | Self::RaiseBeforeThreePushes => {
                Role::Defender
            }
            Self::FirstOfTwoPushes | Self::FirstOfThreePushes | Self::DeepPush => Role::Attacker,
        }
    }

    /// How many attacks are still to come when the puzzle starts.
    pub(crate) fn attacks_left(self) -> u32 {
        match self {
            Self::LastRaise => 1,
            Self::FirstOfTwoPushes | Self::RaiseBeforeTwoPushes => 2,
            Self::FirstOfThreePushes | Self::RaiseBeforeThreePushes | Self::DeepPush => 3,
        }
    }
}

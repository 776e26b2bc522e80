//! The difficulty levels of generated puzzles. A puzzle is a position near the end of a leg, in
//! which the player must find the one best move.

use super::Role;

/// What the player must find in a puzzle. The variants are ordered from easiest to hardest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PuzzleLevel {
    /// The raise before the final attack. The best raise beats every other by at least two points,
    /// and the screen shows no previews of chains.
    #[default]
    RaiseBeforeLastPush,
    FirstOfTwoPushes,
    RaiseBeforeTwoPushes,
    FirstOfThreePushes,
    RaiseBeforeThreePushes,
    /// The first of three pushes, where a player who looks only two attacks ahead picks a wrong
    /// push.
    DeepPush,
}

impl PuzzleLevel {
    pub(crate) const ALL: [Self; 6] = [
        Self::RaiseBeforeLastPush,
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
            Self::RaiseBeforeLastPush
            | Self::RaiseBeforeTwoPushes
            | Self::RaiseBeforeThreePushes => Role::Defender,
            Self::FirstOfTwoPushes | Self::FirstOfThreePushes | Self::DeepPush => Role::Attacker,
        }
    }

    /// How many attacks are still to come when the puzzle starts.
    pub(crate) fn attacks_left(self) -> u32 {
        match self {
            Self::RaiseBeforeLastPush => 1,
            Self::FirstOfTwoPushes | Self::RaiseBeforeTwoPushes => 2,
            Self::FirstOfThreePushes | Self::RaiseBeforeThreePushes | Self::DeepPush => 3,
        }
    }
}

//! Single skills.

use std::fmt;

/// A lead-in and the finisher that it serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    /// `L`, then `R`.
    LR,
    /// `S`, then `K`.
    SK,
}

impl Pair {
    pub(crate) const BOTH: [Self; 2] = [Self::LR, Self::SK];

    /// The letter of the lead-in.
    pub const fn lead_in(self) -> u8 {
        b"LS"[self as usize]
    }

    /// The letter of the finisher.
    pub const fn finisher(self) -> u8 {
        b"RK"[self as usize]
    }
}

/// One step of a sequence. `Display` gives its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// A digit from 1 to 9, which fires alone.
    Solo(u8),
    /// `L` or `S`, which waits for a finisher.
    LeadIn(Pair),
    /// `R` or `K`, which needs a waiting lead-in.
    Finisher(Pair),
}

/// A character that names no skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a skill: use 1-9, L, R, S or K")]
pub struct NotASkill(pub char);

impl Skill {
    /// Whether `byte` names a skill, in either case. Without branches, so that loops vectorise.
    pub(crate) const fn is_named_by(byte: u8) -> bool {
        let letter = byte | 0x20;
        (byte.wrapping_sub(b'1') < 9)
            | (letter.wrapping_sub(b'k') < 2)
            | (letter.wrapping_sub(b'r') < 2)
    }

    /// The skill for an upper-case byte that passed [`Skill::is_named_by`].
    pub(super) const fn from_checked(byte: u8) -> Self {
        match byte {
            b'L' => Self::LeadIn(Pair::LR),
            b'S' => Self::LeadIn(Pair::SK),
            b'R' => Self::Finisher(Pair::LR),
            b'K' => Self::Finisher(Pair::SK),
            digit => Self::Solo(digit - b'0'),
        }
    }
}

impl TryFrom<char> for Skill {
    type Error = NotASkill;

    fn try_from(name: char) -> Result<Self, NotASkill> {
        match u8::try_from(name) {
            Ok(byte) if Self::is_named_by(byte) => {
                Ok(Self::from_checked(byte.to_ascii_uppercase()))
            }
            _ => Err(NotASkill(name)),
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Solo(digit) => digit.fmt(f),
            Self::LeadIn(pair) => char::from(pair.lead_in()).fmt(f),
            Self::Finisher(pair) => char::from(pair.finisher()).fmt(f),
        }
    }
}

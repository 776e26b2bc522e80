//! The kinds of skill, and the characters that name them.

use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the two pairs of skills that work together: a lead-in, and the finisher that needs it.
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
        match self {
            Self::LR => b'L',
            Self::SK => b'S',
        }
    }

    /// The letter of the finisher.
    pub const fn finisher(self) -> u8 {
        match self {
            Self::LR => b'R',
            Self::SK => b'K',
        }
    }
}

/// One value for each [`Pair`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByPair<T> {
    lr: T,
    sk: T,
}

impl<T> ByPair<T> {
    pub(crate) fn new(mut value: impl FnMut(Pair) -> T) -> Self {
        Self { lr: value(Pair::LR), sk: value(Pair::SK) }
    }
}

impl<T> Index<Pair> for ByPair<T> {
    type Output = T;

    fn index(&self, pair: Pair) -> &T {
        match pair {
            Pair::LR => &self.lr,
            Pair::SK => &self.sk,
        }
    }
}

impl<T> IndexMut<Pair> for ByPair<T> {
    fn index_mut(&mut self, pair: Pair) -> &mut T {
        match pair {
            Pair::LR => &mut self.lr,
            Pair::SK => &mut self.sk,
        }
    }
}

/// One skill of a sequence. `Display` gives its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// A digit from 1 to 9, which fires (scores a point) without needing any other skill.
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
    /// Whether `byte` names a skill, in upper or lower case. This has no branches, so that the
    /// compiler can vectorise loops that call it.
    pub(crate) const fn is_named_by(byte: u8) -> bool {
        // Setting this bit makes a letter lower-case. The ranges are `1` to `9`, `k` to `l`, and
        // `r` to `s`.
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

//! A sequence of skills: parsing it, scoring it and repairing its breaks.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{NotASkill, Skill, Tally};

/// A sequence of skills. It is parsed from, and displayed as, one character for each skill, as in
/// `1LKR`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    /// One ASCII byte for each skill. Every byte is a valid skill, and letters are in upper case.
    skills: Vec<u8>,
}

impl Sequence {
    /// The most skills that a scenario may hold.
    pub const MAX_LEN: usize = 10_000_000;

    /// The number of skills.
    pub fn len(&self) -> usize {
        self.skills.len()
    }

    /// Whether there are no skills.
    pub fn is_empty(&self) -> bool {
        self.skills.is_empty()
    }

    /// The skill at `index`, counted from 0.
    pub fn get(&self, index: usize) -> Option<Skill> {
        self.skills.get(index).map(|&byte| Skill::from_checked(byte))
    }

    /// The skills in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Skill> + '_ {
        self.skills.iter().map(|&byte| Skill::from_checked(byte))
    }

    /// The number of skills that fire, which is the answer to the BOJ problem.
    pub fn score(&self) -> usize {
        let mut tally = Tally::default();
        tally.run(&self.skills);
        tally.fired
    }

    /// The index of the first finisher that has no lead-in waiting, which breaks the sequence.
    /// Returns `None` if the sequence does not break.
    pub fn break_index(&self) -> Option<usize> {
        Tally::default().run(&self.skills)
    }

    /// The sequence with the fewest lead-ins inserted so that nothing breaks.
    ///
    /// A lead-in is inserted just before each finisher that would find none waiting.
    pub fn repaired(&self) -> Self {
        self.repaired_and_watch(|_| ())
    }

    /// Like [`Sequence::repaired`], but also calls `inserted` with the index that each inserted
    /// lead-in has in the result.
    pub(crate) fn repaired_and_watch(&self, mut inserted: impl FnMut(usize)) -> Self {
        let mut tally = Tally::default();
        let mut skills = Vec::with_capacity(self.len());
        for (skill, &byte) in self.iter().zip(&self.skills) {
            if let (false, Skill::Finisher(pair)) = (tally.fire(skill), skill) {
                inserted(skills.len());
                skills.push(pair.lead_in());
            }
            skills.push(byte);
        }
        Self { skills }
    }

    /// Appends the skills at the start of `text`, up to the first byte that is not a skill. Returns
    /// how many were appended.
    pub(crate) fn extend_from_prefix(&mut self, text: &[u8]) -> usize {
        const BLOCK: usize = 64;
        let all_skills =
            |block: &&[u8]| block.iter().fold(true, |all, &byte| all & Skill::is_named_by(byte));
        let prefix =
            |text: &[u8]| text.iter().take_while(|&&byte| Skill::is_named_by(byte)).count();
        // Checking a whole block at once is fast for a long run of skills, but is wasted work if
        // the skills are separated by spaces. So use blocks only if the first 8 bytes are all
        // skills.
        let is_long = prefix(&text[..text.len().min(8)]) == 8;
        let whole = if is_long {
            text.chunks_exact(BLOCK).take_while(all_skills).count() * BLOCK
        } else {
            0
        };
        let rest = prefix(&text[whole..]);
        self.skills.extend(text[..whole + rest].iter().map(u8::to_ascii_uppercase));
        whole + rest
    }

    /// Replaces the skills in `range` with `others`.
    pub(super) fn splice(&mut self, range: Range<usize>, others: &Self) {
        self.skills.splice(range, others.skills.iter().copied());
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.skills
    }
}

impl FromStr for Sequence {
    type Err = NotASkill;

    fn from_str(text: &str) -> Result<Self, NotASkill> {
        let mut sequence = Self::default();
        let taken = sequence.extend_from_prefix(text.as_bytes());
        text[taken..].chars().next().map_or(Ok(sequence), |other| Err(NotASkill(other)))
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.skills))
    }
}

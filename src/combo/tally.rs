//! Scores a sequence, by keeping count of the skills that have fired and the lead-ins that are
//! waiting.

use super::{ByPair, Pair, Skill};

/// The number of skills that `fire_if_safe` counts at once. A fixed length lets the compiler use
/// SIMD instructions.
const BLOCK: usize = 128;

/// The running totals after part of a sequence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// The number of skills that have fired, which is the score.
    pub fired: usize,
    /// For each pair, the number of lead-ins that no finisher has used yet.
    pub waiting: ByPair<usize>,
}

impl Tally {
    /// Applies one skill. Returns `false`, and changes nothing, if the skill is a finisher with no
    /// lead-in waiting, which breaks the sequence.
    pub(crate) fn fire(&mut self, skill: Skill) -> bool {
        match skill {
            Skill::Solo(_) => self.fired += 1,
            Skill::LeadIn(pair) => self.waiting[pair] += 1,
            Skill::Finisher(pair) if self.waiting[pair] == 0 => return false,
            Skill::Finisher(pair) => {
                self.waiting[pair] -= 1;
                self.fired += 1;
            }
        }
        true
    }

    /// Applies `skills` in order until one breaks the sequence, and returns the index of that
    /// skill, or `None` if there is no break. Every byte must be a valid skill in upper case.
    pub(super) fn run(&mut self, skills: &[u8]) -> Option<usize> {
        let (blocks, rest) = skills.as_chunks();
        for (number, block) in blocks.iter().enumerate() {
            if !self.fire_if_safe(block)
                && let Some(offset) = self.fire_each(block)
            {
                return Some(number * BLOCK + offset);
            }
        }
        self.fire_each(rest).map(|offset| skills.len() - rest.len() + offset)
    }

    fn fire_each(&mut self, skills: &[u8]) -> Option<usize> {
        skills.iter().position(|&byte| !self.fire(Skill::from_checked(byte)))
    }

    /// The fast path: applies a whole block by counting its letters. Returns `false`, and changes
    /// nothing, if a skill in the block would break the sequence.
    fn fire_if_safe(&mut self, block: &[u8; BLOCK]) -> bool {
        let count = |letter| block.iter().map(|&byte| u8::from(byte == letter)).sum::<u8>().into();
        let needed = ByPair::<usize>::new(|pair| count(pair.finisher()));
        let is_safe = |pair: Pair| {
            let waiting = self.waiting[pair];
            needed[pair] <= waiting || deepest_debt(block, pair) <= waiting
        };
        if !Pair::BOTH.into_iter().all(is_safe) {
            return false;
        }
        let added = ByPair::<usize>::new(|pair| count(pair.lead_in()));
        self.waiting = ByPair::new(|pair| self.waiting[pair] + added[pair] - needed[pair]);
        self.fired += block.len() - added[Pair::LR] - added[Pair::SK];
        true
    }
}

/// The largest excess of finishers over lead-ins of `pair` in any prefix of `block`. At least that
/// many lead-ins must already be waiting, or the block breaks the sequence.
fn deepest_debt(block: &[u8], pair: Pair) -> usize {
    let mut debt = 0;
    let mut deepest = 0;
    for &byte in block {
        debt += isize::from(byte == pair.finisher()) - isize::from(byte == pair.lead_in());
        deepest = deepest.max(debt);
    }
    deepest.unsigned_abs()
}

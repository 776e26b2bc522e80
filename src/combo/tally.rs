//! The rules of firing, and the running count that they keep.

use super::{ByPair, Pair, Skill};

/// How many skills are counted at once. A fixed length lets the compiler use vectors.
const BLOCK: usize = 128;

/// What a script has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub fired: usize,
    /// The lead-ins that wait.
    pub waiting: ByPair<usize>,
}

impl Tally {
    /// Uses one skill. Returns false, and changes nothing, if it breaks the script.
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

    /// Uses checked `skills` in order, and returns the index of the one that breaks.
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

    /// Uses a block by counting alone, unless something in it breaks.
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

/// The most by which the finishers of `pair` ever outnumber its lead-ins in `block`.
fn deepest_debt(block: &[u8], pair: Pair) -> usize {
    let mut debt = 0;
    let mut deepest = 0;
    for &byte in block {
        debt += isize::from(byte == pair.finisher()) - isize::from(byte == pair.lead_in());
        deepest = deepest.max(debt);
    }
    deepest.unsigned_abs()
}

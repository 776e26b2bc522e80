//! The rules of firing, and the running count that they keep.

use super::{Pair, Skill};

/// What a script has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub fired: usize,
    /// The lead-ins that wait, by [`Pair`].
    pub waiting: [usize; 2],
}

impl Tally {
    /// Uses one skill. Returns false, and changes nothing, if it breaks the script.
    pub(crate) fn fire(&mut self, skill: Skill) -> bool {
        match skill {
            Skill::Solo(_) => self.fired += 1,
            Skill::LeadIn(pair) => self.waiting[pair as usize] += 1,
            Skill::Finisher(pair) if self.waiting[pair as usize] == 0 => return false,
            Skill::Finisher(pair) => {
                self.waiting[pair as usize] -= 1;
                self.fired += 1;
            }
        }
        true
    }

    /// Uses checked `skills` in order, and returns the index of the one that breaks.
    pub(super) fn run(&mut self, skills: &[u8]) -> Option<usize> {
        const BLOCK: usize = 64;
        for (number, block) in skills.chunks(BLOCK).enumerate() {
            if !self.fire_if_safe(block) {
                let broken = block.iter().position(|&byte| !self.fire(Skill::from_checked(byte)));
                if let Some(offset) = broken {
                    return Some(number * BLOCK + offset);
                }
            }
        }
        None
    }

    /// Uses a block by counting alone, when enough lead-ins wait that order cannot matter.
    fn fire_if_safe(&mut self, block: &[u8]) -> bool {
        let count = |letter| block.iter().map(|&byte| u8::from(byte == letter)).sum::<u8>().into();
        let needed: [usize; 2] = Pair::BOTH.map(|pair| count(pair.finisher()));
        if needed[0] > self.waiting[0] || needed[1] > self.waiting[1] {
            return false;
        }
        let added: [usize; 2] = Pair::BOTH.map(|pair| count(pair.lead_in()));
        self.waiting = [0, 1].map(|pair| self.waiting[pair] + added[pair] - needed[pair]);
        self.fired += block.len() - added[0] - added[1];
        true
    }
}

//! What happens to each skill of a sequence, prepared so that any step can be shown at once.

use super::{ByPair, Sequence, Skill, Tally};

/// What becomes of a skill by the end of the script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// A digit that fires.
    Fires,
    /// A lead-in that the finisher at this index uses.
    Serves(usize),
    /// A finisher that uses the lead-in at this index.
    Uses(usize),
    /// A lead-in that no finisher uses.
    Unused,
    /// The finisher that breaks the script.
    Breaks,
    /// Anything after the break.
    Dead,
}

/// A sequence with its pairing worked out. A finisher takes the latest waiting lead-in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    sequence: Sequence,
    /// For each skill before the break, the other half of its pair, or its own index.
    partners: Vec<u32>,
    /// The tally before every `STRIDE`th skill.
    checkpoints: Vec<Tally>,
}

const STRIDE: usize = 512;

impl Trace {
    pub(crate) fn new(sequence: Sequence) -> Self {
        let live = sequence.break_index().unwrap_or(sequence.len());
        let mut partners: Vec<u32> = (0..live as u32).collect();
        let mut waiting = ByPair::new(|_| Vec::new());
        for (index, skill) in (0..live as u32).zip(sequence.iter()) {
            match skill {
                Skill::Solo(_) => {}
                Skill::LeadIn(pair) => waiting[pair].push(index),
                Skill::Finisher(pair) => {
                    if let Some(lead_in) = waiting[pair].pop() {
                        partners.swap(lead_in as usize, index as usize);
                    }
                }
            }
        }
        let mut tally = Tally::default();
        let mut checkpoints = vec![tally];
        for block in sequence.bytes()[..live].chunks_exact(STRIDE) {
            tally.run(block);
            checkpoints.push(tally);
        }
        Self { sequence, partners, checkpoints }
    }

    pub(crate) fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    pub(crate) fn into_sequence(self) -> Sequence {
        self.sequence
    }

    /// The number of skills before the break, or all of them.
    pub(crate) fn live(&self) -> usize {
        self.partners.len()
    }

    pub(crate) fn break_index(&self) -> Option<usize> {
        (self.live() < self.sequence.len()).then_some(self.live())
    }

    /// The tally once `steps` skills have been tried.
    pub(crate) fn tally(&self, steps: usize) -> Tally {
        let steps = steps.min(self.live());
        let mut tally = self.checkpoints.get(steps / STRIDE).copied().unwrap_or_default();
        tally.run(&self.sequence.bytes()[steps / STRIDE * STRIDE..steps]);
        tally
    }

    /// The skill at `index` and what becomes of it.
    pub(crate) fn get(&self, index: usize) -> Option<(Skill, Fate)> {
        let skill = self.sequence.get(index)?;
        let fate = match (skill, self.partners.get(index).map(|&partner| partner as usize)) {
            (_, None) if index == self.live() => Fate::Breaks,
            (_, None) => Fate::Dead,
            (Skill::Solo(_), _) => Fate::Fires,
            (Skill::LeadIn(_), Some(partner)) if partner == index => Fate::Unused,
            (Skill::LeadIn(_), Some(partner)) => Fate::Serves(partner),
            (Skill::Finisher(_), Some(partner)) => Fate::Uses(partner),
        };
        Some((skill, fate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fates(text: &str) -> Vec<Fate> {
        let trace = Trace::new(text.parse().unwrap());
        (0..).map_while(|index| trace.get(index)).map(|(_, fate)| fate).collect()
    }

    #[test]
    fn a_finisher_uses_the_latest_lead_in() {
        use Fate::*;
        assert_eq!(fates("LLSR1K"), [Unused, Serves(3), Serves(5), Uses(1), Fires, Uses(2)]);
    }

    #[test]
    fn everything_after_the_break_is_dead() {
        use Fate::*;
        assert_eq!(fates("1LKR"), [Fires, Unused, Breaks, Dead]);
    }

    #[test]
    fn checkpoints_give_the_same_tally_as_firing_one_by_one() {
        let text = "LS1LR2SKK".repeat(300) + "KLR";
        let trace = Trace::new(text.parse().unwrap());
        let (mut tally, mut alive) = (Tally::default(), true);
        for (index, skill) in trace.sequence().iter().enumerate() {
            alive = alive && tally.fire(skill);
            assert_eq!(trace.tally(index + 1), tally);
        }
        assert_eq!(trace.break_index(), Some(2700));
    }
}

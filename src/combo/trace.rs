//! Works out what happens to each skill of a sequence. It uses an index, so that any part of a very
//! long sequence can be shown quickly.

use std::iter;
use std::ops::Range;

use super::levels::{Levels, Swing};
use super::{ByPair, Pair, Sequence, Skill, Tally};

/// What happens to a skill when the whole sequence is run.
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
    /// The first finisher that has no lead-in waiting, which breaks the sequence.
    Breaks,
    /// A skill after the break, which has no effect.
    Dead,
}

/// A sequence, with an index for finding which lead-in each finisher uses. A finisher uses the
/// latest lead-in of its pair that is still waiting.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    sequence: Sequence,
    levels: Levels,
    break_index: Option<usize>,
}

impl Trace {
    pub(crate) fn new(sequence: Sequence) -> Self {
        let mut trace = Self { sequence, ..Self::default() };
        trace.catch_up(0..0, trace.len());
        trace
    }

    /// Replaces the skills in `range` with `others`.
    pub(crate) fn splice(&mut self, range: Range<usize>, others: &Sequence) {
        self.sequence.splice(range.clone(), others);
        self.catch_up(range, others.len());
    }

    /// Updates the index and the break, after the skills in `replaced` were replaced by `length`
    /// others.
    fn catch_up(&mut self, replaced: Range<usize>, length: usize) {
        self.levels.splice(self.sequence.bytes(), replaced, length);
        self.break_index = self.next_break(0);
    }

    pub(crate) fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    pub(crate) fn len(&self) -> usize {
        self.sequence.len()
    }

    /// The number of skills before the break, or the whole length if there is no break.
    pub(crate) fn live(&self) -> usize {
        self.break_index.unwrap_or(self.len())
    }

    pub(crate) fn break_index(&self) -> Option<usize> {
        self.break_index
    }

    fn swing(&self, steps: usize, pair: Pair) -> Swing {
        self.levels.up_to(self.sequence.bytes(), steps, pair)
    }

    /// The running totals after the first `steps` skills. They do not change after the break.
    pub(crate) fn tally(&self, steps: usize) -> Tally {
        let steps = steps.min(self.live());
        let swings = ByPair::new(|pair| self.swing(steps, pair));
        let lead_ins = swings[Pair::LR].lead_ins + swings[Pair::SK].lead_ins;
        Tally {
            fired: steps - lead_ins as usize,
            waiting: ByPair::new(|pair| swings[pair].end as usize),
        }
    }

    /// The largest number of lead-ins of `pair` that are waiting at once during the skills in
    /// `range`. Skills from the break onwards are ignored.
    pub(crate) fn most_waiting(&self, range: Range<usize>, pair: Pair) -> usize {
        let live = range.start.min(self.live())..range.end.min(self.live());
        self.levels.peak(self.sequence.bytes(), live, pair) as usize
    }

    /// The index of the first finisher, at or after `from`, that would break the sequence if every
    /// earlier break were repaired by inserting a lead-in.
    pub(crate) fn next_break(&self, from: usize) -> Option<usize> {
        let of_pair = |pair| {
            // A repair of the skills before `from` inserts `-lowest` lead-ins, which leaves
            // `end - lowest` waiting. The level must drop by one more than that for a break.
            let Swing { end, lowest, .. } = self.swing(from, pair);
            self.levels.drop_after(self.sequence.bytes(), from, end - lowest + 1, pair)
        };
        Pair::BOTH.into_iter().filter_map(of_pair).min()
    }

    /// The number of lead-ins that `Sequence::repaired` would insert, and the score of the result.
    pub(crate) fn repair(&self) -> (usize, usize) {
        let [lr, sk] = Pair::BOTH.map(|pair| self.swing(self.len(), pair));
        (-(lr.lowest + sk.lowest) as usize, self.len() - (lr.lead_ins + sk.lead_ins) as usize)
    }

    /// The index of the finisher that used up the last lead-in that the breaking finisher could
    /// have had. For `LRR`, that is the first `R`. Returns `None` if there is no break, or if no
    /// finisher of the same kind comes before it.
    pub(crate) fn culprit(&self) -> Option<usize> {
        let (before, rest) = self.sequence.bytes().split_at(self.break_index?);
        before.iter().rposition(|&skill| skill == rest[0])
    }

    /// The skill at `index` and what becomes of it.
    pub(crate) fn get(&self, index: usize) -> Option<(Skill, Fate)> {
        self.stretch(index..index + 1).pop()
    }

    /// The skills in `range`, each with its fate. Any part of `range` past the end is ignored.
    pub(crate) fn stretch(&self, range: Range<usize>) -> Vec<(Skill, Fate)> {
        let bytes = self.sequence.bytes();
        let start = range.start.min(self.len());
        let skills =
            bytes[start..range.end.min(self.len())].iter().map(|&byte| Skill::from_checked(byte));
        let mut stretch: Vec<(Skill, Fate)> = skills.map(|skill| (skill, Fate::Dead)).collect();
        // `waiting` holds the unused lead-ins inside `range`. `before` is where the backward search
        // for a lead-in before `range` resumes, which is at the last one that it found.
        let mut waiting = ByPair::new(|_| Vec::new());
        let mut before = ByPair::new(|_| start);
        let end = (start + stretch.len()).min(self.live());
        for index in start..end {
            stretch[index - start].1 = match stretch[index - start].0 {
                Skill::Solo(_) => Fate::Fires,
                Skill::LeadIn(pair) => {
                    waiting[pair].push(index);
                    Fate::Unused
                }
                Skill::Finisher(pair) => {
                    if let Some(lead_in) = waiting[pair].pop() {
                        stretch[lead_in - start].1 = Fate::Serves(index);
                        Fate::Uses(lead_in)
                    } else {
                        // The lead-in of this finisher comes before the stretch.
                        before[pair] = self
                            .levels
                            .rise_before(bytes, before[pair], pair)
                            .expect("a finisher before the break has a lead-in");
                        Fate::Uses(before[pair])
                    }
                }
            };
        }
        // Pair the lead-ins that are still waiting with finishers after `range`, latest lead-in
        // first.
        for pair in Pair::BOTH {
            let next = |from| {
                self.levels
                    .drop_after(bytes, from, 1, pair)
                    .filter(|&finisher| finisher < self.live())
            };
            let finishers = iter::successors(next(end), |&finisher| next(finisher + 1));
            for (lead_in, finisher) in waiting[pair].iter().rev().zip(finishers) {
                stretch[lead_in - start].1 = Fate::Serves(finisher);
            }
        }
        if let Some((_, fate)) =
            self.live().checked_sub(start).and_then(|offset| stretch.get_mut(offset))
        {
            *fate = Fate::Breaks;
        }
        stretch
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn fates(text: &str) -> Vec<Fate> {
        Trace::new(text.parse().unwrap())
            .stretch(0..text.len())
            .into_iter()
            .map(|(_, fate)| fate)
            .collect()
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

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn after_any_edits_blocks_agree_with_going_through_it_all(
            edits in prop::collection::vec((0..6000_usize, 0..1500_usize, "(L{0,900}|S{0,900}|R{0,700}|K{0,40}|[LRSK1]{0,900}){0,4}"), 1..6),
        ) {
            let mut trace = Trace::new("LS".repeat(600).parse().unwrap());
            for (start, length, skills) in edits {
                trace.splice(start.min(trace.len())..(start + length).min(trace.len()), &skills.parse().unwrap());
            }
            let sequence = trace.sequence();
            let whole = trace.stretch(0..trace.len());
            prop_assert_eq!(trace.break_index(), sequence.break_index());
            let repaired = sequence.repaired();
            prop_assert_eq!(trace.repair(), (repaired.len() - sequence.len(), repaired.score()));
            let mut tally = Tally::default();
            let mut most = 0;
            for (index, skill) in sequence.iter().enumerate().take(trace.live()) {
                tally.fire(skill);
                most = most.max(tally.waiting[Pair::LR]);
                if index % 61 == 0 {
                    prop_assert_eq!((trace.tally(index + 1), trace.most_waiting(0..index + 1, Pair::LR)), (tally, most));
                    prop_assert_eq!(&trace.stretch(index..index + 9)[..], &whole[index..whole.len().min(index + 9)]);
                }
            }
        }
    }
}

//! An index that finds how many lead-ins are waiting at any point, without scanning the sequence.
//!
//! The *level* of a pair (`L` and `R`, or `S` and `K`) is the number of its lead-ins so far minus
//! the number of its finishers. Before a break, that is the number of waiting lead-ins. It first
//! goes below zero at a finisher that has no lead-in.
//!
//! The sequence is divided into blocks, each with a summary of its effect on the level. A search
//! can skip whole blocks, and an edit rescans only the blocks that it touches.

use std::ops::Range;

use super::{ByPair, Pair};

/// The most skills in one block.
const BLOCK: usize = 1024;

/// A summary of how a run of consecutive skills changes the level of one pair. The levels are
/// relative to 0 at the start of the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swing {
    pub lead_ins: i32,
    /// The level after the last skill. `lowest` and `highest` are the extremes on the way,
    /// including the initial 0.
    pub end: i32,
    pub lowest: i32,
    pub highest: i32,
}

impl Swing {
    fn of(skills: &[u8], pair: Pair) -> Self {
        let mut swing = Self::default();
        for &skill in skills {
            swing.lead_ins += i32::from(skill == pair.lead_in());
            swing.end += change(skill, pair);
            (swing.lowest, swing.highest) =
                (swing.lowest.min(swing.end), swing.highest.max(swing.end));
        }
        swing
    }

    /// The swing of these skills followed by the skills of `next`.
    fn then(self, next: Self) -> Self {
        Self {
            lead_ins: self.lead_ins + next.lead_ins,
            end: self.end + next.end,
            lowest: self.lowest.min(self.end + next.lowest),
            highest: self.highest.max(self.end + next.highest),
        }
    }
}

fn change(skill: u8, pair: Pair) -> i32 {
    i32::from(skill == pair.lead_in()) - i32::from(skill == pair.finisher())
}

#[derive(Clone, Debug)]
struct Block {
    range: Range<usize>,
    /// The swing of the skills in this block.
    own: ByPair<Swing>,
    /// The swing of all the skills before this block.
    before: ByPair<Swing>,
}

/// The blocks that cover a sequence, in order. The skills themselves are not stored here, so every
/// method must be given the same `skills` as the latest call to `splice`.
#[derive(Clone, Debug, Default)]
pub(super) struct Levels(Vec<Block>);

impl Levels {
    /// Updates the blocks after an edit that replaced the skills in the range `replaced` with
    /// `length` new ones. `skills` is the whole sequence after the edit.
    pub(super) fn splice(&mut self, skills: &[u8], replaced: Range<usize>, length: usize) {
        let touched = self.block_at(replaced.start.saturating_sub(1))
            ..self.0.len().min(self.block_at(replaced.end) + 1);
        let old = &self.0[touched.clone()];
        let start = old.first().map_or(0, |block| block.range.start);
        let end = old.last().map_or(0, |block| block.range.end) + length - replaced.len();
        // Divide the affected skills into blocks of about equal size. Cutting off full blocks
        // instead would leave a tiny block behind each time that typing overfilled one.
        let size = (end - start).div_ceil((end - start).div_ceil(BLOCK).max(1)).max(1);
        let block = |part: &[u8]| Block {
            range: 0..part.len(),
            own: ByPair::new(|pair| Swing::of(part, pair)),
            before: ByPair::default(),
        };
        self.0.splice(touched, skills[start..end].chunks(size).map(block));

        let mut start = 0;
        let mut before = ByPair::<Swing>::default();
        for block in &mut self.0 {
            (block.range, block.before) = (start..start + block.range.len(), before);
            (start, before) =
                (block.range.end, ByPair::new(|pair| before[pair].then(block.own[pair])));
        }
    }

    /// The index of the block that holds the skill at `index`, or of the last block if `index` is
    /// past the end.
    fn block_at(&self, index: usize) -> usize {
        self.0.partition_point(|block| block.range.start <= index).saturating_sub(1)
    }

    /// The swing of the first `steps` skills.
    pub(super) fn up_to(&self, skills: &[u8], steps: usize, pair: Pair) -> Swing {
        let within = |block: &Block| {
            block.before[pair].then(Swing::of(&skills[block.range.start..steps], pair))
        };
        self.0.get(self.block_at(steps)).map(within).unwrap_or_default()
    }

    /// The highest level that `pair` has during the skills in `range`, including its level just
    /// before the first of them.
    pub(super) fn peak(&self, skills: &[u8], range: Range<usize>, pair: Pair) -> i32 {
        let blocks = self
            .0
            .iter()
            .skip(self.block_at(range.start))
            .take_while(|block| block.range.start < range.end);
        let part = |block: &Block| match block.range.start.max(range.start)
            ..block.range.end.min(range.end)
        {
            whole if whole == block.range => block.own[pair],
            part => Swing::of(&skills[part], pair),
        };
        self.up_to(skills, range.start, pair).end
            + blocks.map(part).fold(Swing::default(), Swing::then).highest
    }

    /// The index of the first finisher, at or after `from`, that takes the level `depth` lower than
    /// it was just before `from`. Returns `None` if the level never drops that far.
    pub(super) fn drop_after(
        &self,
        skills: &[u8],
        from: usize,
        depth: i32,
        pair: Pair,
    ) -> Option<usize> {
        // Count from `depth`, so that the finisher to find is the one that reaches 0. A block in
        // which the count stays above 0 is skipped whole.
        let mut level = depth;
        for Block { range, own, .. } in &self.0[self.block_at(from)..] {
            if range.start >= from && level + own[pair].lowest > 0 {
                level += own[pair].end;
                continue;
            }
            let found = (range.start.max(from)..range.end).find(|&index| {
                level += change(skills[index], pair);
                level == 0
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// The index of the latest lead-in of `pair` that is still waiting after the first `steps`
    /// skills, or `None` if none is waiting.
    pub(super) fn rise_before(&self, skills: &[u8], steps: usize, pair: Pair) -> Option<usize> {
        // Walk backwards, undoing each skill, until the level is 1 lower than it was at `steps`. A
        // block in which it never gets that low is skipped whole.
        let mut level = 1;
        for Block { range, own, .. } in self.0.iter().take(self.block_at(steps) + 1).rev() {
            if range.end <= steps && level - own[pair].end + own[pair].lowest > 0 {
                level -= own[pair].end;
                continue;
            }
            let found = (range.start..range.end.min(steps)).rfind(|&index| {
                level -= change(skills[index], pair);
                level == 0
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

//! Whether a few chains can cover enough cells between them.
//!
//! Adding up the best chains counts a cell twice where a row and a column cross. Ruling that out
//! is a small search of its own, far smaller than the game's because order does not matter in it.

use super::lines::Gains;

/// The chains to choose from, and the space to search them in.
#[derive(Default)]
pub(super) struct Cover {
    /// The cells that each chain would newly cover, and their number, for each level of the search.
    chains: Vec<(u64, u32)>,
    patience: u32,
}

impl Cover {
    pub(super) fn add(&mut self, cells: u64, count: u32) {
        self.chains.push((cells, count));
    }

    /// Whether `count` of the chains added may cover `target` cells. When that takes too long to
    /// tell, the answer is yes. Forgets the chains.
    pub(super) fn may_reach(&mut self, count: u32, target: u32) -> bool {
        self.patience = 2000;
        let gains = self.chains.iter().map(|&(_, gain)| Gains::of(gain)).sum();
        let may = self.search(0, gains, count, target);
        self.chains.clear();
        may
    }

    /// Searches `chains[start..]`, whose numbers of cells are `gains`.
    fn search(&mut self, start: usize, mut gains: Gains, count: u32, target: u32) -> bool {
        while gains.best(count) >= target {
            let gain = gains.best(1);
            if gain >= target || self.patience == 0 {
                return true;
            }
            self.patience -= 1;

            // Either the longest chain is used, or it is not.
            let longest =
                self.chains[start..].iter().position(|chain| chain.1 == gain).unwrap_or(0);
            let (taken, _) = self.chains.swap_remove(start + longest);
            let least = target.saturating_sub(gains.best(count - 1)).max(1);
            gains -= Gains::of(gain);

            let end = self.chains.len();
            self.chains.extend_from_within(start..);
            let (mut kept, mut gains_left) = (end, Gains::default());
            for index in start..end {
                let left = self.chains[index].0 & !taken;
                let gain = left.count_ones() * u32::from(left.count_ones() >= least);
                self.chains[kept] = (left, gain);
                kept += usize::from(gain > 0);
                gains_left += Gains::of(gain);
            }
            self.chains.truncate(kept);
            if self.search(end, gains_left, count - 1, target - gain) {
                return true;
            }
            self.chains.truncate(end);
        }
        false
    }
}

//! Whether a few chains can cover enough cells between them.
//!
//! Adding up the best chains counts a cell twice where a row and a column cross. Ruling that out
//! is a small search of its own, far smaller than the game's because order does not matter in it.

use super::lines::Gains;

/// The cells that a chain would newly cover, and their number.
#[derive(Clone, Copy, Default)]
struct Chain {
    cells: u64,
    gain: u32,
}

/// The chains to choose from, and the space to search them in.
#[derive(Clone)]
pub(super) struct Cover {
    /// The chains that were added, followed by the candidates of each level of the search.
    chains: Vec<Chain>,
    added: usize,
}

impl Cover {
    pub(super) fn new() -> Self {
        Self { chains: vec![Chain::default(); 2048], added: 0 }
    }

    /// Adds a chain if it is `wanted`, without a branch to mispredict.
    #[inline]
    pub(super) fn offer(&mut self, cells: u64, gain: u32, wanted: bool) {
        self.chains[self.added] = Chain { cells, gain };
        self.added += usize::from(wanted);
    }

    /// The cells of `count` of the chains that cover `target` between them, if there are such.
    /// When that takes too long to tell, they may fall short. Forgets the chains.
    pub(super) fn find(&mut self, count: u32, target: u32) -> Option<u64> {
        let (chains, room) = self.chains.split_at_mut(std::mem::take(&mut self.added));
        let gains = chains.iter().map(|chain| Gains::of(chain.gain)).sum();
        search(chains, room, gains, count, target, &mut 2000)
    }
}

/// Branch and bound: either the longest of `chains` is used, or it is not.
fn search(
    mut chains: &mut [Chain],
    room: &mut [Chain],
    mut gains: Gains,
    count: u32,
    target: u32,
    patience: &mut u32,
) -> Option<u64> {
    while gains.best(count) >= target {
        let gain = gains.best(1);
        let Some(longest) = chains.iter().position(|chain| chain.gain == gain) else {
            return Some(0);
        };
        chains.swap(0, longest);
        let taken = chains.split_off_first_mut()?.cells;
        if gain >= target || *patience == 0 || room.len() < chains.len() {
            return Some(taken);
        }
        *patience -= 1;

        let least = target.saturating_sub(gains.best(count - 1)).max(1);
        gains -= Gains::of(gain);
        let mut kept = 0;
        let mut gains_left = Gains::default();
        for chain in chains.iter() {
            let cells = chain.cells & !taken;
            let gain = cells.count_ones() * u32::from(cells.count_ones() >= least);
            room[kept] = Chain { cells, gain };
            kept += usize::from(gain > 0);
            gains_left += Gains::of(gain);
        }
        let (left, room) = room.split_at_mut(kept);
        if let Some(others) = search(left, room, gains_left, count - 1, target - gain, patience) {
            return Some(taken | others);
        }
    }
    None
}

//! Decides whether a given number of chains can together cover a target number of cells. This is
//! the maximum coverage problem, solved here by branch and bound.
//!
//! Simply adding up the longest chains counts a cell twice where a row's chain crosses a column's.
//! Counting each cell once gives a tighter upper bound on the attacker's score. That takes a
//! search, but a far smaller one than the game's, because the order of the chains does not matter.

use super::lines::Gains;

/// A candidate chain: a bit mask of its cells that no chosen chain covers yet, and their number.
#[derive(Clone, Copy, Default)]
struct Chain {
    cells: u64,
    gain: u32,
}

/// The chains to choose from, in a preallocated buffer that is also the search's scratch space.
#[derive(Clone)]
pub(super) struct Cover {
    /// The first `added` elements are the chains to choose from. Each level of the recursion keeps
    /// its own list of remaining candidates in the space after them.
    chains: Vec<Chain>,
    added: usize,
}

impl Cover {
    pub(super) fn new() -> Self {
        Self { chains: vec![Chain::default(); 2048], added: 0 }
    }

    /// Adds a chain if `wanted` is true. The chain is always written and only the count depends on
    /// `wanted`, which avoids a branch that the CPU could mispredict.
    #[inline]
    pub(super) fn offer(&mut self, cells: u64, gain: u32, wanted: bool) {
        self.chains[self.added] = Chain { cells, gain };
        self.added += usize::from(wanted);
    }

    /// Looks for at most `count` of the added chains that together cover at least `target` cells,
    /// and returns a bit mask of the cells that they cover. Also clears the list of chains.
    ///
    /// `None` proves that there are no such chains. If the search runs out of steps or of space, it
    /// returns `Some` to be safe, and the mask may then have fewer than `target` cells.
    pub(super) fn find(&mut self, count: u32, target: u32) -> Option<u64> {
        let (chains, room) = self.chains.split_at_mut(std::mem::take(&mut self.added));
        let gains = chains.iter().map(|chain| Gains::of(chain.gain)).sum();
        search(chains, room, gains, count, target, &mut 2000)
    }
}

/// The branch and bound behind `Cover::find`. It first tries taking the longest of `chains`, and
/// then tries doing without that chain.
///
/// `gains` holds the gains of `chains`, and provides the bound. `room` is scratch space for the
/// deeper levels, and `patience` is the number of branches that may still be tried.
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

        // A chain that adds fewer than `least` new cells cannot be part of a solution.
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

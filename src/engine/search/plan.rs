//! Bounds from a defender who fixes every raise in advance.
//!
//! Such a defender lets each cell fall once, and never makes a chain longer than it is on the board
//! with all those dominoes standing. Each raise beyond the plan gives back one more domino. A plan
//! is the first few of a list of raises in `Search::raises`, and `plan` is where that starts.

use super::Search;
use crate::engine::board::SearchBoard;

/// How often a plan that fails is mended before the search gives up on planning.
const MENDS: usize = 8;

impl<B: SearchBoard> Search<B> {
    /// Judges the board as if `count` raises of `plan` stood already, and tells `judge` how many
    /// more there were than fallen dominoes to raise.
    fn with_plan<T>(&mut self, plan: usize, count: u32, judge: impl FnOnce(&mut B, u32) -> T) -> T {
        let planned = &self.raises[plan..self.raises.len().min(plan + count as usize)];
        planned.iter().for_each(|&cell| self.board.flip(cell));
        let verdict = judge(&mut self.board, count - planned.len() as u32);
        planned.iter().for_each(|&cell| self.board.flip(cell));
        verdict
    }

    /// The most that `attacks` attacks can score against `raises` raises of `plan`.
    pub(super) fn ceiling(&mut self, plan: usize, attacks: u32, raises: u32) -> u32 {
        self.with_plan(plan, raises, |board, extra| board.ceiling(attacks) + extra)
    }

    /// Whether the attacker may still score `target` against `plan`.
    pub(super) fn may_beat(&mut self, plan: usize, attacks: u32, target: u32) -> bool {
        let open = |board: &mut B, extra| {
            target <= extra || (attacks > 0 && board.may_reach(attacks, target - extra))
        };
        self.with_plan(plan, attacks, open)
    }

    /// Whether `plan` holds, as it is or after swapping out raises that its refutation counted on.
    /// The first raise of the list is then a winning one.
    pub(super) fn holds_when_mended(&mut self, plan: usize, attacks: u32, target: u32) -> bool {
        let planned = plan..plan + attacks as usize;
        let end = self.raises.len();
        let mut swaps = [(0, 0); MENDS];
        let mut made = 0_usize;
        while self.may_beat(plan, attacks, target) {
            let counted = |&index: &usize| self.board.was_counted(self.raises[index]);
            let unused = made.checked_sub(1).map_or(planned.end, |last| swaps[last].1 + 1);
            let spare =
                if made < MENDS { (unused..end).find(|index| !counted(index)) } else { None };
            let Some((spare, faulty)) =
                spare.and_then(|spare| Some((spare, planned.clone().rfind(counted)?)))
            else {
                swaps[..made]
                    .iter()
                    .rev()
                    .for_each(|&(faulty, spare)| self.raises.swap(faulty, spare));
                return false;
            };
            self.raises.swap(faulty, spare);
            swaps[made] = (faulty, spare);
            made += 1;
        }
        true
    }
}

//! Upper bounds on the attacker's score, from a defender who fixes every raise in advance.
//!
//! A *plan* is a list of fallen dominoes that the defender will raise, whatever the attacker does.
//! Against a plan, the attacker can do no better than on a board where all those dominoes stand
//! from the start. That board is a relaxation, as in branch and bound: if the attacker cannot reach
//! a target even there, the target is refuted with no search. If the defender has more raises than
//! there are fallen dominoes, each raise beyond the plan can give the attacker at most one more
//! point.
//!
//! The candidate raises of the current node are at the end of the list `Search::raises`, best
//! first. The functions here take the index `plan` at which those candidates begin. The plan is the
//! first few candidates, and the others are *spares*.

use std::ops::Range;

use super::Search;
use crate::engine::board::SearchBoard;

/// How many raises of a failing plan are replaced before the search gives up on planning.
const MOST_SWAPS: usize = 8;

/// An exchange of two entries of `Search::raises`, given by their indexes.
#[derive(Clone, Copy, Default)]
struct Swap {
    /// A raise in the plan, whose domino the attacker used to beat the plan.
    faulty: usize,
    /// A raise outside the plan, whose domino the attacker did not use.
    spare: usize,
}

impl<B: SearchBoard> Search<B> {
    /// Calls `judge` on the board with the first `count` raises of the plan standing, and then
    /// restores the board. `judge` is also told how many of those raises had no domino to raise.
    fn with_plan<T>(&mut self, plan: usize, count: u32, judge: impl FnOnce(&mut B, u32) -> T) -> T {
        let end = self.raises.len().min(plan + count as usize);
        let planned = &self.raises[plan..end];
        let unplanned = count - planned.len() as u32;
        for &cell in planned {
            self.board.flip(cell);
        }
        let verdict = judge(&mut self.board, unplanned);
        for &cell in planned {
            self.board.flip(cell);
        }
        verdict
    }

    /// An upper bound on what `attacks` attacks can score against a plan of `raises` raises.
    pub(super) fn ceiling(&mut self, plan: usize, attacks: u32, raises: u32) -> u32 {
        self.with_plan(plan, raises, |board, unplanned| board.ceiling(attacks) + unplanned)
    }

    /// Whether `attacks` attacks might score `target` against the plan. `false` is a proof that
    /// they cannot, and `true` proves nothing.
    pub(super) fn may_beat(&mut self, plan: usize, attacks: u32, target: u32) -> bool {
        self.with_plan(plan, attacks, |board, unplanned| {
            target <= unplanned || (attacks > 0 && board.may_reach(attacks, target - unplanned))
        })
    }

    /// Looks for a plan that keeps the attacker below `target`, by local search. Each time that the
    /// plan is beaten, one of its raises is swapped for a spare, and the new plan is tried.
    ///
    /// On `true`, `self.raises[plan]` is a winning raise. On `false`, no such plan was found, and
    /// `self.raises` is back in its original order.
    pub(super) fn find_refuting_plan(&mut self, plan: usize, attacks: u32, target: u32) -> bool {
        let planned = plan..plan + attacks as usize;
        let mut swaps = [Swap::default(); MOST_SWAPS];
        let mut swaps_made = 0;
        let mut first_untried_spare = planned.end;
        while self.may_beat(plan, attacks, target) {
            let next_swap = if swaps_made < MOST_SWAPS {
                self.find_swap(planned.clone(), first_untried_spare)
            } else {
                None
            };
            let Some(swap) = next_swap else {
                self.undo_swaps(&swaps[..swaps_made]);
                return false;
            };
            self.raises.swap(swap.faulty, swap.spare);
            swaps[swaps_made] = swap;
            swaps_made += 1;
            first_untried_spare = swap.spare + 1;
        }
        true
    }

    /// The swap to try after the plan was beaten. It replaces the last planned raise whose domino
    /// was in the attacker's chains with the first untried spare whose domino was not. Returns
    /// `None` if either is missing.
    fn find_swap(&self, mut planned: Range<usize>, first_spare: usize) -> Option<Swap> {
        let helps_attacker = |&index: &usize| self.board.was_counted(self.raises[index]);
        let spare = (first_spare..self.raises.len()).find(|index| !helps_attacker(index))?;
        let faulty = planned.rfind(helps_attacker)?;
        Some(Swap { faulty, spare })
    }

    fn undo_swaps(&mut self, swaps: &[Swap]) {
        for swap in swaps.iter().rev() {
            self.raises.swap(swap.faulty, swap.spare);
        }
    }
}

//! The search under the follow rule, where an attack must start in the row or column of the domino
//! that was just raised. A raise therefore *steers* the next attack.
//!
//! The classic search's lower bound (`SearchBoard::floor`) assumes that attacks can start anywhere,
//! so it is not valid here. The upper bound (`SearchBoard::steered_ceiling`) comes from a greedy
//! defender, who always makes the raise that allows the shortest chain.
//!
//! Only positions with the defender to move are stored in the transposition table. A position with
//! the attacker to move includes which domino was just raised, so it has only one parent position
//! and cannot be reached by a transposition.

use super::{Search, Stopped};
use crate::engine::board::SearchBoard;

impl<B: SearchBoard> Search<B> {
    /// The attacker's node: whether `attacks` attacks can score `target`, when the first of them
    /// must start in the row or column of the cell `raised`.
    pub(super) fn following_reaches(
        &mut self,
        raised: u32,
        attacks: u32,
        target: u32,
    ) -> Result<bool, Stopped> {
        if target <= attacks || attacks == 0 {
            return Ok(target <= attacks);
        }
        let start = self.attacks.len();
        let later = attacks - 1;
        // Futility pruning: an attack that topples fewer than `least` dominoes cannot reach the
        // target, even if the later attacks score their upper bound.
        let least = target.saturating_sub(self.board.steered_ceiling(later));
        self.board.attacks_following(raised, least, &mut self.attacks);
        let mut wins = false;
        for index in start..self.attacks.len() {
            let attack = self.attacks[index];
            let rest = target.saturating_sub(self.board.gain(attack));
            self.board.topple(attack);
            let reached = self.steering_allows(later, rest);
            self.board.restore(attack);
            wins = reached?;
            if wins {
                break;
            }
        }
        self.attacks.truncate(start);
        Ok(wins)
    }

    /// The defender's node: whether `attacks` attacks can score `target` whatever is raised next.
    pub(super) fn steering_allows(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        if target <= attacks || attacks == 0 {
            return Ok(target <= attacks);
        }
        if self.board.standing() + attacks < target {
            return Ok(false);
        }
        // With so few attacks left, searching is quicker than probing the transposition table.
        if attacks <= 2 {
            return Ok(!self.some_steer_wins(attacks, target)?);
        }
        self.probe_table_or_search(attacks * 2, target, |search| {
            Ok(!search.some_steer_wins(attacks, target)?)
        })
    }

    /// Whether the defender has a raise that keeps `attacks` attacks from scoring `target`.
    fn some_steer_wins(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let start = self.steers.len();
        // The defender must keep the next `attacks` attacks below `target` points. All but the
        // first score at least 1, by toppling the domino just raised. So if a raise lets the first
        // topple more than `target - attacks`, the attacker reaches the target, and the defender
        // need not try that raise. `steers` lists the raises that are left.
        self.board.steers(target - attacks, &mut self.steers);
        let mut wins = false;
        // Move ordering by lazy selection sort. The first raise tried usually wins, so finding the
        // best remaining raise each time is quicker than sorting the whole list.
        while !wins
            && let Some(best) = (start..self.steers.len()).min_by_key(|&index| self.steers[index])
        {
            let cell = self.steers.swap_remove(best).cell;
            self.count_node()?;
            wins = self.raise_wins(cell, attacks, target)?;
        }
        self.steers.truncate(start);
        Ok(wins)
    }
}

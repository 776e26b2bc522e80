//! The search under the follow rule, where a raise also steers the next attack.
//!
//! The floor of the classic search needs free attacks, and does not hold here. The ceiling comes
//! from a defender who always steers to the shortest chain.
//!
//! Only the defender's positions go in the table. One of the attacker's is reached by a single
//! raise, so it never comes up by another way.

use super::{Search, Stopped};
use crate::engine::board::SearchBoard;

impl<B: SearchBoard> Search<B> {
    /// Whether `attacks` attacks score `target`, if the first must follow the raise of `raised`.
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

    /// Whether `attacks` attacks score `target`, with the defender to move.
    pub(super) fn steering_allows(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        if target <= attacks || attacks == 0 {
            return Ok(target <= attacks);
        }
        if self.board.standing() + attacks < target {
            return Ok(false);
        }
        // So near the end, searching is quicker than looking up.
        if attacks <= 2 {
            return Ok(!self.some_steer_wins(attacks, target)?);
        }
        self.probe_table_or_search(attacks * 2, target, |search| {
            Ok(!search.some_steer_wins(attacks, target)?)
        })
    }

    fn some_steer_wins(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let start = self.steers.len();
        // Every later attack scores at least the domino that was raised.
        self.board.steers(target - attacks, &mut self.steers);
        let mut wins = false;
        // The first usually wins, so picking each in turn is quicker than sorting them all.
        while !wins
            && let Some(best) = (start..self.steers.len()).min_by_key(|&index| self.steers[index])
        {
            let cell = self.steers.swap_remove(best).cell;
            self.spend()?;
            wins = self.raise_wins(cell, attacks, target)?;
        }
        self.steers.truncate(start);
        Ok(wins)
    }
}

//! Null-window search: can the attacker still score `target`, yes or no?

mod follow;
mod plan;
mod root;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) use root::Prover;

use super::board::{SearchBoard, Steer};
use super::{Limits, Passing};
use crate::domino::{Position, Role, Rule};
use table::TranspositionTable;

/// The search ran into its [`Limits`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// The most attacks to look ahead. It keeps the recursion within a thread's stack, and values
/// within the table's 16 bits.
pub(super) const MAX_ATTACKS: u32 = 500;

/// Clones share their transposition table.
#[derive(Clone)]
pub(super) struct Search<B: SearchBoard> {
    board: B,
    rule: Rule,
    passing: Passing,
    table: Arc<TranspositionTable>,
    limits: Limits,
    work: u32,
    /// The number of this thread's move at the root, and of the first that is known to win.
    race: Option<(usize, Arc<AtomicUsize>)>,
    /// The moves of every open node, one list after another.
    attacks: Vec<B::Attack>,
    raises: Vec<u32>,
    steers: Vec<Steer>,
}

impl<B: SearchBoard> Search<B> {
    pub(super) fn new(board: B, rule: Rule, passing: Passing, limits: Limits) -> Self {
        let table = Arc::new(TranspositionTable::new(limits.table_bytes));
        Self {
            board,
            rule,
            passing,
            table,
            limits,
            work: 0,
            race: None,
            attacks: Vec::new(),
            raises: Vec::new(),
            steers: Vec::new(),
        }
    }

    fn load(&mut self, position: &Position) {
        self.board.load(position);
        self.attacks.clear();
        self.raises.clear();
        self.steers.clear();
    }

    /// Whether `attacks` attacks score `target` in the classic game, with `turn` to move.
    fn reaches(&mut self, turn: Role, attacks: u32, target: u32) -> Result<bool, Stopped> {
        // Something stands after any defence, so every attack scores.
        if target <= attacks {
            return Ok(true);
        }
        let raises = attacks.saturating_sub(u32::from(turn == Role::Attacker));
        if attacks == 0 || self.board.standing() + raises < target {
            return Ok(false);
        }
        if raises == 0 {
            return Ok(self.board.longest() >= target);
        }
        if self.board.floor(attacks) >= target
            || (turn == Role::Attacker && attacks <= 4 && self.greed_wins(attacks, target))
        {
            return Ok(true);
        }

        self.probe_table_or_search(attacks + raises, target, |search| {
            Ok(match turn {
                Role::Attacker => {
                    search.may_beat_passing(attacks, target)
                        && (search.some_attack_wins(attacks, target)?
                            || search.passing_wins(turn, attacks, target)?)
                }
                Role::Defender => {
                    !search.passing_wins(turn, attacks, target)?
                        && !search.some_raise_wins(attacks, target)?
                }
            })
        })
    }

    /// Whether `target` is reached with `moves_left`: from the table, or else from `search`.
    #[inline]
    fn probe_table_or_search(
        &mut self,
        moves_left: u32,
        target: u32,
        search: impl FnOnce(&mut Self) -> Result<bool, Stopped>,
    ) -> Result<bool, Stopped> {
        let known = self.board.key().map(|state| self.table.get(state, moves_left as u16));
        match known {
            Some(known) if u32::from(known.low) >= target => return Ok(true),
            Some(known) if u32::from(known.high) < target => return Ok(false),
            _ => self.spend()?,
        }
        let reached = search(self)?;
        if let Some(mut known) = known {
            if reached {
                known.low = target as u16
            } else {
                known.high = target as u16 - 1
            }
            self.table.put(known);
        }
        Ok(reached)
    }

    /// Whether the attacker may score `target` against a defender who, if the terms allow it,
    /// raises nothing until the board is clear.
    fn may_beat_passing(&mut self, attacks: u32, target: u32) -> bool {
        self.passing == Passing::Refused
            || self.board.may_reach(attacks, target.min(self.board.standing()))
    }

    /// Whether `turn` may pass, and wins by it: the attacker scores `target`, or the defender
    /// prevents that.
    fn passing_wins(&mut self, turn: Role, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let standing = self.board.standing();
        Ok(self.passing == Passing::Allowed
            && match turn {
                Role::Attacker => {
                    standing < self.board.area()
                        && self.reaches(Role::Defender, attacks - 1, target)?
                }
                Role::Defender => standing > 0 && !self.reaches(Role::Attacker, attacks, target)?,
            })
    }

    fn spend(&mut self) -> Result<(), Stopped> {
        const BETWEEN_LOOKS: u32 = 1024;
        self.work += self.board.cost();
        if self.work >= BETWEEN_LOOKS {
            self.work = 0;
            // On a huge board it is the lists of moves, not the table, that take the memory.
            let listed = size_of_val(&self.attacks[..])
                + size_of_val(&self.raises[..])
                + size_of_val(&self.steers[..]);
            if self.limits.are_spent()
                || self.is_overtaken()
                || listed > self.limits.table_bytes.max(1 << 20)
            {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    /// Whether an earlier move at the root than this thread's has been found to win.
    fn is_overtaken(&self) -> bool {
        self.race.as_ref().is_some_and(|(own, winner)| winner.load(Ordering::Relaxed) <= *own)
    }

    /// Whether a longest chain, with the floor after it, is enough. Near the end it often is.
    fn greed_wins(&mut self, attacks: u32, target: u32) -> bool {
        self.board.a_longest_attack().is_some_and(|attack| {
            self.board.topple(attack);
            let sure = self.board.gain(attack) + self.board.floor(attacks - 1);
            self.board.restore(attack);
            sure >= target
        })
    }

    /// How many an attack must topple, to score `target` against `plan`.
    fn least_against(&mut self, plan: usize, attacks: u32, target: u32) -> u32 {
        let later = attacks - 1;
        let mut least = target.saturating_sub(self.ceiling(plan, later, later));
        while !self.may_beat(plan, later, target - least) {
            least += 1;
        }
        least
    }

    fn attack_wins(
        &mut self,
        attack: B::Attack,
        plan: usize,
        attacks: u32,
        target: u32,
    ) -> Result<bool, Stopped> {
        let later = attacks - 1;
        let rest = target.saturating_sub(self.board.gain(attack));
        self.board.topple(attack);
        // A plan made before the attack rules most attacks out cheaply, but early on it is weak.
        // If it is too short, the defender may have to raise what the attack topples, and mend a chain.
        let has_plan = later <= 3 && self.raises.len() - plan >= later as usize;
        let open = !has_plan || self.may_beat(plan, later, rest);
        let reached = if open { self.reaches_after_attack(later, rest) } else { Ok(false) };
        self.board.restore(attack);
        reached
    }

    fn reaches_after_attack(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        match self.rule {
            Rule::Classic => self.reaches(Role::Defender, attacks, target),
            Rule::Follow => self.steering_allows(attacks, target),
        }
    }

    fn raise_wins(&mut self, cell: u32, attacks: u32, target: u32) -> Result<bool, Stopped> {
        self.board.flip(cell);
        let reached = match self.rule {
            Rule::Classic => self.reaches(Role::Attacker, attacks, target),
            Rule::Follow => self.following_reaches(cell, attacks, target),
        };
        self.board.flip(cell);
        Ok(!reached?)
    }

    fn some_attack_wins(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let plan = self.raises.len();
        let start = self.attacks.len();
        self.board.raises(&mut self.raises);
        let least = self.least_against(plan, attacks, target);
        self.board.attacks(least, &mut self.attacks);
        let mut wins = false;
        for index in start..self.attacks.len() {
            self.spend()?;
            wins = self.attack_wins(self.attacks[index], plan, attacks, target)?;
            if wins {
                break;
            }
        }
        self.attacks.truncate(start);
        self.raises.truncate(plan);
        Ok(wins)
    }

    /// Enhanced transposition cutoff: whether the table already shows a raise from `start` to hold.
    fn a_raise_is_known_to_win(&mut self, start: usize, attacks: u32, target: u32) -> bool {
        self.raises[start..].iter().any(|&cell| {
            self.board.flip(cell);
            let known = self.board.key().map(|state| self.table.get(state, attacks as u16 * 2 - 1));
            self.board.flip(cell);
            known.is_some_and(|known| u32::from(known.high) < target)
        })
    }

    fn some_raise_wins(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let start = self.raises.len();
        self.board.raises(&mut self.raises);
        let mut wins = self.holds_when_mended(start, attacks, target)
            || (attacks > 3 && self.a_raise_is_known_to_win(start, attacks, target));
        let mut next = start;
        while !wins && next < self.raises.len() {
            self.spend()?;
            wins = self.raise_wins(self.raises[next], attacks, target)?;
            next += 1;
        }
        self.raises.truncate(start);
        Ok(wins)
    }
}

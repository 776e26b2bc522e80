//! Null-window search: can the attacker still score `target`, yes or no?

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::field::Field;
use super::table::Table;
use crate::domino::{Move, Position, Role};

/// What a search may spend.
#[derive(Clone, Debug)]
pub struct Limits {
    /// When to give up.
    pub deadline: Option<Instant>,
    /// Set from any thread to give up now.
    pub cancel: Arc<AtomicBool>,
    /// The cap on the table, and on the lists of moves.
    pub table_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { deadline: None, cancel: Arc::default(), table_bytes: 32 << 20 }
    }
}

impl Limits {
    pub(super) fn are_spent(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The search ran into its [`Limits`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// The most attacks to look ahead. It keeps the recursion within a thread's stack, and values
/// within the table's 16 bits.
pub(super) const MAX_ATTACKS: u32 = 500;

/// A search, whichever field it runs on.
pub(super) trait Prover {
    /// The least and the most that `attacks` more attacks score, without searching.
    fn quick_bounds(&mut self, position: &Position, attacks: u32) -> (u32, u32);

    /// The move that looks best without searching, unless every domino is down.
    fn first_choice(&mut self, position: &Position) -> Option<Move>;

    /// A move with which the side to move has its way about `target`, if there is one: the
    /// attacker scores that much in `attacks` more attacks, or the defender prevents it.
    fn winning_move(
        &mut self,
        position: &Position,
        attacks: u32,
        target: u32,
    ) -> Result<Option<Move>, Stopped>;
}

pub(super) struct Search<F: Field> {
    field: F,
    table: Table,
    limits: Limits,
    work: u32,
    /// The moves of every open node, one list after another.
    attacks: Vec<F::Attack>,
    raises: Vec<u32>,
}

impl<F: Field> Search<F> {
    pub(super) fn new(field: F, limits: Limits) -> Self {
        let table = Table::new(limits.table_bytes);
        Self { field, table, limits, work: 0, attacks: Vec::new(), raises: Vec::new() }
    }

    fn load(&mut self, position: &Position) {
        self.field.load(position);
        self.attacks.clear();
        self.raises.clear();
    }

    /// Whether `attacks` attacks score `target`, with `turn` to move.
    fn reaches(&mut self, turn: Role, attacks: u32, target: u32) -> Result<bool, Stopped> {
        // After a raise something stands, so every attack scores.
        if target <= attacks {
            return Ok(true);
        }
        let raises = attacks.saturating_sub(u32::from(turn == Role::Attacker));
        if attacks == 0 || self.field.standing() + raises < target {
            return Ok(false);
        }
        if raises == 0 {
            return Ok(self.field.longest() >= target);
        }
        if self.field.floor(attacks) >= target {
            return Ok(true);
        }

        let known = self.field.key().map(|state| self.table.get(state, (attacks + raises) as u16));
        match known {
            Some(known) if u32::from(known.low) >= target => return Ok(true),
            Some(known) if u32::from(known.high) < target => return Ok(false),
            _ => self.spend()?,
        }
        let reached = match turn {
            Role::Attacker => self.winning_attack(attacks, target)?.is_some(),
            Role::Defender => self.winning_raise(attacks, target)?.is_none(),
        };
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

    fn spend(&mut self) -> Result<(), Stopped> {
        const BETWEEN_LOOKS: u32 = 1024;
        self.work += self.field.cost();
        if self.work >= BETWEEN_LOOKS {
            self.work = 0;
            // On a huge board it is the lists of moves, not the table, that take the memory.
            let listed = size_of_val(&self.attacks[..]) + size_of_val(&self.raises[..]);
            if self.limits.are_spent() || listed > self.limits.table_bytes.max(1 << 20) {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    /// Judges the board as if the first `count` raises listed from `start` stood already, and
    /// tells `judge` how many more there were than fallen dominoes to raise.
    ///
    /// A defender who raises just those, in turn, lets each cell fall once and never makes a chain
    /// longer than it is on that board. Each raise beyond them gives back one more domino.
    fn with_planned_raises<T>(
        &mut self,
        start: usize,
        count: u32,
        judge: impl FnOnce(&mut F, u32) -> T,
    ) -> T {
        let planned = &self.raises[start..self.raises.len().min(start + count as usize)];
        planned.iter().for_each(|&cell| self.field.flip(cell));
        let verdict = judge(&mut self.field, count - planned.len() as u32);
        planned.iter().for_each(|&cell| self.field.flip(cell));
        verdict
    }

    /// The most that `attacks` attacks can score against `raises` of the raises listed from `plan`.
    fn ceiling(&mut self, plan: usize, attacks: u32, raises: u32) -> u32 {
        self.with_planned_raises(plan, raises, |field, extra| field.ceiling(attacks) + extra)
    }

    /// Whether the attacker may still score `target` against the raises listed from `plan`.
    fn may_beat_plan(&mut self, plan: usize, attacks: u32, target: u32) -> bool {
        let open = |field: &mut F, extra| {
            target <= extra || (attacks > 0 && field.may_reach(attacks, target - extra))
        };
        self.with_planned_raises(plan, attacks, open)
    }

    fn winning_attack(&mut self, attacks: u32, target: u32) -> Result<Option<F::Attack>, Stopped> {
        // One plan for the defender, made before the attack, rules most attacks out cheaply.
        let (plan, later) = (self.raises.len(), attacks - 1);
        self.field.raises(&mut self.raises);
        let mut least = target.saturating_sub(self.ceiling(plan, later, later));
        while !self.may_beat_plan(plan, later, target - least) {
            least += 1;
        }

        let start = self.attacks.len();
        self.field.attacks(least, &mut self.attacks);
        let mut winner = None;
        for index in start..self.attacks.len() {
            self.spend()?;
            let attack = self.attacks[index];
            let rest = target.saturating_sub(self.field.gain(attack));
            self.field.topple(attack);
            // Early on the plan is weak, and the table answers sooner.
            let open = later > 4 || self.may_beat_plan(plan, later, rest);
            let reached = open && self.reaches(Role::Defender, later, rest)?;
            self.field.restore(attack);
            if reached {
                winner = Some(attack);
                break;
            }
        }
        self.attacks.truncate(start);
        self.raises.truncate(plan);
        Ok(winner)
    }

    /// One of the raises listed from `start` that the table already shows to hold.
    fn known_winning_raise(&mut self, start: usize, attacks: u32, target: u32) -> Option<u32> {
        self.field.key().filter(|_| attacks > 2)?;
        self.raises[start..].iter().copied().find(|&cell| {
            self.field.flip(cell);
            let known = self.field.key().map(|state| self.table.get(state, attacks as u16 * 2 - 1));
            self.field.flip(cell);
            known.is_some_and(|known| u32::from(known.high) < target)
        })
    }

    fn winning_raise(&mut self, attacks: u32, target: u32) -> Result<Option<u32>, Stopped> {
        let start = self.raises.len();
        self.field.raises(&mut self.raises);
        let plan_holds = !self.may_beat_plan(start, attacks, target);
        let mut winner = if plan_holds {
            Some(self.raises[start])
        } else {
            self.known_winning_raise(start, attacks, target)
        };
        for index in start..if winner.is_some() { start } else { self.raises.len() } {
            let cell = self.raises[index];
            self.field.flip(cell);
            let reached = self.reaches(Role::Attacker, attacks, target)?;
            self.field.flip(cell);
            if !reached {
                winner = Some(cell);
                break;
            }
            self.spend()?;
        }
        self.raises.truncate(start);
        Ok(winner)
    }
}

impl<F: Field> Prover for Search<F> {
    fn quick_bounds(&mut self, position: &Position, attacks: u32) -> (u32, u32) {
        self.load(position);
        let raises = attacks.saturating_sub(u32::from(position.turn() == Some(Role::Attacker)));
        let low = self.field.floor(attacks).max(attacks);
        self.field.raises(&mut self.raises);
        (low, self.ceiling(0, attacks, raises).max(low))
    }

    fn first_choice(&mut self, position: &Position) -> Option<Move> {
        self.load(position);
        match position.turn()? {
            Role::Attacker => self.field.longest_attacks().first().copied(),
            Role::Defender => self.field.quietest_raise(position.board().size()),
        }
    }

    fn winning_move(
        &mut self,
        position: &Position,
        attacks: u32,
        target: u32,
    ) -> Result<Option<Move>, Stopped> {
        if attacks > MAX_ATTACKS || self.limits.are_spent() {
            return Err(Stopped);
        }
        self.load(position);
        Ok(match position.turn() {
            Some(Role::Attacker) => {
                self.winning_attack(attacks, target)?.map(|attack| self.field.as_move(attack))
            }
            Some(Role::Defender) => self
                .winning_raise(attacks, target)?
                .map(|cell| Move::Raise(position.board().size().cell(cell as usize))),
            None => None,
        })
    }
}

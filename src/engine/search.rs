//! Null-window search: can the attacker still score `target`, yes or no?

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Passing;
use super::board::SearchBoard;
use super::table::Table;
use crate::domino::{Move, Position, Role};

const THINKING_TIME: Duration = Duration::from_millis(1500);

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
    /// These limits, with the time that the hard level and a hint may take from now.
    #[must_use]
    pub fn for_thinking(self) -> Self {
        self.within(THINKING_TIME)
    }

    /// These limits, ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: self.deadline.into_iter().chain(Instant::now().checked_add(time)).min(),
            ..self
        }
    }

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

/// A search, whichever board it runs on.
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

pub(super) struct Search<B: SearchBoard> {
    board: B,
    passing: Passing,
    table: Table,
    limits: Limits,
    work: u32,
    /// The moves of every open node, one list after another.
    attacks: Vec<B::Attack>,
    raises: Vec<u32>,
}

impl<B: SearchBoard> Search<B> {
    pub(super) fn new(board: B, passing: Passing, limits: Limits) -> Self {
        let table = Table::new(limits.table_bytes);
        Self { board, passing, table, limits, work: 0, attacks: Vec::new(), raises: Vec::new() }
    }

    fn load(&mut self, position: &Position) {
        self.board.load(position);
        self.attacks.clear();
        self.raises.clear();
    }

    /// Whether `attacks` attacks score `target`, with `turn` to move.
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
        if self.board.floor(attacks) >= target {
            return Ok(true);
        }

        let known = self.board.key().map(|state| self.table.get(state, (attacks + raises) as u16));
        match known {
            Some(known) if u32::from(known.low) >= target => return Ok(true),
            Some(known) if u32::from(known.high) < target => return Ok(false),
            _ => self.spend()?,
        }
        let reached = match turn {
            Role::Attacker => {
                self.may_beat_passing(attacks, target)
                    && (self.winning_attack(attacks, target)?.is_some()
                        || self.passing_wins(turn, attacks, target)?)
            }
            Role::Defender => {
                !self.passing_wins(turn, attacks, target)?
                    && self.winning_raise(attacks, target)?.is_none()
            }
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

    /// Whether the attacker may score `target` against a defender who, if the terms allow it,
    /// raises nothing until the board is clear.
    fn may_beat_passing(&mut self, attacks: u32, target: u32) -> bool {
        self.passing == Passing::Refused
            || self.board.may_reach(attacks, target.min(self.board.standing()))
    }

    /// Whether `turn` may pass, and has its way about `target` by doing so.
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
        judge: impl FnOnce(&mut B, u32) -> T,
    ) -> T {
        let planned = &self.raises[start..self.raises.len().min(start + count as usize)];
        planned.iter().for_each(|&cell| self.board.flip(cell));
        let verdict = judge(&mut self.board, count - planned.len() as u32);
        planned.iter().for_each(|&cell| self.board.flip(cell));
        verdict
    }

    /// The most that `attacks` attacks can score against `raises` of the raises listed from `plan`.
    fn ceiling(&mut self, plan: usize, attacks: u32, raises: u32) -> u32 {
        self.with_planned_raises(plan, raises, |board, extra| board.ceiling(attacks) + extra)
    }

    /// Whether the attacker may still score `target` against the raises listed from `plan`.
    fn may_beat_plan(&mut self, plan: usize, attacks: u32, target: u32) -> bool {
        let open = |board: &mut B, extra| {
            target <= extra || (attacks > 0 && board.may_reach(attacks, target - extra))
        };
        self.with_planned_raises(plan, attacks, open)
    }

    fn winning_attack(&mut self, attacks: u32, target: u32) -> Result<Option<B::Attack>, Stopped> {
        // One plan for the defender, made before the attack, rules most attacks out cheaply.
        let (plan, later) = (self.raises.len(), attacks - 1);
        self.board.raises(&mut self.raises);
        let mut least = target.saturating_sub(self.ceiling(plan, later, later));
        while !self.may_beat_plan(plan, later, target - least) {
            least += 1;
        }

        let start = self.attacks.len();
        self.board.attacks(least, &mut self.attacks);
        let mut winner = None;
        for index in start..self.attacks.len() {
            self.spend()?;
            let attack = self.attacks[index];
            let rest = target.saturating_sub(self.board.gain(attack));
            self.board.topple(attack);
            // Early on the plan is weak, and the table answers sooner.
            let open = later > 4 || self.may_beat_plan(plan, later, rest);
            let reached = open && self.reaches(Role::Defender, later, rest)?;
            self.board.restore(attack);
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
        self.board.key().filter(|_| attacks > 2)?;
        self.raises[start..].iter().copied().find(|&cell| {
            self.board.flip(cell);
            let known = self.board.key().map(|state| self.table.get(state, attacks as u16 * 2 - 1));
            self.board.flip(cell);
            known.is_some_and(|known| u32::from(known.high) < target)
        })
    }

    fn winning_raise(&mut self, attacks: u32, target: u32) -> Result<Option<u32>, Stopped> {
        let start = self.raises.len();
        self.board.raises(&mut self.raises);
        let plan_holds = !self.may_beat_plan(start, attacks, target);
        let mut winner = if plan_holds {
            Some(self.raises[start])
        } else {
            self.known_winning_raise(start, attacks, target)
        };
        for index in start..if winner.is_some() { start } else { self.raises.len() } {
            let cell = self.raises[index];
            self.board.flip(cell);
            let reached = self.reaches(Role::Attacker, attacks, target)?;
            self.board.flip(cell);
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

impl<B: SearchBoard> Prover for Search<B> {
    fn quick_bounds(&mut self, position: &Position, attacks: u32) -> (u32, u32) {
        self.load(position);
        let raises = attacks.saturating_sub(u32::from(position.turn() == Some(Role::Attacker)));
        let low = self.board.floor(attacks).max(attacks);
        self.board.raises(&mut self.raises);
        (low, self.ceiling(0, attacks, raises).max(low))
    }

    fn first_choice(&mut self, position: &Position) -> Option<Move> {
        self.load(position);
        match position.turn()? {
            Role::Attacker => self.board.longest_attacks().first().copied(),
            Role::Defender => self.board.quietest_raise(position.board().size()),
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
            Some(Role::Attacker) => match self.winning_attack(attacks, target)? {
                Some(attack) => Some(self.board.as_move(attack)),
                None if self.passing_wins(Role::Attacker, attacks, target)? => position.pass(),
                None => None,
            },
            Some(Role::Defender) if self.passing_wins(Role::Defender, attacks, target)? => {
                position.pass()
            }
            Some(Role::Defender) => self
                .winning_raise(attacks, target)?
                .map(|cell| Move::Raise(position.board().size().cell(cell as usize))),
            None => None,
        })
    }
}

//! The game-tree search: a null-window (zero-window) alpha-beta search with a transposition table.
//!
//! The search does not compute a score. It answers a yes-or-no question: can the attacker score at
//! least `target` more points with `attacks` more attacks, against any defence? A move *wins* if it
//! settles that question in favour of the side that makes it. The first winning move ends the
//! search of a node, which is the alpha-beta cutoff.
//!
//! This file holds the search for the classic rule, and the parts that both rules share. `follow`
//! searches under the follow rule, `root` handles the first move and the threads, and `table` is
//! the transposition table. `plan` gets upper bounds from a *plan*: a list of raises that the
//! defender fixes in advance. A parameter named `plan` is the index in `Search::raises` where that
//! list starts.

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

/// The search ended without an answer. It reached its [`Limits`], was asked to look further than
/// `MAX_ATTACKS`, or was made unnecessary by another thread's result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// The maximum search depth, in attacks. It keeps the recursion within a thread's stack, and scores
/// within the 16 bits that the transposition table has for them.
pub(super) const MAX_ATTACKS: u32 = 500;

/// The state of one thread's search. Clones share the same transposition table.
#[derive(Clone)]
pub(super) struct Search<B: SearchBoard> {
    board: B,
    rule: Rule,
    passing: Passing,
    table: Arc<TranspositionTable>,
    limits: Limits,
    /// The work done since the limits were last checked, in units of `SearchBoard::cost`.
    work: u32,
    /// Set while the root moves are being searched. It holds the index of the root move that this
    /// thread is searching, and the lowest index that any thread has found to win.
    race: Option<(usize, Arc<AtomicUsize>)>,
    /// The move stack for attacks. Each node on the current search path appends its moves, and
    /// removes them when it is done. `raises` and `steers` work in the same way.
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

    /// Whether the attacker can score `target` with `attacks` attacks under the classic rule, when
    /// `turn` is to move.
    fn reaches(&mut self, turn: Role, attacks: u32, target: u32) -> Result<bool, Stopped> {
        // At least one domino stands after every defender's turn, so each attack can score at least
        // 1.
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

    /// Whether the attacker can score `target` from the current board, with `moves_left` moves of
    /// both sides to go. The transposition table answers if its bounds settle the question.
    /// Otherwise this calls `search`, and stores the result as a new lower or upper bound.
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
            _ => self.count_node()?,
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

    /// Whether the attacker might score `target` against a defender who passes for as long as any
    /// domino stands. The attacker would have to reach `target`, or clear the board, using only the
    /// dominoes that stand now. `false` proves that this is impossible. Always returns `true` if
    /// passing is not allowed.
    fn may_beat_passing(&mut self, attacks: u32, target: u32) -> bool {
        self.passing == Passing::Refused
            || self.board.may_reach(attacks, target.min(self.board.standing()))
    }

    /// Whether `turn` is allowed to pass and wins by passing. To pass, the attacker needs a fallen
    /// domino to push, and the defender needs a standing domino to raise.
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

    /// Counts the work of one node, and periodically checks whether the search must stop.
    fn count_node(&mut self) -> Result<(), Stopped> {
        const BETWEEN_LOOKS: u32 = 1024;
        self.work += self.board.cost();
        if self.work >= BETWEEN_LOOKS {
            self.work = 0;
            // On a huge board the move stacks use the memory, rather than the transposition table.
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

    /// Whether this thread's root move no longer matters, because an earlier root move has been
    /// found to win. Also returns `true` if the thread's index is past the last root move.
    fn is_overtaken(&self) -> bool {
        self.race.as_ref().is_some_and(|(own, winner)| winner.load(Ordering::Relaxed) <= *own)
    }

    /// Whether a greedy attack is enough: a longest chain, plus the lower bound for the remaining
    /// attacks, reaches `target`. This cheap test often succeeds near the end of a leg.
    fn greed_wins(&mut self, attacks: u32, target: u32) -> bool {
        self.board.a_longest_attack().is_some_and(|attack| {
            self.board.topple(attack);
            let sure = self.board.gain(attack) + self.board.floor(attacks - 1);
            self.board.restore(attack);
            sure >= target
        })
    }

    /// The fewest dominoes that the next attack must topple to have any chance of reaching `target`
    /// against the defender's plan. Shorter attacks are skipped, which is a safe form of futility
    /// pruning.
    fn least_against(&mut self, plan: usize, attacks: u32, target: u32) -> u32 {
        let later = attacks - 1;
        let mut least = target.saturating_sub(self.ceiling(plan, later, later));
        while !self.may_beat(plan, later, target - least) {
            least += 1;
        }
        least
    }

    /// Whether the attacker can score `target` by starting with `attack`, which counts as one of
    /// the `attacks`.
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
        // The plan made before this attack refutes most attacks cheaply, but its bound is weak when
        // many attacks remain. The plan must also have a domino for every remaining raise.
        // Otherwise the defender may have to raise a domino that this attack toppled, which could
        // reconnect a chain and make the bound invalid.
        let has_plan = later <= 3 && self.raises.len() - plan >= later as usize;
        let open = !has_plan || self.may_beat(plan, later, rest);
        let reached = if open { self.reaches_after_attack(later, rest) } else { Ok(false) };
        self.board.restore(attack);
        reached
    }

    /// Whether `attacks` attacks can score `target` with the defender to move, under either rule.
    fn reaches_after_attack(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        match self.rule {
            Rule::Classic => self.reaches(Role::Defender, attacks, target),
            Rule::Follow => self.steering_allows(attacks, target),
        }
    }

    /// Whether raising `cell` keeps `attacks` attacks from scoring `target`.
    fn raise_wins(&mut self, cell: u32, attacks: u32, target: u32) -> Result<bool, Stopped> {
        self.board.flip(cell);
        let reached = match self.rule {
            Rule::Classic => self.reaches(Role::Attacker, attacks, target),
            Rule::Follow => self.following_reaches(cell, attacks, target),
        };
        self.board.flip(cell);
        Ok(!reached?)
    }

    /// The attacker's node under the classic rule: whether any attack wins, trying the longest
    /// first.
    fn some_attack_wins(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let plan = self.raises.len();
        let start = self.attacks.len();
        self.board.raises(&mut self.raises);
        let least = self.least_against(plan, attacks, target);
        self.board.attacks(least, &mut self.attacks);
        let mut wins = false;
        for index in start..self.attacks.len() {
            self.count_node()?;
            wins = self.attack_wins(self.attacks[index], plan, attacks, target)?;
            if wins {
                break;
            }
        }
        self.attacks.truncate(start);
        self.raises.truncate(plan);
        Ok(wins)
    }

    /// Enhanced transposition cutoff: before any raise is searched, checks whether the
    /// transposition table already proves that one of `self.raises[start..]` keeps the attacker
    /// below `target`.
    fn a_raise_is_known_to_win(&mut self, start: usize, attacks: u32, target: u32) -> bool {
        self.raises[start..].iter().any(|&cell| {
            self.board.flip(cell);
            let known = self.board.key().map(|state| self.table.get(state, attacks as u16 * 2 - 1));
            self.board.flip(cell);
            known.is_some_and(|known| u32::from(known.high) < target)
        })
    }

    /// The defender's node under the classic rule: whether any raise keeps the attacker below
    /// `target`. It tries to prove that from a plan, then from the table, and only then by
    /// searching.
    fn some_raise_wins(&mut self, attacks: u32, target: u32) -> Result<bool, Stopped> {
        let start = self.raises.len();
        self.board.raises(&mut self.raises);
        let mut wins = self.find_refuting_plan(start, attacks, target)
            || (attacks > 3 && self.a_raise_is_known_to_win(start, attacks, target));
        let mut next = start;
        while !wins && next < self.raises.len() {
            self.count_node()?;
            wins = self.raise_wins(self.raises[next], attacks, target)?;
            next += 1;
        }
        self.raises.truncate(start);
        Ok(wins)
    }
}

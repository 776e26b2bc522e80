//! The root of the search: its entry points, and the choice of the first move. A deep search runs
//! in parallel by root splitting, in which each thread takes the next untried first move.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use super::{MAX_ATTACKS, Search, Stopped};
use crate::domino::{Move, Position, Role, Rule};
use crate::engine::board::{SearchBoard, raised};

const MOST_THREADS: usize = 8;

/// The interface to a `Search`, which hides the type of board that it runs on.
///
/// Every `target` and bound here counts only points still to be scored, not the score so far.
pub(in crate::engine) trait Prover {
    /// A lower and an upper bound on what `attacks` more attacks score, found without searching.
    fn quick_bounds(&mut self, position: &Position, attacks: u32) -> (u32, u32);

    /// The move that looks best without searching: a longest chain, or the raise that appears to
    /// help the attacker least. Returns `None` if the leg is over or no move changes anything.
    fn first_choice(&mut self, position: &Position) -> Option<Move>;

    /// The legal moves other than passes, grouped by how many dominoes they topple, with the
    /// longest chains first. All raises form a single group.
    fn moves_by_gain(&mut self, position: &Position) -> Vec<Vec<Move>>;

    /// Whether the attacker can score at least `target` in `attacks` more attacks, against any
    /// defence.
    fn can_score(
        &mut self,
        position: &Position,
        attacks: u32,
        target: u32,
    ) -> Result<bool, Stopped>;

    /// A winning move for the side to move, or `Ok(None)` if there is none. An attack wins if it
    /// ensures that `attacks` attacks, including itself, score `target`. A raise wins if it ensures
    /// that they do not.
    fn winning_move(
        &mut self,
        position: &Position,
        attacks: u32,
        target: u32,
    ) -> Result<Option<Move>, Stopped>;
}

impl<B: SearchBoard> Prover for Search<B> {
    fn quick_bounds(&mut self, position: &Position, attacks: u32) -> (u32, u32) {
        self.load(position);
        let raises = attacks.saturating_sub(u32::from(position.turn() == Some(Role::Attacker)));
        let low = match self.rule {
            Rule::Classic => self.board.floor(attacks).max(attacks),
            // Each attack after a raise topples at least the domino that was raised.
            Rule::Follow if position.turn() == Some(Role::Attacker) && attacks > 0 => {
                let first = self.board.longest_attacks(position).first().copied();
                first.map_or(0, |first| self.board.gain(first)) + attacks - 1
            }
            Rule::Follow => attacks,
        };
        self.board.raises(&mut self.raises);
        (low, self.ceiling(0, attacks, raises).max(low))
    }

    fn first_choice(&mut self, position: &Position) -> Option<Move> {
        self.load(position);
        match position.turn()? {
            Role::Attacker => {
                let longest = *self.board.longest_attacks(position).first()?;
                Some(self.board.as_move(longest))
            }
            Role::Defender => self.board.quietest_raise(position),
        }
    }

    fn moves_by_gain(&mut self, position: &Position) -> Vec<Vec<Move>> {
        if position.turn() == Some(Role::Defender) {
            return vec![position.playable().map(Move::Raise).collect()];
        }
        self.load(position);
        let attacks = self.board.permitted(position, 1);
        let groups = attacks.chunk_by(|&one, &next| self.board.gain(one) == self.board.gain(next));
        groups
            .map(|group| group.iter().map(|&attack| self.board.as_move(attack)).collect())
            .collect()
    }

    fn can_score(
        &mut self,
        position: &Position,
        attacks: u32,
        target: u32,
    ) -> Result<bool, Stopped> {
        if self.limits.are_spent() {
            return Err(Stopped);
        }
        self.load(position);
        // Once the leg is over it is nobody's turn. Treat that as an attacker with no attacks left.
        let mover = position.turn().unwrap_or(Role::Attacker);
        match (mover, raised(position)) {
            (Role::Defender, _) => self.reaches_after_attack(attacks, target),
            (Role::Attacker, Some(raised)) => self.following_reaches(raised, attacks, target),
            (Role::Attacker, None) if self.rule == Rule::Follow => Ok(target <= attacks
                || (attacks > 0 && self.winning_move(position, attacks, target)?.is_some())),
            (Role::Attacker, None) => self.reaches(Role::Attacker, attacks, target),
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
        let Some(turn) = position.turn() else { return Ok(None) };
        if turn == Role::Defender && self.passing_wins(turn, attacks, target)? {
            return Ok(position.pass());
        }
        self.board.raises(&mut self.raises);
        if turn == Role::Defender {
            let wins = |search: &mut Self, cell| search.raise_wins(cell, attacks, target);
            let cell = self.first_winner(&self.raises.clone(), attacks, wins)?;
            return Ok(cell.map(|cell| Move::Raise(position.board().size().cell(cell as usize))));
        }
        let least = self.least_against(0, attacks, target);
        let moves = self.board.permitted(position, least);
        let wins = |search: &mut Self, attack| search.attack_wins(attack, 0, attacks, target);
        Ok(match self.first_winner(&moves, attacks, wins)? {
            Some(attack) => Some(self.board.as_move(attack)),
            None if self.passing_wins(turn, attacks, target)? => position.pass(),
            None => None,
        })
    }
}

impl<B: SearchBoard> Search<B> {
    /// The first of `moves` for which `wins` returns `true`, or `Ok(None)` if there is none.
    ///
    /// A deep search on the bitboard shares the moves among threads. When a move wins, the threads
    /// on later moves give up but those on earlier moves finish, so which move is returned never
    /// depends on the threads' timing.
    fn first_winner<M: Copy + Sync>(
        &mut self,
        moves: &[M],
        attacks: u32,
        wins: impl Fn(&mut Self, M) -> Result<bool, Stopped> + Sync,
    ) -> Result<Option<M>, Stopped> {
        let next = AtomicUsize::new(0);
        let winner = Arc::new(AtomicUsize::new(moves.len()));
        let work = |search: &mut Self| loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            search.race = Some((index, winner.clone()));
            if search.is_overtaken() {
                return Ok(());
            }
            match search.count_node().and_then(|()| wins(search, moves[index])) {
                Ok(true) => _ = winner.fetch_min(index, Ordering::Relaxed),
                Err(stopped) if !search.is_overtaken() => return Err(stopped),
                Ok(false) | Err(Stopped) => {}
            }
        };
        let shares = attacks >= worth_threads(self.rule) && self.board.cost() == 1;
        let threads =
            shares.then(thread::available_parallelism).and_then(Result::ok).map_or(1, usize::from);
        let outcome = thread::scope(|scope| {
            // If a thread cannot be started, the remaining threads search the moves between them.
            let help = |mut helper| {
                thread::Builder::new().spawn_scoped(scope, move || work(&mut helper)).ok()
            };
            let helpers: Vec<_> =
                (1..threads.min(MOST_THREADS)).map(|_| self.clone()).filter_map(help).collect();
            let own = work(self);
            helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .fold(own, Result::and)
        });
        self.race = None;
        outcome.map(|()| moves.get(winner.load(Ordering::Relaxed)).copied())
    }
}

/// The smallest depth, in attacks, at which the search uses threads. A shallower search finishes in
/// less time than a thread takes to start.
fn worth_threads(rule: Rule) -> u32 {
    match rule {
        Rule::Classic => 7,
        Rule::Follow => 6,
    }
}

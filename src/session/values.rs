//! The values of the moves in one position, which a background search reports as it proves them.
//!
//! A move's value, or score, is the attacker's final score if both sides play perfectly after it.
//! Its "cost" is how many points worse that is, for the player who moves, than the best move.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::task::{Task, Workers};
use crate::domino::{Cell, Direction, Match, Move, Role};
use crate::engine::{self, Finding, Future, Reason};

/// The time limit for the search. Unlike `engine::patience`, it is not shortened on a large board,
/// because the player chose to analyse this position and can leave it at any time.
const PATIENCE: Duration = Duration::from_secs(10);

/// What the search has found so far. `Values::default()` has no results and runs no search.
#[derive(Default)]
pub struct Values {
    /// A best move and the attacker's final score after it, or `None` until the search has proved
    /// one.
    pub best: Option<(Move, u32)>,
    /// Why the move `in_question` (see `search`) is worse than the best, if the engine can say.
    pub reason: Option<Reason>,
    futures: Vec<Future>,
    /// The score after each move that has been proved. This is a `BTreeMap` because a large board
    /// has millions of moves, and a hash map would delay a frame each time it was resized.
    scores: BTreeMap<Move, u32>,
    search: Option<(Task<()>, Unread)>,
}

/// The findings that the search thread has reported and `poll` has not yet collected.
type Unread = Arc<Mutex<Vec<Finding>>>;

impl Values {
    /// Starts evaluating every move in the current position of `game`. `in_question` is a move of
    /// special interest, such as the one that was really played. It is evaluated straight after the
    /// best move.
    pub fn search(game: &Match, in_question: Option<Move>, workers: &Workers) -> Self {
        let position = game.position().clone();
        let passing = game.record().terms().passing();
        let findings = Unread::default();
        let unread = findings.clone();
        let wake = workers.waker();
        let task = workers.spawn(move |limits| {
            engine::analyse(&position, in_question, passing, limits.within(PATIENCE), |finding| {
                let mut unread = unread.lock().unwrap_or_else(PoisonError::into_inner);
                unread.push(finding);
                // Wake the main loop only for the first unread finding, as one poll collects them
                // all. With a wake-up for each finding, key presses would have to queue behind the
                // wake-ups.
                if unread.len() == 1 {
                    wake();
                }
            })
        });
        Self { search: Some((task, findings)), ..Self::default() }
    }

    pub fn poll(&mut self) {
        let Some((task, findings)) = &mut self.search else { return };
        task.poll();
        let findings = mem::take(&mut *findings.lock().unwrap_or_else(PoisonError::into_inner));
        for finding in findings {
            match finding {
                Finding::Best(best, score) => self.best = Some((best, score)),
                Finding::Value(played, score) => _ = self.scores.insert(played, score),
                Finding::Future(future) => self.futures.push(future),
                Finding::Reason(reason) => self.reason = Some(reason),
            }
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|(task, _)| task.is_running())
    }

    /// The attacker's final score if `played` is followed by perfect play, or `None` if that has
    /// not been proved.
    pub fn score(&self, played: Move) -> Option<u32> {
        self.scores.get(&played).copied()
    }

    /// The moves of the rest of the leg, starting with `first` and continuing with perfect play.
    /// The search finds these only for the best move and for the move `in_question`.
    pub fn future(&self, first: Move) -> Option<&Future> {
        self.futures.iter().find(|future| future.moves.first() == Some(&first))
    }

    /// How many points `played` loses compared with the best move, or `None` if that has not been
    /// proved.
    pub fn cost(&self, played: Move) -> Option<u32> {
        Some(self.score(played)?.abs_diff(self.best?.1))
    }

    /// The lowest cost of any move with the domino at `cell`: raising it, or pushing it in one of
    /// the four directions. Returns `None` until all of those moves have been proved.
    pub fn cost_at(&self, cell: Cell) -> Option<u32> {
        match self.best?.0.role() {
            Role::Defender => self.cost(Move::Raise(cell)),
            // `None` sorts before every `Some`, so the minimum is `None` if any push is unproved.
            Role::Attacker => {
                Direction::ALL.map(|way| self.cost(Move::Attack(cell, way))).into_iter().min()?
            }
        }
    }
}

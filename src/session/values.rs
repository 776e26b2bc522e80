//! The values of the moves in one position, which arrive as they are proved.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::task::{Task, Workers};
use crate::domino::{Cell, Direction, Match, Move, Role};
use crate::engine::{self, Finding, Future, Reason};

/// The player chose this position and may leave it, so even a large board gets this long.
const PATIENCE: Duration = Duration::from_secs(10);

/// The default knows nothing, and is not searching.
#[derive(Default)]
pub struct Values {
    /// A best move, and the attacker's final score after it.
    pub best: Option<(Move, u32)>,
    pub reason: Option<Reason>,
    futures: Vec<Future>,
    /// A large board has millions of moves, and a hash map would hold up a frame each time it grew.
    scores: BTreeMap<Move, u32>,
    search: Option<(Task<()>, Unread)>,
}

/// The findings that the search has made and the screen has not yet collected.
type Unread = Arc<Mutex<Vec<Finding>>>;

impl Values {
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
                // One wake-up collects all that is unread. With one each, keys would queue behind them.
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

    /// The attacker's final score after `played`, with best play from there.
    pub fn score(&self, played: Move) -> Option<u32> {
        self.scores.get(&played).copied()
    }

    /// The rest of the leg after `first`, if that is the best move or the move in question.
    pub fn future(&self, first: Move) -> Option<&Future> {
        self.futures.iter().find(|future| future.moves.first() == Some(&first))
    }

    /// What `played` gives away.
    pub fn cost(&self, played: Move) -> Option<u32> {
        Some(self.score(played)?.abs_diff(self.best?.1))
    }

    /// What the best move with the domino at `cell` gives away, once all its moves are proved.
    pub fn cost_at(&self, cell: Cell) -> Option<u32> {
        match self.best?.0.role() {
            Role::Defender => self.cost(Move::Raise(cell)),
            // `None` is less than any cost.
            Role::Attacker => {
                Direction::ALL.map(|way| self.cost(Move::Attack(cell, way))).into_iter().min()?
            }
        }
    }
}

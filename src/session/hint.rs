//! Hints. The first request shows the row or column of a good move, and the second shows the move.

use super::task::{Task, Workers};
use crate::domino::Match;
use crate::engine::{self, Advice};

/// How much of a hint has been given for the current position.
#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Searching(Task<Advice>),
    /// The first step: only the row or the column of the advised move is shown.
    Line(Advice),
    /// The second step: the move itself is shown.
    Move(Advice),
}

impl Hint {
    /// Handles a request for a hint in the current position of `game`. The first request starts a
    /// search. Once that has found a move, another request reveals the whole move.
    pub fn ask(&mut self, game: &Match, workers: &Workers) {
        match *self {
            Self::None => {
                let position = game.position().clone();
                let passing = game.record().terms().passing();
                *self = Self::Searching(workers.spawn(move |limits| {
                    engine::advise(&position, passing, limits.for_thinking())
                }));
            }
            Self::Line(advice) => *self = Self::Move(advice),
            Self::Searching(_) | Self::Move(_) => {}
        }
    }

    /// Checks the search. Returns the advice once, on the call that finds the search has finished
    /// with an answer, and `None` on every other call.
    pub fn poll(&mut self) -> Option<Advice> {
        let Self::Searching(search) = self else { return None };
        if !search.poll() {
            return None;
        }
        let advice = search.take_answer();
        *self = advice.map_or(Self::None, Self::Line);
        advice
    }
}

//! A hint, which is given in two steps.

use super::task::{Task, Workers};
use crate::domino::Match;
use crate::engine::{self, Advice};

#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Searching(Task<Advice>),
    /// Only the row or the column of the move is shown.
    Line(Advice),
    Move(Advice),
}

impl Hint {
    /// Takes the next step for the position of `game`.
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

    /// Returns the advice if it has just been found.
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

//! Thinking that is done off the screen's thread.

use std::time::{Duration, Instant};

use crate::domino::{Level, Move, Position, Record};
use crate::engine::{self, Advice, Bounds, Limits, Verdict};

/// Tells a job from those before it, so that a stale answer is never used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

#[derive(Debug)]
pub enum Job {
    Move(Level, Position, u64),
    Hint(Position),
    Value(Position),
    Review(Record),
}

#[derive(Debug)]
pub enum Answer {
    Move(Move),
    Hint(Advice),
    Value(Bounds),
    /// The verdicts of each leg that was begun.
    Review(Vec<Vec<Verdict>>),
    /// The thread died.
    Failed,
}

impl Job {
    /// Does the job. There may be no answer if `limits` cancel it.
    pub fn run(self, limits: Limits) -> Option<Answer> {
        const REVIEW_PATIENCE: Duration = Duration::from_secs(5);
        let timed =
            Limits { deadline: Some(Instant::now() + engine::THINKING_TIME), ..limits.clone() };
        match self {
            Self::Move(level, position, seed) => {
                engine::choose(level, &position, seed, timed).map(Answer::Move)
            }
            Self::Hint(position) => engine::advise(&position, timed).map(Answer::Hint),
            Self::Value(position) => {
                Some(Answer::Value(engine::solve(&position, timed, |_| ()).bounds))
            }
            Self::Review(record) => {
                let legs = record.moves().chunks(record.board().moves_per_leg());
                let verdicts = legs
                    .map(|moves| engine::review(record.board(), moves, REVIEW_PATIENCE, &limits));
                verdicts.collect::<Option<_>>().map(Answer::Review)
            }
        }
    }
}

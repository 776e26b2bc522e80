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
            Self::Review(record) => review(&record, &limits).map(Answer::Review),
        }
    }
}

fn review(record: &Record, limits: &Limits) -> Option<Vec<Vec<Verdict>>> {
    let (board, moves) = (record.board(), record.moves());
    // Waiting longer gets no further on a large board.
    let patience =
        Duration::from_secs(if board.size().area() <= engine::SOLVABLE_CELLS { 10 } else { 1 });
    let (first, second) = moves.split_at(moves.len().min(board.moves_per_leg()));
    let legs = [Some(first), Some(second).filter(|second| !second.is_empty())];
    legs.into_iter().flatten().map(|moves| engine::review(board, moves, patience, limits)).collect()
}

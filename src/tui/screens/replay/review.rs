//! The engine's verdicts on a match, arranged by the replay's steps.

use std::time::Duration;

use crate::domino::{Move, Record};
use crate::engine::{self, Limits, Verdict};

/// The review of one step: the value after its move, and what the move should have been.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub value: u32,
    pub proved: bool,
    pub better: Option<(Move, u32)>,
}

pub(super) struct Review {
    /// One for the start, and one for each move.
    points: Vec<Point>,
    /// The steps whose move was a mistake, in order.
    pub mistakes: Vec<usize>,
    /// The least and the greatest value.
    pub range: (u32, u32),
}

impl Review {
    /// Reviews each leg that was begun, unless `limits` cancel it.
    pub(super) fn of(record: &Record, limits: &Limits) -> Option<Self> {
        // Waiting longer gets no further on a large board.
        let is_small = record.board().size().area() <= engine::SOLVABLE_CELLS;
        let (patience, passing) =
            (Duration::from_secs(if is_small { 10 } else { 1 }), record.terms().passing());
        let review = |leg| {
            engine::review(record.board_of(leg), record.moves_of(leg), passing, patience, limits)
        };
        let begun = 0..1 + usize::from(!record.moves_of(1).is_empty());
        Some(Self::new(&begun.map(review).collect::<Option<Vec<_>>>()?))
    }

    fn new(legs: &[Vec<Verdict>]) -> Self {
        let start = legs.iter().flatten().take(1).map(|first| Point {
            value: first.value,
            proved: first.proved,
            better: None,
        });
        let moves = legs.iter().flat_map(|leg| leg.windows(2));
        let after = |pair: &[Verdict]| Point {
            value: pair[1].value,
            proved: pair[0].proved,
            better: pair[0].better,
        };
        let points: Vec<Point> = start.chain(moves.map(after)).collect();
        let values = || points.iter().map(|point| point.value);
        let range = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        Self {
            mistakes: (0..points.len()).filter(|&step| points[step].better.is_some()).collect(),
            range,
            points,
        }
    }

    pub(super) fn at(&self, step: usize) -> Option<Point> {
        self.points.get(step).copied()
    }

    pub(super) fn mistake_after(&self, step: usize) -> Option<usize> {
        self.mistakes.iter().copied().find(|&mistake| mistake > step)
    }

    pub(super) fn mistake_before(&self, step: usize) -> Option<usize> {
        self.mistakes.iter().copied().rfind(|&mistake| mistake < step)
    }
}

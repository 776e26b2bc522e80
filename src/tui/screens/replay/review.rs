//! The engine's verdicts on a match, arranged by the replay's steps.

use crate::domino::Move;
use crate::engine::Verdict;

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
    pub(super) fn new(legs: &[Vec<Verdict>]) -> Self {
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

    /// The nearest mistake after `step`, or before it.
    pub(super) fn mistake_beside(&self, step: usize, forward: bool) -> Option<usize> {
        let index = match forward {
            true => self.mistakes.partition_point(|&mistake| mistake <= step),
            false => self.mistakes.partition_point(|&mistake| mistake < step).checked_sub(1)?,
        };
        self.mistakes.get(index).copied()
    }
}

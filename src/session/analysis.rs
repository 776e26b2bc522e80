//! The state of the analysis board, where the player steps through a game and tries other moves.
//!
//! The "line" is the sequence of moves that is on the board. It follows the game until the player
//! tries a different move, which starts a "branch". Branching never changes the game itself.

use super::task::{Task, Workers};
use super::values::Values;
use crate::domino::{Legs, Match, Move, Record};
use crate::engine::Review;

/// Where an analysis begins.
pub enum AnalysisStart {
    /// At the position after the moves that the record has played.
    Here,
    /// At the most instructive mistake, which the screen goes to once the game's review is ready.
    /// Holds the review if the caller already has it, so that it is not computed again.
    KeyMove(Option<Review>),
}

/// A game under analysis, the line of moves on the board, and what the engine has found about them.
pub struct Analysis {
    /// The original game, with all of its moves played.
    game: Record,
    /// The moves on the board. Without a branch, these are the game's moves. With a branch, they
    /// are the game's first `branch` moves followed by the moves that the player has tried.
    line: Match,
    branch: Option<usize>,
    /// The engine's evaluation of the moves in the current position.
    pub values: Values,
    review: Task<Review>,
    workers: Workers,
}

impl Analysis {
    /// Opens the analysis at the position after the played moves of `record`. Its undone moves
    /// (those that redo would make) are taken as the rest of the game.
    pub fn new(record: Record, start: AnalysisStart, workers: &Workers) -> Self {
        let played = record.moves().len();
        let game = record.clone().at(usize::MAX);
        let review = match start {
            AnalysisStart::KeyMove(Some(review)) => Task::ended(review),
            _ => {
                let game = game.clone();
                workers.spawn(move |limits| Review::of(&game, &limits))
            }
        };
        let mut analysis = Self {
            game,
            line: Match::new(record),
            branch: None,
            values: Values::default(),
            review,
            workers: workers.one_at_a_time(),
        };
        analysis.seek(played);
        analysis
    }

    pub fn game(&self) -> &Record {
        &self.game
    }

    pub fn line(&self) -> &Match {
        &self.line
    }

    /// The index of the move at which the line leaves the game, or `None` if the line follows the
    /// game.
    pub fn branch(&self) -> Option<usize> {
        self.branch
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.answer()
    }

    pub fn poll(&mut self) {
        self.values.poll();
        self.review.poll();
    }

    /// The move that was made from the current position in the original game. Returns `None` on a
    /// branch, after the last attack of a leg, and at the end of the game's moves.
    pub fn played(&self) -> Option<Move> {
        if self.branch.is_some() || self.is_leg_over() {
            return None;
        }
        self.line.record().undone().first().copied()
    }

    /// A best move in the current position, or `None` if the search has not proved one.
    ///
    /// If several moves are equally good, the game's own move is preferred. So while the search is
    /// running, this also returns `None` until the game's move has been evaluated.
    pub fn best_move(&self) -> Option<Move> {
        match self.played().map(|played| (played, self.values.cost(played))) {
            Some((played, Some(0))) => Some(played),
            Some((_, None)) if self.values.is_searching() => None,
            _ => self.values.best.map(|(best, _)| best),
        }
    }

    /// Whether the current leg (the rounds on one board) has no attack left, so its score is final.
    pub fn is_leg_over(&self) -> bool {
        self.line.position().attacks_left() == 0
    }

    /// Whether the values of the moves must be hidden. They are hidden while the second leg of a
    /// match is still to be finished on the same board as the first, because they would show the
    /// second attacker what to play.
    pub fn is_withheld(&self) -> bool {
        let is_second_leg_unfinished = self.game.next_place().leg == 1;
        self.game.terms().legs == Legs::Two
            && self.game.second_board().is_none()
            && is_second_leg_unfinished
    }

    /// Goes to the position after the first `played` moves of the original game, and discards any
    /// branch.
    pub fn seek(&mut self, played: usize) {
        let played = played.min(self.game.played_before_last_raise());
        if self.branch.take().is_some() {
            self.line = Match::new(self.game.clone().at(played));
        }
        self.line.seek(played);
        self.search();
    }

    /// Moves along the line by `by` moves: 1 is one move forward, and -1 is one move back. Stepping
    /// back to the position where a branch began discards the branch.
    pub fn step(&mut self, by: isize) {
        let played = self.line.played().saturating_add_signed(by);
        if self.branch.is_some_and(|branch| played > branch) {
            self.line.seek(played);
            self.search();
        } else {
            self.seek(played);
        }
    }

    /// Makes `chosen`, which must be legal, for the player whose turn it is. If it is already the
    /// next move of the line, this only steps forward. Any other move starts or changes the branch.
    pub fn play(&mut self, chosen: Move) {
        if self.line.record().undone().first() == Some(&chosen) {
            self.step(1);
            return;
        }
        self.branch.get_or_insert(self.line.played());
        self.line.play(chosen).expect("the move is legal");
        self.search();
    }

    /// Goes to the position after the first `played` moves of the current line, and then plays
    /// `moves`, which must be legal, as a branch.
    pub fn play_line(&mut self, played: usize, moves: &[Move]) {
        if self.branch.is_none_or(|branch| played <= branch) {
            self.line = Match::new(self.game.clone().at(played));
            self.branch = Some(played);
        }
        self.line.seek(played);
        for &next in moves {
            self.line.play(next).expect("a line of best play is legal");
        }
        self.search();
    }

    /// Starts evaluating the current position, which cancels the search of the previous one.
    fn search(&mut self) {
        self.values = if self.is_leg_over() || self.is_withheld() {
            Values::default()
        } else {
            Values::search(&self.line, self.played(), &self.workers)
        };
    }
}

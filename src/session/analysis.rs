//! A game under analysis. The player may leave its line of moves, which never changes the game.

use super::task::{Task, Workers};
use super::values::Values;
use crate::domino::{Legs, Match, Move, Record};
use crate::engine::Review;

/// Where an analysis begins.
pub enum AnalysisStart {
    /// After the moves that are played.
    Here,
    /// At the mistake that teaches most. The review of the game may be known already.
    KeyMove(Option<Review>),
}

pub struct Analysis {
    game: Record,
    /// The moves on the board: those of the game, or up to `branch` those and then the player's own.
    line: Match,
    branch: Option<usize>,
    pub values: Values,
    review: Task<Review>,
    workers: Workers,
}

impl Analysis {
    /// Starts at the moves that `record` has played. The rest of the game is in its undone moves.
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

    /// The number of the first move that is not the game's.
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

    /// The move that was made here in the game.
    pub fn played(&self) -> Option<Move> {
        if self.branch.is_some() || self.is_leg_over() {
            return None;
        }
        self.line.record().undone().first().copied()
    }

    /// A best move, once that is proved. It is the one that was played if that is as good as any.
    pub fn best_move(&self) -> Option<Move> {
        match self.played().map(|played| (played, self.values.cost(played))) {
            Some((played, Some(0))) => Some(played),
            Some((_, None)) if self.values.is_searching() => None,
            _ => self.values.best.map(|(best, _)| best),
        }
    }

    /// Whether no attack is left, so that the score is final.
    pub fn is_leg_over(&self) -> bool {
        self.line.position().attacks_left() == 0
    }

    /// Whether values would show the second attacker what to do on the same board.
    pub fn is_withheld(&self) -> bool {
        let is_second_leg_unfinished = self.game.next_place().leg == 1;
        self.game.terms().legs == Legs::Two
            && self.game.second_board().is_none()
            && is_second_leg_unfinished
    }

    /// Goes to the position of the game after so many moves.
    pub fn seek(&mut self, played: usize) {
        let played = played.min(self.game.played_before_last_raise());
        if self.branch.take().is_some() {
            self.line = Match::new(self.game.clone().at(played));
        }
        self.line.seek(played);
        self.search();
    }

    /// Goes back or on along the line that is on the board, by one move.
    pub fn step(&mut self, by: isize) {
        let played = self.line.played().saturating_add_signed(by);
        if self.branch.is_some_and(|branch| played > branch) {
            self.line.seek(played);
            self.search();
        } else {
            self.seek(played);
        }
    }

    /// Makes a move for whoever is to move. It must be legal.
    pub fn play(&mut self, chosen: Move) {
        if self.line.record().undone().first() == Some(&chosen) {
            self.step(1);
            return;
        }
        self.branch.get_or_insert(self.line.played());
        self.line.play(chosen).expect("the move is legal");
        self.search();
    }

    /// Goes to the position after the first `played` moves of the line on the board, and makes
    /// `moves` from there.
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

    fn search(&mut self) {
        self.values = if self.is_leg_over() || self.is_withheld() {
            Values::default()
        } else {
            Values::search(&self.line, self.played(), &self.workers)
        };
    }
}

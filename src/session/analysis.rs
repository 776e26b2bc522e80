//! A game under analysis. The player may leave its line of moves, which never changes the game.

use super::task::{Task, Workers};
use super::values::Values;
use crate::domino::{Legs, Match, Move, Record};
use crate::engine::Review;

pub struct Analysis {
    game: Record,
    /// The moves on the board: those of the game, or up to `branch` those and then the player's own.
    line: Match,
    branch: Option<usize>,
    /// A try in an exercise, and the number of the move whose place it takes.
    tried: Option<(usize, Move)>,
    pub values: Values,
    review: Task<Review>,
    workers: Workers,
}

impl Analysis {
    /// Starts at the moves that `record` has played. The rest of the game is in its undone moves.
    pub fn new(record: Record, tried: Option<Move>, workers: &Workers) -> Self {
        let game = record.clone().at(usize::MAX);
        let whole = game.clone();
        let mut analysis = Self {
            tried: tried.map(|tried| (record.moves().len(), tried)),
            line: Match::new(record),
            game,
            branch: None,
            values: Values::default(),
            review: workers.spawn(move |limits| Review::of(&whole, &limits)),
            workers: workers.clone(),
        };
        analysis.search();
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

    /// Returns true once, when the review has just ended.
    pub fn poll(&mut self) -> bool {
        self.values.poll();
        self.review.poll()
    }

    /// The move that was made here, in the game or in an exercise.
    pub fn played(&self) -> Option<Move> {
        match self.tried {
            _ if self.branch.is_some() || self.is_leg_over() => None,
            Some((index, tried)) if index == self.line.played() => Some(tried),
            _ => self.line.record().undone().first().copied(),
        }
    }

    /// A best move, once that is proved. It is the one that was played if that is as good as any.
    pub fn best_move(&self) -> Option<Move> {
        match self.played() {
            Some(played) if self.values.cost(played)? == 0 => Some(played),
            _ => self.values.best.map(|(best, _)| best),
        }
    }

    /// Whether no attack is left, so that the score is final.
    pub fn is_leg_over(&self) -> bool {
        self.line.position().attacks_left() == 0
    }

    /// Whether values would show the second attacker what to do on the same board.
    pub fn is_withheld(&self) -> bool {
        let first_leg = self.game.board().moves_per_leg();
        self.game.terms().legs == Legs::Two
            && self.game.second_board().is_none()
            && (first_leg..first_leg * 2).contains(&self.game.moves().len())
    }

    /// Goes to the position of the game after so many moves.
    pub fn seek(&mut self, played: usize) {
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

    fn search(&mut self) {
        self.values = if self.is_leg_over() || self.is_withheld() {
            Values::default()
        } else {
            Values::search(&self.line, self.played(), &self.workers)
        };
    }
}

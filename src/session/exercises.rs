//! Positions of a game in which to find a better move. Each try is judged, and never made or saved.

use super::hint::Hint;
use super::pars::Pars;
use super::task::{Task, Workers};
use crate::domino::{Match, Move, Record};
use crate::engine::{self, Review};

pub struct Exercises {
    game: Match,
    /// The numbers of the moves to improve on. There is at least one.
    moves: Vec<usize>,
    current: usize,
    review: Option<Review>,
    attempt: Attempt,
    pub hint: Hint,
    pars: Pars,
}

pub enum Attempt {
    Choosing,
    Judging(Task<Judgement>),
    Judged(Judgement),
}

#[derive(Clone, Copy)]
pub struct Judgement {
    pub tried: Move,
    /// The attacker's final score after it.
    pub score: u32,
    pub cost: u32,
}

impl Exercises {
    /// Returns nothing if there are no `moves`.
    pub fn new(
        record: Record,
        moves: Vec<usize>,
        review: Option<Review>,
        workers: &Workers,
    ) -> Option<Self> {
        let game = Match::new(record.at(*moves.first()?));
        let mut pars = Pars::default();
        pars.search(game.record(), workers);
        let attempt = Attempt::Choosing;
        Some(Self { game, moves, current: 0, review, attempt, hint: Hint::None, pars })
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn par(&self) -> Option<u32> {
        self.pars.of_leg(self.game.next_leg())
    }

    /// The number of this exercise, from 1.
    pub fn number(&self) -> usize {
        self.current + 1
    }

    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// The move that was made here and what it cost, if the game has been reviewed.
    pub fn mistake(&self) -> Option<(Move, u32)> {
        let played = *self.game.record().undone().first()?;
        Some((played, self.review.as_ref()?.cost(self.game.played())))
    }

    pub fn ask_for_hint(&mut self, workers: &Workers) {
        self.hint.ask(&self.game, workers);
    }

    pub fn judge(&mut self, tried: Move, workers: &Workers) {
        let position = self.game.position().clone();
        let after = position.after(tried).expect("the move is legal");
        let passing = self.game.record().terms().passing();
        let patience = engine::patience(self.game.record());
        self.hint = Hint::None;
        self.attempt = Attempt::Judging(workers.spawn(move |limits| {
            let value =
                |position| engine::value(position, passing, limits.clone().within(patience));
            let score = value(&after)?;
            Some(Judgement { tried, score, cost: score.abs_diff(value(&position)?) })
        }));
    }

    /// Returns true once, when a try has just been judged or could not be.
    pub fn poll(&mut self) -> bool {
        self.pars.poll();
        let Attempt::Judging(judging) = &mut self.attempt else { return false };
        let has_just_ended = judging.poll();
        if has_just_ended {
            self.attempt = judging.take_answer().map_or(Attempt::Choosing, Attempt::Judged);
        }
        has_just_ended
    }

    pub fn try_again(&mut self) {
        self.hint = Hint::None;
        self.attempt = Attempt::Choosing;
    }

    /// Goes to the next exercise, and returns whether there was one.
    pub fn go_on(&mut self) -> bool {
        let Some(&next) = self.moves.get(self.current + 1) else { return false };
        self.current += 1;
        self.game.seek(next);
        self.try_again();
        true
    }
}

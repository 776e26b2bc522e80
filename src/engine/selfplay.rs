//! Legs between model players, which is how a board is measured.

use super::board::SearchBoard;
use super::grid::Grid;
use super::solver::Solver;
use super::{Dice, Limits, Passing, choose};
use crate::domino::{Board, Level, Move, Position, Role};

/// A way to play. Each breaks its ties at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Takes a longest chain. Raises what leaves the shortest longest chain, then the shortest domino.
    Greedy,
    /// Plays perfectly as far as this many attacks.
    Lookahead(u32),
    /// Plays perfectly to the end of the leg. Of attacks that are as good, it takes a longest.
    Perfect,
    /// Plays as the computer does in the game.
    Computer(Level),
}

/// A board to play legs on. What is proved in one leg serves the next.
pub struct Arena {
    start: Position,
    solver: Solver,
}

impl Arena {
    /// An arena for `board`, which must be small enough to solve.
    pub fn new(board: Board) -> Self {
        let start = Position::new(board);
        Self { solver: Solver::new(&start, Passing::Refused, Limits::default()), start }
    }

    /// The score under perfect play.
    pub fn par(&mut self) -> u32 {
        self.solver.narrow(&self.start, self.start.attacks_left(), &mut |_| ()).bounds.low
    }

    /// Plays a leg, and returns the attacker's score.
    pub fn leg(&mut self, attacker: Style, defender: Style, dice: &mut Dice) -> u32 {
        let mut position = self.start.clone();
        while position.attacks_left() > 0 {
            let style = if position.turn() == Some(Role::Attacker) { attacker } else { defender };
            let chosen = match style {
                Style::Greedy => greedy(&position, dice),
                Style::Lookahead(attacks) => self.solver.any_best_move(&position, attacks, dice),
                Style::Perfect => self.solver.any_best_move(&position, u32::MAX, dice),
                Style::Computer(level) => {
                    let (seed, limits) = (dice.below(1 << 31) as u64, Limits::default());
                    choose(level, &position, Passing::Refused, seed, limits.for_thinking())
                }
            };
            chosen.and_then(|chosen| position.play(chosen).ok()).expect("a leg has a legal move");
        }
        position.score()
    }

    /// The attacker's mean score over `legs` legs.
    pub fn mean(&mut self, attacker: Style, defender: Style, legs: u32, dice: &mut Dice) -> f64 {
        let total: u32 = (0..legs).map(|_| self.leg(attacker, defender, dice)).sum();
        f64::from(total) / f64::from(legs)
    }

    /// The mean points that a greedy player in `role` loses to a perfect one.
    pub fn cost_of_greed(&mut self, role: Role, legs: u32, dice: &mut Dice) -> f64 {
        let par = f64::from(self.par());
        match role {
            Role::Attacker => par - self.mean(Style::Greedy, Style::Perfect, legs, dice),
            Role::Defender => self.mean(Style::Perfect, Style::Greedy, legs, dice) - par,
        }
    }
}

fn greedy(position: &Position, dice: &mut Dice) -> Option<Move> {
    let (board, mut grid) = (position.board(), Grid::new(position));
    if position.turn()? == Role::Attacker {
        return dice.pick(&grid.longest_attacks());
    }
    dice.draw(position.playable().map(Move::Raise).collect()).min_by_key(|raise| {
        let cell = board.size().index(raise.cell()) as u32;
        grid.flip(cell);
        let longest = grid.longest();
        grid.flip(cell);
        (longest, board.height(raise.cell()))
    })
}

//! Legs between model players, which is how a board is measured.

use super::bits::Bits;
use super::solver::{Solver, Ties};
use super::{Heuristic, Limits, Passing, Rng, choose};
use crate::domino::{Level, Move, Position, Role};

/// A way to play. Each breaks its ties at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Makes any move that changes something.
    Random,
    /// Goes by a rule of thumb.
    Heuristic(Heuristic),
    /// Plays perfectly as far as this many attacks.
    Lookahead(u32),
    /// Plays perfectly to the end of the leg.
    Perfect(Ties),
    /// Plays as the computer does in the game.
    Computer(Level),
}

/// How a leg went.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The attacker's score.
    pub score: u32,
    /// How much of that the last attack made.
    pub last_attack: u32,
}

/// A board to play legs on. What is proved in one leg serves the next.
pub struct Arena {
    start: Position,
    solver: Solver,
    bits: Bits,
}

impl Arena {
    /// An arena for legs from `start`, unless its board is too large to solve.
    pub fn new(start: Position) -> Option<Self> {
        let bits = Bits::new(start.board())?;
        Some(Self { solver: Solver::new(&start, Passing::Refused, Limits::default()), start, bits })
    }

    /// The score under perfect play.
    pub fn par(&mut self) -> u32 {
        self.solver.narrow(&self.start, self.start.attacks_left(), &mut |_| ()).bounds.low
    }

    /// Plays a leg, as far as its last attack.
    pub fn leg(&mut self, attacker: Style, defender: Style, rng: &mut Rng) -> Outcome {
        let mut position = self.start.clone();
        let mut before = 0;
        while position.attacks_left() > 0 {
            let style = if position.turn() == Some(Role::Attacker) { attacker } else { defender };
            let chosen = self.choose(style, &position, rng);
            before = position.score();
            chosen.and_then(|chosen| position.play(chosen).ok()).expect("a leg has a legal move");
        }
        Outcome { score: position.score(), last_attack: position.score() - before }
    }

    fn choose(&mut self, style: Style, position: &Position, rng: &mut Rng) -> Option<Move> {
        match style {
            Style::Random => rng.pick(&self.solver.moves(position)),
            Style::Heuristic(heuristic) => heuristic.choose(&mut self.bits, position, rng),
            Style::Lookahead(attacks) => {
                self.solver.any_best_move(position, attacks, Ties::Longest, rng)
            }
            Style::Perfect(ties) => self.solver.any_best_move(position, u32::MAX, ties, rng),
            Style::Computer(level) => {
                let seed = rng.below(1 << 31) as u64;
                let limits = Limits::default();
                choose(level, position, Passing::Refused, seed, limits.for_thinking())
            }
        }
    }

    /// The mean points that `style` loses in `role`, over `legs` legs against a perfect player.
    pub fn loss(&mut self, style: Style, role: Role, ties: Ties, legs: u32, rng: &mut Rng) -> f64 {
        let par = self.par();
        let perfect = Style::Perfect(ties);
        let (attacker, defender) =
            if role == Role::Attacker { (style, perfect) } else { (perfect, style) };
        let lost: u32 =
            (0..legs).map(|_| self.leg(attacker, defender, rng).score.abs_diff(par)).sum();
        f64::from(lost) / f64::from(legs)
    }

    /// The share of `legs` perfect legs in which the last attack makes a single point.
    pub fn dull_endings(&mut self, legs: u32, rng: &mut Rng) -> f64 {
        let perfect = Style::Perfect(Ties::Longest);
        let dull = (0..legs).filter(|_| self.leg(perfect, perfect, rng).last_attack == 1).count();
        dull as f64 / f64::from(legs)
    }
}

//! Self-play: plays legs between simulated players, to measure how well each strategy does on a
//! board. The benchmarks and `tools/compose.rs` use it.

use super::bits::Bits;
use super::solver::{Solver, Ties};
use super::{Heuristic, Limits, Passing, Rng, choose};
use crate::domino::{Level, Move, Position, Role};

/// The strategy of a simulated player. Each picks at random among the moves that it rates equally,
/// except that `Computer` breaks ties however its level does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Makes a random legal move, other than a pass.
    Random,
    /// Follows the given simple strategy.
    Heuristic(Heuristic),
    /// Uses a depth-limited search: plays as if the leg ended after this many more attacks.
    Lookahead(u32),
    /// Plays perfectly to the end of the leg.
    Perfect(Ties),
    /// Plays as the game's computer opponent does at the given level.
    Computer(Level),
}

/// The result of one simulated leg.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The attacker's score.
    pub score: u32,
    /// The points scored by the last attack alone.
    pub last_attack: u32,
}

/// A starting position from which many legs can be played. They share one solver, so its
/// transposition table carries over from each leg to the next.
pub struct Arena {
    start: Position,
    solver: Solver,
    bits: Bits,
}

impl Arena {
    /// Creates an arena for legs that begin at `start`. Returns `None` if the board is too large
    /// for the bitboard.
    pub fn new(start: Position) -> Option<Self> {
        let bits = Bits::new(start.board())?;
        Some(Self { solver: Solver::new(&start, Passing::Refused, Limits::default()), start, bits })
    }

    /// Par: the attacker's final score if both sides play perfectly.
    pub fn par(&mut self) -> u32 {
        self.solver.narrow(&self.start, self.start.attacks_left(), &mut |_| ()).bounds.low
    }

    /// Plays one leg, stopping after its last attack.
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

    /// How many points worse than par `style` does on average, when it plays `role` in `legs` legs
    /// against a perfect opponent. `ties` says how that opponent chooses among equally good moves.
    pub fn loss(&mut self, style: Style, role: Role, ties: Ties, legs: u32, rng: &mut Rng) -> f64 {
        let par = self.par();
        let perfect = Style::Perfect(ties);
        let (attacker, defender) =
            if role == Role::Attacker { (style, perfect) } else { (perfect, style) };
        let lost: u32 =
            (0..legs).map(|_| self.leg(attacker, defender, rng).score.abs_diff(par)).sum();
        f64::from(lost) / f64::from(legs)
    }

    /// Plays `legs` legs between perfect players, and returns the fraction of them in which the
    /// last attack scores only one point.
    pub fn dull_endings(&mut self, legs: u32, rng: &mut Rng) -> f64 {
        let perfect = Style::Perfect(Ties::Longest);
        let dull = (0..legs).filter(|_| self.leg(perfect, perfect, rng).last_attack == 1).count();
        dull as f64 / f64::from(legs)
    }
}

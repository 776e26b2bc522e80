//! How each level of the computer picks its move.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Passing;
use super::board::SearchBoard;
use super::grid::Grid;
use super::search::Limits;
use super::solver::{FORCED_PASS, Narrowed, Solver};
use crate::domino::{Direction, Level, Move, Position, Role};

/// The best move found, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move.
    pub best: Move,
    /// The attacker's score after `attacks` more attacks, with best play by both.
    pub score: u32,
    /// How far the search saw.
    pub attacks: u32,
    /// Whether it saw to the end of the leg, so that the move is best and the score final.
    pub proved: bool,
}

/// Searches one attack deeper at a time, until the end of the leg or of the limits.
pub fn advise(position: &Position, passing: Passing, limits: Limits) -> Option<Advice> {
    let turn = position.turn()?;
    let mut solver = Solver::new(position, passing, limits);
    let (best, left) = (solver.first_choice(position), position.attacks_left());
    let mut advice = match best {
        Move::Attack(from, direction) => {
            let score = position.score() + position.chain(from, direction).count() as u32;
            Advice { best, score, attacks: 1, proved: left == 1 }
        }
        Move::Raise(_) => Advice { best, score: position.score(), attacks: 0, proved: left == 0 },
    };
    for attacks in 1 + u32::from(turn == Role::Attacker)..=left {
        let Narrowed { bounds, best } = solver.narrow(position, attacks, &mut |_| ());
        let Some(score) = bounds.exact() else {
            // The attacker's last winning move has a score proved to the end of the leg, which no
            // move of a shallower search has.
            advice.best =
                best.filter(|_| turn == Role::Attacker && attacks == left).unwrap_or(advice.best);
            break;
        };
        let Some(best) = best.or_else(|| solver.move_worth(position, attacks, score)) else {
            break;
        };
        advice = Advice { best, score, attacks, proved: attacks == left };
    }
    Some(advice)
}

/// The computer's move, unless the leg is over or `level` is human.
///
/// Easy and normal depend on the position and `seed` alone, never on the clock, and never pass.
pub fn choose(
    level: Level,
    position: &Position,
    passing: Passing,
    seed: u64,
    limits: Limits,
) -> Option<Move> {
    let turn = position.turn()?;
    let mut random = Pcg32::new(seed, position.played() as u64);
    let mut pick = |count: usize| ((u64::from(random.next_u32()) * count as u64) >> 32) as usize;
    match level {
        Level::Human => None,
        Level::Easy => Some(easy(position, turn, &mut pick)),
        Level::Normal => Some(normal(position, turn, &mut pick)),
        Level::Hard => advise(position, passing, limits).map(|advice| advice.best),
    }
}

/// Takes any domino that it can, and pushes it the best way.
fn easy(position: &Position, turn: Role, pick: &mut impl FnMut(usize) -> usize) -> Move {
    let usable = || {
        position
            .board()
            .size()
            .cells()
            .filter(|&cell| position.is_standing(cell) == (turn == Role::Attacker))
    };
    let Some(cell) = usable().nth(pick(usable().count())) else { return FORCED_PASS };
    let best =
        Direction::ALL.into_iter().max_by_key(|&direction| position.chain(cell, direction).count());
    best.filter(|_| turn == Role::Attacker)
        .map_or(Move::Raise(cell), |direction| Move::Attack(cell, direction))
}

/// Takes one of the longest chains, and raises a short domino out of the way.
fn normal(position: &Position, turn: Role, pick: &mut impl FnMut(usize) -> usize) -> Move {
    let mut grid = Grid::new(position);
    let chosen = match turn {
        Role::Attacker => {
            let longest = grid.longest_attacks();
            longest.get(pick(longest.len())).copied()
        }
        Role::Defender => grid.quietest_raise(position.board().size()),
    };
    chosen.unwrap_or(FORCED_PASS)
}

//! How each level of the computer picks its move.

use super::board::SearchBoard;
use super::grid::Grid;
use super::solver::{FORCED_PASS, Narrowed, Solver};
use super::{Dice, Limits, Passing};
use crate::domino::{Direction, Level, Move, Position, Role};

/// The moves in a hundred that casual makes as easy would. This and tough's lookahead space the
/// levels evenly, as the `ladder` benchmark shows.
const CASUAL_LAPSES: usize = 50;
const TOUGH_LOOKAHEAD: u32 = 3;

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
/// Below tough, a move depends on the position and `seed` alone, and is never a pass. So does
/// tough's on any board where it has the time to look ahead.
pub fn choose(
    level: Level,
    position: &Position,
    passing: Passing,
    seed: u64,
    limits: Limits,
) -> Option<Move> {
    let turn = position.turn()?;
    let dice = &mut Dice::new(seed, position.played() as u64);
    let chosen = match level {
        Level::Human => return None,
        Level::Easy => careless(position, turn, dice),
        Level::Casual if dice.below(100) < CASUAL_LAPSES => careless(position, turn, dice),
        Level::Casual | Level::Normal => greedy(position, turn, dice),
        Level::Tough => Solver::new(position, passing, limits)
            .any_best_move(position, TOUGH_LOOKAHEAD, dice)
            .or_else(|| greedy(position, turn, dice)),
        Level::Hard => advise(position, passing, limits).map(|advice| advice.best),
    };
    Some(chosen.unwrap_or(FORCED_PASS))
}

/// Takes any domino that it can, and pushes it the best way.
fn careless(position: &Position, turn: Role, dice: &mut Dice) -> Option<Move> {
    let cell = position.playable().nth(dice.below(position.playable().count()))?;
    let best = Direction::ALL.into_iter().max_by_key(|&way| position.chain(cell, way).count());
    Some(
        best.filter(|_| turn == Role::Attacker)
            .map_or(Move::Raise(cell), |way| Move::Attack(cell, way)),
    )
}

/// Takes one of the longest chains, and raises a short domino out of the way.
fn greedy(position: &Position, turn: Role, dice: &mut Dice) -> Option<Move> {
    let mut grid = Grid::new(position);
    match turn {
        Role::Attacker => dice.pick(&grid.longest_attacks()),
        Role::Defender => grid.quietest_raise(position.board().size()),
    }
}

//! How each level of the computer picks its move.

use super::board::SearchBoard;
use super::grid::Grid;
use super::solver::{FORCED_PASS, Narrowed, Solver, Ties};
use super::{Limits, Opening, Passing, Rng};
use crate::domino::{Level, Move, Position, Role, Rule};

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
    let best = solver.first_choice(position);
    let left = position.attacks_left();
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
            // An unfinished search to the end of the leg has still proved a final score for its
            // best attack, so prefer that to the move of a shallower search.
            if turn == Role::Attacker && attacks == left {
                advice.best = best.unwrap_or(advice.best);
            }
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
    let rng = &mut Rng::new(seed, position.played() as u64);
    let chosen = match level {
        Level::Human => return None,
        Level::Easy => hasty(position, turn, rng),
        Level::Casual => miscounting(position, turn, rng),
        Level::Normal => greedy(position, turn, rng),
        Level::Tough => Solver::new(position, passing, limits)
            .any_best_move(position, lookahead(position.rule()), Ties::Longest, rng)
            .or_else(|| greedy(position, turn, rng)),
        Level::Hard => advise(position, passing, limits).map(|advice| advice.best),
    };
    Some(chosen.unwrap_or(FORCED_PASS))
}

/// How many attacks tough looks ahead. This and the number of raises that casual compares are
/// chosen to space the levels evenly, as the `ladder` benchmark shows.
fn lookahead(rule: Rule) -> u32 {
    match rule {
        Rule::Classic => 3,
        Rule::Follow => 2,
    }
}

/// Takes any chain that is over half as long as the longest, and raises any domino.
fn hasty(position: &Position, turn: Role, rng: &mut Rng) -> Option<Move> {
    match turn {
        Role::Attacker => any_chain(position, |longest| longest / 2 + 1, rng),
        Role::Defender => any_raise(position, rng),
    }
}

/// May take a chain that is one shorter than the longest. Of a few random raises, it takes the
/// shortest domino or, under follow, the one that allows the shortest chain.
fn miscounting(position: &Position, turn: Role, rng: &mut Rng) -> Option<Move> {
    // Shorter chains are never miscounted. Follow has fewer to compare, so its limit is higher.
    let hard_to_count = if position.rule() == Rule::Follow { 5 } else { 4 };
    match turn {
        Role::Attacker => {
            any_chain(position, |longest| longest - u32::from(longest >= hard_to_count), rng)
        }
        Role::Defender => {
            let glances = if position.rule() == Rule::Follow { 3 } else { 2 };
            (0..glances).filter_map(|_| any_raise(position, rng)).min_by_key(|raise| match position
                .rule()
            {
                Rule::Classic => position.board().height(raise.cell()).into(),
                Rule::Follow => {
                    Opening::of(position, raise.cell()).map_or(0, |opening| opening.longest())
                }
            })
        }
    }
}

/// Takes one of the longest chains, and makes the raise that seems to offer least.
fn greedy(position: &Position, turn: Role, rng: &mut Rng) -> Option<Move> {
    match (turn, position.rule()) {
        (Role::Attacker, _) => any_chain(position, |longest| longest, rng),
        (Role::Defender, Rule::Classic) => Grid::new(position).quietest_raise(position),
        (Role::Defender, Rule::Follow) => {
            Some(Solver::new(position, Passing::Refused, Limits::default()).first_choice(position))
        }
    }
}

/// Any attack that topples `enough`, which is worked out from the length of the longest.
fn any_chain(position: &Position, enough: impl Fn(u32) -> u32, rng: &mut Rng) -> Option<Move> {
    let mut grid = Grid::new(position);
    let longest = *grid.longest_attacks(position).first()?;
    let attacks = grid.permitted(position, enough(grid.gain(longest)));
    rng.pick(&attacks).map(|attack| grid.as_move(attack))
}

fn any_raise(position: &Position, rng: &mut Rng) -> Option<Move> {
    position.playable().nth(rng.below(position.playable().count())).map(Move::Raise)
}

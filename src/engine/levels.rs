//! How the computer picks its move at each difficulty level: easy, casual, normal, tough and hard.

use super::board::SearchBoard;
use super::grid::Grid;
use super::solver::{FORCED_PASS, Narrowed, Solver, Ties};
use super::{Limits, Passing, RaisePreview, Rng};
use crate::domino::{Level, Move, Position, Role, Rule};

/// The best move that a search found, and the score that the search expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move.
    pub best: Move,
    /// The attacker's score after `attacks` more attacks, with best play by both.
    pub score: u32,
    /// The depth of the deepest completed search, counted in attacks.
    pub attacks: u32,
    /// Whether that search reached the end of the leg. If so, `best` is a perfect move and `score`
    /// is the final score.
    pub proved: bool,
}

/// Finds the best move by iterative deepening: it searches one attack deeper each time, until it
/// reaches the end of the leg or `limits` stop it. Returns `None` if the leg is over.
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
            // The search was stopped early. If it was searching to the end of the leg, any attack
            // that it found is proved to secure some final score. Prefer that attack to the move
            // from a shallower search.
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

/// The computer's move at `level`, or `None` if the leg is over or `level` is `Level::Human`.
///
/// At the levels below tough, the move depends only on `position` and `seed`, and is a pass only if
/// every domino is down. The same holds for tough whenever it has time to finish its search.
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

/// The search depth of the tough level, in attacks. These depths, and the number of raises that the
/// casual level compares, are tuned to space the levels evenly in the `ladder` benchmark.
fn lookahead(rule: Rule) -> u32 {
    match rule {
        Rule::Classic => 3,
        Rule::Follow => 2,
    }
}

/// The easy level. It takes a random chain that is more than half as long as the longest, and
/// raises a random domino.
fn hasty(position: &Position, turn: Role, rng: &mut Rng) -> Option<Move> {
    match turn {
        Role::Attacker => any_chain(position, |longest| longest / 2 + 1, rng),
        Role::Defender => any_raise(position, rng),
    }
}

/// The casual level. In attack, it may take a chain that is one domino shorter than the longest. In
/// defence, it compares a few random raises and picks the shortest domino or, under the follow
/// rule, the raise that allows the shortest chain.
fn miscounting(position: &Position, turn: Role, rng: &mut Rng) -> Option<Move> {
    // The player miscounts only if the longest chain has at least this many dominoes. The follow
    // rule leaves fewer chains to compare, so its threshold is higher.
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
                    RaisePreview::of(position, raise.cell()).map_or(0, |preview| preview.longest())
                }
            })
        }
    }
}

/// The normal level. It takes one of the longest chains, and makes the raise that appears to help
/// the attacker least.
fn greedy(position: &Position, turn: Role, rng: &mut Rng) -> Option<Move> {
    match (turn, position.rule()) {
        (Role::Attacker, _) => any_chain(position, |longest| longest, rng),
        (Role::Defender, Rule::Classic) => Grid::new(position).quietest_raise(position),
        (Role::Defender, Rule::Follow) => {
            Some(Solver::new(position, Passing::Refused, Limits::default()).first_choice(position))
        }
    }
}

/// A random legal attack that topples at least `enough(longest)` dominoes, where `longest` is the
/// length of the longest legal chain. Returns `None` if every domino is down.
fn any_chain(position: &Position, enough: impl Fn(u32) -> u32, rng: &mut Rng) -> Option<Move> {
    let mut grid = Grid::new(position);
    let longest = *grid.longest_attacks(position).first()?;
    let attacks = grid.permitted(position, enough(grid.gain(longest)));
    rng.pick(&attacks).map(|attack| grid.as_move(attack))
}

fn any_raise(position: &Position, rng: &mut Rng) -> Option<Move> {
    position.playable().nth(rng.below(position.playable().count())).map(Move::Raise)
}

//! Finds puzzles in games: positions of follow in which one move is best, and is not the obvious one.

use std::collections::HashSet;

use super::reason::{longest_chain, toppled};
use super::solver::Solver;
use super::{Limits, Passing, Rng, choose};
use crate::domino::{Board, Cell, Level, Move, Position, PuzzleLevel, Role, Rule, Size};

const ROUNDS: u32 = 5;
/// Setting the solver up for a board takes longer than playing a leg on it, so each board gets several.
const LEGS_ON_A_BOARD: usize = 8;
/// How much worse than the best every other move must be at the easiest level.
const CLEAR_MARGIN: u32 = 2;

pub(crate) struct FoundPuzzle {
    pub board: Board,
    /// The moves that lead to the puzzle.
    pub moves: Vec<Move>,
    /// The attacker's final score under perfect play.
    pub score: u32,
}

/// Plays legs on random boards until one comes to a puzzle of `level`. The same `seed` gives the
/// same puzzle. Returns `None` only if `limits` end the search.
pub(crate) fn find_puzzle(level: PuzzleLevel, seed: u64, limits: &Limits) -> Option<FoundPuzzle> {
    let mut rng = Rng::new(seed, level.number().into());
    while !limits.are_spent() {
        let board = Board::generate(Size::default(), ROUNDS, rng.below(1 << 31) as u64)
            .expect("the rounds are in range");
        let start = Position::under(Rule::Follow, board.clone());
        let mut solver = Solver::new(&start, Passing::Refused, limits.clone());
        for _ in 0..LEGS_ON_A_BOARD {
            let (position, moves) = play_up_to(level, start.clone(), &mut solver, &mut rng)?;
            if let Some(score) = value_if_puzzle(level, &position, &mut solver) {
                return Some(FoundPuzzle { board, moves, score });
            }
        }
    }
    None
}

/// Plays a leg from `position` as far as the move that `level` asks for. The attacker is the casual
/// computer, whose legs differ from each other, and the defender raises as the normal one does.
fn play_up_to(
    level: PuzzleLevel,
    mut position: Position,
    solver: &mut Solver,
    rng: &mut Rng,
) -> Option<(Position, Vec<Move>)> {
    let seed = rng.below(1 << 31) as u64;
    let mut moves = Vec::new();
    while (position.turn(), position.attacks_left()) != (Some(level.role()), level.attacks_left()) {
        let next = match position.turn()? {
            Role::Attacker => {
                choose(Level::Casual, &position, Passing::Refused, seed, Limits::default())?
            }
            Role::Defender => solver.first_choice(&position),
        };
        position.play(next).expect("the computer's moves are legal");
        moves.push(next);
    }
    Some((position, moves))
}

/// The score under perfect play, if `position` is a puzzle of `level`.
fn value_if_puzzle(level: PuzzleLevel, position: &Position, solver: &mut Solver) -> Option<u32> {
    let value = solver.value(position)?;
    let best = solver.plainest_best_move(position)?;
    let moves = distinct_moves(solver, position);
    let margin = if level == PuzzleLevel::LastRaise { CLEAR_MARGIN } else { 1 };
    let must_be_hidden = level != PuzzleLevel::LastRaise;
    if moves.len() < 3 || (must_be_hidden && is_obvious(best, &moves, position)?) {
        return None;
    }
    for &other in moves.iter().filter(|&&other| changes(position, other) != changes(position, best))
    {
        if solver.value(&position.after(other)?)?.abs_diff(value) < margin {
            return None;
        }
    }
    let fits_level = match level {
        PuzzleLevel::FirstOfThreePushes => is_best_for_two_attacks(best, position, solver)?,
        PuzzleLevel::DeepPush => !is_best_for_two_attacks(best, position, solver)?,
        _ => true,
    };
    fits_level.then_some(value)
}

/// The moves in `position`. Pushes that topple the same dominoes are one move.
fn distinct_moves(solver: &mut Solver, position: &Position) -> Vec<Move> {
    let mut seen = HashSet::new();
    let mut moves = solver.moves(position);
    moves.retain(|&candidate| seen.insert(changes(position, candidate)));
    moves
}

/// The cells that a move topples or raises, in reading order.
fn changes(position: &Position, candidate: Move) -> Vec<Cell> {
    let mut cells = match candidate {
        Move::Attack(from, way) => position.chain(from, way).collect(),
        Move::Raise(cell) => vec![cell],
    };
    cells.sort();
    cells
}

/// Whether `best` is a longest chain, or a raise that allows the shortest chain.
fn is_obvious(best: Move, moves: &[Move], position: &Position) -> Option<bool> {
    if best.role() == Role::Attacker {
        return Some(toppled(position, best) == longest_chain(position));
    }
    let allowed = |raise| position.after(raise).map(|after| longest_chain(&after));
    Some(allowed(best)? == moves.iter().filter_map(|&raise| allowed(raise)).min()?)
}

/// Whether the attack `best` also does best for a player who looks only two attacks ahead.
fn is_best_for_two_attacks(best: Move, position: &Position, solver: &mut Solver) -> Option<bool> {
    let most = solver.narrow(position, 2, &mut |_| ()).bounds.exact()?;
    Some(solver.narrow(&position.after(best)?, 1, &mut |_| ()).bounds.exact()? == most)
}

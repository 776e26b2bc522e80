//! Generates puzzles by playing games under the follow rule on random boards.
//!
//! A puzzle is a position in which exactly one move is best. Except at the easiest level, that move
//! must not be the *obvious* one: a longest chain, or a raise that allows the shortest chain.

use std::collections::HashSet;

use super::reason::{longest_chain, toppled};
use super::solver::Solver;
use super::{Limits, Passing, Rng, choose};
use crate::domino::{Board, Cell, Level, Move, Position, PuzzleLevel, Role, Rule, Size};

const ROUNDS: u32 = 5;
/// How many legs are played on each random board. Building the solver's tables for a board takes
/// longer than playing a leg, so each board is used several times.
const LEGS_ON_A_BOARD: usize = 8;
/// At the easiest level, every other move must be at least this many points worse than the best.
const CLEAR_MARGIN: u32 = 2;

/// A generated puzzle, whose position is reached by playing `moves` on `board`.
pub(crate) struct FoundPuzzle {
    pub board: Board,
    /// The moves that lead to the puzzle.
    pub moves: Vec<Move>,
    /// The attacker's final score under perfect play.
    pub score: u32,
}

/// Plays legs on random boards until one of them reaches a puzzle of `level`. The same `seed` gives
/// the same puzzle. Returns `None` only if `limits` stop the search.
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

/// Plays from `position` up to the turn at which puzzles of `level` start, and returns the position
/// reached and the moves played.
///
/// The attacker plays at the casual level, whose random choices make each leg different. The
/// defender plays as the normal level does.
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

/// The attacker's final score under perfect play, if `position` qualifies as a puzzle of `level`.
/// Returns `None` if it does not qualify, or if the solver reaches its limits.
fn value_if_puzzle(level: PuzzleLevel, position: &Position, solver: &mut Solver) -> Option<u32> {
    let value = solver.value(position)?;
    let best = solver.plainest_best_move(position)?;
    let moves = distinct_moves(solver, position);
    let margin = if level == PuzzleLevel::RaiseBeforeLastPush { CLEAR_MARGIN } else { 1 };
    let must_be_hidden = level != PuzzleLevel::RaiseBeforeLastPush;
    if moves.len() < 3 || (must_be_hidden && is_obvious(best, &moves, position)?) {
        return None;
    }
    let best_changes = changes(position, best);
    for &other in moves.iter().filter(|&&other| changes(position, other) != best_changes) {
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

/// The moves that change something in `position`. Of several pushes that topple the same dominoes,
/// only one is kept.
fn distinct_moves(solver: &mut Solver, position: &Position) -> Vec<Move> {
    let mut seen = HashSet::new();
    let mut moves = solver.moves(position);
    moves.retain(|&candidate| seen.insert(changes(position, candidate)));
    moves
}

/// The cells that `candidate` topples or raises, sorted so that two moves can be compared.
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

/// Whether `best` is also among the best attacks when the search depth is only two attacks. Returns
/// `None` if the solver reaches its limits.
fn is_best_for_two_attacks(best: Move, position: &Position, solver: &mut Solver) -> Option<bool> {
    let most = solver.narrow(position, 2, &mut |_| ()).bounds.exact()?;
    Some(solver.narrow(&position.after(best)?, 1, &mut |_| ()).bounds.exact()? == most)
}

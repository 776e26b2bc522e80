//! Seeded matches between the computer's levels on default boards, with the game's own limits.

use std::path::Path;

use topple::domino::{Board, Level, Position, Role, Size};
use topple::engine::{Limits, Passing, choose};

use crate::Result;

const MATCHES: u64 = 200;

fn leg(board: &Board, attacker: Level, defender: Level, seed: u64) -> Result<u32> {
    let mut position = Position::new(board.clone());
    while let Some(turn) = position.turn() {
        let level = if turn == Role::Attacker { attacker } else { defender };
        let limits = Limits::default().for_thinking();
        position
            .play(choose(level, &position, Passing::Refused, seed, limits).ok_or("no move")?)?;
    }
    Ok(position.score())
}

pub fn run(_: &Path) -> Result {
    for (upper, lower) in [(Level::Normal, Level::Easy), (Level::Hard, Level::Normal)] {
        let mut outcomes = [0; 3];
        for seed in 1..=MATCHES {
            let board = Board::generate(Size::default(), 8, seed)?;
            let order = leg(&board, upper, lower, seed)?.cmp(&leg(&board, lower, upper, seed)?);
            outcomes[(order as i8 + 1) as usize] += 1;
        }
        let [lost, drawn, won] = outcomes;
        println!("  {upper:?} against {lower:?}: {won} won, {drawn} drawn, {lost} lost");
    }
    Ok(())
}

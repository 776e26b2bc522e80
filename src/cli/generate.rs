//! `topple generate`: prints a board, a deal (a numbered pair of boards), a puzzle or a test input.
//!
//! The same seed gives the same output in every release, except for puzzles.

use std::io::{self, Write};

use super::args::GenerateArgs;
use crate::check::{Input, random_moves, random_skills};
use crate::domino::{Legs, PuzzleLevel, Record, Terms};
use crate::engine::Rng;
use crate::scenario::{Content, Scenario};
use crate::session::generated_puzzle;

pub fn write(
    GenerateArgs { random, deal, game, leg, moves, skills, puzzle }: GenerateArgs,
    out: &mut impl Write,
) -> io::Result<()> {
    let seed = random.seed();
    if let Some(level) = puzzle.and_then(PuzzleLevel::numbered) {
        return write!(out, "{}", Scenario::from(generated_puzzle(level, seed)));
    }
    let rng = &mut Rng::new(seed, 0);
    if let Some(count) = skills {
        return write!(out, "{}", Input::Combo(random_skills(count as usize, rng)));
    }
    let record = match (game.deal(deal), leg) {
        (Some(deal), None) => deal.record(Terms { legs: Legs::Two, ..Terms::default() }),
        (Some(deal), Some(leg)) => {
            let terms = Terms { rule: deal.rule(), ..Terms::default() };
            Record::new(deal.board(usize::from(leg) - 1), terms)
        }
        (None, _) => Record::new(random.board(seed), Terms::default()),
    };
    let moves = if moves { random_moves(record.board(), rng) } else { Vec::new() };
    write!(out, "{}", Scenario::from(Content::Domino(record)))?;
    moves.iter().try_for_each(|played| writeln!(out, "{played}"))
}

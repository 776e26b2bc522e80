//! How long a puzzle of each level takes to make, beside a plain board.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::{Result, TOPPLE, median};

const SEEDS: usize = 200;

pub fn run(_: &Path) -> Result {
    let milliseconds = |flags: &str| -> Result<f64> {
        let start = Instant::now();
        let output = Command::new(TOPPLE).arg("generate").args(flags.split(' ')).output()?;
        let time = start.elapsed().as_secs_f64() * 1e3;
        if output.status.success() { Ok(time) } else { Err(flags.into()) }
    };
    for level in 1..=6 {
        let (mut boards, mut puzzles) = (Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            boards.push(milliseconds(&format!("--seed {seed}"))?);
            puzzles.push(milliseconds(&format!("--puzzle {level} --seed {seed}"))?);
        }
        let slowest = puzzles.iter().copied().fold(0.0, f64::max);
        let (board, puzzle) = (median(boards), median(puzzles));
        println!(
            "  level {level}: {puzzle:.1} ms, {:.1}x a plain board, slowest {slowest:.0} ms",
            puzzle / board
        );
    }
    Ok(())
}

//! `topple solve` on default boards, beside `TOPPLE_PEER_SOLVER` if it is set.
//!
//! The peer reads a board on standard input and prints its value.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::{Result, TOPPLE, median};

const BOARDS: u64 = 100;
/// A peer may take minutes for each.
const BOARDS_WITH_PEER: u64 = 8;

/// The seconds that `command` takes on `board`, and the first line that it prints.
fn solve(command: &mut Command, board: &Path) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = command.stdin(File::open(board)?).output()?;
    Ok((
        start.elapsed().as_secs_f64(),
        String::from_utf8(output.stdout)?.lines().next().ok_or("no value")?.into(),
    ))
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

pub fn run(folder: &Path) -> Result {
    let (board, peer) = (folder.join("board.txt"), std::env::var_os("TOPPLE_PEER_SOLVER"));
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    for seed in 1..=BOARDS {
        fs::write(
            &board,
            Command::new(TOPPLE).args(["generate", "--seed", &seed.to_string()]).output()?.stdout,
        )?;
        let (ours, value) = solve(Command::new(TOPPLE).args(["solve", "-"]), &board)?;
        times.push(ours);
        if let Some(peer) = peer.as_ref().filter(|_| seed <= BOARDS_WITH_PEER) {
            let (theirs, their_value) = solve(&mut Command::new(peer), &board)?;
            assert_eq!(value, their_value, "seed {seed}");
            println!(
                "  seed {seed}: value {value} in {ours:.2} s, peer {theirs:.0} s, {:.0}x",
                theirs / ours
            );
            ratios.push(theirs / ours);
        }
    }
    if !ratios.is_empty() {
        println!("  geometric mean of the ratios: {:.0}x", geometric_mean(&ratios));
    }
    let within = times.iter().filter(|&&time| time <= 1.0).count();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!(
        "  {BOARDS} boards: median {:.2} s, slowest {slowest:.2} s, {within} within 1 s",
        median(times)
    );
    Ok(())
}

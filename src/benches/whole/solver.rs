//! `topple solve` on random 6x6 boards, in turn with another solver if one is named.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::{Result, TOPPLE, median};

/// The seconds that `solver` takes with `board` as its input, and the value that it prints.
fn solve(solver: &mut Command, board: &Path) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = String::from_utf8(solver.stdin(File::open(board)?).output()?.stdout)?;
    Ok((start.elapsed().as_secs_f64(), output.lines().next().ok_or("no value")?.into()))
}

fn command(program: impl Into<OsString>, args: &[&str]) -> Command {
    let mut command = Command::new(program.into());
    command.args(args);
    command
}

/// `TOPPLE_PEER` is another build of topple.
pub fn classic(folder: &Path) -> Result {
    let args = ["solve", "-"];
    let peer = std::env::var_os("TOPPLE_PEER").map(|peer| command(peer, &args));
    race(folder, 100, "8", command(TOPPLE, &args), peer)
}

/// `TOPPLE_PEER_FOLLOW` is a solver that takes `--follow` and a board on standard input.
pub fn follow(folder: &Path) -> Result {
    let peer = std::env::var_os("TOPPLE_PEER_FOLLOW").map(|peer| command(peer, &["--follow"]));
    race(folder, 20, "6", command(TOPPLE, &["solve", "--follow", "-"]), peer)
}

fn race(
    folder: &Path,
    boards: u64,
    rounds: &str,
    mut ours: Command,
    mut peer: Option<Command>,
) -> Result {
    let (board, mut times, mut peer_times) = (folder.join("board.txt"), Vec::new(), Vec::new());
    for seed in 1..=boards {
        let generate = ["generate", "--rounds", rounds, "--seed", &seed.to_string()];
        fs::write(&board, command(TOPPLE, &generate).output()?.stdout)?;
        let (time, value) = solve(&mut ours, &board)?;
        times.push(time);
        if let Some(peer) = &mut peer {
            let (time, their_value) = solve(peer, &board)?;
            assert_eq!(value, their_value, "seed {seed}");
            peer_times.push(time);
        }
    }
    let (total, slowest) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
    println!("  {boards} boards: median {:.3} s, slowest {slowest:.3} s", median(times.clone()));
    let ratios = peer_times.iter().zip(&times).map(|(theirs, ours)| theirs / ours);
    if let Some(least) = ratios.reduce(f64::min) {
        let ratio = peer_times.iter().sum::<f64>() / total;
        println!("  the peer takes {ratio:.1} times as long, and {least:.1} where that is least");
    }
    Ok(())
}

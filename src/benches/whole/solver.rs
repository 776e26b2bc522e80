//! `topple solve` on random 6x6 boards, in turn with `TOPPLE_PEER`, another build, if it is set.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::{Result, TOPPLE, median};

const BOARDS: u64 = 100;

/// The seconds that `program` takes on `board`, and the value that it prints.
fn solve(program: &OsStr, board: &Path) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = String::from_utf8(Command::new(program).arg("solve").arg(board).output()?.stdout)?;
    Ok((start.elapsed().as_secs_f64(), output.lines().next().ok_or("no value")?.into()))
}

pub fn run(folder: &Path) -> Result {
    let (board, peer) = (folder.join("board.txt"), std::env::var_os("TOPPLE_PEER"));
    let (mut times, mut peer_total) = (Vec::new(), 0.0);
    for seed in 1..=BOARDS {
        let generate =
            Command::new(TOPPLE).args(["generate", "--seed", &seed.to_string()]).output();
        fs::write(&board, generate?.stdout)?;
        let (time, value) = solve(TOPPLE.as_ref(), &board)?;
        times.push(time);
        if let Some(peer) = &peer {
            let (time, their_value) = solve(peer, &board)?;
            assert_eq!(value, their_value, "seed {seed}");
            peer_total += time;
        }
    }
    let (total, slowest) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
    println!(
        "  {BOARDS} boards: {total:.1} s, median {:.2} s, slowest {slowest:.2} s",
        median(times)
    );
    if peer.is_some() {
        println!("  peer: {peer_total:.1} s, {:.2} times as long", peer_total / total);
    }
    Ok(())
}

//! `topple judge FILE` against `cat FILE`, from spawn to exit.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::inputs::{BOJ, Input};
use crate::{Result, TOPPLE, file, median};

const MIB: f64 = (1 << 20) as f64;

/// Milliseconds and peak MiB of one run, whose output goes down a pipe and is thrown away.
fn measure(command: &mut Command) -> Result<(f64, f64)> {
    let start = Instant::now();
    let mut child = command.env_clear().stdout(Stdio::piped()).spawn()?;
    io::copy(&mut child.stdout.take().ok_or("no pipe")?, &mut io::sink())?;
    let used = child.wait4()?;
    assert!(used.status.success());
    Ok((start.elapsed().as_secs_f64() * 1e3, used.rusage.maxrss as f64 / MIB))
}

pub fn run(folder: &Path) -> Result {
    let tenfold = [Input::Domino(316, 100_000), Input::Combo(2_000_000)];
    let limits = [Input::Domino(1000, 1_000_000), Input::Combo(10_000_000)];
    for (inputs, runs) in [(BOJ, 1000), (tenfold, 100), (limits, 20)] {
        for input in inputs {
            let path = file(folder, input)?;
            let (mut ours, mut cats, mut peak) = (Vec::new(), Vec::new(), 0_f64);
            for _ in 0..runs {
                let (time, memory) = measure(Command::new(TOPPLE).arg("judge").arg(&path))?;
                ours.push(time);
                peak = peak.max(memory);
                cats.push(measure(Command::new("/bin/cat").arg(&path))?.0);
            }
            let (ours, cat, size) =
                (median(ours), median(cats), path.metadata()?.len() as f64 / MIB);
            println!(
                "  {input:?}, {size:.2} MiB: {ours:.2} ms, cat {cat:.2} ms, {:.2}x; peak {peak:.1} MiB of {:.1} allowed",
                ours / cat,
                size * 3.0 + 8.0
            );
        }
    }
    Ok(())
}

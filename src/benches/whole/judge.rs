//! `topple judge FILE` against `cat FILE`, from spawn to exit.
//!
//! `TOPPLE_PEER` may name another build of topple, such as a static one, to measure too.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use wait4::Wait4;

use crate::inputs::{BOJ, Input};
use crate::{Result, TOPPLE, median};

const MIB: f64 = (1 << 20) as f64;

/// Milliseconds and peak MiB of one run, whose output goes down a pipe and is thrown away.
fn measure(command: &mut Command, succeeds: bool) -> Result<(f64, f64)> {
    let start = Instant::now();
    // Cargo sets a library path, which would slow the start of each program by its libraries.
    let mut child = command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::piped()).spawn()?;
    io::copy(&mut child.stdout.take().ok_or("no pipe")?, &mut io::sink())?;
    let used = child.wait4()?;
    assert_eq!(used.status.success(), succeeds);
    Ok((start.elapsed().as_secs_f64() * 1e3, used.rusage.maxrss as f64 / MIB))
}

pub fn run(folder: &Path) -> Result {
    let tenfold = [Input::Domino(316, 100_000), Input::Combo(2_000_000)];
    let limits = [Input::Domino(1000, 1_000_000), Input::Combo(10_000_000)];
    let peer = std::env::var_os("TOPPLE_PEER");
    for (inputs, runs) in [(BOJ, 1000), (tenfold, 100), (limits, 20)] {
        for input in inputs {
            let path = input.file(folder)?;
            let mut commands = vec![Command::new("/bin/cat"), Command::new(TOPPLE)];
            commands.extend(peer.as_ref().map(Command::new));
            for (index, command) in commands.iter_mut().enumerate() {
                command.args((index > 0).then_some("judge")).arg(&path);
            }
            let (mut times, mut peaks) = (vec![Vec::new(); commands.len()], [0_f64; 3]);
            for index in (0..commands.len()).cycle().take(runs * commands.len()) {
                let (time, memory) = measure(&mut commands[index], true)?;
                times[index].push(time);
                peaks[index] = peaks[index].max(memory);
            }

            let times: Vec<f64> = times.into_iter().map(median).collect();
            let size = path.metadata()?.len() as f64 / MIB;
            println!(
                "  {input:?}: {size:.2} MiB, cat {:.2} ms, {:.1} MiB allowed",
                times[0],
                size * 3.0 + 8.0
            );
            for ((name, time), peak) in
                ["topple", "peer"].into_iter().zip(&times[1..]).zip(&peaks[1..])
            {
                println!("    {name}: {time:.2} ms, {:.2}x, peak {peak:.1} MiB", time / times[0]);
            }
        }
    }
    Ok(())
}

/// The time to refuse 64 MiB of each of some patterns, beside `cat` on the same file.
pub fn junk(folder: &Path) -> Result {
    let texts = [
        "a", "a\n", "\n", "\0", ",", "#\n", "1 ", "1 1 1\n", "L\n", "L,R\n", "１", "\u{a0}\n",
        "\"\\n",
    ];
    let path = folder.join("junk.txt");
    let mut noise = vec![0; 1 << 20];
    Pcg32::new(1, 1).fill_bytes(&mut noise);
    for pattern in texts.map(str::as_bytes).into_iter().chain([b"\xff", &noise[..]]) {
        std::fs::write(&path, pattern.repeat((64 << 20) / pattern.len()))?;
        let (cat, _) = measure(Command::new("/bin/cat").arg(&path), true)?;
        let (time, _) =
            measure(Command::new(TOPPLE).arg("judge").arg(&path).stderr(Stdio::null()), false)?;
        println!(
            "  {}: {time:.0} ms, {:.0}x",
            pattern[..pattern.len().min(6)].escape_ascii(),
            time / cat
        );
    }
    Ok(())
}

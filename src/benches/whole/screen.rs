//! Launch, keys and idling in an 80x24 pseudo-terminal, beside `TOPPLE_PEER_TUI` if it is set.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use crate::inputs::{BOJ, Input};
use crate::session::{EMPTY_FRAME, Session};
use crate::{Result, TOPPLE, median};

const RIGHT_AND_LEFT: [&str; 2] = ["\x1b[C", "\x1b[D"];

fn compare_keys(sessions: &mut [(&str, Session)]) -> Result {
    compare(sessions, RIGHT_AND_LEFT)
}

/// Presses two keys by turns in each session, and prints each beside the first.
fn compare(sessions: &mut [(&str, Session)], keys: [&str; 2]) -> Result {
    let mut samples = vec![Vec::new(); sessions.len()];
    for key in keys.into_iter().cycle().take(400) {
        for ((_, session), samples) in sessions.iter_mut().zip(&mut samples) {
            samples.push(session.press(key, EMPTY_FRAME)?);
        }
    }
    let slowest: Vec<f64> = samples
        .iter()
        .map(|samples| samples.iter().map(|&(time, _)| time).fold(0.0, f64::max))
        .collect();
    let medians: Vec<(f64, f64)> = samples
        .into_iter()
        .map(|samples| samples.into_iter().unzip())
        .map(|(times, bytes)| (median(times), median(bytes)))
        .collect();
    for (((name, _), (time, bytes)), slowest) in sessions.iter().zip(&medians).zip(slowest) {
        println!(
            "  key to frame, {name}: {time:.3} ms, {:.2}x, slowest {slowest:.1} ms, {bytes} bytes",
            time / medians[0].0
        );
    }
    Ok(())
}

pub fn run(home: &Path) -> Result {
    let peer = std::env::var_os("TOPPLE_PEER_TUI");
    let programs: Vec<&OsStr> =
        [Some(TOPPLE.as_ref()), peer.as_deref()].into_iter().flatten().collect();
    let mut launches = vec![Vec::new(); programs.len()];
    for _ in 0..100 {
        for (program, launches) in programs.iter().zip(&mut launches) {
            launches.push(Session::start(home, &[program])?.launch);
        }
    }
    for (name, launches) in ["topple", "peer"].into_iter().zip(launches) {
        println!("  launch to first frame, {name}: {:.2} ms", median(launches));
    }

    let topple = |arguments: &str| {
        Session::start(
            home,
            &[TOPPLE].into_iter().chain(arguments.split(' ')).map(OsStr::new).collect::<Vec<_>>(),
        )
    };
    let mut boards = vec![
        ("6x6", topple("play --seed 1")?.prepare(&[""; 5])?),
        ("1000x1000", topple("play --seed 1 --size 1000x1000")?.prepare(&[""; 5])?),
    ];
    if let Some(peer) = &peer {
        // These take chess-tui from its menu into a local game.
        boards.push(("peer", Session::start(home, &[peer])?.prepare(&["\r"; 3])?));
    }
    compare_keys(&mut boards)?;
    for (name, session) in &mut boards {
        let (bytes, wakes) = session.idle()?;
        println!("  idle for 3 s, {name}: {bytes} bytes, {wakes} wake-ups");
    }
    drop(boards);

    let open =
        |input: Input| Session::start(home, &[TOPPLE.as_ref(), input.file(home)?.as_os_str()]);
    let midway = |skills| open(Input::Combo(skills))?.prepare(&[&format!("g{}\r", skills / 2)]);
    compare_keys(&mut [("100 skills", midway(100)?), ("10,000,000 skills", midway(10_000_000)?)])?;

    let typing = |skills| open(Input::Combo(skills))?.prepare(&["e", "\x1b[H", "\x1b[3~"]);
    compare(
        &mut [
            ("typing in 100 skills", typing(100)?),
            ("typing in 10,000,000", typing(10_000_000)?),
        ],
        ["1", "\x7f"],
    )?;

    let edited = Input::Domino(1000, 1_000_000).file(home)?;
    let editor = Session::start(home, &[TOPPLE.as_ref(), "edit".as_ref(), edited.as_os_str()])?;
    let mut editors =
        [("editor at 6x6", topple("edit")?), ("editor at 1000x1000", editor.prepare(&["1y"])?)];
    compare(&mut editors, ["d", "u"])?;
    let [_, (_, editor)] = editors;
    let histories =
        [("editor", editor, "", "d"), ("combo", open(Input::Combo(10_000_000))?, "", "e\x7fS\r")];
    for (name, mut session, first, edit) in histories {
        // The help page shows when the last key has been handled.
        let keys = format!("{first}{}{}{}?", edit.repeat(100), "u".repeat(100), "r".repeat(100));
        session.master.write_all(keys.as_bytes())?;
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains("Help") {
            let more = session.read(Duration::from_secs(60))?;
            if more.is_empty() {
                return Err("the help page did not come".into());
            }
            seen.extend(more);
        }
        let peak = session.status("VmHWM", 1)? as f64 / 1024.0;
        println!("  100 edits, undos and redos at the limits, {name}: peak {peak:.0} MiB");
    }

    let replay = open(BOJ[0])?.prepare(&["\x1b[F"])?;
    println!(
        "  replay of BOJ's largest game, at its end: {:.1} MiB resident",
        replay.status("VmRSS", 1)? as f64 / 1024.0
    );
    Ok(())
}

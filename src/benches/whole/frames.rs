//! The time from a key to the end of its frame, on every screen and zoom, in three windows.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use crate::inputs::{BOJ, Input};
use crate::session::Session;
use crate::{Result, TOPPLE, median};

const WINDOWS: [(u16, u16); 3] = [(80, 24), (120, 35), (200, 50)];
const RIGHT_AND_LEFT: [&str; 2] = ["\x1b[C", "\x1b[D"];
const DOWN_AND_UP: [&str; 2] = ["\x1b[B", "\x1b[A"];
const BOARD_ZOOMS: usize = 13;
const COMBO_ZOOMS: usize = 5;

pub fn run(home: &Path) -> Result {
    let (game, skills) = ("game.txt", "skills.txt");
    fs::copy(BOJ[0].file(home)?, home.join(game))?;
    fs::copy(Input::Combo(200_000).file(home)?, home.join(skills))?;
    let large = "play --size 100x100 --seed 2";
    let one_round = "play --size 12x12 --rounds 1 --seed 2";
    println!("  median ms at {WINDOWS:?}, the ratio of the last to the first, and the slowest");

    measure(home, "start", "", "", DOWN_AND_UP)?;
    measure(home, "help", "", "?", DOWN_AND_UP)?;
    measure(home, "open", "", "o", DOWN_AND_UP)?;
    measure(home, "settings", "", ",", DOWN_AND_UP)?;
    measure(home, "attack", "play --follow --deal 5", "", RIGHT_AND_LEFT)?;
    measure(home, "defend", "play --follow --deal 5", "\rl", RIGHT_AND_LEFT)?;
    measure(home, "result", one_round, "\rl\r\rj", RIGHT_AND_LEFT)?;
    measure(home, "analysis", one_round, "\rl\r\rjv", RIGHT_AND_LEFT)?;
    measure(home, "editor", &format!("edit {game}"), "", RIGHT_AND_LEFT)?;
    measure(home, "map", game, "g9000\rm", RIGHT_AND_LEFT)?;
    measure(home, "combo overview", skills, "g9000\rm", RIGHT_AND_LEFT)?;
    for zoom in 0..BOARD_ZOOMS {
        let keys = "x".repeat(BOARD_ZOOMS) + &"z".repeat(zoom);
        measure(home, &format!("play, zoom {zoom}"), large, &keys, RIGHT_AND_LEFT)?;
        let keys = format!("g9000\r{keys}");
        measure(home, &format!("replay, zoom {zoom}"), game, &keys, RIGHT_AND_LEFT)?;
    }
    for zoom in 0..COMBO_ZOOMS {
        let keys = format!("g9000\r{}{}", "x".repeat(COMBO_ZOOMS), "z".repeat(zoom));
        measure(home, &format!("combo, zoom {zoom}"), skills, &keys, RIGHT_AND_LEFT)?;
    }
    measure_during_search(home)
}

/// Steps through the analysis of a large game, whose search reports hundreds of thousands of values.
fn measure_during_search(home: &Path) -> Result {
    let game = Input::Domino(316, 100_000).file(home)?;
    let command_line = [TOPPLE.as_ref(), "--reduced-motion".as_ref(), game.as_os_str()];
    // Near the end of the game the values are proved quickly, so they come thickest.
    let mut session = Session::start(home, &command_line)?.prepare(&["\x1b[F", "v", "u"])?;
    let mut times = Vec::new();
    for key in ["u", "r"].into_iter().cycle().take(40) {
        session.master.write_all(key.as_bytes())?;
        session.read_for(Duration::from_millis(100))?;
        // Frames keep coming during a search, so the key's own is told by what it opens.
        times.push(session.time_until("g", "Go to")?);
        session.master.write_all(b"\x1b")?;
        session.read_for(Duration::from_millis(100))?;
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("  a key during a search of 316x316: {:.2}, slowest {slowest:.1}", median(times));
    Ok(())
}

/// Opens a screen in each window, and presses two keys by turns in each.
fn measure(home: &Path, name: &str, arguments: &str, set_up: &str, keys: [&str; 2]) -> Result {
    let words = [TOPPLE, "--reduced-motion"].into_iter().chain(arguments.split_whitespace());
    let command_line: Vec<&OsStr> = words.map(OsStr::new).collect();
    let mut sessions = Vec::new();
    for window in WINDOWS {
        sessions.push(Session::start_in(window, home, &command_line)?.prepare(&[set_up])?);
    }
    for session in &mut sessions {
        session.wait_until_idle()?;
    }
    let mut times = WINDOWS.map(|_| Vec::new());
    for key in keys.into_iter().cycle().take(100) {
        for (session, times) in sessions.iter_mut().zip(&mut times) {
            times.push(session.press(key, 0)?.0);
        }
    }
    let slowest = times.iter().flatten().copied().fold(0.0, f64::max);
    let [small, medium, large] = times.map(median);
    println!("  {name:16}{small:6.2}{medium:6.2}{large:6.2}{:6.1}x{slowest:6.1}", large / small);
    Ok(())
}

//! Terminals that send faster than frames are drawn, read slowly or not at all, or lack a feature.

use std::process::Command;
use std::thread;
use std::time::Duration;

use process_wrap::std::{CommandWrap, ProcessSession};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{Pid, Signal, kill_process};

use super::*;

const WHEEL_DOWN: &str = "\x1b[<65;10;10M";
const REDRAW: &str = "\x0c";

/// Asks for large frames and reads none, until the game waits for room in the terminal.
fn fill_with_frames(pty: &mut Pty) {
    let terminal = pty.open_terminal();
    let has_room = || {
        let moment = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
        poll(&mut [PollFd::new(&terminal, PollFlags::OUT)], Some(&moment)) == Ok(1)
    };
    // The frame that fills it may still fit, so the game is asked for several more.
    let mut times_full = 0;
    for _ in 0..2000 {
        times_full = if has_room() { 0 } else { times_full + 1 };
        if times_full == 10 {
            return;
        }
        pty.send(REDRAW);
        thread::sleep(Duration::from_millis(5));
    }
    panic!("the terminal never filled");
}

#[test]
fn a_spun_wheel_or_a_held_key_gets_few_frames_and_every_event_counts() {
    let home = Home::new();
    home.write("board.txt", &format!("400 1 200\n{}", "1\n".repeat(400)));
    home.write("game.txt", &format!("1 1 200\n1\n{}", "1 1 E\n1 1\n".repeat(200)));
    home.write("combo.txt", &"LR".repeat(500));
    for (file, event, end) in [
        ("board.txt", DOWN, "[301,1]"),
        ("board.txt", WHEEL_DOWN, "[400,1]"),
        ("game.txt", RIGHT, "Step 300 of"),
        ("game.txt", WHEEL_DOWN, "Step 300 of"),
        ("combo.txt", RIGHT, "Step 300 of"),
        ("combo.txt", WHEEL_DOWN, "Step 300 of"),
    ] {
        let mut pty = home.run(file);
        pty.expect("? help").resize(200, 50).send(&event.repeat(300)).expect(end);
        let frames = String::from_utf8_lossy(&pty.output).matches("\x1b[?2026h").count();
        assert!(frames < 100, "{frames} frames in {file}");
    }
}

#[test]
fn a_signal_does_not_wait_behind_queued_input() {
    let home = Home::new();
    let mut pty = home.run("edit");
    // Each `d` makes a million heights, and the save after the last must never happen.
    let keys = format!("n1000x1000\r{}slate.txt\r", "d".repeat(4000));
    pty.expect("Editor").send(&keys).expect("1000x1000").signal(Signal::TERM).exit();
    assert!(!home.path("late.txt").exists());
}

#[test]
fn a_signal_ends_a_game_whose_terminal_is_not_reading_and_skips_the_queued_input() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = Home::new();
        home.write("board.txt", BOARD);
        // A shell leads the session and stays, because on macOS the leader cannot exit until its
        // output has been read, and this test must read nothing until topple has ended.
        let script = r#"exec 2> /dev/null
            /bin/sh -c 'echo $$ > pid; exec "$TOPPLE" play board.txt'
            echo $? > status
            exec /bin/sleep 600"#;
        let mut pty = home.shell(script, true);
        pty.expect("Push any").send("\r").send(RIGHT).expect("Raise a");
        fill_with_frames(&mut pty);
        // If this were handled, it would take the move back.
        pty.send(&format!("{}u", WHEEL_DOWN.repeat(100)));
        kill_process(Pid::from_raw(home.wait_for_number("pid")).unwrap(), signal).unwrap();
        assert_eq!(home.wait_for_number("status"), 128 + signal.as_raw());
        pty.until("a restored terminal", |pty| pty.is_restored());
        assert!(home.read(&home.autosaves("games")[0]).contains("3 1 1 2\n1 1 E\n"));
    }
}

#[test]
fn a_terminal_that_was_left_in_non_blocking_mode_gets_all_the_output() {
    for args in ["play --size 60x60", "generate --size 300x300"] {
        let home = Home::new();
        let mut pty = home.shell("exec /bin/sleep 600", true);
        let terminal = pty.resize(250, 70).open_terminal();
        fcntl_setfl(&terminal, OFlags::NONBLOCK).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_topple"));
        command.args(args.split(' ')).env_clear().env("HOME", home.path(""));
        command.stdin(terminal.try_clone().unwrap()).stdout(terminal);
        // Without a session of its own, topple would take its size from the developer's window.
        let mut topple = CommandWrap::from(command).wrap(ProcessSession).spawn().unwrap();
        // The terminal fills up in this time.
        thread::sleep(Duration::from_millis(300));
        pty.until("the output", |pty| pty.output.len() > 20_000).send("q");
        pty.until("the end", |_| topple.try_wait().unwrap().is_some());
        assert!(topple.wait().unwrap().success(), "{args}");
    }
}

#[test]
fn a_terminal_of_no_size_is_80_by_24_until_it_has_one() {
    let home = Home::new();
    let mut pty = home.shell("/bin/stty rows 0 cols 0; exec \"$TOPPLE\" play", true);
    pty.expect("? help").expect("Round 1 of 6").resize(30, 8).expect("40x12");
}

#[test]
fn without_an_alternate_screen_the_last_frame_is_cleared() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    pty.send("q").exit();
    let output = String::from_utf8_lossy(&pty.output).replace("\x1b[?1049", "\x1b[?9999");
    let mut plain = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    plain.process(output.as_bytes());
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn input_that_comes_while_quitting_does_not_reach_the_shell() {
    let home = Home::new();
    let mut pty = home.shell("\"$TOPPLE\" play; echo ready; read line; echo \"got($line)\"", true);
    pty.expect("Par ").send(&format!("q{}", WHEEL_DOWN.repeat(1000)));
    pty.expect("ready").send("ls\r").expect("got(ls)");
}

#[test]
fn with_no_way_for_keys_to_come_that_is_said() {
    let home = Home::new();
    let mut pty = home.shell("exec \"$TOPPLE\" play < /dev/null", false);
    assert!(pty.expect("no key can reach").exit().exit_code() == 1 && !pty.output.contains(&0x1b));
}

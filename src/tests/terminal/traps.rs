//! What terminals and signals can do to a program.

use rustix::process::Signal;

use super::*;
use crate::GAME;

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

fn assert_saved(home: &Home) {
    assert!(home.read(&home.autosaves("games")[0]).contains("1 1 E\n"));
}

#[test]
fn each_signal_saves_the_game_and_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let home = Home::new();
        let mut pty = attack_once(&home, "");
        assert!(!pty.is_restored());
        assert!(pty.signal(signal).exit().signal().is_some());
        assert!(pty.is_restored(), "{signal:?}");
        assert_saved(&home);
    }
}

#[test]
fn ctrl_c_quits_even_while_typing() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    assert!(pty.send("sname\x03").exit().success() && pty.is_restored());
}

#[test]
fn closing_the_window_ends_the_game_with_or_without_sighup() {
    for controlling in [true, false] {
        let home = Home::new();
        home.write("board.txt", BOARD);
        let mut pty = home.shell("exec \"$TOPPLE\" board.txt", controlling);
        let status = pty.expect("Push any").send("\rl").expect("Raise a").hang_up().exit();
        assert!(
            status.exit_code() <= 1
                && status.signal().is_none_or(|name| name.starts_with("Hangup")),
            "{status:?}"
        );
        assert_saved(&home);
    }
}

#[test]
fn suspending_gives_the_terminal_back_and_resuming_redraws() {
    let home = Home::new();
    let mut pty =
        home.shell("set -m; \"$TOPPLE\" combo 1LKR; echo at the shell; read line; fg", true);
    assert!(pty.expect("Step 0").send(RIGHT).send("\x1a").expect("at the shell").is_restored());
    pty.send("\r").expect("Step 1 of 4").send(RIGHT).expect("Step 2 of 4").send("q");
    assert!(pty.exit().success() && pty.is_restored());
}

#[test]
fn sigtstp_restores_too() {
    let home = Home::new();
    let script = r#"set -m; sh -c 'echo $$ > pid; exec "$TOPPLE" combo 1LKR'; echo at the shell; read line; fg"#;
    let mut pty = home.shell(script, true);
    pty.expect("Step 0");
    let pid = rustix::process::Pid::from_raw(home.wait_for_number("pid")).unwrap();
    rustix::process::kill_process(pid, Signal::TSTP).unwrap();
    assert!(pty.expect("at the shell").is_restored());
    pty.send("\r").expect("Step 0").send("q").exit();
}

#[test]
fn a_paste_is_text_and_not_keys() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    pty.paste("q\ru\r")
        .expect("pasted text:1:1")
        .send("\rs")
        .paste("q\n.txt")
        .expect("q .txt")
        .send("\r")
        .expect("Saved");
    pty.paste(&GAME.replace('\n', "\r")).expect("Step 0 of 6");
    pty.paste(&"LR".repeat(100_000)).expect("Step 0 of 200000");
}

#[test]
fn no_key_of_a_long_burst_is_lost() {
    Home::new()
        .run("combo")
        .expect("An example")
        .send(&format!("e{}", "LR1".repeat(1000)))
        .expect("Step 3000 of 3000");
}

#[test]
fn piped_input_is_the_scenario_and_the_terminal_has_the_keys() {
    let home = Home::new();
    home.write("game.txt", GAME);
    home.shell("\"$TOPPLE\" < game.txt", true)
        .expect("Step 0 of 6")
        .send(END)
        .expect("Final score: 8.")
        .send("q")
        .exit();
}

#[test]
fn any_resize_is_survived() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    pty.resize(30, 8)
        .expect("40x12")
        .resize(0, 0)
        .send("l")
        .resize(1, 1)
        .send("h")
        .resize(40, 12)
        .expect("Raise a");
}

#[test]
fn escape_codes_in_a_name_are_shown_and_not_sent() {
    let home = Home::new();
    let mut pty = attack_once(&home, "--name2 '\x1b]0;x\x07'");
    pty.expect(r"\u{1b}]0;x\u{7}");
    assert!(!pty.output.contains(&7));
}

#[test]
fn no_color_sets_no_colour_and_keeps_reverse() {
    let home = Home::new();
    let mut pty = home.shell("NO_COLOR=1 exec \"$TOPPLE\" play", true);
    let screen = pty.expect("? help").screen();
    let cells: Vec<_> =
        (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col))).collect();
    assert!(
        cells.iter().all(|cell| (cell.fgcolor(), cell.bgcolor())
            == (vt100::Color::Default, vt100::Color::Default))
    );
    assert!(cells.iter().any(|cell| cell.inverse()));
}

#[test]
fn a_cursor_move_redraws_its_previews_and_no_more() {
    let home = Home::new();
    let mut pty = home.run("play --seed 1");
    pty.expect("Par ");
    for (key, cell) in [("l", "[1,2]"), ("j", "[2,2]"), ("h", "[2,1]"), ("k", "[1,1]")] {
        pty.until("the end of a frame", |pty| pty.output.ends_with(END_OF_FRAME)).output.clear();
        pty.send(key)
            .expect(cell)
            .until("the end of a frame", |pty| pty.output.ends_with(END_OF_FRAME));
        assert!(pty.output.len() <= 720, "{} bytes", pty.output.len());
    }
}

#[test]
fn an_unknown_sequence_or_alt_with_a_bracket_stalls_nothing() {
    let home = Home::new();
    let mut pty = home.run("combo 1LKR");
    pty.expect("Step 0").send("\x1b[?1;2$y\x1b]+").expect("4/s").resize(30, 8).expect("40x12");
}

#[test]
fn ctrl_c_gets_out_of_a_paste_that_never_ends() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    assert!(pty.send("\x1b[200~3\nLR").send("\x03").exit().success() && pty.is_restored());
}

#[test]
fn ctrl_z_does_not_freeze_without_job_control_and_a_suspended_game_can_be_killed() {
    let home = Home::new();
    home.run("combo 1LKR").expect("Step 0").send("\x1a").send(RIGHT).expect("Step 1");
    let script = "set -m; \"$TOPPLE\" combo 1LKR; kill %1; kill -CONT %1; while kill -0 %1; do jobs; done; echo gone";
    assert!(home.shell(script, true).expect("Step 0").send("\x1a").expect("gone").is_restored());
}

#[test]
fn ctrl_l_redraws_the_keypad_accepts_and_frames_are_synchronized_with_no_idle_motion() {
    let home = Home::new();
    let mut pty = home.run("");
    pty.expect("Lessons").send("\x1bOM").expect("Par ");
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    pty.output.clear();
    pty.send("\x0c").until("a whole frame", |pty| {
        let output = String::from_utf8_lossy(&pty.output);
        output
            .split_once("\x1b[?2026h")
            .is_some_and(|(_, frame)| frame.contains("Dominoes") && frame.ends_with("\x1b[?2026l"))
    });
}

#[test]
fn plain_terminals_get_ascii_and_a_dumb_one_a_message() {
    let home = Home::new();
    assert!(
        home.shell("TERM=linux exec \"$TOPPLE\" play", true).expect("? help").output.is_ascii()
    );
    let mut pty = home.shell("TERM=dumb exec \"$TOPPLE\"", true);
    assert!(pty.expect("TERM=dumb").exit().exit_code() == 1 && !pty.output.contains(&0x1b));
}

#[test]
fn a_theme_in_the_settings_wins_over_no_color() {
    let home = Home::new();
    home.write(".config/topple/settings.toml", "theme = \"dark\"");
    let mut pty = home.shell("NO_COLOR=1 exec \"$TOPPLE\"", true);
    assert_ne!(pty.expect("? help").screen().cell(0, 0).unwrap().bgcolor(), vt100::Color::Default);
}

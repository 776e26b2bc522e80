//! No game is ever lost.

use rustix::process::Signal;

use super::*;

fn wait_for_autosaves(pty: &mut Pty, home: &Home, count: usize, holding: &str) {
    pty.until("the autosave", |_| {
        home.autosaves("games").iter().filter(|path| home.read(path).contains(holding)).count()
            == count
    });
}

#[test]
fn continue_after_a_kill_has_the_history_the_undone_moves_and_the_names() {
    let home = Home::new();
    let mut pty = attack_once(&home, "--name2 수비왕");
    wait_for_autosaves(pty.send("\ru"), &home, 1, "undone");
    pty.signal(Signal::KILL).exit();

    let mut pty = home.run("");
    pty.expect("Continue").send("c").expect("수비왕  Raise").send("r").expect("Round 2 of 2");
    pty.send("uu").expect("Score 0").send("q").exit();
    assert_eq!(home.autosaves("games").len(), 1);
}

#[test]
fn two_instances_keep_their_own_games() {
    let home = Home::new();
    let mut first = attack_once(&home, "--name1 First");
    let mut second = attack_once(&home, "--name1 Second");
    wait_for_autosaves(&mut second, &home, 2, "1 1 E");
    home.run("").expect("Play").send("c").expect("no unfinished game");
    first.send("q").exit();
    second.send("q").exit();
    home.run("")
        .expect("Continue")
        .send("o")
        .send(END)
        .expect("First v Player 2")
        .expect("Second v Player 2");
}

#[test]
fn a_new_game_does_not_replace_an_unfinished_one() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    pty.send("\x1b").expect("Continue").send("\r\rl").expect("Leg 1 of 2").send("q").exit();
    assert_eq!(home.autosaves("games").len(), 2);
}

#[test]
fn a_damaged_autosave_is_set_aside_and_reported() {
    let home = Home::new();
    home.write(".local/state/topple/games/1.txt", "3 4 2\n2 1 \0\0\0");
    home.run("").expect("A damaged autosave was set aside").send("\r").expect("Push any");
    assert_eq!(home.read(&home.autosaves("damaged")[0]), "3 4 2\n2 1 \0\0\0");
}

#[test]
fn a_home_that_cannot_be_written_is_warned_of_once() {
    let home = Home::new();
    // A file in the way stops even the superuser, whom permissions would not.
    home.write(".local", "");
    home.write("board.txt", BOARD);
    let mut pty = home.run("board.txt");
    pty.expect("Push any").send("\rl").expect("Autosave is off").send("\r").expect("Round 2 of 2");
    pty.save_as("kept.txt").expect("Saved to").send("q");
    assert!(pty.exit().success());
    assert_eq!(String::from_utf8_lossy(&pty.output).matches("Autosave").count(), 1);
    assert!(home.read("kept.txt").contains("1 1 E\n1 1\n"));
}

#[test]
fn saving_over_a_file_asks_first_and_a_bad_path_keeps_the_game() {
    let home = Home::new();
    home.write("old.txt", "precious");
    let mut pty = attack_once(&home, "");
    pty.save_as("no/such/folder.txt").expect("cannot write no/such/folder.txt");
    pty.save_as("old.txt").expect("Replace it?").send("nj").expect("[2,1]");
    assert_eq!(home.read("old.txt"), "precious");
    pty.save_as("old.txt").send("y").expect("Saved to old.txt");
    assert!(home.read("old.txt").starts_with(BOARD));
}

#[test]
fn recording_over_a_file_asks_first() {
    let home = Home::new();
    home.write("old.txt", "precious");
    home.run("play --record old.txt")
        .expect("Replace it?")
        .send("n\rl")
        .expect("Raise a")
        .send("q")
        .exit();
    assert_eq!(home.read("old.txt"), "precious");
}

#[test]
fn a_bad_settings_file_is_warned_of_and_left_alone() {
    let home = Home::new();
    home.write(".config/topple/settings.toml", "theme = pink");
    home.run("")
        .expect("The settings file is left as it is")
        .send(",jl")
        .expect("언어")
        .send("q")
        .exit();
    assert_eq!(home.read(".config/topple/settings.toml"), "theme = pink");
}

#[test]
fn continue_is_offered_after_a_launch_into_the_combo_screen() {
    let home = Home::new();
    attack_once(&home, "").send("q").exit();
    home.run("combo 1LR").expect("Step 0").send("\t").expect("Continue");
}

#[test]
fn a_typed_combo_is_there_at_the_next_start_even_after_a_signal() {
    let home = Home::new();
    home.run("combo")
        .expect("An example")
        .send("1LSKR")
        .expect("Step 5 of 5")
        .signal(Signal::TERM)
        .exit();
    home.run("combo 12").expect("of 2").send("q").exit();
    home.run("").expect("Play").send("\t").expect("3 at the end");
}

#[test]
fn a_limit_on_file_size_is_a_failed_write_and_quitting_then_asks() {
    let home = Home::new();
    let mut pty = home.shell("ulimit -f 0; exec \"$TOPPLE\" play", true);
    pty.expect("Push any").send("\rl").expect("Autosave is off").send("q").expect("would be lost");
    assert!(pty.send("y").exit().success() && pty.is_restored());
    assert_eq!(std::fs::read_dir(home.path(".local/state/topple/games")).unwrap().count(), 0);
}

#[test]
fn the_state_folder_is_private_and_a_dead_game_leaves_no_lock() {
    let home = Home::new();
    let mut pty = attack_once(&home, "");
    wait_for_autosaves(&mut pty, &home, 1, "1 1 E");
    pty.signal(Signal::KILL).exit();
    home.run("").expect("Continue").send("q").exit();
    let state = home.path(".local/state/topple");
    assert_eq!(std::fs::read_dir(state.join("games")).unwrap().count(), 1);
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&state.metadata().unwrap()) & 0o777, 0o700);
}

#[test]
fn recording_to_the_file_being_played_asks_only_if_words_would_be_lost() {
    let home = Home::new();
    let titled = format!("My board\n{BOARD}# tricky\n");
    home.write("g.txt", &titled);
    home.run("play g.txt --record g.txt")
        .expect("comments")
        .send("n\rl")
        .expect("Raise a")
        .send("q")
        .exit();
    assert_eq!(home.read("g.txt"), titled);
    attack_once(&home, "--record board.txt").send("q").exit();
    assert!(home.read("board.txt").contains("1 1 E"));
}

#[test]
fn continue_goes_on_recording_and_a_second_window_does_not() {
    let home = Home::new();
    attack_once(&home, "--record out.txt").send("q").exit();
    let mut first = home.run("");
    first
        .expect("Continue")
        .send("c\r")
        .until("the recording", |_| home.read("out.txt").contains("1 1 E\n1 1\n"));
    home.run("play --record ./out.txt")
        .expect("Replace it?")
        .send("y")
        .expect("another window")
        .send("\rlq")
        .exit();
    assert!(home.read("out.txt").starts_with(BOARD));
}

#[test]
fn an_editor_draft_outlives_a_signal_and_ctrl_c_at_a_question_until_it_is_saved() {
    let home = Home::new();
    home.run("edit")
        .expect("Editor")
        .send("n1x2\r4")
        .expect("Classic 1x2")
        .signal(Signal::TERM)
        .exit();
    home.run("edit").expect("last time").send("55q").expect("Quit anyway?").send("\x03").exit();
    home.run("edit").expect("last time").save_as("b.txt").expect("Saved").send("q").exit();
    assert!(home.read("b.txt").ends_with("\n5 5\n"));
    assert!(home.autosaves("").is_empty());
}

#[test]
fn quitting_asks_nothing_if_the_recording_has_what_the_autosave_lacks() {
    let home = Home::new();
    home.write(".local", "");
    home.write("board.txt", BOARD);
    let mut pty = home.run("play board.txt --record out.txt");
    assert!(pty.expect("Par ").send("\rl").expect("Autosave is off").send("q").exit().success());
    assert!(home.read("out.txt").contains("1 1 E"));
}

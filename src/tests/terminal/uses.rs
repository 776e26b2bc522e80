//! What people come for, from launch to quit.

use super::*;
use crate::GAME;

#[test]
fn a_hot_seat_match_is_played_and_recorded() {
    let home = Home::new();
    let mut pty = attack_once(&home, "--legs 2 --name1 Left --name2 Right --record match.txt");
    pty.send("\r\r").send(UP).expect("Right  attacks next");
    let start_second_leg = "\r";
    let go_to_2_4 = "jlll";
    let push_west = "\rh";
    let raise_it = "\r";
    let push_it_north = "\rk";
    let second_leg = [start_second_leg, go_to_2_4, push_west, raise_it, push_it_north].concat();
    pty.send(&second_leg).expect("Right wins!").send("q");
    assert!(pty.exit().success() && pty.is_restored());
    let recorded = home.read("match.txt");
    assert!(
        recorded.starts_with(&format!("{BOARD}1 1 E\n1 1\n1 1 N\n1 1\n# topple-format: 3\n")),
        "{recorded}"
    );
    assert!(recorded.ends_with("# leg-2: 2 4 W, 2 4, 2 4 N, 2 4\n"), "{recorded}");
    assert_eq!(home.read("board.txt"), BOARD);
}

#[test]
fn enter_on_the_start_screen_begins_the_default_match() {
    let home = Home::new();
    home.run("").expect("Lessons").send("\r").expect("Leg 1 of 2   Round 1 of 6").expect("Par ");
    home.run("play --seed 1").expect("Round 1 of 8");
}

#[test]
fn names_and_the_opponent_are_remembered_for_deals() {
    let home = Home::new();
    home.run("play --deal 9 --name1 Left --p2 tough").expect("Deal 9 ").send("q").exit();
    home.run("").expect("< Tough >");
    home.run("play").expect("Left").expect("Tough");
    home.run("play --size 3x3").expect("Player 2");
}

#[test]
fn a_scenario_file_replays_to_its_score() {
    let home = Home::new();
    home.write("game.txt", GAME);
    home.run("game.txt")
        .expect("Step 0 of 6")
        .send(RIGHT)
        .expect("+3")
        .send(END)
        .expect("Final score: 8.");
}

#[test]
fn the_picker_opens_examples_and_files_and_explains_a_bad_one() {
    let home = Home::new();
    home.write("tests/bad.txt", "3\n1X2");
    home.write("tests/good.txt", GAME);
    let mut pty = home.run("");
    pty.expect("Play").send("o").send(END).send(UP).send("\r").expect("Step 0 of 243");
    pty.send("o\r").expect("good.txt").expect("Dominoes ").send("\r").expect("bad.txt:2:2");
    pty.send("\r").send(DOWN).send("\r").expect("Step 0 of 6").expect("good.txt");
}

#[test]
fn a_combo_steps_to_its_break() {
    let home = Home::new();
    home.run("combo 1LKR").expect("Step 0 of 4").send(&RIGHT.repeat(3)).expect("K breaks it");
    home.run("combo 123").expect("0 of 3");
}

#[test]
fn the_computer_replies() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home.run("play board.txt --p2 hard").expect("Push any").send("\rl").expect("Round 2 of 2");
}

#[test]
fn a_round_is_played_by_mouse() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    let mut pty = home.run("board.txt --reduced-motion");
    pty.click("4 S").click("+4").click("4 F").expect("Round 2").click("Combo").expect("An example");
}

#[test]
fn a_board_is_made_saved_and_played_in_the_editor() {
    let home = Home::new();
    let mut pty = home.run("edit");
    let resize = "n2x2\r";
    let set_one_round = "a1\r";
    let type_heights = "2341";
    let play_and_push_east = "p\rl";
    pty.expect("Editor").send(&[resize, set_one_round, type_heights].concat());
    pty.expect("Perfect play scores 2.").save_as("mine.txt").expect("Saved to mine.txt");
    pty.send(play_and_push_east).expect("Score 2");
    assert_eq!(home.read("mine.txt"), "2 2 1\n2 3\n4 1\n");
}

#[test]
fn settings_are_remembered_and_flags_win() {
    let home = Home::new();
    home.run("--ascii").expect("Play").send(",jl").expect("언어");
    assert_eq!(home.read(".config/topple/settings.toml"), "lang = \"ko\"\n");
    home.run("").expect("게임 시작");
    home.run("--lang en").expect("Play");
    Home::new().shell("LANG=ko_KR.UTF-8 exec \"$TOPPLE\"", true).expect("게임 시작");
}

#[test]
fn a_solved_puzzle_is_remembered() {
    let home = Home::new();
    let mut pty = home.run("");
    let list_lessons = "jjjj\r";
    let open_first = "\r";
    let push_2_2_east = "jl\rl";
    pty.expect("Play").send(&[list_lessons, open_first, push_2_2_east].concat());
    pty.expect("Solved!").send("q").exit();
    home.run("").expect("Play").send(list_lessons).expect("✓ Lesson 1");
}

#[test]
fn a_long_solve_shows_progress_and_ctrl_c_prints_its_bounds() {
    let home = Home::new();
    let mut pty = home.shell("\"$TOPPLE\" generate --size 8x8 --rounds 14 --seed 1 > b.txt; exec \"$TOPPLE\" solve b.txt > out.txt", true);
    assert!(pty.expect("Ctrl-C stops").send("\x03").expect("not solved").exit().success());
    assert!(home.read("out.txt").contains(".."));
}

#[test]
fn a_finished_puzzle_is_played_again_from_its_set_up() {
    let home = Home::new();
    home.write("puzzle.txt", &format!("{GAME}# topple-format: 1\n# reach: 9\n# given: 2\n"));
    home.run("play puzzle.txt").expect("Round 2 of 3").send("u").expect("nothing to undo");
}

#[test]
fn a_wrong_answer_is_shown_on_the_board() {
    let home = Home::new();
    let mut pty = home.run(&format!(
        "check domino -- {} shorter-reach-replaces-longer",
        crate::solution().display()
    ));
    pty.expect("[Y/n]").send("\r").expect("The edge stops it.").expect("cells wrong.").expect("✗");
    assert_eq!(pty.send("q").exit().exit_code(), 3);
}

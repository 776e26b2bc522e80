//! Each piece of work has one owner, and is never lost unasked.

use super::play::{STRONG_LEG, WEAK_LEG};
use super::*;
use crate::domino::{Level, Seat};
use crate::scenario::bundled;
use crate::session::{Document, Source};
use crate::store::autosave::Kind;
use crate::store::habits::Habits;
use crate::store::recording::Recording;

/// A driver whose state folder cannot be made.
fn unwritable(text: &str) -> Driver {
    let home: Home = tempfile::tempdir().unwrap().into();
    fs::write(home.path().join("state"), "").unwrap();
    Driver::at(&home, open(scenario(text)), Settings::default())
}

#[test]
fn editing_another_board_leaves_a_draft_alone() {
    let mut driver = Driver::new(editor_with("1 2 1\n1 1"));
    driver.keys("43");
    let mut driver = driver.restart(editor_with("1 3 1\n1 1 1"));
    driver.keys("5u");
    driver.restart(Place::Draft).shows("last time").shows("4 S").shows("Classic 1x2");
}

#[test]
fn two_windows_each_keep_their_drafts_and_the_list_offers_them() {
    let mut first = Driver::new(editor_with("1 2 1\n1 1"));
    first.keys("4<Tab>1LR");
    let mut second = first.beside(editor_with("1 3 1\n1 1 1"));
    second.keys("5<Tab>").shows("An example").keys("SK").flush();
    drop(second);
    let mut driver = first.restart(START);
    driver.keys("o").rest();
    for draft in ["Dominoes 1x2", "Dominoes 1x3", "Combo of 3", "Combo of 2"] {
        driver.think().think().think().think().shows(&format!("Draft: {draft}"));
    }
    driver.click("Draft: Dominoes 1x2").shows("4 S").shows("Editor");
}

#[test]
fn two_windows_both_add_to_the_habits() {
    let mut first = Driver::start();
    let mut second = first.beside(START);
    let (type_name, play_from_first_row) = ("Ann<Enter>", "<Home><Enter>");
    first.click("Match options").click("Name").keys(type_name).keys(play_from_first_row);
    let (choose_follow, choose_next_opponent, play) = ("jjl", "kl", "<Enter>");
    second.keys(choose_follow).keys(choose_next_opponent).keys(play);
    let state = first.home.path().join("state");
    let terms = Habits::load(&state).terms(0);
    assert_eq!(
        (&*terms.player(Seat::One).name, terms.player(Seat::Two).level),
        ("Ann", Level::Easy)
    );
    assert!(!fs::read_to_string(state.join("habits.json")).unwrap().contains("[]"));
}

#[test]
fn the_drafts_and_habits_of_format_2_still_open() {
    let home: Home = tempfile::tempdir().unwrap().into();
    fs::create_dir(home.path().join("state")).unwrap();
    for (name, text) in [
        ("draft-board.txt", include_str!("../../tests/fixtures/state-2/draft-board.txt")),
        ("draft-combo.txt", include_str!("../../tests/fixtures/state-2/draft-combo.txt")),
        ("habits.json", include_str!("../../tests/fixtures/state-2/habits.json")),
    ] {
        fs::write(home.path().join("state").join(name), text).unwrap();
    }
    let mut driver = Driver::at(&home, Place::Draft, Settings::default());
    driver.shows("Classic 2x3").keys("<Tab>").shows("3 at the end").keys("<Tab><Esc><Enter>");
    driver.shows("가람").shows("Tough");
}

#[test]
fn saving_one_document_does_not_make_another_safe() {
    let mut driver = unwritable(MATCH);
    driver.keys("<S-Right>").flush().shows("Autosave is off");
    driver
        .keys("<Tab>1<Enter>")
        .save_as("w", "c.txt")
        .shows("Saved")
        .keys("q")
        .shows("would be lost");
    assert!(driver.keys("n<Tab>").save_as("s", "g.txt").keys("q").has_quit);
}

#[test]
fn a_game_that_is_not_autosaved_is_neither_closed_nor_replaced_unasked() {
    let mut driver = unwritable(MATCH);
    driver.keys("<S-Right>").flush().keys("<Esc>").shows("lost. Leave").keys("n");
    driver.paste("1 1 1\n1").keys("<Esc>").shows("1 F").keys("<Esc>y").shows("Lessons");
}

#[test]
fn a_combo_that_is_replaced_stays_a_draft_or_is_asked_about() {
    let mut driver = Driver::start();
    driver.keys("<Tab>1LR");
    let mut driver = driver.restart(START);
    driver.keys("<Tab>").shows("of 3").paste("SK");
    driver
        .restart(START)
        .keys("o")
        .rest()
        .think()
        .think()
        .think()
        .shows("Combo of 3")
        .shows("Combo of 2");
    unwritable("LR").keys("1<Enter>").paste("2\nSK").keys("q").shows("would be lost");
}

#[test]
fn a_move_that_is_made_while_saving_stays_in_the_autosave() {
    let mut driver = Driver::open(&format!("{MATCH}# player-2: hard"));
    driver.keys("<S-Right>s").think().wait(Duration::from_secs(5)).save_as("", "g.txt");
    assert_eq!(driver.latest_autosave().record.moves().len(), 2);
}

#[test]
fn the_tally_of_a_series_outlives_the_window() {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG).rest().keys("<Enter>");
    driver.restart(START).keys("c").shows("won 1");
}

#[test]
fn neither_a_retry_nor_an_untouched_puzzle_takes_over_continue() {
    let mut driver = Driver::open(MATCH);
    let (analyse, step_on, try_a_push, leave) = ("v", "r", "<S-Down>", "<Esc><Esc><Esc>");
    driver.keys(WEAK_LEG).keys(analyse).think().keys(step_on).keys(try_a_push).keys(leave);
    let mut driver = driver.restart(open(bundled::puzzles().nth(1).unwrap().1));
    driver.keys("i").think().keys("<Esc>c").shows("Swap roles!");
    assert_eq!(
        fs::read_dir(driver.home.path().join("state/games")).unwrap().count(),
        2,
        "one and its lock"
    );
}

#[test]
fn continue_finds_a_game_that_another_window_has_let_go() {
    let mut first = Driver::open(MATCH);
    let mut second = first.keys("<S-Right>").beside(START);
    second.keys("c").shows("no unfinished game");
    drop(first);
    second.keys("c").shows("defends");
}

#[test]
fn a_recording_that_is_a_move_behind_is_still_ours_and_another_game_is_not() {
    for (earlier, format, is_ours) in
        [("1 1 E\n", 3, true), ("1 1 E\n", 1, true), ("1 2 E\n", 3, false)]
    {
        let home: Home = tempfile::tempdir().unwrap().into();
        let path = home.path().join("out.txt");
        let recording = Some(Recording::to(path.clone(), None));
        let place = Place::Play(game(MATCH), Document::new(Kind::Game), recording);
        let mut driver = Driver::at(&home, place, Settings::default());
        driver.keys("<S-Right><Enter>").flush();
        let behind = fs::read_to_string(&path).unwrap().replace("1 1 E\n1 1\n", earlier);
        fs::write(&path, behind.replace("format: 3", &format!("format: {format}"))).unwrap();
        let screen = driver.restart(START).keys("c").screen();
        assert_eq!(screen.contains("Replace it?"), !is_ours, "{screen}");
    }
}

#[test]
fn the_title_names_what_is_shown() {
    let mut driver = Driver::start();
    driver.paste(&format!("{FINISHED}\nCase 2\n3\nLR1")).keys("<Enter>]").shows("pasted text 2/2");
    driver.keys("<Tab>").shows("pasted text 1/2").keys("<Tab>").paste("SK").lacks("pasted text");
    driver.keys("u").shows("pasted text 2/2").keys("y").lacks("pasted text");
}

#[test]
fn a_click_on_the_name_in_the_editor_lists_the_cases() {
    let cases = crate::scenario::read(MATCH.as_bytes(), crate::scenario::Needs::Board).unwrap();
    let place = Place::edit(game(MATCH), Some(Source::new("b.txt", cases)));
    Driver::new(place).click("b.txt").shows("Cases in b.txt");
}

#[test]
fn the_title_takes_the_name_of_a_save() {
    for text in [MATCH, FINISHED] {
        Driver::start()
            .paste(text)
            .save_as("s", "new.txt")
            .keys("j")
            .shows("new.txt")
            .lacks("pasted text");
    }
    Driver::open("LR").save_as("w", "new.txt").keys("<Right>").shows("new.txt");
}

#[test]
fn a_save_keeps_the_way_to_the_other_cases_and_asks_before_it_replaces_a_file() {
    let mut driver = Driver::start();
    driver.paste(&format!("{FINISHED}\nCase 2\n3\nLR1")).keys("<Enter>").save_as("s", "new.txt");
    let path = driver.home.path().join("new.txt");
    driver.keys("]").shows("Step 0 of 3");
    for (answer, start) in [("n", "3 4 3"), ("y", "3\nLR1")] {
        driver
            .keys("w")
            .paste(path.to_str().unwrap())
            .keys("<Enter>")
            .shows("Are you sure")
            .keys(answer);
        assert!(fs::read_to_string(&path).unwrap().starts_with(start));
    }
}

//! Pastes with several cases, dropped files, and the picker.

use super::*;

fn start() -> Driver {
    Driver::with(Place::Start, Settings::default())
}

#[test]
fn several_cases_are_listed_and_a_key_moves_between_them() {
    let mut driver = start();
    driver.paste(&format!("{FINISHED}\nCase 2\n3\nLR1\nAnswer: 9\nCase 3\n3\nLX1"));
    driver
        .shows("Dominoes 3x4, R=3")
        .shows("answer 8")
        .shows("answer 2, not as given")
        .shows("error");
    driver.keys("<Enter>").shows("pasted text 1/3").shows("Step 0 of 6");
    driver.keys("]").shows("2/3").shows("Step 0 of 3").shows("the text gives 9");
    driver
        .keys("]")
        .shows("LX1")
        .keys("<Esc>]")
        .shows("1/3")
        .keys("t")
        .shows("Cases in pasted text");
}

#[test]
fn an_error_in_a_paste_shows_its_line() {
    start().paste("1 2 1\n1 7").shows("2 | 1 7").shows("^");
}

#[test]
fn a_dropped_file_is_opened_by_its_path() {
    start().paste("'/games/my test.txt' ").shows("/games/my test.txt:3:1");
}

#[test]
fn the_picker_reads_only_what_it_shows_and_describes_it() {
    let mut driver = start();
    driver.keys("o");
    assert_eq!(driver.peeked, [] as [PathBuf; 0]);
    driver
        .rest()
        .shows("Player 1 v Player 2  8")
        .shows("2026-01-02 03:04")
        .shows("2 cases")
        .shows("2 1 3 1");

    let mut driver = start();
    driver.size = (40, 12);
    driver.keys("o<End>");
    driver.peeked.clear();
    assert_eq!(driver.rest().peeked, [] as [PathBuf; 0]);
}

#[test]
fn a_saved_game_is_deleted_only_after_a_yes() {
    let is_deleted =
        |driver: &Driver| driver.effects.iter().any(|effect| matches!(effect, Effect::Delete(..)));
    let mut driver = start();
    assert!(!is_deleted(
        driver.keys("od").shows("Delete this game").keys("njd").shows("Only a saved game")
    ));
    assert!(is_deleted(driver.keys("kdy")));
}

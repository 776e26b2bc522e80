//! Pastes with several cases, dropped files, and the picker.

use super::*;

#[test]
fn several_cases_are_listed_and_a_key_moves_between_them() {
    let mut driver = Driver::start();
    driver.paste(&format!("{FINISHED}\nCase 2\n3\nLR1\nAnswer: 9\nCase 3\n3\nLX1"));
    driver
        .shows("Dominoes 3x4, R=3")
        .shows("answer 8")
        .shows("answer 2, not as given")
        .shows("error");
    driver.keys("<Enter>").shows("pasted text 1/3").shows("Step 0 of 6");
    driver.keys("]").shows("2/3").shows("Step 0 of 3").shows("the text gives 9");
    driver.keys("]").shows("found `X`").shows("1/3").keys("t").shows("Cases in pasted text");
}

#[test]
fn an_error_in_a_paste_shows_its_line() {
    Driver::start().paste("1 2 1\n1 7").shows("2 | 1 7").shows("^");
}

#[test]
fn a_dropped_file_is_opened_by_its_path() {
    let mut driver = Driver::start();
    let path = driver.home.path().join("my test.txt");
    fs::write(&path, "1 2 1\n1 1\n0 1 E").unwrap();
    driver.paste(&format!("'{}' ", path.display())).shows("test.txt:3:1");
}

#[test]
fn the_picker_reads_only_what_it_shows_and_describes_it() {
    let mut driver = Driver::start();
    driver.pick_from_examples().rest().think().think().think();
    driver
        .shows("Player 1 v Player 2  8")
        .shows("2026-01-02 03:04")
        .shows("2 cases")
        .shows("2 1 3 1");

    let mut driver = Driver::start();
    driver.size = (40, 12);
    assert!(
        driver.pick_from_examples().keys("<End>").think().think().rest().tasks.take().is_empty()
    );
    driver.keys("<Home>").shows("...");
}

#[test]
fn a_saved_game_is_deleted_only_after_a_yes() {
    let mut driver = Driver::start();
    let path = driver.home.path().join("saved.txt");
    driver
        .pick_from_examples()
        .keys("d")
        .shows("Delete this")
        .keys("njd")
        .shows("Only a saved game");
    assert!(path.exists());
    driver.keys("kdy").lacks("2026-01-02");
    assert!(!path.exists());
}

use super::*;

fn editor(text: &str) -> Driver {
    Driver::new(editor_with(text))
}

/// What the editor would write.
fn saved(driver: &mut Driver) -> String {
    driver.save_as("s", "out.txt");
    fs::read_to_string(driver.home.path().join("out.txt")).unwrap()
}

#[test]
fn heights_are_typed_across_rows_and_every_change_can_be_undone() {
    let mut driver = editor("2 2 1\n1 1\n1 1");
    let (type_heights, resize, set_four_rounds) = ("543", "n2x3<Enter>", "a4<Enter>");
    driver.keys(type_heights).keys(resize).keys(set_four_rounds);
    assert_eq!(saved(&mut driver), "2 3 4\n5 4 1\n3 1 1\n");
    assert_ne!(saved(driver.keys("d")), "2 3 4\n5 4 1\n3 1 1\n");
    let (undo_five_times, redo) = ("uuuuu", "r");
    assert_eq!(saved(driver.keys(undo_five_times).keys(redo)), "2 2 1\n5 4\n1 1\n");
}

#[test]
fn the_value_follows_the_board() {
    editor("1 3 1\n1 1 1")
        .rest()
        .think()
        .shows("Perfect play scores 1.")
        .keys("3")
        .rest()
        .think()
        .shows("Perfect play scores 3.");
}

#[test]
fn moves_are_dropped_only_after_asking() {
    let mut driver = editor("1 1 1\n1");
    driver.paste(FINISHED).keys("5").shows("not fit").keys("n");
    assert!(saved(&mut driver).starts_with(FINISHED));
    assert_eq!(saved(driver.keys("5y")), "3 4 3\n5 1 3 1\n1 2 1 4\n3 1 1 2\n");
    assert!(saved(driver.keys("uu")).starts_with(FINISHED));
}

#[test]
fn unsaved_work_survives_a_game_and_is_asked_about_on_quitting() {
    let mut driver = editor("1 2 1\n1 1");
    driver
        .keys("5p")
        .shows("Leg 1 of 2")
        .shows("5 S")
        .keys("<Esc>")
        .shows("Editor")
        .keys("q")
        .shows("not saved");
    assert!(!driver.has_quit);
    assert!(driver.keys("y").has_quit);
}

#[test]
fn a_burst_of_keys_starts_one_search() {
    let mut driver = Driver::new(editor_with(MATCH));
    assert_eq!(driver.think().keys("12345123").rest().tasks.take().len(), 1);
}

const TWO_BOARDS: &str = "1 2 1\n1 1\n# topple-format: 2\n# legs: 2\n# board-2: 4 3\n";

#[test]
fn every_edit_that_can_keeps_the_second_board() {
    for keys in ["5", "5u", "d", "f", "a3<Enter>", "n1x2<Enter>"] {
        assert!(saved(editor(TWO_BOARDS).keys(keys)).contains("# board-2: 4 3"), "{keys}");
    }
}

#[test]
fn a_second_board_or_a_par_is_dropped_only_after_asking_and_one_undo_brings_it_back() {
    let puzzle = "1 2 1\n2 1\n# topple-format: 1\n# reach: 2\n";
    for (text, keys, line) in [(TWO_BOARDS, "n2x2<Enter>", "board-2"), (puzzle, "1", "reach")] {
        let mut driver = editor(text);
        assert!(saved(driver.keys(keys).shows("Drop").keys("n")).contains(line));
        assert!(!saved(driver.keys(keys).keys("y")).contains(line));
        assert!(saved(driver.keys("u")).contains(line));
    }
}

#[test]
fn typing_the_height_that_a_cell_has_drops_nothing() {
    assert!(saved(editor(FINISHED).keys("21").shows("[1,3]")).starts_with(FINISHED));
}

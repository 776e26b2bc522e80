use crossterm::event::KeyEventKind;

use super::*;
use crate::scenario::bundled;

/// The keys of a leg that scores 3 on [`MATCH`].
pub(super) const WEAK_LEG: &str = concat!(
    "g1,1<Enter>", // Go to 1,1.
    "<S-Right>",   // Push it east.
    "<Enter>",     // Raise it.
    "<S-Up>",      // Push it north.
);
/// The keys of a leg that scores 7 on [`MATCH`].
pub(super) const STRONG_LEG: &str = concat!(
    "g2,4<Enter>", // Go to 2,4.
    "<S-Left>",    // Push it west.
    "<Enter>",     // Raise it.
    "jh<Home>",    // Go to 3,1.
    "<S-Right>",   // Push it east.
);

#[test]
fn a_match_has_a_hand_over_a_race_a_winner_and_a_rematch() {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).rest().shows("Swap roles!").shows("Player 2  attacks next");
    driver.keys("<Enter>").shows("Needs 4").shows("Leg 2 of 2").lacks(" F →");
    driver.keys(STRONG_LEG).rest().shows("Player 2 wins!");
    driver.keys("<Enter>").shows("Leg 1 of 2").shows("Player 2  Push");
}

#[test]
fn undo_and_redo_cross_the_legs_and_the_end() {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG);
    let whole = driver.autosaved();
    driver.keys("uuuu").shows("Leg 1 of 2").shows("Player 1  Push");
    driver.keys("uuu").shows("nothing to undo");
    assert_eq!(driver.autosaved(), "");
    driver.keys("rrrrrr").rest().shows("Player 2 wins!");
    assert_eq!(driver.autosaved(), whole);
}

#[test]
fn a_move_that_changes_nothing_keeps_the_turn_unless_passing_is_allowed() {
    let keys = "<S-Right>j<Enter>";
    Driver::open(MATCH)
        .keys(keys)
        .shows("2,1 is already standing")
        .keys("k<Enter>l<Enter>")
        .shows("1,2 is already down");
    let mut driver = Driver::open(&format!("{MATCH}# allow-pass: yes"));
    driver.keys(keys).keys("k<Enter><Down>");
    assert_eq!(driver.autosaved(), "1 1 E, 2 1, 1 1 S, 1 1");
}

#[test]
fn the_cursor_previews_all_four_chains() {
    let mut driver = Driver::open(MATCH);
    let screen = driver.keys("jlll").screen();
    assert_eq!(["+4", "+2", "+1"].map(|count| screen.matches(count).count()), [1, 2, 0]);
    driver.keys("<Enter>").shows("Press an arrow").keys("<Esc>h").lacks("+");
}

#[test]
fn a_chain_falls_one_by_one_and_a_key_ends_that_and_still_counts() {
    let mut driver = Driver::open(MATCH);
    driver.keys("jlll<S-Left>").wait(Duration::from_millis(250));
    assert_eq!(driver.screen().matches(" F ←").count(), 1);
    driver.keys("h").shows("[2,3]");
    assert_eq!(driver.screen().matches(" F ←").count(), 4);
}

#[test]
fn esc_that_is_joined_to_a_key_is_both_but_option_with_an_arrow_is_neither() {
    Driver::open(MATCH).keys("<Enter><A-j>").shows("[2,1]").keys("<A-b><A-f>").shows("Leg 1");
}

#[test]
fn reduced_motion_never_asks_for_a_frame() {
    let mut driver =
        Driver::with(open(scenario(MATCH)), Settings { animation: false, ..Settings::default() });
    driver.keys("<S-Right>");
    assert_eq!(driver.app.due(driver.now), None);
    driver.keys("u").keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG);
    assert_eq!(driver.app.due(driver.now), None);
}

#[test]
fn a_key_release_does_nothing() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, KeyEventKind::Release);
    Driver::open(MATCH).keys("<Right>").input(event::Event::Key(release)).shows("[1,2]");
}

#[test]
fn the_computer_answers_and_undo_returns_to_the_person() {
    let mut driver = Driver::open(&format!("{MATCH}# player-2: hard"));
    driver
        .keys("<S-Right>")
        .shows("Player 1  pushes 1,1 east")
        .keys("j")
        .shows("Thinking")
        .shows("[2,1]")
        .think()
        .rest()
        .shows("Round 2 of 2");
    driver.keys("u").shows("Round 1 of 2").shows("Player 1  Push");
    assert_eq!(driver.autosaved(), "");
}

#[test]
fn an_answer_to_a_position_that_was_undone_is_never_played() {
    let mut driver = Driver::open(&format!("{MATCH}# player-2: hard"));
    driver.keys("<S-Right>").tasks.run(&Limits::default());
    driver.keys("u<S-Down>").rest().shows("Thinking");
    assert_eq!(driver.autosaved(), "1 1 S");
}

#[test]
fn two_computers_play_a_whole_match_unattended() {
    let mut driver = Driver::open(&format!("{MATCH}# player-1: easy\n# player-2: hard"));
    for _ in 0..8 {
        driver.think().rest();
    }
    driver.shows("Computer 2 wins!");
}

#[test]
fn a_dead_worker_is_reported_and_enter_tries_again() {
    let mut driver = Driver::open(&format!("{MATCH}# player-1: hard"));
    drop(driver.tasks.take());
    driver.app.report_panic("oops");
    driver.tick().shows("oops");
    driver.keys("<Enter>").think().rest().shows("Player 2  Raise");
}

#[test]
fn a_hint_names_a_proved_move_and_leaves_the_cursor() {
    Driver::open(MATCH)
        .keys("i")
        .think()
        .shows("Look at row 2.")
        .lacks("2,4")
        .keys("i")
        .shows("Push the 4 at 2,4 west for 4. That gets you to 7")
        .keys("l")
        .shows("[1,2]");
}

#[test]
fn a_puzzle_can_be_failed_retried_and_solved() {
    let mut driver = Driver::new(open(bundled::puzzles().next().unwrap().1));
    driver.shows("Goal 5").keys("<S-Right>").think().rest().shows("Not quite");
    driver.beside(START).click("Lessons").lacks("✓");
    driver.keys("<Enter>jl<S-Right>").think().rest().shows("Solved!");
    driver.keys("<Enter>").shows("▸   Lesson 2");
}

#[test]
fn the_moves_that_set_a_puzzle_up_stay_through_undo_retry_and_continue() {
    let mut driver = Driver::new(open(bundled::puzzles().nth(1).unwrap().1));
    driver.shows("The fallen cell").keys("<S-Up>");
    let saved = driver.latest_autosave();

    let mut driver = Driver::new(Place::play(game(&Scenario::from(saved).to_string())));
    driver.think().rest().shows("Not quite").keys("<Enter>u").shows("nothing to undo");
    assert_eq!(driver.autosaved(), "1 3 S, 3 3");
}

#[test]
fn tab_esc_and_a_bad_paste_all_keep_the_game() {
    let mut driver = Driver::open(MATCH);
    driver.keys("<S-Right><Tab>e1L<Tab>").shows("Player 2  Raise");
    driver.paste("q\n3 4 x").shows("pasted text:2:5").keys("<Esc>");
    driver
        .keys("<Esc>")
        .shows("Continue")
        .keys("c")
        .shows("Player 2  Raise")
        .keys("<Tab>")
        .shows("Step 2 of 2");
    assert!(!driver.has_quit);
}

#[test]
fn clicks_and_drags_make_the_same_moves_as_keys() {
    let mut driver = Driver::open(MATCH);
    driver.click("4 S").click("+4").rest().click("4 F");
    let (x, y) = driver.find("3 S");
    driver
        .mouse(MouseEventKind::Down(MouseButton::Left), (x, y))
        .mouse(MouseEventKind::Up(MouseButton::Left), (x + 12, y));
    assert_eq!(driver.autosaved(), "2 4 W, 2 4, 1 3 E, 1 3");

    Driver::with(open(scenario(MATCH)), Settings { mouse: false, ..Settings::default() })
        .click("4 S")
        .shows("[1,1]");
}

#[test]
fn the_start_screen_sets_the_terms() {
    let mut driver = Driver::start();
    driver
        .shows("Deal ")
        .click("Match options")
        .click("Size")
        .keys("3x9<Enter>")
        .shows("< random >")
        .shows("< 5 >")
        .keys("jjl")
        .click("Name")
        .keys("가람<Enter><Home><Enter>");
    driver.shows("Round 1 of 5").lacks("Leg").shows(" 가람  Push");
}

#[test]
fn a_board_that_does_not_fit_scrolls_with_the_cursor_and_keeps_the_pushed_domino_in_view() {
    let mut driver =
        Driver::open(&format!("1000 1000 1\n{}", format!("{}\n", "2".repeat(1000)).repeat(1000)));
    driver.keys("g500 700<Enter>").shows(" 700 ").shows("500 ").shows("2S◆");
    driver.keys("<S-Right>").rest().shows("2F◆2F→").shows("[500,700]");
}

#[test]
fn hints_hard_and_review_know_when_passing_is_allowed() {
    let text = "1 2 2\n1 2\n1 1 E\n# topple-format: 1\n# allow-pass: yes\n";
    Driver::open(text).keys("i").think().keys("i").shows("holds them to 2");
    assert_eq!(
        Driver::open(&format!("{text}# player-2: hard")).think().rest().autosaved(),
        "1 1 E, 1 2"
    );
    Driver::new(Place::Replay(game(text), None))
        .keys("lv")
        .think()
        .think()
        .shows("Passing allows 2.");
}

#[test]
fn other_layouts_act_as_their_keys_or_are_asked_to_switch() {
    let mut driver = Driver::open(MATCH);
    driver.keys("од").shows("[2,2]").keys("ㅚ").shows("[2,2]").keys("ㅓ").keys("ㅘ").shows("[2,1]");
    driver.keys("ξ").shows("Switch your keyboard layout").keys("혀").shows("Go to cell");
}

#[test]
fn help_starts_with_the_rules_and_a_lesson_leaves_out_the_files() {
    let help = |mut driver: Driver| {
        driver.size = (80, 60);
        driver.keys("?").screen()
    };
    let in_match = help(Driver::open(MATCH));
    let order = ["A 3 reaches", "3 S", "3 F", "On this screen", "Files", "Everywhere"];
    assert!(
        order
            .map(|part| in_match[in_match.find("Help").unwrap()..].find(part).unwrap())
            .is_sorted()
    );
    let in_lesson = help(Driver::new(open(bundled::puzzles().next().unwrap().1)));
    assert!(!in_lesson.contains("file") && !in_lesson.contains("save"), "{in_lesson}");
}

#[test]
fn a_write_that_fails_at_the_last_move_is_reported_after_quitting() {
    let home: Home = tempfile::tempdir().unwrap().into();
    let path = home.path().join("folder/out.txt");
    fs::create_dir(home.path().join("folder")).unwrap();
    let recording = crate::store::recording::Recording::to(path, None);
    let document = crate::session::Document::new(crate::store::autosave::Kind::Game);
    let place = Place::Play(game(MATCH), document, Some(recording));
    let mut driver = Driver::at(&home, place, Settings::default());
    fs::remove_dir_all(home.path().join("folder")).unwrap();
    assert!(driver.keys("<S-Right>q").has_quit);
    assert!(driver.app.close().concat().contains("out.txt"));
}

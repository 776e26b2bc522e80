//! The follow rule on screen.

use super::duel::perfect_keys;
use super::*;
use crate::domino::{Legs, Rule, Terms};
use crate::scenario::Deal;

/// Row 1 is down, and the defender is to move.
const STEER: &str = "4 4 3\n2221\n1112\n1143\n3122\n1 1 E\n# topple-format: 3\n# follow: yes";

#[test]
fn the_defender_sees_the_cross_of_a_raise_and_the_pushes_that_it_allows() {
    let mut driver = Driver::open(STEER);
    driver.shows("allows a push of 4").shows("+4").keys("l").shows("allows a push of 2");
    driver.shows("··").keys("j").lacks("··");
}

#[test]
fn a_push_outside_the_cross_is_refused_with_its_reason() {
    let mut driver = Driver::open(STEER);
    driver.keys("l<Enter>").shows("in row 1 or column 2");
    for push in ["33<Enter>", "<S-Left>"] {
        driver.keys(push).shows("3,3 is out of line. Push a domino in row 1 or column 2.");
    }
    assert_eq!(driver.keys("32<S-Left>").autosaved(), "1 1 E, 1 2, 3 2 W");
}

#[test]
fn each_turn_starts_on_a_cell_that_can_be_played() {
    let mut driver = Driver::open(&format!("{STEER}\n# first: 2\n# player-1: hard"));
    driver.keys("44").think().rest().shows("row 1 or column 1").shows("[1,1]");
    Driver::open("2 2 2\n11\n11\n2 2 E").shows("[2,2]");
    Driver::open("2 2 2\n11\n11\n2 2 E\n# topple-format: 1\n# allow-pass: yes").shows("[1,1]");
}

#[test]
fn the_cursor_is_in_view_on_a_board_that_scrolls() {
    let large = format!("100 100 2\n{}90 90 E", format!("{}\n", "1".repeat(100)).repeat(100));
    Driver::open(&large).shows("[90,90]").shows("1F◆");
}

#[test]
fn one_key_plays_the_only_chain() {
    let locked = "2 2 3\n21\n11\n1 1 E\n1 1\n1 1 S\n1 1\n# topple-format: 3\n# follow: yes";
    let mut driver = Driver::open(locked);
    driver.shows("Locked. Enter pushes it").keys("22<Enter>");
    assert!(driver.autosaved().ends_with("1 1, 1 1 E"));
}

#[test]
fn a_follow_deal_is_played_to_par_and_leads_to_another() {
    let terms = Terms { legs: Legs::Two, ..Terms::default() };
    let deal = Game::from(Deal::numbered(Rule::Follow, 5).unwrap().record(terms));
    let mut driver = Driver::new(Place::play(deal.clone()));
    driver.shows("Follow deal 5").keys(&perfect_keys(&deal).concat()).think().rest();
    driver.shows("Neither player gave").lacks("try Follow").keys("<Enter>").shows("Follow deal");
}

#[test]
fn the_start_screen_offers_both_games_and_remembers_the_choice() {
    let mut driver = Driver::start();
    driver.keys("l").shows("< Classic >").keys("jjl").shows("Follow is a duel");
    driver.keys("<Enter>").shows("Follow deal");
    let mut driver = driver.restart(START);
    driver.click("Follow >").shows("< Classic >").shows("a planning puzzle");
}

#[test]
fn par_in_classic_leads_to_follow() {
    let mut driver = Driver::open("1 2 1\n2 1");
    driver
        .keys("<S-Right><Enter>")
        .think()
        .rest()
        .shows("Leg 1: Player 1 made par")
        .keys("f")
        .shows("Follow deal");
    Driver::open("1 2 1\n2 1").keys("<S-Left><Enter>").think().rest().lacks("made par");
}

#[test]
fn the_editor_solves_and_plays_under_the_rule_that_is_set() {
    let board = game("4 4 2\n2221\n1111\n1111\n1113");
    let mut driver = Driver::new(Place::edit(board, None));
    driver.rest().think().shows("scores 7").keys("f").rest().think().shows("scores 6");
    driver.keys("p").shows("Follow   Leg 1");
}

#[test]
fn one_key_finishes_a_lock_from_either_side_and_undo_takes_a_move_back() {
    let terms = Terms { legs: Legs::Two, ..Terms::default() };
    let deal = Game::from(Deal::numbered(Rule::Follow, 372).unwrap().record(terms));
    for last_keys in ["13<Enter>", "13"] {
        let mut driver = Driver::new(Place::play(deal.clone()));
        driver
            .keys("11<S-Right>13<Enter>")
            .lacks("finish the lock")
            .keys("13<S-Down>")
            .keys(last_keys);
        let score = crate::domino::Match::new(driver.latest_autosave().record).position().score();
        driver.shows("finish the lock").keys("f").rest().shows("Swap roles!");
        driver.shows(&format!("beat {}", score + 3)).keys("u").shows("Round 5 of 5");
    }
}

#[test]
fn with_previews_off_the_board_gives_no_counts() {
    let mut driver =
        Driver::with(open(scenario(STEER)), Settings { previews: false, ..Settings::default() });
    driver.lacks("allows").lacks("S ↓").lacks("S →").keys("<Enter>j");
    assert_eq!(driver.rest().screen().matches('+').count(), 1, "only in the list of moves");
}

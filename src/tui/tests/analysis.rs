//! The analysis board.

use super::*;

fn analysed(text: &str) -> Driver {
    let mut driver = Driver::open(text);
    driver.keys("v").think().think();
    driver
}

/// The first attack topples 1 of a possible 3.
const SLIP: &str = "1 3 1\n3 1 1\n1 3 E\n1 3";

#[test]
fn every_domino_shows_its_cost_and_the_cursor_its_four_directions() {
    let mut driver = analysed(SLIP);
    driver
        .shows("* 1,3 → ends on 1. 1,1 → ends on 3. The first topples 1 at once")
        .shows("second 3.")
        .shows("-2*");
    driver.size = (40, 12);
    driver.keys(&"x".repeat(9)).keys("z11").shows("← -2 ↑ -2 ↓ -2 →  0");
    driver.click("→  0").rest().shows("What if").shows("The leg ends on 3.");
}

#[test]
fn moves_off_the_line_are_stepped_back_and_one_key_returns_to_the_game() {
    let mut driver = analysed(FINISHED);
    driver
        .keys("<Home>11<S-Right><Enter>")
        .think()
        .rest()
        .shows("What if")
        .shows("Round 2")
        .shows("Best:");
    driver.keys("u").shows("What if").keys("<Esc>").think().shows("Analysis").shows("* 3,1 →");
    driver.keys("r").think().shows("* Raising 3,2");
    assert!(driver.autosaves().is_empty());
    driver.keys("<Esc><End>").shows("Final score: 8.");
}

#[test]
fn the_best_move_key_plays_the_line_that_makes_par_and_waits_for_each_proof() {
    let mut driver = Driver::new(Place::Replay(game(MATCH), None));
    driver.keys("viiiii");
    for _ in 0..4 {
        driver.think().rest();
    }
    driver.shows("The leg ends on 7.").shows("Leg 1");
}

#[test]
fn the_graph_and_the_list_take_clicks_and_v_goes_round_the_mistakes() {
    let mut driver = analysed(FINISHED);
    let (x, y) = driver.find("With best play");
    driver
        .keys("<End>")
        .mouse(MouseEventKind::Down(MouseButton::Left), (x + 4, y + 2))
        .shows("Round 1 of 3");
    driver.click("1,3 ↓").shows("Round 3 of 3");
    let mut driver = analysed("2 3 2\n3 1 1\n3 1 1\n1 3 E\n1 3\n1 3 E\n1 3");
    driver.keys("<Home>v").shows("Round 2 of 2").keys("v").shows("Round 1 of 2");
    driver.keys("<PageUp>").shows("Round 2 of 2");
}

#[test]
fn between_the_legs_of_a_deal_the_second_board_is_not_shown() {
    let mut driver =
        Driver::open(&format!("{SLIP}\n# topple-format: 3\n# legs: 2\n# board-2: 1 1 3"));
    driver
        .keys("v")
        .think()
        .think()
        .keys("<End>r")
        .think()
        .shows("The leg ends on 1.")
        .lacks("Leg 2");
}

#[test]
fn the_star_is_on_the_cost_of_the_direction_that_was_played() {
    let mut driver = analysed("1 3 1\n3 1 1\n1 1 W\n1 1");
    driver.shows("-2*").lacks("0*");
}

#[test]
fn four_costs_of_two_digits_fit_the_smallest_window() {
    let mut driver =
        analysed(&format!("2 12 1\n{}\n{}\n2 1 E\n2 1", "5".repeat(12), "1".repeat(12)));
    driver.size = (40, 12);
    driver.shows("← -11 ↑ -11 ↓ -11 → -11*");
}

#[test]
fn what_is_not_proved_stays_blank() {
    let mut driver = Driver::open(FINISHED);
    let spent = Limits { checks_left: Some(Default::default()), ..Limits::default() };
    driver
        .keys("v")
        .shows("Solving")
        .think_within(&spent)
        .shows("too large")
        .lacks("ends on")
        .lacks("-1");
    driver.keys("i").rest().shows("Round 1 of 3").shows("No move is proved");
}

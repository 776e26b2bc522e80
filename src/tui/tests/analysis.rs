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
fn the_played_move_and_the_best_are_labelled_and_said_in_plain_words() {
    let mut driver = analysed(SLIP);
    driver.shows("Game→").shows("Best→").shows("Mistake 1 of 1").lacks("Points lost");
    driver.shows("Attacker  pushed 1,3 east, for 1 in all. 1,1 east makes 3.");
    driver.shows("topples 3 at once, not 1").shows("In all  1        3");

    let against_computer = format!("{SLIP}\n# topple-format: 3\n# player-2: easy");
    analysed(&against_computer).shows("You→");
}

#[test]
fn a_raise_is_shown_with_the_push_that_answers_it() {
    let mut driver = analysed("1 4 2\n3 1 1 1\n1 1 E\n1 1\n1 1 E\n1 1");
    driver.keys("<Home>r").think().rest();
    driver.shows("raised 1,1, allowing 4 in all. No move does better.").shows("Game");
    let mut driver = analysed("2 4 2\n1 1 1 1\n3 1 1 1\n1 1 E\n1 1\n2 1 E\n1 1");
    driver.keys("<Home>r").think().rest().shows("then→").shows("1 F ");
}

#[test]
fn two_moves_from_one_domino_both_have_their_label_on_it() {
    let mut driver = analysed("1 3 1\n3 1 1\n1 1 W\n1 1");
    assert_eq!(driver.find("Game←").0, driver.find("Best→").0);
}

#[test]
fn one_key_shows_every_cost_on_its_domino_and_is_remembered() {
    let mut driver = analysed(SLIP);
    driver.keys("c").shows("Points lost with 1,3").lacks("Best→");
    let mut driver = driver.restart(open(scenario(SLIP)));
    driver.size = (40, 12);
    driver.keys("v").think().think().keys(&"x".repeat(9)).keys("z11");
    driver.shows("3S 0").shows("1S -2").shows("← -2 ↑ -2 ↓ -2 →  0");
    driver.click("→  0").rest().shows("What if").shows("makes 3 in all");
}

#[test]
fn a_click_on_a_round_of_a_future_shows_that_position_and_keeps_both_futures() {
    let mut driver = analysed("2 3 2\n3 1 1\n2 1 1\n1 3 E\n1 3\n1 3 E\n1 3");
    driver.keys("<Home>").think();
    let (x, y) = driver.find("In all");
    driver.mouse(MouseEventKind::Down(MouseButton::Left), (x + 18, y - 1)).think().rest();
    driver.shows("round 2 is").shows("What if").shows("Game").shows("Best");
    driver.keys("<Esc>").think().shows("pushed 1,3 east").shows("Round 1 of 2");
}

#[test]
fn a_pass_is_called_a_pass_and_has_its_cost() {
    let text = "1 3 2\n3 1 1\n1 3 E\n1 3\n1 1 E\n1 1\n# topple-format: 3\n# allow-pass: yes";
    let mut driver = analysed(text);
    driver
        .keys("<Home>r")
        .think()
        .rest()
        .shows("Passing allows 3")
        .lacks("Raising")
        .shows(" Pass ");
    driver.keys("c").shows("   0   ");
}

#[test]
fn a_half_typed_row_is_forgotten_at_any_other_key() {
    analysed(FINISHED).keys("1z2").shows("[2,_]");
}

#[test]
fn a_whole_deal_fits_the_smallest_window_in_both_languages() {
    let deal = crate::scenario::Deal::numbered(crate::domino::Rule::Follow, 406).unwrap();
    let record = deal.record(crate::domino::Terms::default());
    let text = Scenario::from(Game::from(record)).to_string();
    for lang in [crate::words::Lang::En, crate::words::Lang::Ko] {
        let mut driver =
            Driver::with(open(scenario(&text)), Settings { lang, ..Settings::default() });
        let (push_5_4_west, raise_5_3) = ("54<S-Left>", "53<Enter>");
        let played = driver.keys(push_5_4_west).keys(raise_5_3).latest_autosave();
        driver.app.open(Place::analysis(played, None));
        driver.size = (40, 12);
        for keys in ["<Home>", "r"] {
            let screen = driver.think().keys(keys).think().rest().screen();
            assert!(screen.contains("\n1 ") && screen.contains("\n6 "), "{screen}");
        }
    }
}

#[test]
fn moves_off_the_line_are_stepped_back_and_one_key_returns_to_the_game() {
    let mut driver = analysed(FINISHED);
    let (go_to_start, push_1_1_east, raise_it) = ("<Home>", "11<S-Right>", "<Enter>");
    driver
        .keys(go_to_start)
        .keys(push_1_1_east)
        .keys(raise_it)
        .think()
        .rest()
        .shows("What if")
        .shows("Round 2")
        .shows("is to move");
    driver.keys("u").shows("What if").keys("<Esc>").think().shows("pushed 3,1 east");
    driver.keys("r").think().shows("raised 3,2");
    assert!(driver.autosaves().is_empty());
    driver.keys("<Esc><End>").shows("Final score: 8.");
}

#[test]
fn the_best_move_key_plays_the_line_that_makes_par_and_waits_for_each_proof() {
    let mut driver = Driver::new(Place::Replay(game(MATCH), None));
    driver.keys("v");
    for _ in 0..3 {
        driver.keys("i").think().rest();
    }
    driver.shows("makes 7 in all").shows("Leg 1");
}

#[test]
fn a_held_best_move_key_leaves_no_move_waiting() {
    let mut driver = Driver::new(Place::Replay(game(MATCH), None));
    driver.keys("v").think();
    for _ in 0..5 {
        driver.keys("i").think().wait(Duration::from_millis(30));
    }
    driver.rest().think().rest().shows("Player 2  is to move");
}

#[test]
fn the_list_takes_clicks_and_v_goes_round_the_mistakes() {
    let mut driver = analysed(FINISHED);
    driver.click("1,3 ↓").shows("Round 3 of 3");
    let mut driver = analysed("2 3 2\n3 1 1\n3 1 1\n1 3 E\n1 3\n1 3 E\n1 3");
    driver.keys("<Home>v").shows("Round 2 of 2").keys("v").shows("Round 1 of 2");
    driver.keys("<PageUp>").shows("Round 2 of 2");
}

#[test]
fn between_the_legs_of_a_deal_the_second_board_is_not_shown() {
    let mut driver =
        Driver::open(&format!("{SLIP}\n# topple-format: 3\n# legs: 2\n# board-2: 1 1 3"));
    driver.keys("v").think().think().keys("<End>r").think().shows("makes 1 in all").lacks("Leg 2");
}

#[test]
fn four_costs_of_two_digits_fit_the_smallest_window() {
    let mut driver =
        analysed(&format!("2 12 1\n{}\n{}\n2 1 E\n2 1", "5".repeat(12), "1".repeat(12)));
    driver.size = (40, 12);
    driver.keys("c").shows("← -11 ↑ -11 ↓ -11 → -11");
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
        .lacks("in all")
        .lacks("-1");
    driver.keys("i").rest().shows("Round 1 of 3").shows("No move is proved");
}

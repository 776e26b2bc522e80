//! Explanations, exercises, hints in puzzles, and the player's record.

use super::duel::perfect_keys;
use super::play::{STRONG_LEG, WEAK_LEG};
use super::*;
use crate::scenario::bundled;

fn lost_match() -> Driver {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG).think().rest();
    driver
}

#[test]
fn an_exercise_keeps_its_answer_after_a_wrong_try() {
    let mut driver = lost_match();
    driver.keys("l").shows("Exercise 1 of 2").shows("Find a better move").lacks("2,4");
    driver.keys("<S-Down>").think().rest().shows("Exercise 1 of 2").shows("gives away");
    driver.lacks("2,4").keys("u").shows("Find a better move");
    driver.keys("<S-Down>").think().rest().keys("a").think().rest().shows("The answer is 2,4 west");
    driver.keys("<Enter>").shows("Exercise 2 of 2");
    assert_eq!(driver.autosaves().len(), 1);
}

#[test]
fn an_exercise_answers_a_wrong_try_and_plays_a_right_one_out() {
    let mut driver = lost_match();
    driver.keys("l24<S-Left>").think().rest().shows("Solved!").keys("<Enter>");
    driver.keys("<S-Up>").think().rest().shows("They raise 1,1").lacks(" F ↑");
    driver.keys("u24<S-Left>").think().rest().shows("Solved!").shows("Score 7");
    driver.keys("<Enter>").shows("Player 2 wins!").shows("last exercise");
}

#[test]
fn past_matches_are_listed_and_open_the_analysis_board() {
    Driver::start().click("Past matches").shows("No match has been finished");
    let mut driver = lost_match().restart(START);
    driver.click("Past matches").shows("Classic 3x4  Player 1 v Player 2").shows("3-7");
    driver.keys("<Enter>").think().think().shows("pushed 1,1 north, for 3 in all.");
}

#[test]
fn four_losses_running_offer_the_level_below() {
    let mut driver = Driver::start();
    let lost =
        "1 3 1\n3 1 1\n1 1 E\n1 3\n# topple-format: 1\n# legs: 2\n# first: 2\n# player-2: casual";
    for seed in 0..4 {
        driver
            .lacks("play Easy")
            .paste(&format!("{lost}\n# seed: {seed}"))
            .keys("<Enter><S-Left>")
            .think()
            .rest();
    }
    driver.click("play Easy").keys("<Esc>").shows("< Easy >").lacks("only be drawn");
    driver.keys("jhh").shows("< Hard >").shows("Hard can only be drawn");
}

#[test]
fn a_match_is_counted_once_and_apart_if_it_was_aided() {
    let mut driver = lost_match();
    driver.shows("Player 1 won 0,").shows("Player 2 won 1, 0 drawn");
    let (analyse, back_two_from_the_end, play_on, leave) = ("v", "<End>uu", "p", "<Esc><Esc>");
    driver.keys(analyse).keys(back_two_from_the_end).keys(play_on).keys("<S-Up>").keys(leave);
    driver
        .keys("u<S-Up>")
        .think()
        .rest()
        .keys("a")
        .keys(WEAK_LEG)
        .keys("ur<Enter>")
        .keys(STRONG_LEG);
    let mut driver = driver.restart(START);
    driver.shows("Player 1 won 0, Player 2 won 1").shows("or undo: Player 1 won 1");
}

#[test]
fn three_wins_suggest_the_next_level() {
    let mut driver = Driver::start();
    // The computer's leg is over, and it scored 1.
    let won =
        "1 3 1\n3 1 1\n1 3 E\n1 3\n# topple-format: 1\n# legs: 2\n# first: 2\n# player-2: easy";
    for seed in 0..3 {
        driver
            .lacks("play Casual")
            .paste(&format!("{won}\n# seed: {seed}"))
            .keys("<Enter><S-Right>")
            .think()
            .rest();
    }
    driver.shows("3 won").click("play Casual").shows("Casual");
    driver.keys("<Esc>").shows("< Casual >");
    driver.restart(START).shows("< Casual >");
}

#[test]
fn a_draw_with_hard_is_the_best_result() {
    let text =
        "1 3 1\n3 1 1\n1 1 E\n1 3\n# topple-format: 1\n# legs: 2\n# first: 2\n# player-2: hard";
    Driver::open(text)
        .keys("<Enter><S-Right>")
        .think()
        .rest()
        .shows("You held Hard")
        .shows("perfectly");
}

#[test]
fn a_puzzle_solved_with_a_hint_is_marked_apart_until_it_is_solved_without() {
    let mut driver = Driver::new(open(bundled::puzzles().next().unwrap().1));
    driver.keys("i").think().keys("22<S-Right>").rest().keys("<Enter>").shows("~ Lesson 1");
    driver.keys("k<Enter>22<S-Right>").rest().keys("<Enter>").shows("✓ Lesson 1");
}

#[test]
fn a_defence_puzzle_ends_with_the_last_attack() {
    let puzzle = bundled::puzzles().nth(2).unwrap().1;
    let keys = perfect_keys(&puzzle.clone().into_game().unwrap());
    let mut driver = Driver::new(open(puzzle));
    driver.keys(&keys[..3].concat()).think().rest().shows("Solved!");
}

#[test]
fn every_lesson_shows_its_whole_text_and_its_board_in_the_smallest_window() {
    for (name, lesson) in bundled::puzzles().take(8) {
        let last_word = lesson.notes.about.en.rsplit(' ').next().unwrap().to_owned();
        let mut driver = Driver::new(open(lesson));
        for size in [(80, 24), (40, 12)] {
            driver.size = size;
            let screen = driver.shows(&last_word).screen();
            assert!(screen.contains("1 S") || screen.contains("2 S"), "{name}\n{screen}");
        }
    }
}

#[test]
fn enter_plays_on_the_row_of_the_opponent_and_after_a_random_board() {
    Driver::start().keys("jl<Enter>").shows("Leg 1 of 2").shows("Easy");
    let mut driver = lost_match();
    let next = driver.keys("<Enter>").latest_autosave().record;
    assert_eq!(next.board().size(), game(MATCH).record.board().size());
    assert_ne!(next.board(), game(MATCH).record.board());
}

#[test]
fn a_match_that_is_left_before_its_review_ends_still_gets_its_par() {
    let unreviewed = || {
        let mut driver = Driver::open(MATCH);
        driver.keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG);
        driver
    };
    let left = ["<Esc>", "a<Esc>", "u<Esc>"].map(|keys| {
        let mut driver = unreviewed();
        driver.keys(keys);
        driver
    });
    for mut driver in left.into_iter().chain([unreviewed().restart(START)]) {
        driver.think().shows("Player 1 made par in 0 of 1").shows("Player 2 made par in 1 of 1");
        driver.restart(START).think().shows("made par in 0 of 1");
    }
}

#[test]
fn continue_names_a_lesson() {
    let lesson = bundled::puzzles().nth(3).unwrap().1;
    Driver::new(open(lesson)).keys("<S-Up><Esc>").shows("Lesson 4");
}

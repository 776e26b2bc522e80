//! Deals, the aids to play, and what a result says and leads to.

use super::play::{STRONG_LEG, WEAK_LEG};
use super::*;
use crate::domino::{Legs, Match, Move, Rule, Terms};
use crate::engine::{Passing, advise};
use crate::scenario::{Deal, bundled};

fn deal(number: u16) -> Game {
    Deal::numbered(Rule::Classic, number)
        .unwrap()
        .record(Terms { legs: Legs::Two, ..Terms::default() })
        .into()
}

/// The keys that play `game` perfectly, with no use of Shift.
pub(super) fn perfect_keys(game: &Game) -> Vec<String> {
    let (mut game, mut keys) = (Match::new(game.record.clone()), Vec::new());
    while let Some(advice) = advise(game.position(), Passing::Refused, Limits::default()) {
        let cell = advice.best.cell();
        keys.extend([(cell.row + 1).to_string(), (cell.col + 1).to_string(), "<Enter>".into()]);
        if let Move::Attack(_, way) = advice.best
            && game.position().playable().count() > 1
        {
            keys.push(["l", "h", "j", "k"][way as usize].into());
        }
        game.play(advice.best).unwrap();
        if game.end_leg_if_over().is_some() && !game.record().is_finished() {
            keys.push("<Enter>".into());
        }
    }
    keys
}

fn finished_match() -> Driver {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG);
    driver
}

#[test]
fn a_deal_takes_under_80_keys_and_perfect_players_draw_at_par() {
    let keys = perfect_keys(&deal(300));
    assert!(keys.len() < 80, "{}", keys.len());
    let mut driver = Driver::new(Place::play(deal(300)));
    driver.think().shows("Deal 300").shows("Par ");
    driver.keys(&keys.concat()).think().rest().shows("A draw").shows("Neither player gave");
}

#[test]
fn the_next_deal_is_another_with_the_other_starter_and_the_tally_goes_on() {
    let mut driver = finished_match();
    driver.rest().keys("f").shows("Follow deal ").shows("won 1").shows("Player 2  Push");
    let first = driver.latest_autosave();
    driver.keys(&perfect_keys(&Game::from(first.record.clone().afresh())).concat());
    driver.think().rest().shows("A draw").keys("<Enter>").shows("Player 1  Push");
    let second = driver.latest_autosave();
    assert_ne!(Deal::of(&first.record).unwrap(), Deal::of(&second.record).unwrap());
}

#[test]
fn in_classic_the_defender_sees_what_a_raise_adds() {
    let mut driver = Driver::open("1 5 2\n2 2 3 1 2\n1 3 S");
    driver.shows("chain from").shows("2 to 5");
    assert_eq!(driver.screen().matches("S →").count(), 4);
    Driver::open("2 5 2\n21111\n11511\n1 5 E").shows("adds only itself");
    Driver::open("1 6 2\n311121\n1 6 E").shows("has a chain of\n 2.").lacks("lengthens");
}

#[test]
fn two_digits_name_a_cell_and_n_finds_one_that_can_be_played() {
    let mut driver = Driver::open(MATCH);
    driver.keys("2").shows("[2,_]").keys("4").shows("[2,4]").keys("3h").shows("[2,3]");
    driver.keys("41").shows("from 1,1 to 3,4").keys("11<S-Right>n").shows("[1,2]");
    driver.keys("n").shows("[1,1]").keys("b").shows("[1,2]");
    Driver::open("1 10 1\n1111111111").keys("12").shows("[1,1]");
}

#[test]
fn a_leg_ends_with_its_last_attack_and_the_file_gets_a_raise() {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).rest().shows("Swap roles!");
    assert_eq!(driver.screen().matches("2 F ↑").count(), 1);
    assert_eq!(driver.autosaved(), "1 1 E, 1 1, 1 1 N, 1 1");
    assert_eq!(driver.keys("u").autosaved(), "1 1 E, 1 1");
    Driver::open("1 2 1\n1 1\n1 1 E\n# topple-format: 1\n# legs: 2").shows("Swap roles!");
}

#[test]
fn one_leg_keeps_its_last_defence_and_offers_the_return_leg() {
    let mut driver = Driver::open("1 2 1\n2 1");
    driver.keys("<S-Right>").shows("defends").keys("<Enter>").rest().shows("return leg");
    driver.keys("<Enter>").shows("Leg 2 of 2").shows("Needs 3 more to win");
}

#[test]
fn the_score_counts_up_as_the_chain_lands() {
    let mut driver = Driver::open(MATCH);
    driver.think().shows("Par 7").keys(WEAK_LEG).keys("<Enter>24<S-Left>").shows("Score 0");
    driver.rest().shows("Score 4").shows("Past 3!");
}

#[test]
fn a_result_explains_itself_and_is_one_key_from_the_deciding_move() {
    let mut driver = Driver::open(MATCH);
    driver.keys("i").think().keys(WEAK_LEG).keys("<Enter>").keys(STRONG_LEG).think().rest();
    driver
        .shows("3 of par 7")
        .shows("attack gave away 4,")
        .shows("hints 1")
        .shows("7 of par 7")
        .shows("defence gave away 0");
    driver.shows("In leg 1, round").keys("v").think().think().shows("Mistake 1 of 2");
}

#[test]
fn a_held_or_doubled_enter_leaves_the_result_alone() {
    let mut driver = finished_match();
    driver.keys("<Enter>").wait(Duration::from_millis(660));
    for _ in 0..100 {
        driver.keys("<Enter>").wait(Duration::from_millis(40)).shows("Player 2 wins!");
    }
    driver.wait(Duration::from_millis(300)).keys("<Enter>").shows("Leg 1 of 2");
}

#[test]
fn between_the_legs_on_one_board_review_keeps_the_best_line_to_itself() {
    let mut driver = Driver::open(MATCH);
    driver
        .keys(WEAK_LEG)
        .keys("v")
        .think()
        .think()
        .shows("Better moves are shown after")
        .lacks("in all")
        .keys("i")
        .think()
        .lacks("What if");
}

#[test]
fn a_puzzle_says_at_once_when_par_is_out_of_reach() {
    let puzzle = bundled::puzzles().nth(3).unwrap().1;
    let mut driver = Driver::new(open(puzzle));
    driver.keys("<S-Up>").think().rest().shows("the most that you can").click("try again");
    assert_eq!(driver.lacks("Not quite").autosaved(), "");
}

#[test]
fn a_typed_row_is_forgotten_at_a_click_or_a_dialog() {
    Driver::open(MATCH).keys("3").click("4 S").keys("1").shows("[1,_]");
    Driver::open(MATCH).keys("3?<Esc>1").shows("[1,_]");
}

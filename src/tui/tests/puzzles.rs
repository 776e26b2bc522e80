//! Generated puzzles, the streak, and saving a puzzle.

use super::*;
use crate::domino::{Match, Move};
use crate::engine::{Future, Passing};

impl Driver {
    /// The puzzle on the screen, as Save as writes it.
    fn saved_puzzle(&mut self) -> Game {
        self.save_as("s", "puzzle.txt");
        game(&fs::read_to_string(self.home.path().join("puzzle.txt")).unwrap())
    }

    fn make_move(&mut self, chosen: Move) -> &mut Self {
        let cell = chosen.cell();
        self.keys(&format!("{}{}", cell.row + 1, cell.col + 1));
        let key = match chosen {
            Move::Attack(_, way) => ["<S-Right>", "<S-Left>", "<S-Down>", "<S-Up>"][way as usize],
            Move::Raise(_) => "<Enter>",
        };
        self.keys(key).think().rest()
    }

    /// Plays the best line of the puzzle on the screen, from its start.
    fn solve(&mut self) -> &mut Self {
        let moves = best_line(&self.saved_puzzle());
        for &own in moves.iter().step_by(2) {
            self.make_move(own);
        }
        self
    }

    /// Makes a first move that misses the goal of a puzzle of the first level.
    fn miss(&mut self) -> &mut Self {
        let puzzle = self.saved_puzzle();
        let (best, game) = (best_line(&puzzle)[0], Match::new(puzzle.record));
        let wrong = game.position().playable().find(|&cell| cell != best.cell()).unwrap();
        self.make_move(Move::Raise(wrong))
    }
}

fn best_line(puzzle: &Game) -> Vec<Move> {
    let game = Match::new(puzzle.record.clone());
    Future::best(game.position(), Passing::Refused, Limits::default()).unwrap().moves
}

#[test]
fn solving_raises_the_streak_and_the_level_which_are_kept() {
    let mut driver = Driver::start();
    driver.click("Puzzles").shows("Hold them to").shows("Level 1 of 6   Streak 0");
    for solved in 1..=16 {
        driver.solve().shows("Solved!").shows(&format!("Streak {solved}")).keys("<Enter>");
    }
    driver.shows("Level 6 of 6").shows("in three pushes");
    assert!(driver.autosaves().is_empty());
    let mut driver = driver.restart(START);
    driver.lacks("Continue").click("Level 6").shows("Streak 16   Best streak 16");
}

#[test]
fn a_wrong_move_is_refuted_and_a_second_try_does_not_mend_the_streak() {
    let mut driver = Driver::new(Place::Puzzles);
    driver.solve().keys("<Enter>").miss().shows("Not quite").shows("They push");
    driver.shows("Streak 0   Best streak 1").keys("u").solve().shows("Solved!").shows("Streak 0");
}

#[test]
fn a_hint_or_the_answer_ends_the_streak() {
    for key in ["i", "a"] {
        let mut driver = Driver::new(Place::Puzzles);
        driver.solve().keys("<Enter>").shows("Streak 1").keys(key).think().shows("Streak 0");
    }
}

#[test]
fn a_saved_puzzle_opens_as_it_was_set_with_its_previews_hidden() {
    let mut driver = Driver::new(Place::Puzzles);
    let puzzle = driver.miss().saved_puzzle();
    assert_eq!(puzzle.record.all_moves().len(), puzzle.record.given());
    let mut friend = Driver::new(open(puzzle.into()));
    friend.shows("Puzzle, level 1").lacks("allows a push").solve().shows("Solved!");
}

#[test]
fn after_the_first_move_any_move_that_keeps_the_goal_is_right() {
    for last in ["21<S-Right>", "23<S-Left>"] {
        let mut driver = Driver::open("2 3 2\n3 1 1\n2 2 2\n# topple-format: 3\n# reach: 6");
        driver.keys("<S-Right>").think().rest().shows("Topple 3 more in one push");
        driver.keys(last).think().rest().shows("Solved!");
    }
}

#[test]
fn a_damaged_streak_is_left_alone_and_puzzles_go_on() {
    let driver = Driver::start();
    let path = driver.home.path().join("state/streak.json");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "{").unwrap();
    let mut driver = driver.restart(Place::Puzzles);
    driver.solve().shows("Streak 1").shows("cannot read");
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn a_goal_that_cannot_be_met_is_not_blamed_on_a_move() {
    let mut driver = Driver::open("2 3 2\n3 1 1\n2 2 2\n# topple-format: 3\n# reach: 99");
    driver.keys("<S-Right>").think().rest().shows("out of reach").lacks("gives away");

    let over = "2 3 2\n3 1 1\n2 2 2\n1 3 E\n1 3\n2 1 E\n# topple-format: 3\n# reach: 6";
    Driver::open(over).keys("a").think().shows("out of reach").lacks("too large");
}

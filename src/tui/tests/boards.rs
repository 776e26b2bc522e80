//! Large boards, reach, and falls.

use ratatui::style::Color;

use super::*;
use crate::scenario::bundled;
use crate::store::settings::ThemeName;

/// A game on a board of 2s, with these `moves`.
fn board_of_twos(rows: usize, cols: usize, moves: &str) -> String {
    format!("{rows} {cols} 1\n{}{moves}", format!("{}\n", "2".repeat(cols)).repeat(rows))
}

#[test]
fn the_panel_gives_way_before_a_board_is_cropped() {
    for (rows, cols, size) in [(30, 40, (160, 45)), (2, 24, (80, 24)), (17, 24, (80, 24))] {
        let mut driver = Driver::open(&board_of_twos(rows, cols, "1 1 N\n1 1"));
        driver.size = size;
        assert_eq!(driver.lacks("z x zoom").screen().matches("2S").count(), rows * cols);
    }
    let mut driver = Driver::open(&board_of_twos(2, 30, "1 1 N\n1 1"));
    assert_eq!(driver.shows("z x zoom").screen().matches("2S").count(), 2 * 25);
}

#[test]
fn the_pushed_domino_is_in_view_with_as_much_of_its_chain_as_fits() {
    for (way, arrow, fitting) in [("E", "→", 15), ("W", "←", 15), ("S", "↓", 18), ("N", "↑", 18)]
    {
        let mut driver = Driver::open(&board_of_twos(100, 100, &format!("50 50 {way}\n1 1")));
        let screen = driver.keys("l").rest().screen();
        assert_eq!(screen.matches(&format!("2F{arrow}")).count(), fitting, "{screen}");
        assert!(
            screen.lines().nth(1).unwrap().contains("50") && screen.contains("  50 2"),
            "{screen}"
        );
    }
}

#[test]
fn only_the_move_and_its_line_have_a_fill_on_a_large_board() {
    let place = open(scenario(&board_of_twos(40, 40, "20 39 E\n1 1")));
    let mut driver =
        Driver::with(place, Settings { theme: ThemeName::Dark, ..Settings::default() });
    let (_, row_of_move) = driver.keys("l").rest().find("2F→2F→");
    let frame = driver.frame();
    let table: Color = frame[(0, 0)].bg;
    for y in 2..20 {
        assert_eq!((5..48).all(|x| frame[(x, y)].bg == table), y != row_of_move, "{y}");
    }
}

#[test]
fn aiming_shows_the_carrier_and_the_end_of_the_reach_unless_previews_are_off() {
    let text = "1 6 1\n2 3 1 1 5 1";
    let mut driver = Driver::open(text);
    driver.shows("A 2 reaches the next cell").keys("<Enter>").shows("→→").shows("┨");
    driver.shows("the 3 at 1,2 carries").keys("<Esc>13").shows("A 1 falls alone");

    let settings = Settings { previews: false, ..Settings::default() };
    let mut driver = Driver::with(open(scenario(text)), settings);
    driver.lacks("reaches").keys("<Enter>").lacks("→→").lacks("┨").lacks("carries");
}

#[test]
fn the_last_domino_of_a_chain_never_touches_one_that_stays_up() {
    let settings = Settings { theme: ThemeName::Dark, ..Settings::default() };
    for size in [(80, 24), (160, 45)] {
        let mut driver = Driver::with(open(scenario("1 3 1\n2 1 5\n1 1 E\n1 1")), settings);
        driver.size = size;
        let (label, foot) = driver.find("5 S");
        let before = driver.frame();
        let is_table = |frame: &Buffer, x, y| {
            frame[(x, y)].bg == before[(0, 0)].bg && frame[(x, y)].symbol() == " "
        };
        let gap = (0..label).rfind(|&x| is_table(&before, x, foot)).unwrap();
        driver.keys("l");
        for _ in 0..16 {
            let frame = driver.wait(Duration::from_millis(30)).frame();
            assert!((foot - 3..=foot).all(|y| is_table(&frame, gap, y)), "{}", driver.screen());
        }
    }
}

#[test]
fn a_domino_that_falls_north_or_south_swings_towards_the_next() {
    for (push, arrow, towards) in [("1 1 S", "↓", 1), ("2 1 N", "↑", -3)] {
        let mut driver = Driver::open(&format!("2 1 1\n2\n2\n{push}\n1 1"));
        let screen = driver.keys("l").wait(Duration::from_millis(130)).screen();
        let lines: Vec<&str> = screen.lines().map(|line| crate::text::prefix(line, 40)).collect();
        let feet: Vec<usize> = (0..lines.len()).filter(|&y| lines[y].contains("2 S")).collect();
        let pushed = if towards > 0 { feet[0] } else { feet[1] };
        assert!(lines[pushed.strict_add_signed(towards * 2)].contains(arrow), "{screen}");
    }
}

#[test]
fn no_cap_is_thin_enough_to_show_as_a_loose_line() {
    let mut driver = Driver::open("1 5 1\n1 2 3 4 5\n1 5 W\n1 1");
    driver.size = (200, 50);
    for _ in 0..12 {
        driver.keys("x<Home>l");
        for _ in 0..10 {
            driver.wait(Duration::from_millis(90)).lacks("▁").lacks("▂");
        }
    }
}

#[test]
fn a_lesson_takes_continue_from_no_match_and_is_not_listed_once_finished() {
    let lesson = |index| open(bundled::puzzles().nth(index).unwrap().1);
    let mut driver = Driver::open(MATCH);
    driver.keys("<S-Right>");
    let mut driver = driver.restart(lesson(3));
    driver.keys("<S-Right>");
    let mut driver = driver.restart(lesson(0));
    driver.keys("22<S-Right>").rest().shows("Solved!");
    let mut driver = driver.restart(START);
    assert_eq!(driver.app.cx.store.listing().saved.unwrap().len(), 2);
    driver.lacks("Lesson 4").keys("c").shows("Leg 1 of 2");
}

#[test]
fn pictures_are_not_offered_as_scenarios() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["input.txt", "shot.PNG"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    Driver::new(Place::Path(folder.path().into())).shows("input.txt").lacks("shot");
}

#[test]
fn a_board_that_took_the_room_of_the_panel_is_still_shown_beside_its_result() {
    let mut driver = Driver::open(&board_of_twos(10, 20, ""));
    driver.keys("<S-Up><Enter>").rest().shows("Game over").shows("2S 2S");
}

#[test]
fn a_narrow_start_screen_states_the_rule_in_a_line() {
    let mut driver = Driver::start();
    driver.size = (40, 12);
    driver.shows("A 3 reaches two cells");
}

use super::*;

#[test]
fn steps_go_both_ways_and_are_explained() {
    let mut driver = Driver::open(FINISHED);
    driver
        .shows("Step 0 of 6")
        .keys("<Right>")
        .shows("toppled 3. The 1 at 3,3 falls short of 3,4.");
    driver
        .keys("<Right>")
        .shows("stood the 1 at 3,2 back up")
        .keys("<Right>")
        .shows("west and toppled 4.");
    driver.keys("<End>").shows("Final score: 8.").keys("<Left>").shows("Step 5 of 6");
    driver
        .keys("g9<Enter>")
        .shows("That will not do")
        .keys("<Backspace>2<Enter>")
        .shows("Step 2 of 6");
}

#[test]
fn gaps_and_moves_that_changed_nothing_are_explained() {
    let mut driver = Driver::open("1 3 3\n3 1 1\n1 2 S\n1 1\n1 1 E\n1 1\n1 2 E\n1 2");
    driver.keys("ll").shows("which was standing, so nothing changed");
    driver
        .keys("l")
        .shows("carried over 1 already down")
        .keys("ll")
        .shows("which was already down, so nothing changed");
}

#[test]
fn autoplay_keeps_its_speed_and_stops_at_the_end() {
    let mut driver = Driver::open(FINISHED);
    driver.keys(" ").wait(Duration::from_millis(1100)).shows("Step 3 of 6");
    driver
        .keys(" <Home>+ ")
        .wait(Duration::from_millis(1100))
        .shows("Step 5 of 6")
        .rest()
        .shows("Step 6 of 6");
}

#[test]
fn play_goes_on_from_any_step_and_esc_comes_back() {
    let mut driver = Driver::open(FINISHED);
    driver.keys("llp<S-Right>");
    assert_eq!(driver.autosaved(), "3 1 E, 3 2, 1 1 E");
    driver.keys("<Esc>").shows("Step 2 of 6").keys("<End>").shows("Final score: 8.");
}

#[test]
fn the_timeline_takes_clicks_and_the_wheel_steps() {
    let mut driver = Driver::open(FINISHED);
    let (_, row) = driver.find("2/s");
    driver.mouse(MouseEventKind::Down(MouseButton::Left), (78, row)).shows("Step 6 of 6");
    driver.mouse(MouseEventKind::ScrollUp, (5, 5)).shows("Step 5 of 6");
}

#[test]
fn input_with_no_frame_between_acts_as_it_does_with_frames() {
    let tall = format!("400 1 1\n{}1 1 E\n1 1", "1\n".repeat(400));
    for (text, keys) in [(&*tall, "jjjjk"), (&"LR".repeat(99), "zzx"), (FINISHED, "?<End>k")] {
        let mut burst = Driver::open(text);
        burst.draws_after_events = false;
        assert_eq!(burst.keys(keys).screen(), Driver::open(text).keys(keys).screen(), "{keys}");
    }
}

#[test]
fn the_moves_to_come_are_listed_and_take_clicks() {
    Driver::open(FINISHED)
        .shows("3,1 →")
        .lacks("+3")
        .click("2,4 ←")
        .shows("Step 3 of 6")
        .shows("+3");
}

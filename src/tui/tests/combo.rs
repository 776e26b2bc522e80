use super::*;

#[test]
fn stepping_shows_pairs_waiting_lead_ins_and_the_break() {
    let mut driver = Driver::open("1LS2RRK34");
    driver.keys("<Right><Right><Right>").shows("1 so far, 3 at the end   waiting: 1 L, 1 S");
    driver.keys("<Right><Right>").shows("R finishes the L at 2");
    driver
        .keys("<Home>b")
        .shows("R at 6 has no L")
        .shows("Later skills lost: 3")
        .shows("never used: 1 S");
}

#[test]
fn autoplay_halts_at_the_break() {
    Driver::open("1LS2RRK34").keys(" ").rest().shows("Step 6 of 9");
}

#[test]
fn typing_replaces_then_edits_and_updates_the_result() {
    let mut driver = Driver::open("LR");
    driver
        .keys("e1lk")
        .shows("K at 3 has no S")
        .keys("<Left>s")
        .shows("2 in all")
        .shows("does not break");
    driver
        .keys("q")
        .shows("found `q`")
        .keys("<Enter>")
        .shows("Step 0 of 4")
        .keys("u")
        .shows("Step 2 of 2");
    assert!(!driver.has_quit);
}

#[test]
fn a_korean_layout_types_skills() {
    Driver::open("LR")
        .keys("ㄷ니가<Enter>")
        .shows("Step 0 of 4")
        .shows("2 at the end")
        .shows("does not break");
}

#[test]
fn a_paste_is_skills_or_a_scenario_with_its_count() {
    let mut driver = Driver::open("LR");
    driver.paste("123").shows("0 of 3").paste("5\r\nL1RK9\r\n").shows("Step 0 of 5");
    driver.keys("e<End>").paste("S K").shows("Step 7 of 7").paste("2\nLR").shows("Step 0 of 2");
}

#[test]
fn a_repair_is_offered_applied_and_taken_back() {
    let mut driver = Driver::open("1LS2RRKK");
    driver.keys("b").shows("Fewest lead-ins to insert: 2, for a score of 6.");
    driver
        .keys("f")
        .shows("Repaired with 2 inserted. It scored 3")
        .keys("u")
        .shows("R at 6 has no L")
        .keys("y")
        .shows("of 10");
}

#[test]
fn the_strip_marks_a_break_deep_in_a_long_sequence() {
    let mut driver = Driver::open(&format!("{}K{}", "LR".repeat(75_000), "1".repeat(49_999)));
    let (_, row) = driver.find("2/s");
    let strip = driver.screen().lines().nth(row.into()).unwrap().to_owned();
    let column = width(&strip[..strip.find('✗').unwrap()]) as u16;
    assert_eq!(column, 10 + 68 * 3 / 4);
    driver.mouse(MouseEventKind::Down(MouseButton::Left), (column, row)).shows("Step 150001 of");
}

fn long(skills: usize) -> String {
    "1LS2RK".repeat(skills / 6)
}

#[test]
fn short_wrapped_nested_and_repaired_sequences() {
    let nested = format!("{}{}{}{}K1", "L".repeat(9), "S".repeat(7), "R".repeat(9), "K".repeat(7));
    let wrapped = format!("LLS{}RKRR{}", long(120), long(60));
    let scenes = [("1LSKR", "<End>"), (&wrapped, "b"), (&nested, "b"), ("1LS2RRKK3SRR", "f<End>")];
    let picture = |size, (skills, keys): (&str, &str)| {
        let mut driver = Driver::open(skills);
        driver.size = size;
        driver.keys(keys).screen()
    };
    insta::assert_snapshot!(
        [(80, 24), (40, 12)].map(|size| scenes.map(|scene| picture(size, scene)).concat()).concat()
    );
}

#[test]
fn a_long_sequence_fills_the_window_and_zoom_changes_how_many() {
    let mut driver = Driver::open(&"7".repeat(199_999).replacen('7', "L", 1));
    let mut shown = |size, keys| {
        driver.size = size;
        driver
            .keys("<End>")
            .keys("g5000<Enter>")
            .keys(keys)
            .screen()
            .lines()
            .map(|line| line.matches('7').count())
            .sum::<usize>()
    };
    assert!(shown((200, 50), "") >= 300 && shown((80, 24), "") >= 60);
    assert!(shown((80, 24), "z") < shown((80, 24), "x") && shown((80, 24), "x") > 90);
}

#[test]
fn the_break_points_at_its_cause_and_keys_follow_pairs_and_later_breaks() {
    let mut driver = Driver::open("L1R2RSKK3R");
    driver.keys("b").shows("the R at 3 used the last one");
    driver
        .keys("p")
        .shows("Step 3 of")
        .keys("p")
        .shows("Step 1 of")
        .keys("nn")
        .shows("This K would also");
    driver.keys("n").shows("Step 10 of").keys("n").shows("No later finisher");
    Driver::open("1LK").keys("m").click("✗").shows("Step 3 of 3").shows("there never was one");
}

#[test]
fn typing_starts_at_any_skill_and_is_autosaved() {
    for skills in ["LSKR", "SLKR", "R", "K"] {
        Driver::open("1LR").keys(skills).shows(&format!("of {}", skills.len())).shows("Enter done");
    }
    let mut driver = Driver::open("LR");
    driver.keys("1LSKRR<C-h>").shows("3 in all").lacks("Save as");
    assert_eq!(driver.autosaves()[0].to_string(), "5\n1LSKR\n");
    Driver::start().keys("<Tab>sk").shows("1 in all");
}

#[test]
fn esc_cancels_typing_and_leaves_no_draft() {
    for typed in ["l", "e<Backspace>SK", "e<C-u>"] {
        let mut driver = Driver::open("1LR");
        driver.keys("<Right>").keys(typed).keys("<Esc>").shows("Step 1 of 3");
        driver.keys("u").shows("nothing to undo");
        driver.restart(START).keys("o").rest().think().think().think().lacks("Draft");
    }
    Driver::start().keys("<Tab>1LR<Esc>").shows("An example").keys("y").shows("2 in all");
}

#[test]
fn the_break_is_marked_from_step_0_and_the_example_is_never_saved() {
    let mut driver = Driver::start();
    driver.keys("<Tab>").shows("Step 0 of 12").shows("▼ breaks here").shows("K at 9 has no S");
    let (x, y) = driver.find("✗");
    let red = crate::tui::core::Theme::of(Settings::default()).bad.solid.bg;
    assert_eq!(Some(driver.frame()[(x, y)].bg), red);
    assert!(driver.keys("b<Home>").autosaves().is_empty());
    assert_eq!(driver.keys("e<Backspace>").autosaves()[0].to_string(), "11\n1LS2RK3LK4R\n");
    driver.keys("<C-u><Enter>").shows("An example");
}

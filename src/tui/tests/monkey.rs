//! Random keys, clicks, pastes, resizes and waits, on every screen.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::scenario::bundled;
use crate::tui::core::TextInput;
use crate::words::Lang;

#[derive(Clone, Debug)]
enum Act {
    Keys(String),
    Mouse(MouseEventKind, (u16, u16)),
    Paste(String),
    Resize(u16, u16),
    Wait(u64),
    Think,
}

fn input() -> impl Strategy<Value = Act> {
    let named = "<Enter> <Enter> <Enter> <Esc> <Tab> <Left> <Right> <Up> <Down> <S-Left> <S-Right> <S-Up> <S-Down> <Home> <End> \
                 <PageUp> <PageDown> <Backspace> <Delete> <C-u> <S-Right><Enter> <S-Down><Enter> zzzz xxx";
    let mouse = [MouseEventKind::Down, MouseEventKind::Up, MouseEventKind::Drag]
        .map(|kind| kind(MouseButton::Left));
    let mouse = [
        &mouse[..],
        &[MouseEventKind::ScrollUp, MouseEventKind::ScrollDown, MouseEventKind::ScrollLeft],
    ]
    .concat();
    let tall = format!("120 1 3\n{}", "2\n".repeat(120));
    let wide = format!("2 150 3\n{0}\n{0}", "213".repeat(50));
    let pastes = [
        MATCH,
        FINISHED,
        &tall,
        &wide,
        "1 1 1 1",
        "LLLLLLSSSSSSRRRRRRKKKKKKK1",
        "3x2",
        "\x1b[2J\n한",
        "1 2 1\n1 1\n# topple-format: 3\n# name-1: a\u{202e}b\n# title: \u{202e}t\n# about: \u{2066}",
    ]
    .map(String::from);
    prop_oneof![
        12 => select(named.split(' ').collect::<Vec<_>>()).prop_map(|keys| Act::Keys(keys.into())),
        10 => "[a-z1-5 ?,+/가ㅂ-]".prop_map(Act::Keys),
        5 => (select(mouse), (0..90_u16, 0..26_u16)).prop_map(|(kind, point)| Act::Mouse(kind, point)),
        1 => prop_oneof![select(pastes.to_vec()), ".{0,40}"].prop_map(Act::Paste),
        2 => prop_oneof![(0..45_u16, 0..14_u16), (40..90_u16, 12..30_u16), (40..220_u16, 12..70_u16)].prop_map(|(columns, rows)| Act::Resize(columns, rows)),
        2 => (0..600_u64).prop_map(Act::Wait),
        2 => Just(Act::Think),
    ]
}

fn place(index: usize) -> Place {
    match index {
        0 => START,
        1 => open(scenario(MATCH)),
        2 => open(scenario(&format!("{MATCH}# player-1: normal\n# player-2: easy"))),
        3 => open(bundled::puzzles().nth(2).unwrap().1),
        4 => Place::Replay(game(FINISHED), None),
        5 => Place::Replay(game(MATCH), None),
        7 => open(scenario(&format!("{MATCH}# follow: yes").replace("format: 1", "format: 3"))),
        6 => editor_with(FINISHED),
        _ => open(scenario(&"1LS2RK".repeat(40))),
    }
}

/// Finishes a Save as that has begun, so that no random name is written to the working folder.
fn save_in_home(driver: &mut Driver) {
    if driver.app.bindings().text != TextInput::TypedOrPasted {
        return;
    }
    let size = std::mem::replace(&mut driver.size, (80, 24));
    if driver.screen().contains(driver.app.cx.lang.ask_file_name()) {
        driver.save_as("", "saved.txt");
    }
    driver.size = size;
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(25497), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_panics_no_control_code_is_drawn_and_every_autosave_reads_back(
        start in 0..9_usize,
        lang in select(&[Lang::En, Lang::Ko][..]),
        inputs in prop::collection::vec(input(), 1..120),
    ) {
        let mut driver = Driver::with(place(start), Settings { lang, ..Settings::default() });
        for input in inputs {
            match input {
                Act::Keys(keys) => _ = driver.keys(&keys),
                Act::Mouse(kind, point) => _ = driver.mouse(kind, point),
                Act::Paste(text) => _ = driver.paste(&text),
                Act::Resize(columns, rows) => driver.size = (columns, rows),
                Act::Wait(millis) => _ = driver.wait(Duration::from_millis(millis)),
                Act::Think => _ = driver.think_within(&Limits { checks_left: Some(Arc::new(40.into())), ..Limits::default() }),
            }
            save_in_home(&mut driver);
            prop_assert!(driver.frame().content.iter().all(|cell| !cell.symbol().contains(crate::text::is_unprintable)));
        }
        // This panics if one does not parse.
        driver.autosaves();
    }
}

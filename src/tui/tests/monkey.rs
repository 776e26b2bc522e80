//! Random keys, clicks, pastes, resizes and waits, on every screen.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::scenario::bundled;
use crate::words::Lang;

#[derive(Clone, Debug)]
enum Deed {
    Keys(String),
    Mouse(MouseEventKind, (u16, u16)),
    Paste(String),
    Resize(u16, u16),
    Wait(u64),
    Think,
}

fn deed() -> impl Strategy<Value = Deed> {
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
    ]
    .map(String::from);
    prop_oneof![
        12 => select(named.split(' ').collect::<Vec<_>>()).prop_map(|keys| Deed::Keys(keys.into())),
        10 => "[a-z1-5 ?,+/가ㅂ-]".prop_map(Deed::Keys),
        5 => (select(mouse), (0..90_u16, 0..26_u16)).prop_map(|(kind, point)| Deed::Mouse(kind, point)),
        1 => prop_oneof![select(pastes.to_vec()), ".{0,40}"].prop_map(Deed::Paste),
        2 => prop_oneof![(0..45_u16, 0..14_u16), (40..90_u16, 12..30_u16), (40..220_u16, 12..70_u16)].prop_map(|(columns, rows)| Deed::Resize(columns, rows)),
        2 => (0..600_u64).prop_map(Deed::Wait),
        2 => Just(Deed::Think),
    ]
}

fn place(index: usize) -> Place {
    match index {
        0 => Place::Start,
        1 => Place::Play(game(MATCH)),
        2 => Place::Play(game(&format!("{MATCH}# player-1: normal\n# player-2: easy"))),
        3 => Place::Open(bundled::puzzles().nth(2).unwrap().1),
        4 => Place::Review(game(FINISHED)),
        5 => Place::Replay(game(MATCH)),
        6 => Place::Editor(Some(game(FINISHED))),
        _ => Place::Open(scenario(&"1LS2RK".repeat(40))),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(25497), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_panics_no_control_code_is_drawn_and_every_autosave_reads_back(
        start in 0..8_usize,
        lang in select(&[Lang::En, Lang::Ko][..]),
        deeds in prop::collection::vec(deed(), 1..120),
    ) {
        let mut driver = Driver::with(place(start), Settings { lang, ..Settings::default() });
        for deed in deeds {
            match deed {
                Deed::Keys(keys) => _ = driver.keys(&keys),
                Deed::Mouse(kind, point) => _ = driver.mouse(kind, point),
                Deed::Paste(text) => _ = driver.paste(&text),
                Deed::Resize(columns, rows) => driver.size = (columns, rows),
                Deed::Wait(millis) => _ = driver.wait(Duration::from_millis(millis)),
                Deed::Think if driver.job.as_ref().is_some_and(|(_, job)| is_quick(job)) => _ = driver.think(),
                Deed::Think => {}
            }
            prop_assert!(driver.frame().content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
        for effect in driver.effects {
            if let Effect::Autosave(saved) = effect {
                prop_assert_eq!(game(&Scenario::from(saved.clone()).to_string()).record.moves, saved.record.moves);
            }
        }
    }
}

fn is_quick(job: &Job) -> bool {
    let board = match job {
        Job::Move(_, position, _) | Job::Hint(position) | Job::Value(position) => position.board(),
        Job::Review(record) => record.board(),
    };
    board.size().area() <= 20 && board.rounds() <= 5
}

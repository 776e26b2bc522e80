//! The scenario reader: what it accepts, what it refuses, and that it reads back what is written.

use proptest::collection::vec;
use proptest::prelude::*;
use topple::domino::{
    Cell, Direction, IllegalMove, Legs, Level, Match, Move, Record, Rule, Seat, Terms,
};
use topple::scenario::{Content, Scenario};

use crate::rules::{games, played};
use crate::{COMBO, GAME, seeded};

fn read(text: impl AsRef<[u8]>) -> Scenario {
    Scenario::parse(text.as_ref())
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(text.as_ref())))
}

fn record(scenario: &Scenario) -> &Record {
    let Content::Domino(record) = scenario.content() else { panic!("not dominoes") };
    record
}

/// Ways to retype a scenario. Each works on the outcome of those before it.
const SPELLINGS: &[fn(&str) -> String] = &[
    |text| text.replace("2 1 3 1\n1 2 1 4\n3 1 1 2", "2131\n1214\n3112"),
    |text| text.replace(" E\n", " East\n").replace(" W\n", " 서쪽\n").replace(" S\n", " ↓\n"),
    |text| text.replace(" E\n", "E\n").replace("W\n", "W "),
    |text| text.replace("1LS2RRK34", "1 L S 2 R R K 3 4"),
    |text| text.replace('서', "\u{1109}\u{1165}").replace('쪽', "\u{110d}\u{1169}\u{11a8}"),
    |text| text.to_lowercase(),
    |text| text.replace('3', "３"),
    |text| text.replace(' ', ", "),
    |text| text.replace(' ', "\t"),
    |text| text.replace(' ', "\u{a0}\u{200b}"),
    |text| text.replace('\n', ";;\n"),
    |text| text.replace('\n', "  # 3 4 E\n"),
    |text| text.replace('\n', "\n\n   "),
    |text| format!("```text\n{text}\n```"),
    |text| format!("예제 입력 1 복사\nBOJ 20165\n-----\n{text}"),
    |text| text.trim_end().into(),
    |text| text.replace('\n', "\r\n"),
];

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| text.replace("\r\n", "\n").replace('\n', "\r").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

#[test]
fn other_layouts_mean_the_same() {
    for text in [
        GAME.replace('\n', " "),
        GAME.replace(' ', "\n"),
        GAME.replace("3 4 3", "\"3\",\"+4\",\"3.0\""),
    ] {
        assert_eq!(read(&text), read(GAME), "{text}");
    }
    for text in [
        "1LS2RRK34",
        "9 1LS2RRK34",
        "9\n1 L S 2\nRRK34",
        "9 1 L S 2 R R K 3 4",
        "Skills:\n9\n1LS2RRK34",
    ] {
        assert_eq!(read(text).content(), read(COMBO).content(), "{text}");
    }
    assert_eq!(read(b"caf\xe9\n9 1LS2RRK34"), read(COMBO));
}

#[test]
fn text_after_the_end_changes_nothing_and_is_pointed_at() {
    for (clean, extra, line) in
        [(GAME, "\n9\nS S S S", 12), (GAME, "1 1 E\n1 1", 11), (COMBO, "8", 3)]
    {
        let scenario = read(format!("{clean}{extra}"));
        assert_eq!(scenario.content(), read(clean).content());
        assert_eq!(scenario.warning().map(|warning| warning.line()), Some(line));
    }
}

#[test]
fn errors_name_the_place_what_was_expected_and_what_was_found() {
    for (text, expected) in [
        (
            "",
            "1:1: expected `N M R` for dominoes, or a count and skills for a combo, found the end of the file",
        ),
        ("1001 1 1", "1:1: expected the number of rows, from 1 to the limit of 1000, found `1001`"),
        (
            "1 1 99999999999999999999",
            "1:5: expected the number of rounds, from 1 to the limit of 1000000",
        ),
        (
            "2 2\n1 1\n1 1",
            "1:4: expected the number of rounds, from 1 to the limit of 1000000, found the end of the line",
        ),
        ("2 x 1\n1 1\n1 1", "1:3: expected the number of columns"),
        ("2 2 1 1\n1 1\n1 1", "1:7: expected the end of the line, found `1`"),
        ("2 2 1\r\n1 1\r\n1 1 1\r\n1 1 E", "3:1: expected row 2 to have length 2, found length 3"),
        ("2 3 1\n11\n111", "2:1: expected row 1 to have length 3, found length 2"),
        ("2 3 1\n111\n161", "3:2: expected a height from 1 to 5, found `6`"),
        ("1000 1000 1000000\n", "1:18: expected the heights of row 1, found the end of the file"),
        ("1 2 1\n1 1\n1 3 E", "3:3: expected a column from 1 to 2, found `3`"),
        (
            "1 2 1\n1 1\n1 1\n1 1",
            "3:4: expected a direction (E, W, S or N), found the end of the line",
        ),
        ("1 2 1\n1 1\n1 1 동 1 \x1b", "3:9: expected a column from 1 to 2, found `\\u{1b}`"),
        ("123", "1:1: found only a number, which could be the count or the skills"),
        ("10000001\nL", "1:1: expected the number of skills, from 1 to the limit of 10000000"),
        ("4\n1LR", "2:1: expected as many skills as the count says (4), found 3"),
        ("4\n1LR\n\n2", "2:1: expected as many skills as the count says (4), found 3"),
        ("LRX", "1:3: expected a skill (1-9, L, R, S or K), found `X`"),
        ("1 1 1\n1\n# topple-format: 1\n# legs: 3", "4:9: expected one of: 1, 2, found `3`"),
        ("1 1 1\n1\n# topple-format: 1\n# leg-2: 1 1 E", "4:10: expected no move here"),
        (
            "anything\n# topple-format: 4",
            "2:18: this file has format 4, and this topple reads formats up to 3",
        ),
    ] {
        let message = Scenario::parse(text.as_bytes()).map(drop).map_err(|error| error.to_string());
        assert!(
            message.as_ref().is_err_and(|message| message.starts_with(expected)),
            "{text:?} gave {message:?}"
        );
    }
}

#[test]
fn the_limits_themselves_are_accepted() {
    let skills = "L".repeat(10_000_000);
    assert!(
        matches!(read(&skills).content(), Content::Combo(sequence) if sequence.len() == skills.len())
    );
    assert!(
        Scenario::parse(format!("{skills}L").as_bytes())
            .unwrap_err()
            .to_string()
            .contains("limit of 10000000")
    );
    assert!(
        record(&read(format!("1 1 1000000\n1\n{}", "1 1 E\n1 1\n".repeat(1_000_000))))
            .is_finished()
    );
}

#[test]
fn a_game_saved_in_format_1_opens_whole() {
    let text = include_str!("fixtures/format-1.txt");
    let scenario = read(text);
    let terms = record(&scenario).terms();
    assert_eq!(
        (terms.legs, terms.first, terms.allow_pass, terms.seed),
        (Legs::Two, Seat::Two, true, u64::MAX)
    );
    assert_eq!(
        (terms.players[0].name.as_str(), terms.players[1].level),
        ("가람, #1: \"best\"", Level::Normal)
    );
    let mut game = Match::new(record(&scenario).clone());
    assert_eq!((game.score(Seat::Two), game.score(Seat::One)), (Some(4), Some(3)));
    game.seek(usize::MAX);
    assert_eq!((game.record().is_finished(), game.leader()), (true, Some(Seat::One)));
    assert_eq!(scenario.to_string(), text.replace("topple-format: 1", "topple-format: 3"));
}

#[test]
fn a_game_saved_in_format_2_opens_whole() {
    let text = include_str!("fixtures/format-2.txt");
    let scenario = read(text);
    let mut game = Match::new(record(&scenario).clone());
    assert_eq!(game.position().board().heights(), [1, 1, 3, 2, 2, 1]);
    assert_eq!((game.score(Seat::Two), game.score(Seat::One)), (Some(4), Some(3)));
    game.seek(usize::MAX);
    assert_eq!((game.record().is_finished(), game.leader()), (true, Some(Seat::One)));
    assert_eq!(scenario.to_string(), text.replace("topple-format: 2", "topple-format: 3"));

    let lacks_a_row = text.replace("# board-2: 2 2 1\n", "");
    assert!(Scenario::parse(lacks_a_row.as_bytes()).unwrap_err().to_string().contains("2 rows"));
}

#[test]
fn a_game_saved_in_format_3_opens_whole() {
    let text = include_str!("fixtures/format-3.txt");
    let scenario = read(text);
    let mut game = Match::new(record(&scenario).clone());
    assert_eq!(game.position().rule(), Rule::Follow);
    let stray = Move::Attack(Cell::new(1, 1), Direction::East);
    assert_eq!(game.play(stray), Err(IllegalMove::OffCross));
    game.seek(usize::MAX);
    assert_eq!((game.score(Seat::One), game.score(Seat::Two)), (Some(4), Some(6)));
    assert_eq!(scenario.to_string(), text);
}

#[test]
fn what_does_not_go_with_the_follow_rule_is_pointed_at() {
    let text = include_str!("fixtures/format-3.txt");
    for (right, wrong, expected) in [
        ("2 2 W", "2 3 W", "6:1: this attack breaks the follow rule: after the raise at 1,2"),
        ("undone: 2 1 E", "undone: 2 2 E", "18:11: this attack breaks"),
        ("1 1\n# undone: 2 1 E", "1 1, 2 3 E\n# undone:", "17:22: this attack breaks"),
        ("allow-pass: no", "allow-pass: yes", "12:15: a game cannot both"),
    ] {
        let error = Scenario::parse(text.replace(right, wrong).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
    for older in ["", "# topple-format: 2\n"] {
        let scenario = read(text.replace("# topple-format: 3\n", older));
        assert_eq!(record(&scenario).terms().rule, Rule::Classic);
        assert!(scenario.warning().unwrap().to_string().contains("read as a classic game"));
    }
}

#[test]
fn a_puzzle_cannot_give_more_moves_than_it_has() {
    let puzzle =
        |given| read(format!("1 2 2\n1 1\n1 1 E\n# topple-format: 1\n# hold: 2\n# given: {given}"));
    assert_eq!(puzzle(7).to_string(), puzzle(1).to_string());
    assert_eq!(puzzle(7).warning().map(|warning| warning.line()), Some(6));
}

#[test]
fn a_name_cannot_add_lines_to_a_file() {
    let mut terms = Terms::default();
    terms.players[0].name = "x\n1 1 E\r# legs: 2\u{2028}1 1".into();
    let written =
        Scenario::from(Content::Domino(Record::new(record(&read(GAME)).board().clone(), terms)));
    let back = read(written.to_string());
    assert_eq!((record(&back).moves(), record(&back).terms().legs), (&[][..], Legs::One));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_mixture_of_spellings_means_the_same(
        clean in prop::sample::select(&[GAME, COMBO][..]),
        chosen in vec(prop::bool::weighted(0.3), SPELLINGS.len()),
        encode in prop::sample::select(ENCODINGS),
    ) {
        let spellings = SPELLINGS.iter().zip(chosen).filter(|(_, chosen)| *chosen);
        let text = spellings.fold(clean.to_owned(), |text, (respell, _)| respell(&text));
        prop_assert_eq!(read(encode(&text)), read(clean));
        // CP949 is not decoded, so only a title may be other than ASCII.
        if text.lines().skip(usize::from(text.starts_with('예'))).all(str::is_ascii) {
            prop_assert_eq!(read(encoding_rs::EUC_KR.encode(&text).0), read(clean));
        }
    }

    #[test]
    fn what_is_written_reads_back((record, moves) in games(), stop in 0..48_usize) {
        let mut game = played(record, &moves);
        game.seek(stop);
        let written = Scenario::from(Content::Domino(game.record().clone()));
        prop_assert_eq!(&read(written.to_string()), &written);
        prop_assert_eq!(&read(written.to_string().replace(' ', "\t")), &written);
    }

    #[test]
    fn any_bytes_are_read_or_refused(
        start in prop::sample::select(&["", GAME, COMBO, include_str!("fixtures/format-1.txt")][..]),
        damage in vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b"0159 \n#:ESLK"[..])], 0..3_usize), 0..12),
    ) {
        let mut bytes = start.as_bytes().to_vec();
        for (place, byte, erased) in damage {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + erased), [byte]);
        }
        match Scenario::parse(&bytes) {
            Ok(scenario) => prop_assert_eq!(read(scenario.to_string()).to_string(), scenario.to_string()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

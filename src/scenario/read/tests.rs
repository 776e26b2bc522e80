//! The cases that are found among other text, and what is said of the rest.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::words::Lang;

const GAME: &str = "1 3 1\n3 1 1\n1 1 E\n1 2\n";

/// Each case as it would be written, or its error, and then each warning, all on one line.
fn outcome(text: impl AsRef<[u8]>) -> String {
    let cases = match read(text.as_ref(), Needs::Board) {
        Ok(cases) => cases,
        Err(error) => return error.to_string(),
    };
    let written = cases.list.iter().map(|case| match &case.scenario {
        Ok(scenario) => scenario.to_string().trim().replace('\n', "/"),
        Err(error) => error.to_string(),
    });
    let warnings = cases.list.iter().flat_map(Case::warnings).chain(&cases.ignored);
    written.chain(warnings.map(ToString::to_string)).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn assert_outcomes(expected: &[(&str, &str)]) {
    for (text, start) in expected {
        assert!(outcome(text).starts_with(start), "{text:?} gave {:?}", outcome(text));
    }
}

#[test]
fn text_with_two_readings_says_which_was_taken() {
    assert_outcomes(&[
        (
            "LRSK\n3",
            "4/LRSK | 2:1: read as a pasted answer, though it could be more skills | 2:1: the text gives 3",
        ),
        ("LRSK 2", "5/LRSK2 | 1:6: read as more skills"),
        ("4\n1LR\n2", "4/1LR2 | 3:1: read as more skills"),
        ("5 L R S K", "5/5LRSK | 1:1: read as a skill"),
        ("['2','L','R']", "2/LR | 1:3: read as the count"),
        ("4\n3\nLL4", "4/3LL4 | 1:1: read as the count"),
        ("LR\nSK\n12L3", "8/LRSK12L3 | 2:1: read as more of the skills above"),
        ("Input: LL\nRR", "4/LLRR | 2:1: read as more of the skills above"),
        ("n: 5\nS7KR", "4/S7KR | 1:4: this could be data"),
        ("3 1 2 3", "1:1: this could be a count and that many skills, or a domino game"),
    ]);
}

#[test]
fn titles_and_numbers_above_a_case_are_not_part_of_it() {
    for title in ["Rules", "Skills", "BOJ 25497", "예제 입력 1 복사", "-----", "1)"] {
        assert_eq!(outcome(format!("{title}\nLRSK")), "4/LRSK");
    }
    assert_eq!(outcome(format!("1\n{GAME}")), outcome(GAME));
    assert!(outcome(format!("3\n{GAME}")).contains("| 1:1: this could be data"));
    assert_eq!(outcome("1\n2\nLR\n2\n2\nSK"), "2/LR | 2/SK");
    assert_eq!(outcome("2\n2 LR\n3 SK1"), "2/LR | 3/SK1");
    assert_eq!(outcome("2\nLR\n\n1\n\n1\n5\n\n1"), "2/LR | 1/5");
    assert_eq!(outcome("# 2\n# LR\n2\nSK"), "2/SK");
}

#[test]
fn a_broken_case_keeps_its_place_among_the_others() {
    assert_outcomes(&[
        ("3\nLR\n\n2\nSK", "2:1: expected as many skills as the count says (3), found 2 | 2/SK"),
        ("2\nSK\nNext\n1 2 1\n1 6\n1 1 E\n1 1", "2/SK | 5:3: expected a height"),
        ("run(\"1 2 1\\n1 1\\n1 3 E\\n1 1\")", "1:20: expected a column from 1 to 2"),
        ("1 4 1\n1 1 1\n1 1 E\n1 1\n\n4\nS S S S", "2:1: expected row 1 to have length 4"),
    ]);
}

#[test]
fn an_answer_that_differs_from_ours_is_pointed_at() {
    let differs = |answer: &str| {
        let cases = read(format!("{GAME}{answer}").as_bytes(), Needs::Board).unwrap();
        cases.list[0].other_answer.as_ref().map(|other| other.message(Lang::En))
    };
    assert_eq!(differs("\n3\nF S F"), None);
    assert_eq!(differs("내 출력: 1\n정답: 3"), None);
    assert!(
        differs("Output\n2\nF S F")
            .unwrap()
            .contains("gives 2 as the answer, but the rules give 3")
    );
    assert!(differs("3\nF F S").unwrap().starts_with("row 1"));
    let sorted_keys =
        r#"[{"expected": "1", "input": "2\nLR"}, {"expected": "2", "input": "3\nLR5"}]"#;
    assert_eq!(outcome(sorted_keys), "2/LR | 3/LR5");
}

#[test]
fn bytes_that_do_not_decode_matter_only_among_the_data() {
    assert_eq!(outcome(b"\xbf\xb9\xc1\xa6 1\n2 # \xb0\xb3\nLR"), "2/LR");
    for text in [&b"\xffL\nR1"[..], b"2\xa0LR", b"1 1 1\n1\n1 1 \xb5\xbf\n1 1"] {
        assert!(outcome(text).ends_with("save the file as UTF-8"), "{}", outcome(text));
    }
}

#[test]
fn numbers_in_pages_and_programs_are_no_case() {
    for text in
        ["if (c == 'L') n = 1;\nelse s = \"12\";", "Limits\n1 512 900\n\nL\n", "3 apples\n4 pears"]
    {
        assert!(read(text.as_bytes(), Needs::Board).is_err(), "{}", outcome(text));
    }
}

fn any_case() -> impl Strategy<Value = String> {
    let game = (1..5_usize, 1..5_usize, 1..4_usize).prop_flat_map(|(rows, cols, rounds)| {
        let row = vec(1..=5_u8, cols)
            .prop_map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
        let round = (1..=rows, 1..=cols, "[EWSN]", 1..=rows, 1..=cols)
            .prop_map(|(a, b, way, c, d)| format!("{a} {b} {way}\n{c} {d}"));
        (vec(row, rows), vec(round, rounds)).prop_map(move |(heights, moves)| {
            format!("{rows} {cols} {rounds}\n{}\n{}", heights.join("\n"), moves.join("\n"))
        })
    });
    prop_oneof![
        game,
        "[1-9LRSK]{0,9}[LRK][1-9LRSK]{0,9}"
            .prop_map(|skills| format!("{}\n{skills}", skills.len()))
    ]
}

const WRAPPINGS: &[fn(&str) -> String] = &[
    |case| case.into(),
    |case| format!("예제 입력 2 복사\n{case}\n예제 출력 2 복사\n7"),
    |case| format!("```text\n{case}\n```"),
    |case| format!("/**\n * {}\n */", case.replace('\n', "\n * ")),
    |case| format!("/* {case} */"),
    |case| format!("> {}", case.replace('\n', "\n> ")),
    |case| format!("data = \"\"\"{case}\"\"\".split()"),
    |case| format!("const text = `{case}`;"),
    |case| format!("solve({case:?}); // 3 4"),
    |case| format!("run(\"{}\\n\");", case.replace('\n', "\\n\"\n    + \"")),
    |case| format!("out.append(\"{}\\n\");", case.replace('\n', "\\n\");\nout.append(\"")),
    |case| format!("lines = ['{}']", case.replace('\n', "', '")),
    |case| {
        format!(r#"{{"url": "https://example.com/1", "input": {case:?}, "output": "4\nS S F\n"}}"#)
    },
    |case| format!("<pre id=\"sample-1\">{case}\n</pre>"),
    |case| format!("<td>{}</td>", case.replace('\n', "<br>").replace(' ', "&nbsp;")),
    |case| format!("let text = r#\"{case}\"#;"),
    |case| format!(r#"[{case:?}, "1"]"#),
    |case| format!("Case 3: {case}"),
    |case| format!("7) {case}"),
];

const SURROUNDINGS: &[&str] = &[
    "",
    "1 초\t512 MB\t900\t450\t50.000%",
    "Limits\n1 ≤ N, M ≤ 100\n1. Push first.",
    "2024. 3. 1.\n\nIt's day 12.",
    "int dr[] = {0, 0, 1, -1};\nif (c == 'S') x = 3;",
    "Table\n10 20 30\n40 50 60\nEnd",
    "## Notes",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cases_come_back_from_any_surroundings(
        parts in vec((select(SURROUNDINGS), any_case(), select(WRAPPINGS)), 1..5),
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let text: String = parts.iter().map(|(around, case, wrap)| format!("{around}\n{}\n\n", wrap(case))).collect();
        let cases = read(text.replace('\n', line_end).as_bytes(), Needs::AllRounds);
        let found: Vec<_> = cases.iter().flat_map(|cases| &cases.list).map(|case| case.scenario.clone()).collect();
        let expected: Vec<_> = parts.iter().map(|(_, case, _)| Scenario::parse(case.as_bytes())).collect();
        prop_assert!(found == expected, "{text}\n{}", outcome(&text));
    }
}

//! The cases that are found among other text, and what is said of the rest.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::words::Lang;

const GAME: &str = "1 3 1\n3 1 1\n1 1 E\n1 2\n";

/// Each case as it would be written, or its error, and then each warning, all on one line.
fn outcome(text: impl AsRef<[u8]>) -> String {
    let cases = match read(text.as_ref(), Needs::Board) {
        Ok(cases) => cases,
        Err(error) => return error.brief(),
    };
    let written = cases.list.iter().map(|case| match &case.scenario {
        Ok(scenario) => scenario.to_string().trim().replace('\n', "/"),
        Err(error) => error.brief(),
    });
    let warnings = cases.list.iter().flat_map(Case::warnings).chain(&cases.ignored);
    written.chain(warnings.map(Diagnostic::brief)).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn assert_outcomes(expected: &[(&str, &str)]) {
    let outcomes = expected.iter().map(|&(text, whole)| (text, outcome(text), whole));
    let wrong: Vec<_> = outcomes.filter(|(_, outcome, whole)| outcome != whole).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn text_with_two_readings_says_which_was_taken() {
    assert_outcomes(&[
        ("LRSK\n2", "4/LRSK | 2:1 ReadAsAnswer | 2:1 Ignored"),
        ("LRSK 2", "5/LRSK2 | 1:6 ReadAsSkills"),
        ("4\n1LR\n2", "4/1LR2 | 3:1 ReadAsSkills"),
        ("5 L R S K", "5/5LRSK | 1:1 ReadAsSkill"),
        ("['2','L','R']", "2/LR | 1:3 ReadAsCount"),
        ("4\n3\nLL4", "4/3LL4 | 1:1 ReadAsCount"),
        ("LR\nSK\n12L3", "8/LRSK12L3 | 2:1 Joined"),
        ("Input: LL\nRR", "4/LLRR | 2:1 Joined"),
        ("3 1 2 3", "1:1 GameOrSkills"),
        ("SKLROOSKLR\nSKLR", "4/SKLR | 1:1 Touches"),
        ("S5\n5\nL1RK9", "5/L1RK9 | 1:1 Stray"),
        ("2 1 2\n1\n1\nnot a move", "2 1 2/1/1 | 4:1 Touches"),
    ]);
}

#[test]
fn titles_and_numbers_above_a_case_are_not_part_of_it() {
    assert_outcomes(&[
        ("BOJ 25497\n\nLRSK", "4/LRSK"),
        ("예제 입력 1 복사\nLRSK", "4/LRSK"),
        ("Skills\n-----\n1)\nLRSK", "4/LRSK"),
        ("1\n2\nLR\n2\n2\nSK", "2/LR | 2/SK"),
        ("2\n2 LR\n3 SK1", "2/LR | 3/SK1"),
        ("3\n2\nLR\n2\nSK", "2/LR | 2/SK | 1:1 Stray"),
        ("2\nLR\n\n1\n\n1\n5\n\n1", "2/LR | 1/5"),
        ("# 2\n# LR\n2\nSK", "2/SK"),
    ]);
}

#[test]
fn a_broken_case_keeps_its_place_among_the_others() {
    assert_outcomes(&[
        ("3\nLR\n\n2\nSK", "2:1 SkillCount { expected: 3, found: 2 } | 2/SK"),
        ("6\nS\n\n4\n2468", "2:1 SkillCount { expected: 6, found: 1 } | 4/2468"),
        ("2\nSK\nNext\n1 2 1\n1 6\n1 1 E\n1 1", "2/SK | 5:3 Unexpected(Height)"),
        ("run(\"1 2 1\\n1 1\\n1 3 E\\n1 1\")", "1:20 Unexpected(Column(2))"),
        ("8.\nS1KR9", "2:1 SkillCount { expected: 8, found: 5 }"),
    ]);
}

#[test]
fn among_words_only_what_checks_itself_or_has_a_label_is_a_case() {
    assert_outcomes(&[
        ("switch (c) {\ncase 'L':\n  break;\n}", "1:1 Unexpected(Scenario)"),
        ("s = input()\nl = 0", "1:1 Unexpected(Scenario)"),
        ("skills = \"LRSK\"\nok = ['1', 'L', 'R']", "1:1 Unexpected(Scenario)"),
        ("next = {\"1\": \"L\"}", "1:1 Unexpected(Scenario)"),
        ("Notes\n\n* L\n\nThe end", "3:3 Unsure"),
        ("let input = \"LRSK\";", "4/LRSK"),
        ("# Day 1\n\nIt took an hour.\n\n## Input\n\n```\nLRSK\n```\n\nThe end", "4/LRSK"),
        ("if (input == 'K') f();\n/*\n2\nSK\n*/\nint answer = 0;\n{0, 1},", "2/SK"),
        (
            "{\"input\": \"1 1 1\\u000A2\\u000A1 1 \\ub3d9\\n1 1\"}",
            "1 1 1/2/1 1 E/1 1/# topple-format: 3/# legs: 1/# first: 1/# allow-pass: no/# seed: 0",
        ),
    ]);
}

#[test]
fn code_around_a_case_neither_adds_one_nor_hides_a_slip() {
    assert_outcomes(&[
        ("n = 1\n# 4\n# S7K\n\n# 2\n# LR", "3:3 SkillCount { expected: 4, found: 3 } | 2/LR"),
        (r#"[{"input":"4 4\nS7KR"},{"input":"2\nLR"}]"#, "2/LR | 1:12 Stray"),
        (r#"{"n":4,"skills":"S7KR"}"#, "4/S7KR"),
        (r#"check(solve(4, "S7KR"));"#, "4/S7KR"),
        ("tests = [\n (4, \"S7KR\", 2),\n (2, \"LR\", 1),\n]", "4/S7KR | 2/LR"),
        ("if c in (\"1\", \"L\"):\n  pass\n'''\n2\nSK\n'''", "2/SK"),
        ("d = {\n \"E\": (0, 1),\n W: [0, -1],\n}\n/*\n2\nSK\n*/", "2/SK"),
        ("// </b>\nfor(i=0;i<n;i++){}\n/*\n2\nLR\n*/\ncin>>x;", "2/LR"),
        ("난이도: S5", "1:1 Unexpected(Scenario)"),
        ("latest = \"rs\"\nswitch (x) {\ncase 1:\n  s\n}", "4:3 Unsure"),
    ]);
}

#[test]
fn all_data_are_accounted_for_in_a_string_or_comment_that_holds_a_case_and_in_no_other() {
    assert_outcomes(&[
        ("x = 1\n\"\"\"\nL1RK9\n\n2\nLR\n\"\"\"", "2/LR | 3:1 Stray"),
        ("x = 1\n\"\"\"\n5\n\n2\nLR\n\"\"\"", "2/LR | 3:1 Stray"),
        ("x = 1\n\"\"\"\n2\nLR\n\n3\n123\n\"\"\"", "2/LR | 3/123"),
        ("x = 1\n# 5J\n# L1RK9\n#\n# 2\n# LR", "2/LR | 3:3 Stray"),
        (r#"[{"input":"5x\nL1RK9"},{"input":"2\nLR"}]"#, "2/LR | 1:16 Stray"),
        ("# L R\nx = \"SK\"\n# 2\n# LR\ny = \"2\\nSK\"", "2/LR | 2/SK"),
        (r#"["3\n123", "2\nLR", "1\n7"]"#, "2/LR | 1/7 | 1:3 Stray"),
        ("s = @\"2\nLR\";", "2/LR"),
        ("x = f(\n  1,\n  s,\n)\n/*\n2\nLR\n*/", "2/LR | 2:3 Stray"),
    ]);
}

#[test]
fn a_limit_is_named_if_it_changes_the_outcome_and_only_then() {
    let warnings = |text: String| read(text.as_bytes(), Needs::Board).map(|cases| cases.ignored);
    assert_eq!(warnings("2\nLR\n".repeat(MOST_CASES)), Ok(Vec::new()));
    assert_eq!(
        warnings("2\nLR\n".repeat(MOST_CASES + 1)).unwrap()[0].brief(),
        "20001:1 TooManyCases(10000)"
    );
    assert_eq!(outcome("a\n".repeat(200_000) + "2\nLR"), "200001:1 TooManyLines(200000)");
    assert_eq!(outcome(" ".repeat(blocks::LONGEST) + "\nrun(\"2\\nLR\")"), "2:1 NotUnwrapped(8)");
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
        assert!(outcome(text).contains("NotUtf8"), "{}", outcome(text));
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

    #[test]
    fn a_slip_in_one_token_is_pointed_at_or_leaves_a_clean_text(
        mut cases in vec(any_case(), 2..5),
        gap in select(&["\n", "\n\n"][..]),
        (which, token) in any::<(Index, Index)>(),
        slip in prop_oneof![Just(String::new()), Just("@ @".into()), "[0-9LRSKENWxo]@", "[0-9LRSK]", "@[0-9LRSKxo.]"],
    ) {
        let slipped = which.index(cases.len());
        let mut tokens: Vec<String> = cases[slipped].split_inclusive([' ', '\n']).map(String::from).collect();
        let token = token.get_mut(&mut tokens);
        *token = token.replacen(token.trim(), &slip.replace('@', token.trim()), 1);
        cases[slipped] = tokens.concat();

        let text = cases.join(gap);
        let Ok(found) = read(text.as_bytes(), Needs::AllRounds) else { return Ok(()) };
        let is_clean = |case: &Case| case.scenario.is_ok() && case.warnings().next().is_none();
        if found.ignored.is_empty() && found.list.iter().all(is_clean) {
            // A case without its skills is a number, and one without its count is still a case.
            cases.retain(|case| case.trim().parse::<u32>().is_err());
            let alone: Vec<_> = cases.iter().map(|case| Scenario::parse(case.as_bytes())).collect();
            let together: Vec<_> = found.list.into_iter().map(|case| case.scenario).collect();
            prop_assert!(together == alone, "{text}\n{}", outcome(&text));
        }
    }
}

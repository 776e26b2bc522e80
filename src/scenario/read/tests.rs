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
fn words_after_the_data_are_a_note() {
    assert_outcomes(&[
        ("3 1LR ok\n4\nS7K9", "3/1LR | 4/S7K9"),
        ("first\n3\n123\n\nsecond\n2\nLR", "3/123 | 2/LR"),
        ("3\n123\n\nthanks", "3/123"),
        ("3 1LR → 2\n2 SK ← 여기\n2 LR 위 반례", "3/1LR | 2/SK | 2/LR"),
        ("오후 3:02\nSK 반례\n3\n1LR", "3/1LR"),
        ("1LR.", "3/1LR"),
        ("Case 1: 2 LR <- fails", "2/LR"),
    ]);
    assert_eq!(outcome(GAME.replace('E', "E push")), outcome(GAME));
}

#[test]
fn skills_without_a_count_are_read_only_if_no_case_has_one() {
    assert_outcomes(&[
        ("2\nLR\n\n# got WA\nLRSK", "2/LR | 5:1 Stray"),
        ("3\n1LR\n2\nSKK", "3/1LR | 4:1 Stray"),
        ("3\n1LR\nkk", "3/1LR | 3:1 Stray"),
        ("S5\n5\nL1RK9", "5/L1RK9 | 1:1 Stray"),
        ("L R S K", "4/LRSK"),
        ("LR\nSK", "2/LR | 2/SK | 1:1 NoCount | 2:1 NoCount"),
        ("LRSK\n2", "4/LRSK | 1:1 NoCount"),
        ("LRSK\n3", "4/LRSK | 1:1 NoCount | 2:1 Stray"),
        ("예제 입력 1 복사\nLRSK", "4/LRSK | 2:1 NoCount"),
        ("let input = \"LRSK\";", "4/LRSK | 1:14 NoCount"),
    ]);
}

#[test]
fn comments_are_read_only_if_there_is_no_case_outside_them() {
    assert_outcomes(&[
        ("# 2\n# LR\n2\nSK", "2/SK"),
        ("2\nSK\n// 2\n// LR", "2/SK"),
        ("n = 1\n# 4\n# S7K\n\n# 2\n# LR", "3:3 SkillCount { expected: 4, found: 3 } | 2/LR"),
        ("# 4\n# 1LR", "2:3 SkillCount { expected: 4, found: 3 }"),
        ("2 LR # Kim's\n3 # it's \"3\"\n1LR", "2/LR | 3/1LR"),
        ("# 2\nn = 1\n# LR", "2:1 Unexpected(Scenario)"),
    ]);
}

#[test]
fn numbers_and_answers_between_cases_are_not_part_of_them() {
    assert_outcomes(&[
        ("1\n2\nLR\n2\n2\nSK", "2/LR | 2/SK"),
        ("2\n2 LR\n3 SK1", "2/LR | 3/SK1"),
        ("3\n2\nLR\n2\nSK", "2/LR | 2/SK | 1:1 Stray"),
        ("2\nLR\n\n1\n\n1\n5\n\n1", "2/LR | 1/5"),
        ("2\nLR\n1\n4\nLR\nSK\n2", "2/LR | 4/LRSK"),
        ("4\n1\nL\nR\n2", "4/1LR2"),
        ("2\n1\nL", "2/1L"),
        ("2\n1\nK\n4\nLSRK", "1/K | 4/LSRK"),
    ]);
}

#[test]
fn a_neighbouring_number_is_never_taken_for_skills() {
    assert_outcomes(&[
        ("4\n1LR\n2", "2:1 SkillCount { expected: 4, found: 3 }"),
        ("4\n1LR 2", "2:1 SkillCount { expected: 4, found: 3 }"),
        ("4 1LR 2", "1:1 SkillCount { expected: 4, found: 3 }"),
        ("2\nSK\n4 3 1LR", "2/SK | 3:1 Stray"),
        ("3 1LR 2\n3 SRK 0\n3 1LR 10", "3/1LR | 3/SRK | 3/1LR | 3:7 OtherAnswer(2)"),
        ("3 1LR 3\n2", "3/1LR | 1:7 OtherAnswer(2)"),
        ("7\nLRL\nRSK\n1", "7/LRLRSK1"),
        ("1\n2\n4\nSSKK", "4/SSKK | 1:1 LineNumbers(2)"),
        ("1\n2\n4\n1LR", "4:1 SkillCount { expected: 4, found: 3 } | 1:1 LineNumbers(2)"),
        ("1\n2\n3\n1LR", "3/1LR | 1:1 LineNumbers(2)"),
    ]);
    let game = "1 2 1\n3 1\n1 1 E\n1 2";
    assert_eq!(outcome(game.replace(' ', "\n")), outcome(game));
}

#[test]
fn lists_tables_and_chats_lose_no_case_in_silence() {
    assert_outcomes(&[
        ("1. 2 LR\n2. 2 SK\n3. 4 1LKR\n4. 3 1LR", "2/LR | 2/SK | 4/1LKR | 3/1LR"),
        ("2\nSK\n\n- 3 1LR\n> • 2 LR", "2/SK | 3/1LR | 2/LR"),
        ("3\n1LR\n\n2\nSK는 1", "3/1LR | 2/SK"),
        ("[가] [오후 3:02] 2 LR?\n| 2<br>SK | 1 |", "2/LR | 2/SK"),
        (r#"[{"input":"4\n1LR"},{"input":"2\nSK"}]"#, "2/SK | 1:15 StraySkills(3)"),
        (r#"a = ["1 1 1\n6\n1 1 E", "2\nSK"]"#, "2/SK | 1:14 Stray | 1:17 Stray"),
        ("2\nSK\nand what about SSKK?", "2/SK | 3:16 StraySkills(4)"),
        ("7SK -> 2", "3/7SK | 1:1 NoCount"),
    ]);
}

#[test]
fn a_combo_of_one_digit_stays_apart_from_its_neighbours() {
    assert_outcomes(&[
        ("1\n1\n1\n1\n1\n2", "1/1 | 1/1 | 1/2"),
        ("2\nLR\n1\n2\n1\nL", "2/LR | 1/L | 3:1 LineNumbers(2)"),
        ("2\nLR\n1\n3\n1\nL", "2/LR | 1/3 | 1/L"),
        ("2\nLR\n\n1\n1\n\n1\n1", "2/LR | 1/1 | 1/1"),
        ("2\nLR\n1\n\n1\n1\n1", "2/LR | 1/1"),
        ("1\n3\n12\nLRLRLRLRLRLR", "1/3 | 12/LRLRLRLRLRLR"),
    ]);
    assert!(outcome("1 1 2\n1\n1 1 W\n1 1\n1 1 E\n1 1\n\n1\nS").ends_with("| 1/S"));
    assert_eq!(outcome(format!("1\n3\n{GAME}")), format!("1/3 | {}", outcome(GAME)));
}

#[test]
fn a_damaged_case_keeps_its_place_among_the_others() {
    assert_outcomes(&[
        ("1 1 1\n1\n1 1 R\n1 1\n\n3\n1LR", "3:5 Unexpected(Direction) | 3/1LR"),
        ("2 1 1\n1\n1\n2 1 R\n1 1", "4:5 Unexpected(Direction)"),
        ("1 1 1\n1\n1 1 E\n\n3\n1LR", "5:1 Unexpected(Row(1)) | 3/1LR"),
        ("10 20 30\n2\nLR", "3:1 Unexpected(Height) | 2/LR"),
        ("3\nLR\n\n2\nSK", "2:1 SkillCount { expected: 3, found: 2 } | 2/SK"),
        ("2\nSK\nNext\n1 2 1\n1 6\n1 1 E\n1 1", "2/SK | 5:3 Unexpected(Height)"),
        ("5\nK\n3\n1LR", "2:1 SkillCount { expected: 5, found: 1 } | 3/1LR"),
        ("4\n1234\n4\n1LxR", "4/1234 | 4:3 Unexpected(Skill)"),
        ("4\n1234\n4\n1LxRR", "4/1234 | 3:1 Stray"),
        ("8.\nS1KR9", "2:1 SkillCount { expected: 8, found: 5 }"),
        ("3 1 2 3", "1:1 GameOrSkills"),
    ]);
    let after_a_board = outcome(format!("1 1 1\n1\n{GAME}"));
    assert_eq!(after_a_board, format!("3:3 Unexpected(Column(1)) | {}", outcome(GAME)));
    assert!(outcome("2 1 2\n1\n1\n1 1 E\nnot a move").ends_with("5:1 LineBelowUnfinishedGame"));
}

#[test]
fn in_code_only_what_checks_itself_is_a_case() {
    assert_outcomes(&[
        ("switch (c) {\ncase 'L':\n  break;\n}", "1:1 Unexpected(Scenario)"),
        ("int x = input();\nl = 0", "1:1 Unexpected(Scenario)"),
        ("skills = \"LRSK\"\nok = ['1', 'L', 'R']", "1:1 Unexpected(Scenario)"),
        ("next = {\"1\": \"L\"}", "1:1 Unexpected(Scenario)"),
        ("난이도: S5", "1:1 Unexpected(Scenario)"),
        ("if (input == 'K') f();\n/*\n2\nSK\n*/\nint answer = 0;\n{0, 1},", "2/SK"),
        ("tests = [\n (4, \"S7KR\"),\n (2, \"LR\"),\n]", "4/S7KR | 2/LR"),
        ("d = {\n \"E\": (0, 1),\n W: [0, -1],\n}\n/*\n2\nSK\n*/", "2/SK"),
        ("// </b>\nfor(i=0;i<n;i++){}\n/*\n2\nLR\n*/\ncin>>x;", "2/LR"),
        (r#"[("3\n1LR", 2), ("2\nLR", "1")]"#, "3/1LR | 2/LR"),
        ("s = @\"2\nLR\";", "2/LR"),
    ]);
    let escaped = r#"{"input": "1 3 1\u000A3 1 1\u000A1 1 \ub3d9\n1 2"}"#;
    assert_eq!(outcome(escaped), outcome(GAME));
}

#[test]
fn a_problem_page_with_no_example_is_told_so() {
    assert_outcomes(&[
        (
            "도미노\n1 초 512 MB\n문제\n...\n입력\n첫 번째 줄에는 N, M, R\n출력\n점수",
            "5:1 NoExample",
        ),
        ("# 20165\n### 입력\n<p>첫 번째 줄</p>\n### 출력\n<p>점수</p>", "2:1 NoExample"),
        ("<h1>20165</h1>\n<h2>Input</h2>\nThree numbers\n<h2>Output</h2>", "2:1 NoExample"),
        ("Input\n1 2\nOutput\n3", "2:1 GameOrSkills"),
        ("# Input\n1 2\n# Output", "2:1 GameOrSkills"),
    ]);
}

#[test]
fn skills_typed_on_a_korean_layout_are_told_so() {
    for text in [
        "1ㅣㄱ",
        "3\n1ㅣㄱ",
        "ㅣㄱ나",
        "4\nㅣㄱ나",
        "3 1ㅣㄱ",
        "3\nㅣㄱ나\n2\nLR",
        "1 1 1\n1\n1 1 ㄷ",
    ] {
        let error = Scenario::parse(text.as_bytes()).unwrap_err().render("in", Lang::En);
        assert!(error.contains("Korean layout"), "{error}");
    }
}

#[test]
fn a_limit_is_named_where_it_is_met() {
    let warnings = |text: String| read(text.as_bytes(), Needs::Board).map(|cases| cases.ignored);
    assert_eq!(warnings("2\nLR\n".repeat(10_000)), Ok(Vec::new()));
    assert_eq!(
        warnings("2\nLR\n".repeat(10_001)).unwrap()[0].brief(),
        "20001:1 TooManyCases(10000)"
    );
    assert_eq!(outcome("a\n".repeat(200_000) + "2\nLR"), "200001:1 TooManyLines(200000)");
    assert!(outcome("99999999\n".repeat(100_000)).ends_with("TooLong"));
}

#[test]
fn an_answer_that_differs_from_ours_is_pointed_at() {
    let differs = |answer: &str| {
        let cases = read(format!("{GAME}{answer}").as_bytes(), Needs::Board).unwrap();
        cases.list[0].other_answer.as_ref().map(|other| other.message(Lang::En))
    };
    assert_eq!(differs("\n3\nF S F"), None);
    assert_eq!(differs("정답: 3\n내 출력: 1"), None);
    assert!(
        differs("Output\n2\nF S F")
            .unwrap()
            .contains("gives 2 as the answer, but the rules give 3")
    );
    assert!(differs("Output\n4\nS S S").unwrap().contains("gives 4"));
    assert!(differs("3\nF F S").unwrap().starts_with("row 1"));
}

#[test]
fn bytes_that_do_not_decode_matter_only_among_the_data() {
    assert_eq!(outcome(b"\xbf\xb9\xc1\xa6 1\n2 # \xb0\xb3\nLR"), "2/LR");
    for text in [&b"2\0\n\0L\0R\0"[..], b"2\xa0LR", b"1 1 1\n1\n1 1 \xb5\xbf\n1 1"] {
        assert!(outcome(text).contains("NotUtf8"), "{}", outcome(text));
    }
}

/// A combo has three skills or more, as the rules cannot always tell a shorter one from a word.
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
        "[1-9LRSK]{1,9}[LRK][1-9LRSK]{1,9}"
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

/// A way to list a combo, given its number in the list, its count, its skills and its answer.
type Listing = fn(usize, usize, &str, usize) -> String;

const LISTINGS: &[Listing] = &[
    |_, count, skills, answer| format!("{count}\n{skills}\n{answer}"),
    |_, count, skills, answer| format!("{count}\n{skills}\n{answer}\n"),
    |_, count, skills, answer| format!("{count}\n{skills} {answer}"),
    |_, count, skills, answer| format!("{count}\t{skills}\t{answer}"),
    |_, count, skills, answer| format!("| {count}<br>{skills} | {answer} |"),
    |_, count, skills, answer| format!("{count}\n{skills}는 {answer}"),
    |_, count, skills, answer| format!("- {count} {skills} -> {answer}"),
    |number, count, skills, _| format!("{number}. {count} {skills}"),
    |number, count, skills, _| format!("[가] [오후 3:0{number}] {count}\n{skills}?"),
    |_, count, skills, answer| {
        format!(r#"{{"input": "{count}\n{skills}", "output": "{answer}"}},"#)
    },
];

const SURROUNDINGS: &[&str] = &[
    "",
    "1 초\t512 MB\t900\t450\t50.000%",
    "Limits\n1 ≤ N, M ≤ 100\n1. Push first.",
    "2024. 3. 1.\n\nIt's day 12.",
    "int dr[] = {0, 0, 1, -1};\nif (c == 'S') x = 3;",
    "Table\n10 20 30 40\n50 60 70 80\nEnd",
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
    fn the_short_way_reads_what_the_rules_read(case in any_case(), end in select(&["\n", "\r\n", " \n"][..])) {
        let text = case.replace('\n', end);
        let by_rules = read_by_rules(&text, Needs::AllRounds).and_then(Cases::into_first);
        prop_assert_eq!(read_exact(&text, Needs::AllRounds).map(Cases::into_first), Some(by_rules));
    }

    #[test]
    fn a_title_changes_nothing_else(title in r#"(&#10;|\\n|\\u000A|<br>|["'`:#/* ]|1 2|LR){1,8}"#) {
        let text = format!("1 3 2\n3 1 1\n1 1 E\n# topple-format: 3\n# title: {title}\n");
        let by_rules = read_by_rules(&text, Needs::Board).and_then(Cases::into_first);
        prop_assert_eq!(read_exact(&text, Needs::Board).map(Cases::into_first), Some(by_rules));
    }

    #[test]
    fn a_miscount_in_a_list_is_pointed_at_and_invents_no_case(
        combos in vec("[1-9LRSK]{1,5}[LRK][1-9LRSK]{1,5}", 2..6),
        list in select(LISTINGS),
        which in any::<Index>(),
        miscount in -1..=1_isize,
    ) {
        let slipped = which.index(combos.len());
        let (mut lines, mut intact) = (Vec::new(), Vec::new());
        for (index, skills) in combos.iter().enumerate() {
            let count = skills.len().saturating_add_signed(if index == slipped { miscount } else { 0 });
            lines.push(list(index + 1, count, skills, bare_skills(skills).unwrap().score()));
            if count == skills.len() {
                intact.push(format!("{count}\n{skills}\n"));
            }
        }
        let text = lines.join("\n");
        let cases = read(text.as_bytes(), Needs::AllRounds).unwrap();
        let found: Vec<String> =
            cases.list.iter().flat_map(|case| &case.scenario).map(Scenario::to_string).collect();
        let is_clean = |case: &Case| case.scenario.is_ok() && case.warnings().next().is_none();
        let is_silent = cases.ignored.is_empty() && cases.list.iter().all(is_clean);
        prop_assert!(found == intact && is_silent == (miscount == 0), "{text}\n{}", outcome(&text));
    }

    #[test]
    fn a_slip_in_one_token_changes_no_case_in_silence(
        mut cases in vec(any_case(), 2..5),
        gap in select(&["\n", "\n\n"][..]),
        (which, token) in any::<(Index, Index)>(),
        slip in prop_oneof![Just(String::new()), Just("@ @".into()), "[0-9LRSKENWxo]@", "[0-9LRSK]%", "@[0-9LRSKxo.]"],
    ) {
        let slipped = which.index(cases.len());
        let mut tokens: Vec<String> = cases[slipped].split_inclusive([' ', '\n']).map(String::from).collect();
        let token = token.get_mut(&mut tokens);
        // In a slip, `@` is the token and `%` is all of it but its first character.
        let typed = slip.replace('@', token.trim()).replace('%', &token.trim()[1..]);
        *token = token.replacen(token.trim(), &typed, 1);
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

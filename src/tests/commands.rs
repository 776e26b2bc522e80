//! The commands that only print, on the real binary.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{self, Stdio};

use assert_cmd::Command;

use crate::{COMBO, GAME, GAME_ANSWER, isolated};

/// The exit status, standard output and standard error of `topple ARGS` with `input` piped in.
fn topple(args: &str, input: &str) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::from_std(isolated::topple(home.path()));
    let output = command.args(args.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn stdout(args: &str, input: &str) -> String {
    let (status, stdout, stderr) = topple(args, input);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}

#[test]
fn judge_prints_the_answer_alone_in_any_language() {
    assert_eq!(stdout("judge", GAME), GAME_ANSWER);
    assert_eq!(stdout("--lang ko judge -", GAME), GAME_ANSWER);
    assert_eq!(stdout("judge", COMBO), "3\n");
}

#[test]
fn traces_and_json_keep_their_form() {
    let game = "1 3 2\n2 1 1\n1 1 E\n1 2\n1 1 S\n1 3\n";
    let forms = ["--trace", "--json", "--json --trace"]
        .into_iter()
        .flat_map(|flags| [game, "6\nS1LRR2"].map(|input| (flags, input)));
    insta::assert_snapshot!(
        forms
            .map(|(flags, input)| stdout(&format!("judge --lang ko {flags}"), input))
            .collect::<String>()
    );
}

#[test]
fn diagnostics_show_the_line_a_caret_and_a_hint() {
    let long = format!("200\n{}X{}", "L".repeat(120), "R".repeat(79));
    let inputs = [
        "1 2 1\n1 1\n0 1 E",
        "1 2 1\n1 1\n2 1 E",
        "2 3 1\n1 1\n1 1\n1 1",
        "1 1 2\n1\n1 1 E\n1 1 E",
        "1 1 1\n1\n1 1 E",
        "1 1 1\n1\n1 1 동 1 한",
        &long,
    ];
    let mut messages = String::new();
    for (lang, input) in ["en", "ko"].into_iter().flat_map(|lang| inputs.map(|input| (lang, input)))
    {
        let (status, stdout, stderr) = topple(&format!("judge --lang {lang}"), input);
        assert_eq!((status, stdout.as_str()), (1, ""));
        messages += &stderr;
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn text_after_the_end_is_a_warning() {
    let (status, stdout, stderr) = topple("judge", &format!("{COMBO}\n8\n"));
    assert_eq!((status, stdout.as_str()), (0, "3\n"));
    assert!(stderr.starts_with("<stdin>:4:1: warning:"), "{stderr}");
}

#[test]
fn several_cases_and_files_are_answered_in_order() {
    let both = format!("{GAME}\n{COMBO}");
    let (status, first, note) = topple("judge", &both);
    assert!(
        status == 0
            && first == GAME_ANSWER
            && note.starts_with("<stdin>:12:1: warning: there are 2 cases")
    );
    assert_eq!(stdout("judge --all", &both), format!("{GAME_ANSWER}\n3\n"));
    assert_eq!(stdout("judge --all --json", &both).lines().count(), 2);
    assert_eq!(stdout("judge --case 2", &both), "3\n");

    let (status, answers, error) =
        topple("judge --all missing.txt -", &format!("2\nLX\n\n{COMBO}"));
    assert_eq!((status, answers.as_str()), (1, "3\n"));
    assert!(error.contains("missing.txt") && error.contains("<stdin>:2:2"), "{error}");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (args, expected, words) in [
        ("judge missing.txt", 1, "cannot read missing.txt"),
        ("judge --case 2", 1, "has no case 2"),
        ("replay .", 1, "cannot read ."),
        ("combo 1LX", 1, "<argument>:1:3"),
        ("solve -", 1, "is a combo"),
        ("play", 1, "`topple judge FILE`"),
        ("generate --size 0x3", 2, "each from 1 to 1000"),
        ("play --deal 1025", 2, "from 1 to 1024"),
        ("generate --leg 2", 2, "--deal"),
        ("play --legs 3", 2, "possible values: 1, 2"),
        ("play game.txt --size 3x3", 2, "cannot be used with"),
    ] {
        let (status, stdout, stderr) = topple(args, COMBO);
        assert_eq!((status, stdout.as_str()), (expected, ""), "{args}");
        assert!(stderr.contains(words) && !stderr.contains('\x1b'), "{args}: {stderr}");
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(stdout("generate --seed 7 --size 2x6", ""), "2 6 4\n1 5 5 5 5 2\n5 2 2 2 2 4\n");
    insta::assert_snapshot!(
        stdout("generate --seed 7 --size 2x6 --moves", "")
            + &stdout("generate --seed 7 --skills 40", "")
    );
    assert!(stdout("generate", "").starts_with("6 6 8\n"));
}

#[test]
fn a_deal_is_the_same_in_every_release_and_starts_as_a_boj_input() {
    let [whole, first, second] =
        ["", "--leg 1", "--leg 2"].map(|leg| stdout(&format!("generate --deal 1000 {leg}"), ""));
    assert!(whole.starts_with(&format!("{first}# topple-format: 3\n")) && first != second);
    let par = |board| stdout("solve -", board).lines().next().map(String::from);
    assert_eq!(par(&first), par(&second));
    insta::assert_snapshot!(whole + &stdout("generate --deal 1", ""));
}

#[test]
fn a_follow_deal_carries_its_rule_and_is_the_same_in_every_release() {
    let [whole, first, second] = ["", "--leg 1", "--leg 2"]
        .map(|leg| stdout(&format!("generate --follow --deal 1000 {leg}"), ""));
    let par =
        |flag, board| stdout(&format!("solve - {flag}"), board).lines().next().map(String::from);
    let bare: String = first.split_inclusive('\n').take(7).collect();
    assert_eq!([par("", &first), par("", &second)], [(); 2].map(|()| par("--follow", &bare)));
    assert_ne!(par("", &first), par("", &bare));
    insta::assert_snapshot!(whole + &stdout("generate --follow --deal 1", ""));
}

#[test]
fn follow_refuses_passing_and_moves_that_break_it() {
    for usage in ["play --follow --allow-pass", "generate --follow", "generate --follow --seed 1"] {
        assert_eq!(topple(usage, "").0, 2, "{usage}");
    }
    for command in ["solve", "play"] {
        let (status, _, stderr) = topple(&format!("{command} --follow -"), GAME);
        assert!(status == 1 && stderr.contains("<stdin>:7:1"), "{stderr}");
        assert!(stderr.contains("must be in row 3 or column 2"), "{stderr}");
    }
    let commented: String = GAME.lines().map(|line| format!("// {line}\n")).collect();
    assert!(topple("solve --follow -", &commented).2.contains("must be in row 3 or column 2"));
    let saved = include_str!("fixtures/format-3.txt");
    assert!(topple("play - --allow-pass", saved).2.contains("cannot both"));
}

#[test]
fn a_solved_line_completes_the_file_for_that_score() {
    for moves in 0..=6 {
        let start: String = GAME.split_inclusive('\n').take(4 + moves).collect();
        let solved = stdout("solve -", &start);
        let (value, line) = solved.split_once('\n').unwrap();
        assert_eq!(stdout("judge", &format!("{start}{line}")).lines().next(), Some(value));
    }
}

#[test]
fn an_unfinished_solve_prints_bounds_and_no_value() {
    let (status, bounds, stderr) =
        topple("solve - --time-limit 0", &stdout("generate --size 40x40 --seed 1", ""));
    let (low, high) = bounds.trim().split_once("..").unwrap();
    assert!(status == 0 && low.parse::<u32>().unwrap() < high.parse().unwrap());
    assert!(stderr.starts_with("not solved"));
}

#[test]
fn help_completions_and_the_manual_cover_the_options() {
    assert!(stdout("--help", "").contains("topple combo 1LKR"));
    assert!(stdout("play --help", "").starts_with("Play a new match"));
    assert_eq!(stdout("--version", ""), format!("topple {}\n", env!("CARGO_PKG_VERSION")));
    assert!(stdout("completions bash", "").contains("--allow-pass"));
    assert!(stdout("man", "").contains(r"\-\-time\-limit"));
}

fn spawn(folder: &Path, args: &[&str]) -> process::Child {
    isolated::topple(folder)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = spawn(folder.path(), &["generate", "--size", "1000x1000"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = spawn(folder.path(), &["judge", "--lang", "en"]);
    let (mut input, mut sent) = (child.stdin.take().unwrap(), 0);
    while input.write_all(&[b'1'; 1 << 16]).is_ok() {
        sent += 1 << 16;
        assert!(sent < 70 << 20);
    }
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 64 MiB"));
}

#[test]
fn a_usage_error_spells_out_escape_codes() {
    for args in ["--x\x1b[2J", "play --size \x1b[2J", "play --p1 \x1b[2J", "man \x1b[2J"] {
        let (status, _, stderr) = topple(args, "");
        assert!(status == 2 && stderr.contains(r"\u{1b}[2J"), "{stderr:?}");
    }
}

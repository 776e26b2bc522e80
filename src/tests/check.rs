//! `topple check` on the real binary, against a right program and wrong ones.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use crate::{COMBO, GAME, isolated, solution};

fn command(folder: &Path, args: &str, flaw: &str) -> Command {
    let mut command = isolated::topple(folder);
    command.arg("check").args(args.split(' ')).arg("--");
    command.arg(if flaw == "missing" { "no-such-program".into() } else { solution() }).arg(flaw);
    command
}

fn text(folder: &Path, args: &str, flaw: &str) -> String {
    String::from_utf8(command(folder, args, flaw).output().unwrap().stdout).unwrap()
}

fn json(folder: &Path, args: &str, flaw: &str) -> (Option<i32>, Value) {
    let Output { status, stdout, .. } =
        command(folder, &format!("{args} --json"), flaw).output().unwrap();
    (status.code(), serde_json::from_slice(&stdout).unwrap())
}

#[test]
fn a_right_program_passes_whatever_its_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("both.txt"), format!("{GAME}\n{COMBO}")).unwrap();
    for kind in ["20165", "combo"] {
        let count = |files| {
            let (status, report) = json(
                folder.path(),
                &format!("{kind}{files} --runs 20 --seed 4 --time-limit 60"),
                "none",
            );
            assert_eq!(
                (status, &report["verdict"], &report["seed"]),
                (Some(0), &"passed".into(), &4.into()),
                "{report}"
            );
            report["inputs"].as_u64().unwrap()
        };
        assert_eq!(count(" both.txt"), count("") + 1);
    }
}

#[test]
fn a_variable_that_forces_colours_does_not_reach_the_program() {
    let folder = tempfile::tempdir().unwrap();
    for variable in ["FORCE_COLOR", "CLICOLOR_FORCE"] {
        let mut check = command(folder.path(), "combo --runs 0", "colours-if-forced");
        assert!(check.env(variable, "1").output().unwrap().status.success(), "{variable}");
    }
}

#[test]
fn each_misreading_is_caught_shrunk_and_named() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, flaw) in [
        ("domino", "shorter-reach-replaces-longer"),
        ("domino", "fallen-cell-starts-chain"),
        ("domino", "attack-on-fallen-cell-scores"),
        ("domino", "fallen-cell-stops-chain"),
        ("domino", "fallen-cell-adds-reach"),
        ("domino", "reach-is-height"),
        ("domino", "defence-skipped-after-fallen-cell"),
        ("domino", "raised-domino-loses-height"),
        ("domino", "reaches-add-up"),
        ("domino", "east-and-west-swapped"),
        ("domino", "s-and-f-swapped"),
        ("domino", "raise-costs-point"),
        ("combo", "digit-cancels-lead-in"),
        ("combo", "other-lead-in-cancels"),
        ("combo", "one-stack-for-both-pairs"),
        ("combo", "goes-on-after-break"),
        ("combo", "lead-ins-score"),
        ("combo", "count-read-as-skills"),
        ("combo", "lead-ins-do-not-add-up"),
    ] {
        let (status, report) =
            json(folder.path(), &format!("{kind} --seed 1 --save small.txt"), flaw);
        assert_eq!(
            (status, &report["verdict"], &report["misreading"]),
            (Some(3), &"wrong-answer".into(), &flaw.into())
        );
        let saved = fs::read_to_string(folder.path().join("small.txt")).unwrap();
        assert!(
            report["input"] == saved
                && saved.split_whitespace().count() <= 20
                && !saved.contains('#'),
            "{saved}"
        );
    }
}

#[test]
fn a_report_shows_the_input_both_outputs_and_the_step() {
    let folder = tempfile::tempdir().unwrap();
    let text = |args, flaw| text(folder.path(), args, flaw);
    insta::assert_snapshot!(
        text("domino --seed 1", "fallen-cell-stops-chain") + &text("combo --seed 1", "deaf")
    );
    let crash = text("combo", "crash");
    assert!(
        crash.starts_with("Crash")
            && crash.contains("2\nLL\n")
            && crash.contains(r"two in a row \u{1b}"),
        "{crash}"
    );
}

#[test]
fn each_other_verdict_is_given() {
    let folder = tempfile::tempdir().unwrap();
    for (flaw, verdict) in [
        ("crash", "crash"),
        ("flood", "too-much-output"),
        ("missing", "cannot-start"),
        ("deaf", "wrong-answer"),
    ] {
        let (status, report) = json(folder.path(), "combo", flaw);
        assert_eq!(
            (status, &report["verdict"], &report["misreading"]),
            (Some(3), &verdict.into(), &Value::Null)
        );
    }
}

#[test]
fn rows_for_columns_are_named_although_they_crash() {
    let folder = tempfile::tempdir().unwrap();
    let (_, report) = json(folder.path(), "domino", "rows-and-columns-swapped");
    assert_eq!(
        (&report["verdict"], &report["misreading"]),
        (&"crash".into(), &"rows-and-columns-swapped".into())
    );
}

#[test]
fn a_fault_of_set_up_or_of_format_is_told_from_one_of_logic() {
    let folder = tempfile::tempdir().unwrap();
    let causes = "opens-file fails-before-reading fails-always exit-status prints-nothing same-output \
                  byte-order-mark empty-line leading-space spacing extra-lines prompt decoration \
                  no-score no-board defence-line-unread";
    for cause in causes.split(' ') {
        assert_eq!(json(folder.path(), "domino", cause).1["cause"], cause);
    }
    assert_eq!(json(folder.path(), "combo", "own-input").1["cause"], "ignores-input");
    assert_eq!(json(folder.path(), "combo", "goes-on-after-break").1["cause"], Value::Null);
    assert!(text(folder.path(), "combo", "leading-space").contains("\n·1\n"));
    assert!(text(folder.path(), "combo", "byte-order-mark").contains(r"\u{feff}1"));
}

#[test]
fn a_solution_to_the_other_problem_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, flaw) in [("domino", "only-combos"), ("combo", "only-dominoes")] {
        assert_eq!(json(folder.path(), kind, flaw).1["cause"], "solves-other-problem");
    }
}

#[test]
fn a_line_end_that_is_left_unread_is_told_from_a_loop_that_stops_early() {
    let folder = tempfile::tempdir().unwrap();
    for flaw in ["line-end-read-as-skill", "rest-of-line-read-as-skills"] {
        assert_eq!(json(folder.path(), "combo", flaw).1["cause"], "line-end-unread", "{flaw}");
    }
    let (_, report) = json(folder.path(), "combo", "last-skill-unread");
    assert_eq!((&report["verdict"], &report["cause"]), (&"wrong-answer".into(), &Value::Null));
}

#[test]
fn a_hang_on_the_first_input_alone_is_not_said_to_be_on_every_input() {
    let folder = tempfile::tempdir().unwrap();
    let (_, report) = json(folder.path(), "combo --time-limit 1", "hangs-on-first");
    assert_eq!((&report["verdict"], &report["cause"]), (&"time-limit".into(), &Value::Null));
}

#[test]
fn a_crash_is_reported_with_the_size_at_which_it_begins() {
    let report = text(tempfile::tempdir().unwrap().path(), "combo --runs 0", "small-array");
    assert!(report.contains("N = 1001."), "{report}");
}

#[test]
fn the_first_failing_input_is_reported_even_if_a_later_one_fails_sooner() {
    let (_, report) = json(tempfile::tempdir().unwrap().path(), "combo", "slow-to-fail-first");
    assert_eq!((&report["inputs"], &report["input"]), (&4.into(), &"1\nL\n".into()));
}

#[test]
fn an_input_that_is_slow_only_once_does_not_fail() {
    let (_, report) = json(tempfile::tempdir().unwrap().path(), "combo --runs 0", "slow-once");
    assert_eq!(report["verdict"], "passed");
}

#[test]
fn a_report_that_depends_on_the_seed_says_how_to_repeat_it() {
    let folder = tempfile::tempdir().unwrap();
    let first = text(folder.path(), "combo --seed 5", "weak-on-three-in-a-row");
    let flags = first.rsplit('`').nth(1).unwrap();
    assert!(flags.starts_with("--seed 5 --runs "), "{first}");
    let again = text(folder.path(), &format!("combo {flags}"), "weak-on-three-in-a-row");
    assert_eq!(
        (again.lines().next(), again.lines().last()),
        (first.lines().next(), first.lines().last())
    );
}

#[test]
fn the_number_of_the_users_own_cases_is_said_and_the_command_is_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cases.txt"), format!("{COMBO}\n2\nLR\n")).unwrap();
    let report = text(folder.path(), "combo cases.txt --runs 0", "none");
    assert!(report.starts_with("Cases read from your files: 2.\nPassed all"), "{report}");
}

#[test]
fn a_source_file_that_is_opened_as_a_scenario_suggests_check() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sol.py"), "print(input())").unwrap();
    let output = isolated::topple(folder.path()).arg("sol.py").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("`topple check combo sol.py`"));
}

#[test]
fn a_cause_is_given_only_where_it_is_true() {
    let folder = tempfile::tempdir().unwrap();
    let (_, report) = json(folder.path(), "domino", "crash-on-north");
    assert_eq!(
        (&report["cause"], &report["input"]),
        (&Value::Null, &"1 1 1\n1\n1 1 N\n1 1\n".into())
    );

    assert_eq!(json(folder.path(), "combo", "debug-and-slip").1["cause"], "extra-lines");
}

#[test]
#[cfg(windows)]
fn windows_finds_a_program_in_the_folder_and_a_launcher_and_expands_a_pattern() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(solution(), folder.path().join("sol.exe")).unwrap();
    fs::write(folder.path().join("launch.cmd"), "@\"%~dp0sol.exe\"").unwrap();
    fs::write(folder.path().join("case.txt"), COMBO).unwrap();
    for program in ["sol.exe", "sol", "launch"] {
        let mut command = isolated::topple(folder.path());
        command.args(["check", "combo", "*.txt", "--runs", "1", "--"]);
        assert!(command.arg(program).output().unwrap().status.success(), "{program}");
    }
}

#[test]
fn a_crash_report_holds_the_cause_wherever_it_stands() {
    let report = text(tempfile::tempdir().unwrap().path(), "combo", "deep-crash");
    assert!(
        report.contains("StackOverflowError in") && report.contains("x at the end"),
        "{report}"
    );
    assert!(report.lines().count() < 40, "{report}");
}

#[test]
fn the_input_for_a_quadratic_search_is_always_tried_and_is_shown_in_part() {
    let report =
        text(tempfile::tempdir().unwrap().path(), "combo --runs 1", "weak-on-digits-then-pairs");
    assert!(report.starts_with("Crash") && report.contains("--save"), "{report}");
}

#[test]
fn a_source_file_is_built_elsewhere_and_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my sol.rs"), include_str!("solution.rs")).unwrap();
    fs::write(folder.path().join("broken.rs"), "fn main() { oops }").unwrap();
    let check = |source: &str, path: Option<&str>| {
        let mut command = isolated::topple(folder.path());
        command.envs(path.map(|path| ("PATH", path)));
        let output = command
            .args(["check", "--lang", "en", "combo", "--runs", "1", source])
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    for (source, path, status, words) in [
        ("my sol.rs", None, 0, "Passed all"),
        ("broken.rs", None, 3, "cannot find value `oops`"),
        ("broken.rs", None, 3, "The command was: rustc -O"),
        ("broken.rs", Some(""), 3, "Install one of: rustc"),
        ("misspelt.rs", None, 1, "no such file"),
        ("notes.txt", None, 2, "name your source file"),
        ("sol.go", None, 2, "`topple check combo -- go run sol.go`"),
        ("sol.kt", None, 2, "does not build sol.kt"),
    ] {
        let (code, report) = check(source, path);
        assert!(code == status && report.contains(words), "{source}: {code} {report}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn saving_never_replaces_the_program_or_an_input() {
    let folder = tempfile::tempdir().unwrap();
    for (name, args) in
        [("cases.txt", "combo cases.txt --save ./cases.txt"), ("deaf", "combo --save deaf")]
    {
        fs::write(folder.path().join(name), COMBO).unwrap();
        assert_eq!(command(folder.path(), args, "deaf").output().unwrap().status.code(), Some(1));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), COMBO);
    }
    let mut piped = command(folder.path(), "combo - --save cases.txt", "deaf");
    piped.stdin(File::open(folder.path().join("cases.txt")).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(1));
}

#[test]
fn saving_replaces_only_one_bare_input() {
    let folder = tempfile::tempdir().unwrap();
    for (old, is_replaced) in [
        ("", true),
        ("2\r\nLR\r\n", true),
        (GAME, true),
        ("my notes", false),
        ("2\nLR # fails", false),
        ("2\nLR\n1\n", false),
        ("2\nLR\n2\nSK\n", false),
    ] {
        let path = folder.path().join("notes.txt");
        fs::write(&path, old).unwrap();
        let output = command(folder.path(), "combo --save notes.txt", "deaf").output().unwrap();
        assert_eq!(output.status.code(), Some(if is_replaced { 3 } else { 1 }), "{old}");
        assert_eq!(fs::read_to_string(path).unwrap() != old, is_replaced, "{old}");
    }
}

#[test]
fn a_file_gets_the_warnings_that_the_judge_gives() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cases.txt"), format!("9 9\n\n{COMBO}")).unwrap();
    let output = command(folder.path(), "combo cases.txt", "deaf").output().unwrap();
    assert!(output.stderr.starts_with(b"cases.txt:1:1: warning"));
}

fn is_child_gone(folder: &Path) -> bool {
    // The system may take a moment to release the lock of a process that it has ended.
    (0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        File::open(folder.join("child.lock")).unwrap().try_lock().is_ok()
    })
}

#[test]
fn a_program_that_hangs_is_ended_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let (status, report) = json(folder.path(), "combo --time-limit 2", "parent");
    assert_eq!((status, &report["verdict"]), (Some(3), &"time-limit".into()));
    assert!(is_child_gone(folder.path()));
}

#[cfg(unix)]
#[test]
fn a_signal_to_end_also_ends_the_program_and_its_children() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = tempfile::tempdir().unwrap();
    let mut topple = command(folder.path(), "combo --time-limit 600", "parent").spawn().unwrap();
    while !folder.path().join("child.started").exists() {
        assert!(topple.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&topple), Signal::TERM).unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&topple.wait().unwrap()), Some(15));
    assert!(is_child_gone(folder.path()));
}

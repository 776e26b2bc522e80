//! `topple check` on the real binary, against a right program and wrong ones.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use crate::{COMBO, GAME, solution};

fn command(folder: &Path, args: &str, flaw: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_topple"));
    command.current_dir(folder).args(["check", "--lang", "en"]).args(args.split(' ')).arg("--");
    command.arg(if flaw == "missing" { "no-such-program".into() } else { solution() }).arg(flaw);
    command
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
fn each_misreading_is_caught_shrunk_and_named() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, flaw) in [
        ("domino", "shorter-reach-replaces-longer"),
        ("domino", "fallen-cell-starts-chain"),
        ("domino", "attack-on-fallen-cell-scores"),
        ("domino", "fallen-cell-stops-chain"),
        ("domino", "fallen-cell-adds-reach"),
        ("domino", "reach-is-height"),
        ("combo", "one-stack-for-both-pairs"),
        ("combo", "goes-on-after-break"),
        ("combo", "lead-ins-score"),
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
    let text = |args, flaw| {
        String::from_utf8(command(folder.path(), args, flaw).output().unwrap().stdout).unwrap()
    };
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
fn ctrl_c_ends_the_program_and_its_children() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = tempfile::tempdir().unwrap();
    let mut topple = command(folder.path(), "combo --time-limit 600", "parent").spawn().unwrap();
    while !folder.path().join("child.started").exists() {
        assert!(topple.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&topple), Signal::INT).unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&topple.wait().unwrap()), Some(2));
    assert!(is_child_gone(folder.path()));
}

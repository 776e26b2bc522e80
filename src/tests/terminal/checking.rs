//! What `topple check` does to the processes around it.

#[cfg(target_os = "linux")]
use std::time::{Duration, Instant};

use rustix::process::Signal;

use super::*;

/// The program waits until there is a file called `go`.
fn check(flags: &str) -> String {
    format!("\"$TOPPLE\" check combo --runs 1 {flags} -- {} ticks", crate::solution().display())
}

/// The state of the program as `ps` would give it, once it has started.
#[cfg(target_os = "linux")]
fn state(home: &Home) -> Option<char> {
    let id: u32 = home.read("ticker.id").parse().ok()?;
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or(") X".into());
    stat.rsplit(") ").next()?.chars().next()
}

#[test]
fn a_child_that_was_inherited_is_left_alone() {
    let home = Home::new();
    home.write("go", "");
    let script =
        format!("/usr/bin/mkfifo pipe; /usr/bin/tee log < pipe & exec {} > pipe", check(""));
    home.shell(&script, false).until("the report", |_| home.read("log").contains("Passed all"));
}

#[test]
fn a_hang_up_that_is_ignored_stays_ignored() {
    let home = Home::new();
    let mut pty = home.shell(&format!("trap '' HUP; exec {}", check("--time-limit 600")), true);
    pty.until("the program", |_| home.path("ticker.id").exists()).signal(Signal::HUP);
    home.write("go", "");
    assert!(pty.expect("Passed all").exit().success());
}

#[test]
#[cfg(target_os = "linux")]
fn the_program_dies_when_topple_is_killed() {
    let home = Home::new();
    let mut pty = home.shell(&format!("exec {}", check("--time-limit 600")), false);
    pty.until("the program", |_| state(&home).is_some()).signal(Signal::KILL);
    pty.until("the program's end", |_| matches!(state(&home), Some('X' | 'Z')));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_stops_the_program_and_its_clock() {
    let home = Home::new();
    let check = check("--time-limit 600 --json > report");
    let start = Instant::now();
    let mut pty = home.shell(&format!("set -m; {check}; read line; : > go; fg; echo done"), true);
    pty.until("the program", |_| state(&home).is_some()).send("\x1a");
    pty.until("the program stop", |_| state(&home) == Some('T'));
    std::thread::sleep(Duration::from_secs(2));
    pty.send("\r").expect("done");

    let report: serde_json::Value = serde_json::from_str(&home.read("report")).unwrap();
    let awake = start.elapsed() - Duration::from_millis(1800);
    assert_eq!(report["verdict"], "passed");
    assert!(report["slowest_seconds"].as_f64().unwrap() < awake.as_secs_f64());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_ends_the_program() {
    let home = Home::new();
    let mut pty = home.shell(&format!("exec {}", check("--time-limit 600")), true);
    assert!(!pty.until("the program", |_| state(&home).is_some()).send("\x03").exit().success());
    assert_eq!(state(&home), Some('X'));
}

#[test]
fn a_report_in_korean_breaks_its_lines_between_words() {
    let (home, solution) = (Home::new(), crate::solution());
    let mut pty = home.run(&format!(
        "check domino --lang ko -- {} shorter-reach-replaces-longer",
        solution.display()
    ));
    pty.expect("예상 원인: 긴 도달 거리를").expect("도미노의 거리\n중 큰 쪽을");
}

#[test]
fn the_board_says_that_the_score_is_right_if_only_a_cell_is_wrong() {
    let home = Home::new();
    let mut pty =
        home.run(&format!("check domino -- {} wrong-corner", crate::solution().display()));
    pty.expect("[Y/n]").send("\r").expect("1, is right");
}

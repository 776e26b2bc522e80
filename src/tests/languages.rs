//! `topple check` on sources that the judge accepts, and on wrong ones, in each language.

use std::fs;
use std::io::{self, Write};

use serde_json::Value;

use crate::isolated;

/// A right solution to the combo problem that recurses once for each skill.
///
/// `READ` stands for the code that sets `s` to the skills, and `FLAW` for a statement that runs
/// before the answer, `n`, is printed.
struct Solution {
    name: &'static str,
    text: &'static str,
    read: &'static str,
}

const C: Solution = Solution {
    name: "sol.c",
    text: r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char line[200010], *s = line;
int go(int i, int l, int k) {
    volatile char frame[200];
    char c = frame[0] = s[i];
    if (c < '1' || (c == 'R' && !l) || (c == 'K' && !k)) return 0;
    int rest = go(i + 1, l + (c == 'L') - (c == 'R'), k + (c == 'S') - (c == 'K'));
    return rest + (frame[0] != 'L' && c != 'S');
}
int main() { READ int n = go(0, 0, 0); FLAW printf("%d\n", n); return 0; }"#,
    read: r#"scanf("%*d %s", s);"#,
};

const CPP: Solution = Solution { name: "sol.cpp", ..C };

const PYTHON: Solution = Solution {
    name: "sol.py",
    text: r#"import functools, sys
sys.setrecursionlimit(10**6)
READ
# The cache recurses on the stack of the process, which Python allows only before 3.12.
@functools.lru_cache(None) if sys.version_info < (3, 12) else lambda go: go
def go(i, l, k):
    if i == len(s) or (s[i] == 'R' and not l) or (s[i] == 'K' and not k): return 0
    c = s[i]
    return go(i + 1, l + (c == 'L') - (c == 'R'), k + (c == 'S') - (c == 'K')) + (c not in 'LS')
n = go(0, 0, 0)
FLAW
print(n)"#,
    read: "s = sys.stdin.read().split()[1]",
};

const JAVA: Solution = Solution {
    name: "sol.java",
    text: r#"import java.util.*;
class Main {
    static String s;
    static int go(int i, int l, int k) {
        if (i == s.length()) return 0;
        char c = s.charAt(i);
        if (c == 'L' || c == 'S') return go(i + 1, c == 'L' ? l + 1 : l, c == 'S' ? k + 1 : k);
        if ((c == 'R' && l == 0) || (c == 'K' && k == 0)) return 0;
        return 1 + go(i + 1, c == 'R' ? l - 1 : l, c == 'K' ? k - 1 : k);
    }
    public static void main(String[] args) { READ int n = go(0, 0, 0); FLAW System.out.println(n); }
}"#,
    read: "Scanner in = new Scanner(System.in); in.next(); s = in.next();",
};

const JAVASCRIPT: Solution = Solution {
    name: "sol.js",
    text: r#"READ
function go(i, l, k) {
    const c = s[i];
    if (!c || (c == 'R' && !l) || (c == 'K' && !k)) return 0;
    return go(i + 1, l + (c == 'L') - (c == 'R'), k + (c == 'S') - (c == 'K')) + !'LS'.includes(c);
}
let n = go(0, 0, 0); FLAW console.log(n);"#,
    read: "const s = require('fs').readFileSync(0, 'utf8').split('\\n')[1];",
};

const RUST: Solution = Solution {
    name: "sol.rs",
    text: r#"fn go(s: &[u8], l: i32, k: i32) -> i32 {
    let Some(&c) = s.first() else { return 0 };
    let (l, k) = (l + (c == b'L') as i32 - (c == b'R') as i32, k + (c == b'S') as i32 - (c == b'K') as i32);
    if l < 0 || k < 0 { 0 } else { go(&s[1..], l, k) + (c != b'L' && c != b'S') as i32 }
}
fn main() { READ let mut n = go(s.as_bytes(), 0, 0); FLAW println!("{n}"); }"#,
    read: "let s = std::io::stdin().lines().nth(1).unwrap().unwrap();",
};

impl Solution {
    fn reading(self, read: &'static str) -> Self {
        Self { read, ..self }
    }

    fn source(&self, flaw: &str) -> String {
        self.text.replace("READ", self.read).replace("FLAW", flaw)
    }

    /// Checks that it passes with `preamble` above it and `neighbours` beside it.
    #[track_caller]
    fn passes(&self, preamble: &str, neighbours: &[(&str, &str)]) -> Option<Value> {
        let report = check(self.name, &format!("{preamble}\n{}", self.source("")), neighbours, 60)?;
        assert_eq!(report["verdict"], "passed", "{}: {}", self.name, report["stderr"]);
        Some(report)
    }
}

/// The report on `source`, unless its compiler is missing.
fn check(name: &str, source: &str, neighbours: &[(&str, &str)], seconds: u32) -> Option<Value> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in neighbours.iter().chain([&(name, source)]) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let output = isolated::topple(folder.path())
        .args(["check", "combo", "--json", "--runs", "0", "--seed", "1", name])
        .args(["--time-limit", &seconds.to_string()])
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    if report["verdict"] == "no-compiler" {
        say_skipped(name);
        return None;
    }
    Some(report)
}

fn say_skipped(name: &str) {
    // The test harness would hide `eprintln!`.
    let notice = format!("skipped: there is no compiler for {name}\n");
    io::stderr().write_all(notice.as_bytes()).unwrap();
}

#[test]
#[cfg(unix)]
fn the_input_is_a_regular_file() {
    let headers = "#include <sys/mman.h>\n#include <sys/stat.h>\n#include <unistd.h>";
    C.reading("read(0, line, sizeof line); s = strchr(line, 10) + 1;").passes(headers, &[]);
    let mapped = C.reading(
        "struct stat st; fstat(0, &st);
         s = strchr(mmap(0, st.st_size, PROT_READ, MAP_PRIVATE, 0, 0), 10) + 1;",
    );
    mapped.passes(headers, &[]);

    let reopened = JAVASCRIPT
        .reading("const s = require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n')[1];");
    JAVASCRIPT
        .reading("const s = require('fs').readFileSync('./dev/stdin', 'utf8').split('\\n')[1];")
        .passes("", &[]);
    let wrong = [
        (mapped.name, format!("{headers}\n{}", mapped.source("n += n > 2;"))),
        (reopened.name, reopened.source("n += n > 2;")),
    ];
    for report in wrong.iter().filter_map(|(name, source)| check(name, source, &[], 60)) {
        assert_eq!((&report["verdict"], &report["cause"]), (&"wrong-answer".into(), &Value::Null));
    }
}

#[test]
fn java_and_c_may_recurse_once_for_each_skill() {
    for solution in [JAVA, C, CPP] {
        solution.passes("", &[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn so_may_python_javascript_and_a_command() {
    for solution in [PYTHON, JAVASCRIPT] {
        solution.passes("", &[]);
    }
    let folder = tempfile::tempdir().unwrap();
    let mut topple = isolated::topple(folder.path());
    // The stack is as large as this account allows, or at least larger than the usual 8 MiB.
    let script = r#"test -f /dev/stdin &&
        { test $(ulimit -s) = $(ulimit -Hs) || test $(ulimit -s) -gt 8192; } && exec "$0""#;
    topple.args(["check", "combo", "--runs", "0", "--", "/bin/sh", "-c", script]);
    assert!(topple.arg(crate::solution()).output().unwrap().status.success());
}

#[test]
fn old_c_builds() {
    let preamble = "typedef enum { false, true } bool;\nunused() { return toupper(0); }";
    if let Some(report) = C.reading("gets(s); gets(s);").passes(preamble, &[]) {
        assert_eq!(report["standard"], "gnu99");
    }
}

#[test]
fn cpp_is_17_unless_it_needs_another_standard() {
    let old = CPP.reading("std::cin >> line >> (line + 1); s = line + 1;");
    if let Some(report) = old.passes("#include <bits/stdc++.h>", &[]) {
        assert_eq!(report["standard"], "gnu++17");
    }
    // A compiler that is too old for C++20 is treated like a missing one.
    let probe = format!("#if __cpp_concepts < 201907\n#error\n#endif\n{}", CPP.source(""));
    if check("sol.cpp", &probe, &[], 60).is_none_or(|report| report["verdict"] != "passed") {
        return io::stderr().write_all(b"skipped: there is no compiler for C++20\n").unwrap();
    }
    let report = CPP.passes("template <class T> concept Any = true;", &[]).unwrap();
    assert_eq!(report["standard"], "gnu++2a");
    if let Some(report) = check("sol.cpp", "consteval int f() { return oops; }", &[], 60) {
        let errors = report["stderr"].as_str().unwrap();
        assert!(errors.contains("sol.cpp:1:") && errors.contains("oops"), "{errors}");
    }
}

#[test]
fn the_judge_names_are_defined() {
    let local = "#if !defined(BOJ) || !defined(ONLINE_JUDGE)\n#error local\n#endif";
    C.passes(local, &[]);
    CPP.passes(local, &[]);
    let java = JAVA.reading(
        r#"if (System.getProperty("ONLINE_JUDGE") == null || System.getProperty("BOJ") == null) return;
           Scanner in = new Scanner(System.in); in.next(); s = in.next();"#,
    );
    java.passes("", &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn neighbours_are_not_picked_up_but_a_module_or_header_of_the_student_is() {
    let preamble = "import os, queue, mine\nassert queue.Queue and not os.path.exists('input.txt')";
    PYTHON.passes(preamble, &[("queue.py", ""), ("mine.py", ""), ("input.txt", "")]);
    JAVASCRIPT.passes("", &[("package.json", r#"{"type": "module"}"#)]);
    JAVA.passes("", &[("Scanner.java", "class Scanner {}")]);
    C.passes("#include \"mine.h\"\n#include \"math.h\"", &[("mine.h", ""), ("math.h", "#error")]);
}

#[test]
fn java_runs_main_and_is_told_if_it_has_none() {
    let others = "class A { public class Node {} public static void main(String[] args) {} }";
    let source = JAVA.source("").replace("class Main", &format!("{others}\npublic class Main"));
    if let Some(report) = check("A.java", &source, &[], 60) {
        assert_eq!(report["verdict"], "passed", "{report}");
    }
    if let Some(report) = check("Main.java", "public class Main { void solve() {} }", &[], 60) {
        assert!(report["stderr"].as_str().unwrap().starts_with("No class has a main"), "{report}");
    }
}

#[test]
fn a_choice_of_input_by_platform_is_named() {
    let solution = JAVASCRIPT.reading(
        "const s = require('fs').readFileSync(process.platform == 'aix' ? 0 : 'input.txt');",
    );
    if let Some(report) = check(solution.name, &solution.source(""), &[("input.txt", "1\n1")], 60) {
        assert_eq!(report["cause"], "depends-on-platform");
    }
}

#[test]
fn a_wrong_a_crashing_and_a_slow_solution_are_caught_in_each_language() {
    for (solution, flaws) in [
        (C, ["n++;", "abort();", "for (;;) line[0] = *(volatile char *) s;"]),
        (CPP, ["n++;", "throw 1;", "for (;;) line[0] = *(volatile char *) s;"]),
        (PYTHON, ["n += 1", "n //= 0", "while True: pass"]),
        (JAVA, ["n++;", "n /= 0;", "while (n >= 0) {}"]),
        (JAVASCRIPT, ["n++;", "n.x.y;", "for (;;);"]),
        (RUST, ["n += 1;", "panic!();", "loop {}"]),
    ] {
        let verdicts = [("wrong-answer", 60), ("crash", 60), ("time-limit", 1)];
        for (flaw, (verdict, seconds)) in flaws.into_iter().zip(verdicts) {
            if let Some(report) = check(solution.name, &solution.source(flaw), &[], seconds) {
                assert_eq!(report["verdict"], verdict, "{}: {report}", solution.name);
            }
        }
    }
}

#[test]
fn a_source_has_the_judges_time_limit_for_its_language() {
    let folder = tempfile::tempdir().unwrap();
    for (name, seconds) in [("a.cpp", 1.0), ("a.java", 3.0), ("a.py", 5.0), ("a.js", 5.0)] {
        fs::write(folder.path().join(name), "").unwrap();
        let mut topple = isolated::topple(folder.path());
        let output =
            topple.env("PATH", "").args(["check", "combo", "--json", name]).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["time_limit_seconds"], seconds);
    }
}

#[test]
fn endless_recursion_is_reported_with_its_exception() {
    let java = "class Main { static int f(int n) { return f(n + 1) + 1; }
        public static void main(String[] a) { System.out.println(f(0)); } }";
    let node = "const f = n => f(n + 1) + 1; console.log(f(0));";
    for (name, source, exception) in
        [("a.java", java, "StackOverflowError"), ("a.js", node, "RangeError")]
    {
        if let Some(report) = check(name, source, &[], 3) {
            assert_eq!(report["cause"], "endless-recursion");
            assert!(report["stderr"].as_str().unwrap().contains(exception), "{report}");
        }
    }
}

#[test]
fn recursion_that_is_only_too_deep_for_python_is_not_called_endless() {
    let source = PYTHON.source("").replace("10**6", "1000");
    if let Some(report) = check("a.py", &source, &[], 60) {
        assert_eq!((&report["verdict"], &report["cause"]), (&"crash".into(), &Value::Null));
    }
}

/// The report for people on `source`, unless its compiler is missing.
fn report_in_words(name: &str, source: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut topple = isolated::topple(folder.path());
    topple.args(["check", "combo", "--runs", "0", "--time-limit", "60", name]);
    let report = String::from_utf8(topple.output().unwrap().stdout).unwrap();
    if report.starts_with("No compiler") {
        say_skipped(name);
        return None;
    }
    Some(report)
}

#[test]
fn java_that_the_judge_would_refuse_is_tested_and_gets_one_line() {
    let source = format!("package boj;\n{}", JAVA.source(""));
    if let Some(report) = report_in_words("sol.java", &source) {
        assert!(
            report.contains("boj.Main. The judge needs") && report.contains("Passed all"),
            "{report}"
        );
    }
}

#[test]
fn a_segmentation_fault_is_explained_with_the_size_at_which_it_begins() {
    let source = C.source("if (strlen(s) > 2) *(volatile char *)0 = 0;");
    if let Some(report) = report_in_words("sol.c", &source) {
        assert!(report.contains("outside an array") && report.contains("N = 3."), "{report}");
    }
}

//! How long a right solution takes to pass `topple check` in each language that is installed.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::{Result, TOPPLE};

const C: &str = r#"#include <stdio.h>
char s[200010];
int main() {
    int n = 0, l = 0, k = 0;
    scanf("%*d %s", s);
    for (char *c = s; *c; c++) {
        l += (*c == 'L') - (*c == 'R');
        k += (*c == 'S') - (*c == 'K');
        if (l < 0 || k < 0) break;
        n += *c != 'L' && *c != 'S';
    }
    printf("%d\n", n);
}"#;

const PYTHON: &str = "input()
n = l = k = 0
for c in input():
    l += (c == 'L') - (c == 'R')
    k += (c == 'S') - (c == 'K')
    if l < 0 or k < 0: break
    n += c not in 'LS'
print(n)";

const JAVA: &str = "public class Main { public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    in.next();
    int n = 0, l = 0, k = 0;
    for (char c : in.next().toCharArray()) {
        if (c == 'L') l++; else if (c == 'S') k++;
        else if (c == 'R' && --l < 0 || c == 'K' && --k < 0) break;
        else n++;
    }
    System.out.println(n);
} }";

const JAVASCRIPT: &str = r"let n = 0, l = 0, k = 0;
for (const c of require('fs').readFileSync(0, 'utf8').split('\n')[1]) {
    l += (c == 'L') - (c == 'R');
    k += (c == 'S') - (c == 'K');
    if (l < 0 || k < 0) break;
    n += !'LS'.includes(c);
}
console.log(n);";

const RUST: &str = r#"fn main() {
    let (mut n, mut l, mut k) = (0, 0, 0);
    for c in std::io::stdin().lines().nth(1).unwrap().unwrap().chars() {
        l += i32::from(c == 'L') - i32::from(c == 'R');
        k += i32::from(c == 'S') - i32::from(c == 'K');
        if l < 0 || k < 0 { break; }
        n += i32::from(c != 'L' && c != 'S');
    }
    println!("{n}");
}"#;

pub fn run(folder: &Path) -> Result {
    let cpp = format!("#include <bits/stdc++.h>\n{C}");
    let sources = [
        ("sol.c", C),
        ("sol.cpp", &cpp),
        ("sol.rs", RUST),
        ("sol.py", PYTHON),
        ("sol.js", JAVASCRIPT),
        ("Main.java", JAVA),
    ];
    let mut of_c = None;
    for (name, source) in sources {
        fs::write(folder.join(name), source)?;
        let start = Instant::now();
        let output = Command::new(TOPPLE)
            .args(["check", "combo", "--json", name])
            .current_dir(folder)
            .output()?;
        let seconds = start.elapsed().as_secs_f64();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        let ratio = seconds / *of_c.get_or_insert(seconds);
        println!(
            "  {name:10} {} on {} inputs in {seconds:.1} s, {ratio:.1}x C",
            report["verdict"], report["inputs"]
        );
    }
    Ok(())
}

//! A student's program for `topple check` to test. Its argument says what is wrong with it.

use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

fn domino<'a>(input: &'a str, flaw: &str) -> String {
    let mut tokens = input.split_whitespace();
    let mut next = || tokens.next().unwrap();
    let [rows, cols, rounds] = [(); 3].map(|()| next().parse::<i32>().unwrap());
    let mut heights: Vec<i32> = (0..rows * cols).map(|_| next().parse().unwrap()).collect();
    let (mut up, mut score) = (vec![true; heights.len()], 0);
    let cell = |next: &mut dyn FnMut() -> &'a str| {
        let [row, col] = [(); 2].map(|()| next().parse::<i32>().unwrap() - 1);
        if flaw == "rows-and-columns-swapped" { [col, row] } else { [row, col] }
    };
    for _ in 0..rounds {
        let [mut row, mut col] = cell(&mut next);
        let ways = if flaw == "east-and-west-swapped" { "WESN" } else { "EWSN" };
        let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][ways.find(next()).unwrap()];
        assert!(row < rows && col < cols);
        let is_miss = !up[(row * cols + col) as usize];
        let (mut reach, mut is_first) = (1, true);
        while reach > 0 && (0..rows).contains(&row) && (0..cols).contains(&col) {
            let at = (row * cols + col) as usize;
            let height = heights[at] + i32::from(flaw == "reach-is-height");
            score += i32::from(up[at] || (is_first && flaw == "attack-on-fallen-cell-scores"));
            reach = match (flaw, up[at], is_first) {
                ("shorter-reach-replaces-longer", true, _) => height,
                ("reaches-add-up", true, _) => reach + height - 1,
                (_, true, _)
                | ("fallen-cell-starts-chain", _, true)
                | ("fallen-cell-adds-reach", _, false) => reach.max(height),
                ("fallen-cell-stops-chain", ..) => 0,
                _ => reach,
            } - 1;
            (up[at], row, col, is_first) = (false, row + down, col + right, false);
        }
        if is_miss && flaw == "defence-line-unread" {
            continue;
        }
        let [row, col] = cell(&mut next);
        let at = (row * cols + col) as usize;
        if !up[at] && flaw == "raised-domino-loses-height" {
            heights[at] = 1;
        }
        up[at] |= !(is_miss && flaw == "defence-skipped-after-fallen-cell");
    }
    match flaw {
        "raise-costs-point" => score = up.iter().filter(|&&up| !up).count() as i32,
        "s-and-f-swapped" => up.iter_mut().for_each(|up| *up = !*up),
        "wrong-corner" => up[0] = true,
        _ => {}
    }
    let row = |row: &[bool]| {
        row.iter().map(|&up| if up { "S " } else { "F " }).collect::<String>() + "\r\n"
    };
    format!("{score}\r\n{}\n", up.chunks(cols as usize).map(row).collect::<String>())
}

fn combo(input: &str, flaw: &str) -> String {
    let (mut waiting, mut score) = ([Vec::new(), Vec::new()], 0);
    let (count, rest) = input.split_at(input.find(|c: char| !c.is_ascii_digit()).unwrap());
    let length: usize = count.parse().unwrap();
    let skills = match flaw {
        "count-read-as-skills" => input.lines().next().unwrap(),
        "line-end-read-as-skill" => &rest[..length.min(rest.len())],
        // Java's `Scanner` refuses a number that runs into letters.
        "rest-of-line-read-as-skills" => rest.strip_prefix(' ').unwrap_or_default().trim(),
        "last-skill-unread" => &rest.trim()[..length.min(rest.trim().len()) - 1],
        _ => rest.trim(),
    };
    for skill in skills.chars() {
        let pair = usize::from("SK".contains(skill) && flaw != "one-stack-for-both-pairs");
        match (flaw, skill) {
            ("digit-cancels-lead-in", '1'..='9') => waiting = Default::default(),
            ("other-lead-in-cancels", 'L' | 'S') => waiting[1 - pair].clear(),
            ("lead-ins-do-not-add-up", 'L' | 'S') => waiting[pair].clear(),
            ("lead-ins-score", 'L' | 'S') => score += 1,
            _ => {}
        }
        match (waiting[pair].last(), skill) {
            (_, 'L' | 'S') => waiting[pair].push(skill),
            (Some('L'), 'R') | (Some('S'), 'K') => {
                waiting[pair].pop();
                score += 1;
            }
            (_, 'R' | 'K') if flaw == "goes-on-after-break" => {}
            (_, 'R' | 'K') => break,
            _ => score += 1,
        }
    }
    score.to_string()
}

fn is_about_forced_colour(variable: &std::ffi::OsStr) -> bool {
    variable == "FORCE_COLOR" || variable == "CLICOLOR_FORCE"
}

fn main() -> io::Result<()> {
    let flaw = env::args().nth(1).unwrap_or_default();
    match flaw.as_str() {
        "deaf" => return writeln!(io::stdout(), "42"),
        "own-input" => return writeln!(io::stdout(), "{}", combo("4\n1LKR", "")),
        "opens-file" => drop(fs::File::open("input.txt").expect("input.txt")),
        "fails-before-reading" => process::exit(2),
        "ticks" => {
            fs::write("ticker.id", process::id().to_string())?;
            while !fs::exists("go")? {
                thread::sleep(Duration::from_millis(2));
            }
        }
        "slow-once" if fs::File::create_new("has-run").is_ok() => {
            thread::sleep(Duration::from_secs(600))
        }
        "flood" => loop {
            io::stdout().write_all(&[b'x'; 4096])?;
        },
        // The lock is held for as long as this process lives.
        "child" => {
            let lock = fs::File::create("child.lock")?;
            lock.lock()?;
            fs::write("child.started", "")?;
            thread::sleep(Duration::from_secs(600));
        }
        "parent" => {
            let mut child = process::Command::new(env::current_exe()?);
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            child.arg("child").status()?;
        }
        _ => {}
    }
    let input = io::read_to_string(io::stdin())?;
    assert!(flaw != "crash" || !input.contains("LL"), "two in a row \x1b[2J");
    assert!(flaw != "fails-always");
    assert!(flaw != "weak-on-three-in-a-row" || !input.contains("SSS"));
    assert!(flaw != "crash-on-north" || !input.contains('N'));
    if flaw == "deep-crash" && input.contains("LL") {
        let (noise, frames) = ("debug\n".repeat(99), "\tat Main.go\n".repeat(1024));
        eprint!("{noise}StackOverflowError in {} at the end\n{frames}", "x".repeat(999));
        process::exit(1);
    }
    assert!(
        flaw != "weak-on-digits-then-pairs" || !input.contains(&("7".repeat(100_000) + "LRLR"))
    );
    if flaw == "hangs-on-first" && input == "1\n1\n" {
        thread::sleep(Duration::from_secs(600));
    }
    // The earlier of two failing inputs is the slower to fail.
    if flaw == "slow-to-fail-first" && ["1\nL\n", "1\nS\n"].contains(&&*input) {
        thread::sleep(Duration::from_millis(if input.contains('L') { 300 } else { 0 }));
        process::exit(1);
    }
    let is_game = input.lines().next().is_some_and(|line| line.matches(' ').count() == 2);
    let is_game = match flaw.as_str() {
        "only-dominoes" => true,
        "only-combos" => false,
        _ => is_game,
    };
    assert!(flaw != "small-array" || input.len() < 1007);
    let answer = if is_game { domino(&input, &flaw) } else { combo(&input, &flaw) };
    let output = match flaw.as_str() {
        "colours-if-forced" if env::vars_os().any(|(name, _)| is_about_forced_colour(&name)) => {
            format!("\x1b[33m{answer}\x1b[39m")
        }
        "prints-nothing" => String::new(),
        "no-score" => answer.split_once('\n').unwrap().1.into(),
        "no-board" => answer.lines().next().unwrap().into(),
        "same-output" => "42".into(),
        "byte-order-mark" => format!("\u{feff}{answer}"),
        "empty-line" => format!("\n{answer}"),
        "leading-space" => format!(" {answer}"),
        "debug-and-slip" => format!("debug\n{}", combo(&input, "lead-ins-score")),
        "spacing" => answer.replace(' ', ""),
        "extra-lines" => format!("read {} bytes\n{answer}", input.len()),
        "prompt" => format!("Enter N: {answer}"),
        "decoration" => answer.replace(' ', ", "),
        _ => answer,
    };
    write!(io::stdout(), "{output}")?;
    if flaw == "exit-status" { Err(io::Error::other(flaw)) } else { Ok(()) }
}

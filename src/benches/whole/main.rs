//! The real binary beside its baselines. `assets/docs/performance.md` has the method.
//!
//! Name sections to run only those: `cargo bench --bench whole -- judge screen`.

mod check;
mod duel;
#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
#[path = "../inputs.rs"]
mod inputs;
#[cfg(target_os = "linux")]
mod judge;
mod puzzles;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod session;
mod solver;

use std::error::Error;
use std::path::Path;
use std::process::Command;

use topple::domino::Board;
use topple::scenario::{Content, Scenario};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
/// A section's name, and how to run it in a scratch folder.
type Section = (&'static str, fn(&Path) -> Result);

const TOPPLE: &str = env!("CARGO_BIN_EXE_topple");
const SECTIONS: &[Section] = &[
    #[cfg(target_os = "linux")]
    ("judge", judge::run),
    #[cfg(target_os = "linux")]
    ("junk", judge::junk),
    #[cfg(target_os = "linux")]
    ("screen", screen::run),
    #[cfg(target_os = "linux")]
    ("frames", frames::run),
    ("check", check::run),
    ("puzzles", puzzles::run),
    ("solver", solver::classic),
    ("follow", solver::follow),
    ("thinking", duel::thinking),
    ("table", duel::table),
    ("ladder", duel::ladder),
];

fn main() -> Result {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` also runs this, without the flag.
    let benching = arguments.iter().any(|argument| argument == "--bench");
    let named: Vec<&String> =
        arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    let folder = tempfile::tempdir()?;
    for (name, run) in SECTIONS {
        if benching && (named.is_empty() || named.iter().any(|named| named == name)) {
            println!("\n{name}");
            run(folder.path())?;
        }
    }
    Ok(())
}

/// The board that `topple generate` prints with `flags`.
fn generated(flags: &str) -> Result<Board> {
    let printed = Command::new(TOPPLE).arg("generate").args(flags.split(' ')).output()?.stdout;
    match Scenario::parse(&printed)?.content() {
        Content::Domino(record) => Ok(record.board().clone()),
        Content::Combo(_) => Err("not a board".into()),
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

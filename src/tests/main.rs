//! Tests from outside: the library's public items, and the real binary.

mod check;
mod commands;
mod isolated;
mod languages;
mod reader;
mod rules;
#[cfg(unix)]
mod terminal;

use proptest::test_runner::{Config, RngSeed};

/// A finished leg.
const GAME: &str = "3 4 3\n2 1 3 1\n1 2 1 4\n3 1 1 2\n3 1 E\n3 2\n2 4 W\n2 2\n1 3 S\n1 3\n";
const GAME_ANSWER: &str = "8\nS S S S\nF S F F\nF S F S\n";
const COMBO: &str = "9\n1LS2RRK34\n";

/// The program in `solution.rs`, which `cargo test` builds as an example.
fn solution() -> std::path::PathBuf {
    let topple = std::path::Path::new(env!("CARGO_BIN_EXE_topple"));
    topple.with_file_name("examples").join(format!("solution{}", std::env::consts::EXE_SUFFIX))
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

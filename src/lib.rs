//! A domino duel and a combo stepper for the terminal, after Baekjoon problems 20165 and 25497.
//!
//! The library offers the rules and the file format. The screens are the `topple` command's own.
//!
//! # The map
//!
//! Each layer uses only those listed before it.
//!
//! | Module | What it holds |
//! |---|---|
//! | `text`, `words` | Text by display width, and every sentence in English and Korean |
//! | [`domino`] | Boards, chains, legs and matches, with no I/O and no clock |
//! | [`combo`] | Skills, where they break and how they pair, likewise |
//! | [`scenario`] | The one reader and writer of files, its diagnostics, and the bundled files |
//! | `engine` | The solver, the computer's levels, and review |
//! | `store` | The disk: atomic files, autosaves, settings and puzzle progress |
//! | `tui` | The screens: the only code that imports ratatui |
//! | `cli` | Arguments, the commands that only print, and [`run`] |
//!
//! To follow a move, start at `tui/keymap/table.rs`, go on to `tui/screens/play/`, and end at
//! [`domino::Position::play`]. Tests of the public items and of the real binary are in `tests/`,
//! and the benchmarks are in `benches/`.

pub mod combo;
pub mod domino;
pub mod scenario;

// Public only so that the benchmarks can reach it. It may change in any release.
#[doc(hidden)]
pub mod engine;

mod cli;
mod store;
mod text;
mod tui;
mod words;

pub use cli::run;

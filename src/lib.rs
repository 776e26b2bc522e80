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
//! | [`scenario`] | The one reader and writer of files, its diagnostics, the bundled files and the deals |
//! | `engine` | The solver, the computer's levels, review and self-play |
//! | `check` | Running someone's own solution, shrinking its failure, and naming the mistake |
//! | `store` | The disk: atomic files, autosaves, drafts, recordings, settings and progress |
//! | `tui` | The screens: the only code that imports ratatui |
//! | `cli` | Arguments, the commands that only print, and [`run`] |
//!
//! Four things hold a game, each adding to the one before:
//!
//! | Type | What it is |
//! |---|---|
//! | [`domino::Record`] | The boards, the terms and the moves: plain data that is always legal |
//! | [`domino::Match`] | A record and the positions that it leads to, for playing and stepping |
//! | `scenario::Game` | A record and what its file says about it, such as a title or a puzzle's goal |
//! | [`scenario::Scenario`] | What a file means: such a game or a combo, and any warning from reading it |
//!
//! To follow a move, start at `tui/keymap/table.rs`, go on to `tui/screens/play/`, and end at
//! [`domino::Position::play`]. Tests of the public items and of the real binary are in `tests/`,
//! the benchmarks in `benches/`, the fuzz target in `fuzz/`, and the composer of deals in `tools/`.
//!
//! # Adding a screen
//!
//! 1. Give it a folder in `tui/screens/`, with an `Action` enum and a type that implements
//!    `Controls` and `Screen`.
//! 2. Bind its actions in a function of `tui/keymap/table.rs`, which also gives it its hint bar and
//!    its help.
//! 3. Put its words in `words/`.
//! 4. Call `cx.open` from wherever it is reached. Dialogs, the disk and background jobs answer it
//!    through `cx.reply` and `cx.think`, so the app needs no change.

pub mod combo;
pub mod domino;
pub mod scenario;

// Public only so that the benchmarks can reach it. It may change in any release.
#[doc(hidden)]
pub mod engine;

mod check;
mod cli;
mod store;
mod text;
mod tui;
mod words;

pub use cli::run;

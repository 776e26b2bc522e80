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
//! | `check` | Building and running someone's own solution, shrinking its failure, and naming the mistake |
//! | `store` | The disk: atomic files, autosaves, recordings, settings, habits, the record and progress |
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
//! Inside `tui`, too, each part uses only those listed before it:
//!
//! | Part | What it holds |
//! |---|---|
//! | `core` | `Screen`, `Context`, `Document`, `Keymap`, `Canvas` and the theme. It names no screen. |
//! | `widgets` | The board, menus, the stepper and the bars |
//! | `dialogs` | Windows over a screen: prompts, questions, the picker and help |
//! | `screens` | Combo, replay, play, the editor and the start screen, in that order |
//! | `app` | The stacks of screens, global keys, and which screen suits what is opened |
//! | `runtime` | The terminal, the threads and the disk |
//!
//! To follow a move, start at `tui/screens/play/actions.rs`, go on to `turns.rs` beside it, and end
//! at [`domino::Position::play`]. Tests of the public items and of the real binary are in `tests/`,
//! the benchmarks in `benches/`, and the composer of deals in `tools/`. The fuzz target is in `.ci/fuzz`.
//!
//! # Adding a screen
//!
//! 1. Give it a folder in `tui/screens/`, with a type that implements `Controls` and `Screen`.
//! 2. Beside its `Action` enum, bind the actions in a `Keymap`, which also gives it its hint bar and
//!    its help. Put its words in `words/`.
//! 3. If it holds the user's work, give it a `Document`, and tell that of each change.
//! 4. Call `cx.push` from wherever it is reached. Dialogs, the disk and background jobs answer it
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

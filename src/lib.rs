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
//! | `session` | A match in progress, exercises, documents and background tasks, with no screen |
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
//! | `core` | `Event`, `Next`, `Context`, `Keymap`, `Ui` and the theme |
//! | `widgets` | The board, its cursor, menus, the stepper and the bars |
//! | `dialogs` | Windows over a screen: prompts, questions, the picker and help |
//! | `screens` | The `Screen` enum and its variants. No screen names another. |
//! | `app` | The open screens, the global keys, and the screen for each `Place` |
//! | `runtime` | The terminal and the main loop |
//!
//! Tests of the public items and of the real binary are in `tests/`, the benchmarks in `benches/`,
//! and the composer of deals in `tools/`. The fuzz target is in `.ci/fuzz`.
//!
//! # A key press
//!
//! 1. `runtime::serve` wakes and calls `App::update`, which handles a global key itself and gives any
//!    other to `Play::update`.
//! 2. That looks the key up in its `Keymap`. `Cursor::act` turns the action into a legal move.
//! 3. `Session::play` makes it through [`domino::Position::play`], and begins the next turn.
//! 4. `Play::update` returns `Next::Stay`, and the loop calls `App::draw`.
//!
//! # A computer move
//!
//! 1. `Session::begin_turn` spawns a `Task` that runs `engine::choose`. Dropping it would cancel it.
//! 2. The task wakes the loop. `App::tick` sends `Event::Tick`, and `Session::poll` collects the move.
//! 3. The loop sleeps until `Session::due`, and then `Session::tick` calls the same `Session::play`.
//!
//! # A save
//!
//! - After each move, `Document::change` queues the game for `store::writer`, which writes it
//!   on a thread.
//! - For Save as, the app opens a `Dialog`, which returns `Answer::SaveAs(path)`. `App::carry_out`
//!   calls `Document::save_as` and shows its `Result`.

pub mod combo;
pub mod domino;
pub mod scenario;

// Public only so that the benchmarks can reach it. It may change in any release.
#[doc(hidden)]
pub mod engine;

mod check;
mod cli;
mod session;
mod store;
mod text;
mod tui;
mod words;

pub use cli::run;

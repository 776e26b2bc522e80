//! The rules of the domino game from problem 20165 of the Baekjoon Online Judge (BOJ).
//!
//! In each *round*, the attacker pushes a domino and scores a point for every domino that falls.
//! The defender then *raises* one fallen domino, which stands it up again. A *leg* is all the
//! rounds on one board. A match has one leg, or two with the roles swapped.
//!
//! A [`Board`] is what a game starts from, and a [`Position`] is the state of a leg at one moment.
//! Every move, whoever makes it, is applied by [`Position::play`]. A [`Record`] lists the moves of
//! a game, and a [`Match`] plays, undoes and redoes them.
//!
//! ```
//! use topple::domino::{Board, Cell, Direction, Move, Position, Size};
//!
//! let board = Board::new(Size::new(1, 4)?, 1, vec![2, 2, 1, 5])?;
//! let mut position = Position::new(board);
//! position.play(Move::Attack(Cell::new(0, 0), Direction::East))?;
//! assert_eq!(position.score(), 3); // The 1 reaches nothing, so the 5 stands.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod chain;
mod geometry;
mod last_raise;
mod leg;
mod matches;
mod move_place;
mod position;
mod puzzle_level;
mod record;
mod rule;
pub(crate) mod terms;

pub use board::{Board, InvalidBoard};
pub(crate) use chain::{Stop, reach_after};
pub use geometry::{Cell, Direction, Size};
pub(crate) use leg::{Leg, Step};
pub use matches::Match;
pub(crate) use move_place::MovePlace;
pub use position::{IllegalMove, Move, Position, Role};
pub(crate) use puzzle_level::PuzzleLevel;
pub use record::Record;
pub(crate) use record::Setup;
pub(crate) use rule::Cross;
pub use rule::Rule;
pub(crate) use terms::{BySeat, Passing};
pub use terms::{Legs, Level, Player, Seat, Terms};

//! Reads a domino game: the header, the heights and the moves.
//!
//! Line breaks are checked, not merely skipped, so that a missing or spare number is reported on
//! its own line instead of shifting everything after it.

use super::Needs;
use super::problem::{Expected, Fault, Hint};
use super::scan::{Scanner, Token};
use crate::domino::{Board, Role, Setup, Size, Terms};

mod heights;
mod moves;
mod plain;

pub(super) use moves::read_move;

/// Where line breaks may fall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Only between the header, rows and moves.
    Lines,
    /// Between any two tokens, because the file has one on each line.
    Column,
}

impl Layout {
    fn token<'a>(self, scanner: &mut Scanner<'a>, expected: Expected) -> Result<Token<'a>, Fault> {
        let before = *scanner;
        let token = match self {
            Self::Lines => scanner.token(),
            Self::Column => scanner.token_on_any_line(),
        };
        token.ok_or_else(|| before.lacks(expected))
    }
}

pub(super) fn read(scanner: &mut Scanner, needs: Needs) -> Result<Setup, Fault> {
    let layout = if scanner.line().nth(1).is_some() { Layout::Lines } else { Layout::Column };
    let board = read_board(scanner, layout)?;
    let (size, length) = (board.size(), board.moves_per_leg());
    let mut record = Setup::new(board, Terms::default());
    // No move takes under four bytes, so the text bounds what the header can make us allocate.
    record.moves.reserve(length.min(scanner.rest().len() / 4));

    loop {
        plain::take_rounds(scanner, size, &mut record.moves, length);
        if record.moves.len() == length {
            break;
        }
        let role = Role::after(record.moves.len());
        match read_move(scanner, size, role, layout)? {
            Some(next) => record.moves.push(next),
            None if needs == Needs::Board => break,
            None => {
                return Err(scanner
                    .lacks(Expected::Move(record.moves.len(), length / 2))
                    .hint(Hint::PlayOn));
            }
        }
    }
    record.played = record.moves.len();
    Ok(record)
}

fn read_board(scanner: &mut Scanner, layout: Layout) -> Result<Board, Fault> {
    let mut number = |expected, limit: u32| {
        let token = layout.token(scanner, expected)?;
        token
            .number()
            .filter(|value| (1..=limit).contains(value))
            .ok_or_else(|| token.is_not(expected))
    };
    let rows = number(Expected::RowCount, Size::MAX_SIDE.into())?;
    let cols = number(Expected::ColumnCount, Size::MAX_SIDE.into())?;
    let rounds = number(Expected::RoundCount, Board::MAX_ROUNDS)?;
    let size = Size::new(rows as u16, cols as u16).expect("both sides are in range");
    let heights = heights::read(scanner, size, layout)?;
    Ok(Board::new(size, rounds, heights).expect("the rounds and heights are in range"))
}

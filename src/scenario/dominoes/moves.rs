//! Reads one move.

use super::Layout;
use crate::domino::{Cell, Direction, Move, Role, Size};
use crate::scenario::problem::{Expected, Fault, Hint};
use crate::scenario::scan::{Scanner, Token};

/// Reads the next move, unless the text has ended.
pub(in crate::scenario) fn read_move(
    scanner: &mut Scanner,
    size: Size,
    role: Role,
    layout: Layout,
) -> Result<Option<Move>, Fault> {
    scanner.more().then(|| any_move(scanner, size, role, layout)).transpose()
}

fn any_move(scanner: &mut Scanner, size: Size, role: Role, layout: Layout) -> Result<Move, Fault> {
    let (rows, cols) = (Expected::Row(size.rows()), Expected::Column(size.cols()));
    let row = layout.token(scanner, rows)?;
    if row.number().is_none() {
        return Err(row.is_not(rows).hint(direction(row).map(|_| Hint::MissingDefence)));
    }
    let mut col = layout.token(scanner, cols)?;
    let mut glued = None;
    if role == Role::Attacker {
        (col, glued) = split_direction(col);
    }

    let within = |token: Token, side: u16| token.number().filter(|n| (1..=side.into()).contains(n));
    let coordinate = |token: Token, side: u16, expected| {
        within(token, side).map(|number| number as u16 - 1).ok_or_else(|| {
            let swapped = within(row, size.cols()).and(within(col, size.rows()));
            let zero = (token.number() == Some(0)).then_some(Hint::ZeroBased);
            token.is_not(expected).hint(zero.or(swapped.map(|_| Hint::SwappedCell)))
        })
    };
    let cell = Cell::new(coordinate(row, size.rows(), rows)?, coordinate(col, size.cols(), cols)?);
    if role == Role::Defender {
        return Ok(Move::Raise(cell));
    }
    let word = glued.map_or_else(|| layout.token(scanner, Expected::Direction), Ok)?;
    Ok(Move::Attack(cell, direction(word).ok_or_else(|| word.is_not(Expected::Direction))?))
}

/// Splits `1E`, which BOJ solutions read as a number and a letter.
fn split_direction(token: Token) -> (Token, Option<Token>) {
    let digits = token.text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, word) = token.text.split_at(digits);
    let word = Token { text: word, start: token.start + digits };
    match direction(word) {
        Some(_) if digits > 0 => (Token { text: number, ..token }, Some(word)),
        _ => (token, None),
    }
}

fn direction(token: Token) -> Option<Direction> {
    const NAMES: [&[&str]; 4] = [
        &["e", "east", "right", "→", "동", "동쪽", "우", "오른쪽"],
        &["w", "west", "left", "←", "서", "서쪽", "좌", "왼쪽"],
        &["s", "south", "down", "↓", "남", "남쪽", "하", "아래", "아래쪽"],
        &["n", "north", "up", "↑", "북", "북쪽", "상", "위", "위쪽"],
    ];
    let is_named = |name: &&str| token.chars().map(|c| c.to_ascii_lowercase()).eq(name.chars());
    Direction::ALL.into_iter().find(|&direction| NAMES[direction as usize].iter().any(is_named))
}

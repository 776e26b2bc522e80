//! Reads a domino game: the header, the heights and the moves.
//!
//! Line breaks are checked, not merely skipped, so that a missing or spare number is reported on
//! its own line instead of shifting everything after it.

use super::line::{self, Shape, direction, split_direction};
use super::scan::{Scanner, Token};
use crate::domino::{Board, Cell, Direction, Move, Role, Setup, Size, Terms};
use crate::scenario::problem::{Expected, Flaw, Hint, Problem};

/// Where line breaks may fall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Only between the header, rows and moves.
    Lines,
    /// Between any two tokens, because the text has one on each line.
    Column,
}

impl Layout {
    /// The layout of the game that starts at `scanner`.
    pub(super) fn of(scanner: &Scanner) -> Self {
        if scanner.line().nth(1).is_some() { Self::Lines } else { Self::Column }
    }

    fn token<'a>(self, scanner: &mut Scanner<'a>, expected: Expected) -> Result<Token<'a>, Flaw> {
        let before = *scanner;
        if self == Self::Column {
            scanner.more();
        }
        scanner.token().ok_or_else(move || before.lacks(expected))
    }
}

/// Reads a game, which stops early at the end of the text or at a line of words.
pub(super) fn read(scanner: &mut Scanner) -> Result<Setup, Flaw> {
    let layout = Layout::of(scanner);
    let board = read_board(scanner, layout)?;
    let (size, length) = (board.size(), board.moves_per_leg());
    let mut game = Setup::new(board, Terms::default());
    // No move takes under four bytes, so the text bounds what the header can make us allocate.
    game.moves.reserve(length.min(scanner.rest().len() / 4));
    while game.moves.len() < length {
        if let Some(played) = read_plain_move(scanner, size, Role::after(game.moves.len())) {
            game.moves.push(played);
            continue;
        }
        let Some(line) = scanner.next().filter(|&line| !is_heading(line)) else { break };
        *scanner = line;
        read_move(scanner, size, layout, &mut game.moves)?;
    }
    game.moves.shrink_to_fit();
    game.played = game.moves.len();
    Ok(game)
}

pub(super) fn has_board_and_attack(mut scanner: Scanner) -> bool {
    read_board(&mut scanner, Layout::Lines).is_ok() && scanner.next().is_some_and(line::is_attack)
}

/// Whether a line is words, and not a move with a slip in it.
fn is_heading(line: Scanner) -> bool {
    let is_word =
        |token: Token| token.chars().nth(1).is_some() && !token.chars().any(char::is_numeric);
    line.line().next().is_some_and(is_word) && line::shape(line) == Shape::Words
}

/// Reads the next line if it is a move just as BOJ spells it, which nearly all are.
fn read_plain_move(scanner: &mut Scanner, size: Size, role: Role) -> Option<Move> {
    /// Letters come in random order, so a table is far quicker than comparing with each.
    const WAYS: [Option<Direction>; 256] = {
        let mut ways = [None; 256];
        ways[b'E' as usize] = Some(Direction::East);
        ways[b'W' as usize] = Some(Direction::West);
        ways[b'S' as usize] = Some(Direction::South);
        ways[b'N' as usize] = Some(Direction::North);
        ways
    };
    let text = scanner.rest().as_bytes();
    let (row, rest) = plain_index(text.trim_ascii_start(), size.rows())?;
    let (col, rest) = plain_index(rest.strip_prefix(b" ")?, size.cols())?;
    let (played, rest) = match (role, rest) {
        (Role::Defender, _) => (Move::Raise(Cell::new(row, col)), rest),
        (_, [b' ', letter, rest @ ..]) => {
            (Move::Attack(Cell::new(row, col), WAYS[usize::from(*letter)]?), rest)
        }
        _ => return None,
    };
    rest.first().filter(|next| next.is_ascii_whitespace())?;
    scanner.skip(text.len() - rest.len());
    Some(played)
}

/// The row or column that `text` starts with, counted from 0, and what follows it.
fn plain_index(mut text: &[u8], side: u16) -> Option<(u16, &[u8])> {
    let mut number = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = text
        && number <= side
    {
        (number, text) = (number * 10 + u16::from(digit - b'0'), rest);
    }
    (1..=side).contains(&number).then(|| (number - 1, text))
}

pub(super) fn read_board(scanner: &mut Scanner, layout: Layout) -> Result<Board, Flaw> {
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

    let mut heights = Vec::new();
    // Heights on the header's line are either all there, or none.
    if let Some(spare) = scanner.line().next() {
        take_heights(scanner, size, &mut heights)?;
        if heights.len() != size.area() {
            return Err(spare.is_not(Expected::EndOfLine));
        }
    }
    while heights.len() < size.area() {
        if !scanner.more() {
            return Err(scanner.lacks(Expected::RowOfHeights(heights.len() / cols as usize + 1)));
        }
        read_row(scanner, size, layout, &mut heights)?;
    }
    Ok(Board::new(size, rounds, heights).expect("the rounds and heights are in range"))
}

/// Reads a line that holds one row, or else every row.
pub(super) fn read_row(
    scanner: &mut Scanner,
    size: Size,
    layout: Layout,
    heights: &mut Vec<u8>,
) -> Result<(), Flaw> {
    let (line, before, cols) = (*scanner, heights.len(), usize::from(size.cols()));
    take_heights(scanner, size, heights)?;
    let taken = heights.len() - before;
    let is_one_row = taken == cols && scanner.ends_line();
    let is_whole = taken == size.area() && size.rows() > 1;
    if heights.len() <= size.area()
        && (is_one_row || is_whole || (taken == 1 && layout == Layout::Column))
    {
        return Ok(());
    }
    let (row, found) = (before / cols + 1, taken + scanner.line().count());
    let end = line.line().take(cols + 1).last().map_or(line.offset(), |token| token.span().end);
    let is_swapped = row == 1 && found == usize::from(size.rows());
    let problem = Problem::RowLength { row, expected: size.cols(), found };
    Err(Flaw::new(line.offset()..end, problem).hint(is_swapped.then_some(Hint::SwappedSize)))
}

/// Takes the heights on this line, singly or packed as in `2131`, until the board is full.
fn take_heights(scanner: &mut Scanner, size: Size, heights: &mut Vec<u8>) -> Result<(), Flaw> {
    let (cols, before) = (usize::from(size.cols()), heights.len());
    let height = |token: Token| {
        let number =
            token.number().filter(|number| (1..=Board::MAX_HEIGHT.into()).contains(number));
        number.map(|number| number as u8).ok_or_else(|| token.is_not(Expected::Height))
    };
    // Nearly all heights are a digit and a space.
    let (pairs, _) = scanner.rest().as_bytes().as_chunks();
    let plain = pairs
        .iter()
        .take(size.area() - before)
        .take_while(|pair| matches!(pair, [b'1'..=b'5', b' ']));
    heights.extend(plain.map(|[digit, _]| digit - b'0'));
    scanner.skip((heights.len() - before) * 2);
    while heights.len() < size.area()
        && let Some(token) = scanner.token()
    {
        let is_row =
            token.chars().count() == cols || (heights.len() == before && scanner.ends_line());
        if cols > 1 && is_row && token.chars().all(|c| c.is_ascii_digit()) {
            for (offset, _) in token.char_indices() {
                heights.push(height(token.char_at(offset))?);
            }
        } else {
            heights.push(height(token)?);
        }
    }
    Ok(())
}

/// Reads the move that comes after `moves`, and adds it to them.
pub(super) fn read_move(
    scanner: &mut Scanner,
    size: Size,
    layout: Layout,
    moves: &mut Vec<Move>,
) -> Result<(), Flaw> {
    let row = layout.token(scanner, Expected::Row(size.rows()))?;
    if row.number().is_none() {
        return Err(row
            .is_not(Expected::Row(size.rows()))
            .hint(direction(row).map(|_| Hint::MissingDefence)));
    }
    let col = layout.token(scanner, Expected::Column(size.cols()))?;
    if Role::after(moves.len()) == Role::Defender {
        moves.push(Move::Raise(cell(row, col, size)?));
        return Ok(());
    }
    let (number, glued) = split_direction(col);
    let cell = cell(row, if number.text.is_empty() { col } else { number }, size)?;
    let way = match glued {
        Some(way) => way,
        None => {
            let word = layout.token(scanner, Expected::Direction)?;
            direction(word).ok_or_else(|| word.is_not(Expected::Direction))?
        }
    };
    moves.push(Move::Attack(cell, way));
    Ok(())
}

fn cell(row: Token, col: Token, size: Size) -> Result<Cell, Flaw> {
    let index = |token: Token, side: u16| {
        let number = token.number().filter(|number| (1..=side.into()).contains(number));
        number.map(|number| number as u16 - 1)
    };
    let explain = |token: Token, expected| {
        let is_swapped = index(row, size.cols()).and(index(col, size.rows())).is_some();
        let zero = (token.number() == Some(0)).then_some(Hint::ZeroBased);
        token.is_not(expected).hint(zero.or(is_swapped.then_some(Hint::SwappedCell)))
    };
    let down = index(row, size.rows()).ok_or_else(|| explain(row, Expected::Row(size.rows())))?;
    let across =
        index(col, size.cols()).ok_or_else(|| explain(col, Expected::Column(size.cols())))?;
    Ok(Cell::new(down, across))
}

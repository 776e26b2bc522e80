//! Reads a domino game: the header, the heights and the moves.
//!
//! Line breaks are checked, not merely skipped, so that a missing or spare number is reported on
//! its own line instead of shifting everything after it.

use super::line::{self, Shape, direction, split_direction};
use super::scan::{Scanner, Token};
use crate::domino::{Board, Cell, Move, Role, Setup, Size, Terms};
use crate::scenario::problem::{Expected, Fault, Hint, Problem};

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
        if scanner.glance().line().nth(1).is_some() { Self::Lines } else { Self::Column }
    }

    #[inline(always)]
    fn token<'a>(self, scanner: &mut Scanner<'a>, expected: Expected) -> Result<Token<'a>, Fault> {
        let before = *scanner;
        if self == Self::Column {
            scanner.more();
        }
        scanner.token().ok_or_else(move || before.lacks(expected))
    }
}

/// Reads a game, which stops early at the end of the text or at a line of words.
pub(super) fn read(scanner: &mut Scanner) -> Result<Setup, Fault> {
    let layout = Layout::of(scanner);
    let board = read_board(scanner, layout)?;
    let (size, length) = (board.size(), board.moves_per_leg());
    let mut game = Setup::new(board, Terms::default());
    // No move takes under four bytes, so the text bounds what the header can make us allocate.
    game.moves.reserve(length.min(scanner.rest().len() / 4));
    let (end, outcome) = read_moves(*scanner, size, layout, length, &mut game.moves);
    *scanner = end;
    outcome?;
    game.moves.shrink_to_fit();
    game.played = game.moves.len();
    Ok(game)
}

/// Reads until there are `length` moves, and also returns where that leaves the scanner.
fn read_moves<'a>(
    mut scanner: Scanner<'a>,
    size: Size,
    layout: Layout,
    length: usize,
    moves: &mut Vec<Move>,
) -> (Scanner<'a>, Result<(), Fault>) {
    while moves.len() < length {
        let before = scanner;
        if !scanner.more() {
            break;
        }
        let line = scanner;
        match read_move(&mut scanner, size, layout, moves) {
            Ok(()) => {}
            Err(fault) if fault.span.start > line.offset() || !is_heading(line) => {
                return (scanner, Err(fault));
            }
            Err(_) => return (before, Ok(())),
        }
    }
    (scanner, Ok(()))
}

/// Whether a line is words, and not a move with a slip in it.
fn is_heading(line: Scanner) -> bool {
    let tokens = || line.glance().line();
    let is_word = |token: Token| {
        token.chars().nth(1).is_some() && token.chars().all(|c| !c.is_numeric() && c != '\u{fffd}')
    };
    line::shape(line) == Shape::Words
        && tokens().next().is_some_and(is_word)
        && tokens().take(3).all(|token| direction(token).is_none())
}

pub(super) fn read_board(scanner: &mut Scanner, layout: Layout) -> Result<Board, Fault> {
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
) -> Result<(), Fault> {
    let (line, before, cols) = (*scanner, heights.len(), usize::from(size.cols()));
    take_heights(scanner, size, heights)?;
    let taken = heights.len() - before;
    let is_one_row = taken == cols && !{ *scanner }.more_on_line();
    let is_whole = taken == size.area() && size.rows() > 1;
    if heights.len() <= size.area()
        && (is_one_row || is_whole || (taken == 1 && layout == Layout::Column))
    {
        return Ok(());
    }
    let (row, found) = (before / cols + 1, taken + scanner.line().count());
    let end = line.glance().line().last().map_or(line.offset(), |token| token.span().end);
    let is_swapped = row == 1 && found == usize::from(size.rows());
    let problem = Problem::RowLength { row, expected: size.cols(), found };
    Err(Fault::new(line.offset()..end, problem).hint(is_swapped.then_some(Hint::SwappedSize)))
}

/// Takes the heights on this line, singly or packed as in `2131`, until the board is full.
fn take_heights(scanner: &mut Scanner, size: Size, heights: &mut Vec<u8>) -> Result<(), Fault> {
    let height =
        |value: Option<u32>| value.filter(|value| (1..=Board::MAX_HEIGHT.into()).contains(value));
    let (cols, before) = (usize::from(size.cols()), heights.len());
    while heights.len() < size.area()
        && let Some(token) = scanner.token()
    {
        let digits =
            || token.chars().try_fold(0, |count, c| c.is_ascii_digit().then_some(count + 1));
        let is_alone = || heights.len() == before && !{ *scanner }.more_on_line();
        if token.text.len() > 1
            && cols > 1
            && digits().is_some_and(|count| count == cols || is_alone())
        {
            for (offset, digit) in token.char_indices() {
                let value = height(digit.to_digit(10))
                    .ok_or_else(|| token.char_at(offset).is_not(Expected::Height));
                heights.push(value? as u8);
            }
        } else {
            heights
                .push(height(token.number()).ok_or_else(|| token.is_not(Expected::Height))? as u8);
        }
    }
    Ok(())
}

/// Reads the move that comes after `moves`, and adds it to them.
#[inline(always)]
pub(super) fn read_move(
    scanner: &mut Scanner,
    size: Size,
    layout: Layout,
    moves: &mut Vec<Move>,
) -> Result<(), Fault> {
    let role = Role::after(moves.len());
    let (rows, cols) = (Expected::Row(size.rows()), Expected::Column(size.cols()));
    let start = *scanner;
    let Some(row) = within(layout.token(scanner, rows)?, size.rows()) else {
        return Err(off_board(start, size, layout, rows));
    };
    let (mut col, mut glued) = (layout.token(scanner, cols)?, None);
    if role == Role::Attacker && col.number().is_none() {
        (col, glued) = split_direction(col);
    }
    let Some(col) = within(col, size.cols()) else {
        return Err(off_board(start, size, layout, cols));
    };
    if role == Role::Defender {
        moves.push(Move::Raise(Cell::new(row, col)));
        return Ok(());
    }
    let word = match glued {
        Some(word) => word,
        None => layout.token(scanner, Expected::Direction)?,
    };
    let Some(way) = direction(word) else { return Err(word.is_not(Expected::Direction)) };
    moves.push(Move::Attack(Cell::new(row, col), way));
    Ok(())
}

/// The row or column that `token` names, counted from 0.
#[inline(always)]
fn within(token: Token, side: u16) -> Option<u16> {
    token
        .number()
        .filter(|number| (1..=side.into()).contains(number))
        .map(|number| number as u16 - 1)
}

/// Explains why the move at `scanner` lacks the row or the column that is `expected`.
#[cold]
fn off_board(mut scanner: Scanner, size: Size, layout: Layout, expected: Expected) -> Fault {
    let [row, col] = [(); 2]
        .map(|()| layout.token(&mut scanner, expected).map(|token| split_direction(token).0));
    let is_swapped = matches!((&row, &col), (&Ok(row), &Ok(col)) if within(row, size.cols()).and(within(col, size.rows())).is_some());
    let is_row = matches!(expected, Expected::Row(_));
    let explain = |token: Token| {
        token.is_not(expected).hint(match token.number() {
            Some(0) => Some(Hint::ZeroBased),
            None if is_row => direction(token).map(|_| Hint::MissingDefence),
            _ => is_swapped.then_some(Hint::SwappedCell),
        })
    };
    if is_row { row } else { col }.map_or_else(|fault| fault, explain)
}

//! Reads a domino game: the header, the heights and the moves.
//!
//! The header, a row and a move each lie in one piece, or have one token in each. So a missing or
//! spare number is reported on its own line, and does not shift everything after it.

use std::ops::Range;

use super::pieces::Pieces;
use super::token::{Token, Tokens};
use crate::domino::{Board, Cell, Move, MovePlace, Role, Setup, Size, Terms};
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};

pub(super) struct ParsedGame {
    pub setup: Setup,
    /// Where each move is written.
    pub places: Vec<Range<usize>>,
    /// What was found in place of the next move, if the game stops early.
    pub missing: Option<Flaw>,
}

/// How far reading came.
pub(super) struct Attempt {
    pub game: Result<ParsedGame, Flaw>,
    /// The first piece after it. The line of a flaw is left out if it may start another case.
    pub end: usize,
    pub has_attack: bool,
}

pub(super) fn read(pieces: &Pieces, at: usize) -> Attempt {
    let rest = pieces.data(at);
    let mut reader =
        Reader { pieces, at, rest, used: 0, is_column: false, fitting: at, has_attack: false };
    let game = reader.game();
    if !game.as_ref().is_ok_and(|game| game.missing.is_none()) {
        pieces.waste(at, reader.at);
    }
    let end = match game {
        Ok(_) => reader.at + usize::from(reader.is_at_end_of_piece()),
        Err(_) => reader.fitting,
    };
    Attempt { game, end, has_attack: reader.has_attack }
}

struct Reader<'a> {
    pieces: &'a Pieces<'a>,
    /// The piece that is being read, its tokens that are left, and how many have been taken.
    at: usize,
    rest: Tokens<'a>,
    used: u32,
    /// Whether the current header, row or move has one token in each piece.
    is_column: bool,
    /// The piece after the last line that is surely part of this game.
    fitting: usize,
    has_attack: bool,
}

impl<'a> Reader<'a> {
    fn game(&mut self) -> Result<ParsedGame, Flaw> {
        let mut setup = Setup::new(self.board()?, Terms::default());
        let mut places = Vec::new();
        let mut missing = None;
        let rounds = setup.board.rounds();
        let mut next = MovePlace::start_of(0);
        while next.leg == 0 {
            let expected = Expected::Move(next, rounds);
            if self.is_at_end_of_piece()
                && self.pieces.get(self.at + 1).is_none_or(|next| next.count == 0)
            {
                missing = self.begin(expected, 0).and_then(|()| self.token(expected)).err();
                break;
            }
            self.begin(expected, if next.role == Role::Attacker { 3 } else { 2 })?;
            let (played, place) =
                read_move(|expected| self.token(expected), setup.board.size(), next.role)?;
            setup.moves.push(played);
            places.push(place);
            self.has_attack = true;
            next = next.next(rounds);
        }
        if let Some(spare) = self.rest.next() {
            return Err(spare.is_not(Expected::EndOfLine));
        }
        setup.played = setup.moves.len();
        Ok(ParsedGame { setup, places, missing })
    }

    fn board(&mut self) -> Result<Board, Flaw> {
        let header = self.at;
        self.begin(Expected::RowCount, 3)?;
        let mut number = |expected, most| self.token(expected)?.up_to(most, expected);
        let rows = number(Expected::RowCount, Size::MAX_SIDE.into())?;
        let cols = number(Expected::ColumnCount, Size::MAX_SIDE.into())?;
        let rounds = number(Expected::RoundCount, Board::MAX_ROUNDS)?;
        let size = Size::new(rows as u16, cols as u16).expect("both sides are in range");
        if self.pieces.list[self.at].count < self.used + cols
            && let Some(spare) = self.rest.next()
        {
            return Err(spare.is_not(Expected::EndOfLine));
        }

        let is_flat = self.is_at_end_of_piece()
            && self.pieces.get(self.at + 1).is_some_and(|next| next.count == rows * cols);
        let width = if is_flat { rows * cols } else { cols };
        let mut heights = Vec::new();
        while heights.len() < size.area() {
            let row = heights.len() / cols as usize + 1;
            self.begin(Expected::RowOfHeights(row), width)?;
            let start = self.at;
            let found = self.row(width, &mut heights)?;
            let is_too_long = !self.is_at_end_of_piece() && start != header;
            if found != width || is_too_long {
                let found = if is_too_long { self.pieces.list[start].count } else { found };
                let problem =
                    Problem::RowLength { row, expected: size.cols(), found: found as usize };
                let suggestion = (row == 1 && found == rows).then_some(Suggestion::SwappedSize);
                return Err(self.pieces.whole(start).flaw(problem).suggest(suggestion));
            }
        }
        Ok(Board::new(size, rounds, heights).expect("the rounds and heights are in range"))
    }

    /// Takes up to `width` heights, singly or packed as in `2131`, and returns how many there were.
    fn row(&mut self, width: u32, heights: &mut Vec<u8>) -> Result<u32, Flaw> {
        let first = self.token(Expected::Height)?;
        if self.is_column
            && width > 1
            && (2..=usize::from(Size::MAX_SIDE).pow(2)).contains(&first.text.len())
            && first.is_digits()
        {
            for digit in first.characters() {
                heights.push(height(digit)?);
            }
            return Ok(first.text.len() as u32);
        }
        heights.push(height(first)?);
        for taken in 1..width {
            match self.token(Expected::Height) {
                Ok(token) => heights.push(height(token)?),
                Err(flaw) if self.pieces.list[self.at].has_words => return Err(flaw),
                Err(_) => return Ok(taken),
            }
        }
        Ok(width)
    }

    fn is_at_end_of_piece(&self) -> bool {
        self.used > 0 && self.used == self.pieces.list[self.at].count
    }

    /// Starts a header, a row or a move of `length` tokens, in the next piece if this one is used up.
    fn begin(&mut self, expected: Expected, length: u32) -> Result<(), Flaw> {
        if self.is_at_end_of_piece() {
            self.fitting = self.at + 1;
            if self.pieces.get(self.at + 1).is_none() {
                return Err(self.lacks(expected));
            }
            self.go_on();
        }
        let piece = self.pieces.list[self.at];
        let may_be_header = piece.count == 3 && !piece.has_letter;
        self.is_column = piece.count == 1;
        self.fitting = self.at + usize::from(piece.count == length && !may_be_header);
        Ok(())
    }

    fn go_on(&mut self) {
        self.at += 1;
        self.rest = self.pieces.data(self.at);
        self.used = 0;
    }

    fn token(&mut self, expected: Expected) -> Result<Token<'a>, Flaw> {
        if self.is_column
            && self.used > 0
            && self.pieces.get(self.at + 1).is_some_and(|next| next.count == 1)
        {
            self.go_on();
        }
        let token = self.rest.next().ok_or_else(|| self.lacks(expected))?;
        self.used += 1;
        Ok(token)
    }

    /// The flaw of finding no more data in this piece.
    fn lacks(&self, expected: Expected) -> Flaw {
        let words = self.pieces.words(self.at);
        let start = words.part(0..words.text.floor_char_boundary(200));
        if let Some(word) = start.tokens().next() {
            return word.is_not(expected);
        }
        let end = self.pieces.whole(self.at).span().end;
        let is_last = self.pieces.get(self.at + 1).is_none();
        Flaw::new(
            end..end,
            if is_last { Problem::TextEnds(expected) } else { Problem::LineEnds(expected) },
        )
    }
}

pub(super) fn height(token: Token) -> Result<u8, Flaw> {
    Ok(token.up_to(Board::MAX_HEIGHT.into(), Expected::Height)? as u8)
}

/// Reads the move with this index from the tokens that `next` gives, and returns it with its place.
pub(super) fn read_move<'a>(
    mut next: impl FnMut(Expected) -> Result<Token<'a>, Flaw>,
    size: Size,
    role: Role,
) -> Result<(Move, Range<usize>), Flaw> {
    let row = next(Expected::Row(size.rows()))?;
    if !row.is_number() {
        let suggestion = row.direction().map(|_| Suggestion::MissingDefence);
        return Err(row.is_not(Expected::Row(size.rows())).suggest(suggestion));
    }
    let col = next(Expected::Column(size.cols()))?;
    if role == Role::Defender {
        return Ok((Move::Raise(cell(row, col, size)?), row.start..col.span().end));
    }
    if let Some((number, way)) = col.column_and_direction() {
        return Ok((Move::Attack(cell(row, number, size)?, way), row.start..col.span().end));
    }
    let cell = cell(row, col, size)?;
    let word = next(Expected::Direction)?;
    let way = word.direction().ok_or_else(|| word.is_not(Expected::Direction))?;
    Ok((Move::Attack(cell, way), row.start..word.span().end))
}

fn cell(row: Token, col: Token, size: Size) -> Result<Cell, Flaw> {
    let index = |token: Token, side: u16| {
        let number = token.number().filter(|number| (1..=side.into()).contains(number));
        number.map(|number| number as u16 - 1)
    };
    let explain = |token: Token, expected| {
        let is_swapped = index(row, size.cols()).and(index(col, size.rows())).is_some();
        let zero = (token.number() == Some(0)).then_some(Suggestion::ZeroBased);
        token.is_not(expected).suggest(zero.or(is_swapped.then_some(Suggestion::SwappedCell)))
    };
    let down = index(row, size.rows()).ok_or_else(|| explain(row, Expected::Row(size.rows())))?;
    let across =
        index(col, size.cols()).ok_or_else(|| explain(col, Expected::Column(size.cols())))?;
    Ok(Cell::new(down, across))
}

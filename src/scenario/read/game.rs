//! Reads a domino game: the header (rows, columns and rounds), the rows of heights, and the moves.
//! An example is `1 2 1⏎2 1⏎1 1 E⏎1 2`, where `⏎` stands for a line end.
//!
//! The header, each row and each move must either lie within one piece (a line or a part of a
//! line), or be written as a column, with one token in each piece. So a missing or extra number is
//! reported on its own line, and does not shift everything after it.

use std::ops::Range;

use super::pieces::Pieces;
use super::token::{Token, Tokens};
use crate::domino::{Board, Cell, Move, MovePlace, Role, Setup, Size, Terms};
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};

/// A game as it was read, before any `# key: value` lines are applied to it.
pub(super) struct ParsedGame {
    pub setup: Setup,
    /// The range of bytes of each move in the text, for errors that point at a move.
    pub places: Vec<Range<usize>>,
    /// If the game stops before its last move, the error to report to a caller that needs every
    /// round. It says what was found in place of the next move.
    pub missing: Option<Flaw>,
}

/// The result of trying to read a game, and how far the reading got.
pub(super) struct Attempt {
    pub game: Result<ParsedGame, Flaw>,
    /// The index of the first piece after the game. After an error, the piece with the error is not
    /// counted as part of the game if it may start another case.
    pub end: usize,
    /// Whether the board and at least one attack were read, which shows that this really is a game.
    pub has_attack: bool,
}

/// Tries to read a game that starts at the piece `at`.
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

/// A cursor over the data tokens of the pieces.
struct Reader<'a> {
    pieces: &'a Pieces<'a>,
    /// The index of the piece that is being read.
    at: usize,
    /// The data tokens of that piece that have not been taken yet.
    rest: Tokens<'a>,
    /// How many tokens of that piece have been taken.
    used: u32,
    /// Whether the current header, row or move starts in a piece with only one token. Its other
    /// tokens may then follow in the next pieces, one in each, as in `1⏎1⏎E`.
    is_column: bool,
    /// The index after the last piece that is certainly part of this game. After an error, the
    /// search for other cases goes on from there.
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
            // The game stops early if the text ends here, or if the next piece has no data.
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
            return Err(spare.unexpected(Expected::EndOfLine));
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
        // The header may share its piece with the heights, as in `1 2 1 2 1`. But less than a full
        // row after it, such as the `9` in `1 2 1 9`, is an error.
        if self.pieces.list[self.at].count < self.used + cols
            && let Some(spare) = self.rest.next()
        {
            return Err(spare.unexpected(Expected::EndOfLine));
        }

        // All the heights may be in one piece, as in `2 2 1⏎3 1 1 2`. They are then read as one
        // row.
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
                // In `2 3 1⏎3 1` the first row is as long as the number of rows, which suggests
                // that the header has the rows and columns swapped.
                let suggestion = (row == 1 && found == rows).then_some(Suggestion::SwappedSize);
                return Err(self.pieces.whole(start).flaw(problem).suggest(suggestion));
            }
        }
        Ok(Board::new(size, rounds, heights).expect("the rounds and heights are in range"))
    }

    /// Reads one row into `heights`, and returns how many heights it read. Separate heights, as in
    /// `2 1 3 1`, are read up to `width` of them. Heights that are packed into one token, as in
    /// `2131`, are all read, so there may be more than `width`.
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

    /// Prepares to read a header, a row or a move, which should have `length` tokens. Moves on to
    /// the next piece if the current one is used up, and fails if there is no next piece.
    fn begin(&mut self, expected: Expected, length: u32) -> Result<(), Flaw> {
        if self.is_at_end_of_piece() {
            self.fitting = self.at + 1;
            if self.pieces.get(self.at + 1).is_none() {
                return Err(self.lacks(expected));
            }
            self.go_on();
        }
        let piece = self.pieces.list[self.at];
        // A piece with the expected number of data tokens belongs to this game even if it has an
        // error, as the attack `1 1 R` has. The exception is a piece like `1 2 1`, which may be the
        // next game's header.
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

    /// Takes the next data token. It comes from the next piece only if a column is being read.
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

    /// The error for when `expected` should come next, but the current piece has no more data. It
    /// points at the piece's first word, such as the `X` in `1 1 X`, or else at the piece's end.
    fn lacks(&self, expected: Expected) -> Flaw {
        let words = self.pieces.words(self.at);
        let start = words.part(0..words.text.floor_char_boundary(200));
        if let Some(word) = start.tokens().next() {
            return word.unexpected(expected);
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

/// Reads a move by `role` from the tokens that `next` returns: an attack such as `1 2 E`, or a
/// defence such as `1 2`. Also returns the move's range of bytes in the text.
pub(super) fn read_move<'a>(
    mut next: impl FnMut(Expected) -> Result<Token<'a>, Flaw>,
    size: Size,
    role: Role,
) -> Result<(Move, Range<usize>), Flaw> {
    let row = next(Expected::Row(size.rows()))?;
    if !row.is_number() {
        // A direction in place of a row suggests that an attack stood where a defence belongs. In
        // `1 1 E⏎1 2 E` the `1 2` is read as the defence, and the `E` is left to start the next
        // round, if there is one.
        let suggestion = row.direction().map(|_| Suggestion::MissingDefence);
        return Err(row.unexpected(Expected::Row(size.rows())).suggest(suggestion));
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
    let way = word.direction().ok_or_else(|| word.unexpected(Expected::Direction))?;
    Ok((Move::Attack(cell, way), row.start..word.span().end))
}

/// The cell at `row` and `col`, which are counted from 1. If it is off the board, the error has a
/// hint when the wrong number is 0, or when swapping the two numbers would give a valid cell.
fn cell(row: Token, col: Token, size: Size) -> Result<Cell, Flaw> {
    let index = |token: Token, side: u16| {
        let number = token.number().filter(|number| (1..=side.into()).contains(number));
        number.map(|number| number as u16 - 1)
    };
    let explain = |token: Token, expected| {
        let is_swapped = index(row, size.cols()).and(index(col, size.rows())).is_some();
        let zero = (token.number() == Some(0)).then_some(Suggestion::ZeroBased);
        token.unexpected(expected).suggest(zero.or(is_swapped.then_some(Suggestion::SwappedCell)))
    };
    let down = index(row, size.rows()).ok_or_else(|| explain(row, Expected::Row(size.rows())))?;
    let across =
        index(col, size.cols()).ok_or_else(|| explain(col, Expected::Column(size.cols())))?;
    Ok(Cell::new(down, across))
}

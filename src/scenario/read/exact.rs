//! The fast path: reads a text that is a single case in exactly the format of the BOJ problem,
//! followed by nothing but empty lines and `#` lines.
//!
//! Nearly all large inputs are like that, and they can be read straight from their bytes, without
//! being cut into pieces. This module never reports an error. At anything unexpected, such as the
//! space in `2⏎L R`, its functions return `None`, and the general reader starts again. (`⏎` stands
//! for a line end.)

use super::case::Data;
use super::game::ParsedGame;
use crate::combo::Sequence;
use crate::domino::{Board, Cell, Direction, Move, MovePlace, Role, Setup, Size, Terms};
use crate::scenario::problem::{Expected, Flaw, Problem};

/// The direction that each byte stands for, if any. The directions in a game come in an
/// unpredictable order, so a lookup table is far quicker than comparing with each letter in turn.
const WAYS: [Option<Direction>; 256] = {
    let mut ways = [None; 256];
    ways[b'E' as usize] = Some(Direction::East);
    ways[b'W' as usize] = Some(Direction::West);
    ways[b'S' as usize] = Some(Direction::South);
    ways[b'N' as usize] = Some(Direction::North);
    ways
};

/// Returns the case and the byte offset at which it ends, or `None` if the text is not in the exact
/// format.
pub(super) fn read(text: &str) -> Option<(Data, usize)> {
    let mut rest = Rest(text.as_bytes());
    let first = rest.number(Sequence::MAX_LEN as u32)?;
    // A number alone on the first line is a combo's count. Otherwise it starts a game's header.
    let data = match rest.end_of_line() {
        Some(()) => Data::Combo(rest.skills(first)?),
        None => Data::Game(rest.game(first)?.into()),
    };
    let end = text.len() - rest.0.len();
    let is_comment = |line: &str| line.is_empty() || line.starts_with('#');
    text[end..].split(crate::text::ends_line).all(is_comment).then_some((data, end))
}

/// The bytes that are still to be read.
struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    fn skills(&mut self, count: u32) -> Option<Sequence> {
        let mut sequence = Sequence::default();
        self.0 = &self.0[sequence.extend_from_prefix(self.0)..];
        self.end_of_line()?;
        (sequence.len() == count as usize).then_some(sequence)
    }

    /// Reads the rest of a game, whose first number, `rows`, has already been read.
    fn game(&mut self, rows: u32) -> Option<ParsedGame> {
        self.space()?;
        let cols = self.number(Size::MAX_SIDE.into())?;
        self.space()?;
        let rounds = self.number(Board::MAX_ROUNDS)?;
        self.end_of_line()?;
        let size = Size::new(rows.try_into().ok()?, cols as u16).ok()?;
        let mut heights = Vec::new();
        for _ in 0..rows {
            let (row, rest) = self.0.split_at_checked(cols as usize * 2 - 1)?;
            let (pairs, last) = row.as_chunks();
            if !pairs.iter().fold(true, |are_spaced, &[_, space]| are_spaced & (space == b' ')) {
                return None;
            }
            heights.extend(pairs.iter().map(|[digit, _]| digit.wrapping_sub(b'0')));
            heights.push(last[0].wrapping_sub(b'0'));
            self.0 = rest;
            self.end_of_line()?;
        }
        let mut setup = Setup::new(Board::new(size, rounds, heights).ok()?, Terms::default());
        let length = setup.full_length();
        // The header alone must not cause a huge allocation. A move takes at least four bytes, as
        // `1 1⏎` does, so the length of the remaining text is an upper bound on the number of
        // moves.
        setup.moves.reserve(length.min(self.0.len() / 4 + 1));
        let mut next = MovePlace::start_of(0);
        while next.leg == 0 && self.0.first().is_some_and(u8::is_ascii_digit) {
            setup.moves.push(self.a_move(size, next.role)?);
            next = next.next(rounds);
        }
        setup.played = setup.moves.len();
        // No message is ever shown from this path: if one is needed, the general reader reads the
        // text again. So the flaw can have a dummy span, and the spans of the moves are not kept.
        let problem = Problem::TextEnds(Expected::Move(next, rounds));
        let missing = (next.leg == 0).then(|| Flaw::new(0..0, problem));
        Some(ParsedGame { setup, places: Vec::new(), missing })
    }

    fn a_move(&mut self, size: Size, role: Role) -> Option<Move> {
        let row = self.number(size.rows().into())?;
        self.space()?;
        let cell = Cell::new(row as u16 - 1, self.number(size.cols().into())? as u16 - 1);
        let played = match (role, self.0) {
            (Role::Defender, _) => Move::Raise(cell),
            (Role::Attacker, [b' ', letter, rest @ ..]) => {
                self.0 = rest;
                Move::Attack(cell, WAYS[usize::from(*letter)]?)
            }
            _ => return None,
        };
        self.end_of_line()?;
        Some(played)
    }

    /// Reads a number, and returns `None` unless it is from 1 to `most`.
    fn number(&mut self, most: u32) -> Option<u32> {
        let mut number = 0;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.0
            && number <= most
        {
            number = number * 10 + u32::from(digit - b'0');
            self.0 = rest;
        }
        (1..=most).contains(&number).then_some(number)
    }

    fn space(&mut self) -> Option<()> {
        self.0 = self.0.strip_prefix(b" ")?;
        Some(())
    }

    /// Consumes `\n`, `\r\n`, or a space and `\n`. The end of the text also counts as a line end.
    fn end_of_line(&mut self) -> Option<()> {
        self.0 = match self.0 {
            [b'\n', rest @ ..]
            | [b'\r', b'\n', rest @ ..]
            | [b' ', b'\n', rest @ ..]
            | rest @ [] => rest,
            _ => return None,
        };
        Some(())
    }
}

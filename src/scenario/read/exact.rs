//! Reads a text that is one case just as BOJ spells it, with at most `#` lines below.
//!
//! Nearly all large texts are, and this needs no pieces. It gives up at anything else, and says nothing.

use super::case::Data;
use super::game::ParsedGame;
use crate::combo::Sequence;
use crate::domino::{Board, Cell, Direction, Move, MovePlace, Role, Setup, Size, Terms};
use crate::scenario::problem::{Expected, Flaw, Problem};

/// Letters come in random order, so a table is far quicker than comparing with each.
const WAYS: [Option<Direction>; 256] = {
    let mut ways = [None; 256];
    ways[b'E' as usize] = Some(Direction::East);
    ways[b'W' as usize] = Some(Direction::West);
    ways[b'S' as usize] = Some(Direction::South);
    ways[b'N' as usize] = Some(Direction::North);
    ways
};

/// Returns the case, and the offset at which it ends.
pub(super) fn read(text: &str) -> Option<(Data, usize)> {
    let mut rest = Rest(text.as_bytes());
    let first = rest.number(Sequence::MAX_LEN as u32)?;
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
        // No move takes under four bytes, so the text bounds what the header can make us allocate.
        setup.moves.reserve(length.min(self.0.len() / 4 + 1));
        let mut next = MovePlace::start_of(0);
        while next.leg == 0 && self.0.first().is_some_and(u8::is_ascii_digit) {
            setup.moves.push(self.a_move(size, next.role)?);
            next = next.next(rounds);
        }
        setup.played = setup.moves.len();
        // Nothing is said of this text, so nothing needs its place.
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

    /// A number from 1 to `most`.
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

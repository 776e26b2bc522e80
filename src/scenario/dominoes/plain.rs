//! Shortcuts over text that is spelled exactly as BOJ spells it.
//!
//! They decide nothing and report nothing. Each takes what it is sure of and stops, and the
//! ordinary reader goes on from there. A test holds the two to the same result.

use crate::domino::{Board, Cell, Direction, Move, Size};
use crate::scenario::scan::Scanner;

/// Takes heights for as long as each is one digit and one space.
pub(super) fn take_heights(scanner: &mut Scanner, heights: &mut Vec<u8>, area: usize) {
    let above_one =
        |pair: &[u8; 2]| u16::from_le_bytes(*pair).wrapping_sub(u16::from_le_bytes(*b"1 "));
    let (pairs, _) = scanner.rest().as_chunks();
    let count = pairs
        .iter()
        .take(area - heights.len())
        .take_while(|pair| above_one(pair) < Board::MAX_HEIGHT.into())
        .count();
    heights.extend(pairs[..count].iter().map(|pair| above_one(pair) as u8 + 1));
    scanner.skip(count * 2);
}

/// Takes whole rounds, each move on a new line, until there are `length` moves.
pub(super) fn take_rounds(scanner: &mut Scanner, size: Size, moves: &mut Vec<Move>, length: usize) {
    let text = scanner.rest();
    let mut at = 0;
    while moves.len().is_multiple_of(2)
        && moves.len() < length
        && let Some(window) = text[at..].first_chunk()
        && let Some((round, bytes)) = round(window, size)
    {
        moves.extend(round);
        at += bytes;
    }
    scanner.skip(at);
}

/// More bytes than the longest round.
type Window = [u8; 32];

#[inline]
fn round(window: &Window, size: Size) -> Option<([Move; 2], usize)> {
    let (from, at) = cell(window, 0, size)?;
    let direction = LETTERS[usize::from(window[at + 1])].filter(|_| window[at] == b' ')?;
    let (raised, end) = cell(window, at + 2, size)?;
    matches!(window[end], b'\n' | b'\r')
        .then_some(([Move::Attack(from, direction), Move::Raise(raised)], end))
}

/// The line break at `at` and the two numbers after it, and where they end.
///
/// The lengths of the numbers vary at random, so they are found by arithmetic on eight bytes at
/// once rather than by branching.
#[inline]
fn cell(window: &Window, at: usize, size: Size) -> Option<(Cell, usize)> {
    const EACH: u64 = u64::MAX / 0xff;
    let start = match window[at..] {
        [b'\n', ..] => at + 1,
        [b'\r', b'\n', ..] => at + 2,
        _ => return None,
    };
    let word = u64::from_le_bytes(*window[start..].first_chunk()?) ^ (EACH * u64::from(b'0'));
    // Digits are now 0 to 9. This sets the top bit of every other byte.
    let others = (((word & (EACH * 0x7f)) + EACH * 0x76) | word) & (EACH * 0x80);
    let gap = others.trailing_zeros() / 8;
    let end = (others & others.wrapping_sub(1)).trailing_zeros() / 8;
    if !(1..=3).contains(&gap)
        || !(2..=4).contains(&(end - gap))
        || window[start + gap as usize] != b' '
    {
        return None;
    }
    let number = |digits: u64, count: u32| {
        let [_, hundreds, tens, ones] =
            ((digits as u32) << (32 - count * 8)).to_le_bytes().map(u16::from);
        (hundreds * 100 + tens * 10 + ones).wrapping_sub(1)
    };
    let cell = Cell::new(number(word, gap), number(word >> (gap * 8 + 8), end - gap - 1));
    size.contains(cell).then_some((cell, start + end as usize))
}

static LETTERS: [Option<Direction>; 256] = {
    let mut letters = [None; 256];
    let mut index = 0;
    while index < Direction::ALL.len() {
        letters[Direction::ALL[index].letter() as usize] = Some(Direction::ALL[index]);
        index += 1;
    }
    letters
};

//! The book of deals. A number means the same boards in every release, so the book never changes.

use std::fmt;
use std::sync::LazyLock;

use crate::domino::{Board, Cell, Legs, Record, Setup, Size, Terms};

/// A line for each page: the par, then each board with `/` between its rows.
const BOOK: &str = include_str!("../../assets/deals.txt");
const PAGES: u16 = 128;
const SIDE: u16 = 5;
const ROUNDS: u32 = 6;

/// Two composed boards, one for each leg: a page of the book, turned or mirrored in one of 8 ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal(u16);

impl Deal {
    pub(crate) const COUNT: u16 = PAGES * 8;
    /// How many deals must pass before a page comes up again.
    pub(crate) const REST: usize = 100;

    /// Deals are numbered from 1.
    pub(crate) fn numbered(number: u16) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub(crate) fn number(self) -> u16 {
        self.0
    }

    fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    fn page(self) -> usize {
        usize::from((self.0 - 1) % PAGES)
    }

    /// A deal whose page is none of those of the last of `played`. `seed` picks it.
    pub(crate) fn fresh(played: &[Self], seed: u64) -> Self {
        let resting = &played[played.len().saturating_sub(Self::REST)..];
        let is_fresh = |deal: &Self| resting.iter().all(|old| old.page() != deal.page());
        let fresh: Vec<Self> = Self::all().filter(is_fresh).collect();
        // Successive seeds land far apart.
        fresh[(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % fresh.len()]
    }

    /// The deal that `record` is a game of, going by its boards alone.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let has_shape = (record.board().size(), record.board().rounds()) == (size(), ROUNDS);
        let is_played = |deal: &Self| {
            (0..record.terms().legs.count())
                .all(|leg| deal.heights(leg).eq(record.board_of(leg).heights().iter().copied()))
        };
        has_shape.then(|| Self::all().find(is_played)).flatten()
    }

    fn heights(self, leg: usize) -> impl Iterator<Item = u8> {
        static LINES: LazyLock<Vec<Vec<&str>>> =
            LazyLock::new(|| BOOK.lines().map(|line| line.split(' ').collect()).collect());
        let (rows, way) = (LINES[self.page()][1 + leg].as_bytes(), (self.0 - 1) / PAGES);
        let mirror = move |bit: u16, at: u16| if way & bit == 0 { at } else { SIDE - 1 - at };
        size().cells().map(move |Cell { row, col }| {
            let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
            rows[usize::from(mirror(1, row) * (SIDE + 1) + mirror(2, col))] - b'0'
        })
    }

    /// The board of a leg, counted from 0.
    pub(crate) fn board(self, leg: usize) -> Board {
        Board::new(size(), ROUNDS, self.heights(leg).collect())
            .expect("a test reads the whole book")
    }

    /// A new game of this deal. With one leg, it is on the first board.
    pub(crate) fn record(self, terms: Terms) -> Record {
        let second_board = (terms.legs == Legs::Two).then(|| self.board(1));
        Record::checked(Setup { second_board, ..Setup::new(self.board(0), terms) })
            .expect("the boards are twins")
    }
}

fn size() -> Size {
    Size::new(SIDE, SIDE).expect("the side is in range")
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::Arena;

    #[test]
    fn every_par_in_the_book_is_proved() {
        assert_eq!(BOOK.lines().count(), usize::from(PAGES));
        for (page, line) in (1..).zip(BOOK.lines()) {
            // Each page is proved in another of the eight ways.
            let deal = Deal(page + page % 8 * PAGES);
            for leg in 0..2 {
                assert!(
                    line.starts_with(&format!("{} ", Arena::new(deal.board(leg)).par())),
                    "{deal}"
                );
            }
        }
    }

    #[test]
    fn no_board_comes_twice_and_a_game_knows_its_deal() {
        let boards: HashSet<Vec<u8>> =
            Deal::all().flat_map(|deal| [0, 1].map(|leg| deal.heights(leg).collect())).collect();
        assert_eq!(boards.len(), usize::from(Deal::COUNT) * 2);
        for deal in Deal::all().step_by(37) {
            let terms = Terms { legs: Legs::Two, ..Terms::default() };
            assert_eq!(Deal::of(&deal.record(terms)), Some(deal));
        }
    }

    #[test]
    fn a_page_rests_before_it_is_dealt_again() {
        let mut played = Vec::new();
        for _ in 0..300 {
            played.push(Deal::fresh(&played, 7));
        }
        for run in played.windows(Deal::REST + 1) {
            assert_eq!(run.iter().map(|deal| deal.page()).collect::<HashSet<_>>().len(), run.len());
        }
    }
}

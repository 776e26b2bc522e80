//! The ready-made boards on which matches are played by default.
//!
//! A match has two legs, and the players swap roles for the second. A deal is a pair of boards, one
//! for each leg, that have the same par (the attacker's score under perfect play). Each rule,
//! classic and follow, has a book of 128 such pairs, which are called pages. Rotating and mirroring
//! a page gives eight deals.
//!
//! A deal's number must mean the same boards in every release, so the books must never change.

use std::sync::LazyLock;

use crate::domino::{Board, Cell, Legs, Record, Rule, Setup, Size, Terms};

/// The number of pairs of boards in each book.
const PAGES: u16 = 128;

/// All the pairs of boards for one rule. Its boards are `side` by `side` cells.
struct Book {
    /// Each page is one line of the book's file, split into three fields: the par, the first board
    /// and the second board. A board is written as rows of digits with `/` between them.
    pages: LazyLock<Vec<Vec<&'static str>>>,
    side: u16,
    rounds: u32,
}

static CLASSIC: Book = Book {
    pages: LazyLock::new(|| pages(include_str!("../../assets/deals.txt"))),
    side: 5,
    rounds: 6,
};
static FOLLOW: Book = Book {
    pages: LazyLock::new(|| pages(include_str!("../../assets/follow-deals.txt"))),
    side: 6,
    rounds: 5,
};

fn pages(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split(' ').collect()).collect()
}

impl Book {
    fn of(rule: Rule) -> &'static Self {
        match rule {
            Rule::Classic => &CLASSIC,
            Rule::Follow => &FOLLOW,
        }
    }

    fn size(&self) -> Size {
        Size::new(self.side, self.side).expect("the side is in range")
    }
}

/// Two boards with the same par, one for each leg of a match. A deal is a page of a book in one of
/// the eight orientations that rotating and mirroring give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    rule: Rule,
    number: u16,
}

impl Deal {
    /// How many deals each rule has.
    pub(crate) const COUNT: u16 = PAGES * 8;
    /// After a page is played, it is not dealt again, in any orientation, for this many deals.
    pub(crate) const REST: usize = 100;

    /// The deal with this number, or `None` if the number is not from 1 to `COUNT`.
    pub(crate) fn numbered(rule: Rule, number: u16) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self { rule, number })
    }

    pub(crate) fn number(self) -> u16 {
        self.number
    }

    pub(crate) fn rule(self) -> Rule {
        self.rule
    }

    fn all(rule: Rule) -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(move |number| Self { rule, number })
    }

    /// The index of this deal's page in its book.
    fn page(self) -> usize {
        usize::from((self.number - 1) % PAGES)
    }

    /// Picks a deal whose page is not used by any of the last [`Self::REST`] deals in `played`.
    /// `seed` decides which of those deals is picked.
    pub(crate) fn fresh(rule: Rule, played: &[Self], seed: u64) -> Self {
        let resting = &played[played.len().saturating_sub(Self::REST)..];
        let is_fresh = |deal: &Self| resting.iter().all(|old| old.page() != deal.page());
        let fresh: Vec<Self> = Self::all(rule).filter(is_fresh).collect();
        // Fibonacci hashing scrambles the seed, so that consecutive seeds pick unrelated deals.
        fresh[(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % fresh.len()]
    }

    /// The deal that has the same rule and boards as `record`, or `None` if there is no such deal.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let rule = record.terms().rule;
        let board = record.board();
        let has_shape =
            (board.size(), board.rounds()) == (Book::of(rule).size(), Book::of(rule).rounds);
        let is_played = |deal: &Self| {
            (0..record.terms().legs.count())
                .all(|leg| deal.heights(leg).eq(record.board_of(leg).heights().iter().copied()))
        };
        has_shape.then(|| Self::all(rule).find(is_played)).flatten()
    }

    /// The heights of the board of `leg`, row by row, in this deal's orientation.
    fn heights(self, leg: usize) -> impl Iterator<Item = u8> {
        let book = Book::of(self.rule);
        let rows = book.pages[self.page()][1 + leg].as_bytes();
        // The orientation is a bit mask: 1 flips top and bottom, 2 flips left and right, and 4
        // swaps rows and columns.
        let way = (self.number - 1) / PAGES;
        let mirror = move |bit: u16, at: u16| if way & bit == 0 { at } else { book.side - 1 - at };
        book.size().cells().map(move |Cell { row, col }| {
            let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
            rows[usize::from(mirror(1, row) * (book.side + 1) + mirror(2, col))] - b'0'
        })
    }

    /// The board of `leg`, which is 0 for the first leg and 1 for the second.
    pub(crate) fn board(self, leg: usize) -> Board {
        let book = Book::of(self.rule);
        Board::new(book.size(), book.rounds, self.heights(leg).collect())
            .expect("a test reads both books whole")
    }

    /// A new game on this deal's boards. The deal's rule replaces the rule in `terms`. A game of
    /// one leg uses only the first board.
    pub(crate) fn record(self, terms: Terms) -> Record {
        let second_board = (terms.legs == Legs::Two).then(|| self.board(1));
        let terms = Terms { rule: self.rule, ..terms };
        Record::checked(Setup { second_board, ..Setup::new(self.board(0), terms) })
            .expect("the boards are twins")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::domino::{Passing, Position};
    use crate::engine::{Limits, value};

    #[test]
    fn every_par_in_both_books_is_proved() {
        for rule in Rule::BOTH {
            assert_eq!(Book::of(rule).pages.len(), usize::from(PAGES));
            for (page, line) in (1..).zip(Book::of(rule).pages.iter()) {
                // Each page is solved in one orientation only, and the pages cycle through all
                // eight.
                let deal = Deal { rule, number: page + page % 8 * PAGES };
                for leg in 0..2 {
                    let start = Position::under(rule, deal.board(leg));
                    let par = value(&start, Passing::Refused, Limits::default());
                    assert_eq!(par, line[0].parse().ok(), "{deal:?}");
                }
            }
        }
    }

    #[test]
    fn no_board_comes_twice_and_a_game_knows_its_deal() {
        for rule in Rule::BOTH {
            let boards: HashSet<Vec<u8>> = Deal::all(rule)
                .flat_map(|deal| [0, 1].map(|leg| deal.heights(leg).collect()))
                .collect();
            assert_eq!(boards.len(), usize::from(Deal::COUNT) * 2);
            for deal in Deal::all(rule).step_by(37) {
                let terms = Terms { legs: Legs::Two, ..Terms::default() };
                assert_eq!(Deal::of(&deal.record(terms)), Some(deal));
            }
        }
    }

    #[test]
    fn a_page_rests_before_it_is_dealt_again() {
        let mut played = Vec::new();
        for _ in 0..300 {
            played.push(Deal::fresh(Rule::Follow, &played, 7));
        }
        for run in played.windows(Deal::REST + 1) {
            assert_eq!(run.iter().map(|deal| deal.page()).collect::<HashSet<_>>().len(), run.len());
        }
    }
}

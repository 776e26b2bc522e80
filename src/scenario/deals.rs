//! The two books of deals. A number means the same boards in every release, so neither changes.

use std::sync::LazyLock;

use crate::domino::{Board, Cell, Legs, Record, Rule, Setup, Size, Terms};

const PAGES: u16 = 128;

struct Book {
    /// A line for each page: the par, then each board with `/` between its rows.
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

/// Two boards with one par, one for each leg: a page of a book, turned or mirrored in one of 8 ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    rule: Rule,
    number: u16,
}

impl Deal {
    /// How many deals each rule has.
    pub(crate) const COUNT: u16 = PAGES * 8;
    /// How many deals must pass before a page comes up again.
    pub(crate) const REST: usize = 100;

    /// The deals of each rule are numbered from 1.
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

    fn page(self) -> usize {
        usize::from((self.number - 1) % PAGES)
    }

    /// A deal that shares no page with the latest [`Self::REST`] of `played`. `seed` picks it.
    pub(crate) fn fresh(rule: Rule, played: &[Self], seed: u64) -> Self {
        let resting = &played[played.len().saturating_sub(Self::REST)..];
        let is_fresh = |deal: &Self| resting.iter().all(|old| old.page() != deal.page());
        let fresh: Vec<Self> = Self::all(rule).filter(is_fresh).collect();
        // Fibonacci hashing, so that successive seeds pick unrelated deals.
        fresh[(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % fresh.len()]
    }

    /// The deal that `record` is a game of, going by its rule and its boards.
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

    fn heights(self, leg: usize) -> impl Iterator<Item = u8> {
        let book = Book::of(self.rule);
        let rows = book.pages[self.page()][1 + leg].as_bytes();
        let way = (self.number - 1) / PAGES;
        let mirror = move |bit: u16, at: u16| if way & bit == 0 { at } else { book.side - 1 - at };
        book.size().cells().map(move |Cell { row, col }| {
            let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
            rows[usize::from(mirror(1, row) * (book.side + 1) + mirror(2, col))] - b'0'
        })
    }

    /// The board of a leg, counted from 0.
    pub(crate) fn board(self, leg: usize) -> Board {
        let book = Book::of(self.rule);
        Board::new(book.size(), book.rounds, self.heights(leg).collect())
            .expect("a test reads both books whole")
    }

    /// A new game of this deal, under its own rule. With one leg, it is on the first board.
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
                // The pages are solved in each of the eight orientations in turn.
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

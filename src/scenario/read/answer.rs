//! Works out the right answer to a case, and compares it with an answer that the text gives.
//!
//! Pasted examples often have the expected output below the input. For a combo that is a score. For
//! a game it is a score and then the final board, as rows of `S` (standing) and `F` (fallen).
//! In the examples, `⏎` stands for a line end.

use std::ops::Range;

use super::case::{Data, Found};
use super::pieces::Pieces;
use crate::domino::{Direction, Position};
use crate::scenario::problem::{Flaw, Problem};

/// The right answer to a case, as topple computes it.
pub(super) struct Answer {
    pub score: u32,
    /// The final position of a game, or `None` for a combo.
    end: Option<Position>,
}

impl Answer {
    /// The answer to `case`, or `None` if the case has an error or is an unfinished game.
    pub(super) fn to(case: &Found) -> Option<Self> {
        match case.data.as_ref().ok()? {
            Data::Combo(sequence) => Some(Self { score: sequence.score() as u32, end: None }),
            Data::Game(game) => {
                let mut end = Position::new(game.setup.board.clone());
                game.setup.moves.iter().try_for_each(|&played| end.play(played)).ok()?;
                end.turn().is_none().then(|| Self { score: end.score(), end: Some(end) })
            }
        }
    }

    /// The number of cells on the game's board, or 0 for a combo.
    pub(super) fn cells(&self) -> usize {
        self.end.as_ref().map_or(0, |end| end.board().size().area())
    }

    /// If a final board of the right size starts at the piece `at`, returns the index of the first
    /// piece after it. For a board of 2 by 2 cells, `F S⏎S S` is such a board, whether or not its
    /// letters are right. Always `None` for a combo.
    pub(super) fn end_of_rows(&self, pieces: &Pieces, at: usize) -> Option<usize> {
        let size = self.end.as_ref()?.board().size();
        let end = at + usize::from(size.rows());
        let is_row = |at| {
            pieces.get(at).is_some_and(|piece| piece.count == u32::from(size.cols()))
                && pieces.data(at).all(|token| ["S", "F", "s", "f"].contains(&token.text))
        };
        (at..end).all(is_row).then_some(end)
    }

    /// Compares this answer with the one in the pieces `given`, which are a score and perhaps the
    /// rows of a board. Returns a warning at the first difference, or `None` if they agree.
    pub(super) fn difference(&self, pieces: &Pieces, given: Range<usize>) -> Option<Flaw> {
        if pieces.lone_number(given.start) != Some(self.score) {
            return Some(pieces.first_number(given.start)?.flaw(Problem::OtherAnswer(self.score)));
        }
        let differs = |(row, at): &(&[Option<Direction>], usize)| {
            let fallen = pieces.data(*at).map(|token| token.text.eq_ignore_ascii_case("F"));
            !fallen.eq(row.iter().map(Option::is_some))
        };
        let (_, at) = self.end.as_ref()?.rows().zip(given.start + 1..given.end).find(differs)?;
        Some(pieces.whole(at).flaw(Problem::OtherRow(at - given.start)))
    }
}

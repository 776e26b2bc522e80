//! The right answer to a case, to compare with what the text gives after it.

use std::ops::Range;

use super::case::{Data, Found};
use super::pieces::Pieces;
use crate::domino::{Direction, Position};
use crate::scenario::problem::{Flaw, Problem};

pub(super) struct Answer {
    pub score: u32,
    /// How a game ends.
    end: Option<Position>,
}

impl Answer {
    /// A damaged case or an unfinished game has none.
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

    pub(super) fn cells(&self) -> usize {
        self.end.as_ref().map_or(0, |end| end.board().size().area())
    }

    /// The piece after the rows of a board, if as many as ours start at `at`.
    pub(super) fn end_of_rows(&self, pieces: &Pieces, at: usize) -> Option<usize> {
        let size = self.end.as_ref()?.board().size();
        let end = at + usize::from(size.rows());
        let is_row = |at| {
            pieces.get(at).is_some_and(|piece| piece.count == u32::from(size.cols()))
                && pieces.data(at).all(|token| ["S", "F", "s", "f"].contains(&token.text))
        };
        (at..end).all(is_row).then_some(end)
    }

    /// Points at where the answer in the pieces `given` first differs from this one.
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

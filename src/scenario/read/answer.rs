//! The right answer to a case, to compare with what the text gives after it.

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

    /// The piece after this answer, or after its score alone, if that starts at `at`.
    pub(super) fn end_in(&self, pieces: &Pieces, at: usize) -> Option<usize> {
        if pieces.lone_number(at) != Some(self.score) {
            return None;
        }
        let has_rows = self.rows().zip(at + 1..).all(|(row, at)| spells(pieces, at, row));
        Some(at + 1 + if has_rows { self.rows().count() } else { 0 })
    }

    /// Points at the first row from `at` on that differs, if that is a row of `S` and `F`.
    pub(super) fn wrong_row(&self, pieces: &Pieces, at: usize) -> Option<Flaw> {
        let (index, _) =
            self.rows().enumerate().find(|&(index, row)| !spells(pieces, at + index, row))?;
        let is_letters = pieces.get(at + index)?.count > 0
            && pieces.data(at + index).all(|token| ["S", "F"].contains(&token.text));
        is_letters.then(|| pieces.whole(at + index).flaw(Problem::OtherRow(index + 1)))
    }

    fn rows(&self) -> impl Iterator<Item = &[Option<Direction>]> {
        self.end.iter().flat_map(Position::rows)
    }
}

fn spells(pieces: &Pieces, at: usize, row: &[Option<Direction>]) -> bool {
    let letters = row.iter().map(|fell| if fell.is_some() { "F" } else { "S" });
    pieces.get(at).is_some_and(|piece| piece.count as usize == row.len())
        && pieces
            .data(at)
            .zip(letters)
            .all(|(token, letter)| token.text.eq_ignore_ascii_case(letter))
}

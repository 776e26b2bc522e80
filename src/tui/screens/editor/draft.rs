//! The changes that the editor makes to its game.

use std::mem;

use crate::domino::{Board, Cell, Move, Record, Rule};
use crate::scenario::{Game, Notes};
use crate::tui::core::Change;
use crate::tui::widgets::menu::cycle;

pub(super) enum Edit {
    /// Only in a game with no moves. Typing over a huge board thus stores no copy for each key.
    Height(Cell, u8),
    Whole(Box<Game>),
}

impl Edit {
    /// Replaces the board. Moves and a par belong to the old one, and go with it.
    pub(super) fn board(board: Board, game: &Game) -> Self {
        let record = Record::new(board, game.record.terms().clone());
        Self::Whole(Box::new(Game { record, notes: Notes { goal: None, ..game.notes.clone() } }))
    }

    /// Makes a classic board one for follow, and the other way round.
    pub(super) fn other_rule(game: &Game) -> Self {
        let mut terms = game.record.terms().clone();
        terms.rule = cycle(&Rule::BOTH, terms.rule, 1);
        let record = Record::new(game.record.board().clone(), terms);
        Self::Whole(Box::new(Game { record, notes: Notes { goal: None, ..game.notes.clone() } }))
    }

    pub(super) fn height(cell: Cell, height: u8, game: &Game) -> Self {
        match game.notes.goal {
            Some(_) => Self::board(game.record.board().with_height(cell, height), game),
            None => Self::Height(cell, height),
        }
    }
}

/// The moves that came with the board, undone ones too.
pub(super) fn moves(game: &Game) -> usize {
    game.record.moves().len() + game.record.undone().len()
}

impl Change for Edit {
    type Target = Game;

    fn swap(&mut self, game: &mut Game) {
        match self {
            Self::Height(cell, height) => {
                let board = game.record.board();
                let board = board.with_height(*cell, mem::replace(height, board.height(*cell)));
                game.record = Record::new(board, game.record.terms().clone());
            }
            Self::Whole(other) => mem::swap(game, other),
        }
    }

    fn heap_bytes(&self) -> usize {
        match self {
            Self::Height(..) => 0,
            Self::Whole(game) => {
                size_of::<Game>()
                    + game.record.board().size().area()
                    + moves(game) * size_of::<Move>()
            }
        }
    }
}

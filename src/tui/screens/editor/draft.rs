//! The board being edited, and the changes that led to it.

use crate::domino::{Board, Cell, Record};
use crate::scenario::{Game, Notes, Scenario};

/// Applying a change gives the change that takes it back.
enum Change {
    /// Kept apart, so that typing over a huge board does not store a copy for each key.
    Height(Cell, u8),
    Whole(Box<Game>),
}

pub(super) struct Draft {
    game: Game,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl Draft {
    pub(super) fn new(game: Game) -> Self {
        Self { game, done: Vec::new(), undone: Vec::new() }
    }

    pub(super) fn board(&self) -> &Board {
        self.game.record.board()
    }

    /// The moves that came with the board, undone ones too.
    pub(super) fn moves(&self) -> usize {
        self.game.record.moves.len()
    }

    pub(super) fn scenario(&self) -> Scenario {
        self.game.clone().into()
    }

    pub(super) fn set_height(&mut self, cell: Cell, height: u8) {
        if self.game.notes.goal.is_some() {
            self.set_board(self.board().with_height(cell, height));
        } else {
            self.make(Change::Height(cell, height));
        }
    }

    /// Replaces the board. Moves and a par belong to the old one, and go with it.
    pub(super) fn set_board(&mut self, board: Board) {
        let record = Record::new(board, self.game.record.terms().clone());
        self.replace(Game { record, notes: Notes { goal: None, ..self.game.notes.clone() } });
    }

    pub(super) fn replace(&mut self, game: Game) {
        self.make(Change::Whole(Box::new(game)));
    }

    pub(super) fn undo(&mut self) -> bool {
        self.done
            .pop()
            .map(|change| self.apply(change))
            .map(|back| self.undone.push(back))
            .is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.undone
            .pop()
            .map(|change| self.apply(change))
            .map(|back| self.done.push(back))
            .is_some()
    }

    fn make(&mut self, change: Change) {
        let back = self.apply(change);
        self.done.push(back);
        self.undone.clear();
    }

    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Height(cell, height) => {
                let before = self.board().height(cell);
                self.game.record.board = self.board().with_height(cell, height);
                Change::Height(cell, before)
            }
            Change::Whole(game) => {
                Change::Whole(Box::new(std::mem::replace(&mut self.game, *game)))
            }
        }
    }
}

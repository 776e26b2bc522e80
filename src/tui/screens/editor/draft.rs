//! The undoable edits that the editor makes to its game.
//!
//! A game that was opened from a file may also have moves, and a puzzle's goal with its par (the
//! score under perfect play). These hold only for the original board, so an edit discards them.

use std::mem;

use crate::domino::{Board, Cell, Move, Record, Rule, Setup, Terms};
use crate::scenario::{Game, Notes};
use crate::tui::core::Change;
use crate::words::Lang;

#[derive(Clone)]
pub(super) enum Edit {
    /// Sets the height of one domino. This is used only if the game has no moves and no goal to
    /// discard. It saves the undo history from storing a copy of a huge board for each key press.
    Height(Cell, u8),
    /// Replaces the whole game.
    Whole(Box<Game>),
}

impl Edit {
    /// An edit that gives `game` a new first board and rule. The moves and the goal are discarded,
    /// because they belong to the old board and rule. The second leg's board, if there is one, is
    /// kept only if it has the same size as `board`.
    pub(super) fn replace(game: &Game, board: Board, rule: Rule) -> Self {
        let second_board = game
            .record
            .second_board()
            .filter(|second| second.size() == board.size())
            .and_then(|second| second.with_rounds(board.rounds()).ok());
        let terms = Terms { rule, ..game.record.terms().clone() };
        let record = Record::checked(Setup { second_board, ..Setup::new(board, terms) })
            .expect("the two boards have one shape, and there are no moves");
        Self::Whole(Box::new(Game { record, notes: Notes { goal: None, ..game.notes.afresh() } }))
    }

    pub(super) fn height(game: &Game, cell: Cell, height: u8) -> Self {
        if moves(game) == 0 && game.notes.goal.is_none() {
            return Self::Height(cell, height);
        }
        Self::replace(game, game.record.board().with_height(cell, height), game.record.terms().rule)
    }

    /// The question to ask before this edit is applied, which lists what `game` would lose. Returns
    /// `None` if nothing would be lost.
    pub(super) fn question(&self, game: &Game, lang: Lang) -> Option<String> {
        let Self::Whole(edited) = self else { return None };
        let mut losses = Vec::new();
        if game.record.second_board().is_some() && edited.record.second_board().is_none() {
            losses.push(lang.drop_second_board().into());
        }
        if let Some(goal) = game.notes.goal {
            losses.push(lang.drop_par(goal.par));
        }
        if moves(game) > 0 {
            losses.push(lang.drop_moves(moves(game)));
        }
        (!losses.is_empty()).then(|| lang.go_on_editing(losses.join(" ")))
    }
}

/// How many moves `game` has, including those that have been undone.
pub(super) fn moves(game: &Game) -> usize {
    game.record.moves().len() + game.record.undone().len()
}

impl Change for Edit {
    type Target = Game;

    fn swap(&mut self, game: &mut Game) {
        match self {
            Self::Height(cell, height) => {
                let new_height = mem::replace(height, game.record.board().height(*cell));
                game.record = game.record.with_height(*cell, new_height);
            }
            Self::Whole(other) => mem::swap(game, other),
        }
    }

    fn heap_bytes(&self) -> usize {
        match self {
            Self::Height(..) => 0,
            Self::Whole(game) => {
                let boards = 1 + usize::from(game.record.second_board().is_some());
                size_of::<Game>()
                    + game.record.board().size().area() * boards
                    + moves(game) * size_of::<Move>()
            }
        }
    }
}

//! The changes that the editor makes to its game.

use std::mem;

use crate::domino::{Board, Cell, Move, Record, Rule, Setup, Terms};
use crate::scenario::{Game, Notes};
use crate::tui::core::Change;
use crate::words::Lang;

#[derive(Clone)]
pub(super) enum Edit {
    /// Only in a game with no moves and no par. Typing over a huge board thus stores no copies.
    Height(Cell, u8),
    Whole(Box<Game>),
}

impl Edit {
    /// Gives `game` another first board and rule. Its moves and par belong to the old ones and go,
    /// and so does a second board of another size.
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

    /// The question to ask first, if this edit would drop a part of `game`.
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

/// The moves that came with the board, undone ones too.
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

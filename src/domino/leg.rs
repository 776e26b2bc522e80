//! A leg (the rounds on one board) with a log of what each move changed, so that moves can be
//! undone.

use super::chain::Front;
use super::{Cell, Direction, IllegalMove, Move, Position};

/// A move that was made, and the dominoes that it toppled or raised.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step<'a> {
    pub played: Move,
    pub changed: &'a [Cell],
}

/// One move in the log, with what is needed to undo it.
#[derive(Clone, Copy, Debug)]
struct Entry {
    played: Move,
    /// The direction in which the domino at the move's cell had fallen before the move, or `None`
    /// if it was standing.
    before: Option<Direction>,
    /// The index in `Leg::changed` of the first cell that this move changed.
    start: u32,
}

/// The current position of a leg, and the history of its moves.
///
/// The history stores only the cells that each move changed. A domino can fall again only after a
/// raise, so the memory needed is proportional to cells plus moves, not to cells times moves.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    position: Position,
    log: Vec<Entry>,
    /// The cells that each move toppled or raised, for all the moves in order.
    changed: Vec<Cell>,
}

impl Leg {
    pub(crate) fn new(start: Position) -> Self {
        Self { position: start, log: Vec::new(), changed: Vec::new() }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let before = self.position.fell(played.cell());
        let start = self.changed.len() as u32;
        self.position.play_and_watch(played, |cell| self.changed.push(cell))?;
        self.log.push(Entry { played, before, start });
        Ok(())
    }

    /// Undoes the last move and returns it, or returns `None` if no move has been made.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let Entry { played, before, start } = self.log.pop()?;
        let previous = self.log.last().map(|entry| entry.played);
        self.position.unplay(&self.changed[start as usize..], before, previous);
        self.changed.truncate(start as usize);
        Some(played)
    }

    /// The move with this index in the leg, counted from 0, and the cells that it changed.
    pub(crate) fn step(&self, index: usize) -> Option<Step<'_>> {
        let entry = self.log.get(index)?;
        let end = self.log.get(index + 1).map_or(self.changed.len(), |next| next.start as usize);
        Some(Step { played: entry.played, changed: &self.changed[entry.start as usize..end] })
    }

    /// Each cell that the last move's chain crossed, with the number of further cells that the
    /// chain still covered at that point. This is empty unless the last move toppled something.
    pub(crate) fn reach_left(&self) -> impl Iterator<Item = (Cell, u8)> {
        let board = self.position.board();
        let mut chain = self.last_step().and_then(|Step { played, changed }| match played {
            Move::Attack(from, way) if !changed.is_empty() => {
                Some((Front::new(board.size(), from, way), changed))
            }
            _ => None,
        });
        std::iter::from_fn(move || {
            let (front, fell) = chain.as_mut()?;
            let cell = front.cell()?;
            let falls = fell.first() == Some(&cell);
            *fell = &fell[usize::from(falls)..];
            front.pass(board.height(cell), falls);
            Some((cell, front.reach()))
        })
    }

    pub(crate) fn last_step(&self) -> Option<Step<'_>> {
        self.step(self.log.len().checked_sub(1)?)
    }
}

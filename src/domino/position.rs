//! One moment of one leg, and the function that applies a move.

use std::hint::select_unpredictable;
use std::{fmt, iter};

use super::chain::Front;
use super::move_place::MOVES_PER_ROUND;
use super::{Board, Cell, Cross, Direction, Rule};

/// A side of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Topples dominoes and scores.
    Attacker,
    /// Stands one up again.
    Defender,
}

impl Role {
    /// Who moves after `played` moves.
    pub(super) fn after(played: usize) -> Self {
        if played.is_multiple_of(2) { Self::Attacker } else { Self::Defender }
    }
}

/// One turn. `Display` gives the line that a scenario file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Push the domino at a cell.
    Attack(Cell, Direction),
    /// Stand the domino at a cell up.
    Raise(Cell),
}

impl Move {
    /// The cell that the move names.
    pub fn cell(self) -> Cell {
        match self {
            Self::Attack(cell, _) | Self::Raise(cell) => cell,
        }
    }

    /// The side that makes such a move.
    pub fn role(self) -> Role {
        match self {
            Self::Attack(..) => Role::Attacker,
            Self::Raise(_) => Role::Defender,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cell { row, col } = self.cell();
        write!(f, "{} {}", u32::from(row) + 1, u32::from(col) + 1)?;
        match self {
            Self::Attack(_, direction) => write!(f, " {}", direction.letter()),
            Self::Raise(_) => Ok(()),
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Every round has been played.
    #[error("the game is over")]
    GameOver,
    /// It is the other side's turn.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// The cell is not on the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The move changes nothing, which only live play refuses.
    #[error("the move changes nothing")]
    Pass,
    /// Under [`Rule::Follow`], the attack is in neither the row nor the column of the last raise.
    #[error("the attack is not in the row or column of the raised domino")]
    OffCross,
}

/// Which dominoes are down, the score, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rule: Rule,
    /// Where the next move has to start, unless it is free.
    cross: Option<Cross>,
    fallen: Vec<Option<Direction>>,
    standing: usize,
    score: u32,
    played: usize,
}

impl Position {
    /// The start of a classic leg, with every domino standing.
    pub fn new(board: Board) -> Self {
        Self::under(Rule::Classic, board)
    }

    /// The start of a leg under `rule`.
    pub fn under(rule: Rule, board: Board) -> Self {
        let area = board.size().area();
        let fallen = vec![None; area];
        Self { board, rule, cross: None, fallen, standing: area, score: 0, played: 0 }
    }

    /// The rule that the leg is played under.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The row and the column in which the next attack has to start, unless it is free.
    pub(crate) fn cross(&self) -> Option<Cross> {
        if self.turn().is_some() { self.cross } else { None }
    }

    fn permits(&self, cell: Cell) -> bool {
        self.cross.is_none_or(|cross| cross.contains(cell))
    }

    /// The board that the leg is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The attacker's score.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Who moves next, unless the leg is over.
    pub fn turn(&self) -> Option<Role> {
        (self.played < self.board.moves_per_leg()).then(|| Role::after(self.played))
    }

    /// Whether there is a standing domino at `cell`.
    pub fn is_standing(&self, cell: Cell) -> bool {
        let size = self.board.size();
        size.contains(cell) && self.fallen[size.index(cell)].is_none()
    }

    /// The way the domino at `cell` fell, if it is down.
    pub fn fell(&self, cell: Cell) -> Option<Direction> {
        let size = self.board.size();
        size.contains(cell).then(|| self.fallen[size.index(cell)]).flatten()
    }

    /// The dominoes that an attack would topple, in the order they would fall.
    pub fn chain(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> + '_ {
        let mut front = Front::new(self.board.size(), from, direction);
        let crossed = iter::from_fn(move || {
            let cell = front.cell()?;
            front.pass(self.board.height(cell), self.is_standing(cell));
            Some(cell)
        });
        crossed.filter(|&cell| self.is_standing(cell))
    }

    /// Applies a move by the rules of the problem, where a move that changes nothing uses the turn.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.play_and_watch(played, |_| ())
    }

    /// [`Position::play`], calling `changed` for each domino that falls or stands up.
    #[inline(always)]
    pub(crate) fn play_and_watch(
        &mut self,
        played: Move,
        mut changed: impl FnMut(Cell),
    ) -> Result<(), IllegalMove> {
        self.check(played)?;
        let size = self.board.size();
        let heights = self.board.heights();
        let fallen = &mut self.fallen[..];
        match played {
            Move::Attack(from, direction) => {
                let mut front = Front::new(size, from, direction);
                let mut toppled = 0;
                while let Some(cell) = front.cell() {
                    // The processor cannot predict whether a domino stands. When `changed` does
                    // nothing, as in `judge`, this loop has no branch on it.
                    let state = &mut fallen[size.index(cell)];
                    let standing = state.is_none();
                    *state = select_unpredictable(standing, Some(direction), *state);
                    front.pass(heights[size.index(cell)], standing);
                    toppled += u32::from(standing);
                    standing.then(|| changed(cell));
                }
                self.score += toppled;
                self.standing -= toppled as usize;
            }
            Move::Raise(cell) => {
                let was_down = fallen[size.index(cell)].take().is_some();
                self.standing += usize::from(was_down);
                was_down.then(|| changed(cell));
            }
        }
        self.cross = self.rule.cross_after(played);
        self.played += 1;
        Ok(())
    }

    #[inline]
    pub(super) fn check(&self, played: Move) -> Result<(), IllegalMove> {
        if self.turn().ok_or(IllegalMove::GameOver)? != played.role() {
            return Err(IllegalMove::OutOfTurn);
        }
        if !self.board.size().contains(played.cell()) {
            return Err(IllegalMove::OffBoard);
        }
        if !self.permits(played.cell()) {
            return Err(IllegalMove::OffCross);
        }
        Ok(())
    }

    /// Takes back the last move, given the cells that it changed, how the domino at its cell lay
    /// before it, and the previous move.
    pub(super) fn unplay(
        &mut self,
        changed: &[Cell],
        before: Option<Direction>,
        previous: Option<Move>,
    ) {
        self.cross = previous.and_then(|previous| self.rule.cross_after(previous));
        self.played -= 1;
        if Role::after(self.played) == Role::Attacker {
            self.score -= changed.len() as u32;
            self.standing += changed.len();
        } else {
            self.standing -= changed.len();
        }
        for &cell in changed {
            self.fallen[self.board.size().index(cell)] = before;
        }
    }

    /// Whether `played` changes nothing although another move would.
    ///
    /// A file can leave the attacker with every domino down, and then every attack is a pass.
    pub(crate) fn is_needless_pass(&self, played: Move) -> bool {
        match played {
            Move::Attack(cell, _) => !self.is_standing(cell) && self.standing > 0,
            Move::Raise(cell) => self.is_standing(cell),
        }
    }

    /// The cells at which the side to move can change something.
    pub(crate) fn playable(&self) -> impl Iterator<Item = Cell> + '_ {
        self.board.size().cells().filter(|&cell| self.is_playable(cell))
    }

    /// Whether the side to move can change something at `cell`.
    pub(crate) fn is_playable(&self, cell: Cell) -> bool {
        match self.turn() {
            Some(Role::Attacker) => self.is_standing(cell) && self.permits(cell),
            Some(Role::Defender) => !self.is_standing(cell),
            None => false,
        }
    }

    /// The position after a move, if it is legal.
    pub(crate) fn after(&self, played: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(played).ok().map(|()| next)
    }

    /// A move for the side to move that changes nothing, if it has one.
    pub(crate) fn pass(&self) -> Option<Move> {
        let mut cells = self.board.size().cells();
        Some(match self.turn()? {
            Role::Attacker => {
                Move::Attack(cells.find(|&cell| !self.is_standing(cell))?, Direction::East)
            }
            Role::Defender => Move::Raise(cells.find(|&cell| self.is_standing(cell))?),
        })
    }

    /// The number of moves made in this leg.
    pub(crate) fn played(&self) -> usize {
        self.played
    }

    /// The number of attacks and raises still to come.
    pub(crate) fn moves_left(&self) -> usize {
        self.board.moves_per_leg() - self.played
    }

    /// The number of attacks still to come.
    pub(crate) fn attacks_left(&self) -> u32 {
        (self.moves_left() / MOVES_PER_ROUND) as u32
    }

    /// How each domino lies, a row at a time.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Option<Direction>]> {
        self.fallen.chunks(self.board.size().cols().into())
    }
}

//! The state of a leg (the rounds on one board) at one moment, and the function that applies a
//! move.

use std::fmt;
use std::hint::select_unpredictable;

use super::chain::Front;
use super::move_place::MOVES_PER_ROUND;
use super::{Board, Cell, Cross, Direction, Rule};

/// A side of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Topples dominoes and scores.
    Attacker,
    /// Stands one fallen domino up again after each attack.
    Defender,
}

impl Role {
    /// Who moves after `played` moves.
    pub(super) fn after(played: usize) -> Self {
        if played.is_multiple_of(2) { Self::Attacker } else { Self::Defender }
    }
}

/// One player's move. `Display` writes it as a line of a scenario file, such as `3 1 E` or `3 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Push the domino at a cell.
    Attack(Cell, Direction),
    /// Stand the fallen domino at a cell up again.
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
    /// The move changes nothing. Only `Match::play` refuses such a move, which is legal in a file.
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
    /// The row and column in which the next attack must start under the follow rule, or `None` if
    /// the next move is not restricted.
    cross: Option<Cross>,
    /// For each cell, row by row, the direction in which its domino fell, or `None` if it is
    /// standing.
    fallen: Vec<Option<Direction>>,
    /// The number of standing dominoes.
    standing: usize,
    score: u32,
    played: usize,
}

impl Position {
    /// The start of a leg under the classic rule, with every domino standing.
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

    /// The row and column in which the next attack must start under the follow rule. Returns `None`
    /// if the next move is not restricted, or if the leg is over.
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

    /// The side that moves next, or `None` if the leg is over.
    pub fn turn(&self) -> Option<Role> {
        (self.played < self.board.moves_per_leg()).then(|| Role::after(self.played))
    }

    /// Whether there is a standing domino at `cell`.
    pub fn is_standing(&self, cell: Cell) -> bool {
        let size = self.board.size();
        size.contains(cell) && self.fallen[size.index(cell)].is_none()
    }

    /// The direction in which the domino at `cell` fell, or `None` if it is standing or `cell` is
    /// off the board.
    pub fn fell(&self, cell: Cell) -> Option<Direction> {
        let size = self.board.size();
        size.contains(cell).then(|| self.fallen[size.index(cell)]).flatten()
    }

    /// The dominoes that an attack would topple, in the order they would fall.
    pub fn chain(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> + '_ {
        let covered = self.covered(from, direction).map(|covered| covered.cell);
        covered.filter(|&cell| self.is_standing(cell))
    }

    /// Applies a move, or returns an error and changes nothing if the move is illegal.
    ///
    /// As in the BOJ problem, attacking a fallen domino or raising a standing one is legal. Such a
    /// move just uses up the turn.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.play_and_watch(played, |_| ())
    }

    /// Like [`Position::play`], but also calls `changed` for each domino that falls or is raised.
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
                    // The processor cannot predict whether a domino is standing, so this loop
                    // avoids branching on that. The only such branch is the call to `changed`,
                    // which is optimised away when `changed` does nothing, as in `topple judge`.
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

    /// Undoes the last move. `changed` lists the cells that it changed. `before` is the earlier
    /// state of those cells: `None` (standing) for an attack, or the direction of the fall for a
    /// raise. `previous` is the move before the undone one, which decides the follow rule's
    /// restriction.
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

    /// Whether `played` is a pass (a move that changes nothing) although another move would change
    /// something.
    ///
    /// The moves in a file can leave the attacker with every domino down. Every attack is then a
    /// pass, but not a needless one.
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

    /// The position after the move `played`, or `None` if that move is illegal.
    pub(crate) fn after(&self, played: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(played).ok().map(|()| next)
    }

    /// A pass for the side to move: an attack on a fallen domino, or a raise of a standing one.
    /// Returns `None` if there is no such domino, or if the leg is over.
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

    /// The board, a row at a time. Each item is the direction in which a domino fell, or `None` if
    /// it is standing.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Option<Direction>]> {
        self.fallen.chunks(self.board.size().cols().into())
    }
}

//! The board that a game starts from: its size, its dominoes' heights and its number of rounds.

use std::sync::Arc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::move_place::MOVES_PER_ROUND;
use super::{Cell, Size};

/// The heights of the dominoes, and the number of rounds in a leg (one game on this board). Cloning
/// is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    rounds: u32,
    heights: Arc<[u8]>,
}

/// Why a board cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidBoard {
    /// The number of rows or columns is 0 or above the limit.
    #[error("a board has 1 to {} rows and columns", Size::MAX_SIDE)]
    Size,
    /// The number of rounds is 0 or above the limit.
    #[error("a game has 1 to {} rounds", Board::MAX_ROUNDS)]
    Rounds,
    /// There is not exactly one height for each cell, or a height is out of range.
    #[error("each cell needs one height from 1 to {}", Board::MAX_HEIGHT)]
    Heights,
}

impl Board {
    /// The greatest height that a domino can have.
    pub const MAX_HEIGHT: u8 = 5;
    /// The most rounds in a leg.
    pub const MAX_ROUNDS: u32 = 1_000_000;

    /// Creates a board from `heights` that are listed row by row. Returns an error if `rounds` or a
    /// height is out of range, or if the number of heights does not match `size`.
    pub fn new(size: Size, rounds: u32, heights: Vec<u8>) -> Result<Self, InvalidBoard> {
        if !(1..=Self::MAX_ROUNDS).contains(&rounds) {
            return Err(InvalidBoard::Rounds);
        }
        // Subtracting 1 wraps a height of 0 round to 255, so one comparison checks both limits.
        let tallest = heights.iter().map(|height| height.wrapping_sub(1)).max();
        if heights.len() != size.area() || tallest >= Some(Self::MAX_HEIGHT) {
            return Err(InvalidBoard::Heights);
        }
        Ok(Self { size, rounds, heights: heights.into() })
    }

    /// A random board. A seed gives the same board in every release.
    pub fn generate(size: Size, rounds: u32, seed: u64) -> Result<Self, InvalidBoard> {
        // Heights are drawn from this list, which favours short dominoes. Among tall dominoes, the
        // longest chain is nearly always the best move.
        const BAG: [u8; 10] = [1, 1, 1, 1, 2, 2, 2, 3, 4, 5];
        const STREAM: u64 = 20165;
        let mut random = Pcg32::new(seed, STREAM);
        let draw = |_| BAG[((u64::from(random.next_u32()) * BAG.len() as u64) >> 32) as usize];
        Self::new(size, rounds, (0..size.area()).map(draw).collect())
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of rounds in a leg.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The height of the domino at `cell`.
    ///
    /// # Panics
    ///
    /// If `cell` is off the board.
    pub fn height(&self, cell: Cell) -> u8 {
        assert!(self.size.contains(cell), "{cell} is off the board");
        self.heights[self.size.index(cell)]
    }

    /// Every height, row by row.
    pub fn heights(&self) -> &[u8] {
        &self.heights
    }

    /// This board with another number of rounds.
    pub(crate) fn with_rounds(&self, rounds: u32) -> Result<Self, InvalidBoard> {
        Self::new(self.size, rounds, self.heights().into())
    }

    /// A copy of this board in which the domino at `cell` has `height`, clamped to the allowed
    /// range.
    pub(crate) fn with_height(&self, cell: Cell, height: u8) -> Self {
        let mut board = self.clone();
        Arc::make_mut(&mut board.heights)[self.size.index(cell)] =
            height.clamp(1, Self::MAX_HEIGHT);
        board
    }

    /// The number of moves in a leg: an attack and a defence for each round.
    pub(super) fn moves_per_leg(&self) -> usize {
        self.rounds as usize * MOVES_PER_ROUND
    }
}

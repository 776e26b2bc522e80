//! What a game starts from.

use std::sync::Arc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::move_place::MOVES_PER_ROUND;
use super::{Cell, Size};

/// The heights of the dominoes and the number of rounds in a leg. Cloning is cheap.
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
    /// A side is 0 or past the limit.
    #[error("a board has 1 to {} rows and columns", Size::MAX_SIDE)]
    Size,
    /// The number of rounds is 0 or past the limit.
    #[error("a game has 1 to {} rounds", Board::MAX_ROUNDS)]
    Rounds,
    /// A height is missing, spare or out of range.
    #[error("each cell needs one height from 1 to {}", Board::MAX_HEIGHT)]
    Heights,
}

impl Board {
    /// The tallest domino.
    pub const MAX_HEIGHT: u8 = 5;
    /// The most rounds in a leg.
    pub const MAX_ROUNDS: u32 = 1_000_000;

    /// Checks a board whose `heights` are listed row by row.
    pub fn new(size: Size, rounds: u32, heights: Vec<u8>) -> Result<Self, InvalidBoard> {
        if !(1..=Self::MAX_ROUNDS).contains(&rounds) {
            return Err(InvalidBoard::Rounds);
        }
        let tallest = heights.iter().map(|height| height.wrapping_sub(1)).max();
        if heights.len() != size.area() || tallest >= Some(Self::MAX_HEIGHT) {
            return Err(InvalidBoard::Heights);
        }
        Ok(Self { size, rounds, heights: heights.into() })
    }

    /// A random board. A seed gives the same board in every release.
    pub fn generate(size: Size, rounds: u32, seed: u64) -> Result<Self, InvalidBoard> {
        // Mostly short dominoes: among tall ones the longest chain is nearly always best.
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

    /// This board with one height changed, to the nearest that is allowed.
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

//! A board of up to 64 cells as bits, with every line's chains in a table.

use std::ops::BitXorAssign;

use super::board::SearchBoard;
use super::cover::Cover;
use super::lines::{Gains, LineAnalysis};
use crate::domino::{Board, Cell, Direction, Move, Position};

/// A set of cells, twice: row by row and column by column, so that any line is a shift away.
#[derive(Clone, Copy, Debug, Default)]
struct Cells([u64; 2]);

impl BitXorAssign for Cells {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 = [self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]];
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    cells: Cells,
    gain: u8,
    from: Cell,
    direction: Direction,
}

/// Where a line's bits and entries are.
#[derive(Clone, Copy)]
struct Line {
    /// 0 for a row, 1 for a column.
    axis: usize,
    shift: u32,
    mask: u64,
    first_entry: usize,
}

impl Line {
    fn entry(self, standing: Cells) -> usize {
        self.first_entry + (standing.0[self.axis & 1] >> self.shift & self.mask) as usize
    }
}

/// A [`LineAnalysis`] of a line, packed.
#[derive(Clone)]
struct Entry {
    at_most: Gains,
    at_least: Gains,
    first_chain: u32,
    chains: u8,
    widest: u8,
    longest: u8,
    /// How much the line offers the attacker. Long chains count most.
    promise: u16,
}

#[derive(Clone)]
pub(super) struct Bits {
    standing: Cells,
    all: u64,
    /// Each cell as a set, and its row and column.
    cells: Vec<(Cells, [Line; 2])>,
    lines: Vec<Line>,
    rows: usize,
    entries: Vec<Entry>,
    chains: Vec<Chain>,
    cover: Cover,
    /// The cells with which `may_reach` last said yes.
    covered: u64,
}

impl Bits {
    /// A table has an entry for each subset of a line.
    const MAX_SIDE: u16 = 10;

    /// The bits for `board`, if it is small enough.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        let (rows, cols) = (size.rows(), size.cols());
        if size.area() > 64 || rows.max(cols) > Self::MAX_SIDE {
            return None;
        }
        let set = |cell: Cell| Cells([1 << size.index(cell), 1 << (cell.col * rows + cell.row)]);
        let mut bits = Self {
            standing: Cells::default(),
            all: u64::MAX >> (64 - size.area()),
            cells: Vec::new(),
            lines: Vec::new(),
            rows: rows.into(),
            entries: Vec::new(),
            chains: Vec::new(),
            cover: Cover::new(),
            covered: 0,
        };
        for row in 0..rows {
            let cells: Vec<Cell> = (0..cols).map(|col| Cell::new(row, col)).collect();
            bits.add_line(board, &cells, 0, set);
        }
        for col in 0..cols {
            let cells: Vec<Cell> = (0..rows).map(|row| Cell::new(row, col)).collect();
            bits.add_line(board, &cells, 1, set);
        }
        let crossing =
            |cell: Cell| [cell.row, rows + cell.col].map(|line| bits.lines[usize::from(line)]);
        bits.cells = size.cells().map(|cell| (set(cell), crossing(cell))).collect();
        Some(bits)
    }

    fn add_line(
        &mut self,
        board: &Board,
        cells: &[Cell],
        axis: usize,
        set: impl Fn(Cell) -> Cells,
    ) {
        let heights: Vec<u8> = cells.iter().map(|&cell| board.height(cell)).collect();
        let shift = set(cells[0]).0[axis].trailing_zeros();
        self.lines.push(Line {
            axis,
            shift,
            mask: (1 << cells.len()) - 1,
            first_entry: self.entries.len(),
        });
        for standing in 0..1 << cells.len() {
            let LineAnalysis { pushes, widest, at_most, at_least } =
                LineAnalysis::new(&heights, standing);
            self.entries.push(Entry {
                at_most: at_most.iter().copied().map(Gains::of).sum(),
                at_least: at_least.into_iter().map(Gains::of).sum(),
                first_chain: self.chains.len() as u32,
                chains: pushes.len() as u8,
                widest: widest as u8,
                longest: at_most.first().map_or(0, |&gain| gain as u8),
                promise: at_most.iter().map(|&gain| (gain * (gain + 2)) as u16).sum(),
            });
            self.chains.extend(pushes.into_iter().map(|push| {
                let mut toppled = Cells::default();
                ones(push.toppled.into()).for_each(|place| toppled ^= set(cells[place as usize]));
                let direction = Direction::ALL[axis * 2 + usize::from(!push.forward)];
                Chain {
                    cells: toppled,
                    gain: push.toppled.count_ones() as u8,
                    from: cells[push.from],
                    direction,
                }
            }));
        }
    }

    fn entries<'a>(&'a self, lines: &'a [Line]) -> impl Iterator<Item = &'a Entry> {
        lines.iter().map(|line| &self.entries[line.entry(self.standing)])
    }
}

/// The indexes of the set bits.
fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        index
    })
}

impl SearchBoard for Bits {
    type Attack = Chain;

    fn load(&mut self, position: &Position) {
        self.standing = Cells::default();
        for (cell, &(set, _)) in position.board().size().cells().zip(&self.cells) {
            if position.is_standing(cell) {
                self.standing ^= set;
            }
        }
    }

    fn key(&self) -> Option<u64> {
        Some(self.standing.0[0])
    }

    fn cost(&self) -> u32 {
        1
    }

    fn area(&self) -> u32 {
        self.cells.len() as u32
    }

    fn standing(&self) -> u32 {
        self.standing.0[0].count_ones()
    }

    fn longest(&mut self) -> u32 {
        self.entries(&self.lines).map(|entry| entry.longest).max().unwrap_or(0).into()
    }

    fn floor(&mut self, attacks: u32) -> u32 {
        // Parallel lines never get in each other's way.
        let (rows, cols) = self.lines.split_at(self.rows);
        let sure =
            |lines| self.entries(lines).map(|entry| entry.at_least).sum::<Gains>().best(attacks);
        sure(rows).max(sure(cols))
    }

    fn ceiling(&mut self, attacks: u32) -> u32 {
        let gains: Gains = self.entries(&self.lines).map(|entry| entry.at_most).sum();
        gains.best(attacks).min(self.standing())
    }

    fn may_reach(&mut self, attacks: u32, target: u32) -> bool {
        let gains: Gains = self.entries(&self.lines).map(|entry| entry.at_most).sum();
        if gains.best(attacks).min(self.standing()) < target {
            return false;
        }
        let least = target.saturating_sub(gains.best(attacks - 1));
        for line in &self.lines {
            let entry = &self.entries[line.entry(self.standing)];
            let widest = &self.chains[entry.first_chain as usize..][..entry.widest.into()];
            for chain in widest {
                self.cover.offer(
                    chain.cells.0[0],
                    chain.gain.into(),
                    u32::from(chain.gain) >= least,
                );
            }
        }
        self.cover.find(attacks, target).map(|covered| self.covered = covered).is_some()
    }

    fn was_counted(&self, cell: u32) -> bool {
        self.covered >> cell & 1 == 1
    }

    fn a_longest_attack(&mut self) -> Option<Chain> {
        let entry = self.entries(&self.lines).max_by_key(|entry| entry.longest)?;
        (entry.longest > 0).then(|| self.chains[entry.first_chain as usize])
    }

    fn attacks(&mut self, least: u32, out: &mut Vec<Chain>) {
        let start = out.len();
        for entry in self.entries(&self.lines).filter(|entry| u32::from(entry.longest) >= least) {
            let chains = &self.chains[entry.first_chain as usize..][..entry.chains.into()];
            out.extend(chains.iter().filter(|chain| u32::from(chain.gain) >= least));
        }
        out[start..].sort_by_key(|chain| std::cmp::Reverse(chain.gain));
    }

    fn raises(&mut self, out: &mut Vec<u32>) {
        let (mut keys, mut count) = ([i16::MAX; 64], 0);
        for (key, cell) in keys.iter_mut().zip(ones(self.all & !self.standing.0[0])) {
            let (set, lines) = &self.cells[cell as usize];
            let harm = |line: &Line| {
                let now = line.entry(self.standing);
                let raised = now + (set.0[line.axis & 1] >> line.shift) as usize;
                self.entries[raised].promise.saturating_sub(self.entries[now].promise)
            };
            *key = ((harm(&lines[0]) + harm(&lines[1])) << 6 | cell as u16) as i16;
            count += 1;
        }
        // A rank sort: it has no branches, and compares a vector of keys at a time.
        let (start, (vectors, _)) =
            (out.len(), keys[..usize::next_multiple_of(count, 16)].as_chunks::<16>());
        out.resize(start + count, 0);
        for &key in &keys[..count] {
            let smaller = |vector: &[i16; 16]| {
                vector.iter().map(|&other| u16::from(other < key)).sum::<u16>()
            };
            out[start + usize::from(vectors.iter().map(smaller).sum::<u16>())] = (key & 63) as u32;
        }
    }

    fn gain(&self, attack: Chain) -> u32 {
        attack.gain.into()
    }

    fn as_move(&self, attack: Chain) -> Move {
        Move::Attack(attack.from, attack.direction)
    }

    fn topple(&mut self, attack: Chain) {
        self.standing ^= attack.cells;
    }

    fn restore(&mut self, attack: Chain) {
        self.standing ^= attack.cells;
    }

    fn flip(&mut self, cell: u32) {
        self.standing ^= self.cells[cell as usize].0;
    }
}

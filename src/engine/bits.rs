//! A bitboard: the fast `SearchBoard`, for boards of up to 64 cells with no side longer than 10.
//!
//! The standing dominoes are a bit mask. A *line* is a row or a column, and a *place* is an index
//! within a line. Each line has a precomputed lookup table with one *entry* for every pattern of
//! standing dominoes, so the search never has to simulate a push.

use std::ops::BitXorAssign;

use super::board::{SearchBoard, Steer};
use super::cover::Cover;
use super::lines::{Gains, LineAnalysis, Push};
use crate::domino::{Board, Cell, Direction, Move, Position};

/// A set of cells as two bit masks, the first in row-major and the second in column-major order (a
/// rotated bitboard). Any row or column can then be extracted with one shift and one mask.
#[derive(Clone, Copy, Debug, Default)]
struct Cells([u64; 2]);

impl BitXorAssign for Cells {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 = [self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]];
    }
}

/// An attack, with the cells that it topples and their number (`gain`).
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    cells: Cells,
    gain: u8,
    from: Cell,
    direction: Direction,
}

/// Where to find one line's bits in a `Cells`, and its lookup table in `Bits::entries`.
#[derive(Clone, Copy)]
struct Line {
    /// 0 for a row, 1 for a column. This is also the index of the mask to read in a `Cells`.
    axis: usize,
    shift: u32,
    mask: u64,
    first_entry: usize,
}

impl Line {
    /// The index in `Bits::entries` of this line's entry when the dominoes in `standing` stand.
    fn entry(self, standing: Cells) -> usize {
        self.first_entry + (standing.0[self.axis & 1] >> self.shift & self.mask) as usize
    }
}

/// One cell, with the set that holds only that cell, and the row and the column that cross there.
#[derive(Clone, Copy)]
struct Crossing {
    cell: Cell,
    set: Cells,
    lines: [Line; 2],
}

/// A lookup table entry: the [`LineAnalysis`] of one line for one pattern of standing dominoes, in
/// a compact form.
#[derive(Clone)]
struct Entry {
    at_most: Gains,
    at_least: Gains,
    /// For each place, the length of the longest chain along this line that starts there.
    longest_from: [u8; 16],
    /// The index at which this entry's pushes begin in `Bits::starts`. Each standing domino has
    /// two, forward and then backward, and the dominoes are in order of place.
    first_start: u32,
    /// The index at which this entry's distinct chains begin in `Bits::chains`.
    first_chain: u32,
    /// The number of distinct chains.
    chains: u8,
    /// How many of the distinct chains are not part of a longer chain. These are stored first.
    widest: u8,
    /// The length of the longest chain in the line.
    longest: u8,
    /// A heuristic rating of the line for the attacker, used for move ordering. It grows with the
    /// square of each gain, so one long chain outweighs several short ones.
    promise: u16,
}

/// The bitboard, together with the lookup tables for one board's heights.
#[derive(Clone)]
pub(super) struct Bits {
    standing: Cells,
    /// A bit mask of every cell on the board, in row-major order.
    all: u64,
    cells: Vec<Crossing>,
    /// All the rows, followed by all the columns.
    lines: Vec<Line>,
    rows: usize,
    entries: Vec<Entry>,
    chains: Vec<Chain>,
    starts: Vec<Chain>,
    cover: Cover,
    /// A bit mask of the cells in the chains that `may_reach` found when it last returned `true`.
    covered: u64,
}

impl Bits {
    /// The longest side allowed. A line of `n` cells needs `2^n` table entries.
    const MAX_SIDE: u16 = 10;

    /// Builds the lookup tables for `board`, or returns `None` if the board is too large. Call
    /// `load` afterwards to set up a position.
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
            starts: Vec::new(),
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
        let crossing = |cell: Cell| {
            let lines = [cell.row, rows + cell.col].map(|line| bits.lines[usize::from(line)]);
            Crossing { cell, set: set(cell), lines }
        };
        bits.cells = size.cells().map(crossing).collect();
        Some(bits)
    }

    /// Adds the row or column made of `cells`, and builds its lookup table. `set` turns a cell into
    /// the set that holds only that cell.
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
        let chain = |push: Push| {
            let mut toppled = Cells::default();
            ones(push.toppled.into()).for_each(|place| toppled ^= set(cells[place as usize]));
            Chain {
                cells: toppled,
                gain: push.toppled.count_ones() as u8,
                from: cells[push.from],
                direction: Direction::ALL[axis * 2 + usize::from(!push.forward)],
            }
        };
        for standing in 0..1 << cells.len() {
            let LineAnalysis { pushes, widest, starts, at_most, at_least } =
                LineAnalysis::new(&heights, standing);
            let mut longest_from = [0; 16];
            for push in &starts {
                longest_from[push.from] =
                    longest_from[push.from].max(push.toppled.count_ones() as u8);
            }
            self.entries.push(Entry {
                at_most: at_most.iter().copied().map(Gains::of).sum(),
                at_least: at_least.into_iter().map(Gains::of).sum(),
                longest_from,
                first_start: self.starts.len() as u32,
                first_chain: self.chains.len() as u32,
                chains: pushes.len() as u8,
                widest: widest as u8,
                longest: at_most.first().map_or(0, |&gain| gain as u8),
                promise: at_most.iter().map(|&gain| (gain * (gain + 2)) as u16).sum(),
            });
            self.chains.extend(pushes.into_iter().map(chain));
            self.starts.extend(starts.into_iter().map(chain));
        }
    }

    /// For the row and then the column of the fallen `cell`, returns the line's current entry and
    /// the entry that it would have if `cell` were raised.
    #[inline(always)]
    fn before_and_after(&self, cell: u32) -> [(&Entry, &Entry); 2] {
        let Crossing { set, lines, .. } = &self.cells[cell as usize];
        let both = |line: &Line| {
            let now = line.entry(self.standing);
            let raised = now + (set.0[line.axis & 1] >> line.shift) as usize;
            (&self.entries[now], &self.entries[raised])
        };
        [both(&lines[0]), both(&lines[1])]
    }

    /// Estimates how much raising `cell` helps the attacker, as the increase in the `promise` of
    /// its row and its column.
    fn harm(&self, cell: u32) -> u16 {
        let lines = self.before_and_after(cell).into_iter();
        lines.map(|(now, raised)| raised.promise.saturating_sub(now.promise)).sum()
    }

    /// For each place, the length of the longest chain that starts at that place in any of `lines`.
    /// Given all the rows, for example, element 2 is the longest east or west push from column 2.
    fn longest_from(&self, lines: &[Line]) -> [u8; 16] {
        self.entries(lines).fold([0; 16], |longest, entry| {
            std::array::from_fn(|place| longest[place].max(entry.longest_from[place]))
        })
    }

    /// Calls `each(cell, length)` for every fallen cell. `length` is that of the longest chain that
    /// the follow rule would allow the attacker after `cell` is raised.
    #[inline]
    fn each_steer(&self, mut each: impl FnMut(u32, u8)) {
        let (rows, cols) = self.lines.split_at(self.rows);
        let from_col = self.longest_from(rows);
        let from_row = self.longest_from(cols);
        for cell in self.fallen() {
            let Cell { row, col } = self.cells[cell as usize].cell;
            let [(_, own_row), (_, own_col)] = self.before_and_after(cell);
            // The attack runs either along the raised domino's row or column, or across one of
            // them.
            let along = own_row.longest.max(own_col.longest);
            let across = from_row[usize::from(row)].max(from_col[usize::from(col)]);
            each(cell, along.max(across));
        }
    }

    fn fallen(&self) -> impl Iterator<Item = u32> + use<> {
        ones(self.all & !self.standing.0[0])
    }

    /// The current table entry of each of `lines`.
    fn entries<'a>(&'a self, lines: &'a [Line]) -> impl Iterator<Item = &'a Entry> {
        lines.iter().map(|line| &self.entries[line.entry(self.standing)])
    }
}

/// The indexes of the 1 bits in `bits`, lowest first.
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
        for &Crossing { cell, set, .. } in &self.cells {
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
        // Rows share no cells, so their guaranteed gains can be added up. The same goes for
        // columns.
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
        // The sum above can count a cell twice, in its row and in its column, so `Cover` makes a
        // tighter check. Chains shorter than `least` are left out, as the other attacks could not
        // make up the difference.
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

    fn attacks_following(&mut self, raised: u32, least: u32, out: &mut Vec<Chain>) {
        let (start, Crossing { cell, lines: own, .. }) = (out.len(), self.cells[raised as usize]);
        let is_long = |chain: &&Chain| u32::from(chain.gain) >= least;
        for entry in self.entries(&own).filter(|entry| u32::from(entry.longest) >= least) {
            let chains = &self.chains[entry.first_chain as usize..][..entry.chains.into()];
            out.extend(chains.iter().filter(is_long));
        }
        // A push along any other line must start at the one cell where that line crosses the raised
        // domino's row or column.
        for line in &self.lines {
            let place = [cell.col, cell.row][line.axis & 1];
            let index = line.entry(self.standing);
            let entry = &self.entries[index];
            let is_own = line.first_entry == own[line.axis & 1].first_entry;
            if !is_own && u32::from(entry.longest_from[usize::from(place)]) >= least.max(1) {
                let standing_before = ((index - line.first_entry) % (1 << place)).count_ones();
                let both_ways =
                    &self.starts[(entry.first_start + standing_before * 2) as usize..][..2];
                out.extend(both_ways.iter().filter(is_long));
            }
        }
        out[start..].sort_by_key(|chain| std::cmp::Reverse(chain.gain));
    }

    fn steers(&mut self, most: u32, out: &mut Vec<Steer>) {
        self.each_steer(|cell, allows| {
            if u32::from(allows) <= most {
                out.push(Steer { allows: allows.into(), harm: self.harm(cell), cell });
            }
        });
    }

    fn steered_ceiling(&mut self, attacks: u32) -> u32 {
        // Simulate a greedy defender, who always makes the raise that allows the shortest chain.
        // Each such chain is counted but not toppled, which can only overestimate the score.
        let before = self.standing;
        let mut most = 0;
        for _ in 0..attacks {
            // The chain length is packed above the cell index, so that a single `min` finds both
            // the shortest length and its cell.
            let mut quietest = None::<u32>;
            self.each_steer(|cell, allows| {
                let packed = u32::from(allows) << 8 | cell;
                quietest = Some(quietest.map_or(packed, |known| known.min(packed)));
            });
            most += match quietest {
                Some(packed) => {
                    self.flip(packed & 0xff);
                    packed >> 8
                }
                None => self.longest(),
            };
        }
        self.standing = before;
        most
    }

    fn raises(&mut self, out: &mut Vec<u32>) {
        // Each sort key holds the raise's harm above a 6-bit cell index, so no two keys are equal.
        let mut keys = [i16::MAX; 64];
        let mut count = 0;
        for (key, cell) in keys.iter_mut().zip(self.fallen()) {
            *key = (self.harm(cell) << 6 | cell as u16) as i16;
            count += 1;
        }
        // This is a rank sort (enumeration sort): a key's position is the number of smaller keys.
        // Counting them needs no branches, and SIMD instructions can compare many keys at once.
        let start = out.len();
        let (vectors, _) = keys[..usize::next_multiple_of(count, 16)].as_chunks::<16>();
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
        self.standing ^= self.cells[cell as usize].set;
    }
}

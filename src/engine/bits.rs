//! A board of up to 64 cells as bits, with every line's chains in a table.

use std::ops::BitXorAssign;

use super::board::{SearchBoard, Steer};
use super::cover::Cover;
use super::lines::{Gains, LineAnalysis, Push};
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

/// A cell as a set, and its row and column.
#[derive(Clone, Copy)]
struct Crossing {
    cell: Cell,
    set: Cells,
    lines: [Line; 2],
}

/// A [`LineAnalysis`] of a line, packed.
#[derive(Clone)]
struct Entry {
    at_most: Gains,
    at_least: Gains,
    /// The longest chain that starts at each place.
    longest_from: [u8; 16],
    /// Where the two pushes of each standing domino are in `Bits::starts`, in the line's order.
    first_start: u32,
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
    cells: Vec<Crossing>,
    lines: Vec<Line>,
    rows: usize,
    entries: Vec<Entry>,
    chains: Vec<Chain>,
    starts: Vec<Chain>,
    cover: Cover,
    /// The cells of the chains that last made `may_reach` true.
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

    /// The entries of the row and the column of a fallen cell: as they are, and once it stands.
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

    /// How much a raise adds to what its lines offer.
    fn harm(&self, cell: u32) -> u16 {
        let lines = self.before_and_after(cell).into_iter();
        lines.map(|(now, raised)| raised.promise.saturating_sub(now.promise)).sum()
    }

    /// The longest chain that starts at each place of any of `lines`.
    fn longest_from(&self, lines: &[Line]) -> [u8; 16] {
        self.entries(lines).fold([0; 16], |longest, entry| {
            std::array::from_fn(|place| longest[place].max(entry.longest_from[place]))
        })
    }

    /// Calls `each` with every fallen cell and the longest chain that could follow its raise.
    #[inline]
    fn each_steer(&self, mut each: impl FnMut(u32, u8)) {
        let (rows, cols) = self.lines.split_at(self.rows);
        let from_col = self.longest_from(rows);
        let from_row = self.longest_from(cols);
        for cell in self.fallen() {
            let Cell { row, col } = self.cells[cell as usize].cell;
            let [(_, own_row), (_, own_col)] = self.before_and_after(cell);
            let along = own_row.longest.max(own_col.longest);
            let across = from_row[usize::from(row)].max(from_col[usize::from(col)]);
            each(cell, along.max(across));
        }
    }

    fn fallen(&self) -> impl Iterator<Item = u32> + use<> {
        ones(self.all & !self.standing.0[0])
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

    fn attacks_following(&mut self, raised: u32, least: u32, out: &mut Vec<Chain>) {
        let (start, Crossing { cell, lines: own, .. }) = (out.len(), self.cells[raised as usize]);
        let is_long = |chain: &&Chain| u32::from(chain.gain) >= least;
        for entry in self.entries(&own).filter(|entry| u32::from(entry.longest) >= least) {
            let chains = &self.chains[entry.first_chain as usize..][..entry.chains.into()];
            out.extend(chains.iter().filter(is_long));
        }
        // Each other line is entered at one place, where it meets the raised domino's.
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
        let before = self.standing;
        let mut most = 0;
        for _ in 0..attacks {
            // The length is in the high bits and the cell in the low, so that one `min` finds both.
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
        let mut keys = [i16::MAX; 64];
        let mut count = 0;
        for (key, cell) in keys.iter_mut().zip(self.fallen()) {
            *key = (self.harm(cell) << 6 | cell as u16) as i16;
            count += 1;
        }
        // A rank sort: it has no branches, and compares a vector of keys at a time.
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

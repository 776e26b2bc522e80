//! The general `SearchBoard`, which is slower than the bitboard but handles boards of any size.
//!
//! A *line* is a row or a column, and a *place* is an index within a line. *Forward* is east in a
//! row and south in a column. The length of each line's longest chain is cached until the line
//! changes.

use std::cmp::Reverse;

use super::board::{SearchBoard, Steer};
use crate::domino::{Board, Direction, Move, Position, reach_after};

/// An attack: the index of the cell that is pushed, how many dominoes fall, and the direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    from: u32,
    gain: u16,
    direction: Direction,
}

/// The length of one line's longest chain, and the number of dominoes standing in the line.
#[derive(Clone, Copy, Default)]
struct Summary {
    longest: u16,
    standing: u16,
}

/// A board stored as a list of heights for each row and each column.
#[derive(Clone)]
pub(super) struct Grid {
    board: Board,
    /// All the rows, followed by all the columns, so every cell appears twice. A cell holds its
    /// domino's height, or 0 if the domino is down.
    lines: Vec<Vec<u8>>,
    /// The cached summary of each line, or `None` if it needs to be computed.
    summaries: Vec<Option<Summary>>,
    standing: u32,
    /// The undo stack: the cells that `topple` has knocked down and `restore` has not yet stood up.
    toppled: Vec<u32>,
}

impl Grid {
    pub(super) fn new(position: &Position) -> Self {
        let board = position.board().clone();
        let mut grid = Self {
            board,
            lines: Vec::new(),
            summaries: Vec::new(),
            standing: 0,
            toppled: Vec::new(),
        };
        grid.load(position);
        grid
    }

    fn rows(&self) -> usize {
        self.board.size().rows().into()
    }

    /// Locates `cell` in its row and then in its column, each as `(index in self.lines, place)`.
    fn crossing(&self, cell: u32) -> [(usize, usize); 2] {
        let cell = self.board.size().cell(cell as usize);
        [(cell.row.into(), cell.col.into()), (self.rows() + usize::from(cell.col), cell.row.into())]
    }

    fn summary(&mut self, line: usize) -> Summary {
        *self.summaries[line].get_or_insert_with(|| {
            let mut summary = Summary::default();
            chains(&self.lines[line], |_, forward, gain| {
                summary.longest = summary.longest.max(gain);
                summary.standing += u16::from(forward);
            });
            summary
        })
    }

    fn chains_in(&self, line: usize, mut each: impl FnMut(Chain)) {
        chains(&self.lines[line], |place, forward, gain| {
            each(self.chain(line, place, forward, gain))
        });
    }

    fn chain(&self, line: usize, place: usize, forward: bool, gain: u16) -> Chain {
        let (rows, cols) = (self.rows(), usize::from(self.board.size().cols()));
        let (from, axis) =
            if line < rows { (line * cols + place, 0) } else { (place * cols + line - rows, 1) };
        let direction = Direction::ALL[axis * 2 + usize::from(!forward)];
        Chain { from: from as u32, gain, direction }
    }

    /// The first direction in which the standing domino at `cell` falls without toppling another.
    fn first_way_alone(&self, cell: u32) -> Option<Direction> {
        let falls_alone = self.crossing(cell).map(|(line, place)| {
            let heights = &self.lines[line];
            let reach = usize::from(heights[place]) - 1;
            let is_fallen = |&height: &u8| height == 0;
            let forward = heights[place + 1..].iter().take(reach).all(is_fallen);
            let backward = heights[..place].iter().rev().take(reach).all(is_fallen);
            [forward, backward]
        });
        let way = falls_alone.as_flattened().iter().position(|&is_alone| is_alone)?;
        Some(Direction::ALL[way])
    }

    /// Collects possible gains from each of `lines`, and returns the sum of the `count` greatest.
    /// `offer` gives one line's gains as pairs of a gain and how many times it can be scored.
    fn best<const N: usize>(
        &mut self,
        lines: std::ops::Range<usize>,
        count: u32,
        offer: fn(Summary) -> [(u16, u16); N],
    ) -> u32 {
        let mut offers: Vec<(u16, u16)> =
            lines.flat_map(|line| offer(self.summary(line))).collect();
        offers.sort_unstable_by_key(|&(gain, _)| Reverse(gain));
        let gains = offers
            .into_iter()
            .flat_map(|(gain, times)| std::iter::repeat_n(u32::from(gain), times.into()));
        gains.take(count as usize).sum()
    }
}

/// The number of dominoes that fall when the first of `heights` is pushed towards the others. A
/// height of 0 is a domino that is already down.
fn toppled<'a>(heights: impl Iterator<Item = &'a u8>) -> u16 {
    let mut reach = 1;
    let mut gain = 0;
    for &height in heights {
        gain += u16::from(height > 0);
        reach = reach_after(reach, height);
        if reach == 0 {
            break;
        }
    }
    gain
}

/// Calls `each(place, forward, gain)` for every possible push in `line`, in linear time.
///
/// This reimplements the rule for chains with a monotonic stack, because simulating each push with
/// [`reach_after`] would take quadratic time.
fn chains(line: &[u8], mut each: impl FnMut(usize, bool, u16)) {
    for forward in [true, false] {
        // Scan from the far end, against the direction of the push. Each stack entry is a run of
        // dominoes that all fall if its first one does, as `(step of the first, count)`. A domino
        // absorbs every run whose first domino it can reach.
        let mut stretches: Vec<(usize, u16)> = Vec::new();
        for step in (0..line.len()).rev() {
            let place = if forward { step } else { line.len() - 1 - step };
            if line[place] > 0 {
                let mut gain = 1;
                while let Some((_, count)) =
                    stretches.pop_if(|(start, _)| *start < step + usize::from(line[place]))
                {
                    gain += count;
                }
                stretches.push((step, gain));
                each(place, forward, gain);
            }
        }
    }
}

impl SearchBoard for Grid {
    type Attack = Chain;

    fn load(&mut self, position: &Position) {
        let cols = usize::from(self.board.size().cols());
        let rows = position.rows().zip(self.board.heights().chunks(cols));
        let height =
            |(fell, &height): (&Option<Direction>, &u8)| if fell.is_some() { 0 } else { height };
        self.lines =
            rows.map(|(fell, heights)| fell.iter().zip(heights).map(height).collect()).collect();
        self.standing = self.lines.iter().flatten().filter(|&&height| height > 0).count() as u32;
        let columns: Vec<Vec<u8>> =
            (0..cols).map(|col| self.lines.iter().map(|row| row[col]).collect()).collect();
        self.lines.extend(columns);
        self.summaries = vec![None; self.lines.len()];
        self.toppled.clear();
    }

    fn key(&self) -> Option<u64> {
        let cells = self.lines[..self.rows()].iter().flatten();
        (self.board.size().area() <= 64)
            .then(|| cells.fold(0, |key, &height| key << 1 | u64::from(height > 0)))
    }

    fn cost(&self) -> u32 {
        self.area()
    }

    fn area(&self) -> u32 {
        self.board.size().area() as u32
    }

    fn standing(&self) -> u32 {
        self.standing
    }

    fn longest(&mut self) -> u32 {
        (0..self.lines.len()).map(|line| self.summary(line).longest).max().unwrap_or(0).into()
    }

    fn floor(&mut self, attacks: u32) -> u32 {
        // Rows share no cells, so their longest chains can be added up. The same goes for columns.
        let once = |line: Summary| [(line.longest, 1)];
        let rows = self.rows();
        let lines = self.lines.len();
        self.best(0..rows, attacks, once).max(self.best(rows..lines, attacks, once))
    }

    fn ceiling(&mut self, attacks: u32) -> u32 {
        // At best, every attack in a line topples as many dominoes as the line's longest chain,
        // until the line has none left.
        let until_empty = |Summary { longest, standing }| {
            [(longest, standing / longest.max(1)), (standing % longest.max(1), 1)]
        };
        self.best(0..self.lines.len(), attacks, until_empty).min(self.standing)
    }

    fn a_longest_attack(&mut self) -> Option<Chain> {
        let line = (0..self.lines.len()).max_by_key(|&line| self.summary(line).longest)?;
        let longest = self.summary(line).longest;
        let mut found = None;
        self.chains_in(line, |chain| {
            if chain.gain == longest {
                found.get_or_insert(chain);
            }
        });
        found
    }

    fn attacks(&mut self, least: u32, out: &mut Vec<Chain>) {
        let start = out.len();
        for line in 0..self.lines.len() {
            if u32::from(self.summary(line).longest) < least {
                continue;
            }
            self.chains_in(line, |chain @ Chain { from, gain, direction }| {
                // All pushes that topple a domino alone have the same effect, so only the first of
                // them is listed.
                let is_distinct = || gain > 1 || self.first_way_alone(from) == Some(direction);
                if u32::from(gain) >= least && is_distinct() {
                    out.push(chain);
                }
            });
        }
        out[start..].sort_by_key(|chain| Reverse(chain.gain));
    }

    fn attacks_following(&mut self, raised: u32, least: u32, out: &mut Vec<Chain>) {
        let start = out.len();
        let mut offer = |chain: Chain| {
            if u32::from(chain.gain) >= least.max(1) {
                out.push(chain);
            }
        };
        let [(own_row, col), (own_col, row)] = self.crossing(raised);
        for (line, heights) in self.lines.iter().enumerate() {
            // Apart from the raised domino's own row and column, a push along a line must start at
            // the one cell where the line crosses that row or column.
            let place = if line < self.rows() { col } else { row };
            if line == own_row || line == own_col {
                self.chains_in(line, &mut offer);
            } else if heights[place] > 0 {
                offer(self.chain(line, place, true, toppled(heights[place..].iter())));
                offer(self.chain(line, place, false, toppled(heights[..=place].iter().rev())));
            }
        }
        out[start..].sort_by_key(|chain| Reverse(chain.gain));
    }

    fn steers(&mut self, most: u32, out: &mut Vec<Steer>) {
        // For each line, the longest chain in any direction that starts at one of its cells. This
        // ignores what the raised domino adds, so `allows` is only a lower bound.
        let mut longest_from = vec![1; self.lines.len()];
        for line in 0..self.lines.len() {
            self.chains_in(line, |chain| {
                for (start, _) in self.crossing(chain.from) {
                    longest_from[start] = longest_from[start].max(chain.gain);
                }
            });
        }
        for cell in 0..self.area() {
            let [(row, place), (col, _)] = self.crossing(cell);
            let allows = longest_from[row].max(longest_from[col]);
            if self.lines[row][place] == 0 && u32::from(allows) <= most {
                let harm = self.board.heights()[cell as usize].into();
                out.push(Steer { allows, harm, cell });
            }
        }
    }

    fn raises(&mut self, out: &mut Vec<u32>) {
        let longest: Vec<u16> =
            (0..self.lines.len()).map(|line| self.summary(line).longest).collect();
        let (row_longest, col_longest) = longest.split_at(self.rows());
        let mut keyed = Vec::new();
        for (row, line) in self.lines[..self.rows()].iter().enumerate() {
            for col in (0..line.len()).filter(|&col| line[col] == 0) {
                let cell = row * line.len() + col;
                // Sort short dominoes first: one of height 1, for example, cannot extend a chain.
                // Then prefer cells whose row and column have only short chains, because the
                // attacker will take the longer chains elsewhere first.
                keyed.push((
                    self.board.heights()[cell],
                    row_longest[row].max(col_longest[col]),
                    cell as u32,
                ));
            }
        }
        keyed.sort_unstable();
        out.extend(keyed.into_iter().map(|(_, _, cell)| cell));
    }

    fn gain(&self, attack: Chain) -> u32 {
        attack.gain.into()
    }

    fn as_move(&self, attack: Chain) -> Move {
        Move::Attack(self.board.size().cell(attack.from as usize), attack.direction)
    }

    fn topple(&mut self, attack: Chain) {
        let (down, right) = attack.direction.delta();
        let stride = i32::from(down) * i32::from(self.board.size().cols()) + i32::from(right);
        let mut cell = attack.from;
        let mut left = attack.gain;
        while left > 0 {
            let [(row, col), _] = self.crossing(cell);
            if self.lines[row][col] > 0 {
                self.flip(cell);
                self.toppled.push(cell);
                left -= 1;
            }
            cell = cell.wrapping_add_signed(stride);
        }
    }

    fn restore(&mut self, attack: Chain) {
        for cell in self.toppled.split_off(self.toppled.len() - usize::from(attack.gain)) {
            self.flip(cell);
        }
    }

    fn flip(&mut self, cell: u32) {
        let crossing = self.crossing(cell);
        let was_standing = self.lines[crossing[0].0][crossing[0].1] > 0;
        self.standing = if was_standing { self.standing - 1 } else { self.standing + 1 };
        for (line, place) in crossing {
            self.lines[line][place] ^= self.board.heights()[cell as usize];
            self.summaries[line] = None;
        }
    }
}

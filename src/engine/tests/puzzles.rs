//! Checks generated puzzles against an independent minimax search.

use std::collections::BTreeSet;

use super::*;
use crate::domino::PuzzleLevel;

const PUZZLES_OF_EACH_LEVEL: u64 = 24;
const SIDE: i32 = 6;

/// Minimax for the follow rule on a 6x6 board, with no pruning and none of the engine's code. It
/// stores sets of cells as bit masks, because the general [`Minimax`] is too slow at this size.
struct FollowMinimax<'a> {
    heights: &'a [u8],
    known: HashMap<(u64, u32), u32>,
}

impl FollowMinimax<'_> {
    /// The sets of dominoes that the attacker can topple after a raise at the cell `raised`.
    fn chains(&self, standing: u64, raised: i32) -> BTreeSet<u64> {
        let is_in_line = |cell: &i32| cell / SIDE == raised / SIDE || cell % SIDE == raised % SIDE;
        let starts = (0..SIDE * SIDE).filter(is_in_line).filter(|cell| standing >> cell & 1 == 1);
        let chain = |start: i32, (down, right): (i32, i32)| {
            let (mut row, mut col, mut reach, mut fallen) = (start / SIDE, start % SIDE, 1, 0);
            while reach > 0 && (0..SIDE).contains(&row) && (0..SIDE).contains(&col) {
                let cell = row * SIDE + col;
                if standing >> cell & 1 == 1 {
                    fallen |= 1 << cell;
                    reach = reach.max(self.heights[cell as usize]);
                }
                (row, col, reach) = (row + down, col + right, reach - 1);
            }
            fallen
        };
        starts
            .flat_map(|start| [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|way| chain(start, way)))
            .collect()
    }

    /// The attacker's best total from `attacks` attacks, when the first must start in the row or
    /// column of the cell `raised`.
    fn after_raise(&mut self, standing: u64, raised: i32, attacks: u32) -> u32 {
        let chains = self.chains(standing, raised).into_iter();
        chains
            .map(|chain| chain.count_ones() + self.after_attack(standing & !chain, attacks - 1))
            .max()
            .unwrap()
    }

    /// The attacker's best total from `attacks` attacks, when the defender is to move.
    fn after_attack(&mut self, standing: u64, attacks: u32) -> u32 {
        if attacks == 0 {
            return 0;
        }
        if let Some(&value) = self.known.get(&(standing, attacks)) {
            return value;
        }
        let fallen = (0..SIDE * SIDE).filter(|cell| standing >> cell & 1 == 0);
        let value =
            fallen.map(|cell| self.after_raise(standing | 1 << cell, cell, attacks)).min().unwrap();
        self.known.insert((standing, attacks), value);
        value
    }

    /// The attacker's final score after `first` is made in `position`.
    fn value_after(&mut self, position: &Position, first: Move) -> u32 {
        let next = after(position, first);
        let rest = match first {
            Move::Attack(..) => self.after_attack(standing(&next), next.attacks_left()),
            Move::Raise(cell) => {
                let raised = i32::from(cell.row) * SIDE + i32::from(cell.col);
                self.after_raise(standing(&next), raised, next.attacks_left())
            }
        };
        next.score() + rest
    }
}

fn standing(position: &Position) -> u64 {
    let cells = position.board().size().cells().enumerate();
    cells.map(|(index, cell)| u64::from(position.is_standing(cell)) << index).sum()
}

fn longest_chain(position: &Position) -> u32 {
    let scores = moves(position, Refused).into_iter().map(|push| after(position, push).score());
    scores.max().unwrap() - position.score()
}

fn prove(level: PuzzleLevel, seed: u64) {
    let puzzle = find_puzzle(level, seed, &Limits::default()).unwrap();
    let start = Position::under(Rule::Follow, puzzle.board.clone());
    let position = puzzle.moves.iter().fold(start, |position, &next| after(&position, next));
    assert_eq!(
        (position.turn(), position.attacks_left()),
        (Some(level.role()), level.attacks_left())
    );

    let mut minimax = FollowMinimax { heights: puzzle.board.heights(), known: HashMap::new() };
    let margin = if level == PuzzleLevel::RaiseBeforeLastPush { 2 } else { 1 };
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for first in moves(&position, Refused) {
        let value = minimax.value_after(&position, first);
        let loses = match level.role() {
            Role::Attacker => value + margin <= puzzle.score,
            Role::Defender => value >= puzzle.score + margin,
        };
        assert!(loses || value == puzzle.score, "{level:?} {seed}: {first}");
        if loses { &mut wrong } else { &mut right }.push(after(&position, first));
    }
    assert_eq!(right.iter().map(standing).collect::<BTreeSet<_>>().len(), 1, "{level:?} {seed}");

    if level.role() == Role::Attacker && level.attacks_left() == 3 {
        let mut in_two = |next: &Position| next.score() + minimax.after_attack(standing(next), 1);
        let of_right = in_two(&right[0]);
        let misleads = wrong.iter().any(|other| in_two(other) > of_right);
        assert_eq!(misleads, level == PuzzleLevel::DeepPush, "{level:?} {seed}");
    }
    let looks_better = |other: &Position| match level.role() {
        Role::Attacker => other.score() > right[0].score(),
        Role::Defender => longest_chain(other) < longest_chain(&right[0]),
    };
    assert_eq!(
        wrong.iter().any(looks_better),
        level != PuzzleLevel::RaiseBeforeLastPush,
        "{level:?} {seed}"
    );
}

#[test]
fn only_one_first_move_meets_the_goal_and_above_level_1_another_looks_better() {
    for level in PuzzleLevel::ALL {
        (0..PUZZLES_OF_EACH_LEVEL).for_each(|seed| prove(level, seed));
    }
}

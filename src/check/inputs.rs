//! Generates the inputs that a solution is tested on. All of them are within BOJ's limits.
//!
//! *Crafted* inputs are small and fixed, and each tests one rule. *Random* inputs test the rules in
//! combination. The *largest* inputs test speed and array sizes. *Ordinary* inputs are run after a
//! failure, to see whether the program works on anything at all.

use super::input::{DominoInput, Input, Kind, MOST_ROUNDS, MOST_SIDE, MOST_SKILLS, Round};
use crate::combo::{ByPair, Pair};
use crate::domino::Direction::{self, East, South, West};
use crate::domino::{Board, Cell, Move, Size};
use crate::engine::Rng;

/// A game on a board of one row: the heights, and then for each round the column that is pushed,
/// the direction of the push, and the column that is raised.
type RowGame = (&'static [u8], &'static [(u16, Direction, u16)]);

/// The smallest game that tests each rule. `crafted` also mirrors and transposes each game, so that
/// it is played in all four directions.
const ROW_GAMES: &[RowGame] = &[
    // A single domino. Then, for each height, a push that topples everything within its reach and
    // must leave the next domino standing.
    (&[1], &[(0, East, 0)]),
    (&[1, 1], &[(0, East, 1)]),
    (&[2, 1, 1], &[(0, East, 2)]),
    (&[3, 1, 1, 1], &[(0, East, 3)]),
    (&[4, 1, 1, 1, 1], &[(0, East, 4)]),
    (&[5, 1, 1, 1, 1, 1], &[(0, East, 5)]),
    // A chain that runs into the edge, a chain that each domino passes on to the next, a long reach
    // that a shorter domino must not cut short, and a reach that a taller domino extends.
    (&[5, 5], &[(0, East, 0)]),
    (&[2, 2, 2, 1, 1], &[(0, East, 1)]),
    (&[5, 3, 1, 1, 1], &[(0, East, 0)]),
    (&[3, 4, 1, 1, 1, 1], &[(0, East, 5)]),
    // A fallen domino does not stop a chain and does not extend it, but it counts towards the
    // distance. The pushes to the south make the gaps, by toppling one domino each.
    (&[3, 1, 1], &[(1, South, 0), (0, East, 0)]),
    (&[2, 5, 1], &[(1, South, 0), (0, East, 0)]),
    (
        &[5, 1, 1, 1, 1, 2, 1],
        &[(1, South, 0), (2, South, 0), (3, South, 0), (4, South, 0), (0, East, 0)],
    ),
    // Moves that change nothing: attacking a fallen domino, or raising a standing one.
    (&[1, 2], &[(1, East, 0), (1, West, 1)]),
    (&[1, 1], &[(0, East, 1), (0, East, 0)]),
    (&[1, 1], &[(0, East, 1), (0, East, 1)]),
    // The reaches of two dominoes overlap. They must not be added together.
    (&[3, 3, 1, 1, 1], &[(0, East, 0)]),
    // A raised domino has its old height, and scores again when it falls again.
    (&[3, 1, 1], &[(0, West, 0), (0, East, 1), (1, West, 2)]),
];

/// The crafted inputs of the combo problem, in groups, with a space between one input and the next.
const COMBOS: [&str; 4] = [
    // Digits, each letter alone, and pairs of letters that do and do not match.
    "1 9 123456789 L S R K LR SK LK SR RL KS",
    // A finisher (`R` or `K`) with no lead-in (`L` or `S`) waiting, which breaks the combo at its
    // start, in its middle or at its end.
    "R1 K1 1R 1K LRR1 SKK1 RLR KSK LKR SRK",
    // Several lead-ins can wait at once, and each finisher uses up exactly one of them.
    "LLRR SSKK LLR SSK LLRRR1 LRLR",
    // Other skills may come between a lead-in and its finisher, and pairs may nest or overlap.
    "L1R S1K LSRK SLKR LSKR SLRK LSLSRRKK LS1 LS12RK34LR",
];

/// The small, fixed inputs that each test one rule.
pub(super) fn crafted(kind: Kind) -> Vec<Input> {
    if kind == Kind::Combo {
        let combos = COMBOS.iter().flat_map(|group| group.split(' '));
        return combos.map(|skills| Input::Combo(skills.into())).collect();
    }
    let played = |&(row, rounds): &RowGame, is_mirrored: bool| {
        let place = |col| Cell::new(0, if is_mirrored { row.len() as u16 - 1 - col } else { col });
        let round = |&(pushed, way, raised)| {
            let way = match (way, is_mirrored) {
                (East, true) => West,
                (West, true) => East,
                _ => way,
            };
            Round { pushed: place(pushed), way, raised: place(raised) }
        };
        let heights = (0..row.len() as u16).map(|col| row[usize::from(place(col).col)]).collect();
        DominoInput { heights: vec![heights], rounds: rounds.iter().map(round).collect() }
    };
    let rows = ROW_GAMES.iter().flat_map(|game| [played(game, false), played(game, true)]);
    rows.flat_map(|row| [row.clone(), row.transposed()]).map(Input::Domino).collect()
}

/// An endless series of random inputs. Most are small, so that moves often affect each other, and
/// every tenth may be of medium size. The size limits repeat every 30 inputs, so a check that stops
/// early has still tried all of them.
pub(super) fn random(kind: Kind, mut rng: Rng) -> impl Iterator<Item = Input> {
    (0..).map(move |number: usize| {
        let scale = 3 + number % 30 / 5 + if number % 10 == 9 { 24 } else { 0 };
        let mut up_to = |most: usize| 1 + rng.below(most);
        let rows = up_to(scale);
        let cols = up_to(scale);
        let steps = up_to(scale * 4);
        match kind {
            Kind::Domino => random_game(rows as u16, cols as u16, steps, &mut rng),
            Kind::Combo => Input::Combo(random_skills(steps, &mut rng)),
        }
    })
}

/// The simplest input and a few typical ones. Their answers all differ, which exposes a program
/// that always prints the same output.
pub(super) fn ordinary(kind: Kind) -> Vec<Input> {
    match kind {
        Kind::Domino => crafted(kind).into_iter().take(1).chain(squares().take(3)).collect(),
        Kind::Combo => {
            // The last has 13 skills, so its count has two digits. A program that scores the digits
            // of the count instead of the skills prints 1 for all the others, and 2 for this one.
            let combos = ["1", "1L2R3", "S4K", "56LRSK789", "123LRSK456789"];
            combos.map(|skills| Input::Combo(skills.into())).into()
        }
    }
}

/// A fixed series of games on square boards, on which a program that confuses rows with columns
/// stays within its arrays.
pub(super) fn squares() -> impl Iterator<Item = Input> {
    let mut rng = Rng::new(0, 0);
    (3..9).map(move |side| random_game(side, side, (side - 1).into(), &mut rng))
}

/// Inputs at BOJ's limits, which expose slow programs and arrays that are too small.
pub(super) fn largest(kind: Kind, rng: &mut Rng) -> Vec<Input> {
    if kind == Kind::Combo {
        let half = MOST_SKILLS / 2;
        let quarter = MOST_SKILLS / 4;
        let patterns = [
            "7".repeat(MOST_SKILLS),
            "L".repeat(half) + &"R".repeat(half),
            "LS".repeat(quarter) + &"RK".repeat(quarter),
            "S".repeat(half - 1) + &"K".repeat(half) + "1",
            // These three are slow for a program that finds each lead-in by scanning the earlier
            // skills, whether it scans from the start or from the end.
            "7".repeat(half) + &"LR".repeat(quarter),
            "S".repeat(half) + &"LR".repeat(quarter),
            ["L", "S", "R", "K"].map(|skill| skill.repeat(quarter)).concat(),
        ];
        return patterns
            .map(Vec::from)
            .into_iter()
            .chain([careful_skills(MOST_SKILLS, MOST_SKILLS, rng), random_skills(MOST_SKILLS, rng)])
            .map(Input::Combo)
            .collect();
    }
    // In the last game, every domino has the greatest height and is pushed inwards from each of the
    // four edges in turn, so that a chain can run the whole length of a row or column.
    let last = MOST_SIDE - 1;
    let sweep = |round: usize| {
        let line = (round / 4) as u16 % MOST_SIDE;
        let way = Direction::ALL[round % 4];
        let pushed =
            [Cell::new(line, 0), Cell::new(line, last), Cell::new(0, line), Cell::new(last, line)];
        Round { pushed: pushed[round % 4], way, raised: pushed[(round + 1) % 4] }
    };
    let heights = vec![vec![Board::MAX_HEIGHT; MOST_SIDE.into()]; MOST_SIDE.into()];
    let sweeps =
        Input::Domino(DominoInput { heights, rounds: (0..MOST_ROUNDS).map(sweep).collect() });
    let shapes = [(1, MOST_SIDE), (MOST_SIDE, 1), (MOST_SIDE, MOST_SIDE)];
    shapes
        .into_iter()
        .map(|(rows, cols)| random_game(rows, cols, MOST_ROUNDS, rng))
        .chain([sweeps])
        .collect()
}

fn random_game(rows: u16, cols: u16, rounds: usize, rng: &mut Rng) -> Input {
    const BAGS: [&[u8]; 3] = [&[1, 2, 3, 4, 5], &[1, 1, 1, 2, 2, 3], &[1, 1, 1, 1, 4, 5]];
    let size = Size::new(rows, cols).expect("the sides are in range");
    let bag = BAGS[rng.below(BAGS.len())];
    let heights = size.cells().map(|_| bag[rng.below(bag.len())]).collect();
    let board = Board::new(size, rounds as u32, heights).expect("the rounds are in range");
    Input::Domino(DominoInput::new(&board, &random_moves(&board, rng)))
}

/// Random moves for every round of `board`. Any cell may be chosen, so some moves change nothing.
///
/// The same seed must give the same moves in every release.
pub fn random_moves(board: &Board, rng: &mut Rng) -> Vec<Move> {
    let size = board.size();
    let round = |_| {
        let [pushed, raised] = [(); 2].map(|()| size.cell(rng.below(size.area())));
        Round { pushed, way: Direction::ALL[rng.below(4)], raised }.moves()
    };
    (0..board.rounds()).flat_map(round).collect()
}

/// `count` random skills. About half of the sequences never break, which means that every finisher
/// has a lead-in waiting. The rest avoid a break only up to a random point.
///
/// The same seed must give the same skills in every release.
pub fn random_skills(count: usize, rng: &mut Rng) -> Vec<u8> {
    careful_skills(count, rng.below(count * 2), rng)
}

/// `count` random skills that cannot break the combo before the index `careless_from`.
fn careful_skills(count: usize, careless_from: usize, rng: &mut Rng) -> Vec<u8> {
    let mut waiting = ByPair::<usize>::default();
    let skill = |index| {
        let pair = Pair::BOTH[rng.below(2)];
        match rng.below(5) {
            0 => b'1' + rng.below(9) as u8,
            1 | 2 if waiting[pair] > 0 || index >= careless_from => {
                waiting[pair] = waiting[pair].saturating_sub(1);
                pair.finisher()
            }
            _ => {
                waiting[pair] += 1;
                pair.lead_in()
            }
        }
    };
    (0..count).map(skill).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_careful_combo_never_breaks() {
        let skills = careful_skills(MOST_SKILLS, MOST_SKILLS, &mut Rng::new(1, 1));
        let scoring = skills.iter().filter(|skill| !b"LS".contains(skill)).count();
        assert_eq!(Input::Combo(skills).answer(), format!("{scoring}\n"));
    }
}

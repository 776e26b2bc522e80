//! Composes a book of deals: `cargo run --release --example compose -- SEED DEALS`.
//!
//! Each board is a random one, changed until greed is costly on it. Boards then wait for a twin.
//! A seed always gives the same book, a line at a time on standard output.

use std::error::Error;
use std::sync::mpsc;
use std::{env, thread};

use topple::domino::{Board, InvalidBoard, Role, Size};
use topple::engine::{Arena, Dice, Style};

const SIDE: u16 = 5;
const ROUNDS: u32 = 6;

/// A deal promises that greed costs 2 and 1. The rest is the margin of error.
const ENOUGH: Costs = Costs { attacking: 2.15, defending: 1.12 };
/// A board that costs more than this is no better, so the walk drifts on to other boards.
const PLENTY: Costs = Costs { attacking: 2.4, defending: 1.25 };
const WALKING_LEGS: u32 = 24;
const JUDGING_LEGS: u32 = 400;
/// How much merit a step gives up, on average, to get off a small hill.
const TEMPERATURE: f64 = 0.04;
/// A walk gives up after this many steps without a find.
const STEPS: u32 = 1500;
/// How many boards one walk may give, and in how many cells they must differ.
const MOST_RELATIVES: usize = 10;
const LEAST_DISTANCE: usize = 5;

/// A deal promises a quarter point between the greedy scores of its boards.
const TWIN_GAP: f64 = 0.14;
const TWIN_LEGS: u32 = 4000;

/// The mean points that a greedy player loses to a perfect one.
#[derive(Clone, Copy)]
struct Costs {
    attacking: f64,
    defending: f64,
}

impl Costs {
    /// Defence counts most, as boards that punish it are far the rarer.
    fn merit(self) -> f64 {
        self.defending.min(PLENTY.defending) + 0.2 * self.attacking.min(PLENTY.attacking)
    }

    fn is_enough(self) -> bool {
        self.attacking >= ENOUGH.attacking && self.defending >= ENOUGH.defending
    }

    /// Plays `legs` legs of each kind, but stops once even luck would not make them `wanted`.
    fn measure(
        arena: &mut Arena,
        legs: u32,
        dice: &mut Dice,
        wanted: impl Fn(Self) -> bool,
    ) -> Option<Self> {
        const BATCH: u32 = 4;
        let (mut attacking, mut defending, mut mean) = (0.0, 0.0, None);
        for batches in (1..=legs / BATCH).map(f64::from) {
            let luck = 0.35 / batches.sqrt();
            defending += arena.cost_of_greed(Role::Defender, BATCH, dice);
            let hope = Self { attacking: f64::INFINITY, defending: defending / batches + luck };
            wanted(hope).then_some(())?;
            attacking += arena.cost_of_greed(Role::Attacker, BATCH / 2, dice);
            wanted(Self { attacking: attacking / batches + luck * 3.0, ..hope }).then_some(())?;
            mean = Some(Self { attacking: attacking / batches, defending: defending / batches });
        }
        mean.filter(|&mean| wanted(mean))
    }
}

/// `board` with so many heights drawn again.
fn changed(board: &Board, changes: usize, dice: &mut Dice) -> Result<Board, InvalidBoard> {
    let fresh = Board::generate(board.size(), ROUNDS, dice.below(1 << 31) as u64)?;
    let mut heights = board.heights().to_vec();
    let differing = (0..heights.len()).filter(|&cell| heights[cell] != fresh.heights()[cell]);
    for cell in dice.draw(differing.collect()).take(changes) {
        heights[cell] = fresh.heights()[cell];
    }
    Board::new(board.size(), ROUNDS, heights)
}

/// The cells in which two boards differ. Heights above 2 mostly play alike, and count as one.
fn distance(one: &Board, other: &Board) -> usize {
    one.heights().iter().zip(other.heights()).filter(|&(&a, &b)| a.min(3) != b.min(3)).count()
}

/// Simulated annealing. Every measure is of fresh legs, so no board is fitted to its own. Good
/// boards lie near each other, so from one that passes, the walk goes on to more.
fn walk(seed: u64) -> Result<Vec<Board>, InvalidBoard> {
    let mut board = Board::generate(Size::new(SIDE, SIDE)?, ROUNDS, seed)?;
    let (dice, mut merit) = (&mut Dice::new(seed, 1), 0.0);
    let (mut found, mut steps_left) = (Vec::new(), STEPS);
    while steps_left > 0 && found.len() < MOST_RELATIVES {
        steps_left -= 1;
        let next = changed(&board, 1 + dice.below(2), dice)?;
        let arena = &mut Arena::new(next.clone());
        let bar = merit + TEMPERATURE * ((1 + dice.below(1000)) as f64 / 1000.0).ln();
        // A second measure keeps a lucky first one from setting a bar that nothing can meet.
        let mut measure =
            || Costs::measure(arena, WALKING_LEGS, dice, |costs| costs.merit() >= bar);
        let Some(costs) = measure().and_then(|_| measure()) else { continue };
        (board, merit) = (next, costs.merit().midpoint(bar));
        if costs.is_enough()
            && found.iter().all(|other| distance(&board, other) >= LEAST_DISTANCE)
            && Costs::measure(arena, JUDGING_LEGS, dice, Costs::is_enough).is_some()
        {
            found.push(board.clone());
            steps_left = STEPS;
        }
    }
    Ok(found)
}

/// A board that cleared the bar.
struct Single {
    /// The walk that it came from.
    seed: u64,
    heights: String,
    par: u32,
    greedy_score: f64,
}

impl Single {
    fn new(board: Board, seed: u64) -> Self {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect();
        let rows: Vec<String> = board.heights().chunks(SIDE.into()).map(row).collect();
        let (mut arena, mut dice) = (Arena::new(board), Dice::new(seed, 0));
        let greedy_score = arena.mean(Style::Greedy, Style::Greedy, TWIN_LEGS, &mut dice);
        Self { seed, heights: rows.join("/"), par: arena.par(), greedy_score }
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        self.seed != other.seed
            && self.par == other.par
            && (self.greedy_score - other.greedy_score).abs() <= TWIN_GAP
    }
}

/// The outcome of each walk from `first_seed` on, in order, however many threads share them.
fn walks(first_seed: u64) -> impl Iterator<Item = Result<Vec<Single>, InvalidBoard>> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let start = |thread: usize| {
        let (sender, outcomes) = mpsc::channel();
        let mut seeds = (first_seed + thread as u64..).step_by(threads);
        let single =
            |seed| Ok(walk(seed)?.into_iter().map(|board| Single::new(board, seed)).collect());
        thread::spawn(move || seeds.try_for_each(|seed| sender.send(single(seed))).ok());
        outcomes
    };
    let outcomes: Vec<_> = (0..threads).map(start).collect();
    (0..threads).cycle().map_while(move |thread| outcomes[thread].recv().ok())
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> =
        env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [seed, mut wanted @ (1..)] = numbers[..] else {
        return Err("usage: compose SEED DEALS".into());
    };
    let mut waiting = Vec::<Single>::new();
    for (count, outcome) in (1..).zip(walks(seed << 32)) {
        for second in outcome? {
            match waiting.iter().position(|first| first.is_twin_of(&second)) {
                Some(twin) if wanted > 0 => {
                    println!("{} {} {}", second.par, waiting.remove(twin).heights, second.heights);
                    wanted -= 1;
                }
                _ => waiting.push(second),
            }
        }
        eprintln!(
            "walks: {count}, boards without a twin: {}, deals to go: {wanted}",
            waiting.len()
        );
        if wanted == 0 {
            break;
        }
    }
    Ok(())
}

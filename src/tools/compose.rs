//! Composes the book of follow deals: `cargo run --release --example compose -- SEED PAIRS`.
//!
//! It draws unrelated random boards, keeps those on which every heuristic fails, and pairs them. No
//! board is ever changed to suit a heuristic. A seed always gives the same book, on standard output.

use std::error::Error;
use std::sync::mpsc;
use std::{env, thread};

use topple::domino::{Board, Position, Role, Rule, Size};
use topple::engine::{Arena, Heuristic, Rng, Style, Ties};

const ROUNDS: u32 = 5;

/// The points that each heuristic must lose to a perfect player who breaks ties in some way. A raise
/// must be punished in both ways. The cheapest to test come first.
const BARS: [(Role, Heuristic, Ties, f64); 7] = [
    (Role::Defender, Heuristic::Longest, Ties::Longest, 1.0),
    (Role::Defender, Heuristic::Longest, Ties::Any, 1.0),
    (Role::Attacker, Heuristic::Sweep, Ties::Any, 2.0),
    (Role::Attacker, Heuristic::Plan, Ties::Any, 2.0),
    (Role::Attacker, Heuristic::Longest, Ties::Any, 2.0),
    (Role::Attacker, Heuristic::TwoAttacksAndSweep, Ties::Any, 1.5),
    (Role::Attacker, Heuristic::TwoAttacks, Ties::Any, 1.5),
];
/// The share of perfect legs that may end in a single point.
const MOST_DULL: f64 = 0.1;

/// So many fresh legs, and the share of each bar that they must reach. The first trials only turn
/// away hopeless boards quickly.
const TRIALS: [(u32, f64); 3] = [(3, 0.6), (16, 0.8), (300, 1.0)];

/// How far apart the scores of two greedy players may be on twins.
const TWIN_GAP: f64 = 0.5;
const TWIN_LEGS: u32 = 1000;

/// A board on which every heuristic fails.
struct Single {
    heights: String,
    par: u32,
    greedy_score: f64,
}

impl Single {
    /// The random board of `seed`, if it passes.
    fn drawn(seed: u64) -> Option<Self> {
        let board = Board::generate(Size::default(), ROUNDS, seed).ok()?;
        let mut arena = Arena::new(Position::under(Rule::Follow, board.clone()))?;
        let rng = &mut Rng::new(seed, 0);
        if !TRIALS.into_iter().all(|(legs, share)| passes(&mut arena, legs, share, rng)) {
            return None;
        }
        let greedy = Style::Heuristic(Heuristic::Longest);
        let total: u32 = (0..TWIN_LEGS).map(|_| arena.leg(greedy, greedy, rng).score).sum();
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect();
        let rows: Vec<String> =
            board.heights().chunks(board.size().cols().into()).map(row).collect();
        let greedy_score = f64::from(total) / f64::from(TWIN_LEGS);
        Some(Self { heights: rows.join("/"), par: arena.par(), greedy_score })
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        self.par == other.par && (self.greedy_score - other.greedy_score).abs() <= TWIN_GAP
    }
}

fn passes(arena: &mut Arena, legs: u32, share: f64, rng: &mut Rng) -> bool {
    // A short trial is as lenient about this as about the bars.
    let ends_well = arena.dull_endings(legs, rng) <= MOST_DULL + 1.0 - share;
    let fails = |(role, heuristic, ties, bar): (Role, Heuristic, Ties, f64)| {
        arena.loss(Style::Heuristic(heuristic), role, ties, legs, rng) >= bar * share
    };
    ends_well && BARS.into_iter().all(fails)
}

/// The outcome of each seed from `first` on, in order, however many threads share them.
fn draws(first: u64) -> impl Iterator<Item = Option<Single>> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let start = |thread: usize| {
        let (sender, outcomes) = mpsc::channel();
        let mut seeds = (first + thread as u64..).step_by(threads);
        thread::spawn(move || seeds.try_for_each(|seed| sender.send(Single::drawn(seed))).ok());
        outcomes
    };
    let outcomes: Vec<_> = (0..threads).map(start).collect();
    (0..threads).cycle().map_while(move |thread| outcomes[thread].recv().ok())
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> =
        env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [seed, mut wanted @ (1..)] = numbers[..] else {
        return Err("usage: compose SEED PAIRS".into());
    };
    let mut waiting = Vec::<Single>::new();
    for (drawn, outcome) in (1..).zip(draws(seed << 32)) {
        let Some(second) = outcome else { continue };
        match waiting.iter().position(|first| first.is_twin_of(&second)) {
            Some(twin) => {
                println!("{} {} {}", second.par, waiting.remove(twin).heights, second.heights);
                wanted -= 1;
            }
            None => waiting.push(second),
        }
        eprintln!("drawn: {drawn}, without a twin: {}, pairs to go: {wanted}", waiting.len());
        if wanted == 0 {
            break;
        }
    }
    Ok(())
}

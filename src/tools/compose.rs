//! Generates the list of deals for the follow rule, and prints it to standard output. Run it with
//! `cargo run --release --example compose -- SEED PAIRS`.
//!
//! A *deal* is a pair of boards, one for each leg of a match. The program generates independent
//! random boards, keeps those on which every heuristic (simple strategy) loses points to perfect
//! play, and pairs them up. Two boards are *twins*, and can be paired, if they have the same par
//! (score under perfect play) and greedy players score about the same on both.
//!
//! No board is ever altered to defeat a heuristic, and the same seed always gives the same list.
//! Each line of output holds a par and the heights of two boards.

use std::error::Error;
use std::sync::mpsc;
use std::{env, thread};

use topple::domino::{Board, Position, Role, Rule, Size};
use topple::engine::{Arena, Heuristic, Rng, Style, Ties};

const ROUNDS: u32 = 5;

/// The tests that a board must pass. Each gives a role, the heuristic that plays it, how the
/// perfect opponent breaks ties, and the *bar*: the least that the heuristic must lose, in points
/// per leg.
///
/// The defending heuristic must lose whichever way the attacker breaks ties, so it is listed twice.
/// The tests that are quickest to run come first.
const BARS: [(Role, Heuristic, Ties, f64); 7] = [
    (Role::Defender, Heuristic::Longest, Ties::Longest, 1.0),
    (Role::Defender, Heuristic::Longest, Ties::Any, 1.0),
    (Role::Attacker, Heuristic::Sweep, Ties::Any, 2.0),
    (Role::Attacker, Heuristic::Plan, Ties::Any, 2.0),
    (Role::Attacker, Heuristic::Longest, Ties::Any, 2.0),
    (Role::Attacker, Heuristic::TwoAttacksAndSweep, Ties::Any, 1.5),
    (Role::Attacker, Heuristic::TwoAttacks, Ties::Any, 1.5),
];
/// The largest allowed fraction of perfectly played legs whose last attack scores only one point.
const MOST_DULL: f64 = 0.1;

/// The stages of testing. Each gives the number of new legs to play per test, and the fraction of
/// each bar that the loss must reach. The short early stages only reject hopeless boards quickly.
const TRIALS: [(u32, f64); 3] = [(3, 0.6), (16, 0.8), (300, 1.0)];

/// The most by which the average score of greedy play may differ between the two boards of a deal.
const TWIN_GAP: f64 = 0.5;
/// The number of legs over which the score of greedy play is averaged.
const TWIN_LEGS: u32 = 1000;

/// A board that passed all the tests, and can be paired with a twin.
struct Single {
    heights: String,
    par: u32,
    /// The attacker's average score when both sides play `Heuristic::Longest`.
    greedy_score: f64,
}

impl Single {
    /// Generates the random board for `seed`, and returns `None` if it fails any stage of `TRIALS`.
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

/// Whether the arena's board passes one stage of `TRIALS`: over `legs` legs, each heuristic loses
/// at least `share` of its bar, and few enough legs end with a one-point attack.
fn passes(arena: &mut Arena, legs: u32, share: f64, rng: &mut Rng) -> bool {
    // A stage that lowers the bars relaxes this limit too. For example, a `share` of 0.8 adds 0.2.
    let ends_well = arena.dull_endings(legs, rng) <= MOST_DULL + 1.0 - share;
    let fails = |(role, heuristic, ties, bar): (Role, Heuristic, Ties, f64)| {
        arena.loss(Style::Heuristic(heuristic), role, ties, legs, rng) >= bar * share
    };
    ends_well && BARS.into_iter().all(fails)
}

/// Yields the result of `Single::drawn` for each seed from `first` upwards. The seeds are tested in
/// parallel, but the results come in seed order, whatever the number of threads.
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

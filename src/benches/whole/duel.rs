//! Self-play on the two books: what heuristics lose, the ladder of levels, and thinking time.

use std::cmp::Ordering;
use std::path::Path;
use std::time::Instant;

use topple::domino::{Board, Legs, Level, Match, Position, Record, Role, Rule, Size, Terms};
use topple::engine::{
    Arena, Heuristic, Limits, Passing, Review, Rng, Style, Ties, advise, analyse, choose,
};

use crate::{Result, generated};

const PAGES: u16 = 128;
const RANDOM_BOARDS: u64 = 100;
const BOOKS: [(Rule, &str); 2] = [(Rule::Classic, "--deal"), (Rule::Follow, "--follow --deal")];
const LEGS: u32 = 20;
const MATCHES: usize = 4;

const HEURISTICS: [(&str, Role, Style); 7] = [
    ("attack: a longest chain", Role::Attacker, Style::Heuristic(Heuristic::Longest)),
    ("attack: the best sweep", Role::Attacker, Style::Heuristic(Heuristic::Sweep)),
    ("attack: a plan that ignores the defender", Role::Attacker, Style::Heuristic(Heuristic::Plan)),
    ("attack: two attacks ahead", Role::Attacker, Style::Heuristic(Heuristic::TwoAttacks)),
    (
        "attack: two attacks and a sweep",
        Role::Attacker,
        Style::Heuristic(Heuristic::TwoAttacksAndSweep),
    ),
    ("defence: allow the shortest chain", Role::Defender, Style::Heuristic(Heuristic::Longest)),
    ("defence: at random", Role::Defender, Style::Random),
];

/// The two boards of each page that `flags` and a number print.
fn boards(flags: &str) -> Result<Vec<[Board; 2]>> {
    let board = |deal, leg| generated(&format!("{flags} {deal} --leg {leg}"));
    (1..=PAGES).map(|deal| Ok([board(deal, 1)?, board(deal, 2)?])).collect()
}

fn arenas(rule: Rule, flags: &str) -> Result<Vec<[Arena; 2]>> {
    let arena = |board| Arena::new(Position::under(rule, board)).ok_or("too large");
    boards(flags)?.into_iter().map(|[first, second]| Ok([arena(first)?, arena(second)?])).collect()
}

/// Plays matches on every page, with each player starting in turn, and says how `one` fared.
fn contest(book: &mut [[Arena; 2]], one: Style, other: Style, rng: &mut Rng) -> String {
    let mut outcomes = Vec::new();
    for twins in book {
        for own in (0..2).cycle().take(MATCHES) {
            let score = twins[own].leg(one, other, rng).score;
            outcomes.push(score.cmp(&twins[1 - own].leg(other, one, rng).score));
        }
    }
    let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|wanted| {
        outcomes.iter().filter(|&&outcome| outcome == wanted).count() as f64 * 100.0
            / outcomes.len() as f64
    });
    format!("{won:.0}/{drawn:.0}/{lost:.0}, {:.0}% of those decided", won * 100.0 / (won + lost))
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

pub fn table(_: &Path) -> Result {
    for (rule, flags) in BOOKS {
        let (mut book, rng) = (arenas(rule, flags)?, &mut Rng::new(2, 1));
        println!(
            "  {rule:?}: points lost to a perfect player who takes a longest best attack, or any"
        );
        for (name, role, style) in HEURISTICS {
            let [longest, any] = [Ties::Longest, Ties::Any].map(|ties| {
                mean(
                    book.as_flattened_mut()
                        .iter_mut()
                        .map(|arena| arena.loss(style, role, ties, LEGS, rng)),
                )
            });
            println!("    {name:42}{longest:.1}  {any:.1}");
        }
        let dull =
            mean(book.as_flattened_mut().iter_mut().map(|arena| arena.dull_endings(LEGS, rng)));
        println!("    perfect legs that end in a single point: {:.0}%", dull * 100.0);
        let greedy = Style::Heuristic(Heuristic::Longest);
        for (name, one, other) in [
            ("greedy against greedy", greedy, greedy),
            ("two attacks ahead against one", Style::Lookahead(2), Style::Lookahead(1)),
            ("three against two", Style::Lookahead(3), Style::Lookahead(2)),
        ] {
            println!("    {name}: {}", contest(&mut book, one, other, rng));
        }
    }
    Ok(())
}

pub fn ladder(_: &Path) -> Result {
    let levels = [Level::Easy, Level::Casual, Level::Normal, Level::Tough, Level::Hard];
    for (rule, flags) in BOOKS {
        let (mut book, rng) = (arenas(rule, flags)?, &mut Rng::new(3, 0));
        for &[lower, upper] in levels.array_windows() {
            let outcome = contest(&mut book, Style::Computer(upper), Style::Computer(lower), rng);
            println!("  {rule:?}: {upper:?} against {lower:?}: {outcome}");
        }
    }
    Ok(())
}

/// Runs `work`, and keeps the most milliseconds that it has taken in `slowest`.
fn timed<T>(slowest: &mut f64, work: impl FnOnce() -> T) -> T {
    let (start, outcome) = (Instant::now(), work());
    *slowest = slowest.max(start.elapsed().as_secs_f64() * 1e3);
    outcome
}

/// Hard plays what a hint says, so one figure serves both.
pub fn thinking(_: &Path) -> Result {
    let limits = || Limits::default().for_thinking();
    for (rule, flags) in BOOKS {
        let (mut hint, mut review, mut unproved) = (0.0, 0.0, 0);
        let mut analysis = 0.0;
        let mut terms = Terms::default();
        (terms.legs, terms.rule) = (Legs::Two, rule);
        for board in boards(flags)?.into_iter().flatten() {
            let mut game = Match::new(Record::new(board, terms.clone()));
            while let Some(advice) =
                timed(&mut hint, || advise(game.position(), Passing::Refused, limits()))
            {
                unproved += u32::from(!advice.proved);
                let all =
                    || analyse(game.position(), None, Passing::Refused, Limits::default(), |_| ());
                timed(&mut analysis, all);
                let seed = game.record().moves().len() as u64;
                game.play(
                    choose(Level::Normal, game.position(), Passing::Refused, seed, limits())
                        .ok_or("no move")?,
                )?;
            }
            let whole = timed(&mut review, || Review::of(game.record(), &Limits::default()));
            unproved += u32::from(!whole.is_some_and(|review| review.is_proved()));
        }
        println!(
            "  {rule:?}: slowest hint {hint:.0} ms, review {review:.0} ms, analysis {analysis:.0} ms, {unproved} unproved"
        );
    }

    let (mut first_move, mut unproved) = (0.0, 0);
    for seed in 1..=RANDOM_BOARDS {
        let start = Position::new(Board::generate(Size::default(), 8, seed)?);
        let advice = timed(&mut first_move, || advise(&start, Passing::Refused, limits()));
        unproved += u32::from(!advice.is_some_and(|advice| advice.proved));
    }
    println!("  hard's first move on random 6x6: slowest {first_move:.0} ms, {unproved} unproved");
    Ok(())
}

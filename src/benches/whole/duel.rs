//! Self-play on the bundled book: what makes a deal, the ladder of levels, and thinking time.

use std::cmp::Ordering;
use std::path::Path;
use std::time::Instant;

use topple::domino::{Board, Legs, Level, Match, Position, Record, Role, Size, Terms};
use topple::engine::{Arena, Dice, Limits, Passing, Review, Style, advise, choose};

use crate::{Result, generated};

const PAGES: u16 = 128;
const RANDOM_BOARDS: u64 = 100;

/// The boards of a match, with the second missing if both legs are on the first.
struct Table(Arena, Option<Arena>);

impl Table {
    fn arena(&mut self, leg: usize) -> &mut Arena {
        self.1.as_mut().filter(|_| leg == 1).unwrap_or(&mut self.0)
    }

    /// How `one` fares against `other` when it attacks in the leg numbered `first`.
    fn play(&mut self, one: Style, other: Style, first: usize, dice: &mut Dice) -> Ordering {
        let score = self.arena(first).leg(one, other, dice);
        score.cmp(&self.arena(1 - first).leg(other, one, dice))
    }
}

fn book() -> Result<Vec<[Board; 2]>> {
    let board = |deal, leg| generated(&format!("--deal {deal} --leg {leg}"));
    (1..=PAGES).map(|deal| Ok([board(deal, 1)?, board(deal, 2)?])).collect()
}

fn twins([first, second]: [Board; 2]) -> Table {
    Table(Arena::new(first), Some(Arena::new(second)))
}

/// Matches won, drawn and lost.
#[derive(Clone, Copy, Default)]
struct Tally([u32; 3]);

impl Tally {
    fn add(&mut self, table: &mut Table, styles: (Style, Style), matches: usize, dice: &mut Dice) {
        for number in 0..matches {
            self.0[(1 - table.play(styles.0, styles.1, number % 2, dice) as i8) as usize] += 1;
        }
    }

    fn per_cent(self) -> String {
        let all = f64::from(self.0.iter().sum::<u32>());
        self.0.map(|count| format!("{:.0}", f64::from(count) * 100.0 / all)).join("/")
    }
}

/// Prints one column of the table that tells deals from random boards.
fn column(name: &str, tables: impl Iterator<Item = Table>, legs: u32) {
    let (dice, greedy) = (&mut Dice::new(2, 0), Style::Greedy);
    let (mut costs, mut tallies, mut widest_gap) = (Vec::new(), [Tally::default(); 3], 0_f64);
    for mut table in tables {
        for leg in 0..1 + usize::from(table.1.is_some()) {
            costs.push(
                [Role::Attacker, Role::Defender]
                    .map(|role| table.arena(leg).cost_of_greed(role, legs, dice)),
            );
        }
        let [first, second] =
            [0, 1].map(|leg| table.arena(leg).mean(greedy, greedy, legs * 10, dice));
        widest_gap = widest_gap.max((first - second).abs());
        for (tally, style) in tallies.iter_mut().zip([greedy, Style::Lookahead(2), Style::Perfect])
        {
            tally.add(&mut table, (style, greedy), legs.min(20) as usize, dice);
        }
    }
    println!("  {name}");
    for (side, doing) in ["attacking", "defending"].into_iter().enumerate() {
        let lost = || costs.iter().map(|cost| cost[side]);
        let (mean, least) =
            (lost().sum::<f64>() / costs.len() as f64, lost().fold(f64::MAX, f64::min));
        println!(
            "    greedy loses {mean:.1} {doing}, and {least:.2} on the board where that is least"
        );
    }
    for (tally, who) in
        tallies.into_iter().zip(["greedy", "two attacks of lookahead", "perfect play"])
    {
        println!("    {who} against greedy: {}", tally.per_cent());
    }
    if legs > 100 {
        println!("    widest gap between the greedy scores of twins: {widest_gap:.2}");
    }
}

pub fn table(_: &Path) -> Result {
    let random: Vec<Board> = (1..=RANDOM_BOARDS)
        .map(|seed| Board::generate(Size::default(), 8, seed))
        .collect::<std::result::Result<_, _>>()?;
    column(
        "random 6x6, 8 rounds",
        random.into_iter().map(|board| Table(Arena::new(board), None)),
        4,
    );
    column("deals", book()?.into_iter().map(twins), 400);
    Ok(())
}

pub fn ladder(_: &Path) -> Result {
    let (book, dice) = (book()?, &mut Dice::new(3, 0));
    let levels = [Level::Easy, Level::Casual, Level::Normal, Level::Tough, Level::Hard];
    for &[lower, upper] in levels.array_windows() {
        let mut tally = Tally::default();
        for boards in &book {
            tally.add(
                &mut twins(boards.clone()),
                (Style::Computer(upper), Style::Computer(lower)),
                4,
                dice,
            );
        }
        let [won, _, lost] = tally.0.map(f64::from);
        let share = won * 100.0 / (won + lost);
        println!(
            "  {upper:?} against {lower:?}: {}, {share:.0}% of those decided",
            tally.per_cent()
        );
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
    let (mut hint, mut review, mut unproved) = (0.0, 0.0, 0);
    let (limits, mut terms) = (|| Limits::default().for_thinking(), Terms::default());
    terms.legs = Legs::Two;
    for board in book()?.into_iter().flatten() {
        let mut game = Match::new(Record::new(board, terms.clone()));
        while let Some(advice) =
            timed(&mut hint, || advise(game.position(), Passing::Refused, limits()))
        {
            unproved += u32::from(!advice.proved);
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
        "  slowest hint {hint:.0} ms, slowest review of two legs {review:.0} ms, {unproved} unproved"
    );

    let (mut first_move, mut unproved) = (0.0, 0);
    for seed in 1..=RANDOM_BOARDS {
        let start = Position::new(Board::generate(Size::default(), 8, seed)?);
        let advice = timed(&mut first_move, || advise(&start, Passing::Refused, limits()));
        unproved += u32::from(!advice.is_some_and(|advice| advice.proved));
    }
    println!("  hard's first move on random 6x6: slowest {first_move:.0} ms, {unproved} unproved");
    Ok(())
}

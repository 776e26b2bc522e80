//! The definition of the command line, for clap. Doc comments on clap's items are the `--help`
//! text.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use super::answer;
use crate::check::Kind;
use crate::combo::Sequence;
use crate::domino::{Board, Legs, Level, PuzzleLevel, Rule, Size};
use crate::scenario::{Deal, Needs};
use crate::store::settings::ThemeName;
use crate::words::Lang;

const EXAMPLES: &str = "\
Examples:
  topple                          Open the start screen
  topple play --p2 hard           Play the computer
  topple play --follow            Play the duel, in which a raise steers the attacker
  topple play --deal 17           Play a numbered deal
  topple play --size 8x8 --record match.txt
  topple puzzle                   Solve puzzles, without end
  topple input.txt                See what a BOJ test input does
  topple combo 1LKR               Step to the place where a combo breaks
  topple judge input.txt          Print BOJ's answer
  topple check domino sol.py      Test your own solution
  topple generate --seed 7 | topple solve -

Exit status: 0 done, 1 bad input or I/O, 2 bad usage, 3 the checked program failed.";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES, override_usage = "topple [OPTIONS] [FILE]\n       topple [OPTIONS] <COMMAND>")]
pub struct Cli {
    /// A scenario to open on the screen that suits it; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub look: Look,
}

/// Flags that win over the settings file.
#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Display")]
pub struct Look {
    /// The language of screens and messages [default: from the locale]
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
    /// The colours
    #[arg(long, global = true)]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show each move at once, without animation
    #[arg(long, global = true)]
    pub reduced_motion: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
}

// With `defer`, clap builds the argument definitions of only the subcommand that is run.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play a new match, or the game in a file
    Play(PlayArgs),
    /// Solve puzzles of follow, which are made on demand
    Puzzle,
    /// Step through a game from before its first move
    Replay {
        /// The game; `-` is standard input
        file: PathBuf,
        #[command(flatten)]
        case: CaseNumber,
    },
    /// Step through a sequence of skills
    Combo {
        /// The skills themselves, as in 1LKR, or a file
        #[arg(value_name = "SKILLS|FILE")]
        source: Option<PathBuf>,
        #[command(flatten)]
        case: CaseNumber,
    },
    /// Print BOJ's answer for a scenario
    Judge(JudgeArgs),
    /// Test your own solution, and shrink and explain the first input that it fails
    Check(CheckArgs),
    /// Print the attacker's final score under perfect play, and a best line
    Solve(SolveArgs),
    /// Print a random board, a deal, a puzzle, or a whole input
    Generate(GenerateArgs),
    /// Edit a board
    Edit {
        /// The board to start from
        file: Option<PathBuf>,
    },
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

// The `--case` option, which picks one scenario from a file that holds several.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct CaseNumber {
    /// Use this case of a file that holds several, counted from 1
    #[arg(long = "case", id = "case", value_name = "N")]
    pub number: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// The problem that the program solves
    pub kind: Kind,
    /// Files whose cases are run first, and then your source: Python, C, C++, Java, JavaScript or Rust
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How many random inputs to run, besides the written and the largest [default: up to 400, for about 7 s]
    #[arg(long, value_name = "N")]
    pub runs: Option<u32>,
    /// The same seed gives the same inputs [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The time for one run [default: 1 for C, C++ and Rust, 3 for Java, and otherwise 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Write the shrunk input to this file
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// In place of a source file: a program and its arguments, which are run with no shell
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

#[derive(Debug, Args)]
pub struct JudgeArgs {
    /// The scenarios [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Answer every case in each file, not only the first
    #[arg(long, conflicts_with = "case")]
    pub all: bool,
    #[command(flatten)]
    pub case: CaseNumber,
    #[command(flatten)]
    pub format: answer::Format,
}

// The `--follow` flag, which chooses between the classic rule and the follow rule.
#[derive(Clone, Copy, Debug, Args)]
pub struct RuleFlag {
    /// After a raise, the attacker must push a domino in its row or column
    #[arg(long)]
    follow: bool,
}

impl RuleFlag {
    pub fn rule(self) -> Rule {
        if self.follow { Rule::Follow } else { Rule::Classic }
    }

    /// What a game in a file must satisfy. With `--follow`, the game gets the follow rule and its
    /// moves must obey it. Without the flag, the game keeps the rule that the file states.
    pub fn needs(self) -> Needs {
        if self.follow { Needs::Follow } else { Needs::Board }
    }

    /// The deal (a numbered pair of boards) with this `number` under the chosen rule, or `None` if
    /// no number was given. clap has already checked that the number is in range.
    pub fn deal(self, number: Option<u16>) -> Option<Deal> {
        Deal::numbered(self.rule(), number?)
    }
}

// The options that describe a random board. This is not a doc comment, because clap would show one
// as the description of each command that includes these options.
#[derive(Clone, Copy, Debug, Args)]
pub struct RandomBoard {
    /// Rows and columns [default: 6x6]
    #[arg(long, value_name = "NxM", value_parser = size)]
    pub size: Option<Size>,
    /// Rounds in a leg [default: the shorter side plus 2]
    #[arg(long, value_name = "R", value_parser = value_parser!(u32).range(1..=i64::from(Board::MAX_ROUNDS)))]
    pub rounds: Option<u32>,
    /// The same seed gives the same board [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

/// Makes `--follow` require `--deal` in `topple generate`. A random board is the same under both
/// rules, so there the flag only chooses which rule's book (numbered list) of deals to use.
fn follow_needs_deal(follow: clap::Arg) -> clap::Arg {
    follow
        .requires("deal")
        .conflicts_with_all(["size", "rounds", "seed", "moves", "skills"])
        .help("Take the deal from the book of the follow rule")
}

#[derive(Debug, Args)]
#[command(mut_arg("follow", follow_needs_deal))]
pub struct GenerateArgs {
    #[command(flatten)]
    pub random: RandomBoard,
    /// Print this deal, as a file to play
    #[arg(long, value_name = "N", value_parser = deal_number, conflicts_with_all = ["size", "rounds", "seed"])]
    pub deal: Option<u16>,
    #[command(flatten)]
    pub game: RuleFlag,
    /// Print only the board of this leg of the deal
    #[arg(long, requires = "deal", value_parser = value_parser!(u8).range(1..=2))]
    pub leg: Option<u8>,
    /// Add random moves, to make a complete input
    #[arg(long, conflicts_with = "deal")]
    pub moves: bool,
    /// Print a combo of this many skills instead
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "rounds", "deal", "moves"],
          value_parser = value_parser!(u32).range(1..=Sequence::MAX_LEN as i64))]
    pub skills: Option<u32>,
    /// Print a puzzle of this level, from 1 to 6, instead
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..=PuzzleLevel::ALL.len() as i64),
          conflicts_with_all = ["size", "rounds", "deal", "moves", "skills"])]
    pub puzzle: Option<u8>,
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// A board to play or a game to continue; a finished game gives its board afresh
    #[arg(conflicts_with = "size")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub case: CaseNumber,
    /// Play this deal [default: a fresh one, unless a file, size, rounds or seed is given]
    #[arg(long, value_name = "N", value_parser = deal_number, conflicts_with_all = ["file", "size", "rounds"])]
    pub deal: Option<u16>,
    #[command(flatten)]
    pub random: RandomBoard,
    /// 2 swaps roles and has a winner, 1 is the original game [default: 2, or as in FILE]
    #[arg(long, value_parser = PossibleValuesParser::new(["1", "2"]).map(|legs| if legs == "1" { Legs::One } else { Legs::Two }))]
    pub legs: Option<Legs>,
    #[command(flatten)]
    pub game: RuleFlag,
    /// Accept moves that change nothing
    #[arg(long, conflicts_with = "follow")]
    pub allow_pass: bool,
    /// Write the game to this file after every move
    #[arg(long, value_name = "OUT")]
    pub record: Option<PathBuf>,
    /// Who plays as player 1
    #[arg(long, value_name = "LEVEL", value_parser = level())]
    pub p1: Option<Level>,
    /// Who plays as player 2
    #[arg(long, value_name = "LEVEL", value_parser = level())]
    pub p2: Option<Level>,
    /// The name of player 1
    #[arg(long, value_name = "NAME")]
    pub name1: Option<String>,
    /// The name of player 2
    #[arg(long, value_name = "NAME")]
    pub name2: Option<String>,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// A board, or a game to solve from its last move on; `-` is standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub case: CaseNumber,
    #[command(flatten)]
    pub game: RuleFlag,
    /// Stop after this long and print the bounds proved [default: none up to 64 cells, else 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The cap on the solver's table
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = value_parser!(u16).range(1..))]
    pub table: u16,
}

fn size(text: &str) -> Result<Size, String> {
    let expected =
        || format!("expected rows x columns, as in 6x8, each from 1 to {}", Size::MAX_SIDE);
    Size::typed(text).ok_or_else(expected)
}

fn deal_number(text: &str) -> Result<u16, String> {
    let expected = || format!("expected a number from 1 to {}", Deal::COUNT);
    text.parse().ok().filter(|number| (1..=Deal::COUNT).contains(number)).ok_or_else(expected)
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name))
        .map(|name| Level::named(&name).unwrap_or_default())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    number
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, as in 2.5")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}

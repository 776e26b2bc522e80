//! `topple solve`: prints the attacker's final score under perfect play, and moves that achieve it.
//! If the search is stopped early, it prints the lower and upper bounds that were proved instead.

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use super::args::{Look, SolveArgs};
use super::input::InputFile;
use super::{Error, environment, print, say};
use crate::domino::Match;
use crate::engine::{self, Bounds, Limits, SOLVABLE_CELLS, Solution};

/// The default time limit for a board that is probably too large to solve.
const LARGE_BOARD_TIME: Duration = Duration::from_secs(10);

pub fn run(args: &SolveArgs, look: Look) -> Result<(), Error> {
    let lang = environment::lang(look);
    let input = InputFile::load(&args.file, args.game.needs(), look)?;
    let index = input.index(args.case)?;
    let game = Match::new(input.game(index)?.record);
    input.say(input.cases.list[index].warnings().chain(&input.remarks(args.case.number.is_some())));
    let position = game.leg(game.last_leg()).position();
    let time = args
        .time_limit
        .or((position.board().size().area() > SOLVABLE_CELLS).then_some(LARGE_BOARD_TIME));
    let deadline = time.and_then(|time| Instant::now().checked_add(time));
    let limits =
        Limits { deadline, table_bytes: usize::from(args.table) << 20, ..Limits::default() };
    // Make Ctrl-C cancel the search, so that the bounds are still printed. If the handler cannot be
    // installed, Ctrl-C just ends the process as usual.
    signal_hook::flag::register(SIGINT, limits.cancel.clone()).ok();

    // indicatif draws nothing unless standard error is a terminal.
    let style =
        ProgressStyle::with_template("{spinner} {elapsed} {msg}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style.tick_chars(r"-\|/ "));
    spinner.enable_steady_tick(Duration::from_millis(200));
    let Solution { bounds, line } = engine::solve(position, limits, |Bounds { low, high }| {
        spinner.set_message(lang.solve_progress(low, high))
    });
    spinner.finish_and_clear();

    let Some(value) = bounds.exact() else {
        say(&lang.solve_stopped(bounds.low, bounds.high));
        return print(|out| writeln!(out, "{}..{}", bounds.low, bounds.high));
    };
    if line.len() < position.moves_left() {
        say(lang.line_cut_short());
    }
    print(|out| {
        writeln!(out, "{value}")?;
        line.iter().try_for_each(|best| writeln!(out, "{best}"))
    })
}

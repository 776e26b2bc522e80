//! The endless puzzles, which are generated on demand at the player's current difficulty level.
//!
//! The level rises and falls with the player's results, which a `Streak` keeps.

use super::task::{Task, Workers};
use crate::domino::{Board, Level, Move, PuzzleLevel, Record, Role, Rule, Seat, Setup, Terms};
use crate::engine::{self, FoundPuzzle, Limits};
use crate::scenario::{Caption, Game, Goal, Notes};
use crate::store::Store;
use crate::store::file::FileError;
use crate::store::streak::Streak;
use crate::words::Lang;

/// A run of generated puzzles. The next puzzle is prepared in the background.
pub struct Endless {
    pub streak: Streak,
    /// The level of the puzzle on the screen. `streak.level()` is the level of the next puzzle, and
    /// may differ once the current puzzle has been counted.
    pub level: PuzzleLevel,
    /// Whether the puzzle on the screen has been added to the streak, as solved or as missed.
    is_counted: bool,
    /// The seed for the next puzzle.
    seed: u64,
    /// The background search for the next puzzle, and the level that the search was started for.
    prepared: Option<(PuzzleLevel, Task<Game>)>,
    workers: Workers,
}

impl Endless {
    pub fn new(streak: Streak, seed: u64, workers: &Workers) -> Self {
        let workers = workers.one_at_a_time();
        Self { streak, level: streak.level(), is_counted: false, seed, prepared: None, workers }
    }

    /// Returns the next puzzle, and starts preparing the one after it. If the background search has
    /// not finished, the puzzle is generated on the calling thread.
    pub fn next_puzzle(&mut self) -> Game {
        self.level = self.streak.level();
        self.is_counted = false;
        let prepared = self.prepared.take().and_then(|(_, mut search)| {
            search.poll();
            search.take_answer()
        });
        let puzzle = prepared.unwrap_or_else(|| generated_puzzle(self.level, self.seed));
        self.seed = self.seed.wrapping_add(1);
        self.prepare();
        puzzle
    }

    /// Starts a background search for a puzzle at the streak's level, unless one has already been
    /// started for that level.
    fn prepare(&mut self) {
        let (level, seed) = (self.streak.level(), self.seed);
        if self.prepared.as_ref().is_none_or(|&(prepared, _)| prepared != level) {
            let find =
                move |limits| Some(as_game(level, engine::find_puzzle(level, seed, &limits)?));
            self.prepared = Some((level, self.workers.spawn(find)));
        }
    }

    /// Adds the puzzle on the screen to the streak, as solved or as missed. Only the first call for
    /// each puzzle has any effect. An error means that the streak could not be saved, although it
    /// has still been updated in memory.
    pub fn count(&mut self, is_solved: bool, store: &Store) -> Result<(), FileError> {
        if std::mem::replace(&mut self.is_counted, true) {
            return Ok(());
        }
        let saved = store.add_to_streak(&mut self.streak, is_solved);
        self.prepare();
        saved
    }
}

/// Generates the puzzle for `level` and `seed`, and returns it as a game that can be saved.
pub fn generated_puzzle(level: PuzzleLevel, seed: u64) -> Game {
    let found = engine::find_puzzle(level, seed, &Limits::default());
    as_game(level, found.expect("nothing ends the search before it finds a puzzle"))
}

fn as_game(level: PuzzleLevel, FoundPuzzle { board, moves, score }: FoundPuzzle) -> Game {
    let in_both =
        |text: &dyn Fn(Lang) -> String| Caption { en: text(Lang::En), ko: text(Lang::Ko) };
    let notes = Notes {
        title: in_both(&|lang| lang.puzzle_of_level(level.number())),
        about: in_both(&|lang| advice(level, lang).into()),
        goal: Some(Goal { role: level.role(), par: score }),
        hides_previews: level == PuzzleLevel::RaiseBeforeLastPush,
        ..Notes::default()
    };
    Game { record: set_up(board, moves, level.role()), notes }
}

/// Builds the game for a puzzle, under the follow rule. `moves` are its "given" moves, which set up
/// the position and cannot be undone. Player one takes `role`, and player two is the computer.
fn set_up(board: Board, moves: Vec<Move>, role: Role) -> Record {
    let first = if role == Role::Attacker { Seat::One } else { Seat::Two };
    let mut terms = Terms { rule: Rule::Follow, first, ..Terms::default() };
    terms.player_mut(Seat::Two).level = Level::Hard;
    let given = moves.len();
    Record::checked(Setup { moves, played: given, given, ..Setup::new(board, terms) })
        .expect("the moves were played on this board")
}

/// The description that is shown with a puzzle of `level`.
fn advice(level: PuzzleLevel, lang: Lang) -> &'static str {
    match level {
        PuzzleLevel::RaiseBeforeLastPush => lang.about_last_raise(),
        PuzzleLevel::DeepPush => lang.about_deep_push(),
        _ if level.role() == Role::Attacker => lang.about_push_puzzle(),
        _ => lang.about_raise_puzzle(),
    }
}

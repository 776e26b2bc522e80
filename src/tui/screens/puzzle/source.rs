//! Where the puzzle screen gets its puzzles from. The source decides how a result is recorded, and
//! what comes after each puzzle.

use crate::scenario::Game;
use crate::session::{Demand, Ending, Endless, Exercise, Puzzle};
use crate::store::Store;
use crate::store::file::FileError;
use crate::store::progress::Solved;
use crate::tui::core::{Context, Next, Place};

pub(super) enum PuzzleSource {
    /// One puzzle from a file. If it is one of the puzzles bundled with topple, `bundled` is its
    /// name, under which the player's progress is stored.
    Single {
        bundled: Option<&'static str>,
    },
    /// Puzzles made from the player's mistakes in a match. `current` indexes the one on the screen.
    Exercises {
        exercises: Vec<Exercise>,
        current: usize,
    },
    Endless(Box<Endless>),
}

impl PuzzleSource {
    pub(super) fn exercise(&self) -> Option<&Exercise> {
        let Self::Exercises { exercises, current } = self else { return None };
        exercises.get(*current)
    }

    /// Starts `game`, an exercise or a generated puzzle from this source. In an exercise, the
    /// player has to find only the first move.
    pub(super) fn start(&self, game: Game, cx: &Context) -> Puzzle {
        let demand = match self {
            Self::Exercises { .. } => Demand::FirstMove,
            Self::Single { .. } | Self::Endless(_) => Demand::EveryMove,
        };
        let goal = game.notes.goal.expect("an exercise and a generated puzzle have a goal");
        Puzzle::new(game, goal, demand, &cx.workers)
    }

    /// Moves on to the next puzzle. Returns `None` if this source has no more.
    pub(super) fn next(&mut self) -> Option<Game> {
        match self {
            Self::Single { .. } => None,
            Self::Exercises { exercises, current } => {
                *current += 1;
                Some(exercises.get(*current)?.puzzle.clone())
            }
            Self::Endless(endless) => Some(endless.next_puzzle()),
        }
    }

    /// Where to go when there are no more puzzles: to the list of lessons after a single puzzle,
    /// and back to the previous screen after the last exercise.
    pub(super) fn leave(&self, cx: &mut Context) -> Next {
        if let Self::Single { .. } = self {
            return Place::Lessons.into();
        }
        cx.tell(cx.lang.exercises_done());
        Next::Back
    }

    /// Records the outcome of `puzzle` as soon as it is certain, and does nothing before then.
    ///
    /// A bundled puzzle is added to the player's progress when it is solved. A generated puzzle is
    /// added to the streak when it ends, or as a miss as soon as a hint is taken. Other puzzles are
    /// not recorded.
    pub(super) fn count(&mut self, puzzle: &Puzzle, store: &Store) -> Result<(), FileError> {
        let is_solved = matches!(puzzle.ending(), Some(Ending::Solved(_)));
        let has_taken_hint = puzzle.has_taken_hint();
        match self {
            Self::Single { bundled: Some(name) } if is_solved => store
                .add_solved(name, if has_taken_hint { Solved::WithHint } else { Solved::Unaided }),
            Self::Endless(endless) if has_taken_hint || puzzle.ending().is_some() => {
                endless.count(is_solved && !has_taken_hint, store)
            }
            _ => Ok(()),
        }
    }
}

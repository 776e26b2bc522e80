//! Where the puzzles on the screen come from, and so what follows each.

use crate::session::{Demand, Exercise, Puzzle};
use crate::tui::core::{Context, Next};

pub(super) enum Series {
    /// The mistakes of a match.
    Exercises { exercises: Vec<Exercise>, current: usize },
}

impl Series {
    pub(super) fn exercise(&self) -> Option<&Exercise> {
        let Self::Exercises { exercises, current } = self;
        exercises.get(*current)
    }

    pub(super) fn current_exercise(&self, cx: &Context) -> Option<Puzzle> {
        let game = self.exercise()?.puzzle.clone();
        let goal = game.notes.goal?;
        Some(Puzzle::new(game, goal, Demand::FirstMove, &cx.workers))
    }

    /// The next puzzle, or if there is none, where to go instead.
    pub(super) fn next(&mut self, cx: &mut Context) -> Result<Puzzle, Next> {
        let Self::Exercises { current, .. } = self;
        *current += 1;
        self.current_exercise(cx).ok_or_else(|| {
            cx.tell(cx.lang.exercises_done());
            Next::Back
        })
    }
}

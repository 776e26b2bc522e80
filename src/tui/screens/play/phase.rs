//! What a game is waiting for, with all that lasts only as long as that does.

use std::time::Instant;

use crate::domino::{Direction, Leg, Match, Move};
use crate::engine::{Advice, Explanation, Opening, Review};
use crate::store::results::Results;
use crate::tui::core::{Thinking, Tone};
use crate::tui::widgets::scene::Lanes;

pub(super) enum Phase {
    /// The screen to come into view.
    New,
    Person(Turn),
    /// The computer, whose move waits until the one before has been seen.
    Computer {
        _thinking: Thinking,
        decided: Option<Move>,
        not_before: Instant,
    },
    /// Enter, before the computer goes on.
    Paused,
    /// Enter, after a leg or the match.
    Ended(Ending),
    /// The verdict on a move in an exercise, which is never made.
    Judging {
        _job: Thinking,
    },
    Judged(Judgement),
}

pub(super) struct Judgement {
    pub explanation: Explanation,
    /// Whether the player has asked for the better move, and whether it is on the board now.
    pub is_revealed: bool,
    pub shows_better: bool,
}

#[derive(Default)]
pub(super) struct Turn {
    /// Whether the attacker has picked a domino.
    pub is_aiming: bool,
    /// What raising the domino under the cursor would hand to the attacker.
    pub opening: Option<Opening>,
    pub hint: Option<Hint>,
    /// In a puzzle, the final score with best play from here.
    pub outlook: Option<u32>,
    pub jobs: Vec<Thinking>,
}

#[derive(Clone, Copy)]
pub(super) enum Hint {
    Pending,
    /// Only the row or the column of the move is shown.
    Line(Advice),
    Move(Advice),
}

impl Hint {
    /// The line along which `best` falls, or for a raise, its row.
    pub(super) fn lanes(best: Move) -> Lanes {
        match best {
            Move::Attack(cell, Direction::North | Direction::South) => {
                Lanes { row: None, col: Some(cell.col), tone: Tone::Good }
            }
            _ => Lanes { row: Some(best.cell().row), col: None, tone: Tone::Good },
        }
    }
}

pub(super) struct Ending {
    /// The leg as its last attack left it.
    pub table: Leg,
    /// When the last move finished showing.
    pub shown_at: Instant,
    /// Until when Enter may be left over from the last move, and so leaves the result alone.
    pub guarded_until: Instant,
    /// Whether confetti may still be falling.
    pub celebrates: bool,
    pub review: Option<Review>,
    pub reviewing: Option<Thinking>,
    /// Whether this ending went into the player's record.
    pub is_counted: bool,
    pub results: Results,
}

impl Phase {
    pub(super) fn turn(&self) -> Option<&Turn> {
        if let Self::Person(turn) = self { Some(turn) } else { None }
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        if let Self::Ended(ending) = self { Some(ending) } else { None }
    }

    /// The leg of `game` that is on the table.
    pub(super) fn table<'a>(&'a self, game: &'a Match) -> &'a Leg {
        self.ending().map_or(game.leg(game.next_leg()), |ending| &ending.table)
    }

    pub(super) fn aim(&mut self, is_aiming: bool) {
        if let Self::Person(turn) = self {
            turn.is_aiming = is_aiming;
        }
    }
}

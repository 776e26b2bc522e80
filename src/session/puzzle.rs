//! A puzzle being solved. A search judges each of the player's moves, and the computer replies with
//! perfect play.
//!
//! The "goal" is a score that the player must reach as the attacker, or hold the attacker to as the
//! defender. The "script" is a queue of moves that are made automatically, such as the computer's
//! reply or the solution. The screen plays them one at a time, so that each can be seen.

use std::collections::VecDeque;
use std::time::Duration;

use super::hint::Hint;
use super::task::{Task, Workers};
use crate::domino::{Match, Move, Position, Seat};
use crate::engine::{self, Advice, Future, Limits, Passing};
use crate::scenario::{Game, Goal, Notes};

/// A puzzle, and the state of the player's attempt at it.
pub struct Puzzle {
    game: Match,
    notes: Notes,
    goal: Goal,
    demand: Demand,
    phase: Phase,
    /// The automatic moves that are still to be played, one at a time. `phase` is already the phase
    /// that applies after the last of them.
    script: VecDeque<Move>,
    /// Whether the search proved the player's last move right or wrong. On a large board, the
    /// search may run out of time first.
    pub is_verdict_proved: bool,
    hint: Hint,
    workers: Workers,
}

/// How much of the solution the player must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    /// Only the first move. If it is right, the rest of the solution is played automatically.
    FirstMove,
    EveryMove,
}

/// What the puzzle is waiting for, or how it ended.
pub enum Phase {
    /// The player is to choose a move, once the script is empty.
    Choosing,
    Searching(Question, Task<Outlook>),
    Ended(Ending),
}

/// The reason why a search was started.
#[derive(Clone, Copy)]
pub enum Question {
    /// To judge this move, which the player has just made, and to find the opponent's reply.
    Judge(Move),
    /// To find the opponent's move, because the puzzle was opened on the opponent's turn.
    Reply,
    /// To find the solution, because the player has asked to see it.
    Answer,
}

/// How an attempt at a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The goal is met, and the attacker's final score is this number.
    Solved(u32),
    /// The player's move `tried` was wrong: after it, perfect play gives the attacker `score`,
    /// which misses the goal. `reply` is the opponent's best reply, unless the leg is over.
    Missed { tried: Move, reply: Option<Move>, score: u32 },
    /// The player asked for the solution. It starts with the move `answer`, and gives the attacker
    /// a final score of `score`.
    Revealed { answer: Move, score: u32 },
    /// The goal could not be met even before the last move, because perfect play gave the attacker
    /// this score. This happens if a file sets an impossible goal, or already holds a wrong move.
    OutOfReach(u32),
}

impl Ending {
    /// Whether the goal was missed. If not, the board shows a solution played to its end.
    pub fn is_failure(self) -> bool {
        match self {
            Self::Missed { .. } | Self::OutOfReach(_) => true,
            Self::Solved(_) | Self::Revealed { .. } => false,
        }
    }
}

/// What a search has found out about a position.
#[derive(Default)]
pub struct Outlook {
    /// Perfect play by both sides to the end of the leg. If the search could not prove that, this
    /// is at most one move that looks good.
    moves: Vec<Move>,
    /// The attacker's final score under perfect play, or `None` if the search could not prove it.
    score: Option<u32>,
    /// The attacker's final score under perfect play from the position before the player's move. It
    /// is `None` if it was not proved or not searched for.
    score_before: Option<u32>,
}

impl Outlook {
    /// Searches `position`, and also `before`, the position before the player's move, if that is
    /// given. Each of those two searches may take as long as `patience`.
    fn find(
        before: Option<&Position>,
        position: &Position,
        passing: Passing,
        patience: Duration,
        limits: Limits,
    ) -> Self {
        let Some(future) = Future::best(position, passing, limits.clone().within(patience)) else {
            let advice = engine::advise(position, passing, limits.for_thinking());
            let moves = advice.map(|advice| advice.best).into_iter().collect();
            return Self { moves, score: None, score_before: None };
        };
        let score_before =
            before.and_then(|before| engine::value(before, passing, limits.within(patience)));
        Self { moves: future.moves, score: Some(future.score), score_before }
    }
}

impl Puzzle {
    /// Opens a puzzle at the position after its given moves (those that set it up), or after any
    /// later moves that the record has played.
    pub fn new(
        Game { record, notes }: Game,
        goal: Goal,
        demand: Demand,
        workers: &Workers,
    ) -> Self {
        let mut game = Match::new(record);
        game.seek(game.played().max(game.record().given()));
        let mut puzzle = Self {
            game,
            notes,
            goal,
            demand,
            phase: Phase::Choosing,
            script: VecDeque::new(),
            is_verdict_proved: false,
            hint: Hint::None,
            workers: workers.clone(),
        };
        puzzle.begin_turn();
        puzzle
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The seat of the player who is solving the puzzle.
    pub fn solver(&self) -> Seat {
        self.game.record().terms().seat(0, self.goal.role)
    }

    /// Whether the player can move now.
    pub fn is_choosing(&self) -> bool {
        matches!(self.phase, Phase::Choosing) && self.script.is_empty()
    }

    /// How the puzzle ended, or `None` if it is still being played. The moves that lead to the
    /// ending may still be waiting in the script.
    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Ended(ending) = self.phase { Some(ending) } else { None }
    }

    /// Makes the player's move, which must be legal, and starts a search to judge it. A move that
    /// ends the leg with the goal met needs no search.
    pub fn play(&mut self, tried: Move) {
        let before = self.game.position().clone();
        self.game.play(tried).expect("the cursor has checked the move");
        let position = self.game.position();
        if position.attacks_left() > 0 || !self.goal.is_met_by(position.score()) {
            self.search(Question::Judge(tried), Some(before));
        } else {
            let outlook = Outlook { score: Some(position.score()), ..Outlook::default() };
            self.hint = Hint::None;
            self.conclude(Question::Judge(tried), outlook);
        }
    }

    pub fn ask_for_hint(&mut self) {
        self.hint.ask(&self.game, &self.workers);
    }

    /// Starts a search for the solution, which is then played out and counts as a hint. If the
    /// puzzle has ended, this first goes back as `take_back` does, for example to undo a wrong
    /// move.
    pub fn show_answer(&mut self) {
        let has_ended = self.ending().is_some();
        if has_ended && !self.take_back() {
            return;
        }
        self.search(Question::Answer, None);
    }

    /// Undoes the player's last move and anything played after it. If the puzzle was solved or its
    /// solution was shown, this goes back to the player's first move instead. Returns `false` if
    /// there is no move of the player's to undo.
    pub fn take_back(&mut self) -> bool {
        let mut earlier = self.game.record().given()..self.game.played();
        let is_own = |&index: &usize| self.game.record().place_of(index).role == self.goal.role;
        // Once the solution has been played out, trying again means restarting the whole puzzle.
        let restarts = self.ending().is_some_and(|ending| !ending.is_failure());
        let Some(index) = (if restarts { earlier.find(is_own) } else { earlier.rfind(is_own) })
        else {
            return false;
        };
        self.game.seek(index);
        self.script.clear();
        self.begin_turn();
        true
    }

    fn begin_turn(&mut self) {
        self.hint = Hint::None;
        let position = self.game.position();
        if position.attacks_left() == 0 {
            self.phase = self.phase_at_end(position.score());
        } else if position.turn() == Some(self.goal.role) {
            self.phase = Phase::Choosing;
        } else {
            self.search(Question::Reply, None);
        }
    }

    /// The final phase for an attacker's score of `score`, when no move of the player's is to blame
    /// for missing the goal.
    fn phase_at_end(&self, score: u32) -> Phase {
        Phase::Ended(if self.goal.is_met_by(score) {
            Ending::Solved(score)
        } else {
            Ending::OutOfReach(score)
        })
    }

    fn search(&mut self, question: Question, before: Option<Position>) {
        self.hint = Hint::None;
        let position = self.game.position().clone();
        let passing = self.game.record().terms().passing();
        let patience = engine::patience(self.game.record());
        let find = move |limits| {
            Some(Outlook::find(before.as_ref(), &position, passing, patience, limits))
        };
        self.phase = Phase::Searching(question, self.workers.spawn(find));
    }

    /// Checks the search for a hint. If it has just found one, counts the hint and returns it.
    pub fn poll_hint(&mut self) -> Option<Advice> {
        let advice = self.hint.poll()?;
        self.count_hint();
        Some(advice)
    }

    fn count_hint(&mut self) {
        let solver = self.solver();
        self.notes.hints[solver] = self.notes.hints[solver].saturating_add(1);
    }

    /// Checks the search that `phase` is waiting for. If the search has just ended, acts on its
    /// result and returns `true`.
    pub fn poll(&mut self) -> bool {
        let Phase::Searching(question, search) = &mut self.phase else { return false };
        if !search.poll() {
            return false;
        }
        let (question, outlook) = (*question, search.take_answer().unwrap_or_default());
        self.conclude(question, outlook);
        true
    }

    /// Sets the script and the next phase from `outlook`, the result of the search for `question`.
    fn conclude(&mut self, question: Question, outlook: Outlook) {
        let Outlook { moves, score, score_before } = outlook;
        let reply = moves.first().copied();
        let misses_goal = |&score: &u32| !self.goal.is_met_by(score);
        let hopeless = score_before.filter(misses_goal);
        let (script, phase) = match (question, score) {
            _ if let Some(score) = hopeless => {
                (Vec::new(), Phase::Ended(Ending::OutOfReach(score)))
            }
            (Question::Judge(tried), _) if let Some(score) = score.filter(misses_goal) => {
                (Vec::from_iter(reply), Phase::Ended(Ending::Missed { tried, reply, score }))
            }
            (Question::Judge(_), Some(score)) if self.demand == Demand::FirstMove => {
                (moves, self.phase_at_end(score))
            }
            (Question::Answer, Some(score)) if let Some(answer) = reply => {
                self.count_hint();
                (moves, Phase::Ended(Ending::Revealed { answer, score }))
            }
            // Only this one move is being tested, so if the search could not judge it, the move is
            // undone and the player chooses again.
            (Question::Judge(_), None) if self.demand == Demand::FirstMove => {
                self.game.seek(self.game.played() - 1);
                (Vec::new(), Phase::Choosing)
            }
            (Question::Answer, _) => (Vec::new(), Phase::Choosing),
            (Question::Judge(_) | Question::Reply, _) => {
                (Vec::from_iter(reply), self.phase_after(reply))
            }
        };
        self.is_verdict_proved = matches!(question, Question::Judge(_)) && score.is_some();
        (self.script, self.phase) = (script.into(), phase);
    }

    /// The phase that applies once the opponent has played `reply`, when the player has made no
    /// move that is known to be wrong.
    fn phase_after(&self, reply: Option<Move>) -> Phase {
        let after = reply.and_then(|reply| self.game.position().after(reply));
        let position = after.as_ref().unwrap_or(self.game.position());
        if position.attacks_left() == 0 {
            self.phase_at_end(position.score())
        } else {
            Phase::Choosing
        }
    }

    /// The game in the form in which it is saved. This includes the moves still waiting in the
    /// script, and the defender's last raise if nothing else is left of the leg.
    pub fn to_game(&self) -> Game {
        let mut game = self.game.clone();
        for &next in &self.script {
            game.play(next).expect("the engine's moves are legal");
        }
        game.make_last_raise_if_next();
        Game { record: game.record().clone(), notes: self.notes.clone() }
    }

    pub fn has_taken_hint(&self) -> bool {
        self.notes.hints[self.solver()] > 0
    }

    pub fn has_script(&self) -> bool {
        !self.script.is_empty()
    }

    /// Plays the next move of the script. Returns `false` if the script was empty.
    pub fn advance(&mut self) -> bool {
        let Some(next) = self.script.pop_front() else { return false };
        self.game.play(next).expect("the engine's moves are legal");
        true
    }
}

//! A puzzle being solved: each move of the player is judged, and answered with perfect play.

use std::collections::VecDeque;
use std::time::Duration;

use super::hint::Hint;
use super::task::{Task, Workers};
use crate::domino::{Match, Move, Position, Seat};
use crate::engine::{self, Advice, Future, Limits, Passing};
use crate::scenario::{Game, Goal, Notes};

pub struct Puzzle {
    game: Match,
    notes: Notes,
    goal: Goal,
    demand: Demand,
    phase: Phase,
    /// The moves that are still to be shown, one at a time, before `phase` begins.
    script: VecDeque<Move>,
    /// Whether the search proved its verdict on the player's last move. On a large board it may not.
    pub is_verdict_proved: bool,
    hint: Hint,
    workers: Workers,
}

/// How much of the solution the player must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    /// The first move. The rest of the best line is then played for them.
    FirstMove,
    EveryMove,
}

pub enum Phase {
    Choosing,
    Searching(Question, Task<Outlook>),
    Ended(Ending),
}

/// What a search is for.
#[derive(Clone, Copy)]
pub enum Question {
    /// The player has just made this move, which may be wrong.
    Judge(Move),
    /// The puzzle opened on the opponent's turn.
    Reply,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// After the move `tried`, perfect play gives the attacker this `score`, which misses the goal.
    Missed {
        tried: Move,
        reply: Option<Move>,
        score: u32,
    },
    /// The player asked for the answer, which gives the attacker this `score`.
    Revealed {
        answer: Move,
        score: u32,
    },
    /// The goal was out of reach before the last move, as perfect play gave the attacker this score.
    /// A file may set such a goal, or be opened after a wrong move.
    OutOfReach(u32),
}

/// What a search has found out about a position.
#[derive(Default)]
pub struct Outlook {
    /// Perfect play to the end of the leg, or if that is not proved, just a move that looks good.
    moves: Vec<Move>,
    /// The attacker's final score, if that is proved.
    score: Option<u32>,
    /// The same for the position before the player's move.
    score_before: Option<u32>,
}

impl Outlook {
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
    /// Starts after the moves that set the puzzle up, and after any that the player has made since.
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

    pub fn is_choosing(&self) -> bool {
        matches!(self.phase, Phase::Choosing) && self.script.is_empty()
    }

    /// How the puzzle has ended. The moves that show this may still be in the script.
    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Ended(ending) = self.phase { Some(ending) } else { None }
    }

    /// Makes the player's move, which must be legal, and starts to judge it.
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

    /// Takes back a wrong try, and plays the best line. This counts as a hint.
    pub fn show_answer(&mut self) {
        let has_ended = self.ending().is_some();
        if has_ended && !self.take_back() {
            return;
        }
        self.search(Question::Answer, None);
    }

    /// Goes back to the player's last turn. Returns false if they have made no move.
    pub fn take_back(&mut self) -> bool {
        let mut earlier = self.game.record().given()..self.game.played();
        let is_own = |&index: &usize| self.game.record().place_of(index).role == self.goal.role;
        // Once the answer has been played out, it is the whole puzzle that is tried again.
        let restarts = matches!(self.ending(), Some(Ending::Solved | Ending::Revealed { .. }));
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

    fn phase_at_end(&self, score: u32) -> Phase {
        Phase::Ended(if self.goal.is_met_by(score) {
            Ending::Solved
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

    /// Collects a hint that has just been found.
    pub fn poll_hint(&mut self) -> Option<Advice> {
        let advice = self.hint.poll()?;
        self.count_hint();
        Some(advice)
    }

    fn count_hint(&mut self) {
        let solver = self.solver();
        self.notes.hints[solver] = self.notes.hints[solver].saturating_add(1);
    }

    /// Collects the search for a verdict, a reply or the answer. Returns true if it has just ended.
    pub fn poll(&mut self) -> bool {
        let Phase::Searching(question, search) = &mut self.phase else { return false };
        if !search.poll() {
            return false;
        }
        let (question, outlook) = (*question, search.take_answer().unwrap_or_default());
        self.conclude(question, outlook);
        true
    }

    /// Decides from `outlook` which moves are shown next, and which phase follows them.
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
            // An exercise is about this one move, so without a verdict the move is taken back.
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

    /// The phase that follows the opponent's `reply` to a right move.
    fn phase_after(&self, reply: Option<Move>) -> Phase {
        let after = reply.and_then(|reply| self.game.position().after(reply));
        let position = after.as_ref().unwrap_or(self.game.position());
        if position.attacks_left() == 0 {
            self.phase_at_end(position.score())
        } else {
            Phase::Choosing
        }
    }

    /// The game as a file would hold it, with the moves that are still in the script.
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

    /// Makes the next move of the script, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(next) = self.script.pop_front() else { return false };
        self.game.play(next).expect("the engine's moves are legal");
        true
    }
}

//! A match in progress: making, undoing and saving moves, and whose turn comes next.

use std::time::{Duration, Instant};

use super::document::Document;
use super::hint::Hint;
use super::pars::Pars;
use super::task::{Task, Workers};
use crate::domino::{Cell, Direction, IllegalMove, Leg, Level, Match, Move, Record, Role, Seat};
use crate::engine::{self, Advice};
use crate::scenario::{Deal, Game, Notes, Series};
use crate::store::Store;

/// How long a move stays on the board before the computer answers it.
const PAUSE: Duration = Duration::from_millis(450);

pub struct Session {
    game: Match,
    notes: Notes,
    pub document: Document,
    deal: Option<Deal>,
    turn: Turn,
    hint: Hint,
    pars: Pars,
    /// When the last move has been, or will have been, shown in full.
    shown_at: Option<Instant>,
    workers: Workers,
    /// Runs the computer's search for its move.
    turn_worker: Workers,
}

pub enum Turn {
    Person,
    Computer(Task<Move>),
    /// The computer waits until it is told to go on.
    Paused,
    LegOver {
        /// The leg as its last attack left it.
        leg: Box<Leg>,
        /// Whether a move has just ended it, as opposed to redo or opening a file.
        by_move: bool,
    },
}

impl Session {
    pub fn new(game: Game, document: Document, store: &Store, workers: &Workers) -> Self {
        let Game { record, notes } = game;
        let mut game = Match::new(record);
        game.seek(game.played().max(game.record().given()));
        let mut session = Self {
            deal: Deal::of(game.record()),
            game,
            notes,
            document,
            turn: Turn::Paused,
            hint: Hint::None,
            pars: Pars::default(),
            shown_at: None,
            workers: workers.clone(),
            turn_worker: workers.one_at_a_time(),
        };
        // A new match in a series is saved at once, for the sake of the tally.
        let is_new = session.game.known() == 0 && session.document.source.is_none();
        if is_new && session.notes.series != Series::default() {
            session.autosave(store);
        }
        session.advance(false);
        session
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn record(&self) -> &Record {
        self.game.record()
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn par(&self, leg: usize) -> Option<u32> {
        self.pars.of_leg(leg)
    }

    pub fn mover(&self) -> Seat {
        self.game.seat_of(self.game.played())
    }

    pub fn is_leg_over(&self) -> bool {
        matches!(self.turn, Turn::LegOver { .. })
    }

    /// The number of the leg that is on the board.
    pub fn leg_number(&self) -> usize {
        if self.is_leg_over() { self.game.last_leg() } else { self.game.next_leg() }
    }

    pub fn leg(&self) -> &Leg {
        match &self.turn {
            Turn::LegOver { leg, .. } => leg,
            _ => self.game.leg(self.game.next_leg()),
        }
    }

    /// The game as a file would hold it.
    pub fn to_game(&self) -> Game {
        Game { record: self.record().clone(), notes: self.notes.clone() }
    }

    pub(super) fn level_of(&self, index: usize) -> Level {
        self.record().terms().player(self.game.seat_of(index)).level
    }

    fn has_person(&self) -> bool {
        self.record().terms().has_person()
    }

    /// Whether undo and redo stop before the move with this index. They stop at each choice of a
    /// person, or at each choice at all if only computers play.
    fn is_stop(&self, index: usize) -> bool {
        let Some(chooser) = self.game.chooser_of(index) else { return false };
        self.record().terms().player(chooser).level == Level::Human || !self.has_person()
    }

    /// Makes a move for whoever is to move.
    pub fn play(&mut self, played: Move, store: &Store) -> Result<(), IllegalMove> {
        self.game.play(played)?;
        self.advance(true);
        self.autosave(store);
        Ok(())
    }

    /// Plays out a lock on the domino at `cell`: it is raised and falls alone in each round that is left.
    pub fn finish_lock(&mut self, cell: Cell, store: &Store) {
        let leg = self.game.next_leg();
        while self.game.next_leg() == leg
            && let Some(role) = self.game.position().turn()
        {
            let next = match role {
                Role::Attacker => Move::Attack(cell, Direction::East),
                Role::Defender => Move::Raise(cell),
            };
            self.game.play(next).expect("a lock allows these moves");
        }
        self.advance(true);
        self.autosave(store);
    }

    /// Goes back to a person's last turn, or by one move if only computers play, if it can.
    pub fn undo(&mut self, store: &Store) -> bool {
        let mut earlier = self.record().given()..self.game.played();
        let Some(index) = earlier.rfind(|&index| self.is_stop(index)) else { return false };
        self.notes.has_undone = true;
        self.game.seek(index);
        self.begin_turn();
        self.pause();
        self.autosave(store);
        true
    }

    pub fn redo(&mut self, store: &Store) -> bool {
        let known = self.game.known();
        if self.game.played() == known {
            return false;
        }
        let was_paused = matches!(self.turn, Turn::Paused);
        let stop = (self.game.played() + 1..known).find(|&index| self.is_stop(index));
        self.game.seek(stop.unwrap_or(known));
        self.advance(false);
        if was_paused {
            self.pause();
        }
        self.autosave(store);
        true
    }

    /// Stops two computers in the middle of a leg. Returns false if a person is playing.
    pub fn pause(&mut self) -> bool {
        if !self.has_person() && !self.is_leg_over() {
            self.turn = Turn::Paused;
        }
        !self.has_person()
    }

    /// Gives a finished game of one leg a second, with the roles swapped.
    pub fn add_return_leg(&mut self, store: &Store) {
        self.game = Match::new(self.record().clone().with_return_leg());
        self.deal = None;
        self.begin_turn();
        self.autosave(store);
    }

    /// Ends the leg if the moves so far do, and otherwise begins the next turn.
    fn advance(&mut self, by_move: bool) {
        let Some(leg) = self.game.end_leg_if_over() else {
            self.begin_turn();
            return;
        };
        self.turn = Turn::LegOver { leg: leg.into(), by_move };
        self.hint = Hint::None;
        self.search_for_pars();
    }

    /// Begins the turn of whoever is to move. This also starts the second leg, and ends a pause.
    pub fn begin_turn(&mut self) {
        self.hint = Hint::None;
        self.shown_at = None;
        let level = self.level_of(self.game.played());
        if level == Level::Human {
            self.turn = Turn::Person;
            self.search_for_pars();
        } else {
            let position = self.game.position().clone();
            let passing = self.record().terms().passing();
            let seed = self.record().terms().seed.wrapping_add(self.mover() as u64);
            self.turn = Turn::Computer(self.turn_worker.spawn(move |limits| {
                engine::choose(level, &position, passing, seed, limits.for_thinking())
            }));
        }
    }

    fn search_for_pars(&mut self) {
        self.pars.search(self.game.record(), &self.workers);
    }

    pub fn ask_for_hint(&mut self) {
        self.hint.ask(&self.game, &self.workers);
    }

    /// Collects what the background searches have found. Returns a hint that has just come.
    pub fn poll(&mut self, store: &Store) -> Option<Advice> {
        self.pars.poll();
        if let Turn::Computer(thinking) = &mut self.turn
            && thinking.poll()
        {
            if thinking.answer().is_none() {
                self.turn = Turn::Paused;
            }
            // The search for par starts late, so that it takes no time from the computer.
            self.search_for_pars();
        }
        let advice = self.hint.poll()?;
        let mover = self.mover();
        self.notes.hints[mover] = self.notes.hints[mover].saturating_add(1);
        if self.game.known() > self.record().given() {
            self.autosave(store);
        }
        Some(advice)
    }

    /// Notes when the last move's animation ends. The computer pauses from then on.
    pub fn show_until(&mut self, shown_at: Instant) {
        self.shown_at = Some(shown_at);
    }

    /// When the match goes on by itself: with the computer's move, or with two computers' next leg.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        let after = |pause| self.shown_at.map_or(now, |shown_at| shown_at + pause);
        match &self.turn {
            Turn::Computer(thinking) if thinking.answer().is_some() => Some(after(PAUSE)),
            Turn::LegOver { .. } if !self.has_person() && !self.record().is_finished() => {
                Some(after(PAUSE * 4))
            }
            _ => None,
        }
    }

    /// Makes the computer's move if that is due, and returns whether it did.
    pub fn tick(&mut self, now: Instant, store: &Store) -> bool {
        let is_due = self.due(now).is_some_and(|due| due <= now);
        match &self.turn {
            Turn::Computer(thinking) if is_due && let Some(&chosen) = thinking.answer() => {
                self.play(chosen, store).expect("the computer's moves are legal");
                true
            }
            _ => false,
        }
    }

    /// Notes that the match is in the player's record, so that it is never counted again.
    pub(super) fn mark_counted(&mut self, store: &Store) {
        self.notes.is_counted = true;
        self.autosave(store);
    }

    fn autosave(&mut self, store: &Store) {
        if self.game.known() > 0 {
            self.notes.ensure_match_id();
        }
        self.document.change(self.to_game().into(), store);
    }
}

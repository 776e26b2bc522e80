//! A match in progress: making, undoing and autosaving moves, and deciding whose turn is next.
//!
//! A leg is the rounds played on one board, and a match has two legs with the roles swapped.

use std::time::{Duration, Instant};

use super::document::Document;
use super::hint::Hint;
use super::pars::Pars;
use super::task::{Task, Workers};
use crate::domino::{Cell, Direction, IllegalMove, Leg, Level, Match, Move, Record, Role, Seat};
use crate::engine::{self, Advice};
use crate::scenario::{Deal, Game, Notes, Series};
use crate::store::Store;

/// How long the computer waits before replying, counted from the end of the last move's animation.
pub const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(450);

/// A domino game being played, with its hints, its autosave and the computer's searches.
pub struct Session {
    game: Match,
    notes: Notes,
    pub document: Document,
    /// The deal (a numbered pair of boards) that is being played, or `None` for any other boards.
    deal: Option<Deal>,
    turn: Turn,
    hint: Hint,
    pars: Pars,
    /// When the animation of the last move ends, which may be in the future. With `None`, the
    /// computer moves without a pause.
    shown_at: Option<Instant>,
    workers: Workers,
    /// Runs the computer's searches for its moves, one at a time.
    turn_worker: Workers,
}

/// What the session is waiting for.
pub enum Turn {
    Person,
    /// The computer is searching for its move, or has found it and is waiting until it is due.
    Computer(Task<Move>),
    /// The computer does not move until `begin_turn` is called. Either a game between two computers
    /// was paused, or the computer's search ended without a move.
    Paused,
    LegOver {
        /// The leg as the players left it. In a match of two legs, that is just after the last
        /// attack, without the final raise that the game makes automatically.
        leg: Box<Leg>,
        /// `true` if the leg was ended by playing a move, and `false` if its end was reached by a
        /// redo or by opening a file.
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
        // A game is normally not autosaved before its first move. A new match in a series is saved
        // at once, so that the tally of the earlier matches is not lost.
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

    /// The attacker's score in `leg` under perfect play, or `None` if that has not been proved.
    pub fn par(&self, leg: usize) -> Option<u32> {
        self.pars.of_leg(leg)
    }

    /// The player whose turn it is.
    pub fn mover(&self) -> Seat {
        self.game.seat_of(self.game.played())
    }

    pub fn is_leg_over(&self) -> bool {
        matches!(self.turn, Turn::LegOver { .. })
    }

    /// The index, from 0, of the leg on the board. A finished leg stays on the board until the next
    /// leg is begun.
    pub fn leg_number(&self) -> usize {
        if self.is_leg_over() { self.game.last_leg() } else { self.game.next_leg() }
    }

    pub fn leg(&self) -> &Leg {
        match &self.turn {
            Turn::LegOver { leg, .. } => leg,
            _ => self.game.leg(self.game.next_leg()),
        }
    }

    /// The game with its notes, in the form in which it is saved.
    pub fn to_game(&self) -> Game {
        Game { record: self.record().clone(), notes: self.notes.clone() }
    }

    /// The level (human or a computer level) of the player who makes the move at `index`.
    pub(super) fn level_of(&self, index: usize) -> Level {
        self.record().terms().player(self.game.seat_of(index)).level
    }

    fn has_person(&self) -> bool {
        self.record().terms().has_person()
    }

    /// Whether undo and redo stop at the position before the move at `index`. They stop before each
    /// move that a person chooses or, if only computers play, before each move that a computer
    /// chooses. They never stop before the automatic raise that ends a leg.
    fn is_stop(&self, index: usize) -> bool {
        let Some(chooser) = self.game.chooser_of(index) else { return false };
        self.record().terms().player(chooser).level == Level::Human || !self.has_person()
    }

    /// Makes a move for the player whose turn it is, then begins the next turn or ends the leg, and
    /// autosaves.
    pub fn play(&mut self, played: Move, store: &Store) -> Result<(), IllegalMove> {
        self.game.play(played)?;
        self.advance(true);
        self.autosave(store);
        Ok(())
    }

    /// Plays the rest of the leg in a "lock" on the domino at `cell`.
    ///
    /// A lock arises under the follow rule, when the raised domino is the only one standing in its
    /// row and column. The attacker must push that domino, it falls alone, and the defender raises
    /// it again, in every remaining round.
    pub fn play_out_lock(&mut self, cell: Cell, store: &Store) {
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

    /// Goes back to the last turn of a person. If only computers play, goes back one move and
    /// pauses. Returns `false` if there is nothing to undo.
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

    /// Replays undone moves up to the next position where undo would stop, or to the last of them.
    /// Returns `false` if there is nothing to redo.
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

    /// Pauses a game between two computers, unless its leg is over. Returns `false`, and does
    /// nothing, if a person is playing.
    pub fn pause(&mut self) -> bool {
        if !self.has_person() && !self.is_leg_over() {
            self.turn = Turn::Paused;
        }
        !self.has_person()
    }

    /// Turns a finished game of one leg into a match, by adding a second leg with the roles
    /// swapped.
    pub fn add_return_leg(&mut self, store: &Store) {
        self.game = Match::new(self.record().clone().with_return_leg());
        self.deal = None;
        self.begin_turn();
        self.autosave(store);
    }

    /// Ends the leg if the players have no move left to choose in it, and otherwise begins the next
    /// turn. `by_move` is stored in `Turn::LegOver`.
    fn advance(&mut self, by_move: bool) {
        let Some(leg) = self.game.end_leg_if_over() else {
            self.begin_turn();
            return;
        };
        self.turn = Turn::LegOver { leg: leg.into(), by_move };
        self.hint = Hint::None;
        self.search_for_pars();
    }

    /// Begins the turn of the player who is to move, which for a computer starts its search.
    /// Callers also use this to start the second leg and to resume after a pause.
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

    /// Collects the results of the background searches for par, the computer's move and a hint. If
    /// a hint has just been found, counts it for the player to move and returns it.
    pub fn poll(&mut self, store: &Store) -> Option<Advice> {
        self.pars.poll();
        if let Turn::Computer(thinking) = &mut self.turn
            && thinking.poll()
        {
            if thinking.answer().is_none() {
                self.turn = Turn::Paused;
            }
            // The search for par starts only after the computer has finished thinking, so that it
            // does not compete with that search for processor time.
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

    /// Notes when the last move's animation ends. The computer's pause is counted from that time.
    pub fn show_until(&mut self, shown_at: Instant) {
        self.shown_at = Some(shown_at);
    }

    /// When the match should next continue without a key press: either the computer plays the move
    /// that it has found, or a match between two computers starts its second leg. Returns `None` if
    /// neither is pending.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        let after = |pause| self.shown_at.map_or(now, |shown_at| shown_at + pause);
        match &self.turn {
            Turn::Computer(thinking) if thinking.answer().is_some() => {
                Some(after(PAUSE_BEFORE_REPLY))
            }
            Turn::LegOver { .. } if !self.has_person() && !self.record().is_finished() => {
                Some(after(PAUSE_BEFORE_REPLY * 4))
            }
            _ => None,
        }
    }

    /// Plays the computer's move if it has been found and the pause is over. Returns whether a move
    /// was played.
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

    /// Marks the match as added to the player's record, and autosaves, so that the match is never
    /// counted again.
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

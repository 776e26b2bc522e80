//! How a match moves on: making, undoing and saving moves, and whose turn comes next.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Phase, Play};
use crate::domino::{Level, Move, Record, Role, Terms};
use crate::scenario::{Game, bundled};
use crate::store::file::shown;
use crate::tui::effect::Effect;
use crate::tui::jobs::Job;
use crate::tui::screen::{Context, Place, Request};

/// How long a move stays on the table before the computer answers it.
const PAUSE: Duration = Duration::from_millis(450);

impl Play {
    fn level_of(&self, index: usize) -> Level {
        self.record().terms().player(self.game.seat_of(index)).level
    }

    fn has_person(&self) -> bool {
        self.record().terms().players.iter().any(|player| player.level == Level::Human)
    }

    /// Whether undo and redo stop before the move with this number.
    fn is_stop(&self, index: usize) -> bool {
        self.level_of(index) == Level::Human || !self.has_person()
    }

    /// The moves that were made before the players sat down.
    pub(super) fn given(&self) -> usize {
        self.notes.goal.map_or(0, |goal| goal.given)
    }

    /// Whether the game ended in a way that is worth confetti.
    pub(super) fn is_won(&self) -> bool {
        let won = self.notes.goal.map_or(self.game.leader().is_some(), |goal| {
            goal.is_met_by(self.game.position().score())
        });
        won && self.record().is_finished()
    }

    /// Makes a move for whoever is to move, or says why not.
    pub(super) fn make(&mut self, played: Move, cx: &mut Context) {
        if self.game.play(played).is_err() {
            self.view.focus(played.cell());
            return cx.warn(match played.role() {
                Role::Attacker => cx.lang.already_down(played.cell()),
                Role::Defender => cx.lang.already_standing(played.cell()),
            });
        }
        self.after_moving(true, cx);
        if self.is_won() {
            self.celebrating = cx.settings.animation;
            if let Some(name) = bundled::puzzle_name(&self.snapshot()) {
                cx.effect(Effect::SaveSolved(name));
            }
        }
    }

    /// Goes back to a person's last turn, or by one move if only computers play.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        let earlier = (self.given()..self.game.played()).rev().find(|&index| self.is_stop(index));
        let Some(index) = earlier else { return cx.tell(cx.lang.nothing_to_undo()) };
        self.game.seek(index);
        self.after_moving(false, cx);
        self.view.focus(self.record().moves[index].cell());
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let (played, known) = (self.game.played(), self.game.known());
        if played == known {
            return cx.tell(cx.lang.nothing_to_redo());
        }
        let later = (played + 1..known).find(|&index| self.is_stop(index));
        self.game.seek(later.unwrap_or(known));
        self.after_moving(true, cx);
    }

    fn after_moving(&mut self, forward: bool, cx: &mut Context) {
        let was_paused = self.phase == Phase::Paused;
        self.begin_turn(forward, cx);
        if let Some(step) = self.game.leg(self.leg()).last_step().filter(|_| forward) {
            self.view.follow(step, None, cx);
        }
        if self.phase == Phase::Thinking && !self.has_person() && (was_paused || !forward) {
            self.pause_or_resume(cx);
        }
        self.shown_at = Some(self.view.falls_until(cx.now).unwrap_or(cx.now));
        cx.effect(Effect::Autosave(self.snapshot()));
        if let Some(path) = &self.record_to {
            cx.effect(Effect::Record(path.clone(), self.snapshot().into()));
        }
    }

    /// Works out what to wait for now. Whatever was being thought about is stale.
    pub(super) fn begin_turn(&mut self, stop_between_legs: bool, cx: &mut Context) {
        let level = self.level_of(self.game.played());
        self.phase = match level {
            _ if self.record().is_finished() => Phase::Over,
            _ if stop_between_legs && self.game.is_between_legs() => Phase::HandOver,
            Level::Human => Phase::Choosing,
            _ => Phase::Thinking,
        };
        let seed =
            self.record().terms().seed.wrapping_add(self.game.seat_of(self.game.played()) as u64);
        let job = (self.phase == Phase::Thinking)
            .then(|| Job::Move(level, self.game.position().clone(), seed));
        cx.ask(Request::Think(job));
        self.hint = None;
        self.view.update(self.game.leg(self.leg()).position());
    }

    /// When the game goes on by itself.
    pub(super) fn acts_at(&self, now: Instant) -> Option<Instant> {
        let pause = match self.phase {
            Phase::Decided(_) => PAUSE,
            Phase::HandOver if !self.has_person() => PAUSE * 4,
            _ => return None,
        };
        Some(self.shown_at.map_or(now, |shown| shown + pause))
    }

    pub(super) fn pause_or_resume(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Paused => self.begin_turn(false, cx),
            _ if self.has_person() => cx.tell(cx.lang.wait_for_computer()),
            _ => {
                self.phase = Phase::Paused;
                cx.ask(Request::Think(None));
            }
        }
    }

    /// Enter on a banner: the second leg, the next puzzle, another try, or a rematch.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if self.phase == Phase::HandOver {
            self.begin_turn(false, cx);
            self.view.focus(self.cursor);
        } else if self.notes.goal.is_none() {
            let terms = Terms {
                first: self.record().terms().first.other(),
                ..self.record().terms().clone()
            };
            cx.go(Place::Play(Game {
                record: Record::new(self.record().board().clone(), terms),
                notes: self.notes.clone(),
            }));
            if let Some(path) = &self.record_to {
                cx.tell(cx.lang.recording_kept(shown(path)));
            }
        } else if self.is_won() {
            cx.effect(Effect::ListPuzzles);
        } else {
            self.game.seek(self.given());
            self.after_moving(false, cx);
        }
    }

    pub(super) fn start_recording(&mut self, path: PathBuf, cx: &mut Context) {
        cx.effect(Effect::Record(path.clone(), self.snapshot().into()));
        self.record_to = Some(path);
    }
}

//! How a match moves on: making, undoing and saving moves, and whose turn comes next.

use std::time::{Duration, Instant};

use super::aids::Aids;
use super::ending::GUARD;
use super::{Phase, Play};
use crate::domino::{Cross, Leg, Level, Move, Role};
use crate::engine::{self, Limits};
use crate::scenario::bundled;
use crate::store::file::shown;
use crate::store::recording::Recording;
use crate::tui::context::Context;
use crate::tui::dialogs::confirm;
use crate::tui::effect::Effect;
use crate::tui::history::Travel;

/// How long a move stays on the table before the computer answers it.
const PAUSE: Duration = Duration::from_millis(450);

impl Play {
    fn level_of(&self, index: usize) -> Level {
        self.record().terms().player(self.game.seat_of(index)).level
    }

    fn has_person(&self) -> bool {
        self.record().terms().has_person()
    }

    /// Whether undo and redo stop before the move with this number.
    fn is_stop(&self, index: usize) -> bool {
        !self.record().is_idle(index)
            && (self.level_of(index) == Level::Human || !self.has_person())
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
            return self.refuse(played, cx);
        }
        self.after_moving(Travel::Redo, cx);
        if self.is_won() {
            self.celebrating = cx.settings.animation;
            if let Some(name) = bundled::puzzle_name(&self.snapshot()) {
                cx.effect(Effect::SaveSolved(name));
            }
        }
    }

    /// Says why a move cannot be made.
    pub(super) fn refuse(&mut self, played: Move, cx: &mut Context) {
        let cell = played.cell();
        self.view.focus(cell);
        cx.warn(match (played.role(), self.game.position().cross()) {
            (_, Some(cross @ Cross { raised })) if !cross.contains(cell) => {
                cx.lang.off_cross(cell, raised, raised.row + 1, raised.col + 1)
            }
            (Role::Attacker, _) => cx.lang.already_down(cell),
            (Role::Defender, _) => cx.lang.already_standing(cell),
        });
    }

    /// Goes back to a person's last turn, or by one move if only computers play.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        let earlier =
            (self.record().given()..self.game.played()).rev().find(|&index| self.is_stop(index));
        let Some(index) = earlier else { return cx.tell(cx.lang.nothing_to_undo()) };
        self.game.seek(index);
        self.after_moving(Travel::Undo, cx);
        self.view.focus(self.record().undone()[0].cell());
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let (played, known) = (self.game.played(), self.game.known());
        if played == known {
            return cx.tell(cx.lang.nothing_to_redo());
        }
        let later = (played + 1..known).find(|&index| self.is_stop(index));
        self.game.seek(later.unwrap_or(known));
        self.after_moving(Travel::Redo, cx);
    }

    pub(super) fn after_moving(&mut self, way: Travel, cx: &mut Context) {
        let (was_paused, forward) = (self.phase == Phase::Paused, way == Travel::Redo);
        self.move_on(way, cx);
        if forward {
            let table = self.ended_leg.as_ref().unwrap_or(self.game.leg(self.leg()));
            self.view.follow(table, None, cx);
        }
        if self.phase == Phase::Thinking && !self.has_person() && (was_paused || !forward) {
            self.pause_or_resume(cx);
        }
        let shown_at = self.view.falls_until(cx.now).unwrap_or(cx.now);
        self.shown_at = Some(shown_at);
        self.guarded_until = (self.phase == Phase::Over).then(|| shown_at + GUARD);
        self.save(cx);
    }

    /// Goes to whatever the moves so far call for.
    pub(super) fn move_on(&mut self, way: Travel, cx: &mut Context) {
        self.game.skip_idle_move();
        if way == Travel::Redo && self.game.is_between_legs() {
            self.wait_for(Phase::HandOver, cx);
        } else {
            self.begin_turn(cx);
        }
    }

    /// Whatever was being thought about is stale.
    fn wait_for(&mut self, phase: Phase, cx: &mut Context) {
        (self.phase, self.aids, self.thinking) = (phase, Aids::default(), None);
        let ends_idly = matches!(phase, Phase::HandOver | Phase::Over)
            && self.record().is_idle(self.game.played() - 1);
        self.ended_leg = ends_idly.then(|| self.game.leg(self.leg()).clone());
        self.ended_leg.as_mut().map(Leg::undo);
        let table = self.ended_leg.as_ref().unwrap_or(self.game.leg(self.leg()));
        self.view.update(table.position());
        (self.guarded_until, self.celebrating) = (None, false);
        if phase == Phase::Choosing {
            self.find_footing();
        }
        self.look_ahead();
        self.analysis.forget_position();
        self.analyse(cx);
    }

    pub(super) fn begin_turn(&mut self, cx: &mut Context) {
        let (level, terms) = (self.level_of(self.game.played()), self.record().terms());
        let seed = terms.seed.wrapping_add(self.game.seat_of(self.game.played()) as u64);
        let (position, passing) = (self.game.position().clone(), terms.passing());
        let work = move |limits: Limits| {
            engine::choose(level, &position, passing, seed, limits.for_thinking())
        };
        let phase = match level {
            _ if self.record().is_finished() => Phase::Over,
            Level::Human => Phase::Choosing,
            _ => Phase::Thinking,
        };
        self.wait_for(phase, cx);
        self.thinking = (self.phase == Phase::Thinking).then(|| {
            cx.think(work, |play: &mut Self, chosen, cx| {
                play.phase = chosen.map_or(Phase::Paused, Phase::Decided);
                play.analyse(cx);
            })
        });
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
            Phase::Paused => self.begin_turn(cx),
            _ if self.has_person() => cx.tell(cx.lang.wait_for_computer()),
            _ => {
                (self.phase, self.thinking) = (Phase::Paused, None);
            }
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        let recording = self.recording.as_ref().map(|recording| recording.path.clone());
        cx.effect(Effect::Autosave(self.autosave.clone(), self.snapshot(), recording));
        self.write_recording(cx);
    }

    /// Writes the recording, or first asks whether it may.
    pub(super) fn write_recording(&mut self, cx: &mut Context) {
        if let Some(Recording { path, .. }) = self.recording.take_if(|recording| recording.occupied)
        {
            let question = cx.lang.replace_file(shown(&path));
            let agreed = cx.reply(|play: &mut Self, (), cx| {
                play.recording = Some(Recording { path, occupied: false });
                play.write_recording(cx);
            });
            confirm::ask(question, agreed, cx);
        } else if let Some(Recording { path, .. }) = &self.recording {
            cx.effect(Effect::Record(path.clone(), self.snapshot().into()));
        }
    }
}

//! How a match moves on: making, undoing and saving moves, and whose turn comes next.

use std::time::{Duration, Instant};

use super::{Phase, Play};
use crate::domino::{Level, Move, Record, Role, Setup, Terms};
use crate::engine::{self, Limits};
use crate::scenario::{Game, bundled};
use crate::store::file::shown;
use crate::tui::context::Context;
use crate::tui::dialogs::{confirm, picker};
use crate::tui::effect::Effect;
use crate::tui::history::Travel;
use crate::tui::launch::Recording;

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
        self.after_moving(Travel::Redo, cx);
        if self.is_won() {
            self.celebrating = cx.settings.animation;
            if let Some(name) = bundled::puzzle_name(&self.snapshot()) {
                cx.effect(Effect::SaveSolved(name));
            }
        }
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

    fn after_moving(&mut self, way: Travel, cx: &mut Context) {
        let (was_paused, forward) = (self.phase == Phase::Paused, way == Travel::Redo);
        if forward && self.game.is_between_legs() {
            self.wait_for(Phase::HandOver);
        } else {
            self.begin_turn(cx);
        }
        if let Some(step) = self.game.leg(self.leg()).last_step().filter(|_| forward) {
            self.view.follow(step, None, cx);
        }
        if self.phase == Phase::Thinking && !self.has_person() && (was_paused || !forward) {
            self.pause_or_resume(cx);
        }
        self.shown_at = Some(self.view.falls_until(cx.now).unwrap_or(cx.now));
        cx.effect(Effect::Autosave(self.autosave.clone(), self.snapshot()));
        self.write_recording(cx);
    }

    /// Whatever was being thought about is stale.
    fn wait_for(&mut self, phase: Phase) {
        (self.phase, self.hint, self.thinking) = (phase, None, None);
        self.view.update(self.game.leg(self.leg()).position());
    }

    pub(super) fn begin_turn(&mut self, cx: &mut Context) {
        let (level, terms) = (self.level_of(self.game.played()), self.record().terms());
        let seed = terms.seed.wrapping_add(self.game.seat_of(self.game.played()) as u64);
        let (position, passing) = (self.game.position().clone(), terms.passing());
        let work = move |limits: Limits| {
            engine::choose(level, &position, passing, seed, limits.for_thinking())
        };
        self.wait_for(match level {
            _ if self.record().is_finished() => Phase::Over,
            Level::Human => Phase::Choosing,
            _ => Phase::Thinking,
        });
        self.thinking = (self.phase == Phase::Thinking).then(|| {
            cx.think(work, |play: &mut Self, chosen, _| {
                play.phase = chosen.map_or(Phase::Paused, Phase::Decided)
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

    /// Enter on a banner: the second leg, the next puzzle, another try, or a rematch.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if self.phase == Phase::HandOver {
            self.begin_turn(cx);
            self.view.focus(self.cursor);
        } else if self.notes.goal.is_none() {
            let setup = self.record().clone().at(0).without_undone().into_setup();
            let terms = Terms { first: setup.terms.first.other(), ..setup.terms };
            let record = Record::checked(Setup { terms, ..setup }).expect("either seat may start");
            cx.open(Self::new(Game { record, notes: self.notes.clone() }));
            if let Some(Recording { path, .. }) = &self.recording {
                cx.tell(cx.lang.recording_kept(shown(path)));
            }
        } else if self.is_won() {
            picker::puzzles(cx);
        } else {
            self.game.seek(self.record().given());
            self.after_moving(Travel::Undo, cx);
        }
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

//! How a match moves on: making, undoing and saving moves, and whose turn comes next.

use std::time::{Duration, Instant};

use super::Play;
use super::phase::{Ending, Phase, Turn};
use crate::domino::{Cross, Legs, Level, Move, Role};
use crate::engine::{self, Limits, Review, SOLVABLE_CELLS};
use crate::store::file::shown;
use crate::tui::core::{Chore, Context, Request, Travel};
use crate::tui::dialogs::confirm;

/// How long a move stays on the table before the computer answers it.
const PAUSE: Duration = Duration::from_millis(450);
/// How long a result ignores Enter. It is longer than a held key takes to start repeating.
const GUARD: Duration = Duration::from_millis(700);

impl Play {
    pub(super) fn level_of(&self, index: usize) -> Level {
        self.record().terms().player(self.game.seat_of(index)).level
    }

    /// Whether the move with this number is the last raise of a leg, which is made for the player.
    fn is_idle(&self, index: usize) -> bool {
        let ends_puzzle =
            self.notes.goal.is_some() && index + 1 == self.record().board().moves_per_leg();
        ends_puzzle || self.record().is_idle(index)
    }

    /// Whether undo and redo stop before the move with this number.
    fn is_stop(&self, index: usize) -> bool {
        !self.is_idle(index)
            && (self.level_of(index) == Level::Human || !self.record().terms().has_person())
    }

    /// Whether the game ended in a way that is worth confetti.
    pub(super) fn is_won(&self) -> bool {
        let terms = self.record().terms();
        let won = match (self.notes.goal, self.game.leader()) {
            (Some(goal), _) => goal.is_met_by(self.game.position().score()),
            (None, Some(winner)) => {
                terms.player(winner).level == Level::Human || !self.record().terms().has_person()
            }
            (None, None) => self.is_against_hard() && terms.legs == Legs::Two,
        };
        won && self.record().is_finished()
    }

    pub(super) fn is_against_hard(&self) -> bool {
        self.record().terms().has_person()
            && self.record().terms().players.iter().any(|player| player.level == Level::Hard)
    }

    /// Makes a move for whoever is to move, or says why not.
    pub(super) fn make(&mut self, played: Move, cx: &mut Context) {
        if self.exercises.is_some() && self.game.allows(played).is_ok() {
            self.judge(played, cx);
            return;
        }
        if self.game.play(played).is_err() {
            self.refuse(played, cx);
            return;
        }
        self.after_moving(Travel::Redo, cx);
        if self.record().is_finished() {
            self.count(cx);
        }
        if self.is_won()
            && let Phase::Ended(ending) = &mut self.phase
        {
            ending.celebrates = cx.settings.animation;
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
        let Some(index) = earlier else {
            cx.tell(cx.lang.nothing_to_undo());
            return;
        };

        self.notes.has_undone = true;
        self.game.seek(index);
        self.after_moving(Travel::Undo, cx);
        self.view.focus(self.record().undone()[0].cell());
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let (played, known) = (self.game.played(), self.game.known());
        if played == known {
            cx.tell(cx.lang.nothing_to_redo());
            return;
        }
        let later = (played + 1..known).find(|&index| self.is_stop(index));
        self.game.seek(later.unwrap_or(known));
        self.after_moving(Travel::Redo, cx);
    }

    pub(super) fn after_moving(&mut self, way: Travel, cx: &mut Context) {
        let stays_paused = matches!(self.phase, Phase::Paused) || way == Travel::Undo;
        self.move_on(way, cx);
        if way == Travel::Redo {
            self.view.follow(self.phase.table(&self.game), None, cx);
        }
        let shown_at = self.view.falls_until(cx.now).unwrap_or(cx.now);
        let is_watched = !self.record().terms().has_person();
        match &mut self.phase {
            Phase::Computer { .. } if is_watched && stays_paused => self.phase = Phase::Paused,
            Phase::Computer { not_before, .. } => *not_before = shown_at + PAUSE,
            Phase::Ended(ending) => {
                ending.shown_at = shown_at;
                if self.game.record().is_finished() {
                    ending.guarded_until = shown_at + GUARD;
                }
            }
            _ => {}
        }
        self.save(cx);
    }

    /// Goes to whatever the moves so far call for.
    pub(super) fn move_on(&mut self, way: Travel, cx: &mut Context) {
        if self.is_idle(self.game.played()) && self.exercises.is_none() {
            self.game.skip_raise();
        }
        let hands_over =
            way == Travel::Redo && self.game.is_between_legs() && self.exercises.is_none();
        if self.record().is_finished() || hands_over {
            self.end_leg(cx);
        } else {
            self.begin_turn(cx);
        }
    }

    fn end_leg(&mut self, cx: &mut Context) {
        let mut table = self.game.leg(self.game.last_leg()).clone();
        if self.is_idle(self.game.played() - 1) {
            table.undo();
        }
        self.view.update(table.position());
        let is_small = self.record().board().size().area() <= SOLVABLE_CELLS;
        let is_reviewed = is_small && self.record().is_finished() && self.notes.goal.is_none();
        let reviewing = is_reviewed.then(|| {
            let record = self.record().clone();
            cx.think(move |limits| Review::of(&record, &limits), Self::take_review)
        });
        self.phase = Phase::Ended(Ending {
            table,
            shown_at: cx.now,
            guarded_until: cx.now,
            celebrates: false,
            review: None,
            reviewing,
            is_counted: false,
            results: Default::default(),
        });
        self.find_pars(cx);
    }

    pub(super) fn begin_turn(&mut self, cx: &mut Context) {
        self.view.update(self.game.position());
        let level = self.level_of(self.game.played());
        if level == Level::Human || self.exercises.is_some() {
            let jobs = self.find_outlook(cx).into_iter().collect();
            self.phase = Phase::Person(Turn { jobs, ..Turn::default() });
            self.find_footing();
            self.look_ahead();
            self.find_pars(cx);
            return;
        }
        let terms = self.record().terms();
        let seed = terms.seed.wrapping_add(self.mover() as u64);
        let (position, passing) = (self.game.position().clone(), terms.passing());
        let work = move |limits: Limits| {
            engine::choose(level, &position, passing, seed, limits.for_thinking())
        };
        let thinking = cx.think(work, |play: &mut Self, chosen, cx| {
            match &mut play.phase {
                Phase::Computer { decided, .. } if chosen.is_some() => *decided = chosen,
                phase => *phase = Phase::Paused,
            }
            // The computer thinks against the clock, so par has waited for its move.
            play.find_pars(cx);
        });
        self.phase = Phase::Computer { _thinking: thinking, decided: None, not_before: cx.now };
    }

    /// When the game goes on by itself.
    pub(super) fn acts_at(&self) -> Option<Instant> {
        match &self.phase {
            Phase::Computer { decided: Some(_), not_before, .. } => Some(*not_before),
            Phase::Ended(ending)
                if !self.record().terms().has_person() && !self.record().is_finished() =>
            {
                Some(ending.shown_at + PAUSE * 4)
            }
            _ => None,
        }
    }

    pub(super) fn pause_or_resume(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Paused => self.begin_turn(cx),
            Phase::Judging { .. } => {}
            _ if self.record().terms().has_person() => cx.tell(cx.lang.wait_for_computer()),
            _ => self.phase = Phase::Paused,
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        self.document.change(self.snapshot().into(), cx);
    }

    /// Writes the recording, after asking if that would replace something.
    pub(super) fn start_recording(&mut self, cx: &mut Context) {
        let Some(mut recording) = self.document.recording.take() else { return };
        let (path, is_occupied) = (recording.path.clone(), recording.occupied);
        recording.occupied = false;
        let start = cx.reply(|play: &mut Self, (), cx| {
            cx.chore(Chore::Record(recording.path.clone(), play.snapshot().into()));
            play.document.recording = Some(recording);
        });
        if is_occupied {
            confirm::ask(cx.lang.replace_file(shown(&path)), start, cx);
        } else {
            cx.ask(Request::Deliver(start));
        }
    }
}

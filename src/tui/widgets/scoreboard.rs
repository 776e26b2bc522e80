//! A match as it stands on screen, where the last chain may still be falling.

use super::narration;
use super::scene::Scene;
use crate::domino::{Leg, Match, Role, Seat, Step, Terms};
use crate::tui::core::Tone;
use crate::words::Lang;

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub game: &'a Match,
    /// The number of the leg on the table, from 0.
    pub leg: usize,
    /// That leg as it is shown, which is without its last raise if nobody chose one.
    pub table: &'a Leg,
    /// The dominoes of the last chain that have yet to fall, and so to count.
    pub pending: u32,
    pub par: Option<u32>,
    /// Whether there are no players, only the two sides of a BOJ input.
    pub names_roles: bool,
}

impl<'a> Scoreboard<'a> {
    pub fn terms(self) -> &'a Terms {
        self.game.record().terms()
    }

    pub fn seat(self, role: Role) -> Seat {
        self.terms().seat(self.leg, role)
    }

    pub fn name(self, seat: Seat, lang: Lang) -> String {
        match (self.names_roles, seat == self.seat(Role::Attacker)) {
            (false, _) => narration::name(self.terms(), seat, lang),
            (true, true) => lang.attacker().into(),
            (true, false) => lang.defender().into(),
        }
    }

    /// The board, with its last move marked.
    pub fn scene(self) -> Scene<'a> {
        let tone = |role| Tone::Player(self.seat(role));
        let last = self.table.last_step().map(|step| (step, tone(step.played.role())));
        Scene { last, ..Scene::new(self.table.position()) }
    }

    pub fn rounds(self) -> usize {
        self.game.record().board().rounds() as usize
    }

    fn shown(self, leg: usize) -> Option<&'a Leg> {
        (leg <= self.leg).then(|| if leg == self.leg { self.table } else { self.game.leg(leg) })
    }

    /// How many moves of a leg have been seen to the end.
    pub fn moves_seen(self, leg: usize) -> usize {
        let falling = usize::from(leg == self.leg && self.pending > 0);
        self.shown(leg).map_or(0, |shown| shown.position().played() - falling)
    }

    pub fn step(self, leg: usize, index: usize) -> Option<Step<'a>> {
        let is_seen = index < self.moves_seen(leg) && !self.game.record().is_idle(index);
        self.shown(leg).filter(|_| is_seen)?.step(index)
    }

    /// A player has no score until they have had the attack.
    pub fn score(self, seat: Seat) -> Option<u32> {
        let leg = self.terms().leg_of(seat, Role::Attacker);
        Some(self.shown(leg)?.position().score() - if leg == self.leg { self.pending } else { 0 })
    }

    /// The score in a leg after the attack of `round`, counted from 0.
    pub fn score_after(self, leg: usize, round: usize) -> Option<u32> {
        self.shown(leg).filter(|_| round * 2 < self.moves_seen(leg))?.score_after(round)
    }

    /// In leg 2, what the attacker still needs: in full, then in short.
    pub fn need(self, lang: Lang) -> Option<[String; 2]> {
        let to_beat = self.score(self.seat(Role::Defender))?;
        let left = self.rounds() - self.moves_seen(self.leg).div_ceil(2);
        let needed = (to_beat + 1).checked_sub(self.score(self.seat(Role::Attacker))?);
        Some(match needed.filter(|&needed| needed > 0) {
            _ if left == 0 => return None,
            Some(needed) if left == 1 => [lang.needs_last(needed), lang.needs_short(needed, left)],
            Some(needed) => [lang.needs(needed, left), lang.needs_short(needed, left)],
            None => [lang.has_passed(to_beat), lang.has_passed(to_beat)],
        })
    }

    /// The last move in words, once it has been seen.
    pub fn last_move(self, lang: Lang) -> Option<String> {
        let name = |role| self.name(self.seat(role), lang);
        narration::last_move(self.table, name, lang).filter(|_| self.pending == 0)
    }
}

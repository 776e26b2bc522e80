//! A match as it is on screen, where the last chain may still be falling.

use std::time::Instant;

use super::board_view::BoardView;
use super::narration;
use super::scene::Scene;
use crate::domino::{Leg, Match, Move, MovePlace, Role, Seat, Terms};
use crate::tui::core::Theme;
use crate::words::Lang;

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub game: &'a Match,
    /// The number of the leg on the board, from 0.
    pub leg: usize,
    /// That leg as it is shown, which is without its last raise if nobody chose one.
    pub shown: &'a Leg,
    /// The dominoes of the last chain that have yet to land, and so to count.
    pub pending: u32,
    pub is_moving: bool,
    pub par: Option<u32>,
    /// Whether there are no players, only the two sides of a BOJ input.
    pub names_roles: bool,
}

impl<'a> Scoreboard<'a> {
    pub fn new(game: &'a Match, leg: usize, view: &BoardView, now: Instant) -> Self {
        Self {
            game,
            leg,
            shown: game.leg(leg),
            pending: view.pending(now),
            is_moving: view.falls_until(now).is_some(),
            par: None,
            names_roles: false,
        }
    }

    pub fn terms(self) -> &'a Terms {
        self.game.record().terms()
    }

    pub fn seat(self, role: Role) -> Seat {
        self.terms().seat(self.leg, role)
    }

    pub fn mover(self) -> Seat {
        self.seat(self.game.record().next_place().role)
    }

    /// The attack whose chain is still falling on screen.
    pub fn falling_attack(self) -> Option<Move> {
        let played = self.shown.last_step()?.played;
        (self.is_moving && played.role() == Role::Attacker).then_some(played)
    }

    /// Whose turn the screen shows. It is still the attacker's while their chain falls.
    pub fn active(self) -> Seat {
        if self.falling_attack().is_some() { self.seat(Role::Attacker) } else { self.mover() }
    }

    pub fn name(self, seat: Seat, lang: Lang) -> String {
        match (self.names_roles, seat == self.seat(Role::Attacker)) {
            (false, _) => narration::name(self.terms(), seat, lang),
            (true, true) => lang.attacker().into(),
            (true, false) => lang.defender().into(),
        }
    }

    /// The board, with its last move marked. While a chain falls, its count goes along with it.
    pub fn scene(self, theme: &Theme) -> Scene<'a> {
        let mut scene = Scene::new(self.shown.position());
        let Some(step) = self.shown.last_step() else { return scene };
        let hue = theme.players[self.seat(step.played.role())];
        scene.last = Some((step, hue));
        let landed = &step.changed[..step.changed.len().saturating_sub(self.pending as usize)];
        if let (Some(&front), Role::Attacker) = (landed.last(), step.played.role())
            && self.is_moving
        {
            scene.mark(front).note = Some((format!("+{}", landed.len()), hue.ink));
        }
        scene
    }

    pub fn rounds(self) -> usize {
        self.game.record().board().rounds() as usize
    }

    /// Whether the move at `place` in this leg has been shown to the end of its chain.
    pub fn has_seen(self, place: MovePlace) -> bool {
        place.index_in_leg() < self.moves_seen()
    }

    /// How many moves of this leg have been shown to the end of their chains.
    pub fn moves_seen(self) -> usize {
        self.shown.position().played().saturating_sub(usize::from(self.pending > 0))
    }

    /// A player has no score until they have had the attack.
    pub fn score(self, seat: Seat) -> Option<u32> {
        let leg = self.terms().leg_of(seat, Role::Attacker);
        if leg == self.leg {
            Some(self.shown.position().score().saturating_sub(self.pending))
        } else {
            (leg < self.leg).then(|| self.game.leg(leg).position().score())
        }
    }

    /// In leg 2, what the attacker still needs.
    pub fn need(self, lang: Lang) -> Option<String> {
        let to_beat = self.score(self.seat(Role::Defender))?;
        let needed = (to_beat + 1).saturating_sub(self.score(self.seat(Role::Attacker))?);
        let last_attack =
            MovePlace { leg: self.leg, round: self.rounds() - 1, role: Role::Attacker };
        let has_attacks_left = !self.has_seen(last_attack);
        has_attacks_left
            .then(|| if needed > 0 { lang.needs(needed) } else { lang.has_passed(to_beat) })
    }
}

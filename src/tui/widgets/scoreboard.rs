//! The state of a match as the screen should show it.
//!
//! A move takes effect in the match at once, but its animation takes time. The scores and the turn
//! given here lag behind the match, so that they agree with the dominoes on screen.

use std::time::Instant;

use super::board_view::BoardView;
use super::narration;
use super::scene::Scene;
use crate::domino::{Leg, Match, Move, MovePlace, Role, Seat, Terms};
use crate::tui::core::Theme;
use crate::words::Lang;

/// One leg of a match (the rounds played on one board), as it appears at one moment.
#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub game: &'a Match,
    /// The index of the leg that is on screen, from 0.
    pub leg: usize,
    /// The leg that is on screen. A match makes each leg's last raise automatically, and a screen
    /// may put a copy of the leg without that raise here.
    pub shown: &'a Leg,
    /// How many dominoes of the last chain have not landed on screen. They are not yet counted in
    /// the score that is shown.
    pub pending: u32,
    /// Whether the animation of the last move is still running.
    pub is_moving: bool,
    /// The score that perfect play by both sides would give in this leg, if it is known.
    pub par: Option<u32>,
    /// Whether to call the sides "Attacker" and "Defender". This is for a plain contest input,
    /// which says nothing about players.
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

    /// The player who makes the next move.
    pub fn mover(self) -> Seat {
        self.seat(self.game.record().next_place().role)
    }

    /// The last move, if it is an attack and its animation is still running.
    pub fn falling_attack(self) -> Option<Move> {
        let played = self.shown.last_step()?.played;
        (self.is_moving && played.role() == Role::Attacker).then_some(played)
    }

    /// The player whose turn the screen shows. This stays the attacker until their chain has
    /// fallen.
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

    /// The scene for the board, with the last move highlighted. While a chain is falling, a running
    /// count such as `+3` is shown at the domino that landed last.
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

    /// Whether the move at `place` in this leg has been played and all its dominoes have landed.
    pub fn has_seen(self, place: MovePlace) -> bool {
        place.index_in_leg() < self.moves_seen()
    }

    /// How many moves of this leg have been played, not counting an attack whose dominoes have not
    /// all landed.
    pub fn moves_seen(self) -> usize {
        self.shown.position().played().saturating_sub(usize::from(self.pending > 0))
    }

    /// The score to show for `seat`. Only an attacker scores, so this is `None` until the leg in
    /// which that player attacks.
    pub fn score(self, seat: Seat) -> Option<u32> {
        let leg = self.terms().leg_of(seat, Role::Attacker);
        if leg == self.leg {
            Some(self.shown.position().score().saturating_sub(self.pending))
        } else {
            (leg < self.leg).then(|| self.game.leg(leg).position().score())
        }
    }

    /// Says how many more points the attacker of the second leg needs to win, or that they have
    /// passed the other player's score. Returns `None` in the first leg, and after the last attack.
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

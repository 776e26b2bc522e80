//! "Habits": the small things that topple remembers from one run to the next, in `habits.json`.
//!
//! They include the players, the rule (classic or follow) and the deals that were played recently.
//! A deal is a numbered pair of boards for one match.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::{Legs, Level, Player, Rule, Seat, Terms};
use crate::scenario::Deal;

const FILE: &str = "habits.json";

/// The contents of `habits.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    names: [String; 2],
    /// The name of each player's level, such as `human` or `hard`.
    levels: [String; 2],
    /// Whether the rule that was last chosen or dealt is follow, as opposed to classic.
    follow: bool,
    /// The numbers of the most recently played classic deals, oldest first.
    deals: Vec<u16>,
    /// The numbers of the most recently played follow deals, oldest first.
    follow_deals: Vec<u16>,
    /// Whether the analysis board was last set to show how many points every move would lose.
    pub shows_all_costs: bool,
}

impl Habits {
    /// Loads the habits from the state folder. A missing, unreadable or damaged file gives the
    /// defaults, because nothing in it is important enough for a warning.
    pub fn load(state: &Path) -> Self {
        let bytes = file::read(&state.join(FILE)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Locks and rereads the file, applies `change`, and writes the file back. Rereading keeps any
    /// changes that another topple process has made.
    pub fn update(state: &Path, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        let _ours = Lock::wait_for(&state.join(FILE))?;
        let mut habits = Self::load(state);
        change(&mut habits);
        file::save(&state.join(FILE), &serde_json::json!(habits))
    }

    /// The terms for a new match of two legs, with the remembered players and rule.
    pub fn terms(&self, seed: u64) -> Terms {
        let players = [0, 1].map(|seat| Player {
            name: self.names[seat].clone(),
            level: Level::named(&self.levels[seat]).unwrap_or_default(),
        });
        Terms { legs: Legs::Two, rule: self.rule(), players, seed, ..Terms::default() }
    }

    /// Remembers each name and level that differs between `before` and `now`. The others keep their
    /// remembered values, which another topple process may have changed.
    ///
    /// A game between two computers is something to watch once, not a choice of opponent, so it is
    /// not remembered.
    pub fn note_players(&mut self, before: &Terms, now: &Terms) {
        if !now.has_person() {
            return;
        }
        for (index, seat) in Seat::BOTH.into_iter().enumerate() {
            let (before, now) = (before.player(seat), now.player(seat));
            if now.name != before.name {
                self.names[index].clone_from(&now.name);
            }
            if now.level != before.level {
                self.levels[index] = now.level.name().into();
            }
        }
        // Mixing remembered levels with changed ones must not leave two computers and no person.
        if !self.terms(0).has_person() {
            self.levels = now.players.each_ref().map(|player| player.level.name().into());
        }
    }

    pub fn rule(&self) -> Rule {
        if self.follow { Rule::Follow } else { Rule::Classic }
    }

    pub fn note_rule(&mut self, rule: Rule) {
        self.follow = rule == Rule::Follow;
    }

    pub fn note_deal(&mut self, deal: Deal) {
        let deals = match deal.rule() {
            Rule::Classic => &mut self.deals,
            Rule::Follow => &mut self.follow_deals,
        };
        deals.push(deal.number());
        deals.drain(..deals.len().saturating_sub(Deal::REST));
    }

    /// Whether `deal` is among the last `Deal::REST` deals that were played under its rule.
    pub fn has_played(&self, deal: Deal) -> bool {
        self.deals_of(deal.rule()).contains(&deal.number())
    }

    fn deals_of(&self, rule: Rule) -> &[u16] {
        match rule {
            Rule::Classic => &self.deals,
            Rule::Follow => &self.follow_deals,
        }
    }

    /// Picks a deal for `rule` that has not been played recently. `seed` decides which.
    pub fn fresh_deal(&self, rule: Rule, seed: u64) -> Deal {
        let numbers = self.deals_of(rule);
        let played: Vec<Deal> =
            numbers.iter().filter_map(|&number| Deal::numbered(rule, number)).collect();
        Deal::fresh(rule, &played, seed)
    }
}

//! What one run remembers for the next: who played which game, and which deals they have seen.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use super::lock::Lock;
use crate::domino::{Legs, Level, Player, Rule, Seat, Terms};
use crate::scenario::Deal;

const FILE: &str = "habits.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    names: [String; 2],
    levels: [String; 2],
    /// Whether the start screen was left on follow.
    follow: bool,
    /// The latest classic deals, oldest first.
    deals: Vec<u16>,
    follow_deals: Vec<u16>,
    /// Whether the analysis board was left showing the cost of every move.
    pub shows_all_costs: bool,
}

impl Habits {
    /// Nothing here is worth a warning, so a file that cannot be read is as good as none.
    pub fn load(state: &Path) -> Self {
        let bytes = file::read(&state.join(FILE)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Makes `change` to what the file holds now, which another window may have changed.
    pub fn update(state: &Path, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        let _ours = Lock::on_shared(&state.join(FILE))?;
        let mut habits = Self::load(state);
        change(&mut habits);
        file::save(&state.join(FILE), &serde_json::json!(habits))
    }

    /// The terms of a new match between those who played last.
    pub fn terms(&self, seed: u64) -> Terms {
        let players = [0, 1].map(|seat| Player {
            name: self.names[seat].clone(),
            level: Level::named(&self.levels[seat]).unwrap_or_default(),
        });
        Terms { legs: Legs::Two, rule: self.rule(), players, seed, ..Terms::default() }
    }

    /// Notes how the players differ from those `before`, and leaves alone what is the same.
    ///
    /// Two computers are something to watch once, not an opponent, and are not remembered.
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

    /// Whether `deal` has been played lately.
    pub fn has_played(&self, deal: Deal) -> bool {
        self.deals_of(deal.rule()).contains(&deal.number())
    }

    fn deals_of(&self, rule: Rule) -> &[u16] {
        match rule {
            Rule::Classic => &self.deals,
            Rule::Follow => &self.follow_deals,
        }
    }

    /// A deal that has not been played lately. `seed` picks it.
    pub fn fresh_deal(&self, rule: Rule, seed: u64) -> Deal {
        let numbers = self.deals_of(rule);
        let played: Vec<Deal> =
            numbers.iter().filter_map(|&number| Deal::numbered(rule, number)).collect();
        Deal::fresh(rule, &played, seed)
    }
}

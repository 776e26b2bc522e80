//! What one run remembers for the next: who played which game, and which deals they have seen.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use crate::domino::{Level, Player, Rule, Terms};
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
}

impl Habits {
    /// Nothing here is worth a warning, so a file that cannot be read is as good as none.
    pub fn load(state: &Path) -> Self {
        let bytes = file::read(&state.join(FILE)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub fn save(&self, state: &Path) -> Result<(), FileError> {
        file::save_in_new_folder(&state.join(FILE), &serde_json::json!(self))
    }

    pub fn players(&self) -> [Player; 2] {
        [0, 1].map(|seat| Player {
            name: self.names[seat].clone(),
            level: Level::named(&self.levels[seat]).unwrap_or_default(),
        })
    }

    /// Two computers are something to watch once, not an opponent, and are not remembered.
    pub fn note_players(&mut self, terms: &Terms) {
        if terms.has_person() {
            self.names = terms.players.each_ref().map(|player| player.name.clone());
            self.levels = terms.players.each_ref().map(|player| player.level.name().into());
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

    /// A deal that has not been played lately. `seed` picks it.
    pub fn fresh_deal(&self, rule: Rule, seed: u64) -> Deal {
        let numbers = match rule {
            Rule::Classic => &self.deals,
            Rule::Follow => &self.follow_deals,
        };
        let played: Vec<Deal> =
            numbers.iter().filter_map(|&number| Deal::numbered(rule, number)).collect();
        Deal::fresh(rule, &played, seed)
    }
}

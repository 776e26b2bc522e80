//! What one run remembers for the next: who played, and which deals they have seen.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, FileError};
use crate::domino::{Level, Player, Terms};
use crate::scenario::Deal;

const FILE: &str = "habits.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    names: [String; 2],
    levels: [String; 2],
    /// The latest deals, oldest first.
    deals: Vec<u16>,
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

    pub fn note_deal(&mut self, deal: Deal) {
        self.deals.push(deal.number());
        self.deals.drain(..self.deals.len().saturating_sub(Deal::REST));
    }

    /// A deal that has not been played lately. `seed` picks it.
    pub fn fresh_deal(&self, seed: u64) -> Deal {
        let played: Vec<Deal> = self.deals.iter().copied().filter_map(Deal::numbered).collect();
        Deal::fresh(&played, seed)
    }
}

//! Joins a match that is opened from a file to the autosave that the match has already.

use super::document::Document;
use crate::domino::Seat;
use crate::scenario::Game;
use crate::store::Store;

/// Makes `document` use the existing autosave of `game`, so that Continue does not offer the match
/// a second time. An autosave with moves that `game` lacks is left alone, as they would be lost.
pub fn rejoin_autosave(game: &mut Game, document: &mut Document, store: &Store) {
    game.notes.match_id = game.match_id();
    if game.notes.match_id.is_none() || document.has_autosave_file() {
        return;
    }
    let Some(resumed) = store.autosave_of(game) else { return };
    let saved = &resumed.scenario.notes;
    game.notes.has_undone |= saved.has_undone;
    for seat in Seat::BOTH {
        game.notes.hints[seat] = game.notes.hints[seat].max(saved.hints[seat]);
    }
    document.use_autosave(resumed.autosave);
}

//! Reconnects a match that is opened from a file with the autosave that topple already has for it.

use super::document::Document;
use crate::domino::Seat;
use crate::scenario::Game;
use crate::store::Store;

/// Makes `document` use the existing autosave of the match in `game`, if there is one. Otherwise
/// the match would get a second autosave, and Continue on the start screen would offer it twice.
/// Hints and undos noted in the autosave are carried over to `game`.
///
/// An autosave with moves that `game` lacks is not reused, because overwriting it would lose them.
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

//! Joins a match that is opened from a file to the autosave that the match has already.

use super::document::Document;
use crate::domino::{Record, Seat, Setup};
use crate::scenario::Game;
use crate::store::Store;

/// Makes `document` use the existing autosave of `game`, so that Continue does not offer the match
/// a second time.
///
/// Returns true if the autosave had gone on further. Its later moves are then kept for redo.
pub fn rejoin_autosave(game: &mut Game, document: &mut Document, store: &Store) -> bool {
    let has_begun = !game.record.all_moves().is_empty();
    if !has_begun || game.notes.goal.is_some() || document.is_resumed() {
        return false;
    }
    let Some(resumed) = store.autosave_of(game) else { return false };
    let Some(saved) = resumed.scenario.into_game() else { return false };

    let has_gone_on = saved.record.all_moves().len() > game.record.all_moves().len();
    if has_gone_on {
        let moves = saved.record.all_moves().to_vec();
        // Flags such as `--legs 1` may leave no room for the later moves, which must not be lost.
        match Record::checked(Setup { moves, ..game.record.clone().into_setup() }) {
            Ok(longer) => game.record = longer,
            Err(_) => return false,
        }
    }
    let goes_back = saved.record.moves().len() > game.record.moves().len();
    game.notes.has_undone |= saved.notes.has_undone || goes_back;
    for seat in Seat::BOTH {
        game.notes.hints[seat] = game.notes.hints[seat].max(saved.notes.hints[seat]);
    }
    document.use_autosave(resumed.autosave);
    has_gone_on
}

//! Makes a scenario of a case and its `#` lines, and holds a game to its rule.

use std::ops::Range;

use super::extras;
use super::token::Token;
use crate::combo::Sequence;
use crate::domino::{Record, Rule, Setup};
use crate::scenario::notes::{Caption, Content, Notes};
use crate::scenario::problem::{Flaw, Problem};

pub(super) struct Completed {
    pub content: Content,
    pub notes: Notes,
    pub doubt: Option<Flaw>,
}

pub(super) fn combo(sequence: Sequence, comments: Token) -> Result<Completed, Flaw> {
    let notes = extras::apply(extras::find(comments)?, None)?.notes;
    Ok(Completed { content: Content::Combo(sequence), notes, doubt: None })
}

/// `place_of` says where the move with an index is written.
pub(super) fn game(
    mut game: Setup,
    comments: Token,
    is_follow_wanted: bool,
    place_of: impl Fn(usize) -> Range<usize>,
) -> Result<Completed, Flaw> {
    let first_extra_move = game.moves.len();
    let mut said = extras::apply(extras::find(comments)?, Some(&mut game))?;
    if is_follow_wanted && game.terms.rule == Rule::Classic {
        game.terms.rule = Rule::Follow;
        // A puzzle's par, and what is said of it, belong to the other game.
        if said.notes.goal.take().is_some() {
            said.notes.about = Caption::default();
        }
    }
    if game.terms.rule == Rule::Follow {
        if let Some(yes) = said.allows_pass {
            return Err(yes.flaw(Problem::FollowAndPass));
        }
        let missed =
            (0..game.moves.len()).find_map(|index| Some((index, game.missed_cross(index)?)));
        if let Some((index, cross)) = missed {
            let place = match index.checked_sub(first_extra_move) {
                Some(extra) => said.places[extra].clone(),
                None => place_of(index),
            };
            return Err(Flaw::new(place, Problem::OffCross(cross.raised)));
        }
    } else if let Some((_, yes)) = extras::pairs(comments)
        .find(|(key, value)| *key == "follow" && value.text.eq_ignore_ascii_case("yes"))
    {
        said.doubt.get_or_insert(yes.flaw(Problem::FollowIgnored));
    }
    let record = Record::checked(game).expect("each part was checked as it was read");
    Ok(Completed { content: Content::Domino(record), notes: said.notes, doubt: said.doubt })
}

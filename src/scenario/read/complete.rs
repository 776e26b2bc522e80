//! The last step of reading: combines a case with its `# key: value` lines, and checks that a game
//! has the moves that the caller needs and obeys its rule.
//!
//! Under the follow rule, each attack must be in the row or the column of the domino that the
//! defender has just raised. The classic rule has no such restriction.

use std::ops::Range;

use super::case::Data;
use super::game::ParsedGame;
use super::token::Token;
use super::{Needs, extras};
use crate::domino::{Record, Rule, Setup};
use crate::scenario::notes::{Caption, Content, Notes};
use crate::scenario::problem::{Flaw, Problem, Suggestion};

/// The parts of a `Scenario`, with the warning not yet turned into a `Diagnostic`.
pub(super) struct Completed {
    pub content: Content,
    pub notes: Notes,
    pub warning: Option<Flaw>,
}

/// Completes the case `data` with the `# key: value` lines that are found in `comments`.
///
/// The spans in `data` refer to the normalised text, while `comments` is a part of the original
/// text. `written` converts a span from the first to the second, so that every flaw that is
/// returned points into the original.
pub(super) fn case(
    data: Data,
    comments: Token,
    needs: Needs,
    written: impl Fn(&Range<usize>) -> Range<usize>,
) -> Result<Completed, Flaw> {
    let ParsedGame { setup, places, missing } = match data {
        Data::Game(game) => *game,
        Data::Combo(sequence) => {
            let notes = extras::apply(extras::find(comments)?, None)?.notes;
            return Ok(Completed { content: Content::Combo(sequence), notes, warning: None });
        }
    };
    if let (Some(flaw), Needs::AllRounds) = (missing, needs) {
        return Err(Flaw::new(written(&flaw.span), flaw.problem).suggest(Suggestion::PlayOn));
    }
    let place_of = |index| places.get(index).map_or(0..0, &written);
    game(setup, comments, needs == Needs::Follow, place_of)
}

/// Applies the `# key: value` lines to `game`, and checks its moves if it has the follow rule.
///
/// `is_follow_wanted` imposes that rule on a classic game. `place_of` takes the index of one of the
/// moves already in `game`, and returns its range of bytes in the original text.
fn game(
    mut game: Setup,
    comments: Token,
    is_follow_wanted: bool,
    place_of: impl Fn(usize) -> Range<usize>,
) -> Result<Completed, Flaw> {
    let first_extra_move = game.moves.len();
    let mut applied = extras::apply(extras::find(comments)?, Some(&mut game))?;
    if is_follow_wanted && game.terms.rule == Rule::Classic {
        game.terms.rule = Rule::Follow;
        // A puzzle's target score and its description were written for the classic rule and may not
        // hold under the follow rule, so both are dropped.
        if applied.notes.goal.take().is_some() {
            applied.notes.about = Caption::default();
        }
    }
    if game.terms.rule == Rule::Follow {
        if let Some(yes) = applied.allows_pass {
            return Err(yes.flaw(Problem::FollowAndPass));
        }
        let missed =
            (0..game.moves.len()).find_map(|index| Some((index, game.missed_cross(index)?)));
        if let Some((index, cross)) = missed {
            let place = match index.checked_sub(first_extra_move) {
                Some(extra) => applied.places[extra].clone(),
                None => place_of(index),
            };
            return Err(Flaw::new(place, Problem::OffCross(cross.raised)));
        }
    } else if let Some((_, yes)) = extras::pairs(comments)
        .find(|(key, value)| *key == "follow" && value.text.eq_ignore_ascii_case("yes"))
    {
        applied.warning.get_or_insert(yes.flaw(Problem::FollowIgnored));
    }
    let record = Record::checked(game).expect("each part was checked as it was read");
    Ok(Completed {
        content: Content::Domino(record),
        notes: applied.notes,
        warning: applied.warning,
    })
}

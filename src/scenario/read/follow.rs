//! Points at whatever in a game does not go with the follow rule.

use std::ops::Range;

use super::extras::{self, Said};
use super::game::{Layout, read_board, read_move};
use super::scan::Scanner;
use crate::domino::{Rule, Setup};
use crate::scenario::problem::{Flaw, Problem};

/// Holds `game` to its rule. It was read from `case`, and its extras from `text`.
pub(super) fn check(game: &Setup, said: &Said, case: Scanner, text: &str) -> Result<(), Flaw> {
    if game.terms.rule == Rule::Classic {
        return Ok(());
    }
    if let Some(yes) = said.allows_pass {
        return Err(yes.flaw(Problem::FollowAndPass));
    }
    let missed = |index| Some((index, game.missed_cross(index)?));
    let Some((index, cross)) = (0..game.moves.len()).find_map(missed) else { return Ok(()) };
    // Moves keep no places, as there can be millions, so this one is read again.
    let found = match said.move_lines.iter().rfind(|&&(first, _)| first <= index) {
        Some(&(first, line)) => {
            reread(Scanner::within(text, line.span()), Layout::Lines, game, first..index)
        }
        None => {
            let (mut scanner, layout) = (case, Layout::of(&case));
            read_board(&mut scanner, layout).and_then(|_| reread(scanner, layout, game, 0..index))
        }
    };
    Err(Flaw::new(found?, Problem::OffCross(cross.raised)))
}

/// Passes over the moves with the numbers `skipped`, and returns where the next one stands.
fn reread(
    mut scanner: Scanner,
    layout: Layout,
    game: &Setup,
    skipped: Range<usize>,
) -> Result<Range<usize>, Flaw> {
    let (mut moves, mut start) = (game.moves[..skipped.start].to_vec(), 0);
    while moves.len() <= skipped.end && scanner.more() {
        start = scanner.offset();
        read_move(&mut scanner, game.board.size(), layout, &mut moves)?;
    }
    Ok(start..scanner.offset())
}

/// A warning if the comments ask for the rule although the game, as it was read, does not have it.
pub(super) fn ignored(game: &Setup, comments: Scanner) -> Option<Flaw> {
    let mut extras = extras::pairs(comments).filter(|_| game.terms.rule == Rule::Classic);
    let (_, yes) =
        extras.find(|(key, value)| *key == "follow" && value.text.eq_ignore_ascii_case("yes"))?;
    Some(yes.flaw(Problem::FollowIgnored))
}

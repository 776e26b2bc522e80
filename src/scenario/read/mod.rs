//! The one reader. `assets/docs/files.md` states its four rules.
//!
//! Text goes one way:
//!
//! | Step | Modules |
//! |---|---|
//! | Decode it, and spell each character plainly | `clean` |
//! | Cut it into pieces (rule 1) | `pieces`, with `lines` and `token` |
//! | Find the cases (rule 2) | `case`, with `game`, `combo` and `damage` |
//! | Account for the other lines (rule 4) | `find`, with `answer` |
//! | If there is no case, try the comments and then skills without a count (rule 3) | `search`, with `uncounted` |
//! | Add the `#` lines of a saved game | `complete`, with `extras` |
//!
//! `exact` goes straight to the last step with a text that is one case just as BOJ spells it.

mod answer;
mod case;
mod clean;
mod combo;
mod complete;
mod damage;
mod exact;
mod extras;
mod find;
mod game;
mod lines;
mod pieces;
mod search;
#[cfg(test)]
mod tests;
mod token;
mod uncounted;

use std::ops::Range;

use super::cases::{Case, Cases};
use super::diagnostic::{Diagnostic, Locator};
use super::notes::{FORMAT_KEY, Scenario};
use super::problem::{Flaw, Problem};
use crate::combo::Sequence;
use clean::Clean;
use complete::Completed;
use find::Findings;
use search::search;
use token::Token;

/// More would bury the answer.
const MOST_WARNINGS: usize = 3;

/// What a domino game in a text must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Board,
    AllRounds,
    /// A board, and no move against the follow rule. The game gets that rule.
    Follow,
}

/// Reads every case in `bytes`, or says why there is none.
pub(crate) fn read(bytes: &[u8], needs: Needs) -> Result<Cases, Diagnostic> {
    if bytes.len() > Scenario::MAX_BYTES {
        let problem = Problem::TooLarge(Scenario::MAX_BYTES >> 20);
        return Err(Locator::new("").explain(Flaw::new(0..0, problem)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    read_exact(&text, needs).map_or_else(|| read_by_rules(&text, needs), Ok)
}

/// Reads text that is known to be skills and nothing else, so that `123` is three of them.
pub(crate) fn bare_skills(text: &str) -> Result<Sequence, Diagnostic> {
    let clean = Clean::new(text);
    let skills = combo::skills(Token::whole(&clean.text).tokens());
    skills.map_err(|flaw| Locator::new(text).explain(clean.place(flaw)))
}

/// Returns nothing if there is anything to say of the text.
fn read_exact(text: &str, needs: Needs) -> Option<Cases> {
    let (data, end) = exact::read(text)?;
    let completed = complete::case(data, Token::whole(text).tail(end), needs, Range::clone);
    let Ok(Completed { content, notes, warning: None }) = completed else { return None };
    let place = Locator::new(text).explain(Flaw::new(0..0, Problem::MoreCases(1)));
    let case = Case {
        place,
        scenario: Ok(Scenario { content, notes, warning: None }),
        other_answer: None,
    };
    Some(Cases { list: vec![case], ignored: Vec::new() })
}

fn read_by_rules(text: &str, needs: Needs) -> Result<Cases, Diagnostic> {
    let mut locator = Locator::new(text);
    // The version comes first, as a newer format may differ anywhere.
    let is_saved = text.contains(FORMAT_KEY);
    if is_saved && let Err(flaw) = extras::find(Token::whole(text)) {
        return Err(locator.explain(flaw));
    }
    let clean = Clean::new(text);
    let (pieces, Findings { cases, strays, limit }) =
        search(&clean.text).map_err(|flaw| locator.explain(clean.place(flaw)).fatal())?;

    let starts: Vec<usize> =
        cases.iter().map(|case| clean.original_offset(pieces.whole(case.start).start)).collect();
    let mut list = Vec::new();
    for (index, found) in cases.into_iter().enumerate() {
        // The `#` lines of a case are those up to the next.
        let own = if index == 0 { 0 } else { starts[index] }
            ..starts.get(index + 1).map_or(text.len(), |&next| next);
        let start = starts[index]..starts[index];
        let place = locator.explain(Flaw::new(start, Problem::MoreCases(starts.len())));
        let completed = found.data.map_err(|flaw| clean.place(flaw)).and_then(|data| {
            complete::case(data, Token::whole(text).part(own), needs, |span| {
                clean.original_span(span)
            })
        });
        let scenario = match completed {
            Ok(Completed { content, notes, warning }) => {
                let warning = warning.or(found.warning.map(|flaw| clean.place(flaw)));
                Ok(Scenario { content, notes, warning: warning.map(|flaw| locator.explain(flaw)) })
            }
            Err(flaw) => Err(locator.explain(flaw)),
        };
        let other_answer = found.other_answer.map(|flaw| locator.explain(clean.place(flaw)));
        list.push(Case { place, scenario, other_answer });
    }
    let strays = strays.into_iter().take(MOST_WARNINGS);
    let ignored = strays.chain(limit).map(|flaw| locator.explain(clean.place(flaw))).collect();
    Ok(Cases { list, ignored })
}

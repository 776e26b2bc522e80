//! The reader, which finds domino games and combos in any text: a bare input file, a saved game, a
//! web page, source code or a chat. `assets/docs/files.md` states the four rules that it follows.
//!
//! These terms are used throughout the reader. In the examples, `⏎` stands for a line end.
//!
//! - A **case** is one input: a game (a header, a board and moves) or a combo (a count and that
//!   many skills). A case is **whole** if it has no error and lacks no move. It is **damaged** if
//!   it was clearly meant as a case but has an error, as `4⏎1LR` has.
//! - A **token** is a run of characters between separators such as spaces and commas. A token is
//!   **data** if it is a number, skills, a direction or the `F` of an answer. Any other is a
//!   **word**.
//! - A **piece** is a line, or a part of a line that was cut at quotes, colons and the like. It has
//!   data and then words, and either may be missing. Words after data are called a **note**. A
//!   parameter named `at` is usually the index of a piece.
//! - A piece is **plain** if it is a whole line of data, with no quote, bracket or final comma.
//! - A **flaw** is an error or a warning, with the range of bytes that it points at.
//!
//! The text passes through these steps in order:
//!
//! | Step | Modules |
//! |---|---|
//! | Decode the text and normalise its characters | `clean` |
//! | Cut it into pieces (rule 1) | `pieces`, with `lines` and `token` |
//! | Find the cases (rule 2) | `case`, with `game`, `combo` and `damage` |
//! | Check answers and warn of other data (rule 4) | `find`, with `answer` |
//! | With no case, try comments, then skills with no count (rule 3) | `search`, `uncounted` |
//! | Apply the `# key: value` lines of a saved game | `complete`, with `extras` |
//!
//! `exact` is a fast path for a text that is a single case in exactly the format of the BOJ
//! problem. It skips straight to the last step.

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

/// The most warnings that are given about data outside the cases. More would bury the answer.
const MOST_WARNINGS: usize = 3;

/// What the caller requires of a domino game. It makes no difference to a combo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    /// A board is enough. The game may have any number of its moves, or none.
    Board,
    /// Every round of the first leg must be there, as in a BOJ input. A missing move is an error.
    AllRounds,
    /// Like `Board`, but the game is given the follow rule, whatever the file says. An attack that
    /// is not in the row or column of the domino just raised is then an error.
    Follow,
}

/// Reads every case in `bytes`. An error means that no case was found, or that the whole file was
/// refused. A damaged case is not such an error: it is listed in `Cases` with its own error.
pub(crate) fn read(bytes: &[u8], needs: Needs) -> Result<Cases, Diagnostic> {
    if bytes.len() > Scenario::MAX_BYTES {
        let problem = Problem::TooLarge(Scenario::MAX_BYTES >> 20);
        return Err(Locator::new("").explain(Flaw::new(0..0, problem)));
    }
    // `decode` also reads UTF-16, if there is a byte-order mark. Invalid bytes become U+FFFD.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    read_exact(&text, needs).map_or_else(|| read_by_rules(&text, needs), Ok)
}

/// Reads text that is known to hold only skills, with no count. So `123` is three skills here,
/// whereas `read` would refuse it as ambiguous.
pub(crate) fn bare_skills(text: &str) -> Result<Sequence, Diagnostic> {
    let clean = Clean::new(text);
    let skills = combo::skills(Token::whole(&clean.text).tokens());
    skills.map_err(|flaw| Locator::new(text).explain(clean.place(flaw)))
}

/// The fast path. Returns `None` if the text is not a single case in the exact format, or if it
/// needs an error or a warning. `read_by_rules` then reads the text and produces that message.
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

/// The general path, which takes the text through all the steps listed at the top of this file.
fn read_by_rules(text: &str, needs: Needs) -> Result<Cases, Diagnostic> {
    let mut locator = Locator::new(text);
    // Check the format version before anything else. A newer format may differ anywhere, so any
    // other error about such a file would be misleading.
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
        // A case owns the `#` lines from its start to the start of the next case. The first case
        // also owns those above it.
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

//! The one reader: bytes to text, the cases in the text, and a scenario for each.
//!
//! `assets/docs/files.md` states the grammar. Each module here uses only those above it, and these
//! are all the ways in which it accepts more than BOJ's own input:
//!
//! | Module | What it lets pass |
//! |---|---|
//! | `scan` | Any spaces and line ends; commas, quotes and brackets; invisible and full-width characters; `+3` and `3.0`; comments and code fences |
//! | `unwrap` | Labels, strings, escapes, tags, margins and enumerators around a case |
//! | `line` | Either case; directions as words or arrows, or joined to the column |
//! | `game` | Packed rows; one line for a round or for everything; one token on each line; stopping early |
//! | `combo` | Skills spaced out, wrapped, or without their count |
//! | `case` | Nothing: it picks `game` or `combo` by the shape of the first line |
//! | `answer`, `find` | Words, answers and numbers between cases |
//! | `extras`, `follow` | Keys that they do not know |

mod answer;
mod case;
mod combo;
mod extras;
mod find;
mod follow;
mod game;
mod line;
mod scan;
#[cfg(test)]
mod tests;
mod unwrap;

use std::borrow::Cow;
use std::ops::Range;

use super::cases::{Case, Cases};
use super::diagnostic::{Diagnostic, Locator};
use super::notes::{Caption, Content, FORMAT_KEY, Notes, Scenario};
use super::problem::{Expected, Fault, Hint, Problem};
use crate::combo::Sequence;
use crate::domino::{Record, Rule};
use case::{Data, Reading};
use find::{Findings, Found};
use scan::Scanner;

/// More would bury the answer.
const MOST_WARNINGS: usize = 3;

/// Each byte that does not decode is slow, and with this many the input is no text.
const MOST_BAD_BYTES: usize = 1 << 22;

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
        return Err(Locator::new("").explain(Fault::new(0..0, problem)));
    }
    let is_binary =
        bytes.len() > MOST_BAD_BYTES && bytes.utf8_chunks().nth(MOST_BAD_BYTES).is_some();
    let (mut text, ..) =
        encoding_rs::UTF_8.decode(if is_binary { &bytes[..MOST_BAD_BYTES] } else { bytes });
    if is_binary {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(Locator::new(&text).explain(Fault::new(at..at + 1, Problem::NotUtf8)));
    }
    if text.contains('\0') {
        text = Cow::Owned(text.chars().filter(|&c| c != '\0').collect());
    }
    let mut locator = Locator::new(&text);
    read_text(&text, needs, &mut locator).map_err(|fault| locator.explain(fault))
}

/// Reads text that is known to be skills and nothing else, so that `123` is three of them.
pub(crate) fn bare_skills(text: &str) -> Result<Sequence, Diagnostic> {
    combo::only(Scanner::new(text)).map_err(|fault| Locator::new(text).explain(fault))
}

fn read_text(text: &str, needs: Needs, locator: &mut Locator) -> Result<Cases, Fault> {
    // The version comes first, as a newer format may differ anywhere.
    let is_plain = unwrap::is_plain(text);
    let is_saved = !is_plain && text.contains(FORMAT_KEY);
    if is_saved {
        drop(extras::find(Scanner::new(text))?);
    }
    let unwrapped = if is_plain { text.into() } else { unwrap::unwrapped(text) };
    let mut findings = find::find(&unwrapped, true);
    if !is_plain && !is_saved {
        add_commented_cases(text, &mut findings.cases);
    }
    if findings.cases.is_empty() {
        let Findings { strays, last_resort, .. } = findings;
        let fault = strays.into_iter().next().map(|(_, fault)| fault).or(last_resort);
        return Err(fault.unwrap_or(Fault::new(0..0, Problem::TextEnds(Expected::Scenario))));
    }

    let has_extras = is_saved || (!is_plain && text.contains("follow"));
    let ignored = ignored(&unwrapped, &findings);
    let starts: Vec<usize> = findings.cases.iter().map(|case| case.span.start).collect();
    let finish = |(index, found): (usize, Found)| {
        // The `#` lines of a case are those up to the next.
        let own = if index == 0 { 0 } else { starts[index] }
            ..starts.get(index + 1).map_or(text.len(), |&next| next);
        let place = locator.explain(Fault::new(found.span.start..found.span.start, Problem::Stray));
        let (scenario, other_answer) =
            match scenario(found, text, &unwrapped, if has_extras { own } else { 0..0 }, needs) {
                Ok((content, notes, [doubt, other_answer])) => {
                    let warning = doubt.map(|fault| locator.explain(fault));
                    (
                        Ok(Scenario { content, notes, warning }),
                        other_answer.map(|fault| locator.explain(fault)),
                    )
                }
                Err(fault) => (Err(locator.explain(fault)), None),
            };
        Case { place, scenario, other_answer }
    };
    let list = findings.cases.into_iter().enumerate().map(finish).collect();
    Ok(Cases { list, ignored: ignored.into_iter().map(|fault| locator.explain(fault)).collect() })
}

/// Cases in `#` and `//` lines count too, except above one that stands bare: they are commented out.
fn add_commented_cases(text: &str, cases: &mut Vec<Found>) {
    let Some(bodies) = unwrap::comment_bodies(text) else { return };
    let first_bare = cases.iter().find(|case| !case.is_inline).map(|case| case.span.start);
    let spans: Vec<Range<usize>> = cases.iter().map(|case| case.span.clone()).collect();
    let counts = |case: &Found| {
        let next = spans.partition_point(|span| span.end <= case.span.start);
        let is_inside = spans.get(next).is_some_and(|span| span.start < case.span.start);
        let is_game = matches!(
            case.reading,
            Ok(Reading { proof: case::Proof::Sure | case::Proof::Counted, .. })
        );
        !is_inside
            && first_bare.is_none_or(|start| start < case.span.start)
            && (is_game || (spans.is_empty() && case.reading.is_err()))
    };
    cases.extend(find::find(&unwrap::unwrapped(&bodies), false).cases.into_iter().filter(counts));
    cases.sort_by_key(|case| case.span.start);
}

/// What was passed over although it could be data.
fn ignored(text: &str, Findings { cases, strays, cut_short, .. }: &Findings) -> Vec<Fault> {
    // After a single case, BOJ solutions would ignore all the rest, and one warning says so.
    let end = if let [only] = &cases[..] { only.span.end } else { text.len() };
    let rest = Scanner::within(text, end..text.len()).upcoming();
    let before = strays.iter().filter(|(span, _)| span.start < end).take(MOST_WARNINGS);
    let before = before.map(|(span, _)| Fault::new(span.clone(), Problem::Stray));
    before.chain(rest.map(|token| token.fault(Problem::Ignored)).or(cut_short.clone())).collect()
}

/// Completes a case with the `#` lines in `own`. Also returns any doubt, and any other answer.
fn scenario(
    Found { span, reading, answer, .. }: Found,
    text: &str,
    unwrapped: &str,
    own: Range<usize>,
    needs: Needs,
) -> Result<(Content, Notes, [Option<Fault>; 2]), Fault> {
    let comments = Scanner::within(text, own);
    let (Reading { data, doubt, .. }, extras) = (reading?, extras::find(comments)?);
    match data {
        Data::Combo(sequence) => {
            let notes = extras::apply(text, extras, None)?.notes;
            let other_answer = answer.and_then(|answer| answer.check_combo(&sequence));
            Ok((Content::Combo(sequence), notes, [doubt, other_answer]))
        }
        Data::Game(game)
            if needs == Needs::AllRounds && game.played < game.board.moves_per_leg() =>
        {
            let wanted = Expected::Move(game.played, game.board.rounds() as usize);
            let end = Scanner::within(text, span.end..text.len());
            let found = end.upcoming();
            Err(found
                .map_or_else(|| end.lacks(wanted), |word| word.is_not(wanted))
                .hint(Hint::PlayOn))
        }
        Data::Game(mut game) => {
            let mut said = extras::apply(text, extras, Some(&mut game))?;
            if needs == Needs::Follow && game.terms.rule == Rule::Classic {
                game.terms.rule = Rule::Follow;
                // A puzzle's par, and what is said of it, belong to the other game.
                if said.notes.goal.take().is_some() {
                    said.notes.about = Caption::default();
                }
            }
            follow::check(&game, &said, Scanner::within(unwrapped, span), text)?;
            let (notes, doubt) = (said.notes, said.doubt.or(follow::ignored(&game, comments)));
            let record = Record::checked(game).expect("each part was checked as it was read");
            let other_answer = answer.and_then(|answer| answer.check_game(&record));
            Ok((Content::Domino(record), notes, [doubt, other_answer]))
        }
    }
}

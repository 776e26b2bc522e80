//! The one reader: bytes to text, the cases in the text, and a scenario for each.
//!
//! `assets/docs/files.md` states the grammar. Reading goes forward in three steps:
//!
//! | Step | Modules | What they let pass |
//! |---|---|---|
//! | 1. Extract blocks | `blocks`, `strings` | Margins, labels with a colon, HTML, comments, strings and their escapes |
//! | 2. Parse each | `items`, over `case`, `game`, `combo` and `answer` | Packed rows; a round or everything on one line; one token on each; stopping early; skills spaced out, wrapped, or without their count |
//! | 3. Account for the rest | `account`, with `wrappings` | Words, answers and numbers between cases |
//!
//! All of them use `line`, which takes either case and directions as words or arrows, and `scan`,
//! which takes any spaces, separators and line ends, invisible and full-width characters, `+3` and
//! `3.0`, comments and fences. `extras` and `follow` read the `#` lines of a saved game.

mod account;
mod answer;
mod blocks;
mod case;
mod combo;
mod extras;
mod follow;
mod game;
mod items;
mod line;
mod scan;
mod strings;
#[cfg(test)]
mod tests;
mod wrappings;

use std::borrow::Cow;
use std::ops::Range;

use super::cases::{Case, Cases};
use super::diagnostic::{Diagnostic, Locator};
use super::notes::{Caption, Content, FORMAT_KEY, Scenario};
use super::problem::{Expected, Flaw, Hint, Problem};
use crate::combo::Sequence;
use crate::domino::{Record, Rule};
use account::{Findings, Found, account};
use blocks::{Block, Setting};
use case::{Data, Reading};
use scan::Scanner;

/// More would bury the answer.
const MOST_WARNINGS: usize = 3;
const MOST_CASES: usize = 10_000;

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
        return Err(Locator::new("").explain(Flaw::new(0..0, problem)));
    }
    let is_binary = bytes[encoding_rs::Encoding::utf8_valid_up_to(bytes)..]
        .utf8_chunks()
        .nth(MOST_BAD_BYTES)
        .is_some();
    let (mut text, ..) =
        encoding_rs::UTF_8.decode(if is_binary { &bytes[..MOST_BAD_BYTES] } else { bytes });
    if is_binary {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(Locator::new(&text).explain(Flaw::new(at..at + 1, Problem::NotUtf8)));
    }
    if text.contains('\0') {
        text = Cow::Owned(text.chars().filter(|&c| c != '\0').collect());
    }
    let mut locator = Locator::new(&text);
    read_text(&text, needs, &mut locator).map_err(|flaw| locator.explain(flaw).fatal())
}

/// Reads text that is known to be skills and nothing else, so that `123` is three of them.
pub(crate) fn bare_skills(text: &str) -> Result<Sequence, Diagnostic> {
    combo::only(Scanner::new(text)).map_err(|flaw| Locator::new(text).explain(flaw))
}

fn read_text(text: &str, needs: Needs, locator: &mut Locator) -> Result<Cases, Flaw> {
    // The version comes first, as a newer format may differ anywhere.
    let is_plain = blocks::is_plain(text);
    let is_saved = !is_plain
        && text.contains(FORMAT_KEY)
        && extras::pairs(Scanner::new(text)).any(|(key, _)| key == FORMAT_KEY);
    if is_saved {
        drop(extras::find(Scanner::new(text))?);
    }
    let blocks = if is_plain || text.len() > blocks::LONGEST {
        vec![Block { text: text.into(), setting: Setting::Bare }]
    } else {
        blocks::blocks(text, !is_saved)
    };
    let Findings { mut cases, strays, mut limit, first } = gather(&blocks, text);
    if let Some(first_left) = cases.get(MOST_CASES) {
        limit = Some(Flaw::new(first_left.span.clone(), Problem::TooManyCases(MOST_CASES)));
        cases.truncate(MOST_CASES);
    }
    if cases.is_empty() {
        let cause =
            strays.into_iter().map(|stray| stray.cause).find(|cause| !cause.problem.is_warning());
        return Err(limit.or(cause).unwrap_or_else(|| no_case(text, first)));
    }

    let mut ignored: Vec<Flaw> =
        strays.into_iter().take(MOST_WARNINGS).map(|stray| stray.warning).collect();
    // BOJ solutions ignore what follows an only case, and so one warning says that.
    if let [Found { block: Block { setting: Setting::Bare, .. }, answer: Some(answer), .. }] =
        &cases[..]
        && answer.has_no_label
    {
        ignored.push(Flaw::new(answer.span.clone(), Problem::Ignored));
    }
    let has_extras = is_saved || (!is_plain && text.contains("follow"));
    let starts: Vec<usize> = cases.iter().map(|case| case.span.start).collect();
    let mut list = Vec::new();
    for (index, found) in cases.into_iter().enumerate() {
        // The `#` lines of a case are those up to the next.
        let (start, end) = (starts[index], starts.get(index + 1).map_or(text.len(), |&next| next));
        let own = text.floor_char_boundary(if index == 0 { 0 } else { start })
            ..text.floor_char_boundary(end);
        let place = locator.explain(Flaw::new(start..start, Problem::Stray));
        let completed = complete(found, text, if has_extras { own } else { 0..0 }, needs, locator);
        list.push(match completed {
            Ok((scenario, other_answer)) => Case { place, scenario: Ok(scenario), other_answer },
            Err(flaw) => Case { place, scenario: Err(locator.explain(flaw)), other_answer: None },
        });
    }
    Ok(Cases {
        list,
        ignored: ignored.into_iter().chain(limit).map(|flaw| locator.explain(flaw)).collect(),
    })
}

/// The findings of all `blocks`, in the order of the text.
fn gather<'a>(blocks: &'a [Block], text: &str) -> Findings<'a> {
    let mut all = account(&blocks[0], text);
    let last_bare_end = all.cases.last().map_or(0, |case| case.span.end);
    for block in &blocks[1..] {
        let Findings { mut cases, mut strays, limit, .. } = account(block, text);
        // A case in comments above one that stands bare has been commented out.
        if block.setting == Setting::Commented {
            cases.retain(|case| case.span.start >= last_bare_end);
            strays.retain(|stray| stray.warning.span.start >= last_bare_end);
        }
        // Strings and comments that hold no case are words.
        if cases.iter().any(|case| case.reading.is_ok()) {
            all.strays.extend(strays);
        } else if !all.cases.is_empty() {
            continue;
        }
        all.cases.extend(cases);
        all.limit = all.limit.or(limit);
    }
    all.cases.sort_by_key(|case| case.span.start);
    all
}

/// The best that can be said of a text with no data, whose first line of words is at `start`.
fn no_case(text: &str, start: Option<usize>) -> Flaw {
    let Some(first) = start.and_then(|start| {
        Scanner::within(text, text.floor_char_boundary(start)..text.len()).next()
    }) else {
        return Flaw::new(0..0, Problem::TextEnds(Expected::Scenario));
    };
    let token = first.line().next().expect("the scanner is at a token");
    match combo::only(Scanner::within(text, token.span())) {
        Err(slip) if slip.span.start > token.start && token.text == text.trim() => slip,
        _ => token.is_not(Expected::Scenario),
    }
}

/// Completes a case with the `#` lines in `own`. Also points at its answer, if that is not ours.
fn complete(
    Found { block, span, reading, answer }: Found,
    text: &str,
    own: Range<usize>,
    needs: Needs,
    locator: &mut Locator,
) -> Result<(Scenario, Option<Diagnostic>), Flaw> {
    let comments = Scanner::within(text, own);
    let (Reading { data, mut doubt, .. }, extras) = (reading?, extras::find(comments)?);
    let (content, notes, other_answer) = match data {
        Data::Combo(sequence) => {
            let other_answer = answer.and_then(|answer| answer.check_combo(&sequence));
            (Content::Combo(sequence), extras::apply(text, extras, None)?.notes, other_answer)
        }
        Data::Game(game)
            if needs == Needs::AllRounds && game.played < game.board.moves_per_leg() =>
        {
            let wanted = Expected::Move(game.played, game.board.rounds() as usize);
            let end = Scanner::within(&block.text, span.end..text.len());
            let found = end
                .next()
                .and_then(|mut next| next.token())
                .filter(|_| block.setting == Setting::Bare);
            return Err(found
                .map_or_else(|| end.lacks(wanted), |word| word.is_not(wanted))
                .hint(Hint::PlayOn));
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
            follow::check(&game, &said, Scanner::within(&block.text, span), text)?;
            doubt = said.doubt.or(follow::ignored(&game, comments)).or(doubt);
            let record = Record::checked(*game).expect("each part was checked as it was read");
            let other_answer = answer.and_then(|answer| answer.check_game(&record));
            (Content::Domino(record), said.notes, other_answer)
        }
    };
    let warning = doubt.map(|flaw| locator.explain(flaw));
    Ok((Scenario { content, notes, warning }, other_answer.map(|flaw| locator.explain(flaw))))
}

//! Rule 3: the order in which a text is searched for cases, and the error to give if it has none.
//!
//! Each of these steps is tried only if those before it find nothing. In the examples, `⏎` stands
//! for a line end. `mod.rs` defines the reader's terms.
//!
//! 1. Games, and combos with a count, outside comments: `2⏎LR`.
//! 2. The same inside comments: `# 2⏎# LR`.
//! 3. Skills with no count, outside comments: `LRSK`.
//! 4. A board with no moves at the end of the text: `1 2 1 2 1`.

use super::case::{self, Data, Found};
use super::damage;
use super::find::{Findings, find};
use super::pieces::{Layer, Piece, Pieces};
use super::{combo, game};
use crate::scenario::problem::{Expected, Flaw, Problem};

/// Returns the cases, of which there is at least one, and the pieces that their indexes refer to.
/// An error says why no case was found.
pub(super) fn search(text: &str) -> Result<(Pieces<'_>, Findings), Flaw> {
    let outside = Pieces::cut(text, Layer::Outside);
    let counted = find(&outside, case::counted);
    if !counted.cases.is_empty() {
        return Ok((outside, counted));
    }
    if let Some(limit) = counted.limit {
        return Err(limit);
    }

    let comments = Pieces::cut(text, Layer::Comments);
    let commented = find(&comments, case::counted);
    // Comments with only a damaged case, such as `# 4⏎# 1LR`, count only if the text has nothing
    // outside its comments.
    if commented.cases.iter().any(|case| case.is_whole() || outside.list.is_empty()) {
        return Ok((comments, commented));
    }
    if let Some(limit) = commented.limit {
        return Err(limit);
    }

    let uncounted = find(&outside, case::uncounted);
    if !uncounted.cases.is_empty() {
        return Ok((outside, uncounted));
    }
    let cases =
        vec![board_alone(&outside).map_err(|flaw| page_without_example(&outside).unwrap_or(flaw))?];
    Ok((outside, Findings { cases, ..Findings::default() }))
}

/// The last resort: reads the text as a board with no moves, such as `1 2 1 2 1`, which must reach
/// to the end of the text. If that fails, the error is the one to show for the whole text, and says
/// what the most likely start of a case lacks.
fn board_alone(pieces: &Pieces) -> Result<Found, Flaw> {
    let Some(first) = pieces.get(0) else {
        return Err(Flaw::new(0..0, Problem::TextEnds(Expected::Scenario)));
    };
    // Skip any title, as in `Board⏎1 2 1 2 1`, by starting at the first line that looks like data.
    let is_data = |piece: &Piece| piece.is_plain || (piece.starts_line && piece.count > 1);
    let at = if first.count > 0 { 0 } else { pieces.list.iter().position(is_data).unwrap_or(0) };
    let (piece, line) = (pieces.list[at], pieces.whole(at));
    if pieces.first_number(at).is_none() {
        return Err(not_a_start(pieces, at));
    }
    let game::Attempt { game, end, .. } = game::read(pieces, at);
    match game {
        Ok(game) if end == pieces.list.len() => {
            Ok(Found::new(at, end, Ok(Data::Game(game.into()))))
        }
        Ok(_) => Err(line.unexpected(Expected::Scenario)),
        Err(as_game) => {
            // Report the error of the kind of case that the line resembles more. `5 5` and `1 x 3`
            // look like broken headers, while `4 1LR` and `3 1X2` look like broken combos. `2 1 3`
            // could be either, and the combo's error says so.
            let as_combo = damage::flaw(pieces, at);
            let is_numbers = piece.count > 1 && !piece.has_letter;
            let is_header = is_numbers || (piece.has_words && line.tokens().nth(2).is_some());
            let is_game = is_header && as_combo.problem != Problem::GameOrSkills;
            Err(if is_game { as_game } else { as_combo })
        }
    }
}

/// The error for the piece `at`, which should start a case but does not start with a number.
///
/// If it is the only piece, and starts with a skill (`1XR`) or was typed on a Korean layout
/// (`ㅣㄱ`), the error points at the first character that is not a skill. Otherwise, as for
/// `hello`, the error says what a case looks like.
fn not_a_start(pieces: &Pieces, at: usize) -> Flaw {
    let word = pieces.whole(at).tokens().next().expect("a piece has a token");
    let slip = combo::skills([word].into_iter()).err();
    let is_likely = |slip: &Flaw| slip.span.start > word.start || slip.suggestion.is_some();
    slip.filter(|slip| pieces.list.len() == 1 && is_likely(slip))
        .unwrap_or_else(|| word.unexpected(Expected::Scenario))
}

/// The error for a problem's web page that was copied without its sample input. Such a text has the
/// headings "Input" and "Output", in English or Korean, with only prose below them. The error
/// points at "Input". Returns `None` if a heading is missing, or if there are data where a sample
/// would be, as in `Input⏎1 2⏎Output⏎3`.
fn page_without_example(pieces: &Pieces) -> Option<Flaw> {
    // The headings are sought in the lines, and not in the pieces, because a Markdown heading such
    // as `### Input` counts as a comment and so gives no piece.
    let heading = |names: [&str; 2]| {
        pieces.text.lines().find(|line| names.iter().any(|name| is_heading(line.text, name)))
    };
    let (input, _output) = (heading(["input", "입력"])?, heading(["output", "출력"])?);
    let is_example = |at: usize| {
        let piece = pieces.list[at];
        let is_plain_line_below_input = piece.is_plain && pieces.whole(at).start > input.start;
        let is_in_place = pieces.follows_word(at, &["input", "입력"]) || is_plain_line_below_input;
        piece.count > 0 && !piece.has_words && is_in_place
    };
    let has_example = (0..pieces.list.len()).any(is_example);
    (!has_example).then(|| input.flaw(Problem::NoExample))
}

/// Whether `line` is the heading `name`, either bare or marked up as `### Input` or
/// `<h2>Input</h2>`.
fn is_heading(line: &str, name: &str) -> bool {
    let is_tag = |word: &str| matches!(word.as_bytes(), [b'h' | b'H', b'1'..=b'6']);
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    let mut next_word = || words.find(|word| !word.is_empty() && !is_tag(word));
    next_word().is_some_and(|word| word.eq_ignore_ascii_case(name)) && next_word().is_none()
}

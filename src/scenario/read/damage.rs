//! Recognises a damaged combo, which is a count whose skills are miscounted or mistyped, and says
//! what is wrong with it.
//!
//! `mod.rs` defines the reader's terms. In the examples, `⏎` stands for a line end.

use super::combo::{self, Counted};
use super::pieces::Pieces;
use super::token::Token;
use crate::combo::Skill;
use crate::scenario::problem::{Flaw, Problem, Suggestion};

/// Whether the piece `at` is a count on a line of its own, above a line that was meant as its
/// skills. The caller has already found that the two lines are not a whole case.
pub(super) fn is_damaged(pieces: &Pieces, at: usize) -> bool {
    let (Some(first), Some(below)) = (pieces.get(at), pieces.get(at + 1)) else { return false };
    let is_count_alone = first.is_plain && first.count == 1 && pieces.first_number(at).is_some();
    // The line below is all skills, with at least one letter, but the count is wrong: `4⏎1LR`.
    let is_miscounted = below.is_plain && below.is_skills && below.has_letter;
    is_count_alone && (is_miscounted || is_above_mistyped_skills(pieces, at))
}

/// Whether the line below the count at `at` has as many characters as the count says, and some of
/// them are skills. Examples are `3⏎1XR`, and `2⏎ㅣㄱ`, which is `LR` typed on a Korean layout.
fn is_above_mistyped_skills(pieces: &Pieces, at: usize) -> bool {
    let is_sentence = pieces.words(at + 1).tokens().nth(1).is_some();
    if is_sentence {
        return false;
    }
    let characters = || pieces.whole(at + 1).tokens().flat_map(Token::characters);
    pieces.lone_number(at) == Some(characters().count() as u32)
        && characters().any(|character| character.is_skills() || character.is_korean_key())
}

/// Whether the count at `at` is above a word that would be its skills, except for one character
/// that is wrong, as in `4⏎1LXR`, or extra, as in `3⏎1LXR`.
///
/// Such a number is not passed over as the answer to the case above it, or as the number of cases,
/// even if it has the right value for that.
pub(super) fn has_one_slip(pieces: &Pieces, at: usize) -> bool {
    // A word with fewer skills in it, such as `ok` or `res`, is more often an ordinary word.
    const FEWEST_SKILLS: u32 = 3;
    let Some(count) = pieces.lone_number(at) else { return false };
    let is_above_word = pieces.get(at + 1).is_some_and(|below| below.has_words);
    if !pieces.list[at].is_plain || !is_above_word {
        return false;
    }
    let word = pieces.whole(at + 1).text;
    let skills = word.bytes().filter(|&byte| Skill::is_named_by(byte)).count() as u32;
    let has_one_other_character = word.chars().count() as u32 == skills + 1 && !word.contains(' ');
    let fits_count = count == skills || count == skills + 1;
    has_one_other_character && skills >= FEWEST_SKILLS && fits_count
}

/// The error for the count at `at` and the skills after it, which do not make a whole case.
pub(super) fn flaw(pieces: &Pieces, at: usize) -> Flaw {
    let count_line = pieces.whole(at);
    let has_skills_beside_count = count_line.tokens().nth(1).is_some();
    if !has_skills_beside_count && pieces.get(at + 1).is_none() {
        // A text that is only `12` may be a count with no skills, or two skills with no count.
        return count_line.flaw(Problem::CountOrSkills).suggest(Suggestion::CountFirst);
    }
    let skill_line = if has_skills_beside_count { count_line } else { pieces.whole(at + 1) };
    if let Some(problem) = miscount_beside_number(pieces, at) {
        return skill_line.flaw(problem).suggest(Suggestion::NumberApart);
    }

    let expected = match combo::count(pieces, at) {
        Ok(count) => count,
        Err(flaw) => return flaw,
    };
    let skill_tokens = skill_line.tokens().skip(usize::from(has_skills_beside_count));
    match combo::skills(skill_tokens) {
        Err(flaw) => flaw,
        // The count fits, so the text was refused as ambiguous: `2 1 3` may be a game's header too.
        Ok(skills) if skills.len() == expected => {
            count_line.flaw(Problem::GameOrSkills).suggest(Suggestion::CountFirst)
        }
        Ok(skills) => skill_line.flaw(Problem::SkillCount { expected, found: skills.len() }),
    }
}

/// The miscount in a text such as `4⏎1LR⏎2`, where the count fits only if a neighbouring number is
/// taken for skills.
fn miscount_beside_number(pieces: &Pieces, at: usize) -> Option<Problem> {
    let combo = Counted::gather(pieces, at)?;
    let number = combo.borrowed_number()?;
    let expected = combo.count as usize;
    Some(Problem::SkillCount { expected, found: expected - number.text.len() })
}

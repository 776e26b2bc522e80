//! Skips titles, and tells from the first line of data what kind of scenario follows.

use super::problem::{Expected, Fault, Hint, Problem};
use super::scan::{Scanner, Token};
use super::{Needs, dominoes};
use crate::combo::Skill;

pub(super) enum Kind {
    Domino,
    CountedCombo,
    /// Skills with no count before them.
    BareCombo,
}

/// Leaves `scanner` at the scenario's first token.
pub(super) fn detect(scanner: &mut Scanner) -> Result<Kind, Fault> {
    let mut first_title = None;
    let mut mistyped_skills = None;
    while scanner.more() && is_title(*scanner) {
        first_title = first_title.or_else(|| scanner.line().next());
        mistyped_skills =
            mistyped_skills.or_else(|| is_mostly_skills(*scanner).then_some(*scanner));
        scanner.skip_line();
    }
    let found = scanner.more().then(|| kind(*scanner)).transpose()?;
    match (found, mistyped_skills) {
        // With no count to check against, skipping such a line could drop skills silently.
        (None | Some(Kind::BareCombo), Some(line)) => {
            *scanner = line;
            kind(line)
        }
        (Some(kind), _) => Ok(kind),
        (None, None) => Err(match first_title {
            Some(title) => title.is_not(Expected::Scenario),
            None => scanner.lacks(Expected::Scenario),
        }),
    }
}

fn kind(start: Scanner) -> Result<Kind, Fault> {
    let head: Vec<Token> = start.line().take(3).collect();
    let Some((first, others)) = head.split_first() else {
        return Err(start.lacks(Expected::Scenario));
    };
    let mut later = start;
    later.skip_line();
    let only_line = !later.more();

    let Some(count) = first.number() else {
        let header = others.len() == 2 && others.iter().all(|token| token.number().is_some());
        let negative = others.is_empty() && first.text.starts_with('-');
        // Each reader will say what is wrong with the first token, in its own terms.
        return Ok(match (header && !is_skills(*first), negative) {
            (true, _) => Kind::Domino,
            (_, true) => Kind::CountedCombo,
            _ => Kind::BareCombo,
        });
    };
    if others.is_empty() {
        if only_line {
            return Err(first.fault(Problem::CountOrSkills).hint(Hint::CountFirst));
        }
        // BOJ solutions also read a game with one number on each line.
        let is_game =
            dominoes::read(&mut { start }, Needs::Board).is_ok_and(|game| !game.moves.is_empty());
        return Ok(if is_game { Kind::Domino } else { Kind::CountedCombo });
    }

    // No domino file has L, R or K before its moves, or S within its first four numbers.
    let rest = || start.line().skip(1);
    let has_letters = |token: Token| token.number().is_none() && is_skills(token);
    let lettered = rest().take(3).any(has_letters)
        || rest()
            .take_while(|&token| is_skills(token))
            .flat_map(Token::chars)
            .any(|c| "LRKlrk".contains(c));
    let length = || rest().flat_map(Token::chars).count() as u32;
    let is_spaced_out = || start.line().all(|token| token.chars().count() == 1);
    Ok(match others {
        // In `1 L S 2`, the first digit is a skill unless it counts the rest.
        _ if lettered && length() != count && is_spaced_out() => Kind::BareCombo,
        _ if lettered => Kind::CountedCombo,
        [skills] if skills.number().is_none() || (only_line && length() == count) => {
            Kind::CountedCombo
        }
        _ => Kind::Domino,
    })
}

fn is_skill(c: char) -> bool {
    Skill::try_from(c).is_ok()
}

fn is_skills(token: Token) -> bool {
    token.chars().all(is_skill)
}

/// Whether the line is words or decoration, rather than data with a typo in it.
pub(super) fn is_title(line: Scanner) -> bool {
    let is_word = |token: Token| {
        let (mut foreign, mut digits, mut all) = (0, 0, 0);
        for c in token.chars().take(64) {
            foreign += usize::from(c.is_alphabetic() && !is_skill(c)) * c.len_utf8();
            digits += usize::from(c.is_ascii_digit());
            all += 1;
        }
        foreign > 0 && (digits == 0 || foreign * 2 >= all)
    };
    let numbers = line.line().take(3).filter(|token| token.number().is_some()).count();
    let decoration = || !line.line().flat_map(Token::chars).any(char::is_alphanumeric);
    numbers < 2 && (line.line().take(2).any(is_word) || decoration())
}

/// Whether at least half of the line is skills, so that it may be skills with a typo.
pub(super) fn is_mostly_skills(line: Scanner) -> bool {
    let chars = || line.line().flat_map(Token::chars).take(256);
    chars().filter(|&c| is_skill(c)).count() * 2 >= chars().count()
}

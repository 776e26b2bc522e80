//! Reads the one case that starts at a line of data.

use super::combo::{self, Skills};
use super::game;
use super::line::{self, Shape};
use super::scan::{Scanner, Token};
use crate::combo::{Pair, Sequence, Skill};
use crate::domino::Setup;
use crate::scenario::problem::{Flaw, Hint, Problem};

pub(super) enum Data {
    Game(Box<Setup>),
    Combo(Sequence),
}

pub(super) struct Reading {
    pub data: Data,
    pub proof: Proof,
    /// Where it could have been read otherwise.
    pub doubt: Option<Flaw>,
}

/// How far the data check themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proof {
    /// A game with a move, or counted skills with a letter: nothing else looks like these.
    Sure,
    /// A board alone, or counted digits. A table of numbers could look so.
    Counted,
    /// Skills with no count.
    Bare,
}

/// Reads the case whose first line has `shape`, and leaves `scanner` where reading stopped.
pub(super) fn read(scanner: &mut Scanner, shape: Shape) -> Result<Reading, Flaw> {
    let line = *scanner;
    let (mut rest, mut after_game) = (line, line);
    let first = rest.token().expect("a case starts at a token");
    let counts_its_line = || first.number().is_some_and(|count| combo::has_length(rest, count));
    // BOJ solutions also read a game with one number on each line, and an `S` is also a direction.
    let may_be_game = match shape {
        Shape::Number(_) => rest.next().is_some_and(starts_with_number),
        _ => line::leading_numbers(line) == 3,
    };
    if shape != Shape::Values
        && may_be_game
        && let Ok(game @ Reading { proof: Proof::Sure, .. }) = as_game(&mut after_game)
    {
        *scanner = after_game;
        return Ok(game);
    }
    let is_spaced_out = || line.line().all(|token| token.chars().nth(1).is_none());
    match shape {
        Shape::Number(_) if rest.next().is_none() => {
            Err(first.flaw(Problem::CountOrSkills).hint(Hint::CountFirst))
        }
        Shape::Number(_) => as_counted(scanner),
        Shape::Values
            if line.line().nth(2).is_none() && counts_its_line() && line.next_line().is_none() =>
        {
            as_counted(scanner)
        }
        Shape::Values | Shape::Words => as_game(scanner).map_err(|flaw| {
            if line.next_line().is_none() && counts_its_line() {
                first.flaw(Problem::GameOrSkills).hint(Hint::CountFirst)
            } else {
                flaw
            }
        }),
        Shape::Skills if first.number().is_none() || (is_spaced_out() && !counts_its_line()) => {
            let Skills { sequence, doubt, .. } = combo::bare(scanner, is_plain_start)?;
            Ok(Reading { data: Data::Combo(sequence), proof: Proof::Bare, doubt })
        }
        Shape::Skills => {
            let doubt =
                is_spaced_out().then(|| first.flaw(Problem::ReadAsCount).hint(Hint::CountFirst));
            as_counted(scanner).map(|combo| Reading { doubt: doubt.or(combo.doubt), ..combo })
        }
    }
}

/// Whether `line` starts a case so plainly that what is above it cannot be part of the same one:
/// it is a count and one word of skills, or a header with a whole board and an attack.
pub(super) fn is_plain_start(line: Scanner) -> bool {
    let mut rest = line;
    let Some(count) = starts_with_number(line).then(|| rest.token()?.number()).flatten() else {
        return false;
    };
    if line::leading_numbers(line) == 3 {
        return game::has_board_and_attack(line);
    }
    let Some(mut word) = rest.next().filter(|&word| combo::has_length(word, count)) else {
        return false;
    };
    match line::shape(word) {
        Shape::Skills => count == 1 || word.token().is_some_and(|_| word.ends_line()),
        Shape::Number(_) => count > 1 && word.touches(rest.offset()),
        Shape::Values | Shape::Words => false,
    }
}

fn starts_with_number(line: Scanner) -> bool {
    line.at_most(64).token().and_then(Token::number).is_some_and(|number| number < u32::MAX)
}

fn as_game(scanner: &mut Scanner) -> Result<Reading, Flaw> {
    let game = game::read(scanner)?;
    let proof = if game.moves.is_empty() { Proof::Counted } else { Proof::Sure };
    Ok(Reading { data: Data::Game(game.into()), proof, doubt: None })
}

pub(super) fn as_counted(scanner: &mut Scanner) -> Result<Reading, Flaw> {
    let Skills { sequence, tokens, doubt } = combo::counted(scanner)?;
    // `4` above `S S S S` is how the answer to a game looks too.
    let is_board_row = tokens > 1 && sequence.iter().all(|skill| skill == Skill::LeadIn(Pair::SK));
    let has_letter = sequence.iter().any(|skill| !matches!(skill, Skill::Solo(_)));
    let proof = if has_letter && !is_board_row { Proof::Sure } else { Proof::Counted };
    Ok(Reading { data: Data::Combo(sequence), proof, doubt })
}

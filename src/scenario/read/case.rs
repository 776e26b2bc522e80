//! Reads the one case that starts at a line of data.

use super::combo::{self, Skills};
use super::game;
use super::line::{self, Shape, is_skills};
use super::scan::{Scanner, Token};
use crate::combo::{Pair, Sequence, Skill};
use crate::domino::Setup;
use crate::scenario::problem::{Fault, Hint, Problem};

pub(super) enum Data {
    Game(Setup),
    Combo(Sequence),
}

pub(super) struct Reading {
    pub data: Data,
    pub proof: Proof,
    /// Where it could have been read otherwise.
    pub doubt: Option<Fault>,
}

/// How far the data vouch for themselves.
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
pub(super) fn read(scanner: &mut Scanner, shape: Shape) -> Result<Reading, Fault> {
    let line = *scanner;
    let tokens: Vec<Token> = line.glance().line().collect();
    let is_last_line = || line.next_line().is_none();
    let is_spaced_out = tokens.iter().all(|token| token.chars().count() == 1);
    let counts_its_line = || {
        let skills =
            |most: u32| line.line().skip(1).flat_map(Token::chars).take(most as usize + 1).count();
        tokens[0].number().is_some_and(|count| {
            count as usize <= Sequence::MAX_LEN && skills(count) == count as usize
        })
    };
    match shape {
        Shape::Number(_) if is_last_line() => {
            Err(tokens[0].fault(Problem::CountOrSkills).hint(Hint::CountFirst))
        }
        // BOJ solutions also read a game with one number on each line.
        Shape::Number(_) => match as_game(scanner) {
            Ok(game) if game.proof == Proof::Sure => Ok(game),
            _ => as_counted(rewound(scanner, line)),
        },
        Shape::Values
            if tokens.len() == 1 || (tokens.len() == 2 && is_last_line() && counts_its_line()) =>
        {
            as_counted(scanner)
        }
        Shape::Values => as_game(scanner).map_err(|fault| {
            let could_be_skills =
                counts_its_line() && is_last_line() && line.line().skip(1).all(is_skills);
            if could_be_skills {
                tokens[0].fault(Problem::GameOrSkills).hint(Hint::CountFirst)
            } else {
                fault
            }
        }),
        // An `S` is also a direction, so a game on one line can look like skills.
        _ if line::leading_numbers(line) == 3
            && let Ok(game) = as_game(&mut { line })
            && game.proof == Proof::Sure =>
        {
            as_game(scanner)
        }
        _ if tokens[0].number().is_none() || (is_spaced_out && !counts_its_line()) => {
            let Skills { sequence, doubt, .. } = combo::bare(scanner)?;
            Ok(Reading { data: Data::Combo(sequence), proof: Proof::Bare, doubt })
        }
        _ => {
            let doubt =
                is_spaced_out.then(|| tokens[0].fault(Problem::ReadAsCount).hint(Hint::CountFirst));
            as_counted(scanner)
                .map(|combo| Reading { doubt: doubt.or(combo.doubt.clone()), ..combo })
        }
    }
}

/// Whether `line` starts a case so plainly that a number above it cannot be part of one.
pub(super) fn is_plain_start(line: Scanner) -> bool {
    match line::shape(line) {
        Shape::Number(_) => {
            let mut two_lines = line.with_lines(2);
            combo::counted(&mut two_lines).is_ok_and(|Skills { sequence, is_one_word, .. }| {
                has_letter(&sequence) || (is_one_word && sequence.len() > 1)
            })
        }
        Shape::Values | Shape::Skills if line::leading_numbers(line) == 3 => {
            // The game's own faults are reported when it is read.
            as_game(&mut { line })
                .map_or_else(|_| has_attack_below(line), |game| game.proof == Proof::Sure)
        }
        Shape::Skills if line.glance().line().nth(1).is_some() => {
            combo::counted(&mut line.with_lines(1))
                .is_ok_and(|skills| skills.is_one_word && skills.sequence.len() > 1)
        }
        _ => false,
    }
}

fn has_attack_below(line: Scanner) -> bool {
    let lines = std::iter::successors(Some(line), |line| line.next_line());
    lines.take(16).take_while(|&line| line::shape(line) == Shape::Values).any(line::is_attack)
}

fn rewound<'s, 'a>(scanner: &'s mut Scanner<'a>, to: Scanner<'a>) -> &'s mut Scanner<'a> {
    *scanner = to;
    scanner
}

fn has_letter(sequence: &Sequence) -> bool {
    sequence.iter().any(|skill| !matches!(skill, Skill::Solo(_)))
}

fn as_game(scanner: &mut Scanner) -> Result<Reading, Fault> {
    let game = game::read(scanner)?;
    let proof = if game.moves.is_empty() { Proof::Counted } else { Proof::Sure };
    Ok(Reading { data: Data::Game(game), proof, doubt: None })
}

pub(super) fn as_counted(scanner: &mut Scanner) -> Result<Reading, Fault> {
    let Skills { sequence, is_one_word, doubt } = combo::counted(scanner)?;
    // `4` above `S S S S` is how the answer to a game looks too.
    let is_board_row =
        !is_one_word && sequence.iter().all(|skill| skill == Skill::LeadIn(Pair::SK));
    let proof = if has_letter(&sequence) && !is_board_row { Proof::Sure } else { Proof::Counted };
    Ok(Reading { data: Data::Combo(sequence), proof, doubt })
}

//! Reads a sequence of skills, which may be spaced out or wrapped over lines.

use super::Diagnostic;
use super::detect::{is_mostly_skills, is_title};
use super::problem::{Expected, Fault, Hint, Problem};
use super::scan::{Scanner, Token};
use crate::combo::{Sequence, Skill};

/// Reads a count and that many skills.
pub(super) fn counted(scanner: &mut Scanner) -> Result<Sequence, Fault> {
    let token = scanner.token().ok_or_else(|| scanner.lacks(Expected::SkillCount))?;
    let count = token.number().map(|count| count as usize);
    let count = count
        .filter(|count| (1..=Sequence::MAX_LEN).contains(count))
        .ok_or_else(|| token.is_not(Expected::SkillCount))?;

    let mut sequence = Sequence::default();
    let mut line = token.span();
    while sequence.len() < count && next_line(scanner, &sequence) {
        // Skills that fall just short, then the answer, would pass for wrapped skills.
        if let Some(answer) = last_number(*scanner, &sequence)
            && (line.len() > 1 || scanner.passed_blank_line_since(line.end))
            && is_score(answer, &sequence)
        {
            return Err(answer.fault(Problem::SkillOrAnswer).hint(Hint::JoinSkills));
        }
        line.start = scanner.offset();
        take_line(scanner, &mut sequence, count)?;
        line.end = scanner.offset();
    }
    if sequence.len() != count {
        return Err(Fault::new(
            line,
            Problem::SkillCount { expected: count, found: sequence.len() },
        ));
    }
    Ok(sequence)
}

/// Reads skills up to the end of the text, or up to a line of words.
pub(super) fn bare(scanner: &mut Scanner) -> Result<Sequence, Fault> {
    let mut sequence = Sequence::default();
    let mut end = scanner.offset();
    while next_line(scanner, &sequence) {
        if let Some(answer) = last_number(*scanner, &sequence)
            && (scanner.passed_blank_line_since(end) || is_score(answer, &sequence))
        {
            return Err(answer.fault(Problem::SkillOrAnswer).hint(Hint::JoinSkills));
        }
        take_line(scanner, &mut sequence, usize::MAX)?;
        end = scanner.offset();
    }
    Ok(sequence)
}

/// Reads text that is known to be skills and nothing else, so that `123` is three of them.
pub(crate) fn bare_skills(text: &str) -> Result<Sequence, Diagnostic> {
    let (mut scanner, mut sequence) = (Scanner::new(text), Sequence::default());
    while scanner.more() {
        take_line(&mut scanner, &mut sequence, usize::MAX)
            .map_err(|fault| Diagnostic::new(text, fault))?;
    }
    Ok(sequence)
}

/// Moves to the next line, and says whether it is meant as skills.
fn next_line(scanner: &mut Scanner, so_far: &Sequence) -> bool {
    let is_plain = |line: &[u8]| {
        matches!(line.iter().find(|&&byte| !Skill::is_named_by(byte)), None | Some(b'\n' | b'\r'))
    };
    scanner.more()
        && (so_far.is_empty()
            || is_plain(scanner.rest())
            || !is_title(*scanner)
            || is_mostly_skills(*scanner))
}

/// The number here, if it comes after some skills and is all that is left.
fn last_number<'a>(mut scanner: Scanner<'a>, so_far: &Sequence) -> Option<Token<'a>> {
    let may_be = !so_far.is_empty() && scanner.rest().first().is_some_and(u8::is_ascii_digit);
    let token = may_be.then(|| scanner.token()).flatten()?;
    (token.number().is_some() && !scanner.more()).then_some(token)
}

fn is_score(token: Token, sequence: &Sequence) -> bool {
    token.number() == Some(sequence.score() as u32)
}

/// Appends the skills on this line. Words may follow all `count` of them, and anything may follow
/// them as one word, which is all that BOJ solutions read.
fn take_line(scanner: &mut Scanner, sequence: &mut Sequence, count: usize) -> Result<(), Fault> {
    loop {
        let start = scanner.offset();
        scanner.skip(sequence.extend_from_prefix(scanner.rest()));
        if sequence.len() > Sequence::MAX_LEN {
            return Err(Fault::new(start..scanner.offset(), Problem::TooManySkills));
        }
        let end = scanner.offset();
        let more = scanner.more_on_line();
        let is_complete = sequence.len() == count && scanner.offset() > end;
        if !more || (is_complete && (end - start == count || is_title(*scanner))) {
            return Ok(());
        }
        if scanner.offset() == end
            && let Some(token) = scanner.token()
        {
            for (offset, c) in token.char_indices() {
                if sequence.extend_from_prefix(c.encode_utf8(&mut [0; 4]).as_bytes()) == 0 {
                    return Err(token.char_at(offset).is_not(Expected::Skill));
                }
            }
        }
    }
}

//! Reads a sequence of skills, which may be spaced out or wrapped over lines.

use super::line::{self, Shape};
use super::scan::{Scanner, Token};
use crate::combo::Sequence;
use crate::scenario::problem::{Expected, Fault, Hint, Problem};

/// Skills, and how they were laid out.
pub(super) struct Skills {
    pub sequence: Sequence,
    /// Whether they were one word, as BOJ gives them.
    pub is_one_word: bool,
    /// Where they could have been read otherwise.
    pub doubt: Option<Fault>,
}

/// Reads a count and that many skills.
pub(super) fn counted(scanner: &mut Scanner) -> Result<Skills, Fault> {
    let token = scanner.token().ok_or_else(|| scanner.lacks(Expected::SkillCount))?;
    let count = token
        .number()
        .map(|count| count as usize)
        .filter(|count| (1..=Sequence::MAX_LEN).contains(count));
    let count = count.ok_or_else(|| token.is_not(Expected::SkillCount))?;

    let (mut sequence, mut line, mut doubt) = (Sequence::default(), token.span(), None);
    while sequence.len() < count {
        let mut next = *scanner;
        let Some(shape) = next.more().then(|| line::shape(next)) else { break };
        // Skills that fall just short, and then the answer, would pass for wrapped skills.
        doubt = None;
        match shape {
            _ if sequence.is_empty() => {}
            Shape::Words => break,
            Shape::Number(_) if line.len() == 1 => {}
            Shape::Number(number) if is_word_below(next, number) => break,
            Shape::Number(number) if number as usize <= sequence.len() => {
                if next.gap_since(line.end).has_empty_line {
                    break;
                }
                doubt = next.upcoming().map(read_as_skills);
            }
            _ => {}
        }
        *scanner = next;
        take_line(scanner, &mut sequence, count)?;
        line = next.offset()..scanner.offset();
    }
    if sequence.len() != count {
        return Err(Fault::new(
            line,
            Problem::SkillCount { expected: count, found: sequence.len() },
        ));
    }
    Ok(Skills { is_one_word: line.len() == count, sequence, doubt })
}

/// Reads skills that have no count, up to an empty line, words, or a number that may be their answer.
pub(super) fn bare(scanner: &mut Scanner) -> Result<Skills, Fault> {
    let (first, mut sequence) = (*scanner, Sequence::default());
    take_line(scanner, &mut sequence, usize::MAX)?;
    let is_one_word = scanner.offset() - first.offset() == sequence.len();
    let mut doubt = match first.glance().line().collect::<Vec<_>>()[..] {
        [word, last] if word.text.len() > 1 && last.number().is_some() => {
            Some(read_as_skills(last))
        }
        [digit, _, ..] if digit.number().is_some() && digit.chars().count() == 1 => {
            Some(digit.fault(Problem::ReadAsSkill))
        }
        _ => None,
    };
    while let Some(next) = continuation(*scanner) {
        let is_last = || continuation(next).is_none();
        if could_be_answer(next, &sequence).is_some() && is_last() {
            break;
        }
        let joined = || {
            next.glance()
                .line()
                .next()
                .map(|word| word.fault(Problem::Joined).hint(Hint::CountEach))
        };
        doubt = doubt.or_else(joined);
        *scanner = next;
        take_line(scanner, &mut sequence, usize::MAX)?;
    }
    Ok(Skills { sequence, is_one_word, doubt })
}

/// Reads text that is known to be skills and nothing else, so that `123` is three of them.
pub(super) fn only(mut scanner: Scanner) -> Result<Sequence, Fault> {
    let mut sequence = Sequence::default();
    while scanner.more() {
        take_line(&mut scanner, &mut sequence, usize::MAX)?;
    }
    Ok(sequence)
}

/// Whether the line below is one word of `length` skills, so that `line` is its count.
fn is_word_below(line: Scanner, length: u32) -> bool {
    let is_word = |mut below: Scanner| {
        line::shape(below) == Shape::Skills
            && below.token().is_some_and(|word| word.text.len() == length as usize)
    };
    length > 1 && line.next_line().is_some_and(is_word)
}

/// The line directly below `end`, unless it is words.
pub(super) fn continuation(end: Scanner) -> Option<Scanner> {
    end.next_line().filter(|&next| {
        !next.gap_since(end.offset()).has_empty_line && line::shape(next) != Shape::Words
    })
}

/// The number on `line`, if that is all there is, and `so_far` could score it.
pub(super) fn could_be_answer<'a>(line: Scanner<'a>, so_far: &Sequence) -> Option<Token<'a>> {
    line::lone_number(line)
        .filter(|token| token.number().is_some_and(|number| number as usize <= so_far.len()))
}

fn read_as_skills(number: Token) -> Fault {
    number.fault(Problem::ReadAsSkills).hint(Hint::JoinSkills)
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
        let mut next = *scanner;
        if !next.more_on_line() {
            return Ok(());
        }
        let end = scanner.offset();
        if next.offset() > end {
            if sequence.len() == count
                && (end - start == count || line::shape(next) == Shape::Words)
            {
                return Ok(());
            }
            *scanner = next;
        } else if let Some(token) = scanner.token() {
            for (offset, c) in token.char_indices() {
                let is_skill =
                    sequence.extend_from_prefix(c.encode_utf8(&mut [0; 4]).as_bytes()) > 0;
                if !is_skill {
                    return Err(token.char_at(offset).is_not(Expected::Skill));
                } else if sequence.len() > Sequence::MAX_LEN {
                    break;
                }
            }
        }
    }
}

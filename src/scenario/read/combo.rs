//! Reads a sequence of skills, which may be spaced out or wrapped over lines.

use super::line::{self, Shape};
use super::scan::{Scanner, Token};
use crate::combo::Sequence;
use crate::scenario::problem::{Expected, Flaw, Hint, Problem};

#[derive(Default)]
pub(super) struct Skills {
    pub sequence: Sequence,
    /// How many tokens they were written in. BOJ has one.
    pub tokens: usize,
    /// Where they could have been read otherwise.
    pub doubt: Option<Flaw>,
}

/// Reads a count and that many skills.
pub(super) fn counted(scanner: &mut Scanner) -> Result<Skills, Flaw> {
    let token = scanner.token().ok_or_else(|| scanner.lacks(Expected::SkillCount))?;
    let count = token.number().map_or(0, |count| count as usize);
    if !(1..=Sequence::MAX_LEN).contains(&count) {
        return Err(token.is_not(Expected::SkillCount));
    }
    let (mut skills, mut last_line, mut lines) = (Skills::default(), token.span(), 0);
    let mut is_double_spaced = false;
    while skills.sequence.len() < count
        && let Some(line) = scanner.next()
    {
        let is_apart = !line.touches(last_line.end);
        if lines == 0 {
            is_double_spaced = is_apart;
        } else if !skills.go_on_at(line, lines, is_apart && !is_double_spaced) {
            break;
        }
        *scanner = line;
        skills.take_line(scanner, count)?;
        (last_line, lines) = (line.offset()..scanner.offset(), lines + 1);
    }
    match skills.sequence.len() {
        found if found == count => Ok(skills),
        found => Err(Flaw::new(last_line, Problem::SkillCount { expected: count, found })),
    }
}

/// Reads skills that have no count, up to an empty line, words, or a number that may be their
/// answer. A line for which `starts_case` holds ends them too.
pub(super) fn bare(
    scanner: &mut Scanner,
    starts_case: fn(Scanner) -> bool,
) -> Result<Skills, Flaw> {
    let (first, mut skills) = (*scanner, Skills::default());
    skills.take_line(scanner, usize::MAX)?;
    skills.doubt = match first.line().take(3).collect::<Vec<_>>()[..] {
        [word, last] if word.text.len() > 1 && last.number().is_some() => {
            Some(read_as_skills(last))
        }
        [digit, _, ..] if digit.number().is_some() => Some(digit.flaw(Problem::ReadAsSkill)),
        _ => None,
    };
    while let Some(line) = scanner.next().filter(|line| line.touches(scanner.offset())) {
        let goes_on =
            |below: Scanner| below.touches(line.offset()) && line::shape(below) != Shape::Words;
        match line::shape(line) {
            Shape::Words => break,
            Shape::Number(number)
                if number as usize <= skills.sequence.len()
                    && !line.next_line().is_some_and(goes_on) =>
            {
                break;
            }
            _ if !line.rest().starts_with(char::is_alphabetic) && starts_case(line) => break,
            _ => {}
        }
        skills.doubt_that(line, |token| token.flaw(Problem::Joined).hint(Hint::CountEach));
        *scanner = line;
        skills.take_line(scanner, usize::MAX)?;
    }
    Ok(skills)
}

/// Reads text that is known to be skills and nothing else, so that `123` is three of them.
pub(super) fn only(mut scanner: Scanner) -> Result<Sequence, Flaw> {
    let mut skills = Skills::default();
    while scanner.more() {
        skills.take_line(&mut scanner, usize::MAX)?;
    }
    Ok(skills.sequence)
}

/// Whether `line` holds exactly `count` characters.
pub(super) fn has_length(line: Scanner, count: u32) -> bool {
    let most = (count as usize).min(Sequence::MAX_LEN);
    line.line().flat_map(Token::chars).take(most + 1).count() == count as usize
}

/// Whether `line` is about `count` characters, of which half or more are skills as BOJ writes them.
pub(super) fn is_mistyped(line: Scanner, count: u32) -> bool {
    let chars = || line.line().flat_map(Token::chars).take(Sequence::MAX_LEN + 2);
    let (length, skills) =
        (chars().count(), chars().filter(|&c| "123456789LRSK".contains(c)).count());
    length.abs_diff(count as usize) <= 1 && skills * 2 >= length
}

fn read_as_skills(number: Token) -> Flaw {
    number.flaw(Problem::ReadAsSkills).hint(Hint::JoinSkills)
}

impl Skills {
    fn doubt_that(&mut self, line: Scanner, doubt: fn(Token) -> Flaw) {
        if self.doubt.is_none() {
            self.doubt = line.line().next().map(doubt);
        }
    }

    /// Whether skills that fall short after so many `lines` are wrapped onto `line`. If a skill is
    /// missing, that is their answer or the next case instead.
    fn go_on_at(&mut self, line: Scanner, lines: usize, is_apart: bool) -> bool {
        let is_column = self.sequence.len() == lines && !is_apart;
        match line::shape(line) {
            Shape::Words => return false,
            Shape::Number(1) if is_column => {}
            Shape::Number(count)
                if line.next_line().is_some_and(|below| has_length(below, count)) =>
            {
                return false;
            }
            Shape::Number(score) if !is_column && score as usize <= self.sequence.len() => {
                if is_apart {
                    return false;
                }
                self.doubt_that(line, read_as_skills);
            }
            Shape::Number(_) => {}
            _ if self.tokens == lines && line.line().nth(1).is_some() => {
                self.doubt_that(line, |token| token.flaw(Problem::Joined));
            }
            _ => {}
        }
        true
    }

    /// Appends the skills on this line. Words may follow all `count` of them, and anything may
    /// follow them as one word, which is all that BOJ solutions read.
    fn take_line(&mut self, scanner: &mut Scanner, count: usize) -> Result<(), Flaw> {
        while !scanner.ends_line() {
            let is_whole = self.sequence.len() == count;
            if is_whole && (self.tokens == 1 || line::shape(*scanner) == Shape::Words) {
                break;
            }
            scanner.more_on_line();
            let start = scanner.offset();
            scanner.skip(self.sequence.extend_from_prefix(scanner.rest().as_bytes()));
            let rest = scanner.rest_of_token();
            for (offset, c) in rest.char_indices().take(Sequence::MAX_LEN + 1) {
                if self.sequence.extend_from_prefix(c.encode_utf8(&mut [0; 4]).as_bytes()) == 0 {
                    return Err(rest.char_at(offset).is_not(Expected::Skill));
                }
            }
            if self.sequence.len() > Sequence::MAX_LEN {
                return Err(Flaw::new(start..scanner.offset(), Problem::TooManySkills));
            }
            self.tokens += 1;
        }
        Ok(())
    }
}

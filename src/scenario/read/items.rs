//! Step 2: goes through a block once, and says what each part of it is.

use std::ops::Range;

use super::answer::Answer;
use super::case::{self, Data, Proof, Reading};
use super::combo;
use super::line::{self, Label, Shape};
use super::scan::Scanner;
use crate::scenario::problem::{Flaw, Hint, Problem};

/// A case counts as one line. With this limit, the time is short on any junk.
const MOST_LINES: usize = 200_000;
/// So many bytes that were read in vain, and will be read again, count as a line too.
const WASTE: usize = 64;

pub(super) struct Item {
    pub span: Range<usize>,
    /// Whether there is no empty line above it.
    pub touches: bool,
    pub kind: Kind,
}

pub(super) enum Kind {
    Words,
    Label(Label),
    Case(Reading),
    /// Data that are plainly meant as a case, and what is wrong with them.
    Broken(Flaw),
    /// A number on a line of its own, with any board below it, and why it starts no case.
    Number(Answer, Flaw),
    /// Other data, and why they are no case.
    Stray(Flaw),
    /// The search ends here, at a limit.
    Limit(Flaw),
}

pub(super) fn items(text: &str) -> Vec<Item> {
    let (mut items, mut end) = (Vec::<Item>::new(), Scanner::new(text));
    let mut lines = 0;
    while let Some(line) = end.next() {
        lines += 1;
        // A heading in Markdown is a comment to the scanner.
        let passed = line.since(end.offset());
        let last_passed = &passed[passed.ceil_char_boundary(passed.len().saturating_sub(200))..];
        if let Some(label) = last_passed.lines().rev().find_map(line::label) {
            items.push(Item {
                span: end.offset()..end.offset(),
                touches: false,
                kind: Kind::Label(label),
            });
        }
        let touches = line.touches(end.offset());
        let is_leftover = !items.is_empty() && !passed.contains(crate::text::ends_line);
        end = line;
        let kind = if lines > MOST_LINES {
            end.skip(end.rest().len());
            Kind::Limit(Flaw::new(line.offset()..line.offset(), Problem::TooManyLines(MOST_LINES)))
        } else if is_leftover {
            read_leftover(&mut end, items.last().map(|item| &item.kind), &mut lines)
        } else {
            read(&mut end, items.last().map(|item| &item.kind), &mut lines)
        };
        items.push(Item { span: line.offset()..end.offset(), touches, kind });
    }
    items
}

/// What follows a case on its last line is another, or the answer to a combo, or a slip.
fn read_leftover(scanner: &mut Scanner, above: Option<&Kind>, lines: &mut usize) -> Kind {
    let mut end = *scanner;
    let rest = end.skip_line();
    *lines += rest.text.len() / WASTE;
    let follows_combo = matches!(above, Some(Kind::Case(Reading { data: Data::Combo(_), .. })));
    match line::shape(*scanner) {
        _ if case::is_plain_start(*scanner) => read(scanner, above, lines),
        Shape::Number(score) if follows_combo => {
            Kind::Number(Answer::score(scanner, score), rest.flaw(Problem::Stray))
        }
        _ => {
            *scanner = end;
            Kind::Stray(rest.flaw(Problem::Stray))
        }
    }
}

/// Reads the item that starts at `scanner`, below one of the kind `above`.
fn read(scanner: &mut Scanner, above: Option<&Kind>, lines: &mut usize) -> Kind {
    let line = *scanner;
    match line::shape(line) {
        Shape::Words if !is_mistyped_header(line) => {
            line::label(scanner.skip_line().text).map_or(Kind::Words, Kind::Label)
        }
        Shape::Number(number) => read_from_number(scanner, number, above, lines),
        shape => match case::read(scanner, shape) {
            Ok(reading) => Kind::Case(reading),
            Err(flaw) => {
                let has_attack = skip_damage(scanner, line, lines);
                let is_game =
                    has_attack && line::leading_numbers(line) >= 2 && !line::is_attack(line);
                if is_game || flaw.problem == Problem::TooManySkills {
                    Kind::Broken(flaw)
                } else {
                    Kind::Stray(flaw)
                }
            }
        },
    }
}

fn is_mistyped_header(line: Scanner) -> bool {
    line::leading_numbers(line) == 2
        && line.line().take(4).count() == 3
        && !line.at_most(100).skip_line().text.contains([':', '=', '('])
        && line
            .next_line()
            .is_none_or(|below| line::shape(below) != Shape::Words && !case::is_plain_start(below))
}

/// A number may count skills, start a game, answer a case, or number the next.
fn read_from_number(
    scanner: &mut Scanner,
    number: u32,
    above: Option<&Kind>,
    lines: &mut usize,
) -> Kind {
    let (line, below) = (*scanner, scanner.next_line());
    let is_output = matches!(above, Some(Kind::Label(Label::Answer | Label::OtherOutput)));
    let follows_game = matches!(above, Some(Kind::Case(Reading { data: Data::Game(_), .. })));
    let stray = Flaw::new(line.offset()..line.offset(), Problem::Stray);

    let mut after_answer = line;
    let answer = Answer::with_board(&mut after_answer, number);
    if answer.has_fallen() || (answer.has_board() && (is_output || follows_game)) {
        *scanner = after_answer;
        return Kind::Number(answer, stray);
    }
    let alone = |scanner: &mut Scanner, flaw| Kind::Number(Answer::score(scanner, number), flaw);
    let mut end = line;
    if below.is_some_and(case::is_plain_start) {
        return match above.is_none().then(|| case::as_counted(&mut end)) {
            Some(Ok(combo)) if end.next().is_none() => {
                *scanner = end;
                let doubt = Flaw::new(answer.span, Problem::ReadAsCount).hint(Hint::CountFirst);
                Kind::Case(Reading { doubt: Some(doubt), ..combo })
            }
            _ => alone(scanner, stray),
        };
    }
    let stands_apart = above.is_some() && below.is_some_and(|below| !below.touches(line.offset()));
    let has_skills = |below: Scanner| match line::shape(below) {
        Shape::Skills => true,
        Shape::Words => combo::is_mistyped(below, number) && !stands_apart && !is_output,
        Shape::Number(_) | Shape::Values => false,
    };
    let reading = case::read(&mut end, Shape::Number(number));
    let is_sure = reading.as_ref().is_ok_and(|reading| reading.proof == Proof::Sure);
    if !is_sure && (is_output || stands_apart) {
        *lines += end.since(line.offset()).len() / WASTE;
    }
    match reading {
        Ok(_) if !is_sure && (is_output || stands_apart) => alone(scanner, stray),
        Ok(reading) => {
            *scanner = end;
            Kind::Case(reading)
        }
        Err(flaw) => {
            let is_combo = below.is_some_and(has_skills);
            // What was read in vain is not read again, unless it is only the next line or two.
            let is_long =
                end.since(line.offset()).lines().filter(|line| !line.is_empty()).nth(3).is_some();
            if !is_combo && (!is_long || is_output) {
                return alone(scanner, flaw);
            }
            *scanner = end;
            skip_damage(scanner, line, lines);
            if is_combo { Kind::Broken(flaw) } else { Kind::Stray(flaw) }
        }
    }
}

/// Passes over the rest of a case that starts at `first` and could not be read beyond `scanner`.
/// Returns whether there is an attack in it.
fn skip_damage<'a>(scanner: &mut Scanner<'a>, first: Scanner<'a>, lines: &mut usize) -> bool {
    let reached = scanner.offset();
    *scanner = first;
    scanner.skip_line();
    let mut has_attack = false;
    while *lines <= MOST_LINES
        && let Some(line) = scanner.next()
    {
        let (touches, is_read) = (line.touches(scanner.offset()), line.offset() < reached);
        let belongs = match line::shape(line) {
            _ if case::is_plain_start(line) => false,
            Shape::Values => touches || line::leading_numbers(line) > 0,
            Shape::Number(_) | Shape::Skills => touches,
            Shape::Words => touches && (is_read || line::leading_numbers(line) == 2),
        };
        if !belongs {
            break;
        }
        has_attack |= line::leading_numbers(line) >= 2
            && (line::is_attack(line) || line::shape(line) == Shape::Words);
        *scanner = line;
        scanner.skip_line();
        *lines += 1;
    }
    *lines += reached.saturating_sub(scanner.offset()) / WASTE;
    has_attack
}

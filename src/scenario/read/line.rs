//! What a line is. It is data only if all of it is data.

use super::scan::{Scanner, Token};
use crate::combo::Skill;
use crate::domino::{Direction, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// One number and nothing else.
    Number(u32),
    /// Numbers and directions, or a row of an answer's board.
    Values,
    /// Skills with a letter among them, and perhaps numbers.
    Skills,
    Words,
}

/// What words say of the data that follow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Input,
    /// As good as `Input`, except as a name in code, where it is as likely to hold the alphabet.
    Subject,
    Answer,
    /// What someone's own program printed.
    OtherOutput,
}

pub(super) fn shape(line: Scanner) -> Shape {
    /// A longer line is checked as it is read.
    const MOST_TOKENS: usize = 100_000;
    // Skills can be wrapped over millions of lines, so one word of them is settled first.
    let bytes = line.rest().as_bytes();
    let (word, after) =
        bytes.split_at(bytes.iter().take_while(|&&byte| Skill::is_named_by(byte)).count());
    if matches!(after, [] | [b'\n' | b'\r', ..]) && word.iter().any(u8::is_ascii_alphabetic) {
        return Shape::Skills;
    }
    let (mut count, mut has_number, mut has_letter, mut has_direction) = (0, false, false, false);
    for token in line.line().take(MOST_TOKENS) {
        count += 1;
        if is_numeral(token) {
            has_number = true;
        } else if token.chars().all(|c| Skill::try_from(c).is_ok()) {
            has_letter = true;
        } else if let (number, Some(_)) = split_direction(token) {
            has_direction = true;
            has_number |= !number.text.is_empty();
        } else {
            return if is_board_row(line) { Shape::Values } else { Shape::Words };
        }
    }
    match line.line().next().filter(|_| count == 1).and_then(Token::number) {
        Some(number) => Shape::Number(number),
        // `left` and `up` are words too.
        None if has_direction && !has_number => Shape::Words,
        None if has_letter && !has_direction && !(count == 3 && is_attack(line)) => Shape::Skills,
        None => Shape::Values,
    }
}

/// A label is a few words on a line of their own, with nothing that only code has.
pub(super) fn label(line: &str) -> Option<Label> {
    let is_call =
        line.split_once('(').is_some_and(|(name, _)| name.ends_with(char::is_alphanumeric));
    if !(2..=100).contains(&line.len())
        || !line.contains(char::is_alphabetic)
        || is_call
        || line.contains(['=', ';', ',', '{', '}', '\'', '"'])
    {
        return None;
    }
    // A capital starts a word, as in `sampleInput`.
    let mut spaced = String::new();
    for (before, c) in " ".chars().chain(line.chars()).zip(line.chars()) {
        spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.extend(c.to_lowercase());
    }
    let words: Vec<&str> =
        spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let has = |names: &str| {
        // Korean joins its words.
        let is_named = |word: &str, name: &str| {
            word == name
                || word.strip_suffix('s') == Some(name)
                || (!name.is_ascii() && name.len() > 3 && word.contains(name))
        };
        words.len() <= 5
            && names.split(' ').any(|name| words.iter().any(|word| is_named(word, name)))
    };
    let is_answer = has("output stdout answer ans expected 출력 정답 답") || words == ["out"];
    if has("actual got 오답") || (is_answer && has("my wrong 내")) {
        Some(Label::OtherOutput)
    } else if is_answer {
        Some(Label::Answer)
    } else if has("input stdin case testcase test sample example 입력 예제 반례 테스트")
        || words == ["in"]
    {
        Some(Label::Input)
    } else {
        has("skill combo").then_some(Label::Subject)
    }
}

/// How many of the first three tokens are numbers.
pub(super) fn leading_numbers(line: Scanner) -> usize {
    line.line().take(3).filter(|token| token.number().is_some()).count()
}

/// Whether the line starts with a row, a column and a direction.
pub(super) fn is_attack(line: Scanner) -> bool {
    let mut tokens = line.line();
    let Some((row, (col, glued))) = tokens.next().zip(tokens.next().map(split_direction)) else {
        return false;
    };
    row.number().and(col.number()).is_some()
        && glued.or_else(|| direction(tokens.next()?)).is_some()
}

/// Whether the line is a row of an answer's board.
pub(super) fn is_board_row(line: Scanner) -> bool {
    line.at_most(usize::from(Size::MAX_SIDE) * 8)
        .line()
        .flat_map(Token::chars)
        .all(|c| c == 'S' || c == 'F')
}

/// A number, even if it is not one that a case may hold.
fn is_numeral(token: Token) -> bool {
    token.chars().all(|c| matches!(c, '0'..='9' | '+' | '-' | '.'))
        && token.chars().any(|c| c.is_ascii_digit())
}

/// Splits `1E`, which BOJ solutions read as a number and a letter. Any other token stays whole.
pub(super) fn split_direction(token: Token) -> (Token, Option<Direction>) {
    let digits = token.text.bytes().take_while(u8::is_ascii_digit).count();
    match direction(token.part(digits..token.text.len())) {
        Some(way) => (token.part(0..digits), Some(way)),
        None => (token, None),
    }
}

pub(super) fn direction(token: Token) -> Option<Direction> {
    const NAMES: [&[&str]; 4] = [
        &["e", "east", "right", "→", "동", "동쪽", "우", "오른쪽"],
        &["w", "west", "left", "←", "서", "서쪽", "좌", "왼쪽"],
        &["s", "south", "down", "↓", "남", "남쪽", "하", "아래", "아래쪽"],
        &["n", "north", "up", "↑", "북", "북쪽", "상", "위", "위쪽"],
    ];
    let is_named = |name: &&str| token.chars().map(|c| c.to_ascii_lowercase()).eq(name.chars());
    Direction::ALL
        .into_iter()
        .zip(NAMES)
        .find(|(_, names)| names.iter().any(is_named))
        .map(|(way, _)| way)
}

//! What a line is, told from a glance at its start.

use super::scan::{Scanner, Token};
use crate::combo::Skill;
use crate::domino::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// One number and nothing else.
    Number(u32),
    /// Several numbers, or a move.
    Values,
    /// Skills, with a letter among them.
    Skills,
    /// Skills but for a slip.
    Mistyped,
    Words,
}

/// What words say of the data that follow them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Input,
    Answer,
    /// What someone's own program printed.
    OtherOutput,
}

/// The first that is found in a line counts.
const LABELS: [(Label, &[&str]); 3] = [
    (Label::OtherOutput, &["my", "actual", "wrong", "got", "내", "오답"]),
    (
        Label::Answer,
        &["output", "out", "stdout", "answer", "ans", "expected", "출력", "정답", "답"],
    ),
    (
        Label::Input,
        &[
            "input",
            "in",
            "stdin",
            "case",
            "test",
            "sample",
            "example",
            "skill",
            "combo",
            "입력",
            "예제",
            "반례",
            "테스트",
        ],
    ),
];

pub(super) fn shape(line: Scanner) -> Shape {
    // Skills can be wrapped over millions of lines, so a line of nothing else is settled first.
    let start = line.glance().rest();
    let (skills, after) = start.split_at(
        start
            .iter()
            .take_while(|&&byte| Skill::is_named_by(byte) || b" ,\t".contains(&byte))
            .count(),
    );
    if matches!(after, [] | [b'\n' | b'\r', ..]) && skills.iter().any(u8::is_ascii_alphabetic) {
        return Shape::Skills;
    }
    let tokens = || line.glance().line();
    if let Some(number) = lone_number(line).and_then(Token::number) {
        return Shape::Number(number);
    }
    let chars = || tokens().flat_map(Token::chars);
    let has_letter = chars().any(|c| is_skill(c) && c.is_alphabetic());
    let is_value = |token: Token| {
        is_numeral(token) || direction(split_direction(token).1.unwrap_or(token)).is_some()
    };
    let slips = || chars().filter(|&c| !is_skill(c));
    // A word has a vowel, or is in another script. One stray character is not enough to make one.
    let is_word =
        || slips().any(|c| "aeiouyAEIOUY".contains(c) || (c.is_alphabetic() && !c.is_ascii()));
    if is_attack(line) {
        Shape::Values
    } else if has_letter && tokens().all(|token| is_skills(token) || is_numeral(token)) {
        Shape::Skills
    } else if tokens().next().is_some_and(is_numeral) && tokens().all(is_value) {
        Shape::Values
    } else if has_letter && (!is_word() || (slips().count() == 1 && label(line).is_none())) {
        Shape::Mistyped
    } else {
        Shape::Words
    }
}

/// The number on `line`, if that is all there is.
pub(super) fn lone_number(line: Scanner<'_>) -> Option<Token<'_>> {
    let mut line = line.glance();
    line.token().filter(|token| token.number().is_some() && !line.more_on_line())
}

pub(super) fn label(line: Scanner) -> Option<Label> {
    let text =
        line.glance().line().map(|token| token.text.to_lowercase()).collect::<Vec<_>>().join(" ");
    let is_named = |name: &&str| {
        let is_inside = |word: &str| name.len() > 3 && word.contains(name);
        text.split(|c: char| !c.is_alphabetic()).any(|word| word == *name || is_inside(word))
    };
    LABELS.iter().find(|(_, names)| names.iter().any(is_named)).map(|&(label, _)| label)
}

/// How many of the first three tokens are numbers.
pub(super) fn leading_numbers(line: Scanner) -> usize {
    line.glance().line().take(3).filter(|token| token.number().is_some()).count()
}

/// Whether the line starts with an attack. One that could be skills, as `1 2 S K` is, does not.
pub(super) fn is_attack(line: Scanner) -> bool {
    let mut tokens = line.glance().line();
    let Some((row, (col, glued))) = tokens.next().zip(tokens.next().map(split_direction)) else {
        return false;
    };
    row.number().and(col.number()).is_some()
        && glued.or_else(|| tokens.next()).and_then(direction).is_some()
        && !line.glance().line().all(is_skills)
}

/// Whether the line is a row of an answer's board.
pub(super) fn is_board_row(line: Scanner) -> bool {
    line.glance().line().flat_map(Token::chars).all(|c| "SF".contains(c))
}

fn is_skill(c: char) -> bool {
    Skill::try_from(c).is_ok()
}

pub(super) fn is_skills(token: Token) -> bool {
    token.chars().all(is_skill)
}

/// A number, even if it is not one that a case may hold.
fn is_numeral(token: Token) -> bool {
    token.chars().any(|c| c.is_ascii_digit())
        && token.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c))
}

/// Splits `1E`, which BOJ solutions read as a number and a letter.
pub(super) fn split_direction(token: Token) -> (Token, Option<Token>) {
    let digits = token.text.bytes().take_while(u8::is_ascii_digit).count();
    let word = token.part(digits..token.text.len());
    match direction(word) {
        Some(_) if digits > 0 => (token.part(0..digits), Some(word)),
        _ => (token, None),
    }
}

#[inline(always)]
pub(super) fn direction(token: Token) -> Option<Direction> {
    /// Letters come in random order, so a table is far quicker than comparing with each.
    static LETTERS: [Option<Direction>; 256] = {
        let (mut letters, mut index) = ([None; 256], 0);
        while index < Direction::ALL.len() {
            letters[Direction::ALL[index].letter() as usize] = Some(Direction::ALL[index]);
            index += 1;
        }
        letters
    };
    match token.text.as_bytes() {
        [letter] => LETTERS[usize::from(letter.to_ascii_uppercase())],
        _ => named_direction(token),
    }
}

fn named_direction(token: Token) -> Option<Direction> {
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

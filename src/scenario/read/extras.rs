//! Reads the `# key: value` lines that follow `# topple-format: N`.
//!
//! Without that line, or with a key that is not known here, a `#` line is only a comment.

use std::ops::Range;

use super::game::{height, read_move};
use super::token::Token;
use crate::domino::{Board, BySeat, Legs, Level, Role, Rule, Seat, Setup};
use crate::scenario::notes::{FORMAT, FORMAT_KEY, Goal, Notes, Series};
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};
use crate::text::ends_line;

/// A key and its value.
pub(super) type Extra<'a> = (&'a str, Token<'a>);

/// What the extras say besides the terms and the moves.
#[derive(Default)]
pub(super) struct AppliedExtras<'a> {
    pub notes: Notes,
    pub warning: Option<Flaw>,
    /// Where each of the moves that they add is written.
    pub places: Vec<Range<usize>>,
    pub allows_pass: Option<Token<'a>>,
}

/// Every comment that looks like an extra.
pub(super) fn pairs(mut rest: Token<'_>) -> impl Iterator<Item = Extra<'_>> {
    let comments = std::iter::from_fn(move || {
        rest = rest.tail(rest.text.find('#')? + 1);
        let comment = rest.part(0..rest.text.find(ends_line).unwrap_or(rest.text.len()));
        rest = rest.tail(comment.text.len());
        Some(comment)
    });
    comments.filter_map(|comment| {
        let (key, value) = comment.text.split_once(':')?;
        let start = comment.text.len() - value.trim_start().len();
        Some((key.trim(), comment.part(start..start + value.trim().len())))
    })
}

/// The extras after the format line, if the version is one that we read.
pub(super) fn find(text: Token<'_>) -> Result<impl Iterator<Item = Extra<'_>>, Flaw> {
    let mut extras = pairs(text).fuse();
    let mut format = 0;
    if let Some((_, version)) = extras.find(|&(key, _)| key == FORMAT_KEY) {
        match version.number() {
            Some(known @ 1..=FORMAT) => format = known,
            Some(0) | None => return Err(version.is_not(Expected::OneOf("1, 2, 3"))),
            Some(found) => {
                return Err(version
                    .flaw(Problem::NewerFormat { found, known: FORMAT })
                    .suggest(Suggestion::Upgrade));
            }
        }
    }
    Ok(extras.filter(move |&(key, _)| match key {
        "board-2" => format >= 2,
        "follow" => format >= 3,
        _ => true,
    }))
}

/// Adds what the extras say to `game`, and returns the rest.
pub(super) fn apply<'a>(
    extras: impl Iterator<Item = Extra<'a>>,
    mut game: Option<&mut Setup>,
) -> Result<AppliedExtras<'a>, Flaw> {
    let mut applied = AppliedExtras::default();
    let notes = &mut applied.notes;
    let mut given = None;
    let mut rows = Vec::new();
    for (key, value) in extras {
        let number = || value.number().ok_or_else(|| value.is_not(Expected::Number));
        match (key, game.as_deref_mut()) {
            ("title", _) => notes.title.en = value.text.into(),
            ("title-ko", _) => notes.title.ko = value.text.into(),
            ("about", _) => notes.about.en = value.text.into(),
            ("about-ko", _) => notes.about.ko = value.text.into(),
            (_, None) => {}
            ("reach" | "hold", Some(record)) => {
                let role = if key == "reach" { Role::Attacker } else { Role::Defender };
                notes.goal = Some(Goal { role, par: number()? });
                record.given = record.played;
            }
            ("board-2", _) => rows.push(value),
            ("hints-1", _) => notes.hints.one = value.number().unwrap_or(0),
            ("hints-2", _) => notes.hints.two = value.number().unwrap_or(0),
            ("undo-used", _) => notes.has_undone = value.text == "yes",
            ("match-id", _) => notes.match_id = value.text.parse().ok(),
            ("previews", _) => notes.hides_previews = value.text == "no",
            ("counted", _) => notes.is_counted = value.text == "yes",
            ("series", _) => notes.series = series(value.text).unwrap_or_default(),
            ("given", _) => given = Some((number()? as usize, value)),
            ("leg-2" | "undone", Some(record)) => {
                add_moves(value, record, key == "leg-2", &mut applied.places)?;
            }
            // The moves were checked against the number of legs, so it may not shrink later.
            ("legs", Some(record))
                if !applied.places.is_empty() && record.terms.legs == Legs::Two =>
            {
                choice(value, "2", [()])?;
            }
            ("allow-pass", Some(record)) => {
                record.terms.allow_pass = choice(value, "no, yes", [false, true])?;
                applied.allows_pass = record.terms.allow_pass.then_some(value);
            }
            (_, Some(record)) => set_term(record, key, value)?,
        }
    }
    if let Some(game) = &mut game
        && !rows.is_empty()
    {
        game.second_board = Some(second_board(&rows, game)?);
    }
    if let (Some(game), Some((given, value)), Some(_)) = (game, given, notes.goal) {
        // Games that were saved with too high a number must still open, so it is only a warning.
        game.given = given.min(game.moves.len());
        applied.warning =
            (given > game.given).then(|| value.flaw(Problem::TooManyGiven(game.given)));
    }
    Ok(applied)
}

/// A line that says anything but three numbers is an ordinary comment.
fn series(text: &str) -> Option<Series> {
    let numbers: Vec<u32> = text.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [one, two, draws] = numbers.try_into().ok()?;
    Some(Series { wins: BySeat { one, two }, draws })
}

/// Reads the board of leg 2 from its `rows`, of which there is at least one.
fn second_board(rows: &[Token], game: &Setup) -> Result<Board, Flaw> {
    let size = game.board.size();
    let last = rows[rows.len() - 1];
    if game.terms.legs == Legs::One || rows.len() != usize::from(size.rows()) {
        return Err(last.flaw(Problem::SecondBoard(size.rows())));
    }
    let mut heights = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for digit in row.tokens().flat_map(Token::characters) {
            heights.push(height(digit)?);
        }
        if heights.len() != (index + 1) * usize::from(size.cols()) {
            return Err(row.flaw(Problem::SecondBoard(size.rows())));
        }
    }
    Ok(Board::new(size, game.board.rounds(), heights).expect("the heights are in range"))
}

fn set_term(record: &mut Setup, key: &str, value: Token) -> Result<(), Flaw> {
    const LEVELS: &str = "human, easy, casual, normal, tough, hard";
    let terms = &mut record.terms;
    match key {
        "legs" => terms.legs = choice(value, "1, 2", [Legs::One, Legs::Two])?,
        "first" => terms.first = choice(value, "1, 2", Seat::BOTH)?,
        "follow" => terms.rule = choice(value, "no, yes", Rule::BOTH)?,
        "seed" => terms.seed = value.text.parse().map_err(|_| value.is_not(Expected::Number))?,
        "name-1" => terms.players[0].name = value.text.into(),
        "name-2" => terms.players[1].name = value.text.into(),
        "player-1" => terms.players[0].level = choice(value, LEVELS, Level::ALL)?,
        "player-2" => terms.players[1].level = choice(value, LEVELS, Level::ALL)?,
        _ => {}
    }
    Ok(())
}

/// The one of `meanings` whose place in the list of `words` is that of `value`.
fn choice<T, const N: usize>(
    value: Token,
    words: &'static str,
    meanings: [T; N],
) -> Result<T, Flaw> {
    let found =
        words.split(", ").zip(meanings).find(|(word, _)| value.text.eq_ignore_ascii_case(word));
    found.map(|(_, meaning)| meaning).ok_or_else(|| value.is_not(Expected::OneOf(words)))
}

/// Appends moves that either stand in the second leg or were undone.
fn add_moves(
    line: Token,
    record: &mut Setup,
    standing: bool,
    places: &mut Vec<Range<usize>>,
) -> Result<(), Flaw> {
    let mut tokens = line.tokens().peekable();
    let end = line.tail(line.text.len());
    while let Some(first) = tokens.peek() {
        let index = record.moves.len();
        let next_place = record.next_place();
        let in_second_leg = index == record.played && next_place.leg > 0;
        if index == record.full_length() || (standing && !in_second_leg) {
            return Err(first.is_not(Expected::NoMoreMoves));
        }
        let next = |expected| tokens.next().ok_or_else(|| end.flaw(Problem::LineEnds(expected)));
        let (played, place) = read_move(next, record.board.size(), next_place.role)?;
        record.moves.push(played);
        places.push(place);
        record.played += usize::from(standing);
    }
    Ok(())
}

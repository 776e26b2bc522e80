//! Reads the extras: the `# key: value` lines in which a saved game keeps whatever the BOJ input
//! cannot hold, such as `# legs: 2` or `# title: Relay`. `assets/docs/files.md` lists the keys.
//!
//! Extras count only below a `# topple-format: N` line. Without that line, or with an unknown key,
//! a `#` line is an ordinary comment.

use std::ops::Range;

use super::game::{height, read_move};
use super::token::Token;
use crate::domino::{Board, BySeat, Legs, Level, Role, Rule, Seat, Setup};
use crate::scenario::notes::{FORMAT, FORMAT_KEY, Goal, Notes, Series};
use crate::scenario::problem::{Expected, Flaw, Problem, Suggestion};
use crate::text::ends_line;

/// A key and its value.
pub(super) type Extra<'a> = (&'a str, Token<'a>);

/// The result of `apply`: everything from the extras that is not stored in the game's `Setup`.
#[derive(Default)]
pub(super) struct AppliedExtras<'a> {
    pub notes: Notes,
    pub warning: Option<Flaw>,
    /// The range of bytes of each move that a `# leg-2:` or `# undone:` line added, in order.
    pub places: Vec<Range<usize>>,
    /// The `yes` of `# allow-pass: yes`, kept so that an error can point at it if the game also has
    /// the follow rule.
    pub allows_pass: Option<Token<'a>>,
}

/// The key and value of every `#` comment that has a colon, whether or not the key is known or a
/// format line comes before it.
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

/// The extras below the `# topple-format` line, leaving out keys that its version does not have.
/// There are none if the text has no such line. Fails if the version is invalid or too new.
pub(super) fn find(text: Token<'_>) -> Result<impl Iterator<Item = Extra<'_>>, Flaw> {
    let mut extras = pairs(text).fuse();
    let mut format = 0;
    if let Some((_, version)) = extras.find(|&(key, _)| key == FORMAT_KEY) {
        match version.number() {
            Some(known @ 1..=FORMAT) => format = known,
            Some(0) | None => return Err(version.unexpected(Expected::OneOf("1, 2, 3"))),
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

/// Stores the terms, the second board and the further moves from `extras` in `game`, and returns
/// everything else that they say. `game` is `None` for a combo, for which only the title and the
/// description are read.
pub(super) fn apply<'a>(
    extras: impl Iterator<Item = Extra<'a>>,
    mut game: Option<&mut Setup>,
) -> Result<AppliedExtras<'a>, Flaw> {
    let mut applied = AppliedExtras::default();
    let notes = &mut applied.notes;
    let mut given = None;
    let mut rows = Vec::new();
    for (key, value) in extras {
        let number = || value.number().ok_or_else(|| value.unexpected(Expected::Number));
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
            // Moves that were added above were checked against a game of two legs, so a later
            // `# legs: 1` is an error.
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
        // `given` is the number of moves that set a puzzle up. Some saved games have a `given` that
        // is more than their number of moves. They must still open, so this is only a warning.
        game.given = given.min(game.moves.len());
        applied.warning =
            (given > game.given).then(|| value.flaw(Problem::TooManyGiven(game.given)));
    }
    Ok(applied)
}

/// Parses the value of `# series: 2 1 0`: the wins of player 1, the wins of player 2 and the draws.
/// Returns `None` for anything but three numbers. That is not an error, as the line may be an
/// ordinary comment.
fn series(text: &str) -> Option<Series> {
    let numbers: Vec<u32> = text.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [one, two, draws] = numbers.try_into().ok()?;
    Some(Series { wins: BySeat { one, two }, draws })
}

/// Reads the second leg's board from `rows`, the values of the `# board-2:` lines. `rows` must not
/// be empty.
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

/// Sets the term of the game that `key` names, such as the number of legs or a player's name. An
/// unknown key is ignored.
fn set_term(record: &mut Setup, key: &str, value: Token) -> Result<(), Flaw> {
    const LEVELS: &str = "human, easy, casual, normal, tough, hard";
    let terms = &mut record.terms;
    match key {
        "legs" => terms.legs = choice(value, "1, 2", [Legs::One, Legs::Two])?,
        "first" => terms.first = choice(value, "1, 2", Seat::BOTH)?,
        "follow" => terms.rule = choice(value, "no, yes", Rule::BOTH)?,
        "seed" => {
            terms.seed = value.text.parse().map_err(|_| value.unexpected(Expected::Number))?
        }
        "name-1" => terms.players[0].name = value.text.into(),
        "name-2" => terms.players[1].name = value.text.into(),
        "player-1" => terms.players[0].level = choice(value, LEVELS, Level::ALL)?,
        "player-2" => terms.players[1].level = choice(value, LEVELS, Level::ALL)?,
        _ => {}
    }
    Ok(())
}

/// Looks `value` up in `words`, a comma-separated list, ignoring case, and returns the item of
/// `meanings` at the same index. With `"no, yes"` and `[false, true]`, `yes` gives `true`. Any
/// other value is an error that lists the words.
fn choice<T, const N: usize>(
    value: Token,
    words: &'static str,
    meanings: [T; N],
) -> Result<T, Flaw> {
    let found =
        words.split(", ").zip(meanings).find(|(word, _)| value.text.eq_ignore_ascii_case(word));
    found.map(|(_, meaning)| meaning).ok_or_else(|| value.unexpected(Expected::OneOf(words)))
}

/// Appends the moves in `line`, such as `1 1 E, 1 2`, to `record`, and their spans to `places`.
///
/// `standing` is true for a `# leg-2:` line, whose moves count as played. They must be in the
/// second leg, with no undone move before them. It is false for an `# undone:` line, whose moves
/// are kept only for redo.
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
            return Err(first.unexpected(Expected::NoMoreMoves));
        }
        let next = |expected| tokens.next().ok_or_else(|| end.flaw(Problem::LineEnds(expected)));
        let (played, place) = read_move(next, record.board.size(), next_place.role)?;
        record.moves.push(played);
        places.push(place);
        record.played += usize::from(standing);
    }
    Ok(())
}

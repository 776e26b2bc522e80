//! Writes a scenario in the file format.
//!
//! The file starts with plain input for the BOJ (Baekjoon Online Judge) problem, so that any
//! solution to the problem can read it. Everything else follows in `# key: value` lines, which are
//! called extras. They are left out if there is nothing to say besides the board or the skills.

use std::fmt::{self, Display, Formatter, Write};

use super::notes::{Content, FORMAT, FORMAT_KEY, Goal, Notes, Scenario, Series};
use crate::domino::{Board, Level, Passing, Record, Role, Rule, Seat, Terms};
use crate::text::printable;

impl Display for Scenario {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plain = match &self.content {
            Content::Combo(sequence) => {
                writeln!(f, "{}\n{sequence}", sequence.len())?;
                true
            }
            Content::Domino(record) => {
                write_first_leg(f, record)?;
                *record.terms() == Terms::default()
                    && record.moves().is_empty()
                    && record.undone().is_empty()
            }
        };
        if plain && self.notes == Notes::default() {
            return Ok(());
        }
        extra(f, FORMAT_KEY, FORMAT)?;
        write_notes(f, &self.notes)?;
        if let Content::Domino(record) = &self.content {
            self.notes.goal.map_or(Ok(()), |_| extra(f, "given", record.given()))?;
            write_terms(f, record.terms())?;
            record.second_board().map_or(Ok(()), |board| write_heights(f, "# board-2: ", board))?;
            write_later_moves(f, record)?;
        }
        Ok(())
    }
}

fn extra(f: &mut Formatter<'_>, key: impl Display, value: impl Display) -> fmt::Result {
    writeln!(f, "# {key}: {value}")
}

/// Writes an extra whose value is free text, such as a name or a title, unless the text is empty.
/// Line ends and other control characters are escaped, so that the value stays on one line.
fn text_extra(f: &mut Formatter<'_>, key: impl Display, text: &str) -> fmt::Result {
    if text.is_empty() { Ok(()) } else { extra(f, key, printable(text)) }
}

fn write_first_leg(f: &mut Formatter<'_>, record: &Record) -> fmt::Result {
    let board = record.board();
    let size = record.board().size();
    writeln!(f, "{} {} {}", size.rows(), size.cols(), board.rounds())?;
    write_heights(f, "", board)?;
    record.moves_of(0).iter().try_for_each(|played| writeln!(f, "{played}"))
}

fn write_heights(f: &mut Formatter<'_>, before_row: &str, board: &Board) -> fmt::Result {
    for row in board.heights().chunks(board.size().cols().into()) {
        f.write_str(before_row)?;
        for (col, &height) in row.iter().enumerate() {
            f.write_char(char::from(b'0' + height))?;
            f.write_char(if col + 1 < row.len() { ' ' } else { '\n' })?;
        }
    }
    Ok(())
}

fn write_notes(f: &mut Formatter<'_>, notes: &Notes) -> fmt::Result {
    text_extra(f, "title", &notes.title.en)?;
    text_extra(f, "title-ko", &notes.title.ko)?;
    text_extra(f, "about", &notes.about.en)?;
    text_extra(f, "about-ko", &notes.about.ko)?;
    for seat in Seat::BOTH.into_iter().filter(|&seat| notes.hints[seat] > 0) {
        extra(f, format_args!("hints-{}", seat.number()), notes.hints[seat])?;
    }
    for (key, is_so) in [("undo-used", notes.has_undone), ("counted", notes.is_counted)] {
        if is_so {
            extra(f, key, "yes")?;
        }
    }
    if let Some(id) = notes.match_id {
        extra(f, "match-id", id)?;
    }
    if notes.series != Series::default() {
        let Series { wins, draws } = notes.series;
        extra(f, "series", format_args!("{} {} {draws}", wins.one, wins.two))?;
    }
    if notes.hides_previews {
        extra(f, "previews", "no")?;
    }
    let Some(Goal { role, par }) = notes.goal else { return Ok(()) };
    extra(f, if role == Role::Attacker { "reach" } else { "hold" }, par)
}

fn write_terms(f: &mut Formatter<'_>, terms: &Terms) -> fmt::Result {
    if terms.rule == Rule::Follow {
        extra(f, "follow", "yes")?;
    }
    extra(f, "legs", terms.legs.count())?;
    extra(f, "first", terms.first.number())?;
    extra(f, "allow-pass", if terms.passing() == Passing::Allowed { "yes" } else { "no" })?;
    extra(f, "seed", terms.seed)?;
    for seat in Seat::BOTH {
        let player = terms.player(seat);
        text_extra(f, format_args!("name-{}", seat.number()), &player.name)?;
        if player.level != Level::Human {
            extra(f, format_args!("player-{}", seat.number()), player.level.name())?;
        }
    }
    Ok(())
}

/// Writes the moves that the BOJ input does not hold: those of the second leg, and those undone.
fn write_later_moves(f: &mut Formatter<'_>, record: &Record) -> fmt::Result {
    // Several moves share a line, so that the longest match still fits in `Scenario::MAX_BYTES`.
    const PER_LINE: usize = 8;
    for (key, moves) in [("leg-2", record.moves_of(1)), ("undone", record.undone())] {
        for line in moves.chunks(PER_LINE) {
            extra(f, key, line.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))?;
        }
    }
    Ok(())
}

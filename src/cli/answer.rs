//! Prints the answer that the online judge (BOJ) expects for a scenario, as text or as JSON. With
//! `--trace`, each move or skill is printed too.
//!
//! Other programs read this output, so it is never translated.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::combo::{Fate, Sequence, Trace};
use crate::domino::{Direction, Move, Position, Record};
use crate::scenario::Content;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Format {
    /// Print each step before the answer
    #[arg(long)]
    trace: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    pub json: bool,
}

pub fn print(content: &Content, format: Format, out: &mut impl Write) -> io::Result<()> {
    match (content, format.json) {
        (Content::Domino(record), false) => domino_text(record, format.trace, out),
        (Content::Combo(sequence), false) => combo_text(sequence, format.trace, out),
        (Content::Domino(record), true) => {
            let end = record.first_leg();
            let board = end
                .rows()
                .map(|row| row.iter().map(|&fell| char::from(letter(fell))).collect())
                .collect();
            let steps = format.trace.then_some(Streamed(|| domino_steps(record)));
            json(&DominoAnswer { kind: "domino", score: end.score(), board, steps }, out)
        }
        (Content::Combo(sequence), true) => {
            let trace = format.trace.then(|| Trace::new(sequence.clone()));
            let steps = trace.as_ref().map(|trace| Streamed(|| combo_steps(trace)));
            let broken_at = sequence.break_index().map(|index| index + 1);
            json(&ComboAnswer { kind: "combo", score: sequence.score(), broken_at, steps }, out)
        }
    }
}

fn json(answer: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    writeln!(out)
}

/// Serialises the iterator that `F` returns as a list, without collecting it first. A trace can
/// have ten million steps.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct DominoAnswer<Steps> {
    kind: &'static str,
    score: u32,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
}

#[derive(Serialize)]
struct DominoStep {
    round: usize,
    action: &'static str,
    cell: [u16; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<char>,
    changed: Vec<[u16; 2]>,
    score: u32,
}

fn letter(fell: Option<Direction>) -> u8 {
    if fell.is_some() { b'F' } else { b'S' }
}

fn domino_steps(record: &Record) -> impl Iterator<Item = DominoStep> {
    let mut position = Position::new(record.board().clone());
    record.moves_of(0).iter().enumerate().map_while(move |(index, &played)| {
        let mut changed = Vec::new();
        position.play_and_watch(played, |cell| changed.push([cell.row + 1, cell.col + 1])).ok()?;
        let (action, direction) = match played {
            Move::Attack(_, direction) => ("attack", Some(direction.letter())),
            Move::Raise(_) => ("defend", None),
        };
        let cell = [played.cell().row + 1, played.cell().col + 1];
        Some(DominoStep {
            round: record.place_of(index).round_number(),
            action,
            cell,
            direction,
            changed,
            score: position.score(),
        })
    })
}

fn domino_text(record: &Record, trace: bool, out: &mut impl Write) -> io::Result<()> {
    for step in trace.then(|| domino_steps(record)).into_iter().flatten() {
        let DominoStep { round, action, cell: [row, col], direction, changed, score } = step;
        write!(out, "round {round}: {action} {row} {col}")?;
        direction.map_or(Ok(()), |direction| write!(out, " {direction}"))?;
        let verb = if direction.is_some() { "toppled" } else { "raised" };
        write!(out, ": {}", if changed.is_empty() { "no change" } else { verb })?;
        changed.iter().try_for_each(|[row, col]| write!(out, " {row},{col}"))?;
        writeln!(out, "; score {score}")?;
    }
    let end = record.first_leg();
    writeln!(out, "{}", end.score())?;
    let width = usize::from(record.board().size().cols()) * 2;
    let mut line = vec![b' '; width];
    line[width - 1] = b'\n';
    for row in end.rows() {
        line.as_chunks_mut::<2>()
            .0
            .iter_mut()
            .zip(row)
            .for_each(|(pair, &fell)| pair[0] = letter(fell));
        out.write_all(&line)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct ComboAnswer<Steps> {
    kind: &'static str,
    score: usize,
    broken_at: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
}

#[derive(Serialize)]
struct ComboStep {
    position: usize,
    skill: String,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    partner: Option<usize>,
    score: usize,
}

fn combo_steps(trace: &Trace) -> impl Iterator<Item = ComboStep> {
    const STRETCH: usize = 1 << 16;
    let mut score = 0;
    let fates =
        (0..trace.len()).step_by(STRETCH).flat_map(|start| trace.stretch(start..start + STRETCH));
    fates.enumerate().map(move |(index, (skill, fate))| {
        let (outcome, partner) = match fate {
            Fate::Fires => ("fired", None),
            Fate::Uses(lead_in) => ("fired", Some(lead_in + 1)),
            Fate::Serves(finisher) => ("waits", Some(finisher + 1)),
            Fate::Unused => ("unused", None),
            Fate::Breaks => ("breaks", None),
            Fate::Dead => ("dead", None),
        };
        score += usize::from(matches!(fate, Fate::Fires | Fate::Uses(_)));
        ComboStep { position: index + 1, skill: skill.to_string(), outcome, partner, score }
    })
}

fn combo_text(sequence: &Sequence, trace: bool, out: &mut impl Write) -> io::Result<()> {
    if trace {
        for ComboStep { position, skill, outcome, partner, score } in
            combo_steps(&Trace::new(sequence.clone()))
        {
            write!(out, "skill {position}: {skill} {outcome}")?;
            partner.map_or(Ok(()), |partner| write!(out, ", paired with skill {partner}"))?;
            writeln!(out, "; score {score}")?;
        }
    }
    writeln!(out, "{}", sequence.score())
}

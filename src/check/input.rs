//! A complete test input for either problem, in a form that is easy to cut down and rearrange.
//!
//! A *step* is one round of a domino game, or one skill of a combo.

use std::fmt;

use crate::combo::Sequence;
use crate::domino::{Board, Cell, Direction, Move, Position, Record, Setup, Size, Terms};
use crate::scenario::{Content, Scenario};

// The limits that BOJ's problem statements put on an input.
pub(super) const MOST_SIDE: u16 = 100;
pub(super) const MOST_ROUNDS: usize = 10_000;
pub(super) const MOST_SKILLS: usize = 200_000;

/// One of the two problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The domino problem, which may also be given as 20165
    #[value(alias = "20165", alias = "dominoes")]
    Domino,
    /// The combo problem, which may also be given as 25497
    #[value(alias = "25497")]
    Combo,
}

impl Kind {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Domino => Self::Combo,
            Self::Combo => Self::Domino,
        }
    }
}

/// An input of either problem. `Display` writes it in BOJ's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Domino(DominoInput),
    /// The skills, as one ASCII character each.
    Combo(Vec<u8>),
}

/// An input of the domino problem: the heights, row by row, and the moves of every round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DominoInput {
    pub(super) heights: Vec<Vec<u8>>,
    pub(super) rounds: Vec<Round>,
}

/// One round: the attacker pushes a domino in the direction `way`, and the defender raises one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Round {
    pub pushed: Cell,
    pub way: Direction,
    pub raised: Cell,
}

impl Round {
    pub(super) fn moves(self) -> [Move; 2] {
        [Move::Attack(self.pushed, self.way), Move::Raise(self.raised)]
    }

    /// This round with both of its cells mapped through `place`.
    pub(super) fn moved(self, place: impl Fn(Cell) -> Cell) -> Self {
        Self { pushed: place(self.pushed), raised: place(self.raised), ..self }
    }
}

impl DominoInput {
    pub(super) fn new(board: &Board, moves: &[Move]) -> Self {
        let round = |pair: &[Move]| match *pair {
            [Move::Attack(pushed, way), Move::Raise(raised)] => Some(Round { pushed, way, raised }),
            _ => None,
        };
        let heights = board.heights().chunks(board.size().cols().into()).map(Vec::from).collect();
        Self { heights, rounds: moves.chunks(2).map_while(round).collect() }
    }

    pub fn size(&self) -> Size {
        Size::new(self.heights.len() as u16, self.heights[0].len() as u16)
            .expect("a game keeps a cell")
    }

    fn record(&self) -> Record {
        let board = Board::new(self.size(), self.rounds.len() as u32, self.heights.concat())
            .expect("a game keeps a round");
        let moves: Vec<Move> = self.rounds.iter().flat_map(|round| round.moves()).collect();
        Record::checked(Setup { played: moves.len(), moves, ..Setup::new(board, Terms::default()) })
            .expect("the moves are kept on the board")
    }

    /// The same game with rows and columns swapped, in the board and in every move.
    pub(super) fn transposed(&self) -> Self {
        use Direction::*;
        let column = |col| self.heights.iter().map(|row| row[col]).collect();
        let turn = |round: &Round| {
            let way = match round.way {
                East => South,
                South => East,
                West => North,
                North => West,
            };
            Round { way, ..round.moved(|Cell { row, col }| Cell::new(col, row)) }
        };
        Self {
            heights: (0..self.heights[0].len()).map(column).collect(),
            rounds: self.rounds.iter().map(turn).collect(),
        }
    }
}

impl Input {
    /// Converts the `content` of a file to an input, using only the first leg of a match. Returns
    /// `None` if some rounds have no moves yet, or if the input exceeds BOJ's limits.
    pub fn of(content: &Content) -> Option<Self> {
        match content {
            Content::Combo(sequence) => {
                (sequence.len() <= MOST_SKILLS).then(|| Self::Combo(sequence.to_string().into()))
            }
            Content::Domino(record) => {
                let board = record.board();
                let game = DominoInput::new(record.board(), record.moves_of(0));
                let fits = board.size().rows().max(board.size().cols()) <= MOST_SIDE
                    && game.rounds.len() <= MOST_ROUNDS;
                (fits && game.rounds.len() == board.rounds() as usize).then_some(Self::Domino(game))
            }
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Domino(_) => Kind::Domino,
            Self::Combo(_) => Kind::Combo,
        }
    }

    pub fn content(&self) -> Content {
        match self {
            Self::Domino(game) => Content::Domino(game.record()),
            Self::Combo(skills) => {
                let mut sequence = Sequence::default();
                sequence.extend_from_prefix(skills);
                Content::Combo(sequence)
            }
        }
    }

    /// The output that a correct solution prints for this input.
    pub fn answer(&self) -> String {
        match self.content() {
            Content::Combo(sequence) => format!("{}\n", sequence.score()),
            Content::Domino(record) => {
                let end = record.first_leg();
                answer_text(
                    end.score().into(),
                    end.rows().map(|row| row.iter().map(Option::is_none)),
                )
            }
        }
    }

    /// The cells whose `S` (standing) or `F` (fallen) in `output` is wrong. The list is empty for a
    /// combo, and if `output` does not have exactly one letter for each cell.
    pub fn wrong_cells(&self, output: &str) -> Vec<Cell> {
        let Self::Domino(game) = self else { return Vec::new() };
        let end: Position = game.record().first_leg();
        let letters: Vec<char> =
            output.lines().skip(1).flat_map(str::chars).filter(|c| "SF".contains(*c)).collect();
        if letters.len() != game.size().area() {
            return Vec::new();
        }
        let differs = |(cell, &letter): (Cell, &char)| {
            (end.is_standing(cell) != (letter == 'S')).then_some(cell)
        };
        game.size().cells().zip(&letters).filter_map(differs).collect()
    }

    /// The cell that is pushed in `round`, counted from 1, or in the last round if `round` is
    /// `None`. Returns `None` for a combo.
    pub fn attack_of(&self, round: Option<usize>) -> Option<Cell> {
        let Self::Domino(game) = self else { return None };
        Some(game.rounds[round.unwrap_or(game.rounds.len()) - 1].pushed)
    }

    /// The number of rounds or skills.
    pub fn steps(&self) -> usize {
        match self {
            Self::Domino(game) => game.rounds.len(),
            Self::Combo(skills) => skills.len(),
        }
    }

    /// This input with only its first `steps` rounds or skills.
    pub fn cut_to(&self, steps: usize) -> Self {
        match self {
            Self::Domino(game) => Self::Domino(DominoInput {
                heights: game.heights.clone(),
                rounds: game.rounds[..steps].into(),
            }),
            Self::Combo(skills) => Self::Combo(skills[..steps].into()),
        }
    }

    /// Whether an attack in this game is on a domino that is down already.
    pub(super) fn attacks_fallen_domino(&self) -> bool {
        let Self::Domino(game) = self else { return false };
        let mut position = game.record().start_of(0);
        game.rounds.iter().any(|round| {
            let is_fallen = !position.is_standing(round.pushed);
            round.moves().into_iter().for_each(|next| _ = position.play(next));
            is_fallen
        })
    }

    /// The size of the input: how many numbers and letters it holds, counting each skill as one.
    pub(super) fn tokens(&self) -> usize {
        match self {
            Self::Domino(game) => 3 + game.size().area() + 5 * game.rounds.len(),
            Self::Combo(skills) => 1 + skills.len(),
        }
    }
}

/// Formats an answer to the domino problem: the score, and then the board. In `rows`, `true` is a
/// standing domino.
pub(super) fn answer_text(score: i64, rows: impl Iterator<Item: Iterator<Item = bool>>) -> String {
    let mut text = format!("{score}\n");
    for row in rows {
        text += &row.map(|stands| if stands { "S" } else { "F" }).collect::<Vec<_>>().join(" ");
        text.push('\n');
    }
    text
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A saved game can have lines starting with `#` after its moves. They are not part of BOJ's
        // format, so they are cut off.
        let saved = Scenario::from(self.content()).to_string();
        f.write_str(saved.split('#').next().unwrap_or_default())
    }
}
